"""Measures parts of a picture. Coordinates run from 0 to 1, across and down the whole picture."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from pnp._draw.scene import Outline
from pnp._draw.shapes import Point

Polygon: TypeAlias = tuple[Point, ...]

_STEPS = 8  # A curve is replaced by this many straight lines.


class Region(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


WHOLE = Region(0, 0, 1, 1)


def bounds(points: Iterable[Point]) -> Region:
    xs, ys = zip(*points, strict=True)
    return Region(min(xs), min(ys), max(xs), max(ys))


def flattened(outline: Outline) -> Polygon:
    """Approximates an outline by a polygon."""
    points: list[Point] = []
    for command, numbers in outline:
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "C":
            curve = [points[-1], *given]
            given = [_on_curve(curve, step / _STEPS) for step in range(1, _STEPS + 1)]
        points += given
    return tuple(points)


def _on_curve(controls: Sequence[Point], t: float) -> Point:
    """Returns the point at `t`, from 0 to 1, on a cubic Bézier curve."""
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
    x, y = (
        sum(weight * value for weight, value in zip(weights, axis, strict=True))
        for axis in zip(*controls, strict=True)
    )
    return x, y


def extent_between(polygon: Polygon, top: float, bottom: float) -> tuple[float, float] | None:
    """Returns how far left and right the polygon reaches between two heights, if it is there."""
    xs = [x for x, y in polygon if top <= y <= bottom]
    for (x1, y1), (x2, y2) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        crossed = (y for y in (top, bottom) if min(y1, y2) < y < max(y1, y2))
        xs += [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for y in crossed]
    return (min(xs), max(xs)) if xs else None
