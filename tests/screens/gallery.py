"""Every kind of view, as real games produce them."""

import os
from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from random import Random
from unittest.mock import patch

from kiosk import names as naming
from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.host import book
from kiosk.coop.host.dice.tray import DiceTray
from kiosk.coop.host.script import Host
from kiosk.coop.pieces import ROOMS, Room
from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.rules import chance
from kiosk.coop.rules.moves import Correct, Done, Expose
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import Step
from kiosk.coop.text.offers import FULL_GAME
from kiosk.coop.views import ABOUT, BOOK, HINT, Board, Checklist, CoopAct, Lesson, Outcome, Tray
from kiosk.demo.screenshots import screen_name
from kiosk.engine.settings import Setting
from kiosk.engine.touches import Act, OnItem, OnKey, OnSeat
from kiosk.engine.views import Confirm, Help, OptionList
from kiosk.games import games
from kiosk.language.messages import _
from kiosk.menus import settings
from kiosk.menus.home import home
from kiosk.menus.views import Faults, HardwareTest, Home, Keyboard
from kiosk.party.balance.modes import options_for
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.table import BotTable
from kiosk.party.channels.drumming import MOST_CHAIRS
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.rematch import agree_on_terms
from kiosk.party.host.script import host
from kiosk.party.lobby import seating
from kiosk.party.lobby.seating import Lobby
from kiosk.party.own.shelf import MOST_SAVED, OwnGame, Shelf
from kiosk.party.rules import Counted, Event, Infect, Lot, Options, Phase, Radio, Vote
from kiosk.party.rules.moves import Burn, Deal
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.settings import Mode, Player, Teller
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import OpenBallot, Summons, Talk, Tally, WhoBurns
from kiosk.party.views.dog import DogTalk
from kiosk.party.views.ending import Ending
from kiosk.party.views.lobby import Invitation, ModeChoice, Seating, SeatMenu, Swap
from kiosk.party.views.night import Dusk, EyesShut
from kiosk.party.views.pause import PauseMenu, PhoneAsks, WhoLeaves, WhoNeedsTime, WhosePhone
from kiosk.party.views.practice import PracticeLook, Story
from kiosk.storage.store import Store
from tests.coop.play import CoopTable, ready_to_drive
from tests.menus.maker import Maker
from tests.party.dog_table import BO_IS_FOUND, THE_DOG_GETS_AWAY, DogTable
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for, store_a_game
from tests.rig import NoUpkeep, Rig

AWKWARD = ["Maximiliana-Rose", "A", "Wolfgang Amadeus", "W" * 16, "李雷", "[b]Al 🐧", "Zoë"]
AWKWARD += ["محمد عبد الله", "क्षितिज"]
A_LONG_FAULT = "A long message about a speaker that is missing, and what to do about it" * 3
_VOLUME = Setting(settings.KEY, "volume", _("Volume"), {100: "100%"})


def names(seats):
    return (AWKWARD + [f"Konstantinos {n:03}" for n in range(60)])[:seats]


@cache
def party_gallery(seats, names=names):
    """Views, and the captions that each was shown with."""
    return sample(map(perform, party_tours(seats, names)))


def perform(tour):
    """A tour gives a new rig, with its store, and the script that takes it through some screens."""
    rig, script = tour()
    rig.run(script)
    return rig


def party_tours(seats, names=names):
    players = [Player(name, hard_of_hearing=name == "A") for name in names(seats)]
    kinds = (
        {},
        {"buttons": True},
        {"secret_votes": True, "quick_nights": False, "teller": Teller.VOLUNTEER},
    )
    by_bots = [{"buttons": True}, {}, {}][: 1 if seats > 16 else 3]
    return [
        partial(_start, players),
        *(partial(_two_days, players, kind) for kind in kinds),
        partial(_last_chance, players),
        partial(_joining, players),
        partial(_on_phones, players),
        partial(_absent, players),
        partial(_a_bet, players),
        partial(_a_burning, players),
        partial(_the_dog, players[:3], {}, THE_DOG_OF_THREE),
        partial(_the_dog, players[:8], {"buttons": True}, BO_IS_FOUND),
        partial(_choice_of_game, players[:3]),
        partial(_own_game, players),
        partial(_own_game, players[:5]),
        *(partial(_a_step, players, staying) for staying in (6, 13)),
        *([partial(_two_days, players[:8], {})] if seats > MOST_CHAIRS else []),  # which drums
        *(partial(_outpost, players, kind) for kind in kinds[:2]),
        *(partial(_an_event, players, event) for event in (Event.SILENCE, Event.TRACKS)),
        *(partial(_bot_game, players, seed, kind) for seed, kind in enumerate(by_bots)),
        *(partial(_history, players, played) for played in (0, 6)),
        _settings,
        partial(_three_unfinished, players),
        *(partial(_self_check, seats, faults) for faults in ((), (A_LONG_FAULT,))),
    ]


