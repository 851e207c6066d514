"""Points, boxes and outlines, with y growing down the screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, x: float, y: float = 0) -> "Rect":
        return Rect(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def split(self, width: float) -> tuple["Rect", "Rect"]:
        """Returns that many pixels at the left, and the rest. A negative width is the right's."""
        left = width if width >= 0 else self.width + width
        rest = Rect(self.left + left, self.top, self.width - left, self.height)
        return Rect(self.left, self.top, left, self.height), rest

    def middle(self, width: float) -> "Rect":
        """Returns that many pixels of its width, centred."""
        return self.inset(max(self.width - width, 0) / 2)

    @property
    def line(self) -> "Rect":
        """Its middle with no height, in which text keeps to one line."""
        return self.inset(0, self.height / 2)

    def corners(self, cut: float = 0) -> list[Point]:
        """With a `cut`, two corners are bevelled, like a panel's keys."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        if not cut:
            return [(left, top), (right, top), (right, bottom), (left, bottom)]
        return [
            *((left + cut, top), (right, top), (right, bottom - cut)),
            *((right - cut, bottom), (left, bottom), (left, top + cut)),
        ]

    def columns(self, weights: Sequence[float], gap: float = 8) -> list["Rect"]:
        unit = (self.width - gap * (len(weights) - 1)) / sum(weights)
        lefts = (self.left + unit * sum(weights[:i]) + gap * i for i in range(len(weights)))
        pairs = zip(lefts, weights, strict=True)
        return [Rect(left, self.top, unit * weight, self.height) for left, weight in pairs]

    def cells(self, columns: int, rows: int, gap: float = 8) -> list["Rect"]:
        height = (self.height - gap * (rows - 1)) / rows
        strips = (
            Rect(self.left, self.top + i * (height + gap), self.width, height) for i in range(rows)
        )
        return [cell for strip in strips for cell in strip.columns([1] * columns, gap)]


class Pose(NamedTuple):
    """Where a drawing's (0, 0) goes, and what becomes of a step to the right and a step down."""

    at: Point
    across: Point = (1, 0)
    down: Point = (0, 1)
    opacity: float = 1

    def apply(self, point: Point) -> Point:
        (x, y), (a, b), (c, d) = point, self.across, self.down
        return self.at[0] + a * x + c * y, self.at[1] + b * x + d * y


def posed(at: Point, turns: float = 0, scale: float = 1, opacity: float = 1) -> Pose:
    """Turned clockwise."""
    cos, sin = scale * math.cos(math.tau * turns), scale * math.sin(math.tau * turns)
    return Pose(at, (cos, sin), (-sin, cos), opacity)


def between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def polar(centre: Point, radius: float, turns: float) -> Point:
    """The point that many turns clockwise from straight up."""
    angle = math.tau * turns
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def circle(centre: Point, radius: float, squash: float = 1) -> list[Point]:
    """Its height is `squash` times its width."""
    x, y = centre
    rim = _RIMS[48 if radius > 20 else 20 if radius > 5 else 10]
    return [(x + radius * dx, y + radius * squash * dy) for dx, dy in rim]


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 12) -> list[Point]:
    """From and to so many turns, as for `polar`."""
    return [polar(centre, radius, start + (end - start) * n / steps) for n in range(steps + 1)]


def area(outline: Sequence[Point]) -> float:
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in _sides(outline))) / 2


def contains(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    crossings = (
        x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for a, b in _sides(outline)
        if (a[1] > y) != (b[1] > y)
    )
    return sum(crossings) % 2 == 1


def _sides(outline: Sequence[Point]) -> "zip[tuple[Point, Point]]":
    return zip(outline, [*outline[1:], outline[0]], strict=True)


_RIMS = {sides: arc((0, 0), 1, 0, 1, sides)[:-1] for sides in (10, 20, 48)}
