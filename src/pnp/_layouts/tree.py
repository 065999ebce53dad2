"""Defines the tree of a file's values. Each node knows its place in the text as it was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pnp._layouts.problems import Place

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


@dataclass(eq=False)
class Node:
    """One value in a file. Exactly one of `text`, `items` and `pairs` is not None."""

    place: Place
    text: str | None = None
    items: list["Node"] | None = None
    pairs: list[tuple["Node", "Node"]] | None = None
    # This is a text's quote or block sign, or "[" for a list or a mapping in brackets.
    style: str = ""
    # This is the text with its original punctuation, for use where it is not a keyword.
    prose: str = ""
    start: int = 0
    end: int = 0
    alias_of: "Node | None" = None

    @property
    def is_block_text(self) -> bool:
        return self.style in ("|", ">") and not self.alias_of

    def children(self) -> list["Node"]:
        if self.alias_of:
            return []
        return self.items or [node for pair in self.pairs or () for node in pair]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children():
            yield from child.walk()


def lines_of(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    """Yields each line between two offsets of a text, with the offset where it starts."""
    for found in LINE_BREAK.finditer(text, start, end):
        yield start, text[start : found.start()]
        start = found.end()
    yield start, text[start:end]
