"""What a screen draws on: shapes and text, parts that are reused, layers that move, and targets."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any, TypeVarTuple
from weakref import WeakValueDictionary

from kiosk.engine.touches import Touch
from kiosk.engine.views import View
from kiosk.language.messages import ENGLISH, Language
from kiosk.screens.backend.lettering import Written
from kiosk.screens.backend.writer import Label, Writer
from kiosk.screens.geometry import Point, Pose, Rect, contains
from kiosk.screens.motion import Motion
from kiosk.screens.theme import CAPTION, DEEP

_PARTS_KEPT = 250  # besides any that are on show

Args = TypeVarTuple("Args")


@dataclass(frozen=True)
class TurnPage:
    page: int


@dataclass(frozen=True)
class Target:
    outline: Sequence[Point]  # in the window's own pixels
    centre: Point
    does: Touch | TurnPage


@dataclass
class _Layer:
    holder: Any  # its place among the instructions of the sheet that it is on
    drawing: Callable[[Motion], "Sheet"]
    sheet: "Sheet | None" = None
    is_moving: bool = True


@singledispatch
def draw(view: View, sheet: "Sheet") -> None:
    """Each screen registers itself here, by the kind of view that it draws."""
    if type(view) is not View:
        raise NotImplementedError(f"no screen draws {type(view).__name__}")


class Sheet(Writer):
    def __init__(
        self,
        window_size: tuple[int, int],
        page: int = 0,
        language: Language = ENGLISH,
        luck: int = 0,
        *,
        is_upright: bool = False,
    ) -> None:
        """`luck` is a seed for what should look different each time that it is shown."""
        super().__init__(window_size, language, is_upright)
        self.background = DEEP
        self.page = page
        self.luck = luck
        self.caption = CAPTION  # a screen with keys of its own in the bar narrows this
        self.hint = ""  # for the caption's place, while nothing is being said
        self.covers_the_bar = False  # and so has no place for a caption
        self.targets: list[Target] = []
        self._parts: list[tuple[Sheet, Pose | None]] = []  # each pose in the window's pixels
        self._layers: list[_Layer] = []

    @property
    def whole(self) -> Rect:
        """The stage, whichever way the sheet faces."""
        return Rect(0, 0, self.width, self.height)

    @property
    def is_moving(self) -> bool:
        return any(layer.is_moving for layer in self._layers)

    @property
    def written(self) -> list[Written]:
        return [*self._written, *(one for inner, _ in self._inner() for one in inner.written)]

    @property
    def labels(self) -> list[Label]:
        return self._labels + [
            label._replace(strip=[*map(pose.apply, label.strip)]) if pose else label
            for inner, pose in self._inner()
            for label in inner.labels
        ]

    def part(self, drawing: Callable[["Sheet", *Args], None], *args: *Args) -> None:
        """Like `drawing(self, *args)`, but reused while the arguments stay the same.

        A part can't be animated, turn pages, or have its light counted.
        """
        drawn = self._part(self._turns, drawing, args)
        self.instructions.add(drawn.instructions)
        self.targets += drawn.targets
        self._parts.append((drawn, None))

    def stamp(self, pose: Pose, drawing: Callable[["Sheet", *Args], None], *args: *Args) -> None:
        """A part that is drawn round (0, 0), and then posed. It can have no target."""
        drawn, graphics = self._part(0, drawing, args), self._graphics
        placed = self._in_the_window(pose)
        (x, y), (a, b), (c, d), opacity = placed
        posing = graphics.MatrixInstruction()
        posing.matrix.set(flat=[a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1])
        picture = drawn.instructions
        if opacity < 1:
            picture = graphics.Canvas(opacity=opacity)
            picture.add(drawn.instructions)
        for instruction in graphics.PushMatrix(), posing, picture, graphics.PopMatrix():
            self.instructions.add(instruction)
        self._parts.append((drawn, placed))

    def animate(self, drawing: Callable[["Sheet", Motion, *Args], None], *args: *Args) -> None:
        """A layer that `move` draws, frame after frame, while all else on the sheet stays."""
        size, language, luck, turns = self._window_size, self.language, self.luck, self._turns
        is_upright = self.is_upright

        def frame(motion: Motion) -> Sheet:
            sheet = Sheet(size, language=language, luck=luck, is_upright=is_upright)
            sheet.face(turns)
            drawing(sheet, motion, *args)
            return sheet

        self._layers.append(_Layer(self._graphics.InstructionGroup(), frame))
        self.instructions.add(self._layers[-1].holder)

    def move(self, now: Motion) -> None:
        for layer in self._layers:
            if layer.is_moving:
                sheet = layer.drawing(motion := replace(now))
                layer.holder.clear()
                layer.holder.add(sheet.instructions)
                layer.sheet, layer.is_moving = sheet, motion.goes_on

    def target(self, outline: Sequence[Point], centre: Point, does: Touch | TurnPage) -> None:
        self.targets.append(Target(self._placed(outline), self._place(centre), does))

    def target_at(self, point: Point) -> Target | None:
        return next((t for t in reversed(self.targets) if contains(t.outline, point)), None)

    def _inner(self) -> Iterator[tuple["Sheet", Pose | None]]:
        yield from self._parts
        yield from ((layer.sheet, None) for layer in self._layers if layer.sheet)

    def _part(self, turns: int, drawing: Callable[..., None], args: tuple[Any, ...]) -> "Sheet":
        key = self._window_size, self.language, self.is_upright, turns, drawing, args
        if not (part := _all_parts.get(key)):
            part = Sheet(self._window_size, language=self.language, is_upright=self.is_upright)
            part.face(turns)
            drawing(part, *args)
            _all_parts[key] = part
        _latest_parts[part] = None
        _latest_parts.move_to_end(part)
        if len(_latest_parts) > _PARTS_KEPT:
            _latest_parts.popitem(last=False)
        return part

    def _in_the_window(self, pose: Pose) -> Pose:
        """The same pose, for a part's pixels in the window, where y grows upward."""
        (x, y), (a, b), (c, d), opacity = pose
        (x, y), (x1, y1), (x2, y2) = self._placed([(x, y), (x + a, y + b), (x - c, y - d)])
        a, b, c, d = (length / self._scale for length in (x1 - x, y1 - y, x2 - x, y2 - y))
        x, y = x - a * self._left - c * self._top, y - b * self._left - d * self._top
        is_square_on = abs(abs(a) - 1) < 1e-6  # so whole pixels keep its text crisp
        return Pose((round(x), round(y)) if is_square_on else (x, y), (a, b), (c, d), opacity)


_all_parts: WeakValueDictionary[Hashable, Sheet] = WeakValueDictionary()
_latest_parts: OrderedDict[Sheet, None] = OrderedDict()
