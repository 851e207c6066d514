"""A multitouch panel, made in the guest through uinput. Run, it taps at each `X Y` given."""

import itertools
import sys
import time

from evdev import AbsInfo, UInput
from evdev import ecodes as code


def up_to(most):
    return AbsInfo(0, 0, most, 0, 0, 0)


class Panel:
    def __init__(self, width, height):
        # As the driver of the official 7-inch panel declares it.
        axes = {
            **dict.fromkeys((code.ABS_X, code.ABS_MT_POSITION_X), up_to(width - 1)),
            **dict.fromkeys((code.ABS_Y, code.ABS_MT_POSITION_Y), up_to(height - 1)),
            code.ABS_MT_SLOT: up_to(9),
            code.ABS_MT_TRACKING_ID: up_to(65535),
        }
        events = {code.EV_KEY: [code.BTN_TOUCH], code.EV_ABS: list(axes.items())}
        self._device = UInput(events, "Test panel", input_props=[code.INPUT_PROP_DIRECT])
        self._fingers = itertools.count()

    def tap(self, x, y):
        landing = {
            code.ABS_MT_POSITION_X: x,
            code.ABS_MT_POSITION_Y: y,
            code.ABS_X: x,
            code.ABS_Y: y,
        }
        for is_down, tracked, axes in (1, next(self._fingers), landing), (0, -1, {}):
            for axis, value in {code.ABS_MT_TRACKING_ID: tracked, **axes}.items():
                self._device.write(code.EV_ABS, axis, value)
            self._device.write(code.EV_KEY, code.BTN_TOUCH, is_down)
            self._device.syn()
            time.sleep(0.08)


if __name__ == "__main__":
    panel = Panel(800, 480)
    for line in sys.stdin:
        panel.tap(*map(int, line.split()))
