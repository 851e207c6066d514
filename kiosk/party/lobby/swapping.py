"""Two players swap chairs, between games or by day."""

from kiosk.engine.table import Table
from kiosk.engine.views import Act
from kiosk.party.views import Ring, Swap


async def ask_who_swaps(
    table: Table, ring: Ring, first: int | None = None
) -> tuple[int, int] | None:
    """None if they go back."""
    while (touch := await table.ask(Swap(ring, first))).act is Act.PICK:
        if first and touch.number != first:
            return first, touch.number
        first = None if first else touch.number
    return None
