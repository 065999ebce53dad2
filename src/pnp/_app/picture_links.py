"""Converts a board's pictures between files and the data URLs in which the page holds them."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from pathlib import Path, PurePath

from pnp._base.errors import PnpError
from pnp._base.resources import ART
from pnp._base.text import one_line
from pnp._base.words import Message
from pnp._draw.naming import parse_name
from pnp._games.loading import load_text
from pnp._jobs.drawings import replaceable
from pnp._layouts.problems import LayoutError

ENDINGS = {"image/jpeg": ".jpg", "image/png": ".png", "image/svg+xml": ".svg"}
_UNKNOWN = "application/octet-stream"  # A browser tells other formats by their first bytes.
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.I)  # Windows keeps these names.
_DRAWING_NAME = re.compile("[a-z][a-z0-9-]{0,39}")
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


def _may_be_drawing(name: str) -> bool:
    """Tells whether some layout could have a drawing of this name, which is safe for a file."""
    return bool(_DRAWING_NAME.fullmatch(name)) and not _DEVICES.match(name)


def _drawings(text: str) -> Mapping[str, Path] | None:
    """Returns the drawings that a layout's pictures may replace, or None if it cannot be read."""
    try:
        return replaceable(load_text(text, "untitled"))
    except LayoutError:
        return None


def links(files: Mapping[str, Callable[[], bytes]], text: str) -> tuple[dict[str, str], list[str]]:
    """Returns a data URL for each of a layout's drawings that has a file, and the unused files.

    As with `--art`, a raster is preferred to an SVG of the same name, and an unchanged copy of a
    bundled drawing is ignored. A text that cannot be read keeps its pictures until it is mended.
    """
    found: dict[str, str] = {}
    unused, ours = [], _drawings(text) if files else {}
    for file in sorted(files, key=lambda file: (file.lower().endswith(".svg"), file)):
        name = parse_name(file)[0]
        if name in found or not (_may_be_drawing(name) if ours is None else name in ours):
            unused.append(PurePath(file).name)
            continue
        content, usual = files[file](), [ART / f"{name}.svg", *([ours[name]] if ours else [])]
        if not any(path.exists() and path.read_bytes() == content for path in usual):
            found[name] = _link(file, content)
    return found, unused


def files(photos: Mapping[str, object]) -> dict[str, bytes]:
    """Returns each picture's bytes by its file name. A removed picture has an empty file."""
    found = {}
    for name in filter(_may_be_drawing, photos):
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
