"""The sweep, and those screens of the night that hold no secret."""

from collections.abc import Sequence

from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, some
from kiosk.party.views.channels import Drum, Purpose, Sweep
from kiosk.party.views.common import PartyAct, Ring
from kiosk.party.views.night import Dusk, EyesShut, InfectedAwake
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.geometry import Rect, circle
from kiosk.screens.motion import Motion
from kiosk.screens.party import tabs, twilight
from kiosk.screens.party.layouts import centre, eyebrow, status_line
from kiosk.screens.party.ring import FEWEST_PLACES, draw_ring, make_touchable
from kiosk.screens.theme import AMBER, BLACK, DIM, FROST, ICE, PANEL, RED, RULE, WIDTH
from kiosk.screens.widgets import Button, headline

_CHANGE_SEATS = Button(_("Change seats"), PartyAct.RESEAT)
_GO_ON_WITHOUT = Button(_("Go on without"), Act.GO, weight=1.5)
_DOT = 12  # its radius


@draw.register
def _dusk(view: Dusk, sheet: Sheet) -> None:
    next_step = _("Next, all shut their eyes.") if view.is_a_repeat else _("Next, night falls.")
    twilight.dusk(sheet)
    draw_ring(sheet, view.ring, lit=view.missing, glow=AMBER)
    buttons = [
        *([Button(_("Back"), Act.BACK)] if view.is_a_repeat else []),
        *([_CHANGE_SEATS] if view.can_reseat else []),
        _GO_ON_WITHOUT if view.missing else Button(_("Ready"), Act.GO, True, 1.5),
    ]
    centre(
        sheet,
        view.headline,
        _waiting_for(view.ring, view.missing) or view.warning or next_step,
        buttons,
    )


def _waiting_for(ring: Ring, missing: Sequence[int]) -> str:
    if not missing:
        return ""
    names = some([ring[seat].name for seat in missing])
    return _(
        "No word from the phone of {names}. Wake it, or go on, and they use the box.", names=names
    )


@draw.register
def _eyes_shut(view: EyesShut, sheet: Sheet) -> None:
    sheet.background = BLACK
    if view.may_open:
        headline(sheet, _("Eyes open"), 210, size=72, colour=ICE)
        return
    sheet.animate(_eye_closes)
    headline(sheet, _("Eyes shut"), 300, size=72, colour=DIM)


def _eye_closes(sheet: Sheet, motion: Motion) -> None:
    """Its upper lid comes down on the lower."""
    shut, x, y = motion.glide(0.7), WIDTH / 2, 146
    steps = [step / 12 - 1 for step in range(25)]
    upper, lower = (
        [(x + 96 * s, y + bulge * (1 - s * s)) for s in steps] for bulge in (84 * shut - 44, 40)
    )
    sheet.band(upper, lower, PANEL)
    sheet.curve(upper, RULE, 6)
    for lash_x, lash_y in upper[4:21:4]:
        tip = lash_x + (lash_x - x) * 0.2, lash_y + 24 * (2 * shut - 1)
        sheet.curve([(lash_x, lash_y), tip], RULE, 5)


@draw.register
def _infected_awake(view: InfectedAwake, sheet: Sheet) -> None:
    sheet.background = BLACK
    draw_ring(sheet, view.ring)
    eyebrow(sheet, _("ONLY THE INFECTED LOOK"), RED)
    centre(sheet, view.instruction, _("Don't make a sound."), colour=FROST)


@draw.register
def _sweep(view: Sweep, sheet: Sheet) -> None:
    if view.at_night:
        sheet.background = BLACK
    by_day = not view.at_night
    marked = [ally for ally in view.allies if ally != view.chooser]  # who has the dot instead
    draw_ring(
        sheet,
        view.ring,
        lit=[view.seat],
        glow=AMBER,
        marked=marked,
        has_notes=by_day,
        by_day=by_day,
    )
    if view.practice_on or (view.purpose is Purpose.VOTE and not view.ring.day):
        eyebrow(sheet, _("JUST PRACTICE"))
    elif view.at_night:
        eyebrow(sheet, _("ONLY THE INFECTED LOOK"), RED)
    else:
        status_line(sheet, view.ring)
    task: str = _("Press on the name you want tested.")
    if view.practice_on:
        task = _("Press when the name is {name}.", name=view.ring[view.practice_on].name)
    elif view.chooser:
        _dot(sheet, view.ring, view.chooser)
        task = _n(
            "With the dot: press on the victim. The rest: on your number.",
            "With the dot: press on {n} victims. The rest: on your numbers.",
            view.picks,
        )
    if view.seat:
        centre(sheet, view.ring[view.seat].name, task, colour=AMBER)
    else:
        centre(sheet, _("Get ready"), task)


@draw.register
def _drum(view: Drum, sheet: Sheet) -> None:
    """Each pick moves a dot from the middle to that name, so that the light stays the same."""
    sheet.background = BLACK
    victims = [seat for seat in view.ring.living if seat not in view.allies]
    draw_ring(sheet, view.ring, marked=view.allies, has_notes=False)
    for seat in victims:
        make_touchable(sheet, view.ring[seat], len(view.ring.seats))
    task = _n("Touch your victim.", "Touch your {n} victims.", view.picks)
    if view.practice_on:
        task = _("Practice: touch {name}", name=view.ring[view.practice_on].name)
    else:
        eyebrow(sheet, _("ONLY THE INFECTED LOOK"), RED)
    sheet.text(task, Rect.around(WIDTH / 2, 190, 460, 0), 50, FROST, Typeface.DISPLAY)
    for seat in view.picked:
        _dot(sheet, view.ring, seat)
    for place in range(len(view.picked), view.picks):
        x = WIDTH / 2 + 3 * _DOT * (place - (view.picks - 1) / 2)
        sheet.fill(circle((x, 262), _DOT), AMBER)


def _dot(sheet: Sheet, ring: Ring, seat: int) -> None:
    places = max(len(ring.seats), FEWEST_PLACES)
    sheet.fill(circle(tabs.middle(sheet, ring[seat].chair, places), _DOT), AMBER)
