"""A folder of users' art, as the values that a job takes."""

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

_LITTER = ("thumbs.db", "desktop.ini")  # which Windows leaves in folders of pictures


def art_files(folder: Path | None) -> ArtFiles | None:
    return None if folder is None else read_art_folder(folder)


def read_art_folder(folder: Path) -> ArtReaders:
    """What reads each file of the folder, by its path."""
    try:
        files = [file for file in folder.iterdir() if file.is_file() and file.name[0] != "."]
    except OSError as error:
        raise PnpError(
            Message("disk.unreadable-art-folder", folder=folder, reason=reason(error))
        ) from error
    return {str(file): partial(_read, file) for file in files if file.name.lower() not in _LITTER}


def art_for(layout: Layout, art: ArtFiles | None) -> ArtFiles | None:
    """The pictures of a layout's zip together with `art`, which wins where both have one."""
    if not (own := layout.origin.pictures):
        return art
    replaced = set(map(drawing_name, art or ()))
    kept = {file: read for file, read in own.items() if drawing_name(file) not in replaced}
    return {**kept, **(art or {})}


def _read(file: Path) -> bytes:
    """Of a file that is too large, only enough to show it."""
    try:
        with file.open("rb") as stream:
            return stream.read(limits.IMAGE_BYTES + 1)
    except OSError as error:
        raise PnpError(
            Message("disk.unreadable-picture", path=file, reason=reason(error))
        ) from error
