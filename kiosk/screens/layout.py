"""Containers. A screen says what is in it, and these say where that goes."""

from collections.abc import Sequence

from kiosk.language.letters.typefaces import Typeface
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import FROST, ICE, STAGE
from kiosk.screens.widgets import Button, button, button_row, headline, title_bar

_MARGIN = 16


class Column:
    """Places things one under another. Each is given its height, and is centred in that."""

    def __init__(
        self, sheet: Sheet, box: Rect = STAGE, top: float = 0, align: Align = Align.CENTRE
    ) -> None:
        """`top` is left empty."""
        self._sheet = sheet
        self._box = box
        self._align = align
        self._top = box.top + top

    def take(self, height: float, inset: float = 0) -> Rect:
        """Returns the next place, for the caller to fill or to leave as a gap."""
        place = Rect(self._box.left, self._top, self._box.width, height)
        self._top += height
        return place.inset(inset)

    def rest(self, *, leaving: float = 0) -> Rect:
        return self.take(self.rest_height(leaving=leaving))

    def rest_height(self, *, leaving: float = 0) -> float:
        return self._box.bottom - self._top - leaving

    def line(
        self, height: float, text: str, size: float, ink: Colour = ICE, inset: float = 0
    ) -> None:
        self._sheet.text(text, self.take(height, inset).line, size, ink, align=self._align)

    def title(
        self, height: float, text: str, size: float, ink: Colour = ICE, inset: float = 0
    ) -> None:
        """Places a line in the display typeface."""
        place = self.take(height, inset).line
        self._sheet.text(text, place, size, ink, Typeface.DISPLAY, self._align)

    def headline(self, height: float, text: str, size: float = 64, ink: Colour = ICE) -> None:
        headline(self._sheet, text, self.take(height).centre[1], size, ink)

    def paragraph(
        self, height: float, text: str, size: float, ink: Colour = ICE, inset: float = 0
    ) -> None:
        self._sheet.text(text, self.take(height, inset), size, ink, align=self._align)

    def buttons(self, height: float, buttons: Sequence[Button], widest: float = 170) -> None:
        button_row(self._sheet, self.take(height, _MARGIN), buttons, widest)


def button_grid(sheet: Sheet, cells: Sequence[Rect], buttons: Sequence[Button]) -> None:
    for cell, spec in zip(cells, buttons, strict=True):
        button(sheet, cell, spec)


def footer(sheet: Sheet, buttons: Sequence[Button], height: float = 58, lift: float = 6) -> None:
    """Places a row of buttons along the foot of the stage."""
    Column(sheet, top=STAGE.bottom - lift - height).buttons(height, buttons)


def page(sheet: Sheet, title: str, note: str = "") -> None:
    """Begins a screen by day, with a title bar."""
    daylight(sheet)
    sheet.part(title_bar, title, note)


def dialog(
    sheet: Sheet, question: str, detail: str, buttons: Sequence[Button], heading: str = ""
) -> None:
    daylight(sheet)
    column = Column(sheet, top=16)
    column.line(56, heading, 22, FROST)
    column.headline(96, question, 56)
    column.paragraph(100, detail, 26, FROST, inset=60)
    column.take(18)
    column.buttons(72, buttons)
