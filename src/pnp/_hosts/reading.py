"""Reading layouts and records from the disk."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pnp._base import encoding, limits
from pnp._base.errors import PnpError, explain
from pnp._games.loading import load_text
from pnp._jobs.validation import Checked, check
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError, Place
from pnp._layouts.source import decode, refusal
from pnp._play.protocol import Record
from pnp._play.records import read_records


def read_text(path: Path) -> str:
    file = str(path)
    try:
        if path.is_dir():
            hint = "name a layout file, or a folder with .yaml files"
            raise refusal(file, Place(), "this folder holds no layout", hint)
        if path.exists() and not path.is_file():
            raise refusal(file, Place(), "this is not a plain file", "give a layout file")
        with path.open("rb") as stream:
            data = stream.read(limits.LAYOUT_BYTES + 1)
    except OSError as error:
        message = f"cannot read the file ({explain(error)})"
        hint = "check its name and permissions; 'pnp list' names the bundled layouts"
        raise refusal(file, Place(), message, hint) from error
    return decode(data, file)


def encoded(text: str, path: Path) -> bytes:
    """A layout's text in the encoding that its file has now. Refused if it could not be read."""
    head = b""
    with suppress(OSError), path.open("rb") as stream:
        head = stream.read(64)
    data = encoding.encode_like(head, text)
    decode(data, str(path))
    return data


def load_file(path: Path) -> Layout:
    return load_text(read_text(path), str(path))


def check_file(path: Path, play: bool) -> Checked:
    """A file that cannot be read is a finding like any other."""
    try:
        return check(load_file(path), play)
    except LayoutError as error:
        return Checked(error.file, error._text, None, list(error.problems))


def records_in(path: Path) -> Iterator[tuple[int, Record]]:
    try:
        with path.open("rb") as stream:
            yield from read_records(stream, str(path))
    except OSError as error:
        raise PnpError(f"{path}: cannot read it ({explain(error)}). Check the name.") from error
