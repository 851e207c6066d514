"""The main screen: the track, the map or the checklist, the keys, the crew and the way out."""

from dataclasses import replace

from kiosk.coop.views import BOOK, HINT, Board, CoopAct, Key, KeyArea, Track
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, joined
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.bar import slot
from kiosk.screens.coop.base_map import draw_map
from kiosk.screens.coop.cards import draw_card
from kiosk.screens.coop.companion import draw_companion
from kiosk.screens.coop.dice import draw_die, lay_out
from kiosk.screens.coop.keys import draw_key, width_needed
from kiosk.screens.coop.track import draw_track
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import AMBER, FROST, ICE, RED, WIDTH
from kiosk.screens.widgets import Button, button, key, paged

_MAIN = Rect(8, 60, 520, 235)
_PANEL = Rect(540, 56, 254, 240)
_CREW = Rect(5, 301, WIDTH - 10, 102)
_FOOT = Rect(8, 413, WIDTH - 16, 0)
_ROW = 52
_MOST_IN_A_ROW = 7
_UNDER_THE_THUMB = {"done": 1, "chance": 2, "back": 3}  # these go last, in this order


@draw.register
def _board(view: Board, sheet: Sheet) -> None:
    sheet.part(_heading, view.round, view.track)
    if view.is_a_hard_choice:
        _hard_choice(view, sheet)
    elif view.beside:
        draw_companion(sheet, _MAIN, view, view.beside)
    else:
        draw_map(sheet, _MAIN, view)
    _panel(view, sheet)
    if not view.is_a_hard_choice:
        _crew(view, sheet)
    if view.hint:
        sheet.text(view.hint, _FOOT, 19, AMBER)
    else:
        status = sheet.shortened(joined("   ·   ", view.status), _FOOT.width)
        sheet.text(status, _FOOT, 19)
    sheet.part(_bar_key, 1, _("UNDO"), CoopAct.UNDO if view.can_undo else None)
    if view.beside:
        sheet.part(_bar_key, 2, _("REDO"), CoopAct.REDO if view.can_redo else None)
    else:
        sheet.part(_bar_key, 2, _("HINT"), OnKey(HINT) if view.can_hint else None)
    can_read = view.keys and "by hand" not in view.path
    sheet.part(_bar_key, 3, _("BOOK"), OnKey(BOOK) if can_read else None)
    left = slot(4).left
    sheet.caption = sheet.caption._replace(left=left, width=slot(-1).left - left - 6)


def _bar_key(sheet: Sheet, number: int, label: str, does: CoopAct | OnKey | None) -> None:
    ink = key(sheet, slot(number), does)
    sheet.text(label, slot(number).inset(2).line, 18, ink, Typeface.DISPLAY)


def _heading(sheet: Sheet, round_number: int, track: Track) -> None:
    for left, label, value, colour in (
        (4, _("ROUND"), round_number or "-", ICE),
        (732, _("ALIEN"), "?" if track.strength is None else track.strength, RED),
    ):
        column = Column(sheet, Rect(left, 3, 64, 50))
        column.line(18, label, 14, FROST)
        column.title(32, str(value), 28, colour)
    draw_track(sheet, Rect(72, 4, 656, 50), track)


