"""Reading a plain SVG drawing into shapes.

It knows a short list of features, which it draws exactly, and gives up on any other. Do not grow
the list: resvg draws all the rest.
"""

import math
import re
from collections.abc import Iterator
from itertools import chain
from xml.etree.ElementTree import Element

from pnp._draw.scene import IDENTITY, Matrix, Outline, Shape
from pnp._draw.sources import Vector
from pnp._draw.svg_outlines import GEOMETRY, length, moved, outline_of, transformed
from pnp._draw.svg_tree import FOREIGN, viewport
from pnp._draw.svg_values import srgb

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
_SIDES = (100, 1000)  # the longer side is brought within these, to suit the digits that we write
_FAR = 1e8  # for the sum of a shape's numbers


def read_plain(root: Element) -> Vector | None:
    """None unless it is plain."""
    if not (port := viewport(root)):
        return None
    left, top, across, down = port.view
    fit = min(port.width / across, port.height / down)
    width, height = port.width / fit, port.height / fit
    scale = min(max(width, height, _SIDES[0]), _SIDES[1]) / max(width, height)
    x, y = (width - across) / 2 - left, (height - down) / 2 - top
    try:
        shapes = list(_shapes(root, _INHERITED, (scale, 0, 0, scale, x * scale, y * scale)))
    except ValueError:
        return None
    return Vector(width * scale, height * scale, shapes)


def _shapes(element: Element, inherited: dict[str, str], matrix: Matrix) -> Iterator[Shape]:
    style = inherited | _style(element)
    if transform := element.get("transform"):
        matrix = transformed(matrix, transform)
    if element.tag in GEOMETRY and (outline := outline_of(element.tag, element.attrib)):
        yield _shape(outline, style | {"fill": "none"} if element.tag == "line" else style, matrix)
    for child in element:
        if child.tag in _UNDRAWN or (child.tag == "defs" and not len(child)):
            continue
        if element.tag in GEOMETRY or (child.tag != "g" and child.tag not in GEOMETRY):
            raise ValueError(child.tag)
        yield from _shapes(child, style, matrix)


def _style(element: Element) -> dict[str, str]:
    own = _OWN_KEYS[element.tag]
    settings = {key: value for key, value in element.items() if key not in own}
    for declaration in settings.pop("style", "").split(";"):
        if declaration.strip():
            key, value = declaration.split(":")
            settings[key.strip()] = value
    style = {}
    for key, value in settings.items():
        if key in _INHERITED:
            style[key] = value.strip()
        elif (key, value.strip()) not in _NO_CHANGE and not _NO_EFFECT.fullmatch(key):
            raise ValueError(key)
    return style


def _colour(paint: str, current: str) -> str | None:
    if paint == "none":
        return None
    colour = srgb(current if paint == "currentColor" else paint)
    if colour is None or len(colour) != len("#rrggbb"):
        raise ValueError(paint)
    return colour


def _shape(outline: Outline, style: dict[str, str], matrix: Matrix) -> Shape:
    fill, stroke = _colour(style["fill"], style["color"]), _colour(style["stroke"], style["color"])
    opacity = float(style["fill-opacity"]), float(style["stroke-opacity"])
    width, rounded = length(style["stroke-width"]), style["stroke-linejoin"] == "round"
    if style["fill-rule"] not in ("nonzero", "evenodd") or not all(0 <= n <= 1 for n in opacity):
        raise ValueError("an odd fill")
    if stroke:
        # A PDF's stroke has one width all round, and hides the fill under it even if it is clear.
        if not _is_even(matrix) or (fill and opacity[1] < 1) or not _ends_match(outline, style):
            raise ValueError("an odd stroke")
        width *= math.hypot(*matrix[:2])
    if matrix != IDENTITY:
        outline = moved(outline, matrix)
    if not abs(width) + sum(map(abs, chain(*[points for _, points in outline]))) < _FAR:
        raise ValueError("out of range")
    even_odd = style["fill-rule"] == "evenodd"
    return Shape(outline, fill, stroke, width, (), rounded, even_odd, opacity)


def _is_even(matrix: Matrix) -> bool:
    a, b, c, d, _, _ = matrix
    return min(abs(a - d) + abs(b + c), abs(a + d) + abs(b - c)) <= 1e-3 * math.hypot(a, b)


def _ends_match(outline: Outline, style: dict[str, str]) -> bool:
    """A Shape's ends and joins are both round or both sharp."""
    wanted = {"round": "round", "miter": "butt"}.get(style["stroke-linejoin"])
    if wanted is None or style["stroke-linecap"] == wanted:
        return wanted is not None
    return re.fullmatch("(M[LC]+Z)+", "".join(command for command, _ in outline)) is not None
