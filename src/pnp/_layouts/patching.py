"""Saves a change by rewriting only the spans of text whose values differ.

A round trip through a YAML library would respell the rest of the file.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from pnp._base.text import fold
from pnp._layouts import writer
from pnp._layouts.regridding import regridded
from pnp._layouts.rows import TypedGrid
from pnp._layouts.schema import Schema
from pnp._layouts.splicing import Edit, EditedText, spliced
from pnp._layouts.tidy import TEXT_KEYS, bare, plain_syntax
from pnp._layouts.tree import Node, lines_of
from pnp._layouts.writer import Entries


class _Member(NamedTuple):
    """An item of a list, or a key with its value."""

    start: int
    end: int
    stays: bool


def patched(
    text: str, root: Node, table: TypedGrid | None, schema: Schema, old: Entries, new: Entries
) -> str:
    """Edits a text that holds `old` to hold `new`. Without `table`, a grid is retyped whole."""
    patcher = _Patcher(text, root, table)
    edits = [
        edit
        for edit in patcher.mapping(root, old, new, schema)
        if edit.text or edit.end > edit.start
    ]
    return spliced(text, [*edits, *patcher.aliases_written_out(edits)])


def _value(node: Node) -> Any:
    if node.pairs is not None:
        return {key.text: _value(value) for key, value in node.pairs}
    return node.prose if node.items is None else [_value(item) for item in node.items]


class _Patcher:
    def __init__(self, text: str, root: Node, table: TypedGrid | None) -> None:
        self._root, self._table = root, table
        self._keys = {value: key for node in root.walk() for key, value in node.pairs or ()}
        self._grid = next(v for k, v in root.pairs or () if fold(k.text or "") == "grid")
        self._document = EditedText(text, root, self._grid)
        self._is_json = bool(root.style) and all(key.style == '"' for key, _ in root.pairs or ())

    def _inline(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self._is_json else writer.inline(value)

    def aliases_written_out(self, edits: list[Edit]) -> Iterator[Edit]:
        """Writes the old value in place of each alias, so that the change does not reach it."""

        def touched(node: Node) -> bool:
            end = node.end if node.style or node.text else self._document.line_end(node.end)
            return any(edit.start <= end and edit.end >= node.start for edit in edits)

        for node in self._root.walk():
            replaced = any(edit.start <= node.start < edit.end for edit in edits)
            if node.alias_of and touched(node.alias_of) and not replaced:
                yield Edit(node.start, node.end, self._inline(_value(node)))

    def _change(self, node: Node, old: Any, new: Any, schema: Schema) -> list[Edit]:
        edits = None
        if node.alias_of:
            pass
        elif node is self._grid:
            resized_in_brackets = node.style in ("[", '"', "'") and len(old) != len(new)
            if self._table and not resized_in_brackets:
                edits = regridded(self._document, self._table, old, new)
        elif isinstance(new, str):
            edits = self._as_block(node, new)
        elif isinstance(new, Mapping) and node.pairs:
            edits = self.mapping(node, old if isinstance(old, Mapping) else {}, new, schema)
        elif isinstance(new, list | tuple) and node.items and len(node.items) == len(old or ()):
            edits = self._list(node, node.items, old, new)
        return edits or self._replace(node, new)

    def _as_block(self, node: Node, new: str) -> list[Edit]:
        """Returns the edits that write a text as a YAML block, or none if it should not be one.

        A block stays a block, and a text with several lines becomes one.
        """
        document, key = self._document, self._keys.get(node)
        is_wanted = node.is_block_text or ("\n" in new and not self._root.style)
        # A block has no escapes, so it cannot hold every text.
        if not (key and new and is_wanted) or re.search("[\r\x85\u2028\u2029]", new):
            return []
        if bare(new) != new:
            return []
        head_end, margin = document.line_end(node.start), document.margin(key.start)
        if node.is_block_text:
            body = [line for _, line in lines_of(document.text, head_end, node.end) if line.strip()]
            indent = " " * min(len(line) - len(line.lstrip(" ")) for line in body)
            # A folded block would join the lines.
            edits = [Edit(node.start, node.start + 1, "|")] if "\n" in new else []
            start, end = head_end, node.end
        elif node.end <= head_end and document.line_start(key.start) == document.line_start(
            node.start
        ):
            if len(document.next_margin(node.end)) > len(margin):
                return []  # The block would swallow the comment below it.
            indent, edits = margin + "  ", [Edit(node.start, node.end, "|")]
            start = end = head_end
        else:
            return []
        lines = (document.newline + (line and indent + line) for line in new.split("\n"))
        return [*edits, Edit(start, end, "".join(lines))]

    def _replace(self, node: Node, new: Any) -> list[Edit]:
        lines, start = [self._inline(new)], node.start
        key = self._keys.get(node)
        if node is self._grid:
            rows = [" ".join(row) for row in new]
            lines = [self._inline(rows)] if self._root.style else ["|", *writer.grid_rows(new)]
        elif isinstance(new, str) and node.style in ("'", '"'):
            lines = [writer.in_quotes(new)]
        if key and node.text is None and not node.style and not node.alias_of:
            # A list may stand level with its key, where no other value could.
            start = (self._document.find(":", key.end, node.start) or key.end) + 1
            lines[0] = " " + lines[0]
        elif (
            key
            and node is self._grid
            and not self._root.style
            and self._document.starts_line(start)
        ):
            lines[1:] = [line[1:] for line in lines[1:]]
        return self._document.replace(start, node.end, lines)

    def mapping(self, node: Node, old: Entries, new: Entries, schema: Schema) -> list[Edit]:
        """Returns the edits that turn `old` into `new`, or none if no entry would be left."""
        members, edits = [], []
        names = {fold(str(name)): name for name in (*old, *new)}
        typed = [fold(key.text or "") for key, _ in node.pairs or ()]
        for word, (key, value) in zip(typed, node.pairs or (), strict=True):
            name = names.pop(word, "")
            inner = schema.get("properties", {}).get(name, {})
            before, after = old.get(name), new.get(name)
            change = []
            if before == after:
                pass
            elif after is not None:
                change = self._change(value, before, after, inner)
            elif value.pairs and not value.alias_of and "properties" in inner:
                change = self.mapping(value, before or {}, {}, inner)
                if not change and self._document.is_annotated(key.start, value.end) and value.style:
                    change = self._replace(value, {})
            elif "default" in inner and self._document.is_annotated(key.start, value.end):
                # A key that has a comment stays, and is set to its default value.
                change = self._change(value, before, inner["default"], inner)
            edits += change
            members.append(_Member(key.start, value.end, before == after or bool(change)))
        added: dict[int, list[str]] = {}
        for name in names.values():
            if name in new and new[name] != old.get(name):
                early = node is self._root and name in TEXT_KEYS
                at = typed.index("game") + 1 if early else len(members)
                added.setdefault(at, []).extend(self._entry(node, name, new[name]))
        return self._rearranged(node, members, added, edits)

    def _entry(self, node: Node, name: str, value: Any) -> list[str]:
        return [self._inline({name: value})[1:-1]] if node.style else writer.entry(name, value)

    def _list(
        self, node: Node, items: list[Node], old: Sequence[Any], new: Sequence[Any]
    ) -> list[Edit]:
        if not node.style and not all(self._is_bullet(item) for item in items):
            return []
        members, edits, added = [], [], {}
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
        # The entries of a top-level list are separate things, and none inherits another's comment.
        is_set = any(node is value for _, value in self._root.pairs or ())
        for kind, first, end, new_first, new_end in matcher.get_opcodes():
            fresh = list(new[new_first:new_end])
            for item, before in zip(items[first:end], old[first:end], strict=True):
                is_own = is_set and kind != "equal" and self._has_own_comment(item)
                members.append(_Member(item.start, item.end, bool(fresh) and not is_own))
                if members[-1].stays and (after := fresh.pop(0)) != before:
                    edits += self._change(item, before, after, {})
            if fresh:
                added[end] = ["- " * (not node.style) + self._inline(each) for each in fresh]
        if not node.style:
            members = [m._replace(start=self._dash(m.start)) for m in members]
        return self._rearranged(node, members, added, edits)

    def _has_own_comment(self, item: Node) -> bool:
        is_alone = self._is_bullet(item) or self._document.starts_line(item.start)
        return is_alone and self._document.is_annotated(self._dash(item.start), item.end)

    def _is_bullet(self, item: Node) -> bool:
        return plain_syntax(self._document.lead(item.start)).strip() == "-"

    def _dash(self, at: int) -> int:
        """Returns the offset of the dash before an item, or of the item itself if it has none."""
        lead = self._document.lead(at).rstrip()
        return self._document.line_start(at) + len(lead) - 1 if lead else at

    def _rearranged(
        self, node: Node, members: list[_Member], added: dict[int, list[str]], edits: list[Edit]
    ) -> list[Edit]:
        """Returns `edits` with further edits that remove members, and insert the `added` ones."""
        if not added and not any(member.stays for member in members):
            return []
        if node.style:
            return [*edits, *self._in_brackets(node, members, added)]
        document, margin = self._document, self._document.margin(members[0].start)
        for member in members:
            edits += (
                [] if member.stays else document.comment_out_or_remove(member.start, member.end)
            )
        for at, entries in added.items():
            lines = []
            for line in entries:
                uncommented = document.uncommented(line, margin, members[0].start, members[-1].end)
                edits += [uncommented] if uncommented else []
                lines += [] if uncommented else [line]
            after = (
                members[at - 1].end
                if at
                else document.line_start(members[0].start) - len(document.newline)
            )
            edits.append(document.below(after, (margin + line for line in lines)))
        return edits

    def _in_brackets(
        self, node: Node, members: list[_Member], added: dict[int, list[str]]
    ) -> Iterator[Edit]:
        document = self._document
        staying = [index for index, member in enumerate(members) if member.stays]
        if not staying:
            fresh = ", ".join(each for at in sorted(added) for each in added[at])
            yield from document.replace(members[0].start, members[-1].end, [fresh])
            return
        stops = [*(member.start for member in members[1:]), node.end]
        commas = [document.find(",،", m.end, stop) for m, stop in zip(members, stops, strict=True)]
        for index, (member, comma) in enumerate(zip(members, commas, strict=True)):
            if not member.stays:
                yield from document.comment_out_or_remove(
                    member.start, self._past(comma) if comma else member.end
                )
            elif index == staying[-1] and comma and not commas[-1]:
                yield Edit(comma, self._past(comma))
        one_a_line = all(document.starts_line(member.start) for member in members)
        for at, entries in added.items():
            if (after := next((index for index in staying if index >= at), None)) is not None:
                start = members[after].start
                gap = document.newline + document.margin(start) if one_a_line else " "
                yield Edit(start, start, "".join(f"{entry},{gap}" for entry in entries))
            else:
                last = staying[-1]
                comma = commas[last] if commas[-1] else None
                yield from self._appended(members[last], comma, entries, one_a_line)

    def _past(self, comma: int) -> int:
        """Returns the offset after a comma and its space. A comment keeps the space before it."""
        return comma + 1 + bool(re.compile(" [^\\s#]").match(self._document.text, comma + 1))

    def _appended(
        self, last: _Member, comma: int | None, entries: list[str], one_a_line: bool
    ) -> list[Edit]:
        document, text = self._document, ""
        rest = document.text[last.end : document.line_end(last.end)].lstrip(",، ")
        if rest.startswith("#") and document.starts_line(last.start) and not comma:
            # The comment belongs to the last member, so new ones go below it.
            lines = [document.margin(last.start) + ", ".join(entries)]
            return [Edit(last.end, last.end, ","), document.below(last.end, lines)]
        if rest.startswith("#") and comma and comma < document.line_end(last.end):
            return [
                document.below(last.end, [document.margin(last.start) + ", ".join(entries) + ","])
            ]
        column = len(document.lead(last.end))
        margin = document.margin(last.start) + "  " * (":" in document.lead(last.start))
        may_break = not document.comments_in(last.end, document.line_end(last.end))
        for entry in entries:
            column += len(entry) + 2
            if may_break and (one_a_line or column > writer.WIDTH):
                text, column = f"{text},{document.newline}{margin}{entry}", len(margin + entry)
            else:
                text += f", {entry}"
        return [Edit(last.end, last.end, text)]