def _start(players):
    rig = Rig(buttons=len(players), buzzers=True)
    rig.stations += [(f"pod e6614103e7452d2f seat {n}", True) for n in (11, 12)]
    rig.room.on_hardware_change()
    rig.when(Faults, setattr, rig, "faults", (), after=0)
    rig.faults = (A_LONG_FAULT,)
    errands = [
        *((Home, Act.FAULTS), (Faults, Act.BACK)),
        *((Home, Act.HARDWARE), (HardwareTest, Act.BACK)),
        *((Keyboard, Act.GO), (ModeChoice, OnItem(2))),
        *((ModeChoice, PartyAct.OPTIONS), (OptionList, Act.GO)),
        *((ModeChoice, Act.BACK), (Seating, PartyAct.SWAP)),
        *((Swap, OnSeat(1)), (Swap, Act.BACK)),
        *((Seating, OnSeat(4)), (SeatMenu, Act.RESPELL)),
        (Keyboard, Act.DONE),
    ]
    seated = [player.name for player in players]
    rig.watchers.append(Guests(rig.clock, rig, BotMinds(Random(1)), seated, errands).see)
    rig.when(Story, rig.stop)
    rig.store = PartyTable(*DAY_ONE, players=players).store
    rig.store.keep_setting("party.settings", {"teach": True})
    rig.store.remember_player("W" * naming.MAX_LENGTH)
    return rig, home(rig.room, rig.store, Random(1), games(), NoUpkeep())


def _two_days(players, kind):
    errands = [
        (Tally, PartyAct.TALLIES),
        (Summons, Act.PAUSE),
        (PauseMenu, PartyAct.NEEDS_TIME),
        (WhoNeedsTime, Act.BACK),
        (PauseMenu, PartyAct.LEAVE),
        (WhoLeaves, OnSeat(5)),
    ]
    everyone = range(1, len(players) + 1)
    tie = Vote({seat: seat for seat in everyone[:-1]})
    table = PartyTable(players=players, **kind)
    table.seat_guests(*DAY_ONE, tie, NO_VOTE, Infect(1), all_for(1, everyone), errands=errands)
    table.stop_at(Dusk, lambda view: view.ring.day == 2)
    return table, host(table.party, learners=table.party.present)


def _last_chance(players):
    table = PartyTable(*DAY_ONE, players=players)
    while not table.game.state.last_chance:
        with table.game.telling():
            table.game.play(NO_VOTE)
            table.game.play(Infect(table.game.state.innocent[-1]))
    table.seat_guests(NO_VOTE, Lot(1))
    table.plan.accusation = lambda candidates: 3
    return table, host(table.party)


def _joining(players):
    def join_all():
        for player in players if rig.has_hands else ():
            rig.handsets.join(rig.view.url, player.name)

    rig = Rig()
    rig.store, rig.handsets.can_switch = Store(None), True
    rig.touches(
        PartyAct.PHONES,
        Act.GO,
        PartyAct.PHONES,
        PartyAct.HOTSPOT,
        Act.GO,
        OnSeat(1),
        Act.BACK,
        PartyAct.PHONES,
        PartyAct.HOTSPOT,
        every=2,
    )
    rig.when(Invitation, join_all, after=0, where=lambda view: view.url)
    rig.at(
        17,
        setattr,
        rig.handsets,
        "fault",
        _("the box can't be reached at {address}. Check its network", address="192.168.100.200"),
    )
    return rig, Lobby(rig.room, rig.store).run()


THE_DOG_OF_THREE = *THE_DOG_GETS_AWAY[:4], Vote({1: 0, 2: 1, 3: 1})


