"""The languages on offer: the box's own, and each catalogue beside the owner's recordings."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.errors import BadInput, unknown
from kiosk.language.messages import ENGLISH, Language, _, _n

if TYPE_CHECKING:
    from kiosk.language.catalogue import Read

BUILT_IN = Path(__file__).parents[1] / "locale"

_CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|\d{3}))?", re.IGNORECASE)
_MEANT_AS_ONE = re.compile(r"[^.~].*\.po(\.txt)?", re.IGNORECASE)
_COMPILED = re.compile(r"[^.~].*\.mo", re.IGNORECASE)


def code_of(written: str) -> str:
    """Spells a language's code as gettext does: "pt-br" is "pt_BR". Other text is left alone."""
    if not (parts := _CODE.fullmatch(written)):
        return written
    language, script, region = parts.groups("")
    return "_".join(filter(None, [language.lower(), script.title(), region.upper()]))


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
        """Chooses the language to start in.

        One that is asked for must be on offer. One that was kept may have gone since.
        """
        if asked_for and not self.get(asked_for):
            cause = self._problems.get(asked_for) or unknown("language", asked_for, self._codes)
            raise BadInput(f"--language: {cause}")
        self.current = self.best(filter(None, [asked_for, kept, ENGLISH.code]))
        return self.current

    def every(self) -> list[Language]:
        return [language for code in self._codes if (language := self.get(code))]

    def following(self) -> Language:
        """Returns the language after the current one, and round to the first again."""
        at = self._codes.index(self.current.code) + 1
        return next(filter(None, map(self.get, self._codes[at:] + self._codes[:at])))

    def best(self, wanted: Iterable[str]) -> Language:
        """Returns the first on offer of a browser's, such as "es-MX"; or else the current one.

        A region that isn't on offer gets the language itself, or else another region's.
        """
        codes = (near for tag in wanted for near in self._nearest(code_of(tag)))
        return next(filter(None, map(self.get, codes)), self.current)

    def problems(self) -> list[str]:
        """Reads each of the owner's catalogues, and lists what is wrong with them."""
        for code in self._own:
            self.get(code)
        misnamed = _("{file} is not used. Name it after its language's code, like fr.po")
        compiled = _("{file} is not used. The box reads the .po file that it was made from")
        unused = [path for path in self._files if path not in self._own.values()]
        return [
            *self._problems.values(),
            *(misnamed.fill(file=p.name) for p in unused if _MEANT_AS_ONE.fullmatch(p.name)),
            *(
                compiled.fill(file=path.name)
                for path in unused  # Poedit leaves one beside each catalogue
                if _COMPILED.fullmatch(path.name) and code_of(path.stem) not in self._own
            ),
        ]

    def _nearest(self, code: str) -> list[str]:
        return [
            code,
            *(other for other in self._codes if _without_region(other) == _without_region(code)),
        ]

    def _load(self, code: str) -> Language | None:
        if not (path := self._own.get(code)):
            return _built_in(code)
        from kiosk.language import catalogue  # slow to load

        beneath = _built_in(_without_region(code)) or ENGLISH
        try:
            read = self.catalogues[path.name] = catalogue.read(path, code, beneath)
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
    named = (path for path in files if path.suffix.lower() == ".po" and _CODE.fullmatch(path.stem))
    return {code_of(path.stem): path for path in named}


def _without_region(code: str) -> str:
    return re.split("[_-]", code)[0].lower()


@cache
def _built_in(code: str) -> Language | None:
    if not (path := BUILT_IN / f"{code}.po").exists():
        return ENGLISH if code == ENGLISH.code else None
    from kiosk.language import catalogue  # slow to load

    return catalogue.read_built_in(path, code)
