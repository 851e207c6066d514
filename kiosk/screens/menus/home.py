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
from kiosk.screens.theme import AMBER, FROST, MIST, NIGHT, WIDTH
from kiosk.screens.widgets import Button, button, headline, key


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
        _resume_keys(sheet, top, view.unfinished)
    elif view.unfinished:
        _banner(sheet, top, _("RESUME"), view.unfinished[0], OnUnfinished(0))
    elif view.offers_check:
        offer = _("Try its sound, touch, buttons and buzzers. Under a minute.")
        _banner(sheet, top, _("NEW BOX?"), offer, Act.CHECK)
    row = Rect(16, 252, WIDTH - 32, 102)
    for number, box in enumerate(row.columns([1] * len(view.games), 10)):
        ink = key(sheet, box, OnItem(number), is_next=not has_banner and not number)
        (x, y), game = box.centre, view.games[number]
        sheet.text(
            game.title.upper(), Rect.around(x, y - 22, box.width - 24, 0), 32, ink, Typeface.DISPLAY
        )
        sheet.text(game.detail, Rect.around(x, y + 24, box.width - 24, 46), 18, ink)
    others = [
        Button(_("Past games"), Act.HISTORY),
        Button(_("Hardware"), Act.HARDWARE),
        Button(_("Settings"), Act.SETTINGS),
    ]
    for box, spec in zip(Rect(408, 362, 376, 56).columns([1, 1, 1]), others, strict=True):
        button(sheet, box, spec)
    note = Rect(16, 362, 384, 56)
    if view.faults:
        key(sheet, note, Act.FAULTS)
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


def _banner(sheet: Sheet, top: float, title: str, detail: str, does: Touch) -> None:
    ink = key(sheet, Rect(16, top, WIDTH - 32, 54), does, is_next=True)
    sheet.text(title, Rect(40, top, 136, 54), 36, ink, Typeface.DISPLAY, Align.LEFT)
    sheet.text(detail, Rect(180, top + 1, 584, 52), 22, ink, align=Align.RIGHT)


def _resume_keys(sheet: Sheet, top: float, standings: Sequence[str]) -> None:
    row = Rect(16, top, WIDTH - 32, 54).columns([1] * len(standings), 10)
    for number, (box, standing) in enumerate(zip(row, standings, strict=True)):
        ink = key(sheet, box, OnUnfinished(number), is_next=not number)
        title, detail = (Rect.around(box.centre[0], top + y, box.width - 16, 0) for y in (17, 40))
        sheet.text(_("RESUME"), title, 22, ink, Typeface.DISPLAY)
        sheet.text(sheet.shortened(standing, detail.width, 15), detail, 18, ink)


def _backdrop(sheet: Sheet, horizon: float) -> None:
    sky(sheet, NIGHT, horizon)
    aurora(sheet, horizon * 0.8)
    land(sheet, NIGHT, horizon, horizon * 0.5)
    sheet.stamp(
        posed((WIDTH / 2, horizon + 8), scale=min(horizon / 210, (horizon - 100) / 110)),
        station,
        NIGHT,
    )