def _the_dog(players, kind, moves):
    table = DogTable(players=players, **kind).seat_guests(*moves, errands=[(DogTalk, Act.PAUSE)])
    table.room.pause_settings = [_VOLUME]
    table.guests.delays[Ending] = 60
    return table, host_the_dog(table.party, is_new_to_some=True)


def _choice_of_game(players):
    rig = Rig()
    rig.store = Store(None)
    seating.remember(rig.store, players)
    rig.touches(Act.GO, PartyAct.OPTIONS, every=30)
    return rig, Lobby(rig.room, rig.store).run()


def _own_game(players):
    rig = Rig()
    rig.store = Store(None)
    seating.remember(rig.store, players)
    many = {"medic": False, "watch": False, "torch": False, "silence": False, "victims": 1}
    saved = {one.name: OwnGame(Mode.OUTPOST, many) for one in players[: MOST_SAVED - 1]}
    Shelf(OwnGame(Mode.OUTPOST, many), True, saved).keep(rig.store)
    tabs = map(OnKey, ("Events", "Levers", "Saved", "Roles"))
    rig.touches(
        Act.GO, PartyAct.SHAPE, *tabs, PartyAct.EVEN_OUT, Act.GO, OnItem(2), Act.BACK, every=0.5
    )
    rig.at(5.5, rig.stop)
    return rig, Lobby(rig.room, rig.store).run()


def _a_step(players, staying):
    """Every lever moves at once."""
    table = PartyTable(players=players, options=Options(roles=(MEDIC,)), mode=Mode.FAIR)
    table.party.options = replace(
        table.party.options,
        victims=3,
        spare_tests=1,
        head_start=True,
        one_test_on_day_one=False,
        last_chance=Counted.AWARE,
    )
    return table, agree_on_terms(table.party, names(staying), [])


def _a_bet(players):
    table = PartyTable(*DAY_ONE, all_for(2), Infect(5), all_for(4, [1]), players=players)
    table.seat_guests(all_for(5, [1]), errands=[(Talk, PartyAct.BET)])
    return table, host(table.party)


def _a_burning(players):
    options = Options(roles=(TORCH,))
    table = PartyTable(Deal({TORCH: 1}), *DAY_ONE, players=players, options=options)
    table.seat_guests(Burn(3), errands=[(Talk, PartyAct.REPEAT), (Dusk, Act.BACK)])
    table.stop_at(OpenBallot)
    return table, host(table.party)


def _absent(players):
    rig = Rig()
    rig.store = Store(None)
    seating.remember(rig.store, [replace(one, phone=one.name) for one in players])
    rig.touches(Act.GO, OnSeat(2))
    return rig, Lobby(rig.room, rig.store).run()


def _on_phones(players):
    errands = [
        *((Talk, Act.PAUSE), (PauseMenu, PartyAct.PHONES)),
        *(
            (WhosePhone, OnSeat(2)),
            (Confirm, Act.GO),
        ),
    ]
    table = PartyTable(players=players, phones=range(1, len(players) + 1))
    table.seat_guests(*DAY_ONE, NO_VOTE, errands=errands).guests.with_phones.discard(
        players[1].name
    )
    table.when(Invitation, lambda: table.handsets.join(table.view.url, players[1].name))
    for seat in 3, 4, 5:
        table.when(PhoneAsks, table.room.phones.on_disconnect, table.party.phone(seat))
    table.stop_at(EyesShut, lambda view: table.game.known.day)
    return table, host(table.party)


