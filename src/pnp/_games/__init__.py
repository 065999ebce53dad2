"""The games. Each is a folder with the same file names; protocol.py says what they hold."""

from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._games.protocol import Game

_FOUND = (Game(file.parent) for file in sorted(Path(__file__).parent.glob("*/layout.py")))
GAMES = {game.id: game for game in _FOUND}


def game_named(name: str) -> Game:
    if fold(name) not in GAMES:
        raise PnpError(f"unknown game {quoted(name)}; {suggest(name, GAMES)}")
    return GAMES[fold(name)]
