"""Draws a plan: the 40-pin header, the buttons, and the motors with their driver and resistors.

Wires that share a label are joined, which is easier to follow than two dozen crossing lines.
"""

from collections.abc import Sequence
from typing import Any

import schemdraw
from schemdraw import elements

from hardware.pins import header
from hardware.station import Wiring

_CHANNELS = 8  # of a ULN2803
_ROW = 0.75
_WIRE = "#b3540a"


def draw(wirings: Sequence[Wiring]) -> bytes:
    """As SVG."""
    drawing: Any = schemdraw.Drawing(canvas="svg", show=False, fontsize=11, bgcolor="white")
    seats = list(enumerate(wirings, 1))
    buttons = {w.button: f"Button {seat}" for seat, w in seats if isinstance(w.button, int)}
    buzzers = {w.buzzer: f"Buzzer {seat}" for seat, w in seats if w.buzzer is not None}
    _header(drawing, buttons | buzzers)
    for row, label in enumerate(buttons.values()):
        _button(drawing, (11.5, 14.6 - 1.25 * row), label)
    labels = list(buzzers.values())
    for chip, first in enumerate(range(0, len(labels), _CHANNELS)):
        _driver(drawing, (24, 6.6 - 12.5 * chip), labels[first:][:_CHANNELS])
    return bytes(drawing.get_imagedata("svg"))


def _header(drawing: Any, uses: dict[int, str]) -> None:
    pins = [
        elements.IcPin(
            name=name,
            pin=str(number),
            side="left" if number % 2 else "right",
            slot=f"{20 - (number - 1) // 2}/20",
            anchorname=f"p{number}",
        )
        for number, name in header().items()
    ]
    chip = elements.Ic(
        pins=pins, size=(4.2, 20 * _ROW + 0.5), pinspacing=_ROW, lsize=11, plblsize=9
    )
    chip = drawing.add(chip.at((0, 0)).theta(0).label("Raspberry Pi header, from above", "top"))
    for number, name in header().items():
        label = uses.get(int(name[4:])) if name.startswith("GPIO") else None
        if label or number == 39:
            _tag(drawing, chip.absanchors[f"p{number}"], label or "Ground", left=bool(number % 2))


def _button(drawing: Any, at: tuple[float, float], label: str) -> None:
    _tag(drawing, at, label, left=True)
    switch = drawing.add(elements.Button().at(at).right(2))
    _tag(drawing, switch.end, "Ground", left=False)


def _driver(drawing: Any, at: tuple[float, float], labels: Sequence[str]) -> None:
    rows = [(f"IN{n}", n, f"OUT{n}", 19 - n) for n in range(1, _CHANNELS + 1)] + [
        ("GND", 9, "COM", 10)
    ]
    pins = [
        elements.IcPin(name=name, pin=str(number), side=side, slot=f"{9 - row}/9", anchorname=name)
        for row, (left, left_pin, right, right_pin) in enumerate(rows)
        for name, number, side in ((left, left_pin, "left"), (right, right_pin, "right"))
    ]
    chip = elements.Ic(pins=pins, size=(3, 11), pinspacing=1.2, lsize=11, plblsize=9)
    anchors = drawing.add(chip.at(at).theta(0).label("ULN2803", "top")).absanchors
    _tag(drawing, anchors["GND"], "Ground", left=True)
    _tag(drawing, anchors["COM"], "Motor +", left=False)
    for n, label in enumerate(labels, 1):
        _pulled_down(drawing, anchors[f"IN{n}"], label)
        motor = drawing.add(elements.Motor().scale(0.7).at(anchors[f"OUT{n}"]).right(2))
        _tag(drawing, motor.end, "Motor +", left=False)
    note = "Motor + is the motors' own supply. Join its minus to Ground."
    drawing.add(elements.Label().at((at[0] + 2.5, at[1] - 0.45)).label(note, fontsize=10))


def _pulled_down(drawing: Any, to: Any, label: str) -> None:
    """A driver's input, with the resistor that keeps its motor off while the pin floats."""
    lead = drawing.add(elements.Line().at(to).left(4.4))
    _tag(drawing, lead.end, label, left=True)
    joint = drawing.add(elements.Dot().at((to[0] - 0.2, to[1]))).center
    drop = drawing.add(elements.Line().at(joint).down(0.55))
    resistor = drawing.add(elements.ResistorIEC().scale(0.9).at(drop.end).left(1.7))
    drawing.add(elements.Label().at(resistor.center).label("10 kΩ", fontsize=8, ofst=(0, -0.03)))
    _tag(drawing, resistor.end, "Ground", left=True)


def _tag(drawing: Any, at: Any, label: str, *, left: bool) -> None:
    tag = elements.Tag(width=2.1, height=0.55).at(at).theta(180 if left else 0)
    drawing.add(tag.label(label, fontsize=10).color(_WIRE if label[0] == "B" else "black"))
