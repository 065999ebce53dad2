"""Parses a layout file into a tree of text values, each with its place in the file.

The tree is built from parser events, so no tag is ever constructed and `No` or `1:30`
stay text.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from pnp._base import encoding, limits
from pnp._base.text import INVISIBLE, fold
from pnp._base.words import Message
from pnp._layouts.problems import LayoutError, Place, reading_error
from pnp._layouts.tidy import TEXT_KEYS, bare, tidy, title_above
from pnp._layouts.tree import LINE_BREAK, Node, lines_of

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {None, "!"} | {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "seq", "map")}
_LIST_ITEM = re.compile(r"\d+[.)] |[•*-] ")
_CLOSED_VALUE = re.compile(
    r"""(?P<key>[\w-]{1,30}) *: +(?:(?P<quoted>"[^"]*"|'[^']*')|\[[^][]*\]|\{[^{}]*\})$"""
)
_STARTS_WITH_SIGN = re.compile(rf" *(?:{'|'.join(TEXT_KEYS)}|label) *: +(?:[-?] |[|>] *[^\s#\d+-])")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def refusal(
    file: str, place: Place, message: Message, hint: Message, text: str = ""
) -> LayoutError:
    return LayoutError(file, [reading_error("syntax", place, message, hint)], text)


def decode(data: bytes, file: str) -> str:
    _check_size(file, len(data))
    codec = encoding.detect(data)
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(codec, "replace").count("\n") + 1
        message, hint = Message("syntax.encoding"), Message("syntax-hint.encoding")
        raise refusal(file, Place(line), message, hint) from error


