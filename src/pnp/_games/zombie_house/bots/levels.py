"""A bot of each level. It plays its character, and the monsters once that is eaten."""

from random import Random

from pnp._games.zombie_house.bots import monster_bot, survivor_bot
from pnp._games.zombie_house.rules.actions import Action, Seat
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.view import View
from pnp._play.protocol import RANDOM, Bot


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        """First the kind of action, so that the many ways to move do not crowd out the rest."""
        actions = view.legal
        kind = self._rng.choice(list(dict.fromkeys(map(type, actions))))
        return self._rng.choice([action for action in actions if type(action) is kind])


class Skilled:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Action:
        table = view.table
        act = monster_bot.act if view.seat in table.eaten else survivor_bot.act
        return act(table, self._rng)


def make_bot(level: str, setup: Setup, seat: Seat, rng: Random) -> Bot:
    return RandomBot(rng) if level == RANDOM else Skilled(rng)
