"""The languages on offer: the box's own, and each catalogue beside the owner's recordings."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.errors import BadInput, unknown
from kiosk.locale.messages import ENGLISH, Language, _, _n

if TYPE_CHECKING:
    from kiosk.catalogue import Read

BUILT_IN = Path(__file__).with_name("locale")

_CATALOGUE = re.compile(r"(?P<code>[a-z]{2,3})\.po", re.IGNORECASE)
_MEANT_AS_ONE = re.compile(r"[^.~].*\.po(\.txt)?", re.IGNORECASE)


class Languages:
    """A catalogue is read when it is first needed, so English pays for none."""

    def __init__(self, own: Path | None = None) -> None:
        """`own` is the owner's folder."""
        self.current = ENGLISH
        self.catalogues: dict[str, Read] = {}  # each of the owner's that was read, by its file
        self._files = sorted(own.glob("*")) if own else []
        self._own = _catalogues(self._files)
        others = {*_catalogues(BUILT_IN.glob("*.po")), *self._own} - {ENGLISH.code}
        self._codes = [ENGLISH.code, *sorted(others)]
        self._read: dict[str, Language | None] = {}
        self._problems: dict[str, str] = {}

    def get(self, code: str) -> Language | None:
        if code not in self._read and code in self._codes:
            self._read[code] = self._load(code)
        return self._read.get(code)

    def start_in(self, asked_for: str | None, kept: str | None) -> Language:
        """One that is asked for must be on offer. One that was kept may have gone since."""
        if asked_for and not self.get(asked_for):
            cause = self._problems.get(asked_for) or unknown("language", asked_for, self._codes)
            raise BadInput(f"--language: {cause}")
        self.current = self.best(filter(None, [asked_for, kept, ENGLISH.code]))
        return self.current

    def every(self) -> list[Language]:
        return [language for code in self._codes if (language := self.get(code))]

    def following(self) -> Language:
        """After the current one, and round to the first again."""
        at = self._codes.index(self.current.code) + 1
        return next(filter(None, map(self.get, self._codes[at:] + self._codes[:at])))

    def best(self, wanted: Iterable[str]) -> Language:
        """The first on offer of a browser's, such as "es-MX"; or else the current one."""
        codes = (tag.partition("-")[0].lower() for tag in wanted)
        return next(filter(None, map(self.get, codes)), self.current)

    def problems(self) -> list[str]:
        """With the owner's catalogues, each of which it reads."""
        for code in self._own:
            self.get(code)
        misnamed = _("{file} is not used. Name it after its language's code, like fr.po")
        strays = (p for p in self._files if _MEANT_AS_ONE.fullmatch(p.name))
        return [
            *self._problems.values(),
            *(misnamed.fill(file=path.name) for path in strays if path not in self._own.values()),
        ]

    def _load(self, code: str) -> Language | None:
        if not (path := self._own.get(code)):
            return _built_in(code)
        from kiosk import catalogue  # slow to load

        try:
            read = self.catalogues[path.name] = catalogue.read(
                path, code, _built_in(code) or ENGLISH
            )
        except BadInput as error:
            self._problems[code] = _("{file} is not used: {cause}", file=path.name, cause=error)
            return _built_in(code)
        if faults := read.faults:
            self._problems[code] = _n(
                "{file} has {n} faulty message, which is left out ({first})",
                "{file} has {n} faulty messages, which are left out ({first})",
                len(faults),
                file=path.name,
                first=faults[0],
            )
        return read.language


def _catalogues(files: Iterable[Path]) -> dict[str, Path]:
    return {m["code"].lower(): path for path in files if (m := _CATALOGUE.fullmatch(path.name))}


@cache
def _built_in(code: str) -> Language | None:
    if not (path := BUILT_IN / f"{code}.po").exists():
        return ENGLISH if code == ENGLISH.code else None
    from kiosk import catalogue  # slow to load

    return catalogue.read_built_in(path, code)
