"""The page's wording of messages from the floors that speak only English.

As with gettext, a language's file is keyed by the English, in which `{}` stands for a value.
"""

import re
from functools import cache
from pathlib import Path

import yaml

from pnp._games import GAMES
from pnp._press.words import Words

_LONGEST = 1000  # characters: no message is so long, and matching one would be slow


@cache
def _wordings(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The most particular first."""
    found: dict[str, str] = {}
    for folder in (Path(__file__).parent, *(game.folder / "board" for game in GAMES.values())):
        if (file := folder / "text" / "messages" / f"{language}.yaml").exists():
            found |= yaml.safe_load(file.read_text("utf-8"))
    return [
        (re.compile("(.+?)".join(map(re.escape, english.split("{}")))), found[english])
        for english in sorted(found, key=lambda english: -len(english.replace("{}", "")))
    ]


def reworded(english: str, words: Words) -> str:
    """Its values are reworded in turn. What has no wording stays as it is."""
    for pattern, wording in _wordings(words.language) if len(english) < _LONGEST else ():
        if match := pattern.fullmatch(english):
            return wording.format(*(reworded(value, words) for value in match.groups()))
    if english.isascii() and english.isdecimal():
        return words.number(int(english))
    return f"\u2068{english}\u2069" if words.rtl and english.isascii() else english
