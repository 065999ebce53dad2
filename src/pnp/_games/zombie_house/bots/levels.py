"""Makes the bot for a seat at each level of skill."""

from random import Random

from pnp._games.zombie_house.bots.beginners import BeginnerMonsters, BeginnerSurvivor
from pnp._games.zombie_house.bots.expert_monsters import ExpertMonsters
from pnp._games.zombie_house.bots.expert_survivors import ExpertSurvivor
from pnp._games.zombie_house.bots.monsters import SkilledMonsters
from pnp._games.zombie_house.bots.survivors import SkilledSurvivor
from pnp._games.zombie_house.rules.actions import Action, Seat
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.view import View
from pnp._play.protocol import RANDOM, Bot

_LEVELS: dict[str, tuple[type[SkilledSurvivor], type[SkilledMonsters]]] = {
    "beginner": (BeginnerSurvivor, BeginnerMonsters),
    "skilled": (SkilledSurvivor, SkilledMonsters),
    "expert": (ExpertSurvivor, ExpertMonsters),
}


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        """Picks a kind of action first, so that the many moves do not crowd out the rest."""
        actions = view.legal
        kind = self._rng.choice(list(dict.fromkeys(map(type, actions))))
        return self._rng.choice([action for action in actions if type(action) is kind])


class SeatBot:
    """Plays a seat's character, and plays the monsters once that character is eaten."""

    def __init__(self, level: str, rng: Random) -> None:
        survivor, monsters = _LEVELS[level]
        self._survivor, self._monsters = survivor(rng), monsters(rng)

    def choose(self, view: View) -> Action:
        position = view.position
        return (self._monsters if view.seat in position.eaten else self._survivor).act(position)


def make_bot(level: str, setup: Setup, seat: Seat, rng: Random) -> Bot[View]:
    return RandomBot(rng) if level == RANDOM else SeatBot(level, rng)
