"""What each sentence of the recap claims, checked against a record without the recap's own code.

A check is given a `Claim`: the page that the words are on, and the seats and numbers in them.
"""

from collections import Counter
from dataclasses import dataclass, field

from kiosk.party.recap import lines
from kiosk.party.rules import (
    Accuse,
    Burn,
    Event,
    FirstInfected,
    Infect,
    Leave,
    Lot,
    Naming,
    Numbers,
    Phase,
    Radio,
    Role,
    Side,
    Vote,
)
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.sympathiser import SYMPATHISER
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.text.radio import EVENTS, TRACKS_MEANT
from kiosk.party.text.roles import medic as medic_text
from kiosk.party.text.roles import sympathiser as sympathiser_text
from kiosk.party.text.roles import torch as torch_text
from kiosk.party.text.roles import watch as watch_text


class Game:
    def __init__(self, record):
        self.steps, self.end = list(record.steps()), record.states[-1]
        self.last = record.moves[-1] if record.moves else None
        self.first = self.seats_of(FirstInfected)
        self.traitor = self.end.holders.get(SYMPATHISER)
        self.attacks = {}  # night: each attack's states, victim and picks
        for (before, move, after), line in zip(self.steps, record.written, strict=True):
            if isinstance(move, Infect):
                picks = line.get("picks")
                picks = picks and {int(seat): pick for seat, pick in picks.items()}
                self.attacks.setdefault(before.day + 1, []).append(
                    (before, move.seat, picks, after)
                )
        self.bets = [line.get("bets", {}) for line in record.written]
        self.ballots = [(b, *cast) for b, m, _ in self.of(Vote) for cast in m.ballots.items()]

    def of(self, kind):
        return [step for step in self.steps if isinstance(step[1], kind)]

    def seats_of(self, kind):
        return [move.seat for _, move, _ in self.of(kind)]

    def finales(self):
        held = []
        for step in self.steps:
            if step[0].phase is not Phase.FINALE and step[2].phase is Phase.FINALE:
                held.append([])
            if isinstance(step[1], Accuse):
                held[-1].append(step)
        return [steps for steps in held if steps]

    def is_loyal(self, state, seat):
        return seat not in state.turned and seat != self.traitor

    def taken(self, night):
        return [seat for _, seat, _, after in self.attacks[night] if seat in after.turned]

    def saved(self, *nights):
        attacks = (attack for night in nights for attack in self.attacks[night])
        return [seat for before, seat, _, _ in attacks if seat == before.ward]

    def takers(self, night, victim):
        """None if the record doesn't say."""
        [picks] = [picks for _, seat, picks, _ in self.attacks[night] if seat == victim]
        infected = self.attacks[night][0][0].infected
        return None if picks is None else {s for s in infected if picks.get(s) == victim}

    def by_chance(self, night):
        dusk = self.attacks[night][0][0]
        if len(dusk.innocent) <= dusk.options.victims:
            return []
        return [seat for seat in self.taken(night) if self.takers(night, seat) == set()]

    def finding(self, night):
        """The Medic's patient, and whether they were infected."""
        dawn, medic = self.attacks[night][-1][3], self.end.holders.get(MEDIC)
        named = [m.names for b, m, _ in self.of(Naming) if b.day == night - 1]
        if dawn.day == night and medic in dawn.living and medic in named[0]:
            return named[0][medic], named[0][medic] in dawn.turned
        return None

    def found(self):
        return {f[0] for night in self.attacks if (f := self.finding(night)) and f[1]}

    def suspicions(self, night):
        """Each suspect, with whether they were on the innocent's side then."""
        if night is None:
            cast = [(b, named) for b, voter, named in self.ballots if self.is_loyal(b, voter)]
        else:
            assert night > 1, "the first night's picks are not suspicions"
            dusk, _, picks, _ = self.attacks[night][0]
            cast = [(dusk, named) for seat, named in picks.items() if self.is_loyal(dusk, seat)]
        return [(named, self.is_loyal(state, named)) for state, named in cast]

    def catches(self):
        """Day, seat, its ballots in the vote that chose it, and the most that fell short."""
        votes = self.of(Vote)
        for at, (before, _, after) in enumerate(votes):
            for seat in before.infected.intersection(after.tested):
                _, vote, then = votes[at - bool(before.tied)]
                counts = Counter(vote.ballots.values())
                rest = [n for s, n in counts.items() if s not in (*then.tested, *then.chosen)]
                yield before.day, seat, counts[seat], max(rest, default=0)

    def escapes(self):
        """Day, seat, its ballots, and the ballots of whoever held the last place."""
        for before, vote, _ in self.of(Vote):
            counts = Counter(vote.ballots.values())
            for seat in before.infected & self.end.infected & set(counts):
                needed = sorted(counts.values(), reverse=True)[: before.places][-1]
                needed = max(needed, before.fewest_ballots)
                yield before.day, seat, min(counts[seat], needed), needed

    def sharp(self):
        return [v for b, v, named in self.ballots if self.is_loyal(b, v) and named in b.infected]

    def wronged(self):
        return [named for b, _, named in self.ballots if self.is_loyal(b, named)]

    def cold(self):
        return [v for b, v, to in self.ballots if v in b.aware and to in b.infected and to != v]

    def winning_bets(self):
        """Each bettor, once for each bet on someone whom that vote led to a test."""
        for at, bets in enumerate(self.bets):
            settled = next((after for _, _, after in self.steps[at:] if not after.tied), None)
            yield from (int(seat) for seat, on in bets.items() if settled and on in settled.tested)

    def days_lying(self, seat):
        against = Counter(b.day for b, _, to in self.ballots if to == seat and to in b.infected)
        is_caught = seat in self.end.eliminated and seat not in self.seats_of(Leave)
        if is_caught or max(against.values(), default=0) > 1:
            return 0
        return len({before.day for before, _, _ in self.of(Vote) if seat in before.infected})


