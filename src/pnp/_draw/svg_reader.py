"""Reading an SVG drawing into shapes. Nothing that it refers to is ever opened."""

import io
import re
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp._base import limits
from pnp._draw.scene import Outline, Shape

_DRAWN = {
    "svg",
    "g",
    "a",
    "use",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
}
_HARMLESS = {"defs", "symbol", "style", "title", "desc", "metadata"}
_GRADIENTS = {"linearGradient", "radialGradient"}
_EFFECTS = ("clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
_SVG = "{http://www.w3.org/2000/svg}"
_PLAIN_KEYS = {"d", "fill", "stroke", "stroke-width"}
_PLAIN_ROOT = {"stroke-linecap": "round", "stroke-linejoin": "round"}


class BadDrawing(Exception):
    """The message names the cause and the cure."""


class Picture(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    left_out: list[str]  # features that we cannot draw


class _Counter(ElementTree.TreeBuilder):
    """Counts while parsing, so that a huge file is refused before it is in memory."""

    depth = elements = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self.depth += 1
        self.elements += 1
        _check_size(self.elements, self.depth)
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def _check_size(elements: int, depth: int) -> None:
    if elements > limits.SVG_ELEMENTS or depth > limits.SVG_NESTING:
        raise BadDrawing(
            f"it passes the limit of {limits.SVG_ELEMENTS:,} elements or {limits.SVG_NESTING} "
            "levels, with every <use> written out. Simplify it, or export it as PNG"
        )


def parse_svg(content: bytes) -> Element:
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise BadDrawing("it declares XML entities. Save it as plain SVG")
    try:
        root: Element = ElementTree.fromstring(content, ElementTree.XMLParser(target=_Counter()))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise BadDrawing(f"it is not well-formed SVG ({error}). Export it again") from error
    if _name(root) != "svg":
        raise BadDrawing("it is not an SVG drawing. Export it again")
    return root


def read_plain(root: Element) -> Picture:
    """The bundled drawings are flat lists of absolute paths, which load ten times faster so."""
    shapes = []
    for element in root.iter(f"{_SVG}path"):
        get = element.attrib.get
        commands = re.findall("([MLCZ])([^MLCZ]*)", get("d", ""))
        outline = [(command, tuple(map(float, points.split()))) for command, points in commands]
        fill, stroke = (
            None if (c := get(key, "none")) == "none" else c for key in ("fill", "stroke")
        )
        shapes.append(Shape(outline, fill, stroke, float(get("stroke-width", "1"))))
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    return Picture(width, height, shapes, [])


def is_plain(root: Element) -> bool:
    """Whether `read_plain` reads this drawing rightly."""
    box = root.get("viewBox", "")
    return (
        root.attrib == {"viewBox": box, **_PLAIN_ROOT}
        and bool(re.fullmatch(r"0 0 [1-9]\d* [1-9]\d*", box))
        and all(child.tag == f"{_SVG}title" or _is_plain_path(child) for child in root)
    )


def _is_plain_path(element: Element) -> bool:
    keys = element.attrib.keys()
    absolute = re.fullmatch(r"[MLCZ\d. -]+", element.get("d", ""))
    return (
        element.tag == f"{_SVG}path" and "fill" in keys and keys <= _PLAIN_KEYS and bool(absolute)
    )


def read_any(root: Element) -> Picture:
    import svgelements

    left_out = _simplify(root)
    _count_uses(root)
    try:
        svg = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), on_error="raise")
        shapes = [
            _shape(element, svgelements.Path(element))
            for element in svg.elements()
            if isinstance(element, svgelements.Shape)
            and element.values.get("visibility") != "hidden"
        ]
        width, height = float(svg.width), float(svg.height)
    except Exception as error:  # the library raises whatever a bad number happens to cause
        raise BadDrawing("a shape in it cannot be read. Save it as plain SVG, or as PNG") from error
    numbers = [
        abs(n) for shape in shapes for _, points in shape.outline for n in (*points, shape.width)
    ]
    if not (0 < width < 1e6 and 0 < height < 1e6 and all(n < 1e7 for n in numbers)):
        raise BadDrawing("its size or a position in it is out of range. Give it a sensible viewBox")
    return Picture(width, height, [shape for shape in shapes if shape.outline], left_out)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _target(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""


def _simplify(root: Element) -> list[str]:
    """Take out what we cannot draw, and name it. A gradient becomes its first colour."""
    left_out, ids = [], {f"#{element.get('id')}": element for element in root.iter()}

    def flat(match: re.Match[str]) -> str:
        paint = ids.get(match[1].strip("'\" "), root)
        paint = paint if len(paint) else ids.get(_target(paint), root)
        stops = " ".join(f"{key}:{value};" for stop in paint for key, value in stop.items())
        colour = (
            re.search(r"stop-color\s*:\s*([^;]+)", stops) if _name(paint) in _GRADIENTS else None
        )
        return colour[1] if colour else "none"

    url = re.compile(r"url\(([^()]*)\)")
    for element in root.iter():
        styles = " ".join([*(f"{k}:{v}" for k, v in element.items()), element.text or ""])
        left_out += [
            e
            for e in (*_EFFECTS, "stroke-dasharray")
            if re.search(rf"{e}\s*:\s*(?!none)\S", styles)
        ]
        element.attrib = {k: url.sub(flat, v) for k, v in element.items() if k not in _EFFECTS}
        element.text = url.sub(flat, element.text or "")
    for parent in list(root.iter()):
        for child in list(parent):
            name, foreign = (
                _name(child),
                child.tag.startswith("{") and not child.tag.startswith(_SVG),
            )
            if name == "use" and _target(child) not in ids:
                left_out.append("a link to another file")
            elif not foreign and name in _DRAWN | _HARMLESS:
                continue
            elif not foreign and _name(parent) in _DRAWN | {"defs", "symbol"}:
                left_out.append(f"<{name[:30]}>")
            parent.remove(child)
    return list(dict.fromkeys(left_out))


def _count_uses(root: Element) -> None:
    ids = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, seen, data = [(root, 1)], 0, 0
    while waiting:
        element, depth = waiting.pop()
        seen += 1
        data += len(element.get("d", "")) + len(element.get("points", ""))
        _check_size(max(seen, data * limits.SVG_ELEMENTS // limits.SVG_BYTES), depth)
        used = ids.get(_target(element)) if _name(element) == "use" else None
        waiting += [(child, depth + 1) for child in (element if used is None else [used])]


def _shape(element: Any, path: Any) -> Shape:
    values = element.values
    whole = float(values.get("opacity", 1))
    paints = [None if c is None or c.value is None else c for c in (element.fill, element.stroke)]
    fill, stroke = (paint and paint.hexrgb for paint in paints)
    opacity = [min(1, max(0, whole * paint.opacity)) if paint else 1 for paint in paints]
    return Shape(
        _outline(abs(path)),
        fill,
        stroke,
        float(element.implicit_stroke_width or 0),
        rounded="round" in (values.get("stroke-linecap"), values.get("stroke-linejoin")),
        even_odd=values.get("fill-rule") == "evenodd",
        opacity=(opacity[0], opacity[1]),
    )


def _outline(path: Any) -> Outline:
    outline: list[tuple[str, tuple[float, ...]]] = []
    for segment in path:
        kind = type(segment).__name__
        if kind == "Close":
            outline.append(("Z", ()))
        elif kind in ("Move", "Line"):
            outline.append((kind[0], tuple(segment.end)))
        elif kind == "QuadraticBezier":
            pulls = ((end + segment.control * 2) * (1 / 3) for end in (segment.start, segment.end))
            outline.append(("C", (*(n for pull in pulls for n in pull), *segment.end)))
        else:
            curves = segment.as_cubic_curves() if kind == "Arc" else [segment]
            outline += [("C", (*c.control1, *c.control2, *c.end)) for c in curves]
    return outline
