"""Stands in for MicroPython's `machine`. Pins are files in the working directory.

`buttons` holds a 0 or a 1 for each button, `identity` the pod's own, and each change of a motor is
added to `motors`.
"""

# ruff: noqa: PTH123 (MicroPython has no pathlib)

_buttons = "0" * 12


def unique_id():
    with open("identity", "rb") as file:
        return file.read()


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, number, mode, pull=None, value=None):
        self.number = number
        self.level = value

    def value(self, level=None):
        global _buttons
        if level is None:
            if self.number == 0:  # once for each round of the buttons
                with open("buttons") as file:
                    _buttons = file.read()
            return _buttons[self.number] == "0"
        if level != self.level:
            self.level = level
            with open("motors", "a") as file:
                file.write(f"{self.number} {int(level)}\n")
        return None