@dataclass
class Claim:
    game: Game
    night: int | None = None
    steps: list = field(default_factory=list)  # the moves that the page is about
    role: Role | None = None
    subject: list = field(default_factory=list)  # whom the headline, or the line before, named
    who: list = field(default_factory=list)
    whom: list = field(default_factory=list)
    n: int = 0
    numbers: tuple = ()

    before = property(lambda self: self.steps[0][0])
    move = property(lambda self: self.steps[-1][1])
    after = property(lambda self: self.steps[-1][2])
    end = property(lambda self: self.game.end)
    counts = property(lambda self: Counter(self.move.ballots.values()))
    caught = property(lambda self: [s for s in self.after.tested if s in self.before.infected])
    clean = property(lambda self: [s for s in self.after.tested if s not in self.before.infected])
    accused = property(lambda self: [move.seat for _, move, _ in self.steps])


def most(seats):
    counts = Counter(seats)
    return sorted(seat for seat in counts if counts[seat] == max(counts.values()))


def suspects(c):
    return most(named for named, _ in c.game.suspicions(c.night))


def were_loyal(c):
    return {is_loyal for named, is_loyal in c.game.suspicions(c.night) if named in c.subject}


def stands(c):
    """The page's subject, when its move was made; or at the end, on a page about no move."""
    [seat], state = c.subject, c.before if c.steps else c.end
    if seat in state.turned:
        return "infected"
    return "the Sympathiser" if seat == c.game.traitor else "innocent"


def places_tied(c):
    ranked = sorted((c.counts[seat] for seat in c.before.tied or c.counts), reverse=True)
    places = c.before.places
    ranked = [count for count in ranked if c.before.tied or count >= c.before.fewest_ballots]
    is_tied = len(ranked) > places and ranked[places - 1] == ranked[places]
    return ranked[:places].count(ranked[places]) if is_tied else 0


def used_a_spare(c):
    return c.clean and c.after.phase is Phase.VOTE and c.after.day == c.before.day


def is_the(role, check=lambda c: True):
    return lambda c: c.who == [c.end.holders[role]] and check(c)


def radioed(event):
    return lambda c: c.move.event is event and c.whom in ([], list(c.move.seats))


def ended_by(kind, seats, c):
    return c.end.winner and isinstance(c.game.last, kind) and seats == [c.game.last.seat]


