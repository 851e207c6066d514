"""What each line and label of a game claims, checked against the state without the host's code.

A check is given a `Claim`: where the game stood as the words were chosen, and what is in them.
"""

from collections import Counter
from dataclasses import dataclass, replace

from kiosk.party import rules
from kiosk.party.rules import Event
from kiosk.party.rules.moves import Infect, Naming, Numbers, Radio, Vote
from kiosk.party.rules.options import Counted
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.role import Side
from kiosk.party.rules.roles.sympathiser import SYMPATHISER
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.rules.state import Phase, State
from kiosk.party.text import flavour, lines, radio
from kiosk.party.text.roles import medic, sympathiser, torch, watch


@dataclass
class Claim:
    known: State  # as the table has been told
    state: State  # after the move that it is being told of, if any
    votes: list  # so far, each with the state that it was cast in
    vote: Vote | None = None  # that is being closed or counted
    who: tuple = ()
    n: int = 0

    options = property(lambda self: self.known.options)
    counts = property(lambda self: Counter(self.vote.ballots.values()))
    result = property(lambda self: rules.apply(self.known, self.vote))
    caught = property(lambda self: self.known.infected.intersection(self.state.tested))
    missed = property(lambda self: set(self.state.tested) - self.known.infected)


def threshold(state):
    uncounted = state.options.victims if state.options.last_chance is Counted.AWARE else 0
    return len(state.living) // 2 + uncounted


def if_nobody_is_caught(state):
    """Plays on to a last chance or to the end. Returns the nights, and whether it was the end."""
    start, state = state.day, replace(state, phase=Phase.VOTE, tied=(), chosen=())
    while not (state.winner or state.last_chance):
        moves = {
            Phase.VOTE: Vote({}),
            Phase.DUSK: Naming({}),
            Phase.NUMBERS: Numbers(1, dict.fromkeys(state.infected, 1)),
            Phase.DAWN: Radio(Event.STATIC),
        }
        state = rules.apply(state, moves.get(state.phase) or Infect(state.innocent[0]))
    return state.day - start + bool(state.winner), bool(state.winner)


def a_miss_begins_the_finale(state):
    """Even after today's spares, if there are any."""
    state = replace(state, phase=Phase.VOTE)
    while state.phase is Phase.VOTE:
        state = rules.apply(state, Vote(dict.fromkeys(state.living, state.innocent[0])))
    return state.phase is Phase.FINALE


def ballots_for(c, seat):
    return sum(list(vote.ballots.values()).count(seat) for _, vote in c.votes)


def last_margin(c):
    first, second, *_ = [*sorted(Counter(c.votes[-1][1].ballots.values()).values())[::-1], 0, 0]
    return first - second


def again(places_is_one, one_vote_on_day_one):
    return lambda c: (
        (c.options.places == 1, c.options.one_test_on_day_one)
        == (places_is_one, one_vote_on_day_one)
    )


def sides(is_infected):
    return lambda c: (c.who[0] in c.state.turned) == is_infected


def in_play(role):
    return lambda c: role in c.options.roles


def holds_the_torch(c):
    return c.who == (c.known.burner,)


