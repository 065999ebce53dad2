"""Sets up a house for a number of players, with the lookup tables that all its games share."""

from functools import lru_cache

from pnp._base.words import themed
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Seat, Sector
from pnp._games.zombie_house.rules.cards import CardSets
from pnp._games.zombie_house.rules.walks import Walks
from pnp._layouts.grid import Cell

# The cache lets a house's set-ups for different player counts share their paths.
_walks = lru_cache(1)(Walks)


class Setup:
    def __init__(self, house: House, players: int) -> None:
        self.house = house = house.for_players(players)
        self.players, self.grid = players, house.grid
        self.seats = range(1, players + 1)
        self.maze = house.maze()
        self.exits = self.maze.exits()
        self.reach = [frozenset((cell, *self.exits[cell])) for cell in self.grid.squares]
        self.walks = _walks(house)
        self.car, self.truck = frozenset(house.start), frozenset(house.exit)
        self.vehicles = self.car | self.truck  # Characters may share a cell only here.
        self.cards = CardSets(house.card_types, house.deck)
        self.deck = [card for card, copies in house.deck.items() for _ in range(copies)]
        self.card_cells = house.cards or [c for c in self.grid.cells if c not in self.car]
        weights = zip(facts.SECTORS, house.weights, strict=True)
        self.spinner = [Sector(name) for name, weight in weights for _ in range(weight)]

    def start_of(self, seat: Seat) -> Cell:
        """Returns the cell of the car on which a seat's character starts."""
        return self.house.start[(seat - 1) % len(self.house.start)]

    def called(self, character: str) -> str:
        """Returns the name that the layout gives a character, or else its usual name."""
        return themed(self.house.character_types[character].called, self.house.theme)
