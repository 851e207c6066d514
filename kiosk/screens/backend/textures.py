"""The few small textures that gradients and glows are drawn with.

They need only Kivy's own shader, and their sides are powers of two, as OpenGL ES 2 prefers.
"""

import math
from functools import cache, lru_cache
from typing import Any

from kiosk.screens.colours import Colour, among, with_alpha

RAMP_LENGTH = 32

_GLOW_SIDE = 32


@lru_cache(maxsize=64)
def ramp(colours: tuple[Colour, ...]) -> Any:
    """One row of pixels, which runs evenly through the colours."""
    steps = (with_alpha(among(colours, x / (RAMP_LENGTH - 1))) for x in range(RAMP_LENGTH))
    return _texture((RAMP_LENGTH, 1), bytes(round(255 * part) for step in steps for part in step))


@cache
def glow() -> Any:
    """White, and fading from its middle to nothing at its rim."""
    offsets = [2 * step / (_GLOW_SIDE - 1) - 1 for step in range(_GLOW_SIDE)]
    reaches = (min(math.hypot(x, y), 1) for y in offsets for x in offsets)
    return white((_GLOW_SIDE,) * 2, bytes(round(255 * (1 - r * r) ** 3) for r in reaches))


def white(size: tuple[int, int], alpha: bytes) -> Any:
    pixels = bytearray(b"\xff") * (4 * len(alpha))
    pixels[3::4] = alpha
    return _texture(size, bytes(pixels))


def _texture(size: tuple[int, int], pixels: bytes) -> Any:
    from kivy.graphics.texture import Texture

    texture = Texture.create(size=size, colorfmt="rgba")
    texture.blit_buffer(pixels, colorfmt="rgba")
    return texture
