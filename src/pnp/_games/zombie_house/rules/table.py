"""What every player can see. The faces of the cards that lie face down are not here."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.walks import Path, Walks
from pnp._layouts.grid import Edge, edge, mask_of

EATEN = -1  # in place of a cell


class Phase(Enum):
    START = "a character's turn begins"
    MOVE = "a character has spun to move"
    FIGHT = "a character fights"
    FLEE = "a character has spun the runner"
    LAST_BITE = "a character with a first-aid kit has lost the last heart"
    AFTER = "a character has moved"
    MONSTERS = "an eaten player's turn begins"
    PROWL = "an eaten player has spun"


class Setup:
    """A house, with tables that are built once."""

    def __init__(self, house: House) -> None:
        self.house, self.grid = house, house.grid
        self.maze = house.maze()
        self.near = [self.maze.spread(1 << cell) for cell in self.grid.cells]
        self.rings = lru_cache(1024)(self.maze.rings)
        self.walks = Walks(house)
        self.openings = house.openings()
        self.car, self.truck = mask_of(house.start), mask_of(house.exit)
        self.deck = [card for card, copies in house.deck.items() for _ in range(copies)]
        self.wheel = [
            s for s, n in zip(facts.SECTORS, house.weights, strict=True) for _ in range(n)
        ]


class Table:
    def __init__(self, setup: Setup, characters: Sequence[str], face_down: int) -> None:
        self.setup = setup
        self.characters = tuple(characters)
        car = setup.house.start
        self.cells = [car[seat % len(car)] for seat in range(len(characters))]
        self.hearts = [setup.house.hearts_of(name) for name in characters]
        self.hands: list[list[str]] = [[] for _ in characters]
        self.face_down = face_down
        self.monsters: dict[int, str] = {}  # face up
        self.dropped: dict[int, list[str]] = {}
        self.planks: list[Edge] = []
        self.maze = setup.maze  # with the planks closed
        self.discards: list[str] = []
        self.round = 1
        self.turn = 0  # whose turn it is
        self.actor = 0  # who decides now: in a fight that a monster began, its victim
        self.phase = Phase.START
        self.steps = 0  # of the latest spin
        self.paths: list[Path] = []  # where that spin lets the character go
        self.moved: set[int] = set()  # the monsters that have had their move this round
        self.ending = ""
        self.escaped: list[int] = []

    def set_planks(self, planks: list[Edge]) -> None:
        self.planks = planks
        self.maze = self.setup.maze.closing(planks)

    def alive(self) -> list[int]:
        return [seat for seat, cell in enumerate(self.cells) if cell != EATEN]

    def pawns(self) -> int:
        mask = 0
        for cell in self.cells:
            if cell != EATEN:
                mask |= 1 << cell
        return mask

    def wields(self, seat: int, weapons: frozenset[str]) -> bool:
        own = facts.OWN_WEAPON.get(self.characters[seat])
        return own in weapons or not weapons.isdisjoint(self.hands[seat])

    def strikes(self, seat: int, sector: str) -> bool:
        """Whether this spin kills a monster or breaks planks."""
        if sector == "swords":
            return self.wields(seat, facts.MELEE)
        return sector == "target" and self.wields(seat, facts.FIREARMS)

    def neighbours(self, seat: int) -> list[int]:
        """The characters near enough to hand cards over."""
        here = self.cells[seat]
        near = self.maze.spread(1 << here) if self.planks else self.setup.near[here]
        found = []
        for other, cell in enumerate(self.cells):
            if other != seat and cell != EATEN and near >> cell & 1:
                found.append(other)
        return found

    def planks_beside(self, cell: int) -> list[Edge]:
        return [pair for pair in self.planks if cell in pair]

    def openings_on(self, path: Path) -> list[Edge]:
        return [pair for pair in map(edge, path, path[1:]) if pair in self.setup.openings]

    def aboard(self) -> list[int]:
        return [seat for seat in self.alive() if self.setup.truck >> self.cells[seat] & 1]

    def can_drive(self, seat: int) -> bool:
        truck = self.setup.truck
        if not truck >> self.cells[seat] & 1 or truck & mask_of(self.monsters):
            return False
        held = [card for other in self.aboard() for card in self.hands[other]]
        return all(card in held for card in facts.ESCAPE_ITEMS)

    def character_paths(self) -> list[Path]:
        setup, cell = self.setup, self.cells[self.actor]
        obstacles = self.face_down | mask_of(self.monsters)
        taken = self.pawns() & ~setup.car & ~setup.truck
        stops = obstacles | setup.truck | mask_of(self.dropped)
        paths = setup.walks.legal(cell, self.steps, obstacles, taken, stops, self.planks)
        if extra := facts.EXTRA_STEP.get(self.characters[self.actor]):
            longer = setup.walks.legal(
                cell, self.steps + extra, obstacles, taken, stops, self.planks
            )
            paths = list(dict.fromkeys(paths + longer))
        return paths

    def idle_monsters(self) -> list[int]:
        return [cell for cell in self.monsters if cell not in self.moved]

    def monster_paths(self, cell: int) -> list[Path]:
        pawns, steps = self.pawns(), self.steps + facts.SPEED[self.monsters[cell]]
        stops = pawns | self.setup.truck | mask_of(self.dropped)
        for pair in self.planks:
            stops |= mask_of(pair)
        return self.setup.walks.legal(
            cell, steps, pawns, mask_of(self.monsters), stops, self.planks
        )
