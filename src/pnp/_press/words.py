"""Printed text in one language: the shared words, and a game's own."""

from copy import copy
from functools import cache
from pathlib import Path
from typing import Any, Self

import yaml

from pnp._draw.fonts import BOLD
from pnp._press.options import TEXT

# In a language file stars mean bold, so a dagger stands for the star of a footnote.
_MARKUP = {0xE000: BOLD, ord("†"): "*"}


@cache
def phrases(file: Path) -> dict[str, Any]:
    """A language file's texts and lists of texts, under dotted keys."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    sections = yaml.load(file.read_text("utf-8").replace("*", "\ue000"), loader)
    return {
        f"{section}.{key}": _with_bold(value)
        for section, entries in sections.items()
        for key, value in entries.items()
    }


def phrases_in(language: str, *folders: Path) -> dict[str, Any]:
    """Those in each folder's `text` that has this language."""
    files = (folder / "text" / f"{language}.yaml" for folder in folders)
    return {key: text for file in files if file.exists() for key, text in phrases(file).items()}


def _with_bold(value: str | list[str]) -> str | list[str]:
    if isinstance(value, list):
        return [text.translate(_MARKUP) for text in value]
    return value.translate(_MARKUP)


class _Number:
    """`{life}` gives the digits, and `{life:bat/bats}` adds the noun that agrees with them."""

    def __init__(self, value: float, digits: str) -> None:
        self._value, self._digits = value, digits

    def __format__(self, forms: str) -> str:
        one, _, many = forms.partition("/")
        return f"{self._digits}\u00a0{one if self._value == 1 else many}".rstrip()


class Words:
    def __init__(self, language: str, folder: Path | None = None, **values: object) -> None:
        self.language, self._folder, self._values = language, folder, values
        self._phrases = phrases(TEXT / f"{language}.yaml")
        if folder:
            self._phrases = self._phrases | phrases(folder / "print" / "text" / f"{language}.yaml")
        self.rtl = self._phrases["language.direction"] == "rtl"
        self._digits = str.maketrans("0123456789.", self._phrases["language.digits"])

    def given(self, **values: object) -> "Words":
        """These words, with values that any of them may use."""
        other = copy(self)
        other._values = self._values | values
        return other

    def on(self, topic: str) -> "Words":
        """These words, and those in the shared folder and the game's folder of this name."""
        other = copy(self)
        for folder in filter(None, (TEXT.parent, self._folder and self._folder / "print")):
            other._phrases = other._phrases | phrases(folder / topic / f"{self.language}.yaml")
        return other

    def knowing(self, *folders: Path) -> Self:
        """These words, and those of these folders."""
        more = copy(self)
        more._phrases = more._phrases | phrases_in(self.language, *folders)
        return more

    def number(self, value: float) -> str:
        return f"{value:.10g}".translate(self._digits)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._filled(self._phrases[key], values)

    def lines(self, key: str, /, **values: object) -> list[str]:
        return [self._filled(text, values) for text in self._phrases[key]]

    def _filled(self, text: str, values: dict[str, object]) -> str:
        if "{" not in text:
            return text
        return text.format_map(
            {
                key: _Number(value, self.number(value)) if isinstance(value, int | float) else value
                for key, value in (self._values | values).items()
            }
        )

    def series(self, items: list[str]) -> str:
        return self("language.comma").join(items)
