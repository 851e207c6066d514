"""Dice in motion. The result is already stored, so this is only for show."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from kiosk.coop.pieces import Face, Sky
from kiosk.coop.views import Die
from kiosk.table import Effect, Table
from kiosk.views import View

FRAMES = 20
SECONDS = 0.7
_FRAMES_A_FACE = 4


async def tumble(
    table: Table,
    view_of: Callable[[tuple[Die, ...]], View],
    dice: Sequence[Die],
    moving: Collection[int],
) -> None:
    """Shows the dice numbered in `moving` on their way to how they lie in `dice`."""
    table.play(Effect.DICE)
    start = table.now()
    for frame in range(FRAMES):
        spin = (1 - frame / FRAMES) ** 2
        shown = []
        for number, die in enumerate(dice, 1):
            if number in moving and die.face:
                faces: Sequence[Face | Sky] = list(Face) if die.face in list(Face) else list(Sky)
                face = Random(start + frame // _FRAMES_A_FACE * 97 + number).choice(faces)
                die = Die(face, tilt=spin * (0.9 if number % 2 else -0.7))
            shown.append(die)
        table.show(view_of(tuple(shown)))
        await table.wait_until(start + SECONDS * (frame + 1) / FRAMES)
