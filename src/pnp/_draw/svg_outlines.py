"""Converts SVG's shapes and transforms to outlines. Anything doubtful raises ValueError."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pnp._draw.scene import Matrix, Outline, turned
from pnp._draw.shapes import box, path, polygon
from pnp._draw.svg_tree import NUMBER

GEOMETRY = {
    "path": {"d"},
    "rect": {"x", "y", "width", "height", "rx", "ry"},
    "circle": {"cx", "cy", "r"},
    "ellipse": {"cx", "cy", "rx", "ry"},
    "line": {"x1", "y1", "x2", "y2"},
    "polyline": {"points"},
    "polygon": {"points"},
}
_LENGTH = re.compile(rf"\s*({NUMBER})(?:px)?\s*")
_PATH = re.compile(r"\s*[Mm][-+0-9.,eE\sMmLlHhVvCcSsQqTtAaZz]*")
_POINT = f"{NUMBER} {NUMBER}"
_SIMPLE_PATH = re.compile(f"(?=M)(?:[ML]{_POINT}|C{_POINT} {_POINT} {_POINT}|Z)++")
_SEGMENT = re.compile("([MLCZ])([^MLCZ]*)")
_TRANSFORM = re.compile(r"[\s,]*(matrix|translate|scale|rotate)\s*\(([^()]*)\)\s*")
_ARGUMENTS = {"matrix": (6,), "translate": (1, 2), "scale": (1, 2), "rotate": (1, 3)}


def length(text: str) -> float:
    if not (match := _LENGTH.fullmatch(text)):
        raise ValueError(text)
    return float(match[1])


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.replace(",", " ").split()]


def _matrix(name: str, numbers: list[float]) -> Sequence[float]:
    """Returns one step of a transform. The numbers that it leaves out have SVG's defaults."""
    first, second, third, *_ = *numbers, 0, 0
    if name == "translate":
        return 1, 0, 0, 1, first, second
    if name == "scale":
        return first, 0, 0, numbers[-1], 0, 0
    return turned([], first, second, third).matrix if name == "rotate" else numbers


def transformed(outer: Matrix, transform: str) -> Matrix:
    """Returns the matrix `outer` combined with the value of a `transform` attribute."""
    steps = [(name, _numbers(arguments)) for name, arguments in _TRANSFORM.findall(transform)]
    if _TRANSFORM.sub("", transform) or any(len(n) not in _ARGUMENTS[name] for name, n in steps):
        raise ValueError(transform)
    for name, numbers in steps:
        (a, b, c, d, e, f), (g, h, i, j, x, y) = outer, _matrix(name, numbers)
        outer = (
            a * g + c * h,
            b * g + d * h,
            a * i + c * j,
            b * i + d * j,
            a * x + c * y + e,
            b * x + d * y + f,
        )
    return outer


def moved(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix

    def move(points: tuple[float, ...]) -> tuple[float, ...]:
        pairs = zip(points[::2], points[1::2], strict=True)
        return tuple([n for x, y in pairs for n in (a * x + c * y + e, b * x + d * y + f)])

    return [(command, move(points)) for command, points in outline]


def outline_of(tag: str, attributes: Mapping[str, str]) -> Outline:
    if tag == "path":
        return _path(attributes.get("d", ""))
    if tag in ("polygon", "polyline"):
        numbers = _numbers(attributes.get("points", ""))
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        return (polygon if tag == "polygon" else path)(points) if len(points) > 1 else []
    n = {key: length(attributes.get(key, "0")) for key in GEOMETRY[tag]}
    if tag == "line":
        return path([(n["x1"], n["y1"]), (n["x2"], n["y2"])])
    if tag == "rect":
        rx, ry = n["rx" if "rx" in attributes else "ry"], n["ry" if "ry" in attributes else "rx"]
        return _rounded(n["x"], n["y"], n["width"], n["height"], rx, ry)
    rx, ry = (n["r"], n["r"]) if tag == "circle" else (n["rx"], n["ry"])
    return _rounded(n["cx"] - rx, n["cy"] - ry, 2 * rx, 2 * ry, rx, ry)


def _rounded(x: float, y: float, width: float, height: float, rx: float, ry: float) -> Outline:
    if min(width, height) <= 0 or min(rx, ry) < 0:
        raise ValueError("an empty shape")
    if not (rx and ry):
        return box(x, y, width, height)
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    return moved(box(0, 0, width / rx, height / ry, 1), (rx, 0, 0, ry, x, y))


def _path(data: str) -> Outline:
    """Parses path data. The simple paths of the bundled drawings need no library."""
    if _SIMPLE_PATH.fullmatch(data):
        return [(command, tuple(_numbers(text))) for command, text in _SEGMENT.findall(data)]
    if not _PATH.fullmatch(data):
        raise ValueError(data)
    import svgelements  # The site lacks this package.

    try:
        return [part for segment in svgelements.Path(data) for part in _segment(segment)]
    except Exception as error:  # The library raises whatever a bad number happens to cause.
        raise ValueError(data) from error


def _segment(segment: Any) -> Outline:
    kind = type(segment).__name__
    if kind == "Close":
        return [("Z", ())]
    if kind in ("Move", "Line"):
        return [(kind[0], tuple(map(float, segment.end)))]
    if kind == "QuadraticBezier":
        pulls = ((end + segment.control * 2) * (1 / 3) for end in (segment.start, segment.end))
        return [("C", (*(n for pull in pulls for n in pull), *segment.end))]
    curves = list(segment.as_cubic_curves()) if kind == "Arc" else [segment]
    if not curves:  # This is an arc with no radius.
        return [("L", tuple(segment.end))]
    return [("C", tuple(map(float, (*c.control1, *c.control2, *c.end)))) for c in curves]
