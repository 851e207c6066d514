"""The sides' faces and the seats' emblems, written as a script for the page."""

import msgspec

from kiosk.engine import emblems


def script() -> bytes:
    lap = map(emblems.emblem_of, range(1, len(emblems.SHAPES) * len(emblems.COLOURS) + 1))
    exports = {
        "FACES": {"innocent": path(emblems.INNOCENT), "infected": path(emblems.INFECTED)},
        "SHAPES": {name: path(shape) for name, shape in emblems.SHAPES.items()},
        "EMBLEMS": [(emblem.name, f"#{emblem.colour:06x}") for emblem in lap],
    }
    return b"".join(
        b"export const %b = %b;\n" % (name.encode(), msgspec.json.encode(value))
        for name, value in exports.items()
    )


def path(shape: emblems.Shape) -> str:
    """Returns it as an SVG path."""
    return "".join(f"M{' '.join(f'{x:.3g},{y:.3g}' for x, y in line)}z" for line in shape)
