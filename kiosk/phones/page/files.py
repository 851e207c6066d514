"""The page's files, read once, so that no request ever names a path on the disk."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from kiosk.language.messages import Language
from kiosk.phones.page import signs
from kiosk.phones.page.fonts import fonts
from kiosk.phones.page.words import words_in

FOLDER = Path(__file__).parent

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".woff": "font/woff",
}


class File(NamedTuple):
    body: bytes
    content_type: str
    etag: str


def read(languages: Iterable[Language]) -> Mapping[str, File]:
    """Returns the page's files, by name.

    The words are files too, for a browser that has no sockets.
    """
    words = {words_file(one): msgspec.json.encode(words_in(one)) for one in languages}
    bodies = {path.name: path.read_bytes() for path in FOLDER.glob("*") if path.suffix in _TYPES}
    return {
        name: File(body, _TYPES[Path(name).suffix], hashlib.sha256(body).hexdigest())
        for name, body in {**bodies, **fonts(), "signs.js": signs.script(), **words}.items()
    }


def words_file(language: Language) -> str:
    return f"words.{language.code}.json"
