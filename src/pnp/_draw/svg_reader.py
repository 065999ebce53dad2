"""Reads a plain SVG drawing into shapes.

It knows a short list of features, which it draws exactly, and gives up on any other. Do not grow
the list: resvg draws all the rest.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from xml.etree.ElementTree import Element

from pnp._draw.scene import IDENTITY, Matrix, Outline, Shape
from pnp._draw.sources import Vector
from pnp._draw.svg_outlines import GEOMETRY, length, moved, outline_of, transformed
from pnp._draw.svg_tree import FOREIGN, viewport
from pnp._draw.svg_values import srgb

Properties = tuple[tuple[str, str], ...]

_INHERITED = {
    "fill": "#000000",
    "stroke": "none",
    "color": "#000000",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "stroke-opacity": "1",
}
_NO_CHANGE = {
    ("opacity", "1"),
    ("display", "inline"),
    ("visibility", "visible"),
    ("stroke-miterlimit", "4"),
    ("stroke-dasharray", "none"),
    ("marker", "none"),
}
_NO_EFFECT = re.compile(
    r"id|class|version|baseProfile|xml:space|role|focusable|overflow|clip-rule|enable-background"
    r"|stroke-dashoffset|(data|aria|font)-.*"
)
_OWN_KEYS = {tag: keys | {"transform"} for tag, keys in (GEOMETRY | {"g": set[str]()}).items()}
_OWN_KEYS["svg"] = {"x", "y", "width", "height", "viewBox"}
_UNDRAWN = {"title", "desc", "metadata", FOREIGN}
# The longer side is scaled to lie between these, to suit the digits that we write.
_SIDES = (100, 1000)
_FAR = 1e8  # The sum of a shape's numbers must stay under this.
# This gives the line ends that go with each kind of join.
_ENDS = {"round": "round", "miter": "butt"}
_NO_FILL = (("fill", "none"),)
_STYLES = 256  # This many are cached, since a drawing has many shapes and few styles.


def read_plain(root: Element) -> Vector | None:
    """Returns the drawing as shapes, or None if it uses a feature that this reader lacks."""
    if not (port := viewport(root)):
        return None
    left, top, across, down = port.view
    fit = min(port.width / across, port.height / down)
    width, height = port.width / fit, port.height / fit
    scale = min(max(width, height, _SIDES[0]), _SIDES[1]) / max(width, height)
    x, y = (width - across) / 2 - left, (height - down) / 2 - top
    matrix = scale, 0, 0, scale, x * scale, y * scale
    try:
        shapes = list(_shapes(root, (*_INHERITED.items(),), matrix))
    except ValueError:
        return None
    return Vector(width * scale, height * scale, shapes)


def _shapes(element: Element, inherited: Properties, matrix: Matrix) -> Iterator[Shape]:
    own = _OWN_KEYS[element.tag]
    style = _style(inherited, tuple([pair for pair in element.items() if pair[0] not in own]))
    if transform := element.get("transform"):
        matrix = transformed(matrix, transform)
    if element.tag in GEOMETRY and (outline := outline_of(element.tag, element.attrib)):
        yield _shape(outline, _style(style, _NO_FILL) if element.tag == "line" else style, matrix)
    for child in element:
        if child.tag in _UNDRAWN or (child.tag == "defs" and not len(child)):
            continue
        if element.tag in GEOMETRY or (child.tag != "g" and child.tag not in GEOMETRY):
            raise ValueError(child.tag)
        yield from _shapes(child, style, matrix)


@lru_cache(_STYLES)
def _style(inherited: Properties, attributes: Properties) -> Properties:
    """Returns the inherited properties, overridden by an element's attributes and style."""
    settings = dict(attributes)
    for declaration in settings.pop("style", "").split(";"):
        if declaration.strip():
            key, value = declaration.split(":")
            settings[key.strip()] = value
    style = dict(inherited)
    for key, value in settings.items():
        if key in _INHERITED:
            style[key] = value.strip()
        elif (key, value.strip()) not in _NO_CHANGE and not _NO_EFFECT.fullmatch(key):
            raise ValueError(key)
    return tuple(style.items())


def _colour(paint: str, current: str) -> str | None:
    if paint == "none":
        return None
    colour = srgb(current if paint == "currentColor" else paint)
    if colour is None or len(colour) != len("#rrggbb"):
        raise ValueError(paint)
    return colour


@lru_cache(_STYLES)
def _paint(settings: Properties) -> tuple[Shape, bool]:
    """Returns a shape without an outline, and whether its line ends go with its joins.

    A `Shape` has one setting for both, so an open path with a mismatch cannot be drawn exactly.
    """
    style = dict(settings)
    fill, stroke = _colour(style["fill"], style["color"]), _colour(style["stroke"], style["color"])
    opacity = float(style["fill-opacity"]), float(style["stroke-opacity"])
    if style["fill-rule"] not in ("nonzero", "evenodd") or not all(0 <= n <= 1 for n in opacity):
        raise ValueError("an odd fill")
    # In a PDF, a stroke hides the fill under it even if it is clear.
    if stroke and (style["stroke-linejoin"] not in _ENDS or (fill and opacity[1] < 1)):
        raise ValueError("an odd stroke")
    width, rounded = length(style["stroke-width"]), style["stroke-linejoin"] == "round"
    paint = Shape((), fill, stroke, width, (), rounded, style["fill-rule"] == "evenodd", opacity)
    return paint, style["stroke-linecap"] == _ENDS.get(style["stroke-linejoin"])


def _shape(outline: Outline, style: Properties, matrix: Matrix) -> Shape:
    paint, ends_match = _paint(style)
    stroke, width = paint.stroke, paint.width
    if stroke and not (ends_match or _is_closed(outline)):
        raise ValueError("odd ends")
    if matrix != IDENTITY:
        if stroke and not _is_uniform(matrix):
            raise ValueError("a stroke of more than one width")
        outline, width = moved(outline, matrix), width * math.hypot(*matrix[:2])
    numbers = chain(*[points for _, points in outline])
    if not abs(width) + sum(map(abs, numbers)) < _FAR:
        raise ValueError("out of range")
    return paint._replace(outline=outline, width=width)


def _is_uniform(matrix: Matrix) -> bool:
    """Tells whether a matrix scales equally in all directions."""
    a, b, c, d, _, _ = matrix
    return min(abs(a - d) + abs(b + c), abs(a + d) + abs(b - c)) <= 1e-3 * math.hypot(a, b)


def _is_closed(outline: Outline) -> bool:
    return re.fullmatch("(M[LC]+Z)+", "".join(command for command, _ in outline)) is not None
