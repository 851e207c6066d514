"""The variant's twenty steps of set-up, as one checklist."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.coop.text import help, lines
from kiosk.coop.views import Checklist
from kiosk.engine.table import Table
from kiosk.engine.touches import OnItem
from kiosk.engine.views import Option, OptionList
from kiosk.language.messages import _, _in

_ITEMS = (
    (
        _("The board"),
        _("Use the weather table for 6. Kennel card on the kennel; shuffle the other locations."),
    ),
    (
        _in("set-up", "Fuel"),
        _("Boiler 4, generator 4, warehouse 14, outside 5, and 1 on the SOS track's full end."),
    ),
    (
        _("Food and damage"),
        _("Pantry 16 food. Helicopter 6 damage, radio 6, and the rest in the operation room."),
    ),
    (_("Weapon deck"), _("1 flamethrower, 3 dynamite, 4 knives and 2 guns.")),
    (_("Depot deck"), _("2 keys, 3 torches, 3 repair, 3 fuel and 2 wire.")),
    (
        _("The two bags"),
        _("Laboratory: 12 blood and 18 failures. Contagion: every dog infection token."),
    ),
    (
        _("The crew"),
        _("6 in the leisure room. Role cards for 1-3 players: 1 under each, 2 boxed, unseen."),
    ),
    (
        _("The players"),
        _("A contagion token each, for colour. Leave the suspicion track to me."),
    ),
    (
        _("To hand"),
        _("4 dogs, helicopter, dice, spare locations; power, freezing, Strength and fire pieces."),
    ),
)


async def tick_off(table: Table) -> None:
    view, said = Checklist(_ITEMS), [lines.THE_DRAFT.line()]
    while isinstance((touch := await table.ask(view, *said)), OnItem):
        view, said = replace(view, ticked=view.ticked ^ {touch.number}), []


async def who_leads(table: Table, seats: Sequence[str]) -> int:
    """Returns the first Leader's seat."""
    if len(seats) == 1:
        return 1
    players = tuple(Option(_("Leads first"), name) for name in seats)
    hint = _("Whoever saw the film most recently takes the Leader's sheet.")
    view = OptionList(_("Who leads?"), players, hint, help.SET_UP, _("Skip"), None)
    touch = await table.ask(view, lines.WHO_LEADS.line())
    return touch.number + 1 if isinstance(touch, OnItem) else 1
