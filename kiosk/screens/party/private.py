"""The night's screens that hold a secret.

A glow can be seen through closed eyelids. So these are drawn in one colour on black, and two bars
at the edges are sized to make the total light the same, whatever the secret is.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from kiosk.engine.touches import OnSeat
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, listed
from kiosk.party.views.channels import LapSlot, Secret
from kiosk.party.views.common import PartyAct, Seat
from kiosk.party.views.night import Taken
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.party.layouts import grid_cells
from kiosk.screens.party.ring import facing
from kiosk.screens.party.track import MOST_NAMES
from kiosk.screens.theme import BLACK, MOON, SMALLEST_TEXT, STAGE_HEIGHT, WIDTH
from kiosk.screens.widgets import headline, paged

# The most light that each part can need, in lit pixels.
_SIDE = 30_000
_SIDE_OVER_NAMES = 9_000
_NAME_ALONE = 17_000
_MARK = 2_600  # round a name that has been picked
_ALLY = 260  # the symbol beside a name
_ALLY_IN_WORDS = 900

_MOST_ALLIES_IN_WORDS = 3
_MOST_NAMES_WITH_ROOM_FOR_WORDS = 12

_BAR_LENGTH = WIDTH - 40
_MARGIN = 18


@draw.register
def _look(view: LapSlot, sheet: Sheet) -> None:
    with _constant_light(
        sheet, _SIDE_OVER_NAMES + _for_names(view.choices, view.picks) if view.choices else _SIDE
    ):
        sheet.face(facing(view.seat.chair, view.seats))
        if view.choices and view.secret:
            _side_over_names(view, view.secret, sheet)
            return
        with _same_for_all(sheet):
            top = sheet.height / 2 - (250 if sheet.width < sheet.height else 164)
            headline(sheet, view.seat.name, top, size=36, colour=MOON)
            half = min(sheet.width_of(view.seat.name, 36, Typeface.DISPLAY), sheet.width - 110) / 2
            beside = sheet.width / 2 - half - 26, top
            symbols.plain_emblem(sheet, beside, 16, view.seat.emblem, MOON)
        if not view.secret:
            _covered(sheet)
        else:
            _card(view.secret, sheet)


@draw.register
def _taken(view: Taken, sheet: Sheet) -> None:
    names = listed([seat.name for seat in view.seats])
    note = _n(
        "is one of you now, and doesn't know it yet.",
        "are among you now, and don't know it yet.",
        len(view.seats),
    )
    if view.is_practice:
        note = _("would be taken, if this were real.")
    if not view.is_wordy:
        with _constant_light(sheet, _NAME_ALONE):
            headline(sheet, names, 190, size=84, colour=MOON)
            with _same_for_all(sheet):
                sheet.text(note, Rect(0, 254, WIDTH, 32), 28, MOON)
        return
    with _constant_light(sheet, _SIDE):
        if view.seats:
            sheet.text(names, Rect(90, 116, WIDTH - 180, 108), 45, MOON, Typeface.DISPLAY)
            sheet.text(note, Rect(0, 236, WIDTH, 32), 28, MOON)
        if view.guarded:
            guarded = _("{name} was guarded, and stays innocent.", name=view.guarded.name)
            Column(sheet, top=320 if view.seats else 200).title(0, guarded, 36, MOON, inset=20)


def _for_names(choices: Sequence[Seat], picks: int) -> float:
    in_words = _ALLY_IN_WORDS * _MOST_ALLIES_IN_WORDS * _has_room_for_words(choices)
    return _mark(picks) * picks + _ALLY * min(len(choices), MOST_NAMES) + in_words


def _has_room_for_words(choices: Sequence[Seat]) -> bool:
    return len(choices) <= _MOST_NAMES_WITH_ROOM_FOR_WORDS


def _mark(picks: int) -> float:
    """Many marks are thinner, or the bars that stand in for them would cover the words."""
    return _MARK if picks <= 2 else _MARK / 2 if picks <= 6 else _MARK / 2.5


def _covered(sheet: Sheet) -> None:
    column = Column(sheet, sheet.whole, top=sheet.height / 2 - 132)
    symbols.covered(sheet, column.take(176).centre, 74, MOON)
    column.headline(88, _("Hold your button"), 56, MOON)
    column.line(56, _("or touch the screen."), 28, MOON, inset=20)
    sheet.target(sheet.whole.corners(), sheet.whole.centre, PartyAct.SHOW_SIDE)


def _card(secret: Secret, sheet: Sheet) -> None:
    """The side, with its face and any role's picture, and under it one idea to a line."""
    lines, is_narrow = secret.lines, sheet.width < sheet.height
    rows = len(lines) + 2 * bool(secret.number)
    radius = 74 if rows == 1 else 50 if rows == 2 or is_narrow else 40 if rows < 5 else 30
    column = Column(sheet, sheet.whole, top=sheet.height / 2 - (212 if is_narrow else 136))
    (x, y), apart = column.take(2.3 * radius).centre, 1.3 * radius * bool(secret.picture)
    symbols.side(sheet, (x - apart, y), radius, MOON, infected=secret.is_with_the_infected)
    if secret.picture:
        symbols.silhouette(sheet, secret.picture, (x + apart, y), 0.8 * radius, MOON)
    column.headline(*((88, secret.side, 72) if radius > 50 else (62, secret.side, 54)), MOON)
    if secret.number:
        row = column.take(56 if rows < 5 or is_narrow else 40)
        label, pips = row.middle(330).split(210)
        sheet.text(
            _("Question {number}", number=secret.number), label.line, 40, MOON, Typeface.DISPLAY
        )
        symbols.pips(sheet, pips.centre, 13, secret.number, MOON)
    shares = [max(sheet.lines_in(line, sheet.width - 40, SMALLEST_TEXT), 1) for line in lines]
    height = min(column.rest_height(leaving=20) / max(sum(shares), 1), 76 if is_narrow else 46)
    for line, share in zip(lines, shares, strict=True):
        column.paragraph(height * share, line, 32, MOON, inset=20)


