"""The pips that stand for stores and damage on the map, and the slime of a clue."""

from collections.abc import Sequence

from kiosk.coop.pieces import Sky
from kiosk.coop.views import Gauge, Pip
from kiosk.language.letters.typefaces import Typeface
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour
from kiosk.screens.coop.die_faces import draw_symbol
from kiosk.screens.geometry import Point, Pose, Rect, circle, polar
from kiosk.screens.theme import AURORA, DIM, EMBER, FLESH, ICE, LAMP, MIST, YELLOW

_STEP = 13  # pixels, from one pip to the next
_MOST = 6  # in a row. More are one pip and a number.
_ONE_ROW = 84  # pixels. A second row is nearer to the crew's faces.
_DROP = (0, -7), (3.5, -1.5), (5, 2), (3.5, 5.3), (0, 6.5), (-3.5, 5.3), (-5, 2), (-3.5, -1.5)
_OUTLINES: dict[Pip, tuple[Point, ...]] = {
    Pip.FUEL: ((-5, -3), (-2, -6), (5, -6), (5, 6), (-5, 6)),  # a can
    Pip.DAMAGE: tuple(polar((0, 0), 3.2 if n % 2 else 7.4, (n + 1) / 8) for n in range(8)),
    Pip.CARD: ((-3, -6.5), (5.5, -5), (3, 6.5), (-5.5, 5)),
    Pip.TIN: ((-5, -4), (0, -5.5), (5, -4), (5, 4), (0, 5.5), (-5, 4)),
    Pip.MEAL: ((-6.5, -3), (6.5, -3), (5.5, 1.5), (2.5, 5), (-2.5, 5), (-5.5, 1.5)),  # a bowl
    Pip.BLOOD: _DROP,
    Pip.STEP: ((-4.5, -6), (5.5, 0), (-4.5, 6)),
    Pip.DIE: ((-6, -6), (6, -6), (6, 6), (-6, 6)),
}
_COLOURS = {Pip.FUEL: YELLOW, Pip.DAMAGE: EMBER, Pip.BLOOD: FLESH, Pip.MEAL: LAMP}


def draw_gauges(sheet: Sheet, at: Point, gauges: Sequence[Gauge], ink: Colour | None) -> None:
    """Draws them to the right of `at`. With no `ink`, each kind has a colour of its own."""
    widths = [_STEP * _places(one) + 8 if _places(one) <= _MOST else 42 for one in gauges]
    in_one_row = sum(widths) <= _ONE_ROW and not any(one.pip is Pip.DAMAGE for one in gauges)
    for n, gauge in enumerate(gauges):
        x, y = (sum(widths[:n]), 0) if in_one_row else (0, 15 * (n - (len(gauges) - 1) / 2))
        sheet.stamp(Pose((at[0] + x, at[1] + y)), _gauge, gauge, ink)


def _places(gauge: Gauge) -> int:
    return max(gauge.filled, gauge.most)


def _gauge(sheet: Sheet, gauge: Gauge, ink: Colour | None) -> None:
    if _places(gauge) > _MOST:
        _pip(sheet, (6, 0), gauge.pip, True, ink)
        count = f"{gauge.filled}/{gauge.most}" if gauge.most else str(gauge.filled)
        sheet.text(count, Rect(16, 0, 60, 0), 16, ink or ICE, Typeface.DISPLAY, Align.LEFT)
        return
    step = _STEP + 5 * (gauge.pip is Pip.DOG)
    for place in range(_places(gauge)):
        _pip(sheet, (6 + step * place, 0), gauge.pip, place < gauge.filled, ink)


def slime(sheet: Sheet, radius: float) -> None:
    """A splash, round (0, 0)."""
    for x, y, size in (0, 0.1, 0.72), (-0.55, 0.45, 0.42), (0.6, 0.4, 0.38), (0.62, -0.72, 0.22):
        sheet.fill(circle((x * radius, y * radius), size * radius), AURORA)


def _pip(sheet: Sheet, at: Point, pip: Pip | Sky, is_filled: bool, ink: Colour | None) -> None:
    if isinstance(pip, Sky):
        draw_symbol(sheet, pip, (at[0] + 8, at[1]), 11, ink or ICE)
    elif pip is Pip.DOG:
        symbols.silhouette(sheet, symbols.HUSKY, at, 8, ink or ICE)
    else:
        outline = [(at[0] + x, at[1] + y) for x, y in _OUTLINES[pip]]
        if is_filled:
            sheet.fill(outline, ink or _COLOURS.get(pip, MIST))
        else:
            sheet.curve([*outline, outline[0]], ink or DIM, 1.2)
