"""A bot of each level. It plays its character, and the monsters once that is eaten."""

from random import Random

from pnp._games.zombie_house.bots.beginners import NewMonsters, NewSurvivor
from pnp._games.zombie_house.bots.monsters import Monsters
from pnp._games.zombie_house.bots.pack import Pack
from pnp._games.zombie_house.bots.survivors import Survivor
from pnp._games.zombie_house.bots.teamwork import TeamPlayer
from pnp._games.zombie_house.rules.actions import Action, Seat
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.view import View
from pnp._play.protocol import RANDOM, Bot

_LEVELS: dict[str, tuple[type[Survivor], type[Monsters]]] = {
    "beginner": (NewSurvivor, NewMonsters),
    "skilled": (Survivor, Monsters),
    "expert": (TeamPlayer, Pack),
}


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        """First the kind of action, so that the many ways to move do not crowd out the rest."""
        actions = view.legal
        kind = self._rng.choice(list(dict.fromkeys(map(type, actions))))
        return self._rng.choice([action for action in actions if type(action) is kind])


class Player:
    def __init__(self, level: str, rng: Random) -> None:
        survivor, monsters = _LEVELS[level]
        self._survivor, self._monsters = survivor(rng), monsters(rng)

    def choose(self, view: View) -> Action:
        table = view.table
        return (self._monsters if view.seat in table.eaten else self._survivor).act(table)


def make_bot(level: str, setup: Setup, seat: Seat, rng: Random) -> Bot[View]:
    return RandomBot(rng) if level == RANDOM else Player(level, rng)
