"""Stands in for the package of this name, so that the page's two fonts are fetched only once."""

from pathlib import Path

_FILES = {"figo": "regular.ttf", "figbo": "bold.ttf"}


def myfont(name: str) -> bytes:
    return Path(__file__).with_name(_FILES[name]).read_bytes()
