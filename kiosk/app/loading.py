"""The second stage, behind the home screen: the games and their screens, the sound, the seats."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from importlib import import_module

from hardware.pins import PinError
from hardware.pod.ports import picos
from hardware.seats import SeatHardware
from hardware.station import Wiring
from kiosk.app import machine
from kiosk.app.box import Box
from kiosk.app.first_frame import FirstFrame, Launch
from kiosk.app.spoken_parts import parts_in_turn
from kiosk.app.tuning import give_back_memory
from kiosk.app.voice_setting import voice_setting
from kiosk.engine.error_log import passing_over
from kiosk.engine.live_table import LiveTable
from kiosk.engine.settings import Setting, keep
from kiosk.engine.spec import Games
from kiosk.games import games
from kiosk.language.letters import scripts
from kiosk.language.messages import Language, _, listed
from kiosk.menus import settings
from kiosk.menus.views import Keyboard
from kiosk.phones.link import link_for
from kiosk.storage.store import Store
from kiosk.voice.clips import Clips
from kiosk.voice.handover import Handover
from kiosk.voice.speaker import MixedSpeaker
from sounds.cache import Cache
from sounds.devices import devices
from sounds.mixer import Mixer
from sounds.voice import Voice


async def load(launch: Launch, first: FirstFrame, parts: AsyncExitStack) -> Box:
    config, store, window, languages = launch.config, first.store, first.window, first.languages
    all_games = games(config.games)
    await asyncio.to_thread(import_games, all_games)
    await asyncio.to_thread(_load_what_a_name_needs, languages.current)
    for capitals in True, False:  # the screen with the most on it, and the most touches
        window.rehearse(Keyboard("", capitals=capitals))
        await asyncio.sleep(0)

    voice = Voice(Cache(launch.folders.speech), language_of=scripts.language_of)
    clips = Clips(voice, launch.folders.lines)
    handover = Handover(clips, lambda: parts_in_turn(all_games, languages.current))
    speaker = MixedSpeaker(clips, Mixer(), must_be_heard=not launch.is_demo)
    parts.push_async_callback(speaker.aclose)
    volume, output = _sound_settings(launch, store, speaker)

    def voice_now() -> Setting:
        use = partial(handover.choose, own_letters=languages.current.letters)
        return voice_setting(launch.folders.voices, languages.current, use)

    def every_setting() -> list[Setting]:
        of_the_games = (setting for code in all_games.values() for setting in code.settings)
        return [volume, voice_now(), output, *first.screen_settings, *of_the_games]

    def next_language() -> None:
        languages.current = languages.following()
        window.change_to(languages.current)
        voice_now().restore(store)
        room.sound.change_to(languages.current)
        keep(store, settings.KEY, "language", languages.current.code)

    for setting in volume, voice_now(), output:
        setting.restore(store)

    wiring_faults = list(config.warnings)
    if config.error:
        not_used = _("The config was not used. Correct this, and restart: {error}")
        wiring_faults.append(not_used.fill(error=config.error))
    seats = _open_seats(launch, wiring_faults)
    parts.callback(seats.close)  # however the box ends, the motors stop

    room = LiveTable(window, speaker, launch.clock, seats, link_for(config.phones, languages))
    room.sound.change_to(languages.current)
    room.pause_settings = [one for one in every_setting() if one.key in ("volume", "calm")]
    room.next_language = next_language
    box = Box(launch, first, all_games, speaker, handover, room, every_setting, wiring_faults)
    window.on_touch, window.on_key = room.on_touch, seats.on_key
    window.seat_keys = [w.button for w in config.seats if isinstance(w.button, str)]
    seats.on_button, seats.on_change = room.on_button, room.on_hardware_change
    speaker.on_change, clips.on_rest = room.on_sound_change, give_back_memory
    store.today = machine.today
    store.on_notice = clips.on_notice = box.notice
    for notice in (*first.notices, *wiring_faults):
        box.notice(notice)
    for touch in first.touches[:1]:  # any more were from impatience
        room.on_touch(touch)
    return box


def import_games(all_games: Games) -> None:
    """With their screens, and those of the menus. Each registers itself with `draw`."""
    for menu in "dialogs", "hardware", "history", "keyboard":
        import_module(f"kiosk.screens.menus.{menu}")
    for spec in all_games.specs.values():
        with passing_over(f"The game {spec.name}"):
            spec.load()
            import_module(spec.screens)


def _load_what_a_name_needs(language: Language) -> None:
    """Unicode's tables and Babel's lists would hold up the touch that first needs them."""
    import_module("kiosk.language.letters.looks")
    language.words(listed(["", ""]))


def _open_seats(launch: Launch, faults: list[str]) -> SeatHardware:
    """With only the keys and the pods, if a pin can't be opened."""
    open_seats = partial(
        SeatHardware,
        clock=launch.clock,
        factory=launch.pin_factory,
        ports=launch.config.pods,
        find_pods=list if launch.is_demo else picos,
    )
    wirings = launch.config.seats
    try:
        return open_seats(wirings)
    except PinError as error:
        faults.append(str(error))
        return open_seats([Wiring(w.button) for w in wirings if isinstance(w.button, str)])


def _sound_settings(launch: Launch, store: Store, speaker: MixedSpeaker) -> list[Setting]:
    required = launch.config.sound_device

    def outputs() -> dict[str | None, str]:
        found: dict[str | None, str] = {None: _("As in the config") if required else _("Automatic")}
        found |= {device.name: device.name for device in devices()}
        kept = settings.chosen(store).get("output")
        if kept and kept != speaker.playback.device.name:
            words = _("Won't open: {device}") if kept in found else _("Unplugged: {device}")
            found[kept] = words.fill(device=kept)
        return found

    volumes = {percent: _("{percent}%", percent=percent) for percent in (100, 85, 70, 55, 40)}
    heard = partial(Setting, settings.KEY, is_heard=True)
    return [
        heard("volume", _("Volume"), volumes, apply=speaker.set_volume),
        heard(
            "output",
            _("Sound output"),
            outputs,
            default=None,
            apply=lambda device: speaker.set_output(device, required),
        ),
    ]
