"""The floor: a bare Kivy app with one label. It reports its first frame as the box does.

A touch changes the label, and the frame that shows it is reported too. With the argument
`talk`, the label changes each second, and a sound stream is open, as on the talk screen.
"""

import os
import socket
import sys

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_FILELOG="1", KIVY_NO_CONSOLELOG="1")

from kivy.config import Config

Config.setall("graphics", {"width": 800, "height": 480, "multisamples": 0})

from kivy.app import App  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.uix.label import Label  # noqa: E402


def open_a_stream():
    """Of silence, with the box's own device, format and period."""
    import miniaudio

    from sounds.output import _open

    def silence():
        frames = yield b""
        while True:
            frames = yield bytes(4 * frames)

    next(samples := silence())
    (device := _open(miniaudio.Backend.NULL, None)).start(samples)
    return device


class Floor(App):
    is_touched = False

    def build(self):
        return Label(text="The Thing")

    def on_start(self):
        self.root_window.bind(on_flip=self.report, on_touch_down=self.answer)
        if "talk" in sys.argv:
            Clock.schedule_interval(self.tick, 1)
            stream = open_a_stream()
            self.bind(on_stop=lambda _: stream.close())  # or its thread would never let it end

    def tick(self, _):
        self.root.text = f"Talk {Clock.get_boottime():.0f}"

    def answer(self, window, touch):
        self.root.text, self.is_touched = f"Touch {touch.uid}", True
        window.bind(on_flip=self.report)

    def report(self, window):
        window.unbind(on_flip=self.report)
        if self.is_touched:  # a touch is timed to the end of the flip, and a start to its beginning
            window.flip()
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
        return self.is_touched


Floor().run()