def _hard_choice(view: Board, sheet: Sheet) -> None:
    """Its keys take the place of the map and the crew. The dice and the actor stay beside them."""
    row = [spec for spec in view.keys if spec.place is KeyArea.ROW]
    columns = 2 if len(row) <= 6 else 3
    area = _MAIN._replace(height=_CREW.bottom - _MAIN.top)
    for cell, spec in zip(area.cells(columns, -(-len(row) // columns), gap=6), row, strict=False):
        draw_key(sheet, cell, spec, size=26)
    if view.actor:
        beside = Rect(_PANEL.left, _CREW.top, _PANEL.width, _CREW.height)
        draw_card(sheet, beside, view.cards[view.actor - 1], None, True)


def _crew(view: Board, sheet: Sheet) -> None:
    """Keys that need room to explain themselves take the place of all but the actor's card."""
    cells = _CREW.columns([1] * 6, gap=4)
    row = [spec for spec in view.keys if spec.place is KeyArea.ROW]
    if not row:
        keys = {spec.slot: spec for spec in view.keys if spec.place is KeyArea.CREW}
        for who, (cell, card) in enumerate(zip(cells, view.cards, strict=False), 1):
            draw_card(
                sheet, cell, card, keys.get(who), who == view.actor or f"crew {who}" in view.path
            )
        return
    if view.actor:
        draw_card(sheet, cells[0], view.cards[view.actor - 1], None, True)
    shown, more = paged(sheet, row, _MOST_IN_A_ROW - (len(row) > _MOST_IN_A_ROW))
    places = _CREW.split(cells[bool(view.actor)].left - _CREW.left)[1]
    # A head count's numbers stay in their places, from room to room.
    boxes = places.columns(
        [1] * (_MOST_IN_A_ROW if view.is_a_head_count else len(shown) + len(more)), gap=6
    )
    for box, spec in zip(boxes, shown, strict=False):
        draw_key(sheet, box, spec, size=26)
    for turn in more:
        button(sheet, boxes[-1], Button(turn.label, turn.does))


def _panel(view: Board, sheet: Sheet) -> None:
    column = Column(sheet, _PANEL, align=Align.LEFT)
    column.title(32, view.title, 26)
    lines = min(sheet.lines_in(view.prompt, _PANEL.width, 17), 2) if view.prompt else 0
    column.paragraph(21 * lines, view.prompt, 17, AMBER)
    column.take(3)
    specs = [spec for spec in view.keys if spec.place is KeyArea.PANEL]
    if view.goes_on:
        specs = [replace(spec, detail=spec.detail or _("by itself, in a moment")) for spec in specs]
    specs.sort(key=lambda spec: _UNDER_THE_THUMB.get(spec.name, 0))
    if view.dice:
        tray = column.rest(leaving=(_ROW + 2) * -(-len(specs) // 2))
        for square, die in zip(lay_out(tray, len(view.dice), largest=78), view.dice, strict=True):
            draw_die(sheet, square, die)
    rest = column.rest()
    if view.rolls_by_the_cards and len(specs) == 1:  # a finger may go to Roll's place by habit
        rest = rest._replace(height=rest.height - _ROW)
    bottom = _keys(sheet, specs, rest)
    if not view.dice:
        _notes(sheet, rest._replace(height=bottom - rest.top - 2), view.notes, 16)


def _keys(sheet: Sheet, specs: list[Key], area: Rect) -> float:
    """Lays the keys out from the bottom of `area`, and returns the top of the highest."""
    if not specs:
        return area.bottom
    is_wordy = any(sheet.lines_in(spec.detail, area.width - 14, 16) > 1 for spec in specs)
    widths = [width_needed(sheet, spec) for spec in specs]
    # Roll keeps a whole row, and so never moves. So does the key beside Game over.
    has_roll = specs[-1].name == "chance" or specs[0].name == "finish"
    needs_the_width = area.height >= 2 * _ROW and (has_roll or sum(widths) + 4 > area.width)
    columns = 1 if len(specs) == 1 or (len(specs) == 2 and (is_wordy or needs_the_width)) else 2
    rows = -(-len(specs) // columns)
    height = min(rows * (_ROW + 2) * (2 if is_wordy else 1), area.height)
    strips = Rect(area.left, area.bottom - height, area.width, height).cells(1, rows, gap=4)
    for first, strip in zip(range(0, len(specs), columns), strips, strict=True):
        row = slice(first, first + columns)
        for cell, spec in zip(strip.columns(widths[row], gap=4), specs[row], strict=True):
            draw_key(sheet, cell, spec)
    return area.bottom - height


def _notes(sheet: Sheet, area: Rect, notes: tuple[str, ...], size: float) -> None:
    """Draws as many notes as fit. The latest have the first claim."""
    fitting: list[tuple[str, float]] = []
    for note in reversed(notes):
        height = sheet.lines_in(note, area.width, size) * size * 1.2 + 4
        if height + sum(taken for _note, taken in fitting) <= area.height:
            fitting.insert(0, (note, height))
    column = Column(sheet, area, align=Align.LEFT)
    for note, height in fitting:
        column.paragraph(height, note, size, FROST)
