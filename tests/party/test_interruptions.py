"""The box stalls, or loses its speaker or its voice: no night runs on."""

import asyncio
import itertools
import types

import pytest

from kiosk.engine.live_table import LATE, LATE_FOR_A_BEAT
from kiosk.engine.touches import Act
from kiosk.language.messages import _
from kiosk.language.on_offer import Languages
from kiosk.party.host.night.dusk import explanations
from kiosk.party.host.script import host
from kiosk.party.rules import Infect
from kiosk.party.views.channels import Sweep
from kiosk.party.views.day import Talk
from kiosk.party.views.night import Dusk, EyesShut, InfectedAwake
from kiosk.party.views.pause import PauseMenu
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable

TABLES = [
    {},
    {"quick_nights": False},
    {"buttons": True},
    {"buzzers": True},
    {"phones": (1, 2, 3, 5, 6)},
]
A_MINUTE = 60


def night_ahead(is_first=False, **kind):
    before, moves = ((), DAY_ONE) if is_first else ((*DAY_ONE, NO_VOTE), [Infect(5)])
    table = PartyTable(*before, seats=6, **kind).seat_guests(*moves)
    table.stop_at(Talk)
    return table


def stall(table, seconds):
    """Time passes, and nothing runs."""
    table.clock._selector.clock.advance(seconds)
    return len(table.events), len(table.moves)


@pytest.mark.parametrize("is_first", [True, False], ids=["first night", "later night"])
@pytest.mark.parametrize("kind", TABLES, ids=str)
@pytest.mark.slow
def test_a_stall_at_any_await_of_a_night_shows_no_secret(kind, is_first):
    for number in itertools.count():
        table, marks = night_ahead(is_first, **kind), []
        table.run(stalling_at(number, table, marks))
        if not marks:
            break
        [(events, moves)] = marks
        since = table.events[events:]
        paused = next(n for n, event in enumerate(since) if event.kind == "show")
        assert isinstance(since[paused].what, PauseMenu), number
        assert "fell behind" in since[paused].what.note
        assert not any(event.kind == "buzz" and event.what[0] for event in since[:paused])
        assert table.moves_at_the_pause == moves, "a victim was chosen in the stall"
        assert table.moves[-1] == (DAY_ONE[1] if is_first else Infect(5))
    assert number > 15


async def stalling_at(number, table, marks):
    @types.coroutine
    def step_through(script):
        awaits_in_the_dark = itertools.count()
        while True:
            awaited = script.send(None)
            is_dark = table.party.eyes_are_shut and table.view.is_timed
            if is_dark and not marks and next(awaits_in_the_dark) == number:
                marks.append(stall(table, A_MINUTE))
            try:
                yield awaited
            except BaseException as error:
                script.throw(error)

    def note_the_pause(view):
        if isinstance(view, PauseMenu):
            table.moves_at_the_pause = len(table.moves)

    table.watchers.append(note_the_pause)
    await step_through(host(table.party))


@pytest.mark.parametrize("kind", TABLES, ids=str)
def test_a_disk_that_stalls_as_the_victim_is_stored_shows_no_secret(kind):
    def play_slowly(move, **notes):
        play(move, **notes)
        marks.append(stall(table, A_MINUTE))

    table, marks = night_ahead(**kind), []
    play, table.game.play = table.game.play, play_slowly
    table.perform(host)
    since = table.events[marks[0][0] :]
    told = next(e for e in since if e.kind in ("show", "speak") or (e.kind == "buzz" and e.what[0]))
    assert isinstance(told.what, PauseMenu)


@pytest.mark.parametrize(
    ("view", "seconds", "pauses"),
    [
        (InfectedAwake, LATE, False),
        (Sweep, LATE_FOR_A_BEAT, False),
        (Sweep, 1.5 + LATE_FOR_A_BEAT, True),
    ],
)
def test_a_hiccup_pauses_nothing_unless_a_name_would_be_skipped(view, seconds, pauses):
    table = night_ahead(buttons=True)
    table.when(view, stall, table, seconds, after=0.5, where=lambda v: getattr(v, "seat", 1))
    table.perform(host)
    assert bool(table.shown(PauseMenu)) == pauses