def won_the_finale(seats, c):
    has_won = isinstance(c.game.last, Accuse) and c.end.winner is Side.INNOCENT
    return has_won and seats == [c.end.accuser]


def ended_with_a_run(c):
    tested = []
    for before, move, after in reversed(c.game.steps):
        if isinstance(move, Infect | Accuse) or set(after.tested) - before.infected:
            break
        tested += after.tested
    return c.end.winner is Side.INNOCENT and c.n == len(tested) > 1


def closest(moments, day, seats, ballots=None):
    moments = [moment for moment in moments if moment[3]] or moments
    margin = min(abs(votes - others) for _, _, votes, others in moments)
    narrowest = [m for m in moments if m[:2] == (day, *seats) and abs(m[2] - m[3]) == margin]
    return any(ballots in (None, moment[2:]) for moment in narrowest)


def lot_caught(c, day, seats):
    lots = c.game.of(Lot)
    return any((b.day, [m.seat]) == (day, seats) and m.seat in b.infected for b, m, _ in lots)


def never_named(c, seats):
    against = [to for b, _, to in c.game.ballots if to in b.infected]
    return seats[0] in c.end.infected and seats[0] not in against


def best_liars(c, seats):
    days = [c.game.days_lying(seat) for seat in c.end.turned]
    return {c.game.days_lying(seat) for seat in seats} == {max(days)} and max(days) > 1


def last_human(c, seats):
    never_taken = [s for s in range(1, c.end.seats + 1) if s not in c.end.turned]
    return seats == never_taken == list(c.end.innocent) and c.game.traitor not in seats


def all_saved(c):
    return c.game.saved(*c.game.attacks)


def earlier_votes_today(c):
    first = next(step for step in c.game.of(Vote) if step[0].day == c.before.day)
    return first is not c.steps[0]


