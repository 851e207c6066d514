"""Animates a roll. Its result is already stored."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from kiosk.coop.views import ROLL_SECONDS, Die
from kiosk.engine.table import Table
from kiosk.engine.views import View
from kiosk.voice.effects import Effect


async def animate_roll(
    table: Table,
    view_of: Callable[[tuple[Die, ...]], View],
    dice: Sequence[Die],
    moving: Collection[int],
) -> None:
    """Shows the dice whose numbers are in `moving` rolling, to land on their faces in `dice`."""
    table.sound.play(Effect.DICE)
    table.show(view_of(tuple(replace(d, is_rolling=n in moving) for n, d in enumerate(dice, 1))))
    await table.wait(ROLL_SECONDS)
