"""Draws shapes. It takes the reference screen's pixels, and fits them to the real one."""

import math
import weakref
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from kiosk.screens.backend import textures
from kiosk.screens.colours import Colour, Gradient, Paint
from kiosk.screens.geometry import Point, Rect, area
from kiosk.screens.theme import HEIGHT, STAGE_HEIGHT, WIDTH

_WHITE = (1, 1, 1)
_QUAD = (0, 1, 2, 0, 2, 3)


class Pen:
    def __init__(self, window_size: tuple[int, int], is_upright: bool) -> None:
        from kivy import graphics

        self.is_upright = is_upright  # the screen stands, so all read it from one side
        self._graphics = graphics
        self.instructions = graphics.InstructionGroup()
        # A group and its members hold each other, so textures would wait for the garbage collector.
        weakref.finalize(self, self.instructions.clear).atexit = False
        self.width: float = WIDTH
        self.height: float = STAGE_HEIGHT
        self.light: float | None = None  # set it to 0, and it counts the area that is drawn
        self._window_size = window_size[0], window_size[1]
        self._scale = min(window_size[0] / WIDTH, window_size[1] / HEIGHT)
        self._left = (window_size[0] - WIDTH * self._scale) // 2
        self._top = (window_size[1] + HEIGHT * self._scale) // 2
        self._turns = 0

    @property
    def whole_window(self) -> Rect:
        """With the margins that a panel of another shape has."""
        width, height = (side / self._scale for side in self._window_size)
        return Rect.around(WIDTH / 2, HEIGHT / 2, width + 2, height + 2)

    def face(self, quarter_turns: int) -> None:
        """Turns what is drawn next to face the bottom (0), left (1), top (2) or right (3) edge.

        On an upright screen, nothing turns.
        """
        self._turns = 0 if self.is_upright else quarter_turns % 4
        self.width, self.height = (
            (STAGE_HEIGHT, WIDTH) if self._turns % 2 else (WIDTH, STAGE_HEIGHT)
        )

    def block(self, box: Rect, paint: Paint) -> None:
        """A rectangle on whole pixels."""
        self._count(box.width * box.height)
        # Not `round`, which takes halves to the even side and so would lose a thin line.
        corners = [((x + 0.5) // 1, (y + 0.5) // 1) for x, y in self._placed(box.corners())]
        self._paint(corners, "triangle_fan", paint)

    def fill(self, outline: Sequence[Point], paint: Paint, edge: Colour | None = None) -> None:
        """A shape whose every corner can be seen from its middle."""
        if self.light is not None:
            self.light += area(outline)
        xs, ys = zip(*outline, strict=True)
        fan = self._placed([(sum(xs) / len(xs), sum(ys) / len(ys)), *outline, outline[0]])
        self._paint(fan, "triangle_fan", paint)
        self._edge(fan[1:], paint, edge)

    def shape(self, outlines: Sequence[Sequence[Point]], paint: Paint) -> None:
        """Any shape at all. An outline that lies within another is a hole in it."""
        self.triangles(_cut_into_triangles(tuple(map(tuple, outlines))), paint)
        for outline in outlines:
            self._edge(self._placed([*outline, outline[0]]), paint, None, 0.6)

    def band(
        self,
        outer: Sequence[Point],
        inner: Sequence[Point],
        paint: Paint,
        edge: Colour | None = None,
    ) -> None:
        """The strip between two lines with as many points each."""
        if self.light is not None:
            self.light += area([*outer, *reversed(inner)])
        strip = self._placed(p for pair in zip(outer, inner, strict=True) for p in pair)
        self._paint(strip, "triangle_strip", paint)
        is_loop = math.dist(outer[0], outer[-1]) < 1e-6
        one, other = strip[::2], strip[1::2]
        for line in (one, other) if is_loop else ([*one, *reversed(other), one[0]],):
            self._edge(line, paint, edge)

    def triangles(self, corners: Sequence[Point], paint: Paint) -> None:
        if self.light is not None:
            self.light += sum(area(corners[n : n + 3]) for n in range(0, len(corners), 3))
        self._paint(self._placed(corners), "triangles", paint)

    def glow(self, centre: Point, radius: float, colour: Colour, squash: float = 1) -> None:
        """A soft light or shadow. Its height is `squash` times its width."""
        self.glows([Rect.around(*centre, 2 * radius, 2 * radius * squash)], colour)

    def glows(self, boxes: Sequence[Rect], colour: Colour) -> None:
        corners = self._placed(corner for box in boxes for corner in box.corners())
        places = [(0, 0), (1, 0), (1, 1), (0, 1)] * len(boxes)
        order = [4 * number + corner for number in range(len(boxes)) for corner in _QUAD]
        self._mesh(corners, places, "triangles", colour, textures.glow(), order)

    def stroke(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        """A line with corners."""
        for side in pairwise(points):
            self.curve(side, colour, width)

    def curve(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        self._line(self._placed(points), colour, width)

    def _count(self, lit: float) -> None:
        if self.light is not None:
            self.light += lit

    def _place(self, point: Point) -> Point:
        return self._placed([point])[0]

    def _placed(self, points: Iterable[Point]) -> list[Point]:
        if self._turns == 1:
            points = ((WIDTH - y, x) for x, y in points)
        elif self._turns == 2:
            points = ((WIDTH - x, STAGE_HEIGHT - y) for x, y in points)
        elif self._turns == 3:
            points = ((y, STAGE_HEIGHT - x) for x, y in points)
        left, top, scale = self._left, self._top, self._scale
        return [(left + x * scale, top - y * scale) for x, y in points]

    # The rest take points that have been placed.

    def _edge(
        self, points: Sequence[Point], paint: Paint, colour: Colour | None, width: float = 1.4
    ) -> None:
        """A soft line round a shape, which the GPU leaves jagged. Its light can't be counted.

        In the shape's own paint it would show, unless that is one solid colour.
        """
        if not isinstance(paint, Gradient) and paint[3:] in ((), (1,)):
            colour = colour or paint
        if colour and self.light is None:
            self._line(points, colour, width)

    def _line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        flat = [value for point in points for value in point]
        self.instructions.add(self._graphics.Color(*colour))
        self.instructions.add(
            self._graphics.SmoothLine(points=flat, width=max(width * self._scale / 2, 0.3))
        )

    def _paint(self, points: Sequence[Point], mode: str, paint: Paint) -> None:
        if not isinstance(paint, Gradient):
            self._mesh(points, [(0, 0)] * len(points), mode, paint)
            return
        (x0, y0), (x1, y1) = self._placed([paint.start, paint.end])
        first = 0.5 / textures.RAMP_LENGTH  # the middle of its first pixel
        rate = (1 - 2 * first) / ((x1 - x0) ** 2 + (y1 - y0) ** 2)
        across, down = (x1 - x0) * rate, (y1 - y0) * rate
        places = [(first + (x - x0) * across + (y - y0) * down, 0.5) for x, y in points]
        self._mesh(points, places, mode, _WHITE, textures.ramp(paint.colours))

    def _mesh(
        self,
        points: Sequence[Point],
        places: Sequence[Point],
        mode: str,
        colour: Colour,
        texture: Any = None,
        order: Sequence[int] = (),
    ) -> None:
        """Each point has its place on the texture."""
        vertices = [v for point, place in zip(points, places, strict=True) for v in point + place]
        indices = list(order or range(len(points)))
        self.instructions.add(self._graphics.Color(*colour))
        self.instructions.add(
            self._graphics.Mesh(vertices=vertices, indices=indices, mode=mode, texture=texture)
        )


@lru_cache(maxsize=32)
def _cut_into_triangles(outlines: tuple[tuple[Point, ...], ...]) -> list[Point]:
    from kivy.graphics.tesselator import Tesselator

    cutter = Tesselator()
    for outline in outlines:
        cutter.add_contour([value for point in outline for value in point])
    cutter.tesselate(polysize=3)
    return [(flat[n], flat[n + 1]) for flat, _ in cutter.meshes for n in (0, 4, 8)]
