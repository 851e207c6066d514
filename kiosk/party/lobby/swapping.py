"""Two players swap chairs, between games or by day."""

from kiosk.engine.table import Table
from kiosk.engine.touches import OnSeat
from kiosk.party.views.common import Ring
from kiosk.party.views.lobby import Swap


async def ask_who_swaps(
    table: Table, ring: Ring, first: int | None = None
) -> tuple[int, int] | None:
    """Asks which two players change places. Returns None if they go back."""
    while isinstance((touch := await table.ask(Swap(ring, first))), OnSeat):
        if first and touch.seat != first:
            return first, touch.seat
        first = None if first else touch.seat
    return None
