"""Draws a line in any script. Pango finds the fonts, joins the letters and puts them in order.

Plain text never comes here, so most tables never load it.
"""

import ctypes
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from kiosk.language.letters import pango
from kiosk.language.letters.scripts import NOTO_FONTS, isolated
from kiosk.language.letters.typefaces import PLAIN, Typeface

# The text face has Greek, Cyrillic and Vietnamese. Past these, fontconfig looks for itself.
_FOR_OTHER_LETTERS = ",".join([Typeface.TEXT.family, "Noto Sans", *NOTO_FONTS, "Symbola"]).encode()


class Picture(NamedTuple):
    size: tuple[int, int]
    alpha: bytes  # from the top row down
    left: int  # of its corner, from the start of the baseline
    top: int


@cache
def is_installed() -> bool:
    try:
        pango.library()
    except OSError:
        return False
    return True


def width(text: str, face: Typeface, size: int) -> int:
    with _layout(text, face, size) as layout:
        return int(_extents(layout)[1].width)


def picture(text: str, face: Typeface, size: int) -> Picture:
    c = pango.library()
    with _layout(text, face, size) as layout:
        ink, room = _extents(layout)
        baseline = round(c.pango_layout_get_baseline(layout) / pango.SCALE)
        # It has a clear rim, and cairo wants rows in fours.
        left, top, wide, tall = ink.x - 1, ink.y - 1, (ink.width + 5) // 4 * 4, ink.height + 2
        alpha = ctypes.create_string_buffer(wide * tall)
        surface = c.cairo_image_surface_create_for_data(alpha, pango.ALPHA_ONLY, wide, tall, wide)
        pen = c.cairo_create(surface)
        c.cairo_move_to(pen, -left, -top)
        c.pango_cairo_show_layout(pen, layout)
        c.cairo_destroy(pen)
        c.cairo_surface_destroy(surface)
    return Picture((wide, tall), alpha.raw, left - room.x, top - baseline)


def can_draw(text: str) -> bool:
    """Whether the fonts have each of its letters."""
    if PLAIN.fullmatch(text):
        return True
    if not is_installed():
        return False
    with _layout(text, Typeface.TEXT, 20) as layout:
        return not pango.library().pango_layout_get_unknown_glyphs_count(layout)


def _extents(layout: int) -> tuple[pango.Rectangle, pango.Rectangle]:
    """Returns the bounds of the layout's ink, and of the room that it takes."""
    both = pango.Rectangle(), pango.Rectangle()
    pango.library().pango_layout_get_pixel_extents(layout, *map(ctypes.byref, both))
    return both


@contextmanager
def _layout(text: str, face: Typeface, size: int) -> Iterator[int]:
    c, text = pango.library(), isolated(text)
    layout = c.pango_layout_new(_context(threading.get_ident()))
    c.pango_layout_set_text(layout, text.encode(), -1)

    font = c.pango_font_description_new()
    c.pango_font_description_set_family(font, face.family.encode())
    c.pango_font_description_set_weight(font, pango.SEMIBOLD)
    c.pango_font_description_set_absolute_size(font, size * pango.SCALE)
    c.pango_layout_set_font_description(layout, font)
    c.pango_font_description_free(font)

    # A whole word changes its face, or an accented letter would stand out from the rest.
    changes = c.pango_attr_list_new()
    for word in re.finditer(rb"[^ ]+", text.encode()):
        if not PLAIN.fullmatch(word[0].decode().lstrip("\u200e")):
            change = c.pango_attr_family_new(_FOR_OTHER_LETTERS)
            change.contents.start, change.contents.end = word.span()
            c.pango_attr_list_insert(changes, change)
    c.pango_layout_set_attributes(layout, changes)
    c.pango_attr_list_unref(changes)
    try:
        yield layout
    finally:
        c.g_object_unref(layout)


@cache
def _context(_thread: int) -> int:
    """Each thread must have its own."""
    c = pango.library()
    for face in Typeface:
        c.FcConfigAppFontAddFile(None, face.file.encode())
    return int(c.pango_font_map_create_context(c.pango_cairo_font_map_get_default()))
