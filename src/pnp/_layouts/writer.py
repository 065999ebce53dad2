"""Layout entries as tidy YAML, in a new file or in place of the old ones."""

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from pnp._layouts.tidy import TEXT_KEYS, is_content, plain_syntax, sections, split_lines

Entries = Mapping[str, Any]  # key to value; the grid is a list of rows of words

_WIDTH = 96
_QUOTED = re.compile(r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|“[^”]*”)""", re.S)


def dump(entries: Entries, comment: str = "") -> str:
    lines = [f"# {line}" for line in textwrap.wrap(comment, _WIDTH)]
    for key, value in entries.items():
        lines += _entry(key, value)
    return "\n".join(lines) + "\n"


def _entry(key: str, value: Any) -> list[str]:
    if key == "grid":
        return ["grid: |", *_grid_rows(value)]
    if key in TEXT_KEYS:
        return [f"{key}: {_scalar(value)}"]
    # Lines break after commas only.
    words = f"{key}: {_flow(value)}".replace(": ", ":\0")
    lines = textwrap.wrap(words, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[^\W\d_](?:[\w ',.()-]*\w\.?)?", text) and yaml.safe_load(text) == text
    return text if plain else _in_quotes(text)


def _in_quotes(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda m: f"\\u{ord(m[0]):04x}", quoted)


def _flow(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str):
        return (_in_quotes(value) if "," in value else _scalar(value)).replace(" ", "\0")
    return str(value)


def _grid_rows(rows: Sequence[Sequence[str]]) -> list[str]:
    longest = max(len(word) for row in rows for word in row)
    pitch = 1 if longest == 1 else longest + 1
    return ["  " + " ".join(word.ljust(pitch) for word in row).rstrip() for row in rows]


def update(text: str, old: Entries, new: Entries) -> str | None:
    """`text` with only the changed entries written afresh, and every comment kept.

    Working on lines leaves the rest of the file exactly as typed, which a YAML round trip
    does not. None if the file is not laid out with one top-level key after another.
    """
    lines = split_lines(text.rstrip("\r\n"))
    spans = {key: (start, end) for key, start, end in sections(lines)}
    if (
        "grid" not in spans
        or "game" not in spans
        or "{" in "".join(lines[: min(spans.values())[0]])
    ):
        return None
    first = plain_syntax(lines[spans["game"][0]])
    margin = " " * (len(first) - len(first.lstrip()))
    changed = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    after_game, after_all = spans["game"][1], max(spans.values())[1]
    edits = []
    for order, key in enumerate(changed):
        spot = after_game if key in TEXT_KEYS else after_all
        start, end = spans.get(key, (spot, spot))
        fresh = [margin + line for line in _entry(key, new[key])] if key in new else []
        edits.append((start, end, order, _keep_comments(lines[start:end], fresh, key == "grid")))
    for start, end, _, fresh in sorted(edits, reverse=True):
        lines[start:end] = fresh
    newline = "\r\n" if "\r\n" in text else "\n"
    return newline.join(lines) + newline


def comments_in(lines: Sequence[str]) -> list[str]:
    """Each line's comment with the space before it, or an empty string."""
    masked = _QUOTED.sub(lambda m: re.sub(".", "x", m[0]), "\n".join(lines)).split("\n")
    found = (re.search(r"(?:^\s*|(?<!\s)\s+)#", line) for line in masked)
    return [line[m.start() :] if m else "" for line, m in zip(lines, found, strict=False)]


def _keep_comments(old: list[str], fresh: list[str], is_grid: bool) -> list[str]:
    """Comments stay beside the same line of the entry; those left over follow it."""
    kept, waiting = [], list(fresh)
    for line, comment in zip(old, comments_in(old), strict=True):
        if not is_content(line):
            kept.append(line)
        elif waiting and not (is_grid and re.match(r"\W*A\W*B\W*C\W*D", line, re.I)):
            kept.append(waiting.pop(0) + comment)
        elif comment:
            kept.append(comment.strip())
    return kept + waiting
