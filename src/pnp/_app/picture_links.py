"""Converts a board's pictures between files and the data URLs in which the page holds them."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from pathlib import PurePath

from pnp._base.errors import PnpError
from pnp._base.resources import ART
from pnp._base.text import one_line
from pnp._base.words import Message
from pnp._draw.gallery import bundled_names
from pnp._draw.naming import parse_name

ENDINGS = {"image/jpeg": ".jpg", "image/png": ".png", "image/svg+xml": ".svg"}
_UNKNOWN = "application/octet-stream"  # A browser tells other formats by their first bytes.
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.I)  # Windows keeps these names.
_LONGEST_STEM = 60


def safe_stem(stem: str) -> str:
    """Changes a file's stem as little as possible, so that every operating system allows it."""
    stem = _NOT_IN_FILE_NAMES.sub("-", one_line(stem))[:_LONGEST_STEM].strip(". ~") or "board"
    return f"board-{stem}" if _DEVICES.match(stem) else stem


def _link(file: str, content: bytes) -> str:
    kind = next((k for k, ending in ENDINGS.items() if file.lower().endswith(ending)), _UNKNOWN)
    if content.startswith(b"\x89PNG"):
        kind = "image/png"
    elif content.startswith(b"\xff\xd8"):
        kind = "image/jpeg"
    fit = ";fit=whole" if parse_name(file)[1] else ""
    return f"data:{kind}{fit};base64,{b64encode(content).decode()}"


def links(files: Mapping[str, Callable[[], bytes]]) -> tuple[dict[str, str], list[str]]:
    """Returns a data URL for each drawing that has a file, and the names of the unused files.

    As with `--art`, a raster is preferred to an SVG of the same name, and an unchanged copy of a
    bundled drawing is ignored.
    """
    found: dict[str, str] = {}
    unused = []
    for file in sorted(files, key=lambda file: (file.lower().endswith(".svg"), file)):
        if (name := parse_name(file)[0]) not in bundled_names() or name in found:
            unused.append(PurePath(file).name)
        elif (content := files[file]()) != (ART / f"{name}.svg").read_bytes():
            found[name] = _link(file, content)
    return found, unused


def files(photos: Mapping[str, object]) -> dict[str, bytes]:
    """Returns each picture's bytes by its file name. A removed picture has an empty file."""
    found = {}
    for name in filter(bundled_names().__contains__, photos):
        head, _, content = str(photos[name] or "data:image/jpeg;base64,").partition(";base64,")
        try:
            found[name + ENDINGS[head.removeprefix("data:")]] = b64decode(content, validate=True)
        except (KeyError, ValueError) as error:
            raise PnpError(Message("picture.not-jpeg")) from error
    return found


def board_files(stem: str, text: str, photos: Mapping[str, object]) -> dict[str, bytes]:
    """Returns the files of a board's zip, which are its layout and its pictures."""
    pictures = {name: content for name, content in files(photos).items() if content}
    return {f"{safe_stem(stem)}.yaml": text.encode(errors="replace"), **pictures}
