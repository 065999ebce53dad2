"""Changes spans of a file's text without losing a comment."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp._layouts.tidy import is_content, plain_syntax
from pnp._layouts.tree import LINE_BREAK, Node, lines_of

_COMMENT = re.compile("#[^\r\n\x85\u2028\u2029]*")


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""


def spliced(text: str, edits: Iterable[Edit]) -> str:
    """Returns the text with the edits applied. Insertions at one place keep their order."""
    parts, at = [], 0
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        parts += [text[at : edit.start], edit.text]
        at = max(at, edit.end)
    return "".join(parts) + text[at:]


class EditedText:
    """A file's text. A `#` starts a comment only where the parser found no value."""

    def __init__(self, text: str, root: Node, grid: Node | None) -> None:
        self.text = text
        self.newline = found[0] if (found := LINE_BREAK.search(text)) else "\n"
        self._starts = [start for start, _ in lines_of(text, 0, len(text))]
        self.comments = [
            found.span()
            for gap in self._gaps(root, grid)
            for found in _COMMENT.finditer(text, *gap)
        ]

    def _gaps(self, root: Node, grid: Node | None) -> Iterator[tuple[int, int]]:
        at = 0
        for node in root.walk():
            if node.text is not None and not (node is grid and node.is_block_text):
                yield at, self.line_end(node.start) if node.is_block_text else node.start
                at = node.end
        yield at, len(self.text)

    def line_start(self, at: int) -> int:
        return self._starts[bisect_right(self._starts, at) - 1]

    def line_end(self, at: int) -> int:
        found = LINE_BREAK.search(self.text, at)
        return found.start() if found else len(self.text)

    def lead(self, at: int) -> str:
        """Returns the text that precedes this offset on its line."""
        return self.text[self.line_start(at) : at]

    def margin(self, at: int) -> str:
        lead = plain_syntax(self.lead(at))
        return " " * (len(lead) - len(lead.lstrip()))

    def starts_line(self, at: int) -> bool:
        return not plain_syntax(self.lead(at)).strip()

    def comments_in(self, start: int, end: int) -> list[str]:
        return [self.text[left:right] for left, right in self.comments if start <= left < end]

    def find(self, signs: str, start: int, end: int) -> int | None:
        """Returns the offset of the first of these signs that is outside a comment."""
        for found in re.compile(f"{_COMMENT.pattern}|([{signs}])").finditer(self.text, start, end):
            if found[1]:
                return found.start()
        return None

    def below(self, at: int, lines: Iterable[str]) -> Edit:
        """Returns an edit that adds lines below the one that holds `at`."""
        end = self.line_end(at)
        return Edit(end, end, "".join(self.newline + line for line in lines))

    def replace(self, start: int, end: int, lines: list[str]) -> list[Edit]:
        """Replaces a span. Its comments are moved below it, each to a line of its own."""
        margin = self.margin(start)
        kept = [margin + comment for comment in self.comments_in(start, end)]
        text = (self.newline + margin).join(lines)
        # More values follow on this line, inside brackets.
        if kept and is_content(self.text[end : self.line_end(end)]):
            return [Edit(start, end, self.newline.join([text, *kept, margin]))]
        return [Edit(start, end, text), self.below(end, kept)]

    def is_annotated(self, start: int, end: int) -> bool:
        """Tells whether a comment is in this span, beside it, or on the line above it."""
        if self.comments_in(start, self.line_end(end)):
            return True
        above = self.line_start(start) - len(self.newline)
        return self.starts_line(start) and any(
            right == above and self.starts_line(left) for left, right in self.comments
        )

    def fills_lines(self, start: int, end: int) -> bool:
        """Tells whether nothing but comments shares the lines of this span."""
        return self.starts_line(start) and not is_content(self.text[end : self.line_end(end)])

    def comment_out_or_remove(self, start: int, end: int) -> list[Edit]:
        """Removes a span. If it has a comment beside it, it becomes part of that comment."""
        if not (self.fills_lines(start, end) and self.comments_in(start, self.line_end(end))):
            return self.remove(start, end)
        indent, edits = len(self.lead(start)), []
        for at, line in lines_of(self.text, self.line_start(start), self.line_end(end)):
            spaces = len(line) - len(line.lstrip(" "))
            if is_content(line):
                edits.append(Edit(at + min(indent, spaces), at + min(indent, spaces), "# "))
            elif line.strip():
                # Under a block of text, an indented comment would become part of that text.
                edits.append(Edit(at + min(indent, spaces), at + spaces))
        return edits

    def uncommented(self, line: str, margin: str, start: int, end: int) -> Edit | None:
        """Restores a line that was commented out, inside a span or next to it."""
        wanted = re.compile(f"# {re.escape(line)} +#")
        for left, right in self.comments:
            # The match comes first, because the other tests may read the whole file.
            if not wanted.match(self.text, left, right) or self.lead(left) != margin:
                continue
            between = self.text[right:start] if left < start else self.text[end:left]
            if not any(map(is_content, LINE_BREAK.split(between))):
                return Edit(left, left + len("# "))
        return None

    def next_margin(self, at: int) -> str:
        """Returns the margin of the first line below this one that is not blank."""
        below = lines_of(self.text, self.line_end(at), len(self.text))
        return next((self.margin(start + len(line)) for start, line in below if line.strip()), "")

    def remove(self, start: int, end: int) -> list[Edit]:
        """Removes a span, and its line too if that is left empty."""
        rest = self.text[end : self.line_end(end)]
        if not self.starts_line(start) or rest.strip() or self.comments_in(start, end):
            return self.replace(
                start, end + (len(rest) - len(rest.lstrip())) * self.starts_line(start), []
            )
        first, last = self.line_start(start), self.line_end(end)
        if first:
            return [Edit(first - 1 - self.text.endswith("\r\n", 0, first), last)]
        return [Edit(0, last + len(self.newline))]
