"""The whole box in this process, with one part or another broken, and its settings."""

import asyncio
import os
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from hardware.station import Wiring
from kiosk.app import machine
from kiosk.app.dimmer import Dimmer
from kiosk.app.store_checks import CHECKS
from kiosk.config import Config
from kiosk.engine.touches import Act, OnItem, OnUnfinished
from kiosk.engine.views import Confirm, OptionList
from kiosk.errors import Fault
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import CheckQuestion, CheckTouch, Home
from kiosk.party.host import script
from kiosk.party.rules import FirstInfected
from kiosk.party.views.common import PartyAct, Ring
from kiosk.party.views.day import Talk
from kiosk.storage import good_copy, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from sounds import clip
from sounds.cache import Cache
from sounds.voice import USUAL, Voice, plain_kinds
from tests.alsa import JACK, USB
from tests.app.no_window import NoWindow
from tests.party.table import DAY_ONE, PartyTable, store_a_game
from tests.rig import NoUpkeep, Rig


def played(folder):
    with closing(Store(folder)) as store:
        store.remember_player("Ann")
        store_a_game(store)
        PartyTable(*DAY_ONE, store=store)
    good_copy.refresh(folder / FILE_NAME)


@pytest.mark.parametrize("table", ["games", "moves", "settings", "players", "results"])
async def test_damage_anywhere_is_found_at_the_start_or_soon_after_and_costs_no_game(
    box, tmp_path, table
):
    played(tmp_path)
    with closing(Store(tmp_path)) as store:
        [(page,)] = store.run("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    mended = await box(until=lambda view: any("damaged" in fault for fault in view.faults))
    assert "are mended. Games restored: 2" in mended.window.view.faults[0]
    assert bool(mended.window.view.unfinished) == (table not in ("games", "moves"))
    with closing(Store(tmp_path)) as store:
        assert (len(store.players()), store.game(1).open) == (6, False)


async def test_the_good_copy_is_refreshed_as_a_game_ends(box, tmp_path):
    played(tmp_path)
    await box(OnUnfinished(0), PartyAct.GIVE_UP, Act.GO)
    assert not salvage.from_file(tmp_path / GOOD_COPY).games[2].open


def test_a_second_copy_on_the_same_data_is_refused(tmp_path, kiosk):
    with open_store(tmp_path, CHECKS, print):
        with pytest.raises(Fault, match="another thing"), open_store(tmp_path, CHECKS, print):
            pass
        assert kiosk("--data-dir", tmp_path).returncode == 1


async def test_a_disk_that_cannot_be_written_costs_the_saves_but_not_the_game_or_the_voice(
    tmp_path,
):
    unwritable = tmp_path / "a file" / "data"  # even for root
    unwritable.parent.touch()
    with open_store(unwritable, CHECKS, (faults := []).append) as store:
        store.remember_player("Ann")
    assert faults[0].startswith("Nothing more will be saved")
    voice = Voice(Cache(unwritable))
    assert clip.seconds(await voice.clip("Night falls.")) > 0.5
    await voice.close()


async def test_an_unexpected_error_is_logged_without_its_secret_and_leads_to_resume(
    box, tmp_path, monkeypatch, caplog
):
    async def broken(party):
        raise KeyError(party.name(party.game.state.turned[0]) + " is infected")

    with closing(Store(tmp_path)) as store:
        PartyTable(FirstInfected(2), store=store)
    monkeypatch.setattr(script, "step", broken)
    after = await box(OnUnfinished(0), Act.RESUME)
    assert after.window.view.unfinished[0].startswith("Party game, night 1")
    assert "Something went wrong" in after.window.view.faults[0]
    assert "KeyError" in caplog.text
    assert "Bo" not in caplog.text


async def test_with_no_pins_no_voice_and_no_speaker_the_box_starts_and_says_what_to_do(
    box, monkeypatch
):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    monkeypatch.setattr(
        "kiosk.app.voice_setting.kinds", lambda *_: {"Broken": replace(USUAL, worker=["false"])}
    )
    broken = await box(
        config=Config((Wiring(5), Wiring("a")), sound_device="Gramophone"),
        until=lambda view: len(view.faults) == 3,
    )
    said = " ".join(broken.window.view.faults)
    for words in (
        "GPIO5",
        "installs lgpio",
        "apt install",
        "Gramophone",
        "a night can't be run with eyes shut",
    ):
        assert words in said
    assert list(broken.room.seats.stations) == ["key a"]


async def test_a_box_with_no_touchscreen_says_so_until_one_comes(box, tmp_path, monkeypatch):
    def plug_in_once_told(view):
        seen.append(machine.NO_TOUCH in view.faults)
        if seen[-1]:
            (tmp_path / "proc/bus/input").mkdir(parents=True, exist_ok=True)
            panel = 'N: Name="10-0038 generic ft5x06 (79)"\nH: Handlers=event4\nB: PROP=2\n'
            (tmp_path / "proc/bus/input/devices").write_text(panel)
        return seen[-2:] == [True, False]

    seen = []
    monkeypatch.setattr(machine, "ROOT", tmp_path)
    monkeypatch.setattr(NoWindow, "is_on_the_console", True)
    await box(until=plug_in_once_told)
    assert machine.touch_devices()[0].files == [tmp_path / "dev/input/event4"]


async def test_a_new_box_checks_its_real_cards_and_keeps_the_one_that_is_heard(box, cards):
    def answer(view):
        if isinstance(view, CheckQuestion):
            rooms[0].on_touch(Act.GO if JACK in view.detail else Act.NO)
        return isinstance(view, CheckTouch)

    rooms = []
    for card in JACK, USB:
        cards.plug_in(card)
    checked = await box(Act.CHECK, before=lambda box: rooms.append(box.room), until=answer)
    heard_on = [view.detail for view in checked.window.shown(CheckQuestion)]
    assert heard_on == [f"Playing on {USB}.", f"Playing on {JACK}."]
    after = await box(Act.SETTINGS, until=lambda view: isinstance(view, OptionList))
    assert after.window.view.options[2].value == JACK


@pytest.mark.parametrize(("answer", "is_upright"), [(Act.GO, False), (Act.BACK, True)])
async def test_an_installed_box_asks_once_how_it_is_placed(box, answer, is_upright):
    def is_checking(view):
        return isinstance(view, CheckQuestion)

    installed = Config(fullscreen=True)
    assert not (await box(config=installed)).window.is_upright
    asked = await box(Act.CHECK, answer, config=installed, until=is_checking)
    again = await box(Act.CHECK, config=installed, until=is_checking)
    assert [len(one.window.shown(Confirm)) for one in (asked, again)] == [1, 0]
    assert asked.window.is_upright == again.window.is_upright == is_upright


async def test_a_desktops_window_is_upright_and_does_not_ask(box):
    checking = await box(Act.CHECK)
    assert (checking.room.is_upright, checking.window.shown(Confirm)) == (True, [])


async def test_after_a_reboot_the_settings_are_as_they_were_left(box):
    await box(Act.SETTINGS, *(OnItem(row) for row in (0, 1, 3, 4, 4, 5, 6, 7)))
    again = await box(Act.SETTINGS)
    values = [option.value for option in again.window.view.options]
    assert values[:2] + values[3:8] == [
        "85%",
        "American",
        "Lies flat",
        "Upside down",
        "After 15 minutes",
        "On",
        "Relaxed",
    ]
    assert (again.speaker.mixer.volume, again.speaker.clips.voice_kind) == (
        0.85**2,
        plain_kinds("en")["American"],
    )
    assert (again.window.rotation, again.window.is_calm) == (180, True)


async def test_each_voice_is_a_different_one(tmp_path):
    voice, lengths = Voice(Cache(tmp_path)), set()
    for voice.kind in plain_kinds("en").values():
        lengths.add(len(await voice.clip("Night falls. Everyone, close your eyes.")) // 200)
    await voice.close()
    assert len(lengths) == len(plain_kinds("en"))


@pytest.mark.parametrize(
    ("touches", "asked"),
    [
        ([Act.SETTINGS, OnItem(9), Act.GO], "poweroff"),
        ([Act.SETTINGS, OnItem(10), Act.GO], "reboot"),
        ([Act.SETTINGS, OnItem(11), Act.GO], "start --no-block getty@tty1.service"),
        ([Act.SETTINGS, OnItem(9), Act.BACK], ""),
        ([Act.SETTINGS, OnItem(11), Act.BACK], ""),
    ],
)
async def test_each_way_out_of_the_installed_box_asks_first(
    box, tmp_path, monkeypatch, touches, asked
):
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\nshift; printf "$*" >"{tmp_path}/asked"')
    (tmp_path / "systemctl").chmod(0o755)
    (tmp_path / "asked").touch()
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "systemd"))
    await box(*touches)
    assert (tmp_path / "asked").read_text() == asked


