"""A party at the rig: a game in any position, and guests who play a planned list of moves."""

from dataclasses import replace
from itertools import takewhile
from random import Random

from kiosk.demo.runner import NAMES
from kiosk.engine.phone_views import Refused
from kiosk.party import rules
from kiosk.party.bots import simulate
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.host.party import Party, deal
from kiosk.party.host.script import render_ahead
from kiosk.party.rules import (
    Accuse,
    Burn,
    Counted,
    Deal,
    Event,
    FirstInfected,
    Infect,
    Leave,
    Lot,
    Naming,
    Numbers,
    Options,
    Radio,
    Vote,
)
from kiosk.party.settings import Player, Settings, Stations
from kiosk.party.text.roles import ROLES
from kiosk.party.views.lobby import Invitation
from kiosk.storage.store import Store
from tests.rig import Rig

EVERY_ROLE = tuple(text.role for text in ROLES.values())

# Ann, Bo, Cy, Di, Ed, Flo, Gus... sit in seats 1, 2, 3...
DAY_ONE = (FirstInfected(2), Infect(4))
NO_VOTE = Vote({})


def all_for(seat, voters=(1, 2, 3)):
    return Vote(dict.fromkeys(voters, seat))


# Six seats, and every kind of move: a leaver, a runoff, a lot, and a finale that is won.
EVERYTHING = (
    *DAY_ONE,
    all_for(1),
    Infect(5),
    Leave(6),
    Vote({1: 2, 2: 3}),
    Vote({1: 2, 4: 3}),
    Infect(1),
    NO_VOTE,
    Lot(3),
    *map(Accuse, (2, 4, 5, 1)),
)

# Nine seats, and every lever and every role. Ann is the Medic, Bo the Watch,
# Cy the Sympathiser and Di the Torch.
OUTPOST = Options(
    last_chance=Counted.AWARE,
    victims=2,
    spare_tests=1,
    head_start=True,
    roles=EVERY_ROLE,
    events=True,
)
DEAL = Deal(dict(zip(EVERY_ROLE, (1, 2, 3, 4), strict=True)))
OUTPOST_DAY_ONE = (
    DEAL,
    FirstInfected(9),
    FirstInfected(8),
    Naming({1: 7}),
    Infect(7),
    Infect(6),
)
OUTPOST_DUSK_TWO = (*OUTPOST_DAY_ONE, Vote({1: 7, 2: 7, 3: 1, 4: 9}), Vote({2: 9}))
OUTPOST_DAWN_TWO = (*OUTPOST_DUSK_TWO, Naming({1: 8, 2: 1}), Infect(1), Infect(5))  # Ann is saved
ALL_OF_OUTPOST = (
    *OUTPOST_DAWN_TWO,
    Radio(Event.TRACKS, (2, 3, 8)),
    Vote({1: 8, 2: 8, 3: 2}),
    Burn(6),
    Vote({1: 5}),
)
_NAMED = {Event.CLEAN_SAMPLE: (3,), Event.TRACKS: (2, 3, 8)}
EVERY_EVENT = [Radio(event, _NAMED.get(event, ())) for event in Event if event is not Event.STATIC]


def after(*moves, seats=6, **options):
    state = rules.start(seats, rules.Options(**options))
    for move in moves:
        state = rules.apply(state, move)
    return state


def store_a_game(store, seated=NAMES[:6], seed=0, moves=None):
    """A game that is over, by bots unless its moves are given."""
    for name in seated:
        store.remember_player(name)
    game = deal(store, [Player(name) for name in seated], Settings(), Stations())
    with game.telling():
        for move in moves or [move for move, _ in simulate.play(game.state, Random(seed))]:
            game.play(move)
    game.close()
    return game


