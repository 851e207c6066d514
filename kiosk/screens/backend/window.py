"""The window: draws the current view and its caption, and reports what is touched."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

from kiosk.engine.touches import Act, SeatKey, Touch, Typed
from kiosk.engine.views import Confirm, View
from kiosk.language.messages import ENGLISH, Language
from kiosk.menus.views import Home, Keyboard
from kiosk.screens.backend import sdl
from kiosk.screens.backend.display import open_display
from kiosk.screens.backend.double_tap import DoubleTap
from kiosk.screens.backend.frames import Frames
from kiosk.screens.backend.projector import Projector
from kiosk.screens.backend.sheet import Sheet, TurnPage, draw
from kiosk.screens.bar import draw_bar
from kiosk.screens.colours import faded
from kiosk.screens.geometry import Point
from kiosk.screens.menus import home  # noqa: F401 (it registers with `draw`)
from kiosk.screens.motion import Motion
from kiosk.screens.theme import BLACK

_DIMMED = 0.85
_REHEARSE_AFTER = 0.06  # seconds
_FUNCTION_KEYS = [f"f{number}" for number in range(1, 13)]


class Window:
    def __init__(
        self,
        size: tuple[int, int],
        *,
        fullscreen: bool,
        must_be_seen: bool,
        now: Callable[[], float] | None = None,
    ) -> None:
        """Things move by the clock `now`. Without one, each is drawn where it comes to rest."""
        self.on_touch: Callable[[Touch], None] = lambda touch: None
        self.on_key: Callable[[str, bool], None] = lambda key, down: None
        self.seat_keys: Collection[str] = ()  # which are buttons, and so type nothing
        self.on_up: Callable[[], None] | None = None  # at the first frame that takes a touch
        self.wakes: Callable[[], bool] = lambda: False  # whether a touch only wakes the screen
        self.on_show: Callable[[View], None] = lambda view: None
        self.on_caption: Callable[[str], None] = lambda text: None
        self.language = ENGLISH
        self.is_upright = False
        self._kivy = open_display(size, fullscreen=fullscreen, must_be_seen=must_be_seen)
        self.is_on_the_console = sdl.video_driver() == "kmsdrm"
        self._double_tap = DoubleTap(now or time.monotonic)
        self._caption = ""
        self._is_dim = self._is_calm = False
        self._last_key = ""
        # Parts last as long as any sheet that has them.
        self._rehearsed: deque[Sheet] = deque(maxlen=2)
        self._home: Sheet | None = None
        self.bar = Sheet(self._kivy.size)

        from kivy.uix.widget import Widget

        self._root = Widget()
        self._projector = Projector(self._root.canvas.before, now, time.time_ns() if now else 0)
        self._frames = Frames(self._projector.move)
        self._root.bind(on_touch_down=self._touch_down, size=self._draw_all)
        self._kivy.add_widget(self._root)
        self._kivy.bind(
            on_flip=self._frame_shown,
            on_textinput=self._text_typed,
            on_key_down=self._key_down,
            on_key_up=self._key_up,
            on_joy_button_down=partial(self._joystick_moved, down=True),
            on_joy_button_up=partial(self._joystick_moved, down=False),
        )

    @property
    def view(self) -> View:
        return self._projector.view

    @property
    def stage(self) -> Sheet:
        return self._projector.sheet

    async def run(self) -> None:
        """Returns when the window is closed."""
        await self._frames.run()

    def show(self, view: View) -> None:
        page = self.stage.page
        if view.scene != self.view.scene:
            page = 0
            if self.view.takes_a_secret_choice:
                sdl.centre_the_pointer(*self._kivy.system_size)
            self._double_tap.scene_changes(is_final=isinstance(view, Confirm))
        # A dissolve would double the work of the frame that answers a touch, and blur the answer.
        self._projector.change_to(view, cuts=self._double_tap.was_just_tapped)
        self._frames.stays_alert = view.is_timed
        self._draw_stage(page)
        if isinstance(view, Home):
            self._home = self.stage
        self._draw_bar()
        self._double_tap.drawn(is_shown=False)
        self.on_show(view)

    def turn_to(self, page: int) -> None:
        self._draw_stage(page)

    def expect(self, view: View) -> None:
        """Rehearses it just after this frame, when no finger is likely to come."""
        asyncio.get_running_loop().call_later(_REHEARSE_AFTER, self.rehearse, view)

    def rehearse(self, view: View) -> None:
        """Draws it where it isn't seen, so that its parts are ready when it is shown."""
        if self.view.is_timed:
            return
        sheet = Sheet(self._kivy.size, language=self.language, is_upright=self.is_upright)
        draw(view, sheet)
        sheet.move(Motion())
        self._rehearsed.append(sheet)
        # This frame is never shown. A mesh goes to the GPU only when it is first drawn.
        self._root.canvas.add(sheet.instructions)
        self._kivy.dispatch("on_draw")
        self._root.canvas.remove(sheet.instructions)

    def caption(self, text: str) -> None:
        self._caption = text
        self._draw_bar()
        self.on_caption(text)

    def change_to(self, language: Language) -> None:
        self.language = language
        self._draw_all()

    def dim(self, is_dim: bool) -> None:
        self._is_dim = is_dim
        self._rest_if_asked()

    def calm(self, is_calm: bool) -> None:
        """While it is calm, each picture is drawn where it comes to rest."""
        self._is_calm = is_calm
        self._rest_if_asked()

    def stand(self, is_upright: bool) -> None:
        """An upright screen is read from one side. A flat one is read from all round the table."""
        self.is_upright = is_upright
        self._draw_all()

    def rotate(self, degrees: int | None) -> None:
        """Turns the picture and the touches together. None lays a portrait panel on its side."""
        width, height = self._kivy.system_size
        self._kivy.rotation = (90 if height > width else 0) if degrees is None else degrees
        self._kivy.update_viewport()  # which Kivy does itself only if the size has changed
        self._frames.wake()

    def pixels(self) -> tuple[tuple[int, int], bytes]:
        """The picture as it is now: its size, and RGBA from the bottom row up."""
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

        self._projector.move()
        self._kivy.dispatch("on_draw")
        self._root.canvas.ask_update()  # that drawing was not shown, so the next frame draws again
        width, height = self._kivy.system_size  # the panel's own, however the picture is turned
        return (width, height), glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE)

    def save_picture(self, path: Path, *, at_rest: bool = False) -> None:
        from kivy.core.image import ImageLoader

        if at_rest:
            self._projector.come_to_rest()
        (width, height), pixels = self.pixels()
        opaque = bytearray(pixels)
        del opaque[3::4]
        ImageLoader.loaders[0].save(str(path), width, height, "rgb", bytes(opaque), True, "png")

    def _rest_if_asked(self) -> None:
        self._projector.is_still = self._is_dim or self._is_calm
        self._draw_all()

    def _draw_all(self, *_: object) -> None:
        self._draw_stage(self.stage.page)
        self._draw_bar()

    def _draw_stage(self, page: int) -> None:
        self._projector.draw(self._kivy.size, page, self.language, self.is_upright)
        self._kivy.clearcolor = faded(self.stage.background, 1)
        self._frames.wake()

    def _draw_bar(self) -> None:
        self.bar = Sheet(self._kivy.size, language=self.language)
        draw_bar(self.bar, self.view, self._caption, self.stage)
        if self._is_dim:
            self.bar.block(self.bar.whole_window, faded(BLACK, _DIMMED))
        self._root.canvas.after.clear()
        self._root.canvas.after.add(self.bar.instructions)
        self._frames.wake()

    def _frame_shown(self, *_: object) -> None:
        self._double_tap.drawn(is_shown=True)
        if self.stage.targets and (on_up := self.on_up):
            self.on_up = None
            on_up()

    def _touch_down(self, _: object, event: Any) -> None:
        # A touch acts as it lands. Waiting for the finger to lift could lose it to a redraw.
        if event.is_mouse_scrolling:
            return
        only_wakes = self.wakes()
        targets = [] if only_wakes else [*self.stage.targets, *self.bar.targets]
        if self._double_tap.counts(event.pos, targets, self._kivy.height) and not only_wakes:
            self._touch_at(event.pos)

    def _touch_at(self, point: Point) -> None:
        target = self.bar.target_at(point) or self.stage.target_at(point)
        if target and isinstance(target.does, TurnPage):
            self.turn_to(target.does.page)
        elif target and isinstance(target.does, Touch):
            self.on_touch(target.does)

    def _text_typed(self, _: object, text: str) -> None:
        # A key's text comes straight after the key itself.
        key, self._last_key = self._last_key, ""
        if isinstance(self.view, Keyboard) and key not in self.seat_keys:
            self.on_touch(Typed(text))

    def _joystick_moved(self, _: object, stick: int, button: int, *, down: bool) -> None:
        self.on_key(f"joy{stick + 1}.{button + 1}", down)

    def _key_up(self, _: object, code: int, *__: object) -> None:
        if key := _key_name(code):
            self.on_key(key, False)

    def _key_down(self, _: object, code: int, _scan: int, _text: str, held: list[str]) -> None:
        key = self._last_key = _key_name(code)
        if key:
            self.on_key(key, True)
        # On the console, SDL keeps these keys from the system, which would switch terminals.
        is_the_chord = {"ctrl", "alt"} <= set(held) and key in _FUNCTION_KEYS
        if is_the_chord and key not in self.seat_keys and isinstance(self.view, Home):
            self.on_touch(Act.TERMINAL)
        if not isinstance(self.view, Keyboard):
            return
        if key in self.seat_keys:
            self.on_touch(SeatKey(key))
        elif key == "backspace":
            self.on_touch(Act.ERASE)
        elif key == "enter":
            self.on_touch(Act.GO if self.view.text else Act.DONE)


def _key_name(code: int) -> str:
    from kivy.core.window import Keyboard as Keys

    return next((name for name, known in Keys.keycodes.items() if known == code), "")
