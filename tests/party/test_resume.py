"""Cut the power at every `await` of a game: it must resume as if nothing had happened.

A box that restarts has only its disk. So one game is played, the disk is read at each `await`, and
a game is resumed from each way in which the disk and the players' memories were ever found.
"""

import json
import types
from contextlib import closing
from dataclasses import asdict
from random import Random
from typing import NamedTuple

import pytest

from kiosk.engine.touches import Act, OnUnfinished
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import says_infected
from kiosk.party.channels.buzzers import SIGNAL
from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.script import host
from kiosk.party.rules import Event, Infect, Numbers, Options
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.common import Notice
from kiosk.party.views.day import LotFalls, Talk, Tally, Verdict
from kiosk.party.views.dog import DogPause, DogTalk
from kiosk.party.views.ending import Flashback
from kiosk.party.views.night import InfectedAwake, Taken
from kiosk.party.views.pause import PauseMenu
from kiosk.party.views.quiz import Quiz
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from tests.party.dog_table import BO_IS_FOUND, DogTable
from tests.party.table import (
    ALL_OF_OUTPOST,
    DAY_ONE,
    EVERY_EVENT,
    EVERYTHING,
    NO_VOTE,
    OUTPOST,
    OUTPOST_DAWN_TWO,
    PartyTable,
    all_for,
)
from tests.rig import NoUpkeep, Rig

WITH_QUESTIONS = (
    *(*DAY_ONE, Numbers(2, {2: 1, 4: 3}), all_for(2), Infect(5), Numbers(3, {4: 3, 5: 2})),
    *(all_for(4, [1]), all_for(5, [1])),
)


def _is_a_role(line):
    return line.startswith("You are")


class Witness:
    """Remembers what each player was told, across the cut, and holds the box to it."""

    def __init__(self, table, believes=(), roles=()):
        self.table = table
        self.believes = dict(believes)  # each seat's side; and under its negative, its number
        self.roles = dict(roles)
        self._felt, self._cue = 0, ""
        table.watchers.append(self.see)

    def see(self, view):
        table, state = self.table, self.table.game.state
        self.feel()
        if isinstance(view, LapSlot | Taken | Tally | LotFalls | Verdict):
            assert len(table.store.game().lines) - 1 == len(table.moves), "told, but not stored"
        if isinstance(view, LapSlot) and view.secret:
            self.believes[view.seat.number] = view.secret.infected
            self.believes[-view.seat.number] = view.secret.number
            self.roles[view.seat.number] = {
                *self.roles.get(view.seat.number, ()),
                *filter(_is_a_role, view.secret.role),
            }
        if isinstance(view, InfectedAwake):
            assert not isinstance(table.game.untold, Infect), "the newest would see the others"
        if isinstance(view, Quiz) and not view.practice_number:
            dealt = next(move for move in reversed(table.moves) if isinstance(move, Numbers))
            assert all(self.believes[-seat] == dealt.of(seat) for seat in table.party.present)
        if isinstance(view, DogTalk):
            assert all(self.believes[seat] == (seat == state.infected) for seat in state.players)
        if isinstance(view, Talk):
            assert all(self.believes[seat] == (seat in state.infected) for seat in state.living)
            for role in state.options.secret_roles:
                assert role.title() in str(self.roles[state.holders[role]])

    def feel(self):
        """A signal tells only if it runs to its end. One after the Medic's cue isn't of sides."""
        for at, kind, what in self.table.events[self._felt :]:
            if kind == "buzz" and self.table.clock.time() < at + what[1]:
                return
            self._felt += 1
            if kind == "caption" and what:
                self._cue = what
            elif kind == "phone" and (card := (shown := json.loads(what[1]))["card"]):
                seat = self.table.game.header["seats"].index(shown["name"]) + 1
                self.believes[seat] = says_infected(card)
                self.believes[-seat] = "".join(card["lines"]).count("•")
                self.roles[seat] = {*self.roles.get(seat, ()), *filter(_is_a_role, card["lines"])}
            elif kind == "buzz" and what[1] == SIGNAL and "number" in self._cue:
                self.believes |= {-int(name[1:]): pulses for name, pulses in what[0].items()}
            elif kind == "buzz" and what[1] == SIGNAL and "Medic" not in self._cue:
                self.believes |= {int(name[1:]): pulses > 1 for name, pulses in what[0].items()}


def table_for(*, in_the_dog=False, **kind):
    return (DogTable if in_the_dog else PartyTable)(**kind)


def hosted(group, **how):
    return (host_the_dog if isinstance(group, Huddle) else host)(group, **how)


class Cut(NamedTuple):
    stored: StoredGame
    believes: dict
    roles: dict
    draws: set
    verdicts: set
    has_heard_the_end: bool


