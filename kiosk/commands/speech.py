"""For the commands that speak: the language, voice and output that the box is set to."""

import logging
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from kiosk.app.folders import Folders
from kiosk.app.store_checks import read_store
from kiosk.app.voice_setting import voice_setting
from kiosk.errors import BadInput, unknown
from kiosk.language.letters import scripts
from kiosk.language.messages import Language
from kiosk.language.on_offer import Languages, code_of
from kiosk.menus import settings
from kiosk.storage.database import StoreFault
from kiosk.storage.store import Store
from kiosk.voice.clips import no_voice_for
from sounds.cache import Cache
from sounds.voice import Voice, VoiceKind, kinds

log = logging.getLogger(__name__)

Found = TypeVar("Found")


def add_language(parser: ArgumentParser) -> None:
    about = "de, es, en or one of your own, in place of the box's"
    parser.add_argument("--language", type=code_of, metavar="CODE", help=about)


@dataclass(frozen=True)
class Speech:
    language: Language
    kind: VoiceKind

    @classmethod
    def of(cls, folders: Folders, code: str | None = None, voice: str | None = None) -> Self:
        def choices(store: Store) -> tuple[Language, str]:
            kept = settings.chosen(store).get("language")
            language = Languages(folders.lines).start_in(code, kept)
            return language, voice or voice_setting(folders.voices, language).value(store)

        language, name = _from_the_store(folders, choices)
        voices = kinds(folders.voices, language.code)
        by_name = {known.casefold(): kind for known, kind in voices.items()}
        if name.casefold() not in by_name:
            raise BadInput(unknown("voice", name, voices))
        return cls(language, voices.get(name) or by_name[name.casefold()])

    def voice(self, cache: Path) -> Voice:
        voice = Voice(Cache(cache), self.kind, scripts.language_of, self.language.letters)
        voice.on_stand_in = lambda *languages: log.warning("%s", no_voice_for(*languages))
        return voice


def chosen_output(folders: Folders) -> str | None:
    return _from_the_store(folders, settings.chosen).get("output")


def _from_the_store(folders: Folders, read: Callable[[Store], Found]) -> Found:
    """A damaged store is no reason for silence, and is for `doctor` to report."""
    try:
        with read_store(folders.data) as store:
            return read(store)
    except StoreFault:
        with closing(Store(None)) as store:
            return read(store)