def _side_over_names(view: LapSlot, secret: Secret, sheet: Sheet) -> None:
    is_narrow = sheet.width < sheet.height
    symbols.side(sheet, (60, 62), 36, MOON, infected=secret.is_with_the_infected)
    sheet.text(secret.side, Rect(116, 20, 280, 52), 44, MOON, Typeface.DISPLAY, Align.LEFT)
    room = Rect(116, 68, sheet.width - 116 - _MARGIN, 48 if is_narrow else 40)
    sheet.text(secret.task, room, 28, MOON, align=Align.LEFT)
    with _same_for_all(sheet):
        whose = Rect(_MARGIN, 116, 388, 36) if is_narrow else Rect(420, 20, 360, 36)
        align = Align.LEFT if is_narrow else Align.RIGHT
        sheet.text(view.seat.name, whose, 28, MOON, Typeface.DISPLAY, align)
    _names(
        sheet,
        view.choices,
        view.picked,
        secret.allies,
        _mark(view.picks),
        top=166 if is_narrow else 118,
    )


def _names(
    sheet: Sheet,
    choices: Sequence[Seat],
    picked: Collection[int],
    allies: Collection[int],
    mark: float,
    top: float,
) -> None:
    """The infected's own allies are marked, and can't be touched."""
    seats, more = paged(sheet, choices, MOST_NAMES)
    room = Column(sheet, sheet.whole.inset(_MARGIN), top).rest(leaving=_MARGIN)
    cells = grid_cells(sheet, room, len(choices))[: len(choices)]
    indent = 0 if more else 28  # for an emblem, whose light would tell one page from another
    with _same_for_all(sheet):
        if more and more[0].does:
            *cells, turn = room.cells(*((2, 9) if sheet.width < sheet.height else (4, 5)), gap=6)
            cells = cells[:MOST_NAMES]
            _frame(sheet, turn, 1)
            sheet.text(more[0].label.upper(), turn.inset(12), 22, MOON, Typeface.DISPLAY)
            sheet.target(turn.corners(), turn.centre, more[0].does)
        for box in cells:
            _frame(sheet, box, 1)
        for box, seat in zip(cells, seats, strict=False):
            if seat.number not in allies:
                sheet.target(box.inset(-3, -3).corners(), box.centre, OnSeat(seat.number))
            sheet.name(seat.name, box.inset(11).split(indent)[1], 30, MOON)
            if indent:
                symbols.plain_emblem(sheet, (box.left + 24, box.bottom - 19), 12, seat.emblem, MOON)
    in_words = _has_room_for_words(choices) and len(allies) <= _MOST_ALLIES_IN_WORDS
    for box, seat in zip(cells, seats, strict=False):
        if seat.number in allies:
            symbols.burst(sheet, (box.left + 16, box.top + 15), 11, MOON)
            if in_words:
                beside = Rect(box.left + 32, box.top + 4, box.width - 40, 22)
                sheet.text(_("ALLY"), beside, 20, MOON, Typeface.DISPLAY, Align.LEFT)
        elif seat.number in picked:
            _frame(sheet, box.inset(1, 1), int(mark / (2 * (box.width + box.height))))
    # The page that a player turns to is a clue too, so each is made as bright as the brightest.
    inks = [sheet.ink_of(seat.name, cells[0].width - 22, 30, Typeface.DISPLAY) for seat in choices]
    pages = [sum(inks[first:][:MOST_NAMES]) for first in range(0, len(inks), MOST_NAMES)]
    sheet.light = (sheet.light or 0) + pages[sheet.page % len(pages)] - max(pages)


def _frame(sheet: Sheet, box: Rect, width: int) -> None:
    for top in (box.top, box.bottom - width):
        sheet.block(Rect(box.left, top, box.width, width), MOON)
    for left in (box.left, box.right - width):
        sheet.block(Rect(left, box.top + width, width, box.height - 2 * width), MOON)


@contextmanager
def _constant_light(sheet: Sheet, light: float) -> Iterator[None]:
    """Adds bars after the block, so that the screen gives this much light in all."""
    sheet.background = BLACK
    sheet.light = 0
    yield
    spare = max(light - sheet.light, 0)
    thickness = -(-spare // (2 * _BAR_LENGTH)) or 1
    sheet.face(0)
    for top in (2, STAGE_HEIGHT - 2 - thickness):
        length = spare / (2 * thickness)
        sheet.block(Rect((WIDTH - length) / 2, top, length, thickness), MOON)


@contextmanager
def _same_for_all(sheet: Sheet) -> Iterator[None]:
    """What the block draws depends on no secret, so its light needn't be made up for."""
    before = sheet.light
    yield
    sheet.light = before