SAID = {
    lines.BEGAN_WITH: lambda c: c.who == c.game.first,
    lines.ON_NIGHT: lambda c: c.n == c.night,
    lines.ON_DAY: lambda c: c.n == c.before.day and not c.night,
    lines.UNFINISHED: lambda c: not c.end.winner,
    lines.TOOK: lambda c: (
        c.whom[0] in c.game.taken(c.night) and set(c.who) == c.game.takers(c.night, *c.whom)
    ),
    lines.THEY_TOOK: lambda c: {*c.whom} == {*c.game.taken(c.night)} - {*c.game.by_chance(c.night)},
    lines.TOOK_MANY: lambda c: c.n == len(c.game.taken(c.night)) > 1,
    lines.ROLL_CALL: lambda c: set(c.whom) <= set(c.game.taken(c.night) if c.night else c.caught),
    lines.CHANCE_TOOK: lambda c: c.whom == c.game.by_chance(c.night),
    lines.CHANCE_TOOK_SOME: lambda c: c.n == len(c.game.by_chance(c.night)),
    watch_text.SAVED: lambda c: c.whom == c.game.saved(c.night),
    medic_text.MEDIC_SAW_INFECTED: lambda c: c.game.finding(c.night) == (*c.whom, True),
    medic_text.MEDIC_SAW_CLEAN: lambda c: c.game.finding(c.night) == (*c.whom, False),
    lines.SUSPECTED: lambda c: c.night and c.whom == suspects(c),
    lines.COULD_NOT_AGREE: lambda c: len(suspects(c)) > 2,
    lines.NAMED_MOST: lambda c: not c.night and c.whom == suspects(c),
    lines.RIGHTLY: lambda c: were_loyal(c) == {False},
    lines.PARTLY: lambda c: were_loyal(c) == {False, True},
    lines.WRONGLY: lambda c: were_loyal(c) == {True},
    sympathiser_text.WAS_THE_SYMPATHISER: is_the(SYMPATHISER),
    lines.THE_RUNOFF: lambda c: c.before.phase is Phase.RUNOFF,
    lines.VOTED_AGAIN: lambda c: c.before.phase is Phase.VOTE and earlier_votes_today(c),
    lines.VOTED_FOR: lambda c: (
        c.who == sorted(v for v, s in c.move.ballots.items() if [s] == c.whom)
    ),
    lines.MANY_VOTED_FOR: lambda c: c.n == c.counts[c.whom[0]] > 1,
    lines.A_TIE: lambda c: places_tied(c) and not c.after.tested,
    lines.TIE_FOR_THE_REST: lambda c: places_tied(c) == (c.n or 1),
    lines.ALL_STRAY: lambda c: max(c.counts.values()) == 1 and not c.after.tested,
    lines.NO_BALLOTS: lambda c: not c.move.ballots,
    lines.A_CATCH: lambda c: c.subject == c.caught,
    lines.A_MISS: lambda c: c.subject == c.clean and stands(c) == "innocent",
    sympathiser_text.FOOLED_THE_TEST: lambda c: c.subject == c.clean == [c.game.traitor],
    lines.CAUGHT: lambda c: c.whom == c.caught,
    lines.CAUGHT_MANY: lambda c: c.n == len(c.caught),
    lines.CLEARED: lambda c: c.whom == c.clean,
    lines.CLEARED_MANY: lambda c: c.n == len(c.clean) > 1,
    lines.SPARE_USED: used_a_spare,
    lines.LOT_FELL: lambda c: c.move == Lot(*c.whom),
    torch_text.BURNT: is_the(TORCH, lambda c: c.move == Burn(*c.whom)),
    lines.BURNT_INFECTED: lambda c: stands(c) == "infected",
    lines.BURNT_INNOCENT: lambda c: stands(c) == "innocent",
    lines.LEFT: lambda c: isinstance(c.move, Leave) and c.who == [c.move.seat],
    **{EVENTS[e].recap: radioed(e) for e in Event if e is not Event.STATIC},
    TRACKS_MEANT: lambda c: set(c.whom) == c.before.infected & set(c.move.seats),
    lines.ACCUSED: lambda c: (c.who, c.whom) == ([c.before.accuser], c.accused),
    lines.ACCUSED_MANY: lambda c: (c.who, c.n) == ([c.before.accuser], len(c.accused)),
    lines.NO_MISTAKE: lambda c: c.before.infected.issuperset(c.accused),
    lines.THE_MISTAKE: lambda c: c.whom == [s for s in c.accused if s not in c.before.infected],
    medic_text.MEDIC_FOUND: is_the(MEDIC, lambda c: set(c.whom) == c.game.found()),
    medic_text.MEDIC_FOUND_MANY: is_the(MEDIC, lambda c: c.n == len(c.game.found())),
    medic_text.MEDIC_FOUND_NONE: is_the(MEDIC, lambda c: not c.game.found()),
    watch_text.WATCH_SAVED: is_the(WATCH, lambda c: c.whom == all_saved(c)),
    watch_text.WATCH_SAVED_MANY: is_the(WATCH, lambda c: c.n == len(all_saved(c)) > 1),
    watch_text.WATCH_SAVED_NONE: is_the(WATCH, lambda c: not all_saved(c)),
    sympathiser_text.UNMASKED: is_the(SYMPATHISER),
    torch_text.TORCH_BURNT: is_the(TORCH, lambda c: c.whom == c.game.seats_of(Burn)),
    torch_text.TORCH_UNLIT: is_the(TORCH, lambda c: not c.game.of(Burn)),
    lines.TURNED_FIRST: lambda c: c.who[0] in c.game.first,
    lines.TURNED_LATER: lambda c: c.who[0] in c.game.taken(c.n),
    sympathiser_text.TRULY_TURNED: lambda c: (
        c.role is SYMPATHISER and c.game.traitor in c.game.taken(c.n)
    ),
    lines.TURNING_POINT: lambda c: c.end.winner,
    lines.CLOSE_CATCH: lambda c: closest(list(c.game.catches()), c.n, c.whom),
    lines.CLEAR_CATCH: lambda c: (
        (c.n, *c.whom) in [moment[:2] for moment in c.game.catches()]
        and not any(others for *_, others in c.game.catches())
    ),
    lines.WINNING_RUN: ended_with_a_run,
    lines.LUCKY_CATCH: lambda c: lot_caught(c, c.n, c.whom),
    lines.CLOSE_ESCAPE: lambda c: closest(list(c.game.escapes()), c.n, c.whom),
    lines.LET_IT_GO: lambda c: c.subject[0] in c.end.infected,
    lines.NEVER_NAMED: lambda c: never_named(c, c.whom),
    lines.STOOD_ALONE: lambda c: won_the_finale(c.whom, c),
    torch_text.BURNT_THE_LAST: lambda c: ended_by(Burn, c.whom, c),
    lines.WALKED_OUT: lambda c: ended_by(Leave, c.whom, c),
    lines.SHARPEST_EYE: lambda c: c.who == most(c.game.sharp()),
    lines.BEST_LIAR: lambda c: best_liars(c, c.who),
    lines.MOST_WRONGED: lambda c: c.who == most(c.game.wronged()),
    lines.COLDEST_BLOOD: lambda c: c.who == most(c.game.cold()),
    lines.LAST_HUMAN: lambda c: last_human(c, c.who),
    lines.HAD_TO_GUESS: lambda c: set(c.whom) == c.before.infected,
    lines.MANY_HAD_TO_GUESS: lambda c: c.n == len(c.before.infected),
    lines.BEST_BETS: lambda c: c.whom == most(c.game.winning_bets()),
    lines.MANY_BEST_BETS: lambda c: c.n == len(most(c.game.winning_bets())),
    lines.NO_BET_WON: lambda c: any(c.game.bets) and not any(c.game.winning_bets()),
}


