"""A house and a number of players, with what can be worked out once."""

from functools import lru_cache

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Sector
from pnp._games.zombie_house.rules.walks import Walks

_walks = lru_cache(1)(Walks)  # one house is set up for each number of players in turn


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
        self.vehicles = self.car | self.truck  # where characters may share a cell
        self.deck = [card for card, copies in house.deck.items() for _ in range(copies)]
        self.card_cells = house.cards or [c for c in self.grid.cells if c not in self.car]
        weights = zip(facts.SECTORS, house.weights, strict=True)
        self.wheel = [Sector(name) for name, weight in weights for _ in range(weight)]

    def called(self, character: str) -> str:
        return self.house.name_of(character) or HouseMessage(f"names.{character}")
