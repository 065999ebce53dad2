"""Parses an SVG file, within limits, into a tree with no namespaces."""

import re
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp._base import limits
from pnp._base.words import Message
from pnp._draw.sources import BadDrawing

NAMESPACE = "http://www.w3.org/2000/svg"
NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
# This tag stands for all elements of other namespaces, such as an editor's own.
FOREIGN = "foreign"

_KEPT_KEYS = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_PIXELS_IN |= {"em": 16, "rem": 16, "ex": 8}
_GZIP = b"\x1f\x8b"


class Viewport(NamedTuple):
    width: float
    height: float
    view: tuple[float, ...]  # This is the viewBox.


def is_svg(content: bytes) -> bool:
    """Recognises an SVG by its content, in any encoding."""
    head = content[:1000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return head.startswith(b"<") or content.startswith(_GZIP)


def check_size(elements: float, depth: int) -> None:
    if elements > limits.SVG_ELEMENTS or depth > limits.SVG_NESTING:
        raise BadDrawing(
            Message(
                "svg.too-many-elements", elements=limits.SVG_ELEMENTS, levels=limits.SVG_NESTING
            )
        )


class _Builder:
    """Builds the tree and counts its elements, so that a huge file is refused early."""

    def __init__(self, content: bytes) -> None:
        self.tree, self._references = TreeBuilder(), content.count(b"&")
        self._depth = self._elements = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        check_size(self._elements, self._depth)
        namespace, _, tag = name.rpartition(" ")
        kept = {new: attributes[key] for key, new in _KEPT_KEYS.items() if key in attributes}
        kept |= {key: value for key, value in attributes.items() if " " not in key}
        self.tree.start(tag if namespace in ("", NAMESPACE) else FOREIGN, kept)

    def end(self, name: str) -> None:
        self._depth -= 1
        self.tree.end(name)

    def entity(self, _name: str, is_parameter: bool, text: str | None, *_: object) -> None:
        """Allows the simple entities that editors write, which name no file and no other entity."""
        simple = text is not None and "&" not in text and not is_parameter
        if not simple or len(text or "") * self._references > limits.SVG_BYTES:
            raise BadDrawing(Message("svg.entities"))


def parse_svg(content: bytes) -> Element:
    try:
        if content.startswith(_GZIP):
            content = zlib.decompressobj(wbits=31).decompress(content, limits.SVG_BYTES + 1)
        if len(content) > limits.SVG_BYTES:
            raise BadDrawing(Message("svg.too-many-bytes", mb=limits.SVG_BYTES >> 20))
        builder, parser = _Builder(content), expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
        parser.CharacterDataHandler, parser.EntityDeclHandler = builder.tree.data, builder.entity
        parser.Parse(content.lstrip(b" \t\r\n"), True)
    except (expat.ExpatError, ValueError, LookupError, zlib.error) as error:
        raise BadDrawing(Message("svg.malformed", detail=str(error))) from error
    root = builder.tree.close()
    if root.tag != "svg":
        raise BadDrawing(Message("svg.not-svg"))
    return root


def _pixels(length: str) -> float:
    """Converts a length to pixels. A length that depends on the surrounding page gives 0."""
    match = re.fullmatch(f"({NUMBER})([a-z]*)", length.strip().lower())
    return float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0


def viewport(root: Element) -> Viewport | None:
    """Returns the drawing's size and viewBox, or None if it states no size.

    Such a drawing is as large as what it draws.
    """
    width, height = _pixels(root.get("width", "")), _pixels(root.get("height", ""))
    view = tuple(map(float, re.findall(NUMBER, root.get("viewBox", ""))))
    if len(view) != 4 or min(view[2:]) <= 0:
        if not (width and height):
            return None
        view = (0, 0, width, height)
    elif not (width and height):
        width, height = view[2:]
    if not all(1e-6 < side < 1e9 for side in (width, height, *view[2:])):
        raise BadDrawing(Message("svg.bad-size"))
    return Viewport(width, height, view)
