"""A stand-in for the window, for tests that start the whole box more than once."""

import asyncio

from tests.rig import Rig


class NoWindow(Rig):
    """The rig's screen, in place of Kivy's, which a process can open only once."""

    is_on_the_console = False

    def __init__(self, *_, **__):
        super().__init__(clock=asyncio.get_running_loop())
        self.rotation = "not set"

    async def run(self):
        self.on_up()
        await asyncio.Event().wait()

    def rehearse(self, view):
        pass

    def change_to(self, language):
        self.language = language

    def dim(self, is_dim):
        pass

    def calm(self, is_calm):
        self.is_calm = is_calm

    def stand(self, is_upright):
        self.is_upright = is_upright

    def rotate(self, degrees):
        self.rotation = degrees
