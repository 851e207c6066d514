"""The floor: a bare Kivy app with one label. It reports its first frame as the box does."""

import os
import socket

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_FILELOG="1", KIVY_NO_CONSOLELOG="1")

from kivy.config import Config

Config.setall("graphics", {"width": 800, "height": 480, "multisamples": 0})

from kivy.app import App  # noqa: E402
from kivy.uix.label import Label  # noqa: E402


class Floor(App):
    def build(self):
        return Label(text="The Thing")

    def on_start(self):
        self.root_window.bind(on_flip=self.report)

    def report(self, window):
        window.unbind(on_flip=self.report)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


Floor().run()
