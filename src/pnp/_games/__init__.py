"""The games. Each is a folder of rules, bots, board and print; protocol.py says what they hold."""

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._games import vampire_radar, zombie_house
from pnp._games.protocol import Game

GAMES = {game.id: game for game in (vampire_radar.GAME, zombie_house.GAME)}


def game_named(name: str) -> Game:
    if fold(name) not in GAMES:
        raise PnpError(f"unknown game {quoted(name)}; {suggest(name, GAMES)}")
    return GAMES[fold(name)]
