"""What the help key shows in the co-op game."""

from kiosk.coop import labels
from kiosk.coop.pieces import Phase
from kiosk.engine.views import Topic
from kiosk.language.messages import _

_BAD_DICE = _("A bad die costs the action, unless you pay a step of suspicion to cancel it.")
_THREAT = _("Whoever the Threat reaches, on the track at the top, turns Alien.")
_BRIEF = (
    _("You run six characters together. One of them is probably an Alien, unknown to all."),
    _("Each round, place them in rooms, and roll for their actions. Hint lights my advice."),
    _BAD_DICE,
    _THREAT,
    _("Follow the clues, test, and escape with every human and no Alien. Book has the rest."),
)

_PHASES = {
    Phase.SET_UP: _("The role cards are being dealt."),
    Phase.WEATHER: _(
        "Roll the weather. A storm burns more fuel, and keeps the rescue on the ground."
    ),
    Phase.UPKEEP: _(
        "The boiler and the generator burn fuel. Without it they take damage, and fail."
    ),
    Phase.PLACEMENT: _(
        "Send each character to a room. Two in a room do twice the work, but those who"
        " meet without a weapon are suspected. Keep anyone from being alone with a dog."
    ),
    Phase.ALIEN: _(
        "Once it is exposed, the Alien strikes at rooms by its cards. If it is stronger than those"
        " there, it takes one. Weapons hold it off, or weaken it."
    ),
    Phase.ACTIONS: _(
        "Roll, and touch a character's card to do what it says. Use works their room, and Repair"
        " mends it. All choices shows the other ways. You can stop after any roll."
    ),
    Phase.LEISURE: _(
        "Hand gear over, or escape. A vehicle needs repairs, fuel and the keys. The"
        " rescue needs a mended radio and an SOS."
    ),
    Phase.TESTS: _(
        "Spend a blood token, or a wire and a flamethrower charge, to test a character. A"
        " human goes back to green, and the track shows the round of their test."
    ),
    Phase.FOOD: _("The crew eats. If there is too little, each roll next round loses a good face."),
    Phase.DOGS: _(
        "The dogs roam, the lead passes left, and the Threat moves. A character who is"
        " alone with a dog is at risk."
    ),
    Phase.OVER: _(
        "Again starts a new game with the same players. This one and its recap are kept,"
        " under Past games on the home screen."
    ),
}
PHASES = {
    phase: Topic(_("The end") if phase is Phase.OVER else labels.PHASES[phase], text, _BRIEF)
    for phase, text in _PHASES.items()
}

# The companion adds no house rule, so its help names none.
_ON_THE_BOARD = {
    Phase.PLACEMENT: _(
        "Touch each character who meets another without a weapon, and I move their cube."
    ),
    Phase.ALIEN: _("Tell me how many are in each room drawn, and I share out its Strength."),
    Phase.ACTIONS: _("I roll, take payment and move the Threat. You take the action on the board."),
    Phase.LEISURE: _(
        "After a test, touch that character. To escape, touch Escape, and I roll for the Alien."
    ),
    Phase.TESTS: _("After a test, touch that character, and tell me what it found."),
    Phase.DOGS: _("Put a dog in each room drawn. I pass the lead, and move the Threat."),
}
COMPANION = {
    phase: Topic(
        labels.PHASES[phase],
        _ON_THE_BOARD.get(phase, _("Do this on your board, by its rulebook, and touch Next.")),
        (
            _("After the actions, touch a character or a dog to change it. Or pause for Counters."),
            _BAD_DICE,
            _THREAT,
        ),
    )
    for phase in Phase
}

OPTIONS = Topic(
    _("Before you start"),
    _(
        "Touch a line to change it. Names are optional. Much of this game is house rules, since the"
        " variant leans on a rulebook of its own."
    ),
    _BRIEF,
)
ROSTER = Topic(
    _("The crew"),
    _(
        "You win or lose together, but each player speaks for their own characters. In the"
        " companion, touch one to give it the name of your piece."
    ),
    _BRIEF,
)
SET_UP = Topic(
    _("The set-up"),
    _(
        "Touch each part as you lay it out, or skip them all. I follow the publisher's draft of"
        " this variant, and the published rulebook may differ."
    ),
)
LESSON = Topic(
    _("The rules"), _("I turn the pages by myself. Skip goes straight to round 1."), _BRIEF
)
CLUE = Topic(
    _("A clue"),
    _(
        "Slime is most often found in the row of the map where the hidden Alien worked. Each card"
        " counts the clues that point at it, and Book has them all."
    ),
    _BRIEF,
)
BOOK = Topic(
    _("The book"), _("Nothing moves while it is open. It holds only what you have seen."), _BRIEF
)
ALARM = Topic(
    _("Bad news"),
    _(
        "A character who turns is lost, and the Alien is loose and stronger. If it blocks an"
        " escape, you can try again next round."
    ),
    _BRIEF,
)
FOUND = Topic(
    _("Found"),
    _(
        "Your test has worked: this one can no longer slip aboard. But it is loose in the base"
        " now, and strikes each round."
    ),
    _BRIEF,
)
PAUSE = Topic(
    _("Paused"),
    _(
        "The game is saved, and nothing rolls or moves here. Counters corrects any number that is"
        " wrong. You can also roll real dice, and tell me the faces."
    ),
    _BRIEF,
)
TRAY = Topic(
    _("The dice tray"),
    _(
        "Choose a kind of roll at the top, and touch Roll or press any button. Touch a die"
        " afterwards to cancel it, to reroll it with a torch, or to set it from the dormitory."
    ),
)
