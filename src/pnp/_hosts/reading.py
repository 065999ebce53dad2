"""Reads layouts and records from the disk."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pnp._base import encoding, limits
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.loading import load_text
from pnp._hosts.os_errors import reason
from pnp._jobs.board_zip import BoardZip
from pnp._jobs.validation import Checked, check
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError, Place
from pnp._layouts.source import decode, refusal
from pnp._layouts.zips import Zip, is_zip
from pnp._play.protocol import Record
from pnp._play.records import read_records


def read_board(path: Path) -> str | BoardZip:
    """Reads the text of a layout file, or opens a board's zip."""
    file = str(path)
    try:
        if path.is_dir():
            hint = Message("layout-file.folder-hint")
            raise refusal(file, Place(), Message("layout-file.folder"), hint)
        if path.exists() and not path.is_file():
            hint = Message("layout-file.not-plain-hint")
            raise refusal(file, Place(), Message("layout-file.not-plain"), hint)
        with path.open("rb") as stream:
            data = stream.read(limits.LAYOUT_BYTES + 1)
            if is_zip(file, data):
                stream.seek(0)
                return BoardZip(Zip(stream.read(limits.ZIP_BYTES + 1), file))
    except OSError as error:
        message = Message("layout-file.unreadable", reason=reason(error))
        hint = Message("layout-file.unreadable-hint")
        raise refusal(file, Place(), message, hint) from error
    return decode(data, file)


def read_text(path: Path) -> str:
    board = read_board(path)
    return board.text if isinstance(board, BoardZip) else board


def encoded(text: str, path: Path) -> bytes:
    """Returns what the file at `path` would hold with this text.

    A zip stays a zip with its pictures, and a text file keeps its encoding. A text that could not
    be read again is refused.
    """
    head = b""
    with suppress(OSError), path.open("rb") as stream:
        head = stream.read(64)
    if is_zip("", head) and isinstance(board := read_board(path), BoardZip):
        return board.changed(text, {})
    data = encoding.encode_like(head, text)
    decode(data, str(path))
    return data


def load_file(path: Path) -> Layout:
    """Reads a layout. If the file is a zip, the layout's origin holds the zip's pictures."""
    board = read_board(path)
    if not isinstance(board, BoardZip):
        return load_text(board, str(path))
    layout = load_text(board.text, str(path))
    return replace(layout, origin=replace(layout.origin, pictures=board.pictures))


def check_file(path: Path, play: bool) -> Checked:
    """Checks a layout file. If it cannot be read, that is reported like any other problem."""
    try:
        return check(load_file(path), play)
    except LayoutError as error:
        return Checked(error.file, error._text, None, list(error.problems))


def records_in(path: Path) -> Iterator[tuple[int, Record]]:
    """Yields each record of a file with its line number."""
    try:
        with path.open("rb") as stream:
            yield from read_records(stream, str(path))
    except OSError as error:
        raise PnpError(
            Message("record-file.unreadable", path=path, reason=reason(error))
        ) from error
