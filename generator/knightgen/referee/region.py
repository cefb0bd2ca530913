"""The windows where the bomb may still be."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from knightgen.referee.rules import Point


class Box(NamedTuple):
    """A rectangle of windows, ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def longer_side(self) -> int:
        return max(self.width, self.height)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def __str__(self) -> str:
        spans = (("x", self.left, self.right), ("y", self.top, self.bottom))
        return ", ".join(f"{axis} {a}" if a == b else f"{axis} {a}..{b}" for axis, a, b in spans)


class HalfPlane(NamedTuple):
    """The windows with `a * x + b * y <= c`."""

    a: int
    b: int
    c: int


class Region(NamedTuple):
    """Disjoint boxes, less the visited windows. A diagonal cut makes a box of each column."""

    boxes: tuple[Box, ...]
    visited: frozenset[Point] = frozenset()

    def cut(self, planes: Iterable[HalfPlane], visited: Point) -> "Region":
        """What is left inside every plane, once one more window is known to be empty."""
        boxes = self.boxes
        inside = self.visited | {visited} if self.holds(visited) else self.visited
        for a, b, c in planes:
            boxes = tuple(_clipped(boxes, a, b, c))
            inside = frozenset((x, y) for x, y in inside if a * x + b * y <= c)
        return Region(boxes, inside)

    @property
    def size(self) -> int:
        areas = ((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in self.boxes)
        return sum(areas) - len(self.visited)

    @property
    def bounds(self) -> Box:
        """The smallest box around every window."""
        boxes = list(self.possible_boxes())
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def holds(self, point: Point) -> bool:
        return point not in self.visited and any(box.holds(point) for box in self.boxes)

    def central_window(self) -> Point:
        """A window from the midst of a region that is not empty."""
        boxes = list(self.possible_boxes())
        return boxes[len(boxes) // 2].middle

    def possible_boxes(self) -> Iterator[Box]:
        """The boxes, split round the visited windows."""
        pending = list(self.boxes)
        while pending:
            left, top, right, bottom = box = pending.pop()
            hole = next(filter(box.holds, self.visited), None)
            if hole is None:
                yield box
                continue
            x, y = hole
            around = (
                Box(left, top, x - 1, bottom),
                Box(x + 1, top, right, bottom),
                Box(x, top, x, y - 1),
                Box(x, y + 1, x, bottom),
            )
            pending += (part for part in around if part.width > 0 and part.height > 0)


def _clipped(boxes: Iterable[Box], a: int, b: int, c: int) -> Iterator[Box]:
    for box in boxes:
        left, top, right, bottom = box
        if a * (right if a > 0 else left) + b * (bottom if b > 0 else top) <= c:
            yield box
            continue
        # First drop the columns that have no window inside.
        left, right = _solved(left, right, a, c - b * (top if b > 0 else bottom))
        stride = 1 if a and b else max(1, right - left + 1)
        for x in range(left, right + 1, stride):
            upper, lower = _solved(top, bottom, b, c - a * x)
            yield Box(x, upper, x + stride - 1, lower)


def _solved(low: int, high: int, factor: int, limit: int) -> tuple[int, int]:
    """The part of low..high where `factor * value <= limit`."""
    if factor > 0:
        return low, min(high, limit // factor)
    if factor < 0:
        return max(low, -(limit // -factor)), high
    return (low, high) if limit >= 0 else (low, low - 1)