SAID = {
    # The rules
    lines.STORY_COPIES: lambda c: c.options.victims == 1,
    lines.STORY_COPIES_SEVERAL: lambda c: c.options.victims == c.n,
    lines.STORY_TEST: lambda c: c.known.places == 1,
    lines.STORY_TEST_SEVERAL: lambda c: c.known.places == c.n,
    lines.STORY_AGAIN: again(True, True),
    lines.STORY_AGAIN_ANY_DAY: again(True, False),
    lines.STORY_AGAIN_SEVERAL_LATER: again(False, True),
    lines.STORY_AGAIN_SEVERAL: again(False, False),
    lines.STORY_LAST_CHANCE: lambda c: c.n == threshold(c.known),
    lines.SEVERAL_VICTIMS: lambda c: c.options.victims == c.n == c.known.places,
    lines.VICTIMS_A_NIGHT: lambda c: c.options.victims == c.n,
    lines.TESTS_A_VOTE: lambda c: c.known.places == c.n,
    lines.HEAD_START: lambda c: c.options.head_start,
    lines.SPARE_TESTS: lambda c: c.known.spare_tests == c.n > 0,
    lines.NO_LIMIT_ON_DAY_ONE: lambda c: not c.options.one_test_on_day_one,
    lines.LAST_CHANCE_AT: lambda c: c.n == threshold(c.known),
    lines.TOP_ARE_TESTED: lambda c: c.n == c.known.places > 1,
    lines.TWO_BALLOTS_TO_TEST: lambda c: not rules.rank(c.known, {1: c.known.living[0]}).chosen,
    medic.LESSON: in_play(MEDIC),
    watch.LESSON: in_play(WATCH),
    sympathiser.LESSON: in_play(SYMPATHISER),
    torch.LESSON: holds_the_torch,
    torch.WHO_BURNS: holds_the_torch,
    # Dawn, and the talk
    lines.INFECTED_COUNT: lambda c: c.n == len(c.state.infected),
    watch.WATCH_HELD: lambda c: c.known.saved,
    lines.LAST_CHANCE: lambda c: a_miss_begins_the_finale(c.known),
    lines.LAST_CHANCE_HAS_MOVED: lambda c: (
        c.n == threshold(c.known) and (c.known.last_chance or not if_nobody_is_caught(c.known)[1])
    ),
    lines.WHAT_A_LAST_CHANCE_IS: lambda c: c.known.places == 1 and not c.known.may_draw_a_spare,
    lines.LAST_INNOCENT: lambda c: len(c.known.innocent) == 1 and c.state.winner is Side.INFECTED,
    lines.LAST_INNOCENTS: lambda c: (
        len(c.known.innocent) == c.n and c.state.winner is Side.INFECTED
    ),
    flavour.NIGHTS_LEFT: lambda c: if_nobody_is_caught(c.known) == (c.n, False),
    flavour.NIGHTS_LEFT_AT_LEAST: lambda c: if_nobody_is_caught(c.known) == (c.n, False),
    flavour.NO_LAST_CHANCE: lambda c: if_nobody_is_caught(c.known) == (c.n, True),
    flavour.CLEARED_YESTERDAY: lambda c: c.known.cleared[c.who[0]] == c.known.day - 1,
    flavour.CLEARED_LONG_AGO: lambda c: c.known.cleared[c.who[0]] == c.n < c.known.day - 1,
    flavour.WON_BY: lambda c: last_margin(c) == c.n > 0,
    flavour.WAS_TIED: lambda c: last_margin(c) == 0,
    flavour.NAMED_NOT_TESTED: lambda c: (
        ballots_for(c, *c.who) > 1 and c.who[0] not in c.known.cleared
    ),
    flavour.NEVER_NAMED: lambda c: (
        [s for s in c.known.living if s not in c.known.cleared and not ballots_for(c, s)]
        == [*c.who]
    ),
    flavour.TALK_AGAIN: lambda c: c.known.phase is Phase.VOTE and c.votes[-1][0].day == c.known.day,
    # The vote
    lines.BALLOTS_IN: lambda c: c.n == len(c.vote.ballots),
    lines.MOST_VOTES: lambda c: (
        c.counts.most_common(1) == [(*c.who, c.n)] and c.result.tested == c.who
    ),
    lines.GO_TO_THE_TEST: lambda c: c.result.tested[-len(c.who) :] == c.who,
    lines.SURE_TO_BE_TESTED: lambda c: set(c.who) <= set(c.result.chosen),
    lines.NOBODY_ELSE: lambda c: set(c.counts) == set(c.result.tested),
    lines.ONE_BALLOT_IS_TOO_FEW: lambda c: (
        {c.counts[s] for s in c.counts if s not in c.result.tested} == {1}
    ),
    lines.A_TIE: lambda c: not c.result.tested and rules.rank(c.known, c.vote.ballots).tied,
    lines.NO_BALLOTS: lambda c: not c.vote.ballots,
    lines.NOBODY_TESTED: lambda c: not c.result.tested and c.result.phase.is_night,
    lines.RUNOFF_NEXT: lambda c: c.result.phase is Phase.RUNOFF,
    lines.LOT_NEXT: lambda c: c.result.phase is Phase.LOT,
    lines.TIED_SLEEP: lambda c: set(c.who) <= set(c.known.tied),
    # The test, and the end
    flavour.IS_INFECTED: sides(True),
    flavour.IS_INNOCENT: sides(False),
    lines.LEFT_INFECTED: sides(True),
    lines.LEFT_INNOCENT: sides(False),
    torch.BURNT_INFECTED: sides(True),
    torch.BURNT_INNOCENT: sides(False),
    lines.REMAIN: lambda c: c.n == len(c.state.infected) < len(c.known.infected),
    lines.ONE_VOTE_ONLY: lambda c: c.known.day == 1 and c.state.phase.is_night,
    radio.NO_MORE_WIRE: lambda c: c.known.event is Event.SHORTAGE and c.state.phase.is_night,
    lines.NOT_ALL_INFECTED: lambda c: c.missed and c.state.phase.is_night,
    lines.SPARE_USED: lambda c: c.missed and c.state.spares_left == c.known.spares_left - 1,
    lines.STILL_THE_LAST_CHANCE: lambda c: a_miss_begins_the_finale(c.state),
    lines.STAND_UP: lambda c: c.who == (c.known.accuser,) and not c.known.traitors,
    lines.STAND_UP_ANYWAY: lambda c: c.who == (c.known.accuser,) and c.who[0] in c.known.innocent,
    lines.MISTAKE: lambda c: c.who[0] in c.known.innocent and c.state.winner is Side.INFECTED,
    lines.INNOCENT_WIN: lambda c: not c.state.infected,
    lines.INFECTED_WIN: lambda c: c.state.infected and c.state.winner,
}

