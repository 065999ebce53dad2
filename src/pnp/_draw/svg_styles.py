"""Bringing an SVG's CSS to what resvg reads rightly, in time that grows with its length alone."""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp._base import limits
from pnp._draw.sources import BadDrawing

_PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_NEW_COLOUR = re.compile(r"(?!url|rgba?\(|hsla?\()[\w-]+\(|rgba?\(.*var\(")
_DECLARATION = re.compile("[a-z][a-z-]*:[^{}]+")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_PART = r"""[\w*-]+|[.#][\w-]+|:first-child|\[[\w-]+(?:[~|]?=(?:[\w-]+|"[^"]*"|'[^']*'))?\]"""
_KNOWN_SELECTOR = re.compile(rf"(?:{_PART}|[\s>+])++")
_NEVER_IN_PRINT = re.compile(r":(?:hover|active|focus|visited|target|:)")
_NAME = re.compile(r"[.#][\w-]+")
_BRACKETED = re.compile(r"\[[^\[\]]*\]|\([^()]*\)")
_LONGEST_SELECTOR = 200
# Added to every list of fonts. The last is ours, so text is drawn on a machine with no fonts.
FALLBACK_FONTS = "sans-serif, Arial, 'Liberation Sans', 'DejaVu Sans', 'Lilita One'"


class Styles:
    def __init__(self, root: Element) -> None:
        self._root = root
        self.left_out: list[str] = []

    def clean(self) -> None:
        elements = list(self._root.iter())
        sheets = [element for element in elements if element.tag == "style"]
        names = Counter(f".{name}" for each in elements for name in each.get("class", "").split())
        names.update(f"#{each.get('id')}" for each in elements)
        rules = [rule for sheet in sheets for rule in self._rules(sheet.text or "", names)]
        # resvg tries each rule on each element, and sets each declaration of those that match.
        if len(elements) * len(rules) + sum(cost for _, cost in rules) > limits.SVG_STYLE_WORK:
            raise BadDrawing(
                f"its style rules times its elements pass the limit of {limits.SVG_STYLE_WORK:,}. "
                "Save it with presentation attributes, or export it as PNG"
            )
        for sheet in sheets:
            sheet.clear()
        if sheets:
            sheets[0].text = "".join(rule for rule, _ in rules)
        for element in elements:
            self._clean_attributes(element)

    def _rules(self, sheet: str, names: Counter[str]) -> Iterator[tuple[str, int]]:
        """Those that may apply, each with the most declarations that it could set."""
        everything = sum(count for name, count in names.items() if name[0] == "#")
        for selectors, block in _blocks(_COMMENT.sub("", sheet)):
            body = None
            for selector in map(str.strip, selectors.split(",")):
                needed = _NAME.findall(_BRACKETED.sub("", selector))
                if not all(map(names.get, needed)) or _NEVER_IN_PRINT.search(selector):
                    continue
                selector = selector.replace(":root", "svg")
                if len(selector) > _LONGEST_SELECTOR or not _KNOWN_SELECTOR.fullmatch(selector):
                    self.left_out += ["a CSS selector of a newer kind"] * bool(selector)
                    continue
                body = self._declarations(block) if body is None else body
                matches = names[selector] or everything
                if body:
                    yield f"{selector}{{{body}}}", matches * 10 * body.count(";") + len(body)

    def _declarations(self, block: str, given: frozenset[str] = frozenset()) -> str:
        """A colour that is not understood gives way to the one before it, as in a browser."""
        kept: dict[str, str] = {}
        unknown = set()
        for declaration in block.split(";"):
            key, _, value = (part.strip() for part in declaration.partition(":"))
            key = key.lower()
            if key in _PAINTS and _NEW_COLOUR.match(value):
                unknown.add(key)
            elif _DECLARATION.fullmatch(f"{key}:{value}") and "!important" not in kept.get(key, ""):
                kept[key] = self._value(key, value)
        if unknown.difference(kept, given):
            self.left_out.append("a colour that is not in sRGB, or a CSS variable")
        return "".join(f"{key}:{value};" for key, value in kept.items())

    def _value(self, key: str, value: str) -> str:
        if key == "vector-effect" and value.startswith("non-scaling"):
            self.left_out.append("a non-scaling stroke")
        if key in ("font", "font-family") and value != "inherit" and "!" not in value:
            return f"{value}, {FALLBACK_FONTS}"
        return value

    def _clean_attributes(self, element: Element) -> None:
        style = _COMMENT.sub("", element.attrib.pop("style", ""))
        for key, value in list(element.items()):
            if key in _PAINTS and _NEW_COLOUR.match(value):
                style = f"{key}:{element.attrib.pop(key)};{style}"
            else:
                element.set(key, self._value(key, value))
        if style:
            element.set("style", self._declarations(style, frozenset(element.attrib)))


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """Selectors and declarations. At-rules (@media, @font-face, @import) are passed over."""
    depth = start = 0
    selectors = ""
    for mark in re.finditer("[{};]", sheet):
        if mark[0] == "{":
            if not depth:
                selectors, start = sheet[start : mark.start()].strip(), mark.end()
            depth += 1
        elif mark[0] == "}" and depth:
            depth -= 1
            if not depth and not selectors.startswith("@"):
                yield selectors, sheet[start : mark.start()]
        if not depth:
            start = mark.end()
