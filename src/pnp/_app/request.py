"""Defines a request from the page. Every value is checked as it is read."""

import json
from collections.abc import Callable, Generator, Mapping
from functools import lru_cache
from typing import Any, Self, TypeVar

from pnp._app.words import AppWords
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.loading import load_text
from pnp._layouts.layout import Layout
from pnp._press.options import CHOICES, Options

T = TypeVar("T")
Json = dict[str, Any]
# A long job yields its progress, or None where it may only be paused, and returns its result.
Work = Generator[Json | None, None, Json]
Handler = Callable[["Request"], Json | Work]

_load_cached = lru_cache(8)(load_text)


class Request:
    def __init__(self, body: Mapping[str, object]) -> None:
        self._body = body
        lang = body.get("lang")
        self.words = AppWords(str(lang) if lang in CHOICES["lang"] else Options.lang)

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            body = json.loads(text)
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise PnpError(Message("request.not-an-object"))
        return cls(body)

    def get(self, key: str, kind: type[T], otherwise: T | None = None) -> T:
        """Returns a value of exactly this type. Without `otherwise`, the value is required."""
        value = self._body.get(key, otherwise)
        if type(value) is not kind:
            raise PnpError(Message("request.incomplete", key=key))
        return value

    def layout(self, key: str = "text") -> Layout:
        """Reads the layout, whose whole text comes with each request about it."""
        return _load_cached(self.get(key, str), self.get("file", str, "") or "untitled")