def every_cut(folder, moves, kind):
    @types.coroutine
    def step_through(script):
        nonlocal awaits
        while True:
            try:
                awaited = script.send(None)
            except StopIteration:
                return
            awaits += 1
            stored = disk.game()
            assert len(stored.lines) - 1 == len(table.moves), "a move was not on the disk"
            witness.feel()
            verdicts = {view.seat for view in table.shown(Verdict)}
            heard = bool(table.heard("The innocent win"))
            cut = Cut(
                stored,
                dict(witness.believes),
                dict(witness.roles),
                set(table.plan.draws),
                verdicts,
                heard,
            )
            cuts[json.dumps([asdict(stored), *map(repr, cut[1:])])] = cut
            yield awaited

    async def play():
        await step_through(hosted(table.party))

    cuts, awaits = {}, 0
    with closing(Store(folder)) as store, closing(Store(folder)) as disk:
        table = table_for(**kind, store=store).seat_guests(*moves)
        witness = Witness(table)
        table.run(play())
    assert (table.moves, awaits > 100) == (list(moves), True)
    return cuts.values(), {view.seat for view in table.shown(Verdict)}


def resume(cut, moves, kind):
    store = Store(None)
    store.save_game(cut.stored)
    game = games()[cut.stored.game].game_type(store, cut.stored)
    table = table_for(**kind, store=store, game=game)
    table.seat_guests(*moves[len(table.moves) :])
    Witness(table, cut.believes, cut.roles)
    table.stop_at(Flashback)
    table.perform(hosted, resumed=True)
    return table


HARDWARE = {}, {"buttons": True}, {"buzzers": True}, {"phones": (1, 2, 4, 5)}
GAMES_TO_CUT = {
    "classic": (EVERYTHING, {}, HARDWARE),
    "outpost": (ALL_OF_OUTPOST, {"seats": 9, "options": OUTPOST}, HARDWARE[2:]),
    "questions": (WITH_QUESTIONS, {"options": Options(questions=True)}, HARDWARE[:2]),
    "dog": (BO_IS_FOUND, {"in_the_dog": True}, HARDWARE),
}


@pytest.mark.parametrize(
    ("moves", "game", "hardware"),
    [
        pytest.param(moves, game, hardware, id=f"{name} {hardware}")
        for name, (moves, game, tables) in GAMES_TO_CUT.items()
        for hardware in tables
    ],
)
@pytest.mark.slow
def test_a_game_cut_at_any_await_resumes_whole(tmp_path, moves, game, hardware):
    cuts, verdicts = every_cut(tmp_path, moves, game | hardware)
    for cut in cuts:
        if not cut.stored.open:
            assert cut.has_heard_the_end
            continue
        table = resume(cut, moves, game | hardware)
        assert isinstance(table.all("show")[0], PauseMenu | DogPause)
        assert table.moves == list(moves)
        assert cut.draws.isdisjoint(table.plan.draws), "chance was drawn again"
        assert cut.verdicts | {view.seat for view in table.shown(Verdict)} == verdicts
        assert table.heard("The innocent win") == 1
    assert len(cuts) > 2 * len(moves)


@pytest.mark.parametrize("radio", EVERY_EVENT, ids=lambda radio: radio.event)
def test_an_event_that_is_cut_is_told_again_and_still_holds(radio):
    kind = {"seats": 9, "options": OUTPOST, "secret_votes": radio.event is Event.FLOODLIGHTS}
    table = PartyTable(*OUTPOST_DAWN_TWO, **kind)
    table.game.play(radio)
    table.seat_guests()
    table.stop_at(Talk)
    table.perform(host, resumed=True)
    assert table.moves[-1] == radio
    assert table.shown(Notice)[0].detail in table.view.note


def resumed_without(store, buttons, link=True):
    """Plays the unfinished game up to its next talk, on a box with these buttons and no buzzers."""
    rig = Rig(buttons)
    if not link:
        rig.room.phones._link = None
    rig.handsets.fault = "No network"
    errands = [(Home, OnUnfinished(0)), *[(Confirm, Act.BACK)] * (link == "broken")]
    rig.watchers.append(Guests(rig.clock, rig, BotMinds(Random(1)), (), errands).see)
    rig.when(Talk, rig.stop)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert {view.seat.number for view in rig.shown(LapSlot) if view.secret} == set(range(1, 7))
    return rig


@pytest.mark.parametrize("buttons", [6, 0])
def test_a_game_that_is_resumed_without_its_buzzers_says_so_and_shows_the_sides(store, buttons):
    PartyTable(*DAY_ONE, NO_VOTE, buzzers=True, store=store)
    rig = resumed_without(store, buttons)
    assert (rig.heard("I can't reach every buzzer"), rig.heard("Make a fist")) == (1, 0)
    assert rig.time_of("every buzzer") < rig.time_of("Night falls")


@pytest.mark.parametrize("link", [False, "broken"], ids=["forbidden", "no network"])
def test_a_game_that_is_resumed_without_its_phones_says_so_and_waits_for_none(store, link):
    PartyTable(*DAY_ONE, NO_VOTE, phones=range(1, 7), store=store)
    rig = resumed_without(store, 0, link)
    assert (rig.heard("I can't use your phones"), rig.heard("phone")) == (1, 1)
