"""What the companion has in place of a map: the phases, what to do, the dogs and the supplies."""

from collections.abc import Sequence

from kiosk.coop import labels
from kiosk.coop.pieces import ROUND, Phase
from kiosk.coop.views import BesideTheBoard, Board, Key, KeyArea
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, joined
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.coop.furniture import dog
from kiosk.screens.coop.keys import draw_key
from kiosk.screens.geometry import Pose, Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import DEEP, FROST, HAZE, ICE, PANEL, RED, RIME, RULE

_ROW = 48
_MOST_DOGS = 4


def draw_companion(sheet: Sheet, box: Rect, view: Board, beside: BesideTheBoard) -> None:
    column = Column(sheet, box)
    sheet.part(_phases, column.take(26), beside.phases)
    column.take(6)
    below = column.rest()
    if rooms := [spec for spec in view.keys if spec.place is KeyArea.MAP]:
        for spec in rooms:
            draw_key(sheet, below.cells(4, 3, gap=6)[spec.slot], spec)
        return
    if beside.strikes:
        column = Column(sheet, below)
        sheet.part(_strikes, column.rest(leaving=62), beside.strikes)
        column.paragraph(62, joined(" ", beside.instructions), 23, ICE)
        return
    rows = Rect(box.left, box.bottom - _ROW, box.width, _ROW)
    if beside.counts:
        cells = rows.columns([1] * len(beside.counts), gap=3)
        for slot, (cell, (label, count)) in enumerate(zip(cells, beside.counts, strict=True)):
            sheet.part(_supply, cell, label, count, *_key(view, KeyArea.SUPPLY, slot))
        rows = Rect(box.left, rows.top - _ROW - 4, box.width, _ROW)
    for slot, where in enumerate(beside.dogs):
        cell = rows.columns([1] * _MOST_DOGS, gap=4)[slot]
        sheet.part(_dog, cell, slot + 1, where, *_key(view, KeyArea.DOG, slot))
    words = joined(" ", beside.instructions) if beside.instructions else view.about.text
    area = Rect(below.left + 4, below.top, below.width - 8, rows.top - below.top - 4)
    sheet.text(words, area, 25, ICE if beside.instructions else FROST, align=Align.LEFT)


def _key(view: Board, place: KeyArea, slot: int) -> tuple[Key | None, bool]:
    """Its key, if it can be touched, and whether it has just been."""
    spec = next((key for key in view.keys if (key.place, key.slot) == (place, slot)), None)
    return spec, view.path[:1] == (f"{place.name.lower()} {slot}",)


def _phases(sheet: Sheet, box: Rect, due: Sequence[Phase]) -> None:
    names = [labels.PHASES[phase] for phase in ROUND]
    widths = [sheet.width_of(name, 15, Typeface.DISPLAY) + 10 for name in names]
    for cell, phase, name in zip(box.columns(widths, gap=2), ROUND, names, strict=True):
        sheet.block(cell, ICE if phase in due else PANEL)
        sheet.text(name, cell.inset(2).line, 15, DEEP if phase in due else FROST, Typeface.DISPLAY)


def _strikes(sheet: Sheet, box: Rect, strikes: Sequence[tuple[str, int]]) -> None:
    columns = 2 if len(strikes) <= 6 else 3
    cells = box.cells(columns, max(-(-len(strikes) // columns), 2), gap=4)
    for cell, (room, strength) in zip(cells, strikes, strict=False):
        sheet.fill(cell.corners(cut=7), DEEP, RED)
        inside = cell.inset(4, 0)
        if columns == 2:  # so that the number isn't taken for the head count
            word, inside = inside.split(60)
            sheet.text(_("Strength"), word.line, 17, RED, Typeface.DISPLAY)
        number, name = inside.split(38)
        sheet.text(str(strength), number.line, min(44, cell.height - 4), RED, Typeface.DISPLAY)
        sheet.text(room, name.line, min(30, cell.height - 8), ICE, Typeface.DISPLAY, Align.LEFT)


def _piece(sheet: Sheet, box: Rect, spec: Key | None, is_selected: bool) -> None:
    edge = ICE if is_selected else RULE if spec else PANEL
    sheet.fill(box.corners(cut=7), RIME if is_selected else PANEL if spec else HAZE, edge)
    if spec:
        sheet.target(box.inset(-1, -1).corners(), box.centre, OnKey(spec.name))


def _dog(sheet: Sheet, box: Rect, n: int, where: str, spec: Key | None, is_selected: bool) -> None:
    _piece(sheet, box, spec, is_selected)
    sheet.stamp(Pose((box.left + 18, box.centre[1])), dog)
    column = Column(sheet, box.inset(2).split(33)[1], top=4, align=Align.LEFT)
    column.line(17, _("Dog {n}", n=n), 14, FROST)
    column.title(22, where, 18)


def _supply(
    sheet: Sheet, box: Rect, label: str, count: int, spec: Key | None, is_selected: bool
) -> None:
    _piece(sheet, box, spec, is_selected)
    column = Column(sheet, box.inset(2), top=3)
    column.title(16, label, 15, FROST)
    column.title(26, str(count), 24)
