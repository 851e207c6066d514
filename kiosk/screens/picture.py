"""Draws a finished game's story as one PNG, to keep or pass on. It needs no window."""

import io
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from kiosk.engine import emblems
from kiosk.engine.emblems import Shape
from kiosk.engine.story import Lane, Section, Story
from kiosk.language.letters import shaping
from kiosk.language.letters.typefaces import PLAIN, Typeface
from kiosk.language.messages import Language, _
from kiosk.screens.colours import Colour, rgb
from kiosk.screens.theme import DEEP, FLESH, FROST, ICE, MIST, PANEL, RED, RULE

WIDTH = 1080

_MARGIN = 48
_NAMES = 300  # the width of their column
_LANE = 58
_HEADINGS = 270
_SMOOTHING = 4  # a shape is drawn this many times larger, and then shrunk
_CROSS: Shape = (
    emblems.outline("-7,-9 0,-2.5 7,-9 9,-7 2.5,0 9,7 7,9 0,2.5 -7,9 -9,7 -2.5,0 -9,-7"),
)


def draw_story(story: Story, language: Language) -> bytes:
    page = _Page(language)
    page.text(_("The Thing"), _MARGIN, 74, 30, FROST)
    page.text(story.title, _MARGIN, 166, 88, ICE if story.humans_won else RED, Typeface.DISPLAY)
    y = page.paragraph(story.detail, _MARGIN, 226, 36, MIST) + 24
    if story.columns:
        y = _timeline(page, story, y)
    for section in story.sections:
        y = _section(page, section, y + 56) if section.passages else y
    return page.as_png(round(y) + _MARGIN // 2)


def _timeline(page: "_Page", story: Story, y: float) -> float:
    left = _MARGIN + _NAMES
    step = (WIDTH - _MARGIN - left) / story.columns
    page.text(story.unit, _MARGIN, y, 26, FROST)
    for column in range(0, story.columns, 1 + int(40 / step)):
        page.text(str(column + 1), left + step * (column + 0.5) - 8, y, 26, FROST)
    for lane in story.lanes:
        y += _LANE
        _lane(page, lane, y - 12, step, story.columns)
    x, y = float(_MARGIN), y + _LANE + 4
    for shape, colour, words in (
        (emblems.INFECTED, RED, _("turned")),
        (emblems.INNOCENT, ICE, _("tested clean")),
        (_CROSS, ICE, _("out")),
    ):
        page.shape(shape, x + 14, y - 9, 14, colour)
        x += page.text(words, x + 38, y, 26, FROST) + 76
    return y + 20


def _lane(page: "_Page", lane: Lane, y: float, step: float, columns: int) -> None:
    """A column begins with its night, and has its day in the middle."""
    left, emblem = _MARGIN + _NAMES, emblems.emblem_of(lane.emblem)
    page.block(_MARGIN - 10, y - _LANE / 2 + 2, WIDTH - _MARGIN + 10, y + _LANE / 2 - 2, PANEL)
    page.shape(emblems.SHAPES[emblem.name], _MARGIN + 20, y, 20, rgb(emblem.colour))
    ink = ICE if lane.turned is None else RED
    page.text(lane.name, _MARGIN + 52, y + 13, 34, ink, Typeface.DISPLAY, _NAMES - 86)
    end, radius = left + step * (lane.out - 0.3 if lane.out else columns), min(step / 4, 18)
    page.block(left, y - 2, end, y + 2, RULE)
    tests = (day - (0.55 if day == lane.out else 0.3) for day in lane.cleared)  # clear of a cross
    marks = [(left + step * day, emblems.INNOCENT, ICE) for day in tests]
    if lane.turned is not None:
        since = left + step * (lane.turned - 0.8) if lane.turned else left - 8
        page.block(since, y - 5, max(end, since), y + 5, FLESH)
        marks.append((since, emblems.INFECTED, RED))
    for x, shape, colour in marks + [(end, _CROSS, ICE)] * bool(lane.out):
        page.shape((emblems.disc(0, 0, 10),), x, y, radius, PANEL)
        page.shape(shape, x, y, radius, colour)


def _section(page: "_Page", section: Section, y: float) -> float:
    page.block(_MARGIN, y - 50, WIDTH - _MARGIN, y - 48, RULE)
    page.text(section.title, _MARGIN, y + 8, 44, ICE, Typeface.DISPLAY)
    y += 70
    for heading, text, detail in section.passages:
        page.text(heading, _MARGIN, y, 34, FROST, room=_HEADINGS - 20)
        y = page.paragraph(text, _MARGIN + _HEADINGS, y, 36, ICE) if text else y
        y = page.paragraph(detail, _MARGIN + _HEADINGS, y - 2, 32, FROST) if detail else y
        y += 14
    return y


class _Page:
    """Notes each mask and its colour, since the picture's height is known only at the end."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._marks: list[tuple[Colour, tuple[int, ...], Image.Image | None]] = []

    def block(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self._marks.append((colour, tuple(map(round, (left, top, right, bottom))), None))

    def shape(self, shape: Shape, x: float, y: float, radius: float, colour: Colour) -> None:
        mask = _shape_mask(shape, round(radius))
        self._mark(mask, x - mask.width / 2, y - mask.height / 2, colour)

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: int,
        colour: Colour,
        face: Typeface = Typeface.TEXT,
        room: float = WIDTH - 2 * _MARGIN,
    ) -> float:
        """One line, made smaller if it lacks the room. Returns its width."""
        words = self._language.words(text)
        size = min(size, max(int(size * room / max(_width(words, face, size), 1)), 1))
        mask, left, top = _text_mask(words, face, size)
        self._mark(mask, x + left, baseline + top, colour)
        return _width(words, face, size)

    def paragraph(self, text: str, x: float, baseline: float, size: int, colour: Colour) -> float:
        """Returns the baseline of the line that would come next."""
        room = WIDTH - _MARGIN - x
        for line in _wrapped(self._language.words(text), size, room):
            self.text(line, x, baseline, size, colour, room=room)
            baseline += size * 1.3
        return baseline

    def as_png(self, height: int) -> bytes:
        image, file = Image.new("RGB", (WIDTH, height), _as_bytes(DEEP)), io.BytesIO()
        for colour, box, mask in self._marks:
            image.paste(_as_bytes(colour), (box[0], box[1], box[2], box[3]), mask)
        image.save(file, "PNG")
        return file.getvalue()

    def _mark(self, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
        left, top = round(x), round(y)
        self._marks.append((colour, (left, top, left + mask.width, top + mask.height), mask))


def _as_bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour[:3])


def _wrapped(text: str, size: int, room: float) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if _width(f"{line} {word}", Typeface.TEXT, size) > room:
                yield line
                line = word
            else:
                line = f"{line} {word}"
        yield line


def _needs_shaping(text: str) -> bool:
    return not PLAIN.fullmatch(text) and shaping.is_installed()


def _width(text: str, face: Typeface, size: int) -> float:
    if _needs_shaping(text):
        return shaping.width(text, face, size)
    return _font(face, size).getlength(text)


def _text_mask(text: str, face: Typeface, size: int) -> tuple[Image.Image, float, float]:
    """Returns it with its corner's place, from the start of the baseline."""
    if _needs_shaping(text):
        shaped = shaping.picture(text, face, size)
        return Image.frombytes("L", shaped.size, shaped.alpha), shaped.left, shaped.top
    left, top, right, bottom = _font(face, size).getbbox(text, anchor="ls")
    mask = Image.new("L", (round(right - left) + 1, round(bottom - top) + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(face, size), anchor="ls")
    return mask, left, top


@lru_cache(maxsize=8)
def _font(face: Typeface, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=32)
def _shape_mask(shape: Shape, radius: int) -> Image.Image:
    side = round(2.4 * radius) * _SMOOTHING
    whole, scale = Image.new("1", (side, side)), radius * _SMOOTHING / 10
    for outline in shape:
        part = Image.new("1", (side, side))
        corners = [(side / 2 + x * scale, side / 2 + y * scale) for x, y in outline]
        ImageDraw.Draw(part).polygon(corners, 1)
        whole = ImageChops.logical_xor(whole, part)  # so that one inside another is a hole
    return whole.convert("L").reduce(_SMOOTHING)
