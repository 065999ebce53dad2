"""Makes messages from a game's catalogue, for code that serves every game."""

from functools import cache

from pnp._base.words import Message
from pnp._games import GAMES


@cache
def message_class(game: str) -> type[Message]:
    """Returns a kind of Message whose ids are looked up in the catalogue of the game."""
    return type("GameMessage", (Message,), {"game_folder": GAMES[game].folder})
