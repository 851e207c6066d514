"""The screens that draw a story on the ring: the rules before a game, and the recap after it."""

from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.party.views.common import Arrow
from kiosk.party.views.ending import Flashback
from kiosk.party.views.practice import Story
from kiosk.screens.art import people
from kiosk.screens.art.landscape import station
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.bar import recap_keys
from kiosk.screens.geometry import Pose, Rect
from kiosk.screens.layout import Column
from kiosk.screens.party.arrows import draw_flying_arrows, draw_landed_arrows
from kiosk.screens.party.ring import draw_ring
from kiosk.screens.party.track import MIDDLE
from kiosk.screens.theme import DEEP, FROST, ICE, NIGHT, RULE
from kiosk.screens.widgets import Button, button

_MOST_PORTRAITS = 5


@draw.register
def _story(view: Story, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.lit, glow=ICE, by_day=True)
    draw_landed_arrows(sheet, view.arrows, len(view.ring.seats))
    eyebrow = _("HOW TO PLAY: {page} OF {pages}", page=view.page, pages=view.pages)
    if is_the_first := view.page == 1:
        sheet.stamp(Pose((MIDDLE[0], 196)), station, NIGHT)
    sheet.part(_text_panel, eyebrow, view.headline, "", 54 * is_the_first)
    draw_flying_arrows(sheet, view.arrows, len(view.ring.seats))
    sheet.caption = Rect(sheet.caption.left, sheet.caption.top, 564, sheet.caption.height)
    button(sheet, Rect(636, 428, 100, 48), Button(_("Skip"), Act.DONE))


@draw.register
def _flashback(view: Flashback, sheet: Sheet) -> None:
    ring = view.ring
    draw_ring(sheet, ring, lit=view.lit, by_day=True)
    arrows = [Arrow(ring[a.source].chair, ring[a.target].chair, a.by_infected) for a in view.arrows]
    draw_landed_arrows(sheet, arrows, len(ring.seats))
    portrayed = (
        [] if view.arrows else [ring[s] for s in view.lit or view.subjects][:_MOST_PORTRAITS]
    )
    for number, seat in enumerate(portrayed):
        pose = Pose((MIDDLE[0] + 88 * (number - (len(portrayed) - 1) / 2), 128))
        is_infected = seat.infected and not view.as_innocents
        sheet.animate(people.unmask, pose, 34, seat.emblem, is_infected, 0.2 + 0.1 * number)
    sheet.part(_text_panel, view.eyebrow, view.headline, view.detail, 44 * bool(portrayed))
    draw_flying_arrows(sheet, arrows, len(ring.seats))
    recap_keys(sheet, view)


def _text_panel(sheet: Sheet, eyebrow: str, headline: str, detail: str, drop: float) -> None:
    """No larger than its words, so that it hides little of the arrows."""
    small, large, middling, widest = (22, 60, 28, 700) if sheet.is_upright else (18, 54, 22, 440)
    rows = [(eyebrow, small, Typeface.TEXT, FROST), (headline, large, Typeface.DISPLAY, ICE)]
    rows += [(detail, middling, Typeface.TEXT, ICE)] if detail else []
    widths = [sheet.width_of(text, size, face) for text, size, face, _colour in rows]
    width = min(max(widths) + 2, widest)
    plate = Rect.around(
        MIDDLE[0], MIDDLE[1] + drop, width + 32, sum(r[1] * 1.18 for r in rows) + 16
    )
    sheet.fill(plate.corners(cut=12), DEEP, RULE)
    column = Column(sheet, plate.inset(16), top=8)
    for text, size, face, colour in rows:
        line = column.take(size * 1.18).line
        sheet.text(sheet.shortened(text, width), line, size, colour, face)
