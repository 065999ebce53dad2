"""Reads game records, which are one JSON object a line, in whichever way the file was saved."""

import io
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from pnp._base import encoding, limits
from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._base.words import Message
from pnp._layouts.grid import Grid
from pnp._layouts.tidy import is_content, plain_syntax
from pnp._play.protocol import IllegalAction, Record

FORMAT = 1

T = TypeVar("T")
_WRONG_TYPE_IDS = {
    str: "record.needs-text",
    int: "record.needs-number",
    bool: "record.needs-flag",
    list: "record.needs-list",
    dict: "record.needs-object",
}


class MalformedRecord(PnpError):
    """A record or an action lacks a key, or has the wrong kind of value."""


def read_records(raw: io.BufferedReader, name: str) -> Iterator[tuple[int, Record]]:
    """Yields each game with its line number. Only one game is in memory at a time."""
    number, codec = 0, encoding.detect(raw.peek(64))
    try:
        with io.TextIOWrapper(raw, codec, errors="replace") as stream:
            while line := stream.readline(limits.RECORD_LINE_BYTES + 1):
                number += 1
                if record := _parse(line):
                    yield number, record
    except MalformedRecord as error:
        message = Message("record.at-line", file=name, line=number, problem=error.message)
        raise PnpError(message) from error


def _parse(line: str) -> Record | None:
    """Returns the game on a line, or None if the line is blank or a comment."""
    if len(line) > limits.RECORD_LINE_BYTES:
        raise MalformedRecord(Message("record.long-line", megabytes=limits.RECORD_LINE_BYTES >> 20))
    if "\ufffd" in line:
        raise MalformedRecord(Message("record.encoding"))
    plain = plain_syntax(line)
    if not plain.isascii():
        plain = _plain_digits(plain)
    if not is_content(plain) or plain.lstrip().startswith("//"):
        return None
    # Curly quotes may be part of a text. If that fails, a word processor made them of plain ones.
    for attempt in (line, plain):
        try:
            record = json.loads(attempt, object_pairs_hook=_folded_keys, parse_float=_number)
        except (ValueError, RecursionError):
            continue
        if isinstance(record, dict) and record:
            if "format" in record and need(record, "format", int) > FORMAT:
                raise MalformedRecord(Message("record.newer"))
            return record
    raise MalformedRecord(Message("record.not-json"))


def _number(text: str) -> float:
    """Reads 4.0 as the integer 4, since data tools often write whole numbers so."""
    return int(value) if (value := float(text)).is_integer() else value


def _plain_digits(line: str) -> str:
    return "".join(str(int(char)) if char.isdecimal() else char for char in line)


def _folded_keys(pairs: list[tuple[str, Any]]) -> Record:
    """Builds a JSON object with its keys in their usual spelling, and refuses a repeated key."""
    record = {key if key.isalpha() and key.islower() else fold(key): value for key, value in pairs}
    if len(record) < len(pairs):
        raise MalformedRecord(Message("record.repeated-key"))
    return record


@contextmanager
def located(message_id: str, **arguments: object) -> Iterator[None]:
    """Wraps an error in a message that says where it is. That message quotes it as `problem`."""
    try:
        yield
    except (IllegalAction, MalformedRecord) as error:
        raise type(error)(Message(message_id, problem=error.message, **arguments)) from error


def need(entry: object, key: str, kind: type[T]) -> T:
    """Returns the value of a key, or raises MalformedRecord if it is missing or of another type."""
    if not isinstance(entry, Mapping) or key not in entry:
        raise MalformedRecord(Message("record.missing-key", key=key))
    value = entry[key]
    if kind is list and type(value) is tuple:
        value = list(value)
    if type(value) is not kind:
        raise MalformedRecord(Message(_WRONG_TYPE_IDS[kind], key=key))
    return value


def word_in(value: object, choices: tuple[str, ...]) -> str:
    """Returns the one of `choices` that the value spells, or raises MalformedRecord."""
    if not isinstance(value, str) or fold(value) not in choices:
        hint = suggest(str(value), choices)
        raise MalformedRecord(Message("record.unknown-word", word=quoted(str(value)), hint=hint))
    return fold(value)


def need_word(entry: object, key: str, choices: tuple[str, ...]) -> str:
    return word_in(need(entry, key, str), choices)


def cell_named(name: object, grid: Grid) -> int:
    """Returns the cell with this name, or raises IllegalAction."""
    cell = grid.find(name) if isinstance(name, str) else None
    if cell is None:
        raise IllegalAction(Message("record.unknown-cell", name=quoted(str(name))))
    return cell


def need_cell(entry: object, key: str, grid: Grid) -> int:
    return cell_named(need(entry, key, str), grid)
