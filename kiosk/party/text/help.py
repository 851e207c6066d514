"""What the help key shows in the party game."""

from functools import partial
from typing import NamedTuple

from kiosk.engine.views import Topic
from kiosk.language.messages import _


class TableRules(NamedTuple):
    """What differs from table to table, and from day to day. All of it is public."""

    victims: int
    places: int
    one_vote_on_day_one: bool
    spare_tests: int
    last_chance_at: int | None  # None: so few are left that there can be none
    is_ahead: bool = False  # that last chance, if nobody is caught
    is_the_finale: bool = False


_WINNING = _("The innocent win by finding every infected. Otherwise, the infected win.")


def brief(table: TableRules) -> tuple[str, ...]:
    """Returns the rules in five lines, in this table's own numbers."""
    if table.victims == 1:
        night = _(
            "Each night, the infected turn one more of you. Victims don't die: they change sides."
        )
    else:
        night = _(
            "Each night, the infected turn {n} more of you. Victims don't die: they change sides."
        )
    if table.places == 1:
        day = _("Each day, you vote to test one person. An infected who is tested is out.")
    else:
        day = _("Each vote tests the {n} with the most ballots. An infected who is tested is out.")
    again = _VOTING_AGAIN[table.one_vote_on_day_one, bool(table.spare_tests)]
    last = _("If a day begins with {n} of you infected, you must catch one, or the finale starts.")
    if not table.last_chance_at:
        last = _("So few of you are left that there will be no last chance.")
    return (
        night.fill(n=table.victims),
        day.fill(n=table.places),
        again,
        last.fill(n=table.last_chance_at),
        _WINNING,
    )


_VOTING_AGAIN = {
    (True, False): _("From day 2, you vote again until you test an innocent. Then night falls."),
    (True, True): _(
        "From day 2, you vote again until you test an innocent. A spare forgives one a day."
    ),
    (False, False): _("You vote again until you test an innocent. Then night falls."),
    (False, True): _(
        "You vote again until you test an innocent. From day 2, a spare forgives one a day."
    ),
}

# For the screens that know no table's numbers.
_topic = partial(
    Topic,
    brief=(
        _("Each night, the infected turn more of you. Victims don't die: they change sides."),
        _("Each day, you vote on whom to test. An infected who is tested is out."),
        _("A catch can earn another vote. When the votes run out, night falls."),
        _("When too many are infected, you get a last chance before the finale."),
        _WINNING,
    ),
)

SEATING = _topic(
    _("Who sits where"),
    _(
        "Add the names clockwise, as you sit. If I lie flat, start with whoever sits at this edge,"
        " so that each name faces its owner. You need three at least."
    ),
)
SEAT = _topic(
    _("One seat"),
    _(
        "Swap this player's chair, or seat a latecomer after them. If I say the name badly, respell"
        " it. At night, a neighbour taps the hard of hearing, and a slow reader can have more time."
    ),
)
RENAMING = _topic(
    _("A new name"),
    _(
        "If the same person has a new name, their wins and their record go with them. If someone"
        " else has taken the chair, each keeps their own."
    ),
)
SWAP = _topic(
    _("Swapping chairs"),
    _(
        "Touch the two players who are changing places. Each takes over the button at their new"
        " chair."
    ),
)
PHONES = _topic(
    _("Phones"),
    _(
        "Join my Wi-Fi, or the one that I am on, and scan the code with your camera. If the page"
        " won't open, switch off mobile data, and use your usual browser. Anyone can play without"
        " one."
    ),
)
PHONE_NIGHT = _topic(
    _("The night"),
    _(
        "Cup your phone, and look only at that. Hold the bottom key to read your card, and touch a"
        " name. Then hold it again to see your side. A night that is paused starts again."
    ),
)
MODES = _topic(
    _("The games"),
    _(
        "Classic is the original. Fair bends its rules until both sides have a chance. Outpost adds"
        " roles, events and questions. The Dog is short, for three to eight. Bots give the odds."
    ),
)
OWN_GAME = _topic(
    _("Your own game"),
    _(
        "Touch a card to switch it, and watch the odds. Even it out lets me move the levers that"
        " you haven't changed. Under Saved, you can keep a game by name."
    ),
)
A_STEP = _topic(
    _("A change of rules"),
    _(
        "I learn from your ballots and your results, and offer some help to the side that has just"
        " lost. The rules change only if you agree."
    ),
)
OPTIONS = _topic(
    _("Options"),
    _(
        "Touch an option to change it, and read what it does at the top. The bar shows how often"
        " each side wins when bots of about your skill play these options."
    ),
)
BUTTONS = _topic(
    _("Your button"),
    _(
        "When I call you, press the button at your seat, so that I know it is yours. If one is"
        " broken, use a spare, or play by touch."
    ),
)
CLICKS = _topic(
    _("Clicks"),
    _(
        "In a vote I read the names, and you press on one. A neighbour who hears when knows your"
        " ballot. Then it is safer to vote on my screen, though that takes longer."
    ),
)
BUZZERS = _topic(
    _("Your buzzer"),
    _(
        "At night, it tells you your side: steady for innocent, pulsing for infected. Keep it in"
        " your fist. If neighbours can hear which is which, use the screen instead."
    ),
)
PRACTICE = _topic(
    _("Just practice"),
    _(
        "Nobody is infected yet, and nothing counts. This is to check that everyone can read me,"
        " and can vote. Skip goes straight to the first night."
    ),
)
NEWS = _topic(
    _("News for everyone"),
    _(
        "This is public, and true. To read this game's own rules and roles again, pause, and"
        " touch Rules."
    ),
)
NIGHT = _topic(
    _("The night"),
    _(
        "Keep your eyes shut until I call you, and do only what I say. If you miss your side,"
        " touch My side? in the morning. A night that is paused starts again."
    ),
)
TALK = _topic(
    _("The talk"),
    _(
        "Accuse, defend and lie. A clean test holds only until the next night, and the frost grows"
        " as the infection spreads. Touch Vote when you are ready: I never start it by myself."
    ),
)
BETS = _topic(
    _("Bets"),
    _(
        "Before each vote, those who are out can bet on who will be tested. Nobody sees a bet until"
        " the recap, which says who read the table best."
    ),
)
VOTE = _topic(
    _("The vote"),
    _(
        "Name whom you want tested, or abstain. With buttons, press while that name is lit: your"
        " last press counts. Before the test, there is a moment to vote again."
    ),
)
TALLY = _topic(
    _("The tally"),
    _(
        "Those with the most ballots are tested. In a runoff, the tied close their eyes and the"
        " others choose. If that settles nothing, night falls; or, on a last chance, a lot is"
        " drawn."
    ),
)
TEST = _topic(
    _("The blood test"),
    _(
        "The test never lies. An infected is out, and may cheer from the side. An innocent stays,"
        " but can be taken on any later night."
    ),
)
FINALE = _topic(
    _("The finale"),
    _(
        "A player who has just tested clean now names the infected, one at a time. Find"
        " them all, and the innocent win. Name one innocent, and the infected do."
    ),
)
PAUSE = _topic(
    _("Paused"),
    _(
        "The game is saved. If someone missed their side, I can tell everyone again. If someone"
        " must go, their side is shown. If someone peeked, I deal a new game."
    ),
)
ENDING = _topic(
    _("The end"),
    _(
        "Again deals a new game to the same seats. Change seats lets someone join or leave, or"
        " picks another game. The number by a name is their wins, until you go Home."
    ),
)
