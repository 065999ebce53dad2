"""Reads a picture's file name, which says what it replaces and whether it is cropped."""

from pathlib import PurePath

from pnp._base.text import fold

RASTER_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".gif"),
    *(".bmp", ".tif", ".tiff", ".avif", ".heic", ".heif"),
)
SUFFIXES = (*RASTER_SUFFIXES, ".svg", ".svgz")
_WHOLE = "-whole"  # This is `.whole`, `_whole` or ` whole`, once the name is folded.
_OR_ELSE = ":"  # No file name has this sign.


def own_drawing(id: str, model: str) -> str:
    """Returns the name of the drawing of something that a layout adds, such as a card.

    It stands for the user's picture that is named after `id`, or else for the drawing `model`.
    """
    return f"{id}{_OR_ELSE}{model}"


def split_drawing(name: str) -> tuple[str, str]:
    """Returns the id and the model in a drawing's name. One of our drawings has no id."""
    id, _, model = name.rpartition(_OR_ELSE)
    return id, model


def parse_name(file: str) -> tuple[str, bool]:
    """Returns the name of the drawing that a file replaces, and whether to print it uncropped.

    `bat.whole.jpg` is printed uncropped. Where endings are hidden, people save `bat.jpg.jpg` or
    `bat.jpg.whole.jpg`, so every picture ending is dropped.
    """
    first, *rest = PurePath(file).name.split(".")
    if rest and fold(rest[-1]) != "whole":
        rest.pop()
    name = fold("-".join([first, *(part for part in rest if f".{part.lower()}" not in SUFFIXES)]))
    return name.removesuffix(_WHOLE), name.endswith(_WHOLE)


def whole_name(file: str) -> str:
    """Returns the name that this file needs in order to be printed uncropped."""
    return f"{parse_name(file)[0]}.whole{PurePath(file).suffix}"
