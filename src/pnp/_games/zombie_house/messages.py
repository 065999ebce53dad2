"""Defines the errors and hints whose words are in this game's catalogue."""

from pathlib import Path

from pnp._base.words import Message


class HouseMessage(Message):
    game_folder = Path(__file__).parent
