"""Defines the errors and hints whose words are in this game's catalogue."""

from pathlib import Path

from pnp._base import catalogues
from pnp._base.words import Message


class HouseMessage(Message):
    game_folder = Path(__file__).parent

    @classmethod
    def exists(cls, id: str) -> bool:
        return id in catalogues.combined(catalogues.ENGLISH, cls.game_folder)
