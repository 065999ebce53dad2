"""From a file to a tree of text values that know their place.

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
from pnp._layouts.problems import LayoutError, Place, misread
from pnp._layouts.tidy import TEXT_KEYS, bare, tidy, title_above
from pnp._layouts.tree import LINE_BREAK, Node, lines_of

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {None, "!"} | {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "seq", "map")}
_TOO_DEEP = (
    f"values are nested deeper than the limit of {limits.NESTING}",
    "remove the extra brackets",
)
_LIST_ITEM = re.compile(r"\d+[.)] |[•*-] ")
_CLOSED_VALUE = re.compile(
    r"""(?P<key>[\w-]{1,30}) *: +(?:(?P<quoted>"[^"]*"|'[^']*')|\[[^][]*\]|\{[^{}]*\})$"""
)
_STARTS_WITH_SIGN = re.compile(rf" *(?:{'|'.join(TEXT_KEYS)}|label) *: +(?:[-?] |[|>] *[^\s#\d+-])")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def refusal(file: str, place: Place, message: str, hint: str, text: str = "") -> LayoutError:
    return LayoutError(file, [misread("syntax", place, message, hint)], text)


def decode(data: bytes, file: str) -> str:
    _check_size(file, len(data))
    codec = encoding.detect(data)
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(codec, "replace").count("\n") + 1
        message = "the file's encoding is neither UTF-8 nor UTF-16"
        raise refusal(file, Place(line), message, encoding.CURE) from error


def _check_size(file: str, size: int) -> None:
    if size > limits.LAYOUT_BYTES:
        message = f"the file is larger than the limit of {limits.LAYOUT_BYTES // 1024} KB"
        raise refusal(file, Place(), message, "a layout is a page of text; is this the right file?")


def parse(text: str, file: str) -> Node:
    _check_size(file, len(text))
    lines, problems = tidy(text)
    clean = "\n".join(lines)
    if found := _CONTROL.search(clean):
        before = clean[: found.start()].split("\n")
        message = f"the text holds the control character U+{ord(found[0]):04X}"
        place = Place(len(before), len(before[-1]) + 1)
        raise refusal(file, place, message, "delete it, and save as plain UTF-8 text", text)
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
        hint = "write 'key: value', and line up the keys and the items of a list"
        if "nesting" in problem:  # the parser looks ahead, and may meet its own limit first
            raise refusal(file, _place(mark), *_TOO_DEEP, text) from error
        if cause := _text_without_quotes(clean, _place(error.problem_mark)):
            raise refusal(file, _place(error.problem_mark), *cause, text) from error
        if unclosed:
            hint = "close every bracket and quote, and put commas between items"
        elif "mapping values" in problem or "token" in problem or "alphabetic" in problem:
            hint = 'put quotes around text with signs such as : @ %, as in name: "Act 2: Night"'
        raise refusal(file, _place(mark), f"this is not YAML: {problem}", hint, text) from error


def _text_without_quotes(clean: str, place: Place) -> tuple[str, str] | None:
    """Explain text that YAML takes for syntax, such as `"Spooky" castle` or `- Night -`."""
    line = "".join(clean.split("\n")[place.line - 1 : place.line])
    before, after = line[: place.column - 1].rstrip(), line[place.column - 1 :]
    if _STARTS_WITH_SIGN.match(line):
        hint = 'put quotes around all of it, as in name: "- Night -"'
        return "the text starts with a sign that has a meaning in YAML", hint
    lacks_comma = "{" in before and re.match(r"[\w-]+ *: ", after)
    if lacks_comma or not after.strip() or not (found := _CLOSED_VALUE.search(before)):
        return None
    if found["quoted"]:
        message = "the text goes on after its closing quote"
        if before.endswith("'"):
            return message, """put double quotes around all of it, as in name: "Mum's house\""""
        return message, """put single quotes around all of it, as in name: '"Spooky" castle'"""
    if fold(found["key"]) in TEXT_KEYS:
        hint = 'put quotes around all of it, as in name: "[Old] castle"'
        return "the text goes on after its closing bracket", hint
    return None


def _place(mark: Any) -> Place:
    return Place(mark.line + 1, mark.column + 1) if mark else Place()


class _Composer:
    def __init__(self, file: str, text: str, events: Iterator[Any]) -> None:
        self._file, self._text, self._events = file, text, events
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0
        self._lines = list(lines_of(text, 0, len(text)))
        self._columns: dict[int, list[int]] = {}
        self._aliases = set(re.findall(r"\*([\w-]+)", text))

    def _offset(self, line: int, column: int) -> int:
        """Where a character that the parser saw stands in the text as typed."""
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
        """A text as it was typed, as far as tidying or YAML took its signs for syntax."""
        typed = bare(self._text[node.start : node.end])
        is_anchor = event.anchor in self._aliases or event.tag not in (None, "!")
        if is_anchor or node.is_block_text or typed[:1] in "\"'":
            return str(event.value)
        if node.style and not event.anchor and not event.tag:
            typed = typed[1:-1]  # curly quotes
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

    def _refuse(self, event: Any, message: str, hint: str) -> LayoutError:
        return refusal(self._file, _place(event.start_mark), message, hint, self._text)

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if node.text == "":
                    continue
                if root is not None:
                    message = "the file holds a second document after ---"
                    raise self._refuse(event, message, "keep one layout in each file")
                root = node
        if root is None:
            raise refusal(self._file, Place(), "the file is empty", "start one with 'pnp new'")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                hint = "put quotes around text that starts with *"
                raise self._refuse(event, "this alias names no earlier value", hint)
            node, size = self._anchors[event.anchor]
            self._count(event, size)
            start, end = self._span(event)
            return replace(node, start=start, end=end, alias_of=node)
        self._count(event, 1)
        if event.tag not in _PLAIN_TAGS:
            hint = "remove the tag, or put quotes around text that starts with !"
            raise self._refuse(event, "layouts do not use YAML tags", hint)
        if depth > limits.NESTING:
            raise self._refuse(event, *_TOO_DEEP)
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
            message = f"with aliases written out, the file passes the limit of {limits.VALUES:,}"
            raise self._refuse(event, f"{message} values", "remove the repeats")
