"""The screens that only The Dog has."""

from kiosk.engine.touches import Act, OnItem
from kiosk.language.messages import _, _in
from kiosk.party.views.common import PartyAct
from kiosk.party.views.dog import DogDawn, DogPause, DogStory, DogTalk, Pointing
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.layout import Column
from kiosk.screens.party.layouts import BUTTONS, both_ways, choose_a_name
from kiosk.screens.party.ring import draw_ring
from kiosk.screens.theme import FROST, ICE, WIDTH
from kiosk.screens.widgets import Button, button_row, headline


@draw.register
def _story(view: DogStory, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    symbols.silhouette(sheet, symbols.HUSKY, (WIDTH / 2, 132), 52, ICE)
    headline(sheet, view.headline, 218, 52)
    button_row(sheet, BUTTONS, [Button(_("Skip"), Act.DONE)])


@draw.register
def _dawn(view: DogDawn, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    both_ways(sheet, _("Round {number}", number=view.ring.day), ())


@draw.register
def _talk(view: DogTalk, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    minutes, seconds = divmod(view.seconds_left, 60)
    clocks = (f"{minutes}:{seconds:02}", f"{minutes}:00")
    now, widest = (_("Talk  {time}", time=clock) for clock in clocks)
    go = _in("verb", "Vote") if view.is_the_last else _("Next round")
    buttons = [Button(_("+1 min"), PartyAct.MORE_TIME), Button(go, Act.GO, True, 1.3)]
    which = _("ROUND {number} OF 3", number=view.round)
    both_ways(sheet, now, [which], view.question, buttons, as_wide_as=widest)


@draw.register
def _pointing(view: Pointing, sheet: Sheet) -> None:
    ring = view.ring
    if not view.voter:
        draw_ring(sheet, ring, by_day=True)
        title = str(view.count) if view.count else _("Who is it?")
        both_ways(sheet, title, (), _("On three, point at a player, or at the box for the dog."))
        return
    buttons = [
        *[Button(_("Undo"), Act.BACK)] * view.can_go_back,
        Button(_("The dog"), PartyAct.THE_DOG, weight=1.4),
    ]
    title = _("{name} points at", name=ring[view.voter].name)
    choose_a_name(
        sheet, ring, ring.living, title, _("Touch that name."), buttons, chooser=view.voter
    )


@draw.register
def _pause(view: DogPause, sheet: Sheet) -> None:
    column = Column(sheet, top=30)
    column.headline(68, view.headline, 54)
    column.paragraph(64, view.note, 22, FROST, inset=40)
    column.buttons(72, [Button(_("Home"), Act.BACK), Button(_("Resume"), Act.RESUME, True, 2)])
    settings = [Button(label, OnItem(number)) for number, label in enumerate(view.settings)]
    changes = [
        Button(_("Someone peeked"), PartyAct.PEEKED),
        Button(_("End the game"), PartyAct.GIVE_UP),
    ]
    for buttons in settings, changes:
        column.take(16)
        column.buttons(56, buttons, widest=240)
