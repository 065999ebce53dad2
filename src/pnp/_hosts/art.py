"""A folder of users' art, as the values that a job takes."""

from functools import partial
from pathlib import Path

from pnp._base import limits
from pnp._base.errors import PnpError, explain
from pnp._draw.sources import ArtFiles

_LITTER = ("thumbs.db", "desktop.ini")  # which Windows leaves in folders of pictures


def art_files(folder: Path | None) -> ArtFiles | None:
    if folder is None:
        return None
    try:
        files = [file for file in folder.iterdir() if file.is_file() and file.name[0] != "."]
    except OSError as error:
        raise PnpError(f"{folder}: cannot read this art folder ({explain(error)}).") from error
    return {str(file): partial(_read, file) for file in files if file.name.lower() not in _LITTER}


def _read(file: Path) -> bytes:
    """Of a file that is too large, only enough to show it."""
    try:
        with file.open("rb") as stream:
            return stream.read(limits.IMAGE_BYTES + 1)
    except OSError as error:
        raise PnpError(f"{file}: cannot read it ({explain(error)}).") from error
