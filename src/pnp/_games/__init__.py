"""The games. Each is a folder, whose `parts.py` declares what it offers."""

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._games.game import Game, find_games

GAMES = find_games()


def game_named(name: str) -> Game:
    if fold(name) not in GAMES:
        raise PnpError(f"unknown game {quoted(name)}; {suggest(name, GAMES)}")
    return GAMES[fold(name)]
