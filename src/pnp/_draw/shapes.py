"""Makes the outlines of common shapes."""

import math
from collections.abc import Sequence

from pnp._draw.scene import INK, Group, Outline, Shape

Point = tuple[float, float]

_KAPPA = 0.5523  # A quarter circle's Bézier handles are this share of its radius.


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    right, bottom = x + width, y + height
    if not radius:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    r, k = radius, radius * (1 - _KAPPA)
    return [
        ("M", (x + r, y)),
        ("L", (right - r, y)),
        ("C", (right - k, y, right, y + k, right, y + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (x + r, bottom)),
        ("C", (x + k, bottom, x, bottom - k, x, bottom - r)),
        ("L", (x, y + r)),
        ("C", (x, y + k, x + k, y, x + r, y)),
        ("Z", ()),
    ]


def disc(x: float, y: float, radius: float) -> Outline:
    return box(x - radius, y - radius, 2 * radius, 2 * radius, radius)


def path(points: Sequence[Point]) -> Outline:
    return [("L" if index else "M", point) for index, point in enumerate(points)]


def polygon(points: Sequence[Point]) -> Outline:
    return [*path(points), ("Z", ())]


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """Returns the point on a circle at an angle that is measured clockwise from the top."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(
        math.radians(degrees)
    )


def wedge(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    """Returns a sector of a circle, between two angles that are measured clockwise from the top."""
    steps = max(2, math.ceil((end - start) / 2))
    arc = (around(x, y, radius, start + (end - start) * n / steps) for n in range(steps + 1))
    return polygon([(x, y), *arc])


def line(
    a: Point, b: Point, colour: str = INK, width: float = 0.3, dash: tuple[float, ...] = ()
) -> Shape:
    return Shape(path([a, b]), None, colour, width, dash, rounded=False)


def arrow(
    a: Point, b: Point, colour: str = INK, width: float = 0.8, dash: tuple[float, ...] = ()
) -> Group:
    back = math.degrees(math.atan2(a[0] - b[0], b[1] - a[1]))
    head = 3.2 * width
    tip = polygon([b, around(*b, head, back - 28), around(*b, head, back + 28)])
    return Group(
        [line(a, around(*b, head * 0.8, back), colour, width, dash), Shape(tip, colour, INK, 0.15)]
    )
