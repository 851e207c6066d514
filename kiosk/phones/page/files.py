"""The page's files, read once, so that no request ever names a path on the disk."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from kiosk.errors import Fault
from kiosk.language.messages import Language, _
from kiosk.phones.page import signs
from kiosk.phones.page.fonts import fonts
from kiosk.phones.page.words import words_in

FOLDER = Path(__file__).parent
TWEETNACL = Path("/usr/share/nodejs/tweetnacl/nacl-fast.min.js")  # Debian's node-tweetnacl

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

    The words are files too, for a browser that can't make a call. Raises `Fault` if one is missing.
    """
    if not TWEETNACL.exists():
        raise Fault(_("phones need the package node-tweetnacl. Install the box again"))
    words = {words_file(one): msgspec.json.encode(words_in(one)) for one in languages}
    bodies = {path.name: path.read_bytes() for path in FOLDER.glob("*") if path.suffix in _TYPES}
    bodies |= {"nacl.js": TWEETNACL.read_bytes(), "signs.js": signs.script()}
    return {
        name: File(body, _TYPES[Path(name).suffix], hashlib.sha256(body).hexdigest())
        for name, body in {**bodies, **fonts(), **words}.items()
    }


def words_file(language: Language) -> str:
    return f"words.{language.code}.json"
