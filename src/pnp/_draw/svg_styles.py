"""Inlines an SVG's style sheets into its elements, within a limit on the work done.

resvg knows few selectors and colours, and takes seconds over a long style sheet.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2

from pnp._base import limits
from pnp._base.words import Message
from pnp._draw.sources import BadDrawing
from pnp._draw.svg_values import srgb, with_fallbacks

Declarations = dict[tuple[bool, str], str]  # The key is whether it is !important, and its property.
Specificity = tuple[int, ...]

_PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_OTHER_PAINT = re.compile(r"none$|inherit$|context-|url\(")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SIMPLE = re.compile(r"[.#]?[\w-]+|\*")
_SPECIFICITY = {"#": (1, 0, 0), ".": (0, 1, 0), "*": (0, 0, 0)}
# This matches the name of a tag, a class or an id.
_NAME = re.compile(r"(?:[.#]|^|(?<=[\s>+~]))[\w-]++(?![\\|])")
_BRACKETED = re.compile(r"[\[(].*")
# These selectors look through all of an element's siblings.
_ACROSS = re.compile(r"~|:nth-|-of-type|:has")
_COMMA = re.compile(r"(?:[^,(]|\([^)]*\)?)+")
_LONGEST_SELECTOR = 300
_COMPILING = 400  # A selector that is more than one name costs this many steps.


class Styles:
    """Applies the CSS cascade to one SVG."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._steps = 0
        self.left_out: list[Message] = []
        self._named: dict[str, list[Element]] = defaultdict(list)
        for element in root.iter():
            classes = {f".{name}" for name in element.get("class", "").split()}
            for name in ("*", element.tag, f"#{element.get('id', '')}", *classes):
                self._named[name].append(element)

    def inline(self) -> None:
        """Gives each element one style attribute, and empties the style sheets."""
        matched: dict[Element, list[tuple[Specificity, Declarations]]] = defaultdict(list)
        for selector, declarations in self._rules():
            for specificity, elements in self._matches(selector):
                if elements:
                    self._spend(len(elements) * (1 + sum(map(len, declarations.values())) // 8))
                rule = specificity, declarations
                for element in elements:
                    matched[element].append(rule)
        for sheet in self._named["style"]:
            sheet.clear()
        for element in self._named["*"]:
            settled: Declarations = {}
            for _, declarations in sorted(matched[element], key=lambda rule: rule[0]):
                settled |= declarations
            self._write(element, settled | _declarations(element.attrib.pop("style", "")))

    def _spend(self, steps: int) -> None:
        """Counts work against the limit."""
        self._steps += steps
        if self._steps > limits.SVG_STYLE_STEPS:
            raise BadDrawing(Message("svg.costly-styles", steps=limits.SVG_STYLE_STEPS))

    def _rules(self) -> Iterator[tuple[str, Declarations]]:
        """Yields the rules in order, without repeats or those that name something absent."""
        rules: dict[tuple[str, str], None] = {}
        for sheet in self._named["style"]:
            for selectors, block in _blocks(_COMMENT.sub("", sheet.text or "")):
                for selector in map(str.strip, _COMMA.findall(selectors)):
                    needed = _NAME.findall(_BRACKETED.sub("", selector))
                    if len(selector) <= _LONGEST_SELECTOR and all(map(self._named.get, needed)):
                        rules[selector, block] = rules.pop((selector, block), None)
        parsed = {block: _declarations(block) for block in {block for _, block in rules}}
        return ((selector, parsed[block]) for selector, block in rules)

    @cached_property
    def _wrapped(self) -> dict[Element, Any]:
        tree = cssselect2.ElementWrapper.from_xml_root(self._root)
        return {each.etree_element: each for each in tree.iter_subtree()}

    @cached_property
    def _depth(self) -> int:
        return max(len(each.ancestors) for each in self._wrapped.values())

    def _matches(self, selector: str) -> Iterator[tuple[Specificity, list[Element]]]:
        """Yields a selector's specificity and the elements that it matches."""
        if _SIMPLE.fullmatch(selector):
            yield _SPECIFICITY.get(selector[0], (0, 0, 1)), self._named[selector]
            return
        *above, last = re.split(r"[\s>+~]+", selector)
        names = _NAME.findall(last) if re.fullmatch(r"[\w.#:-]+", last) else []
        candidates = self._named[names[-1] if names else "*"]
        ways = math.comb(self._depth, min(len(above), self._depth // 2))
        ways *= max(map(len, self._named["*"])) ** len(_ACROSS.findall(selector))
        self._spend(_COMPILING + len(candidates) * ways)
        try:
            compiled = cssselect2.compile_selector_list(selector)
        except (cssselect2.SelectorError, RecursionError, SyntaxError):
            return  # A browser also skips a selector that it cannot read.
        for each in compiled:
            if not each.pseudo_element:
                yield each.specificity, [e for e in candidates if each.test(self._wrapped[e])]

    def _write(self, element: Element, settled: Declarations) -> None:
        """Writes the declarations that won the cascade into the element's style attribute."""
        for key in _PAINTS.intersection(element.attrib):
            attribute = _declarations(f"{key}:{element.attrib.pop(key)}")
            settled = attribute | settled
        style = {key: value for (_, key), value in sorted(settled.items())}
        for key in _PAINTS.intersection(key.removeprefix("?") for key in style):
            if style.pop(f"?{key}", None) and key not in style:
                self.left_out.append(Message("svg.unknown-colour"))
        if style.get("vector-effect", element.get("vector-effect")) == "non-scaling-stroke":
            self.left_out.append(Message("svg.non-scaling-stroke"))
        if (fonts := element.get("font-family", "inherit")) != "inherit":
            element.set("font-family", with_fallbacks(fonts))
        # resvg stops at a declaration that it cannot read, and fonts have the oddest names.
        if keys := sorted(style, key=lambda key: key.startswith("font")):
            element.set("style", "".join(f"{key}:{style[key]};" for key in keys))


def _declarations(block: str) -> Declarations:
    """Parses a block of CSS declarations.

    A colour that we cannot use leaves an earlier one in force, and is kept under a key such as
    "?fill".
    """
    found: Declarations = {}
    for declaration in _COMMENT.sub("", block).split(";"):
        key, _, rest = declaration.partition(":")
        value, important, _ = rest.partition("!")
        key, value = key.strip().lower(), value.strip()
        if not value or not re.fullmatch("[a-z][a-z-]*", key):
            continue
        if key in ("font", "font-family") and value != "inherit":
            value = with_fallbacks(value)
        elif key in _PAINTS and value.lower() == "currentcolor":
            value = "currentColor"
        elif key in _PAINTS and not _OTHER_PAINT.match(value):
            if colour := srgb(value):
                value = colour
            elif "(" in value:
                key = f"?{key}"
            else:
                continue
        found[bool(important), key] = value
    return found


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """Yields each rule's selectors and declarations. At-rules, such as @media, are skipped."""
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
