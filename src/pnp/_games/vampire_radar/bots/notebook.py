"""A bounded cache for answers that are worked out from more than their keys can carry."""

from collections.abc import Hashable
from typing import TypeVar

Answer = TypeVar("Answer")


class Notebook(dict[Hashable, Answer]):
    """Games on one board pass through the same positions again and again."""

    def __init__(self, pages: int) -> None:
        self._pages = pages

    def note(self, position: Hashable, answer: Answer) -> Answer:
        if len(self) >= self._pages:
            self.clear()
        self[position] = answer
        return answer