async def test_settings_shows_the_version_and_quits_a_box_that_was_run_by_hand(box, kiosk):
    ended = await box(Act.SETTINGS, OnItem(11), Act.GO, until=lambda view: False)
    assert ended.window.view.question == "Quit?"
    version = kiosk("--version").stdout.split()[1]
    assert ended.window.shown(OptionList)[0].footnote == f"Version {version}"


@pytest.mark.parametrize(
    ("view", "dims"),
    [(Home((), (), ()), True), (Talk(Ring(()), 0, False, False), False)],
)
def test_home_dims_but_ten_minutes_of_talk_does_not(view, dims):
    rig, changes = Rig(), []
    dimmer = Dimmer(rig.clock, changes.append)
    dimmer.after = 60
    dimmer.see(view)
    rig.run(asyncio.sleep(600))
    assert (dimmer.wake(), dimmer.wake(), changes) == (dims, False, [True, False] * dims)


def test_a_box_that_restarts_in_the_night_tells_everyone_to_open_their_eyes(store):
    PartyTable(FirstInfected(1), store=store)
    rig = Rig()
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert rig.heard("If your eyes are shut, open them") == 1


async def test_each_language_has_its_own_voice_and_both_are_kept(box):
    def change_twice(box):
        for _ in range(2):
            box.room.next_language()

    await box(Act.SETTINGS, OnItem(1), before=change_twice)
    spanish = await box(Act.SETTINGS)
    assert (spanish.window.language.code, spanish.room.sound.language.code) == ("es", "es")
    assert spanish.speaker.clips.voice_kind == plain_kinds("es")["Higher"]
    english = await box(before=lambda box: box.room.next_language())
    assert (english.window.language.code, english.speaker.clips.voice_kind) == ("en", USUAL)


async def test_a_broken_catalogue_is_named_on_the_home_screen(box, tmp_path):
    (tmp_path / "lines").mkdir()
    (tmp_path / "lines/fr.po").write_text("Bonjour")
    shown = await box(until=lambda view: any(".po" in fault for fault in view.faults))
    [fault] = [fault for fault in shown.window.view.faults if ".po" in fault]
    assert fault.startswith('fr.po is not used: line 1: keyword "Bonjour" unknown')
