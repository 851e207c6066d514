"""Games of random legal play under random options, with the notes that a host would write."""

from random import Random

from kiosk.engine.record import Record
from kiosk.party import rules
from kiosk.party.record import rulebook
from kiosk.party.rules import Phase, events, numbers
from kiosk.party.text.radio import EVENTS
from tests.party.table import EVERY_ROLE


def random_options(rng, seats):
    while True:
        options = rules.Options(
            tie=rng.choice(list(rules.Tie)),
            last_chance=rng.choice([None, *rules.Counted]),
            one_test_on_day_one=rng.random() < 0.6,
            victims=rng.choice([1, 1, 2, 1 + seats // 5]),
            extra_tests=rng.choice([0, 0, 1, 2]),
            two_ballots_to_test=rng.random() < 0.5,
            events_left_out=tuple(e for e in EVENTS if rng.random() < 0.2),
            spare_tests=rng.choice([0, 0, 1, 3]),
            head_start=rng.random() < 0.3,
            roles=tuple(role for role in EVERY_ROLE if rng.random() < 0.6),
            events=rng.random() < 0.6,
            questions=rng.random() < 0.3,
        )
        if not options.problem(seats):
            return options


def record_of(names, options, moves):
    """A move may come in a pair with its picks."""
    pairs = [move if isinstance(move, tuple) else (move, None) for move in moves]
    states = [rules.start(len(names), options)]
    for move, _ in pairs:
        states.append(rules.apply(states[-1], move))
    written = [{} if picks is None else {"picks": picks} for _, picks in pairs]
    header = rulebook.header(names, options)
    return Record(rulebook.RULEBOOK, header, [move for move, _ in pairs], states, written)


def random_game(seed, names, options=None, *, may_stop=True):
    """With `may_stop`, people walk out, and the game may be given up at any point."""
    rng = Random(seed)
    options = options or random_options(rng, len(names))
    player = _Player(rng, rng.choice([0, 0.02, 0.15]) if may_stop else 0)
    most = rng.randrange(30) if may_stop and rng.random() < 0.15 else 1000
    state, moves = rules.start(len(names), options), []
    while not state.winner and len(moves) < most:
        moves.append(move := player.move(state))
        state = rules.apply(state, move[0] if isinstance(move, tuple) else move)
    played = record_of(names, options, moves)
    for (before, move, _after), line in zip(played.steps(), played.written, strict=True):
        if seed % 2 and isinstance(move, rules.Vote) and before.phase is Phase.VOTE:
            bets = player.choices(sorted(before.eliminated), before.living)
            line |= {"bets": {str(seat): on for seat, on in bets.items()}} if bets else {}
    return played


class _Player:
    def __init__(self, rng, leaving):
        self.rng, self.leaving = rng, leaving
        self.eye = rng.choice([0, 0.2, 0.6])
        self.turnout = rng.choice([0.2, 0.9, 1, 1])
        self.notes = rng.choice(["none", "infected", "infected", "everyone"])
        self.picks = {}

    def move(self, state):
        rng = self.rng
        if state.day and not state.attacked and rng.random() < self.leaving:
            return rules.Leave(rng.choice(state.living))
        match state.phase:
            case Phase.DEAL:
                roles = state.options.roles
                seats = rng.sample(state.living, len(roles))
                return rules.Deal(dict(zip(roles, seats, strict=True)))
            case Phase.FIRST_NIGHT:
                return rules.FirstInfected(rng.choice(rules.may_be_first_infected(state)))
            case Phase.DUSK:
                named = state.living if rng.random() > self.eye else sorted(state.infected)
                return rules.Naming(self.choices(state.living, named))
            case Phase.NIGHT:
                return self.attack(state)
            case Phase.NUMBERS:
                return numbers.draw(state.infected, rng)
            case Phase.DAWN:
                return events.draw(state, rng, ())
            case Phase.LOT:
                return rules.Lot(rng.choice(state.candidates))
            case Phase.FINALE:
                guilty = sorted(state.infected)
                return rules.Accuse(rng.choice(guilty if rng.random() < 0.8 else state.candidates))
        if state.phase is Phase.VOTE and state.burner and rng.random() < 0.15:
            return rules.Burn(rng.choice([s for s in state.living if s != state.burner]))
        ballots = self.choices(state.voters, state.candidates)
        if guilty := [seat for seat in state.candidates if seat in state.infected]:
            ballots |= {voter: rng.choice(guilty) for voter in ballots if rng.random() < self.eye}
        return rules.Vote(ballots)

    def choices(self, choosers, seats):
        return {s: self.rng.choice(seats) for s in choosers if self.rng.random() < self.turnout}

    def attack(self, state):
        if not state.attacked:
            some = min(state.options.victims, len(state.innocent))
            pickers = self.choices(sorted(state.infected), state.living)
            self.picks = {
                seat: self.rng.sample(state.innocent, self.rng.randint(1, some)) for seat in pickers
            }
            if state.ward in state.innocent and self.rng.random() < 0.3:
                self.picks = {seat: [state.ward] for seat in pickers}
            if self.notes == "everyone":
                suspects = self.choices(state.innocent, state.living)
                self.picks |= {seat: [suspect] for seat, suspect in suspects.items()}
        victim = self.rng.choice(rules.possible_victims(state, self.picks))
        noted = {str(s): victim if victim in named else named[0] for s, named in self.picks.items()}
        return rules.Infect(victim), None if self.notes == "none" else noted


def random_start(rng):
    seats = rng.choice([5, 6, 7, 8, 9, 10, 12, 15, 21])
    return rules.start(seats, random_options(rng, seats))


def random_steps(state, rng):
    """Each move, between the states before and after it."""
    player = _Player(rng, leaving=0.1)
    while not state.winner:
        move = player.move(state)
        move = move[0] if isinstance(move, tuple) else move
        before, state = state, rules.apply(state, move)
        yield before, move, state
