"""The box's own settings screen. Each change takes effect at once, and is kept."""

from collections.abc import Sequence
from typing import TypedDict

import msgspec

from kiosk.engine.settings import Setting, keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Confirm, Option, OptionList
from kiosk.language.messages import ENGLISH, Language, _
from kiosk.menus import help, power
from kiosk.storage.store import Store
from kiosk.version import version
from kiosk.voice.phrases import Line, Phrase

KEY = "box.settings"  # in the store
_OTHER_VOICES = "box.voices"  # by language, for all but English
SOUND_CHECK = Phrase(_("Night falls. If you can hear this, the sound is working."))

_HINT = _("Touch one to change it.")


class Chosen(TypedDict, total=False):
    volume: int
    voice: str
    output: str | None
    rotation: int | None
    dim: int | None
    calm: bool
    upright: bool
    language: str


def check_setting(key: str, value: object) -> None:
    """For the store, as it reads."""
    if key == KEY:
        msgspec.convert(value, Chosen)
    elif key == _OTHER_VOICES:
        msgspec.convert(value, dict[str, str])


def where_the_voice_is_kept(language: Language) -> tuple[str, str]:
    """A setting's group and key."""
    return (KEY, "voice") if language.code == ENGLISH.code else (_OTHER_VOICES, language.code)


def chosen(store: Store) -> Chosen:
    return msgspec.convert(store.setting(KEY, {}), Chosen)


async def ask_how_it_is_placed(table: Table, store: Store, upright: Setting) -> None:
    """Asks once, and not where the screen is known to stand."""
    if upright.key not in chosen(store) and not upright.default:
        detail = _("On a table, words face every chair. On a wall or a stand, they face the room.")
        question = _("How is the screen placed?")
        view = Confirm(question, detail, _("It lies flat"), _("It stands up"), help.UPRIGHT)
        keep(store, upright.group, upright.key, await table.ask(view) is not Act.GO)
        upright.restore(store)


async def change(table: Table, store: Store, settings: Sequence[Setting]) -> None:
    sound_check = Option(_("Sound check"), _("Speak"))
    ways_out = {way.option: way for way in power.ways_out()}
    footnote = _("Version {version}", version=version())
    note: str = _HINT
    said: list[Line] = []
    while True:
        options = (*(setting.option(store) for setting in settings), sound_check, *ways_out)
        view = OptionList(
            _("Settings"), options, note, help.SETTINGS, _("Done"), None, footnote=footnote
        )
        touch = await table.ask(view, *said)
        if not isinstance(touch, OnItem):
            return
        picked, note = options[touch.number], ""
        is_heard = picked is sound_check
        if picked in ways_out:
            note = await ways_out[picked].offer(table, is_saving=store.is_saving)
        elif not is_heard:
            settings[touch.number].step(store)
            is_heard = settings[touch.number].is_heard
        said = [SOUND_CHECK.line()] if is_heard else []
        note = note or (table.sound.faults[0] if is_heard and table.sound.faults else _HINT)
