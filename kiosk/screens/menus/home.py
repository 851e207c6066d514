"""The home screen."""

from kiosk.engine.views import Act, Touch
from kiosk.locale.messages import _, _n
from kiosk.menus.views import Home
from kiosk.screens.backend.lettering import Typeface
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Point, Rect
from kiosk.screens.theme import AMBER, DEEP, FROST, ICE, PANEL, RED, RULE, WIDTH
from kiosk.screens.widgets import Button, button, headline, key

_RIDGE = (22, 40, 34, 66, 52, 30, 38, 18, 12, 12, 12, 12, 20, 44, 36, 74, 96, 62, 70, 40, 28)


@draw.register
def _home(view: Home, sheet: Sheet) -> None:
    _station(sheet, ground=168)
    headline(sheet, _("THE THING"), 50, size=78)
    sheet.text(_("SOMEONE AT THIS TABLE IS NOT WHO THEY WERE"), Rect(0, 90, WIDTH, 24), 15, FROST)
    top = 180
    has_banner = bool(view.resume or view.offers_check)
    if view.resume:
        _banner(sheet, top, _("RESUME"), view.resume, Act.RESUME)
    elif view.offers_check:
        offer = _("Try its sound, touch, buttons and buzzers. Under a minute.")
        _banner(sheet, top, _("NEW BOX?"), offer, Act.CHECK)
    row = Rect(16, top + 72, WIDTH - 32, 102) if has_banner else Rect(16, top + 16, WIDTH - 32, 148)
    for number, box in enumerate(row.columns([1] * len(view.games), 10)):
        ink = key(sheet, box, Touch(Act.GO, number), is_next=not has_banner and not number)
        (x, y), game = box.centre, view.games[number]
        sheet.text(
            game.title.upper(), Rect.around(x, y - 22, box.width - 24, 0), 32, ink, Typeface.DISPLAY
        )
        sheet.text(game.detail, Rect.around(x, y + 24, box.width - 24, 46), 18, ink)
    others = [
        Button(_("Past games"), Touch(Act.HISTORY)),
        Button(_("Hardware"), Touch(Act.HARDWARE)),
        Button(_("Settings"), Touch(Act.SETTINGS)),
    ]
    for box, spec in zip(Rect(408, 362, 376, 56).columns([1, 1, 1]), others, strict=True):
        button(sheet, box, spec)
    note = Rect(16, 362, 384, 56)
    if view.faults:
        key(sheet, note, Touch(Act.FAULTS))
        count = _n(
            "A problem: touch to see what to do.",
            "{n} problems: touch to see what to do.",
            len(view.faults),
        )
        first, second = (Rect(28, y, note.width - 24, 0) for y in (379, 402))
        sheet.text(
            sheet.shortened(view.faults[0], first.width, 18), first, 18, AMBER, align=Align.LEFT
        )
        sheet.text(count, second, 18, align=Align.LEFT)
    else:
        sheet.text(_("An unofficial fan project"), note, 16, FROST, align=Align.LEFT)


def _banner(sheet: Sheet, top: float, title: str, detail: str, act: Act) -> None:
    ink = key(sheet, Rect(16, top, WIDTH - 32, 64), Touch(act), is_next=True)
    sheet.text(title, Rect(40, top, 136, 64), 36, ink, Typeface.DISPLAY, Align.LEFT)
    sheet.text(detail, Rect(180, top + 6, 584, 52), 22, ink, align=Align.RIGHT)


def _station(sheet: Sheet, ground: float) -> None:
    """A hut and a radio mast, under a ridge of ice."""
    step = WIDTH / (len(_RIDGE) - 1)
    peaks: list[Point] = [(i * step, ground - height) for i, height in enumerate(_RIDGE)]
    sheet.band(peaks, [(x, ground) for x, _ in peaks], PANEL)
    sheet.stroke(peaks, RULE)
    sheet.fill([(350, ground), (350, ground - 24), (358, ground - 32), (432, ground - 32),
                (440, ground - 24), (440, ground)], DEEP, FROST)  # fmt: skip
    for left, colour in ((362, ICE), (381, ICE), (400, RED), (419, ICE)):
        sheet.block(Rect(left, ground - 21, 9, 9), colour)
    sheet.stroke([(452, ground), (459, ground - 50), (466, ground)], FROST, 1.4)
    sheet.block(Rect(0, ground, WIDTH, 2), FROST)
