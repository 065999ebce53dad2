"""Sanitises a user's SVG for resvg.

It would open the files that an SVG links to, so none is left.
"""

import base64
import re
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from pnp._base import limits
from pnp._base.words import Message
from pnp._draw import data_links, raster
from pnp._draw.sources import LONGEST, BadDrawing
from pnp._draw.svg_styles import Styles
from pnp._draw.svg_tree import FOREIGN, NAMESPACE, NUMBER, check_size, is_svg, parse_svg, viewport
from pnp._draw.svg_values import with_fallbacks

_IMAGES = ("image", "feImage")
# These are drawn again for each use.
_REPEATED = {"pattern", "marker", "mask", "clipPath", "filter"}
_NOT_DRAWN = {
    "foreignObject": Message("svg.html"),
    "flowRoot": Message("svg.flowed-text"),
    "meshgradient": Message("svg.mesh-gradient"),
    "hatch": Message("svg.hatch"),
}
_URL = re.compile(r"""url\(\s*["']?#([^\s"'()]+)""")
_VIEW_LENGTH = re.compile(rf"\s*({NUMBER})(vw|vh|vmin|vmax|rem)\s*")
_SIDE = 10_000  # resvg rounds the size to whole pixels before it scales the drawing.
_DEEPEST_PICTURE = 3  # This allows an SVG in an SVG in an SVG.


class Sanitiser:
    """Cleans one file and all that is embedded in it, and counts them against the limits."""

    def __init__(self) -> None:
        self.left_out: list[Message] = []
        self.has_text = self.has_filter = False
        self._pixels = self._elements = 0

    def clean(self, root: Element, depth: int = 1) -> str:
        """Returns the SVG as text that stands alone. `left_out` collects what cannot be drawn."""
        self._prune(root)
        styles = Styles(root)
        styles.inline()
        self.left_out += styles.left_out
        self._elements += _expanded_count(root)
        check_size(self._elements, 0)
        ids = {f"#{element.get('id')}" for element in root.iter()}
        for element in root.iter():
            self.has_text |= element.tag == "text"
            if element.tag == "filter":
                self.has_filter = True
                _check_filter(element)
            if link := element.attrib.pop("href", "").strip():
                self._relink(element, link, ids, depth)
        if port := viewport(root):
            _convert_lengths(root, *port.view[2:])
            scale = _SIDE / max(port.width, port.height) if depth == 1 else 1
            root.attrib |= {
                "width": f"{port.width * scale:f}",
                "height": f"{port.height * scale:f}",
            }
            root.set("viewBox", " ".join(map(str, port.view)))
        root.attrib.setdefault("font-family", with_fallbacks("serif"))
        root.set("xmlns", NAMESPACE)
        return tostring(root, "unicode")

    def _prune(self, parent: Element) -> None:
        """Removes scripts, metadata and foreign elements, and notes what resvg cannot draw."""
        parent[:] = [child for child in parent if child.tag not in (FOREIGN, "metadata", "script")]
        for child in parent:
            if child.tag in _NOT_DRAWN and parent.tag != "switch":
                shows = child.tag in ("meshgradient", "hatch") or "".join(child.itertext()).strip()
                self.left_out += [_NOT_DRAWN[child.tag]] * bool(shows)
            self._prune(child)

    def _relink(self, element: Element, link: str, ids: set[str], depth: int) -> None:
        """Puts a link back only if it points within the file or holds an embedded picture."""
        if element.tag not in _IMAGES and link.startswith("#"):
            element.set("href", link)
        elif element.tag == "feImage" and link in ids and re.fullmatch(r"#[\w-]+", link):
            element.set("href", link)  # This name cannot be taken for a path.
        elif element.tag in _IMAGES and link[:5].lower() == "data:":
            if embedded := self._embedded(link, depth):
                element.set("href", embedded)
        elif element.tag != "a":
            self.left_out.append(Message("svg.linked-file"))

    def _embedded(self, link: str, depth: int) -> str | None:
        """Encodes a data URL again, because resvg treats one that it cannot read as a path."""
        header, _, data = link.partition(",")
        content = unquote_to_bytes(data)
        try:
            if "base64" in header.lower():
                content = base64.b64decode(content + b"==")
            if not is_svg(content):
                return self._raster(content)
            if depth < _DEEPEST_PICTURE:
                nested = self.clean(parse_svg(content), depth + 1)
                return data_links.link("svg+xml", nested.encode())
        except (ValueError, raster.NotAnImage):
            pass
        self.left_out.append(Message("svg.damaged-picture"))
        return None

    def _raster(self, content: bytes) -> str:
        with raster.opened(content) as file:
            scale = min(1, LONGEST / max(file.size))
            self._pixels += int(file.width * file.height * scale**2)
            if self._pixels > limits.IMAGE_PIXELS:
                raise BadDrawing(Message("svg.too-many-pixels", pixels=limits.IMAGE_PIXELS))
            image = raster.decoded(file, scale)
            if file.format != "JPEG":
                image = image.convert("RGBA")  # RGBA is encoded without loss.
            return data_links.picture(raster.encoded(image))


def _check_filter(element: Element) -> None:
    """Refuses at once a filter that takes too many steps for each pixel."""
    steps = 0.0
    for primitive in element:
        octaves = re.search(NUMBER, primitive.get("numOctaves", ""))
        kernel = re.findall(NUMBER, primitive.get("kernelMatrix", ""))
        steps += max(1, len(kernel), float(octaves[0]) if octaves else 0)
    if steps > limits.SVG_FILTER_STEPS:
        raise BadDrawing(Message("svg.costly-filter", steps=limits.SVG_FILTER_STEPS))


def _convert_lengths(root: Element, width: float, height: float) -> None:
    """Converts the units that resvg does not know into pixels."""
    units = {"vw": width, "vh": height, "vmin": min(width, height), "vmax": max(width, height)}
    for element in root.iter():
        for key, value in element.items():
            if key not in ("id", "class") and (match := _VIEW_LENGTH.fullmatch(value)):
                unit = units[match[2]] / 100 if match[2] in units else 16
                element.set(key, str(float(match[1]) * unit))


def _expanded_count(root: Element) -> int:
    """Counts the elements that are drawn, with references expanded. A long path counts as many."""
    ids = {element.get("id"): element for element in root.iter()}
    counts: dict[Element, int] = {}
    bytes_each = limits.SVG_BYTES // limits.SVG_ELEMENTS

    def count(element: Element, depth: int) -> int:
        check_size(0, depth)
        if element not in counts:
            if element.tag in _REPEATED:
                counts[element] = 0  # resvg ignores a clip or mask that is used within itself.
            named = [ids.get(n) for value in element.attrib.values() for n in _URL.findall(value)]
            parts = [*element, *(e for e in named if e is not None and e.tag in _REPEATED)]
            link = element.get("href", "").strip()
            if element.tag in ("use", "feImage") and link[:1] == "#" and link[1:] in ids:
                parts.append(ids[link[1:]])
            data = len(element.get("d", "")) + len(element.get("points", ""))
            counts[element] = max(1, data // bytes_each) + sum(count(p, depth + 1) for p in parts)
            check_size(counts[element], depth)
        return counts[element]

    return count(root, 1)
