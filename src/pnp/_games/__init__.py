"""Holds the games. Each is a folder, whose `parts.py` declares what it offers."""

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._base.words import Message
from pnp._games.game import Game, find_games

GAMES = find_games()


def game_named(name: str) -> Game:
    if fold(name) not in GAMES:
        raise PnpError(Message("game-name.unknown", name=quoted(name), hint=suggest(name, GAMES)))
    return GAMES[fold(name)]
