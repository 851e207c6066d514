"""The end of a party game: who won, and everyone's true face."""

from collections.abc import Mapping, Sequence

from kiosk.engine.emblems import Shape
from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, joined
from kiosk.party.views.common import PartyAct, Seat
from kiosk.party.views.ending import Ending
from kiosk.screens.art import people, symbols
from kiosk.screens.art.aftermath import HORIZON, aftermath
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.geometry import Pose, Rect, circle
from kiosk.screens.layout import footer
from kiosk.screens.motion import Motion
from kiosk.screens.theme import DEEP, ICE, MIST, RED, WIDTH
from kiosk.screens.widgets import Button, name_plate, paged

_MOST_FACES = 30  # on a page
_FILE_IN = 1.0  # seconds, for them all
_UNMASKED_IN = 2.0


@draw.register
def _ending(view: Ending, sheet: Sheet) -> None:
    ring = view.ring
    infected = sum(seat.infected for seat in ring.seats)
    share = _n(
        "{infected} OF {players} WAS INFECTED",
        "{infected} OF {players} WERE INFECTED",
        infected,
        infected=infected,
        players=len(ring.seats),
    )
    title = _("The infected win") if view.infected_won else _("The innocent win")
    is_the_dog = view.dog_was_infected is not None
    title = _("The Thing wins") if is_the_dog and view.infected_won else title
    aftermath(sheet, title, humans_won=not view.infected_won)
    seats, more = paged(sheet, sorted(ring.seats, key=lambda seat: seat.chair), _MOST_FACES)
    _line_up(sheet, seats, view.wins, dict(view.masks))
    facts: str = joined("   ·   ", [_("DAY {day}", day=ring.day), share, view.detail])
    facts = view.detail if is_the_dog else facts
    if view.dog_was_infected:
        beside = (WIDTH + sheet.width_of(facts, 20, Typeface.TEXT)) / 2 + 22
        symbols.silhouette(sheet, symbols.HUSKY, (beside, 347), 12, RED)
    sheet.text(facts, Rect(16, 347, WIDTH - 32, 0), 20, MIST)
    buttons = [
        *more,
        Button(_("Home"), Act.BACK, weight=0.8),
        Button(_("Recap"), Act.RECAP, weight=0.8),
        Button(_("Change seats"), PartyAct.RESEAT, weight=1.2),
        Button(_("Again"), PartyAct.AGAIN, True, 1.2),
    ]
    footer(sheet, buttons, height=54, lift=4)
    sheet.hint = joined(" ", [view.score, _("A number by a face is that player's wins.")])


def _line_up(
    sheet: Sheet, seats: Sequence[Seat], wins: Sequence[int], masks: Mapping[int, Shape]
) -> None:
    rows = 1 if len(seats) <= 9 else 2 if len(seats) <= 20 else 3
    columns = -(-len(seats) // rows)
    top = HORIZON - 20 if rows == 1 else 130
    area = Rect.around(WIDTH / 2, (top + 334) / 2, min(WIDTH - 12, 130 * columns), 334 - top)
    for number, (box, seat) in enumerate(zip(area.cells(columns, rows, 2), seats, strict=False)):
        won, mask = wins[seat.number - 1], masks.get(seat.number, ())
        sheet.animate(_player, box, seat, won, mask, number / len(seats))


def _player(
    sheet: Sheet, motion: Motion, box: Rect, seat: Seat, wins: int, mask: Shape, turn: float
) -> None:
    """`turn` runs from 0 for the first in the line to 1 for the last."""
    if not (arrived := motion.glide(0.3, after=0.1 + _FILE_IN * turn)):
        return
    size = 26 if box.height > 110 else 20 if box.height > 80 else 15
    radius = int(min(box.width * 0.4, (box.height - size * 1.2) / 3))
    x, name_y = box.centre[0], box.bottom - size * 0.6
    pose = Pose((x, name_y - size * 0.6 - radius * 1.72 + 10 * (1 - arrived)), opacity=arrived)
    unmasked = 0.4 + _FILE_IN + _UNMASKED_IN * turn
    people.unmask(sheet, motion, pose, radius, seat.emblem, seat.infected, unmasked)
    if mask and not seat.infected and motion.progress(0.1, after=unmasked + 0.4):
        sheet.stamp(pose, symbols.silhouette, mask, (0, -radius * 0.1), radius * 0.72, RED)
    if named := motion.glide(0.3, after=0.14 + _FILE_IN * turn):  # a frame later, to share the work
        sheet.stamp(Pose((x, name_y), opacity=named), name_plate, seat.name, box.width - 4, size)
    if wins:
        sheet.stamp(pose._replace(at=pose.apply((-radius * 0.75, radius * 1.2))), _wins, wins)


def _wins(sheet: Sheet, wins: int) -> None:
    sheet.fill(circle((0, 0), 11), ICE, DEEP)
    sheet.text(str(wins), Rect.around(0, 0, 17, 0), 17, DEEP, Typeface.DISPLAY)