def _outpost_table(players, **kind):
    """With more victims and spare tests than any tuned table of its size has."""
    options = options_for(Mode.OUTPOST, len(players), 1)
    victims = min(len(players) // 4, 12)
    options = replace(
        options,
        victims=victims,
        spare_tests=2,
        head_start=len(players) > 6,
        last_chance=Counted.AWARE,
    )
    table = PartyTable(players=players, options=options, mode=Mode.OUTPOST, talk_seconds=60, **kind)
    table.room.pause_settings = [_VOLUME]
    return table


def _outpost(players, kind):
    table = _outpost_table(players, **kind)
    errands = [
        *((Talk, Act.PAUSE), (PauseMenu, PartyAct.RULES)),
        *((Talk, PartyAct.BURN), (WhoBurns, Act.BACK)),
    ]
    table.watchers.append(Guests(table.clock, table, BotMinds(Random(2)), (), errands).see)
    table.stop_at(Talk, lambda view: view.ring.day == 2)
    return table, host(table.party)


def _an_event(players, event):
    table = _outpost_table(players)
    bots = BotTable(Random(1), None)
    with table.game.telling():
        while (state := table.game.state).phase is not Phase.DAWN:
            table.game.play(NO_VOTE if state.phase is Phase.VOTE else bots.next_move(state))
    named = (min(state.infected), *state.innocent[:1], max(state.infected))
    table.game.play(Radio(event, named if event is Event.TRACKS else ()))
    table.seat_guests().stop_at(Talk)
    return table, host(table.party)


def _bot_game(players, seed, kind):
    table = PartyTable(players=players, talk_seconds=60, **kind)
    table.party.chance = Random(seed)
    table.watchers.append(Guests(table.clock, table, BotMinds(Random(seed)), ()).see)
    return table, host(table.party)


def _history(players, played):
    rig = Rig()
    rig.store = Store(None)
    for seed in range(played):
        store_a_game(rig.store, [player.name for player in players], seed)
    rig.touches(
        *(Act.HISTORY, OnItem(6), Act.BACK if played else OnKey("Players")),
        *(OnKey("Players"), OnItem(len(players)), Act.DELETE),
    )
    return rig, home(rig.room, rig.store, Random(1), games(), NoUpkeep())


def _three_unfinished(players):
    rig = Rig()
    rig.store = CoopTable(deck=ROOMS).store
    CoopTable(store=rig.store)
    PartyTable(*DAY_ONE, players=players, store=rig.store)
    return rig, home(rig.room, rig.store, Random(1), games(), NoUpkeep())


def _self_check(seats, faults):
    maker = Maker(seats, aim=Act.NO, dead=[1, 2, 3, 4], feels=False, faults=faults)
    maker.faults = faults
    return maker, maker.script()


def _settings():
    rig = Rig()
    rig.store = Store(None)
    rig.touches(OnItem(4))
    return rig, _as_the_service(settings.change(rig.room, rig.store, [_VOLUME]))


async def _as_the_service(script):
    with (
        patch.dict(os.environ, NOTIFY_SOCKET=""),
        patch("kiosk.menus.power._systemctl", return_value=""),
    ):
        await script


def sample(rigs):
    """The first, the last and the longest of each way that a screen can look, with its captions."""
    kinds, captions = {}, defaultdict(list)
    for rig in rigs:
        for _at, kind, what in rig.events:
            if kind == "show":
                view = what
                kinds.setdefault(screen_name(view), []).append(view)
            elif kind == "caption" and what:
                captions[screen_name(view)].append((view, what))
    picked = [
        v
        for seen in kinds.values()
        for v in (seen[0], seen[-1], max(seen, key=lambda v: len(repr(v))))
    ]
    turned = [
        replace(view, seat=replace(view.seat, number=view.seats // 4 + 1))
        for view in picked
        if isinstance(view, LapSlot | PracticeLook)
    ]
    helps = [Help(view.about) for view in picked if view.about]
    return list(dict.fromkeys(picked + turned + helps)), captions


def coop_gallery(players=AWKWARD[:3]):
    return sample(map(perform, coop_tours(players)))


def coop_tours(players=AWKWARD[:3], bots=4):
    """Games by a sensible bot and by a monkey, and the tray."""
    by_bots = (partial(_coop_bot_game, players, seed) for seed in range(bots))
    by_monkeys = (partial(_coop_monkey, players, seed) for seed in range(14))
    return [
        *by_bots,
        *by_monkeys,
        _many_dice,
        _hints,
        _a_strike_redone,
        _a_drive,
        *(partial(_the_book, players, n) for n in (1, 5)),
    ]


def _hints():
    """Asks for a hint at every step, and follows it."""
    table = CoopTable(abilities=1)

    def answer(view):
        lit = [key.name for key in getattr(view, "keys", ()) if key.is_next]
        if view is table.view and (lit or getattr(view, "can_hint", False)):
            table.touch(OnKey(lit[0] if lit else HINT))
        elif view is table.view and getattr(view, "waits", False):
            table.touch(Act.GO)

    table.watchers.append(lambda view: table.at(table.clock.time() + 2, answer, view))
    return table, Host(table.room, table.game, Random(2)).run()


def _the_book(players, rounds):
    """A bot plays up to that round, and then every tab and room is looked at."""
    table, rng = CoopTable(abilities=1, seats=players[:2]), Random(3)
    bot = Bot(rng)
    while (state := table.game.state).round < rounds or state.step is not Step.NEXT_ROLL:
        if state.winner:  # too soon
            table = CoopTable(abilities=1, seats=players[:2])
            continue
        with table.game.telling():
            table.game.play(chance.move_for(state, bot.intend(state.public()), rng))
    tabs = book.CLUES, book.ROOMS, book.CREW, book.LOG, book.RULES
    rooms = (touch for room in Room for touch in (Act.BACK, OnKey(ABOUT.format(room=room))))
    table.touches(*map(OnKey, (BOOK, *tabs)), *rooms, every=2)
    return table, Host(table.room, table.game, rng).run()


def _a_strike_redone():
    table = CoopTable(Done(), Expose(6), Correct("strength", 9), deck=ROOMS)
    counts = map(OnKey, ["crew 1", "done", *["0 present"] * 8, "done"])
    table.touches(*counts, CoopAct.UNDO, every=9)
    return table, Host(table.room, table.game, Random(1)).run()


def _a_drive():
    table = ready_to_drive()
    table.touches(*map(OnKey, ("escape snow_cat", "crew 1", "crew 1", "done")), every=4)
    return table, Host(table.room, table.game, Random(1)).run()


def _coop_bot_game(players, seed):
    table = CoopTable(seats=players[: 1 + seed % 2 * 2], abilities=1)
    player = CoopGuest(
        table.clock, table.touch, Bot(Random(seed)), lambda: table.game.state, FULL_GAME
    )
    table.watchers.append(player.see)
    return table, Host(table.room, table.game, Random(seed)).run()


def _coop_monkey(players, seed):
    rig, rng = Rig(), Random(seed)
    rig.store = Store(None)
    rig.watchers.append(partial(_monkey, rig, rng))
    rig.at(900, rig.stop)
    if seed > 6:
        pieces = (
            [AWKWARD[3], "", "[b]Al", AWKWARD[0], "", ""] if players == AWKWARD[:3] else [""] * 6
        )
        by_hand = {"cards_by_hand": seed > 9, "supplies": True, "pieces": pieces}
        rig.store.keep_setting("coop.settings", {"seats": [*players, "", ""][:3], **by_hand})
    evening = CoopPlugin({"generator_fuel": 0, "generator_fails_at": 1} if seed % 2 else {})
    return rig, evening.start(rig.room, rig.store, rng, games().offers[1 + seed % 3])


def _many_dice():
    rig = Rig()
    rig.store = Store(None)
    keys = ["Escape", *["stronger"] * 40, "roll", "Weather", "roll"]
    rig.touches(*(OnKey(key) for key in keys), every=2)
    return rig, DiceTray(rig.room, rig.store, Random(1), numbers()).run()


def _monkey(rig, rng, view):
    """Touches whatever is offered, and now and then the menu."""
    keys = [key.name for key in getattr(view, "keys", ()) if key.name != "finish"]
    touches = [OnKey(name) for name in keys + ["done"] * 4 * ("done" in keys)]
    if isinstance(view, Tray) and keys:
        touches += [
            OnKey(rng.choice(view.modes)),
            *[OnItem(1)] * view.can_select,
        ]
    elif isinstance(view, Board) and keys and rng.random() < 0.03:
        touches = [Act.PAUSE]
    elif isinstance(view, OptionList) and view.title in ("Paused", "Counters"):
        touches = [Act.GO, Act.GO, OnItem(0), OnItem(1)]
    elif isinstance(view, Checklist):
        touches = [Act.GO, OnItem(1)]
    elif isinstance(view, Outcome):
        touches = [Act.BACK]
    elif not isinstance(view, Board | Tray | Lesson):
        touches = [Act.GO]

    def poke():
        if rig.view is view:
            rig.touch(rng.choice(touches))
            rig.clock.call_later(1, poke)

    if touches:
        rig.clock.call_later(1, poke)
