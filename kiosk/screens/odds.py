"""How often each side wins, as a bar."""

from collections.abc import Sequence

from kiosk.engine.views import Odds
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import FROST, ICE, RED


def share_bar(sheet: Sheet, box: Rect, share: float, rest: Colour) -> None:
    """Draws a bar, of which that share is ice white."""
    sheet.block(box, rest)
    sheet.block(box.split(box.width * share)[0], ICE)


def odds_ends(sheet: Sheet, line: Rect, labels: Sequence[str], size: float, radius: float) -> None:
    """Writes the innocent's label at the left and the infected's at the right, each by its sign."""
    ends = (line.left + radius, ICE, Align.LEFT), (line.right - radius, RED, Align.RIGHT)
    for label, (x, ink, align) in zip(labels, ends, strict=True):
        symbols.side(sheet, (x, line.top), radius, ink, infected=ink is RED)
        sheet.text(label, line.inset(2 * radius + 6), size, ink, Typeface.DISPLAY, align)


def odds_in_full(sheet: Sheet, box: Rect, odds: Odds) -> None:
    if not odds.games:
        sheet.text(_("Bots are trying these options."), box, 20, FROST)
        return
    human = round(100 * odds.human_share)
    share, sides = _("{side} {percent}%"), zip(odds.sides, (human, 100 - human), strict=True)
    column = Column(sheet, box)
    labels = [share.fill(side=side, percent=percent) for side, percent in sides]
    odds_ends(sheet, column.take(24).line, labels, 21, radius=9)
    share_bar(sheet, column.take(18).inset(0, 5), human / 100, RED)
    note = _n(
        "{length}. Simulated: {games} game by bots.",
        "{length}. Simulated: {games} games by bots.",
        odds.games,
        length=odds.length,
        games=odds.games,
    )
    column.line(20, note, 17, FROST)