def is_them(c, seats):
    """Whether a list of names, or a count that stands in for it, is of these seats."""
    return sorted(c.whom) == sorted(seats) if c.whom else c.n == len(seats)


def all_takers(c):
    takers = [c.game.takers(c.night, seat) for seat in c.game.taken(c.night)]
    return set().union(*takers) if all(takers) else ()


def one_tested(side):
    return lambda c: (
        [*c.after.tested] == c.subject and c.n == c.counts[c.subject[0]] and stands(c) == side
    )


def lot_fell(side):
    return lambda c: c.move == Lot(*c.whom) and stands(c) == side


def went(kind, side):
    return lambda c: isinstance(c.move, kind) and [c.move.seat] == c.subject and stands(c) == side


SIDES = "innocent", "infected", "the Sympathiser"
EVENT_WORDS = {
    Event.BLACKOUT: ("Blackout", "a minute to talk"),
    Event.SILENCE: ("Silence", "one sentence each"),
    Event.FLOODLIGHTS: ("Floodlights", "no secret ballots"),
    Event.WHITEOUT: ("Whiteout", "no open votes"),
    Event.SUPPLIES: ("Supplies", "a spare test"),
    Event.SHORTAGE: ("Shortage", "one vote only"),
    Event.SECOND_WIRE: ("More wire", "one more test in a vote"),
    Event.CLEAN_SAMPLE: ("A clean sample", "cleared {whom}"),
    Event.TRACKS: ("Tracks", "led to {whom}"),
}

