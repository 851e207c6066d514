"""Every kind of view, as real games produce them."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from random import Random

from kiosk import names as naming
from kiosk import offers, settings
from kiosk.camera import subject
from kiosk.coop.evening import CoopEvening
from kiosk.coop.host.tray import DiceTray
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.views import Board, Lesson, Outcome, Tray
from kiosk.games import evenings
from kiosk.home import home
from kiosk.party import views
from kiosk.party.guests import Guests
from kiosk.party.host.script import host
from kiosk.party.minds import BotMinds
from kiosk.party.rules import Infect, Lot, Vote
from kiosk.party.settings import Player, Teller
from kiosk.party.views import PartyAct
from kiosk.store import Store
from kiosk.views import Act, Bench, Faults, Help, Home, Keyboard, OptionList, Touch
from tests.coop.test_host import bot_game
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for, store_a_game
from tests.rig import Rig

AWKWARD = ["Maximiliana-Rose", "A", "Wolfgang Amadeus", "W" * 16, "李雷", "[b]Al 🐧", "Zoë"]


def names(seats):
    return (AWKWARD + [f"Konstantinos {n:03}" for n in range(60)])[:seats]


def party_gallery(seats, names=names):
    """Views, and the captions that each was shown with."""
    players = [Player(name, hard_of_hearing=name == "A") for name in names(seats)]
    errands = [
        (views.Tally, Touch(PartyAct.TALLIES)),
        (views.Summons, Touch(Act.PAUSE)),
        (views.PauseMenu, Touch(PartyAct.LEAVE)),
        (views.WhoLeaves, Touch(Act.PICK, 5)),
    ]
    everyone = range(1, seats + 1)
    tie = Vote({seat: seat for seat in everyone[: seats - 1]})
    rigs = []
    for kind in (
        {},
        {"buttons": True},
        {"secret_votes": True, "quick_nights": True, "teller": Teller.VOLUNTEER},
    ):
        table = PartyTable(players=players, **kind)
        table.seat_guests(*DAY_ONE, tie, NO_VOTE, Infect(1), all_for(1, everyone), errands=errands)
        table.stop_at(views.Dusk, lambda view: view.ring.day == 2)
        table.perform(host, teaches=True)
        rigs.append(table)

    last = PartyTable(*DAY_ONE, players=players)
    while not last.game.state.last_chance:
        with last.game.telling():
            last.game.play(NO_VOTE)
            last.game.play(Infect(last.game.state.innocent[-1]))
    last.seat_guests(NO_VOTE, Lot(1))
    last.plan.accusation = lambda candidates: 3
    last.perform(host)

    start = Rig(buttons=seats, buzzers=True)
    start.stations += [(f"pod e6614103e7452d2f seat {n}", True) for n in (11, 12)]
    start.room.on_hardware_change()
    start.when(Faults, setattr, start, "faults", (), after=0)
    start.faults = ("A long message about a speaker that is missing, and what to do about it" * 3,)
    errands = [
        *((Home, Touch(Act.FAULTS)), (Faults, Touch(Act.BACK))),
        *((Home, Touch(Act.HARDWARE)), (Bench, Touch(Act.BACK))),
        *((Keyboard, Touch(Act.GO)), (OptionList, Touch(Act.BACK))),
        *((views.Seating, Touch(Act.PICK, 4)), (views.SeatMenu, Touch(Act.RESPELL))),
        (Keyboard, Touch(Act.DONE)),
    ]
    start.watchers.append(
        Guests(start.clock, start, BotMinds(Random(1)), names(seats), errands).see
    )
    start.when(views.Story, start.stop)
    PartyTable(*DAY_ONE, players=players, store=last.store)
    last.store.remember_player("W" * naming.MAX_LENGTH)
    start.run(home(start.room, last.store, Random(1), evenings({})))
    return sample([start, *rigs, last, *_bot_games(players), *_memory(players)])


def _bot_games(players):
    for seed, kind in enumerate([{"buttons": True}, {}, {}][: 1 if len(players) > 16 else 3]):
        table = PartyTable(players=players, talk_seconds=60, **kind)
        table.party.chance = Random(seed)
        table.watchers.append(Guests(table.clock, table, BotMinds(Random(seed)), ()).see)
        table.perform(host)
        yield table


def _memory(players):
    """An empty shelf, a full one, and the settings."""
    store = Store(None)
    for games in (0, 6):
        for seed in range(games):
            store_a_game(store, [player.name for player in players], seed)
        rig = Rig()
        rig.touches(
            *(
                Act.MEMORY,
                Touch(Act.PICK, 6),
                Act.BACK if games else Touch(Act.TAB, text="Players"),
            ),
            *(Touch(Act.TAB, text="Players"), Touch(Act.PICK, len(players)), Act.DELETE),
        )
        rig.run(home(rig.room, store, Random(1), evenings({})))
        yield rig
    rig = Rig()
    volume = settings.Setting("volume", "Volume", lambda: {100: "100%"}, print)
    rig.run(settings.change(rig.room, store, [volume]))
    yield rig


def sample(rigs):
    """The first, the last and the longest of each way that a screen can look, with its captions."""
    kinds, captions = {}, defaultdict(list)
    for rig in rigs:
        for _, kind, what in rig.events:
            if kind == "show":
                view = what
                kinds.setdefault(subject(view), []).append(view)
            elif kind == "caption" and what:
                captions[subject(view)].append((view, what))
    picked = [
        v
        for seen in kinds.values()
        for v in (seen[0], seen[-1], max(seen, key=lambda v: len(repr(v))))
    ]
    turned = [
        replace(view, seat=replace(view.seat, number=view.seats // 4 + 1))
        for view in picked
        if isinstance(view, views.Look | views.PracticeLook)
    ]
    helps = [Help(view.about) for view in picked]
    return list(dict.fromkeys(picked + turned + helps)), captions


def coop_gallery(players=AWKWARD[:3]):
    """Views and captions of games by a sensible bot and by a monkey, and of the tray."""
    rigs = [bot_game(seed, seats=players) for seed in range(4)]
    for seed in range(14):
        rig, rng, store = Rig(), Random(seed), Store(None)
        rig.watchers.append(partial(_monkey, rig, rng))
        rig.at(900, rig.stop)
        evening = CoopEvening({"generator_fuel": 0, "generator_fails_at": 1} if seed % 2 else {})
        rig.run(evening.start(rig.room, store, rng, offers.ALL[1 + seed % 3]))
        rigs.append(rig)
    tray = DiceTray((big := Rig()).room, Store(None), Random(1), numbers())
    big.touches(
        *(
            Touch(Act.PICK, text=key)
            for key in ["Escape", *["stronger"] * 40, "roll", "Weather", "roll"]
        ),
        every=2,
    )
    big.run(tray.run())
    return sample([*rigs, big])


def _monkey(rig, rng, view):
    """Touches whatever is offered, and now and then the menu."""
    keys = [key.name for key in getattr(view, "keys", ()) if key.name != "finish"]
    touches = [Touch(Act.PICK, text=name) for name in keys + ["done"] * 4 * ("done" in keys)]
    if isinstance(view, Tray) and keys:
        touches += [
            Touch(Act.PICK, text=rng.choice(view.modes)),
            *[Touch(Act.PICK, 1)] * view.can_select,
        ]
    elif isinstance(view, Board) and keys and rng.random() < 0.03:
        touches = [Touch(Act.PAUSE)]
    elif isinstance(view, OptionList) and view.title in ("Paused", "Counters"):
        touches = [Touch(Act.GO), Touch(Act.GO), Touch(Act.PICK, 0), Touch(Act.PICK, 1)]
    elif isinstance(view, Outcome):
        touches = [Touch(Act.BACK)]
    elif not isinstance(view, Board | Tray | Lesson):
        touches = [Touch(Act.GO)]

    def poke():
        if rig.view is view:
            rig.touch(rng.choice(touches))
            rig.clock.call_later(1, poke)

    if touches:
        rig.clock.call_later(1, poke)