class Plan:
    """Stands in for the guests' minds and for chance, so that the game makes the given moves."""

    def __init__(self, table, moves):
        self.table = table
        self.moves = moves
        self.draws = []  # the number of each move that chance was asked about

    @property
    def due(self):
        made = len(self.table.moves)
        return self.moves[made] if made < len(self.moves) else None

    def _next(self, kind):
        """The moves of that kind that are due before the next vote."""
        ahead = self.moves[len(self.table.moves) :]
        return [m for m in takewhile(lambda m: not isinstance(m, Vote), ahead) if type(m) is kind]

    def see(self, view):
        if isinstance(self.due, Leave) and not self.table.game.untold:
            self.table.game.change_setup(leaving=(self.due.seat,))

    def feel(self, seat, infected):
        pass

    def meet(self, seat, allies):
        pass

    # Chance

    def choice(self, among):
        self.draws.append(len(self.table.moves))
        match self.due:
            case Numbers(number, guesses):
                drawn = self.draws.count(self.draws[-1]) - 1
                return [number, *(guesses[seat] for seat in sorted(guesses))][drawn]
            case Radio(event, seats):
                return next(one for one in (event, *seats) if one in among)
            case Deal() | Naming() | Vote() | None:
                return among[0]
        return self.due.seat if self.due.seat in among else among[0]

    def sample(self, among, count):
        self.draws.append(len(self.table.moves))
        planned = (
            self.due.roles.values()
            if isinstance(self.due, Deal)
            else getattr(self.due, "seats", among)
        )
        return [seat for seat in planned if seat in among][:count]

    def random(self):
        return float(not isinstance(self.due, Radio) or self.due.event is Event.STATIC)

    # The guests

    def victims(self, living, most):
        return [move.seat for move in self._next(Infect)]

    def night_picks(self, seat, living, most):
        """Everyone touches a name, as they are told to, and a role's is the planned one."""
        named = [n.names[seat] for n in self._next(Naming) if seat in n.names]
        if seat in self.table.game.state.infected and (victims := self.victims(living, most)):
            return sorted(victims, key=named.count)
        return named or [next(other for other in living if other != seat)]

    def any_of(self, living):
        return living[0]

    def burning(self, holder, ring):
        return self.due.seat if isinstance(self.due, Burn) else None

    def ballots(self, voters, candidates):
        return self.due.ballots if isinstance(self.due, Vote) else {}

    def accusation(self, candidates):
        return self.due.seat if self.due else candidates[0]


class PartyTable(Rig):
    def __init__(
        self,
        *moves,
        seats=6,
        buttons=False,
        buzzers=False,
        players=(),
        store=None,
        game=None,
        options=None,
        phones=(),
        **settings,
    ):
        """The `moves` have been made and told."""
        players = players or [Player(name) for name in NAMES[:seats]]
        players = [
            replace(p, phone=f"@{p.name}") if s in phones else p for s, p in enumerate(players, 1)
        ]
        super().__init__(len(players) if buttons or buzzers else 0, buzzers)
        claimed = (
            "" if player.phone else name
            for player, (name, _) in zip(players, self.stations, strict=False)
        )
        stations = Stations(tuple(claimed), buzzers and not phones)
        self.store = store or Store(None)
        self.game = game or self.deal(players, Settings(**settings), stations, options)
        for move in moves:
            with self.game.telling():
                self.game.play(move)
        self.party = self.gather(Random(1), Random(2))
        if phones:
            self.run(self.room.phones.open())
            for phone in filter(None, self.game.setup.phones):
                self.room.phones.on_connect(phone)

    def deal(self, *table):
        return deal(self.store, *table)

    def gather(self, *chance):
        render_ahead(party := Party(self.room, self.game, *chance))
        return party

    @property
    def moves(self):
        return [move for _, move in self.game.history()]

    def seat_guests(self, *moves, errands=(), plan=Plan):
        """Guests who will make these moves next, and then abstain."""
        self.plan = self.party.chance = plan(self, [*self.moves, *moves])
        self.guests = PhoneGuests(self.handsets, self.clock, self, self.plan, (), errands)
        self.guests.with_phones = {player.name for player in self.game.players if player.phone}
        self.watchers.append(self.guests.see)
        return self

    def perform(self, step, *args, **options):
        return self.run(step(self.party, *args, **options))

    def stop_at(self, kind, where=lambda view: True):
        self.when(kind, self.stop, after=0, where=where)


def joins(name, phone=None):
    """Returns a step in which a guest scans the code that a rig last showed."""

    def join(rig):
        try:
            rig.handsets.join(rig.shown(Invitation)[-1].url, name, phone)
        except Refused as refused:
            rig.refused = refused

    return join