def test_a_slow_voice_is_no_stall():
    async def slowly(parts):
        if set(parts).difference(*table.all("render")):
            await asyncio.sleep(A_MINUTE)
        await prepare(parts)

    table = night_ahead()
    prepare, table.prepare = table.prepare, lambda parts: slowly(list(parts))
    table.perform(host)
    assert (table.moves[-1], table.shown(PauseMenu)) == (Infect(5), [])


def test_a_stall_does_not_eat_the_time_to_talk():
    table = PartyTable(*DAY_ONE)
    table.when(Talk, stall, table, A_MINUTE)
    table.when(PauseMenu, table.touch, Act.RESUME)
    table.at(A_MINUTE + 20, table.stop)
    table.perform(host)
    assert table.heard("I fell behind")
    assert table.view.seconds_left > 160


def plug(table, is_in):
    table.is_unplugged, table.faults = not is_in, () if is_in else ("The speaker has gone",)
    table.room.on_sound_change()


def test_a_speaker_that_is_knocked_out_pauses_the_night_until_it_is_back():
    table = PartyTable(*DAY_ONE, NO_VOTE)
    table.when(Dusk, table.touch, Act.GO)
    table.when(InfectedAwake, plug, table, False)
    table.when(PauseMenu, plug, table, True, after=A_MINUTE)
    table.perform(host)
    assert [(view.note, view.is_ready) for view in table.shown(PauseMenu)] == [
        ("The speaker has gone.", False),
        ("The speaker has gone.", True),
        ("The sound is back.", True),
    ]
    assert table.all("caption")[-2:] == [
        "Everyone, open your eyes.",
        "The sound is back. Touch resume.",
    ]
    assert table.moves[-1] == NO_VOTE


def test_dusk_warns_for_as_long_as_there_is_no_sound():
    table = PartyTable(*DAY_ONE, NO_VOTE)
    plug(table, False)
    table.when(Dusk, plug, table, True)
    table.perform(host)
    assert [bool(view.warning) for view in table.shown(Dusk)] == [True, False]


def test_a_voice_that_fails_as_night_falls_leads_back_to_dusk_and_its_warning():
    table = PartyTable(*DAY_ONE, NO_VOTE)
    table.when(Dusk, table.touch, Act.GO)
    table.when(EyesShut, setattr, table, "faults", ("No voice",), after=0)
    table.perform(host)
    assert table.view.warning
    assert not table.heard("Night falls")


def test_the_language_changes_in_a_paused_night_which_is_then_taken_again_in_it():
    german, table = Languages().get("de"), night_ahead(buttons=True)
    table.room.next_language = lambda: table.room.sound.change_to(german)
    table.when(Sweep, table.touch, Act.PAUSE)
    table.when(
        PauseMenu,
        *(table.touch, Act.LANGUAGE),
        after=0.3,
        where=lambda view: view.offers_languages,
    )
    table.perform(host)
    said = [" ".join(parts) for parts in table.all("speak")]
    nightfall = _("Night falls. Everyone, close your eyes.")
    assert said.index(nightfall) < said.index(german.words(nightfall))
    assert german.words(nightfall) in table.promised
    assert table.moves[-1] == Infect(5)


@pytest.mark.parametrize("after_seconds", [0.5, 4, 9])
def test_what_a_pause_at_dusk_cuts_short_is_explained_afterwards(after_seconds):
    def explained(table):
        table.seat_guests(*DAY_ONE).guests.delays[Dusk] = 60
        table.stop_at(EyesShut)
        table.perform(host)
        return [one for one in explanations() if table.heard(one.line().text)]

    paused = PartyTable()
    paused.when(Dusk, paused.touch, Act.PAUSE, after=after_seconds)
    assert explained(paused) == explained(PartyTable()) != []
    cut_at = next(event.at for event in paused.events if event.kind == "hush")
    *finished, cut = [
        e.what for e in paused.events if e.kind == "caption" and e.what and e.at < cut_at
    ]
    assert after_seconds < 1 or paused.heard(cut) == 2
    assert all(paused.heard(text) == 1 for text in finished)
