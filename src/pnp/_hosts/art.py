"""Reads a folder of the user's pictures into the form that the jobs take."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._draw.sources import ArtFiles
from pnp._hosts.os_errors import reason
from pnp._jobs.board_zip import drawing_name
from pnp._layouts.layout import Layout

ArtReaders = Mapping[str, Callable[[], bytes]]

_WINDOWS_FILES = ("thumbs.db", "desktop.ini")  # Windows leaves these in folders of pictures.


def art_files(folder: Path | None) -> ArtFiles | None:
    return None if folder is None else read_art_folder(folder)


def read_art_folder(folder: Path) -> ArtReaders:
    """Returns, for the path of each file in the folder, a function that reads it."""
    try:
        files = [file for file in folder.iterdir() if file.is_file() and file.name[0] != "."]
    except OSError as error:
        raise PnpError(
            Message("disk.unreadable-art-folder", folder=folder, reason=reason(error))
        ) from error
    return {
        str(file): partial(_read, file) for file in files if file.name.lower() not in _WINDOWS_FILES
    }


def art_for(layout: Layout, art: ArtFiles | None) -> ArtFiles | None:
    """Returns the pictures of a layout's zip and of `art`, which wins where both have one."""
    if not (own := layout.origin.pictures):
        return art
    replaced = set(map(drawing_name, art or ()))
    kept = {file: read for file, read in own.items() if drawing_name(file) not in replaced}
    return {**kept, **(art or {})}


def _read(file: Path) -> bytes:
    """Reads a picture. Of a file that is too large, it reads only enough to prove that."""
    try:
        with file.open("rb") as stream:
            return stream.read(limits.IMAGE_BYTES + 1)
    except OSError as error:
        raise PnpError(
            Message("disk.unreadable-picture", path=file, reason=reason(error))
        ) from error