# These are of the evening, and test_evening.py and test_again.py hold them.
BETWEEN_GAMES = {lines.SCORE_LEADERS, lines.INFECTED_HAVE_WON, lines.INNOCENT_HAVE_WON}

# On the box and on the phones. A number in the words is passed to the check.
SHOWN = {
    r"(\d+) OF (\d+) INFECTED": lambda s, n, of: (n, of) == (len(s.infected), len(s.living)),
    r"Of the (\d+) still in, (\d+) (?:is|are) infected": lambda s, of, n: (
        (n, of) == (len(s.infected), len(s.living))
    ),
    r"LAST CHANCE$": lambda s: s.last_chance,
    r"This is your last chance": lambda s: s.last_chance,
    r"THE FINALE": lambda s: s.phase is Phase.FINALE,
    r"LAST CHANCE AT (\d+)": lambda s, n: (
        n == threshold(s) > len(s.infected) and not s.accuser and not if_nobody_is_caught(s)[1]
    ),
    r"(\d+) spare tests? left": lambda s, n: n == s.spare_tests + s.has_found_a_spare,
    r"turn (\d+) more of you": lambda s, n: n == s.options.victims,
    r"turn one more of you": lambda s: s.options.victims == 1,
    r"Each vote tests the (\d+) with": lambda s, n: n == s.options.victims + s.options.extra_tests,
    r"you vote to test one person": lambda s: s.options.victims + s.options.extra_tests == 1,
    r"From day 2, you vote again": lambda s: s.options.one_test_on_day_one,
    r"[Aa] spare forgives one a day": lambda s: s.spares_left,
    r"If a day begins with (\d+) of you": lambda s, n: n == threshold(s) < len(s.living),
    r"there will be no last chance": lambda s: threshold(s) >= len(s.living),
}
