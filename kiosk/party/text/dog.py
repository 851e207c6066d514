"""What the box says and explains in The Dog."""

from kiosk.engine.views import Topic
from kiosk.language.messages import _
from kiosk.party.text.flavour import Flavour
from kiosk.voice.phrases import Phrase

NAME = _("The dog")

STORY = Phrase(_("A Thing is loose. It has taken one of you, or else the station's dog."))
HOW_TO_WIN = Phrase(
    _("You get three rounds of questions, and then one blood test. Find it, and you win.")
)
NEXT_ROUND = Phrase(_("Round {n}. You get a new number."))
NUMBERS_AGAIN = Phrase(_("I will tell everyone their number again."))
TALK = Flavour(
    "DOG_TALK",
    _("If every answer fits, it may be the dog."),
    _("The dog is watching you. It does that."),
    _("The dog has not touched its dinner."),
    _("The dog has no comment."),
    _("Something is scratching at the door."),
    _("The dog wags its tail. It would."),
)
TIME_IS_UP = Phrase(_("Time is up. Go on when you are ready."))
VOTE = Phrase(_("Now choose one of you for the test, or the dog."))
POINT = Phrase(_("Point at your suspect, or at me for the dog."))
KEEP_POINTING = Phrase(_("Three! Keep pointing, while one of you touches the names."))
POINTS_AT = Phrase(_("{who} points at?"))
TO_THE_TEST = Phrase(_("You have chosen {who}."))
TIED = Phrase(_("It is a tie, so chance will choose."))
DOG_WAS_INFECTED = Phrase(_("It was the dog all along."))
DOG_IS_CLEAN = Phrase(_("Nothing. That is a good dog."))
PLAYER_IS_CLEAN = Phrase(_("Nothing. {who}, you are innocent."))
PLAYER_IS_INFECTED = Phrase(_("{who}, you are the Thing."))
IT_WAS = Phrase(_("It was {who}."))
THING_WINS = Phrase(_("The Thing wins."))

# The recap
HAD_ANOTHER = Phrase(_("But {who} was answering this."))
WAS_LUCKY = Phrase(_("By luck, {who} was given the true number."))
ALL_HONEST = Phrase(_("You all had the true number, every time."))
SAW_THROUGH_IT = Phrase(_("Well spotted, {who}."))
NOBODY_SAW_IT = Phrase(_("Not one of you voted for it."))

BRIEF = (
    _("One of you is infected, or else the dog is. Nobody else is ever taken."),
    _("In each of three rounds you get a number, and answer the question with that number."),
    _("The innocent share a number. An infected player gets one at random."),
    _("Then you all vote once, for a player or the dog. Chance settles a tie."),
    _("If the test finds the Thing, the innocent win. Otherwise it does."),
)
HELP = Topic(
    _("The Dog"),
    _(
        "Ask each other why you answered as you did. If every answer rings true, it may be the dog."
        " Go on whenever you like: I never do so by myself."
    ),
)
