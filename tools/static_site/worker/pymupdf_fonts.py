"""Stands in for the package of this name: the page has its two fonts, so they are fetched once."""

from pathlib import Path

_FILES = {"figo": "regular.ttf", "figbo": "bold.ttf"}


def myfont(name: str) -> bytes:
    return Path(__file__).with_name(_FILES[name]).read_bytes()
