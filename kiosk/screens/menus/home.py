"""The home screen."""

from collections.abc import Sequence

from kiosk.engine.touches import Act, OnItem, OnUnfinished, Touch
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n
from kiosk.menus.views import Home
from kiosk.screens.art.landscape import aurora, land, sky, snowfall, station
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect, posed
from kiosk.screens.layout import Column, button_grid
from kiosk.screens.theme import AMBER, FROST, MIST, NIGHT, WIDTH
from kiosk.screens.widgets import Button, headline, key


@draw.register
def _home(view: Home, sheet: Sheet) -> None:
    has_banner = bool(view.unfinished or view.offers_check)
    top = 190 if has_banner else 246
    sheet.part(_backdrop, top - 22)
    sheet.animate(snowfall)
    lift = 12 * has_banner
    headline(sheet, _("THE THING"), 58 - lift, size=88 - lift)
    motto = Rect(0, 114 - 1.6 * lift, WIDTH, 0)
    sheet.text(_("SOMEONE AT THIS TABLE IS NOT WHO THEY WERE"), motto, 17, MIST)
    if view.has_several_to_resume:
        _resume_keys(sheet, top, view.unfinished, view.latest)
    elif view.unfinished:
        _banner(sheet, top, _("RESUME"), view.unfinished[0], OnUnfinished(0))
    elif view.offers_check:
        offer = _("Try its sound, touch, buttons and buzzers. Under a minute.")
        _banner(sheet, top, _("NEW BOX?"), offer, Act.CHECK)
    row = Rect(16, 252, WIDTH - 32, 102)
    for number, box in enumerate(row.columns([1] * len(view.games), 10)):
        ink = key(sheet, box, OnItem(number), is_next=not has_banner and not number)
        column = Column(sheet, box.inset(12), top=6)
        column.title(46, view.games[number].title.upper(), 32, ink)
        column.paragraph(46, view.games[number].detail, 18, ink)
    others = [
        Button(_("Past games"), Act.HISTORY),
        Button(_("Hardware"), Act.HARDWARE),
        Button(_("Settings"), Act.SETTINGS),
    ]
    button_grid(sheet, Rect(408, 362, 376, 56).columns([1, 1, 1]), others)
    note = Rect(16, 362, 384, 56)
    if view.faults:
        key(sheet, note, Act.FAULTS)
        count = _n(
            "A problem: touch to see what to do.",
            "{n} problems: touch to see what to do.",
            len(view.faults),
        )
        column = Column(sheet, note.inset(12), top=5, align=Align.LEFT)
        column.line(24, sheet.shortened(view.faults[0], note.width - 24, size=18), 18, AMBER)
        column.line(22, count, 18)
    else:
        sheet.text(_("An unofficial fan project"), note, 16, FROST, align=Align.LEFT)


def _banner(sheet: Sheet, top: float, title: str, detail: str, does: Touch) -> None:
    ink = key(sheet, Rect(16, top, WIDTH - 32, 54), does, is_next=True)
    sheet.text(title, Rect(40, top, 136, 54), 36, ink, Typeface.DISPLAY, Align.LEFT)
    sheet.text(detail, Rect(180, top + 1, 584, 52), 22, ink, align=Align.RIGHT)


def _resume_keys(sheet: Sheet, top: float, standings: Sequence[str], latest: int) -> None:
    row = Rect(16, top, WIDTH - 32, 54).columns([1] * len(standings), 10)
    for number, (box, standing) in enumerate(zip(row, standings, strict=True)):
        ink = key(sheet, box, OnUnfinished(number), is_next=number == latest)
        column = Column(sheet, box.inset(8), top=5)
        column.title(24, _("RESUME"), 22, ink)
        column.line(22, sheet.shortened(standing, box.width - 16, size=15), 18, ink)


def _backdrop(sheet: Sheet, horizon: float) -> None:
    sky(sheet, NIGHT, horizon)
    aurora(sheet, horizon * 0.8)
    land(sheet, NIGHT, horizon, horizon * 0.5)
    scale = min(horizon / 210, (horizon - 100) / 110)
    sheet.stamp(posed((WIDTH / 2, horizon + 8), scale=scale), station, NIGHT)
