"""Sets up a house for a number of players, with the lookup tables that all its games share."""

from functools import lru_cache

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Sector
from pnp._games.zombie_house.rules.walks import Walks

# The cache lets a house's set-ups for different player counts share their paths.
_walks = lru_cache(1)(Walks)


class Setup:
    def __init__(self, house: House, players: int) -> None:
        self.house = house = house.for_players(players)
        self.players, self.grid = players, house.grid
        self.seats = range(1, players + 1)
        self.maze = house.maze()
        self.exits = self.maze.exits()
        self.reach = [frozenset((cell, *self.exits[cell])) for cell in self.grid.cells]
        self.walks = _walks(house)
        self.car, self.truck = frozenset(house.start), frozenset(house.exit)
        self.vehicles = self.car | self.truck  # Characters may share a cell only here.
        self.deck = [card for card, copies in house.deck.items() for _ in range(copies)]
        self.card_cells = house.cards or [c for c in self.grid.cells if c not in self.car]
        weights = zip(facts.SECTORS, house.weights, strict=True)
        self.spinner = [Sector(name) for name, weight in weights for _ in range(weight)]

    def called(self, character: str) -> str:
        """Returns the name that the layout gives a character, or else its usual name."""
        return self.house.name_of(character) or HouseMessage(f"names.{character}")
