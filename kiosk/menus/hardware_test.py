"""The hardware test screen: each press lights its station, and each motor can be tried."""

from kiosk.engine.seats import Buzz
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnKey
from kiosk.menus.views import HardwareTest, Lamp

_TRY_FOR = 1.0


async def try_hardware(table: Table) -> bool:
    """Returns whether the whole box is to be checked."""
    heard: set[str] = set()
    while True:
        heard |= table.seats.stations_down
        table.show(HardwareTest(lamps(table, heard), table.seats.faults))
        touch = await table.next_touch(or_any_change=True)
        if isinstance(touch, OnKey):
            table.seats.buzz({touch.name: Buzz.STEADY}, _TRY_FOR)
        elif touch:
            table.seats.buzz({}, 0)
            return touch is Act.CHECK


def lamps(table: Table, heard: set[str]) -> tuple[Lamp, ...]:
    stations = table.seats.stations
    # A key that no seat has is shown too, so that a maker can learn what to call it.
    names = [*stations, *sorted(heard - set(stations))]
    return tuple(
        Lamp(
            name,
            name in table.seats.stations_down,
            name in heard,
            stations.get(name, False),
            name in stations,
        )
        for name in names
    )
