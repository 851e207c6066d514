"""The pause menu, and the questions behind its keys."""

from kiosk.engine.touches import Act, OnItem
from kiosk.language.messages import _
from kiosk.party.views.common import PartyAct
from kiosk.party.views.pause import PauseMenu, WhoLeaves, WhoNeedsTime
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.layout import Column
from kiosk.screens.party.layouts import choose_a_name
from kiosk.screens.theme import FROST, WIDTH
from kiosk.screens.widgets import Button


@draw.register
def _pause_menu(view: PauseMenu, sheet: Sheet) -> None:
    column = Column(sheet, top=10)
    column.headline(68, view.headline, 54)
    column.paragraph(48, view.note, 22, FROST, inset=40)
    if not view.is_ready:
        column.headline(228, _("Eyes shut for a moment"), 48, FROST)
        return
    column.take(8)
    column.buttons(72, [Button(_("Home"), Act.BACK), Button(_("Resume"), Act.RESUME, True, 2)])
    reminders = [
        Button(_("Show sides again"), PartyAct.REPEAT if view.can_repeat else None),
        Button(_("Earlier tallies"), PartyAct.TALLIES if view.has_tallies else None),
        Button(_("Rules"), PartyAct.RULES),
    ]
    comforts = [
        *(Button(label, OnItem(n)) for n, label in enumerate(view.settings)),
        Button(_("More time for…"), PartyAct.NEEDS_TIME),
        *([Button(_("Phones"), PartyAct.PHONES)] if view.offers_phones else []),
    ]
    changes = [
        Button(_("Swap chairs"), PartyAct.SWAP)
        if view.has_begun
        else Button(_("Change seats"), PartyAct.RESEAT),
        Button(_("Someone must leave"), PartyAct.LEAVE),
        Button(_("Someone peeked"), PartyAct.PEEKED),
        Button(_("End the game"), PartyAct.GIVE_UP),
    ]
    column.take(10)
    for buttons in reminders, comforts, changes:
        column.take(10)
        column.buttons(56, buttons, widest=WIDTH)


@draw.register
def _who_leaves(view: WhoLeaves, sheet: Sheet) -> None:
    back = Button(_("Back"), Act.BACK)
    choose_a_name(
        sheet, view.ring, view.candidates, _("Who is leaving?"), _("Touch their name."), [back]
    )


@draw.register
def _who_needs_time(view: WhoNeedsTime, sheet: Sheet) -> None:
    done = Button(_("Done"), Act.BACK, is_next=True)
    detail = _("Touch a name. Those who are lit get twice as long to look at night.")
    choose_a_name(sheet, view.ring, view.ring.living, _("More time"), detail, [done], lit=view.lit)