def _check_size(file: str, size: int) -> None:
    if size > limits.LAYOUT_BYTES:
        message = Message("syntax.too-large", kb=limits.LAYOUT_BYTES // 1024)
        raise refusal(file, Place(), message, Message("syntax-hint.too-large"))


def parse(text: str, file: str) -> Node:
    """Returns the tree of a layout's text, or raises LayoutError."""
    _check_size(file, len(text))
    lines, problems = tidy(text)
    clean = "\n".join(lines)
    if found := _CONTROL.search(clean):
        before = clean[: found.start()].split("\n")
        message = Message("syntax.control-character", code=f"U+{ord(found[0]):04X}")
        place = Place(len(before), len(before[-1]) + 1)
        raise refusal(file, place, message, Message("syntax-hint.control-character"), text)
    if problems:
        raise LayoutError(file, problems, text)
    try:
        return _compose(clean, text, file)
    except LayoutError as error:
        if title := title_above(lines):
            raise LayoutError(file, [title], text) from error
        raise


def _compose(clean: str, text: str, file: str) -> Node:
    try:
        return _Composer(file, text, yaml.parse(clean, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        problem = str(error.problem)
        unclosed = "flow" in str(error.context) or "quoted" in str(error.context)
        mark = error.context_mark if unclosed or "':'" in problem else error.problem_mark
        hint = Message("syntax-hint.line-up")
        if "nesting" in problem:  # The parser looks ahead, and may meet its own limit first.
            raise refusal(file, _place(mark), *_too_deep(), text) from error
        if cause := _text_without_quotes(clean, _place(error.problem_mark)):
            raise refusal(file, _place(error.problem_mark), *cause, text) from error
        if unclosed:
            hint = Message("syntax-hint.close")
        elif "mapping values" in problem or "token" in problem or "alphabetic" in problem:
            hint = Message("syntax-hint.quote-signs", signs=": @ %", example='name: "Act 2: Night"')
        message = Message("syntax.not-yaml", reason=problem)
        raise refusal(file, _place(mark), message, hint, text) from error


def _too_deep() -> tuple[Message, Message]:
    return Message("syntax.too-deep", n=limits.NESTING), Message("syntax-hint.too-deep")


def _text_without_quotes(clean: str, place: Place) -> tuple[Message, Message] | None:
    """Explains a text that YAML takes for syntax, such as `"Spooky" castle` or `- Night -`."""
    line = "".join(clean.split("\n")[place.line - 1 : place.line])
    before, after = line[: place.column - 1].rstrip(), line[place.column - 1 :]
    if _STARTS_WITH_SIGN.match(line):
        hint = Message("syntax-hint.quote-all", example='name: "- Night -"')
        return Message("syntax.starts-with-sign"), hint
    lacks_comma = "{" in before and re.match(r"[\w-]+ *: ", after)
    if lacks_comma or not after.strip() or not (found := _CLOSED_VALUE.search(before)):
        return None
    if found["quoted"]:
        message = Message("syntax.after-quote")
        if before.endswith("'"):
            return message, Message("syntax-hint.double-quotes", example='name: "Mum\'s house"')
        return message, Message("syntax-hint.single-quotes", example="name: '\"Spooky\" castle'")
    if fold(found["key"]) in TEXT_KEYS:
        hint = Message("syntax-hint.quote-all", example='name: "[Old] castle"')
        return Message("syntax.after-bracket"), hint
    return None


def _place(mark: Any) -> Place:
    return Place(mark.line + 1, mark.column + 1) if mark else Place()


class _Composer:
    """Builds the tree of nodes from the YAML parser's events, within the limits."""

    def __init__(self, file: str, text: str, events: Iterator[Any]) -> None:
        self._file, self._text, self._events = file, text, events
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0
        self._lines = list(lines_of(text, 0, len(text)))
        self._columns: dict[int, list[int]] = {}
        self._aliases = set(re.findall(r"\*([\w-]+)", text))

    def _offset(self, line: int, column: int) -> int:
        """Returns the offset in the typed text of a character in the tidied text."""
        start, typed = self._lines[min(line, len(self._lines) - 1)]
        if typed.isascii():
            return start + column
        if line not in self._columns:
            seen = (at for at, char in enumerate(typed) if char not in INVISIBLE)
            self._columns[line] = [*seen, len(typed)]
        return start + self._columns[line][column]

    def _span(self, event: Any) -> tuple[int, int]:
        start, end = event.start_mark, event.end_mark
        first = (
            self._offset(start.line, start.column)
            if start.line < len(self._lines)
            else len(self._text)
        )
        if getattr(event, "style", None) in ("|", ">"):
            # The parser's end takes in the blank lines below. Tabs may be a row of empty cells.
            body = self._lines[
                start.line : end.line + (end.column > 0 and end.line == len(self._lines) - 1)
            ]
            at, last = next(line for line in reversed(body) if line[1].strip(" "))
            return first, at + len(last)
        if start.index == end.index:
            return first, first
        return first, self._offset(end.line, end.column - 1) + 1

    def _prose(self, event: Any, node: Node) -> str:
        """Returns a text as it was typed, with the signs that tidying or YAML took for syntax."""
        typed = bare(self._text[node.start : node.end])
        is_anchor = event.anchor in self._aliases or event.tag not in (None, "!")
        if is_anchor or node.is_block_text or typed[:1] in "\"'":
            return str(event.value)
        if node.style and not event.anchor and not event.tag:
            typed = typed[1:-1]  # This removes the curly quotes.
        prose = ""
        for line in map(str.strip, LINE_BREAK.split(typed)):
            joint = (
                "\n" * (not line)
                if prose[-1:] in "\n"
                else " "
                if line and not _LIST_ITEM.match(line)
                else "\n"
            )
            prose += joint + line
        return prose

    def _refuse(self, event: Any, message: Message, hint: Message) -> LayoutError:
        return refusal(self._file, _place(event.start_mark), message, hint, self._text)

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if node.text == "":
                    continue
                if root is not None:
                    message = Message("syntax.second-document")
                    raise self._refuse(event, message, Message("syntax-hint.second-document"))
                root = node
        if root is None:
            raise refusal(
                self._file, Place(), Message("syntax.empty"), Message("syntax-hint.empty")
            )
        return root

    def _node(self, event: Any, depth: int) -> Node:
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                hint = Message("syntax-hint.quote-first-sign", sign="*")
                raise self._refuse(event, Message("syntax.unknown-alias"), hint)
            node, size = self._anchors[event.anchor]
            self._count(event, size)
            start, end = self._span(event)
            return replace(node, start=start, end=end, alias_of=node)
        self._count(event, 1)
        if event.tag not in _PLAIN_TAGS:
            hint = Message("syntax-hint.tag")
            raise self._refuse(event, Message("syntax.tag"), hint)
        if depth > limits.NESTING:
            raise self._refuse(event, *_too_deep())
        node = Node(_place(event.start_mark))
        if isinstance(event, yaml.ScalarEvent):
            node.text, node.style = event.value, event.style or ""
            node.start, node.end = self._span(event)
            node.prose = self._prose(event, node)
        else:
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            node.start = self._offset(event.start_mark.line, event.start_mark.column)
            node.end = self._span(child)[1] if event.flow_style else children[-1].end
            node.style = "[" * bool(event.flow_style)
            if isinstance(event, yaml.SequenceStartEvent):
                node.items = children
            else:
                node.pairs = list(zip(children[::2], children[1::2], strict=True))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > limits.VALUES:
            message = Message("syntax.too-many-values", n=limits.VALUES)
            raise self._refuse(event, message, Message("syntax-hint.too-many-values"))
