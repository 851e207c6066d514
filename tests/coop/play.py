"""Co-op games in any position. Characters 1 to 6 are the Pilot, Doctor, Cook, Mechanic..."""

from dataclasses import replace
from random import Random

from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.host.script import Host
from kiosk.coop.pieces import ROOMS, Area, Face, Item, Room, Sky
from kiosk.coop.record import rulebook
from kiosk.coop.record.game import CoopGame, CoopSetup
from kiosk.coop.rules import chance, engine
from kiosk.coop.rules.moves import (
    Assign,
    Correct,
    Done,
    Draw,
    Keep,
    Place,
    Resolve,
    Roll,
    Trace,
    Weather,
)
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import EDITION, Step
from kiosk.coop.text.offers import FULL_GAME
from kiosk.engine.touches import OnKey
from kiosk.storage.store import Store
from tests.rig import Rig

USE, REPAIR, SABOTAGE, THREAT = Face
APART = (Room.HELICOPTER, Room.RADIO, Room.KITCHEN, Room.BOILER, Room.GENERATOR, Room.SNOW_CAT)


def play(state, *moves):
    for move in moves:
        state = engine.apply(state, move)
    return state


def deal(state, aliens=(6,), shuffle=1):
    piles = chance.draw(state, Random(shuffle))
    return replace(piles, aliens=aliens)


def dealt(players=1, aliens=(6,), **changes):
    """Without abilities, unless they are asked for, so that any character can show a rule."""
    state = engine.start(numbers(**{"abilities": 0} | changes), players)
    return play(state, deal(state, aliens))


def placing(state=None, sky=Sky.SNOW):
    return play(state or dealt(), Weather(sky))


def placed(*rooms, state=None):
    """The first characters go to these rooms, and the others each to one of their own."""
    state = state or placing()
    spare = (room for room in APART if room not in rooms)
    rooms = [*rooms, *spare]
    return play(state, *(Place(who, rooms[n]) for n, who in enumerate(state.living)), Done())


def rolled(*faces, who=1, state=None):
    return play(state or placed(), Roll(faces), Assign(who))


def with_cubes(state, *cubes, threat=None):
    for who, cube in enumerate(cubes, 1):
        state = state.change(who, cube=cube)
    return state if threat is None else state.but(threat=threat)


def exposed(state, strength=5):
    return state.but(exposed=True, strength=strength)


def idle(state):
    """Through the actions, with nothing done."""
    who = next(w for w in state.living if state.character(w).room is Room.KITCHEN)
    state = play(state, Roll((REPAIR,) * 3), Assign(who), Resolve())
    return play(state, Done())


def end_round(state):
    while state.step in (Step.LEISURE, Step.TESTS):
        state = play(state, Done())
    if state.step is Step.TRACE:
        state = play(state, Trace(Area.UPPER))
    cards = iter(ROOMS[::-1])
    while state.step is Step.DOG:
        state = play(state, Draw(next(cards)))
    return state


def companion(players=1, edition=EDITION, keeps_supplies=False, **changes):
    """At the first step of round 1, which in edition 2 ends with the placement."""
    kind = {"is_companion": True, "edition": edition, "keeps_supplies": keeps_supplies}
    state = engine.start(numbers(**changes), players, **kind)
    while not state.round:
        state = play(state, Done())
    return state


def choices(state, kind=object):
    return [move for move in engine.choices(state) if isinstance(move, kind)]


class CoopTable(Rig):
    def __init__(
        self,
        *moves,
        store=None,
        deck=None,
        by_hand=False,
        seats=("Ann",),
        buttons=0,
        abilities=0,
        header=(),
        **dealing,
    ):
        super().__init__(buttons)
        self.store = store or Store(None)
        header = rulebook.header(seats, numbers(abilities=abilities), deck, **dict(header))
        self.game = CoopGame.new(self.store, header, CoopSetup(by_hand))
        for move in (*([] if deck else [deal(self.game.state, **dealing)]), *moves):
            with self.game.telling():
                self.game.play(move)

    @property
    def moves(self):
        return [move for _, move in self.game.history()]

    def host(self, *touches, seed=1, every=4):
        """A key's name stands for a touch on it."""
        keys = [OnKey(t) if isinstance(t, str) else t for t in touches]
        self.touches(*keys, every=every)
        return self.run(Host(self.room, self.game, Random(seed)).run())

    def key(self, label):
        return next(key for key in self.view.keys if key.label == label)


def ready_to_drive():
    """The Pilot has found the keys, and nobody holds the Alien's card."""
    placing = (Place(who, room) for who, room in enumerate((Room.WAREHOUSE, *APART[1:]), 1))
    before = SNOW, *placing, Done(), Roll((USE,) * 3), Assign(1), Resolve(action=USE)
    for shuffle in range(99):
        table = CoopTable(*before, aliens=(), shuffle=shuffle)
        if Item.KEYS in table.game.state.secrets.depot[:2]:
            break
    fuel = Correct("snow_cat_fuel", table.game.state.numbers.snow_cat_fuel)
    for move in Keep(Item.KEYS), Correct("snow_cat_damage", 0), fuel, Done():
        table.game.play(move)
    return table


def bot_game(seed, strategy=None, **kind):
    table = CoopTable(**kind)
    table.touched = []

    def touch(touch):
        table.touched.append(table.game.state.round)
        table.touch(touch)

    strategy = strategy or Bot(Random(seed))
    player = CoopGuest(table.clock, touch, strategy, lambda: table.game.state, FULL_GAME)
    table.watchers.append(player.see)
    table.host(seed=seed)
    return table


SNOW = Weather(Sky.SNOW)
PLACED = (SNOW, *(Place(who, room) for who, room in enumerate(APART, 1)), Done())
