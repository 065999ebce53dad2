"""Writes a layout's entries as tidy YAML."""

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from pnp._layouts.tidy import TEXT_KEYS

Entries = Mapping[str, Any]  # This maps each key to its value. The grid is a list of rows of words.

WIDTH = 96


def dump(entries: Entries, comment: str = "") -> str:
    lines = [f"# {line}" for line in textwrap.wrap(comment, WIDTH)]
    for key, value in entries.items():
        lines += entry(key, value)
    return "\n".join(lines) + "\n"


def entry(key: str, value: Any) -> list[str]:
    if key == "grid":
        return ["grid: |", *grid_rows(value)]
    if key in TEXT_KEYS:
        return [f"{key}: {_scalar(value)}"]
    if _is_long_table(value):
        return [f"{key}:", *(f"  {name}: {inline(item)}" for name, item in value.items())]
    # Lines break after commas only.
    words = f"{key}: {_flow(value)}".replace(": ", ":\0")
    lines = textwrap.wrap(words, WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def _is_long_table(value: Any) -> bool:
    """Returns whether a value is a mapping of mappings that reads better with a line for each."""
    is_table = isinstance(value, Mapping) and all(isinstance(v, Mapping) for v in value.values())
    return is_table and len(_flow(value)) > WIDTH


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[^\W\d_](?:[\w ',.()-]*\w\.?)?", text) and yaml.safe_load(text) == text
    return text if plain else in_quotes(text)


def in_quotes(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda m: f"\\u{ord(m[0]):04x}", quoted)


def inline(value: Any) -> str:
    return _flow(value).replace("\0", " ")


def _flow(value: Any) -> str:
    """Returns a value in YAML's flow style. A NUL stands for a space where no line may break."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str):
        return (in_quotes(value) if "," in value else _scalar(value)).replace(" ", "\0")
    return str(value)


def grid_rows(rows: Sequence[Sequence[str]]) -> list[str]:
    longest = max(len(word) for row in rows for word in row)
    pitch = 1 if longest == 1 else longest + 1
    return ["  " + " ".join(word.ljust(pitch) for word in row).rstrip() for row in rows]