# Headlines that are not names, and details. `subject` is whom the headline is about.
SHOWN = {
    "(was|were) the first": lambda c: c.subject == c.game.first,
    "Given up": SAID[lines.UNFINISHED],
    "taken in the night": lambda c: c.subject == c.game.taken(c.night),
    "taken by chance": lambda c: c.subject == c.game.by_chance(c.night),
    "taken, {n} by chance": lambda c: (
        c.subject == c.game.taken(c.night) and c.n == len(c.game.by_chance(c.night))
    ),
    "taken by (?:{whom}|{n} players)": lambda c: (
        c.subject == c.game.taken(c.night) and is_them(c, all_takers(c))
    ),
    "saved by the Watch": lambda c: c.subject == c.game.saved(c.night),
    "taken, but the Watch saved {whom}": lambda c: (
        c.subject == c.game.taken(c.night) and SAID[watch_text.SAVED](c)
    ),
    "No agreement": SAID[lines.COULD_NOT_AGREE],
    "The innocent were right.": lambda c: c.subject == suspects(c) and were_loyal(c) == {False},
    "The innocent were partly right.": lambda c: (
        c.subject == suspects(c) and len(were_loyal(c)) > 1
    ),
    "The innocent were wrong.": lambda c: c.subject == suspects(c) and were_loyal(c) == {True},
    "A tie": SAID[lines.A_TIE],
    "No test": SAID[lines.ALL_STRAY],
    "No ballots": SAID[lines.NO_BALLOTS],
    "(?:{whom}|{n} players) to be tested": lambda c: is_them(c, c.after.chosen),
    "{n} caught": lambda c: c.subject == [*c.after.tested] and c.n == len(c.caught),
    "{n} tested clean": lambda c: c.subject == [*c.after.tested] and c.n == len(c.clean),
    "The lot": lambda c: isinstance(c.move, Lot),
    **{f"{{n}} votes?, and {side}": one_tested(side) for side in SIDES},
    **{f"fell on {{whom}}: {side}": lot_fell(side) for side in SIDES},
    **{f"left, and was {side}": went(Leave, side) for side in SIDES},
    **{f"burnt, and was {side}": went(Burn, side) for side in SIDES},
    **{words: radioed(event) for event, both in EVENT_WORDS.items() for words in both},
    "made no mistake": lambda c: c.subject == [c.before.accuser] and SAID[lines.NO_MISTAKE](c),
    "was wrong about {whom}": SAID[lines.THE_MISTAKE],
    "found no infection": lambda c: c.role is MEDIC and not c.game.found(),
    "found {n} infected": lambda c: c.role is MEDIC and c.n == len(c.game.found()),
    "stopped no attack": lambda c: c.role is WATCH and not all_saved(c),
    "stopped {n} attacks?": lambda c: c.role is WATCH and c.n == len(all_saved(c)),
    "on the infected's side": lambda c: c.subject == [c.game.traitor],
    "never lit it": lambda c: c.role is TORCH and not c.game.of(Burn),
    "burnt {whom}": lambda c: c.role is TORCH and c.whom == c.game.seats_of(Burn),
    "infected from the start": lambda c: c.subject[0] in c.game.first,
    "infected on night {n}": lambda c: c.subject[0] in c.game.taken(c.n),
    "left, and that ended it": lambda c: ended_by(Leave, c.subject, c),
    "burnt, and that ended it": lambda c: ended_by(Burn, c.subject, c),
    "got the finale right": lambda c: won_the_finale(c.subject, c),
    "drew no vote while infected": lambda c: never_named(c, c.subject),
    "was caught on day {n}, by lot": lambda c: lot_caught(c, c.n, c.subject),
    r"was caught on day {n}, by \d+ to \d+": lambda c: closest(
        list(c.game.catches()), c.n, c.subject, c.numbers[1:]
    ),
    "was caught on day {n}, after a tie": lambda c: any(
        moment[:2] == (c.n, *c.subject) and moment[2] == moment[3] for moment in c.game.catches()
    ),
    r"got away on day {n}(, by \d+ to \d+)?": lambda c: closest(
        list(c.game.escapes()), c.n, c.subject, c.numbers[1:] or None
    ),
    "{n} ballots that named the infected": lambda c: (
        c.subject == most(c.game.sharp()) and c.n == c.game.sharp().count(c.subject[0])
    ),
    "{n} days with hardly a vote": lambda c: (
        best_liars(c, c.subject) and c.n == c.game.days_lying(c.subject[0])
    ),
    "voted for one of their own": lambda c: c.subject == most(c.game.cold()),
    "named {n} times while innocent": lambda c: (
        c.subject == most(c.game.wronged()) and c.n == c.game.wronged().count(c.subject[0])
    ),
    "the only one never taken": lambda c: last_human(c, c.subject),
    "{n} bets? won": lambda c: c.n == max(Counter(c.game.winning_bets()).values()),
    "No winner": SAID[lines.NO_BET_WON],
}


def moves_with_a_page(game):
    """For each kind of page, the moves of each such page, in order."""
    events = [step for step in game.of(Radio) if step[1].event is not Event.STATIC]
    singles = {kind: game.of(kind) for kind in (Vote, Lot, Burn, Leave, Numbers)} | {Radio: events}
    pages = {kind: [[step] for step in steps] for kind, steps in singles.items()}
    return pages | {Accuse: game.finales()}
