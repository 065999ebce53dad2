"""Defines everything that the players can see.

It does not hold the faces of the face-down cards.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card, Move, Seat
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.walks import Obstacles
from pnp._layouts.grid import Cell, Cells, Edge, edge
from pnp._play.copying import changed


class Phase(Enum):
    """The stage of a turn, which decides the kinds of action that are legal."""

    START = "start"  # A character's turn begins.
    MOVE = "move"  # A character has spun, to move or to flee.
    FIGHT = "fight"
    FLEE = "flee"  # A spin in a fight showed the runner.
    LAST_BITE = "last-bite"  # The last heart is gone, but the character has a first-aid kit.
    AFTER = "after"  # A character's move and fights are done.
    MONSTERS = "monsters"  # An eaten player's turn begins.
    PROWL = "prowl"  # An eaten player has spun, and may move a monster.


@dataclass(frozen=True)
class Character:
    name: str
    cell: Cell  # An eaten character keeps the cell where it was eaten.
    hearts: int
    hand: tuple[Card, ...] = ()

    def wields(self, weapons: frozenset[Card]) -> bool:
        """Returns whether the character holds one of these weapons, or has one as its own."""
        return facts.OWN_WEAPON.get(self.name) in weapons or not weapons.isdisjoint(self.hand)

    def strikes(self, sector: str) -> bool:
        """Returns whether a spin of this sector kills a monster or breaks planks."""
        return sector in facts.WEAPONS_FOR and self.wields(facts.WEAPONS_FOR[sector])

    def without(self, card: Card) -> "Character":
        at = self.hand.index(card)
        return changed(self, hand=self.hand[:at] + self.hand[at + 1 :])

    def taking(self, *cards: Card) -> "Character":
        return changed(self, hand=self.hand + cards)


@dataclass(frozen=True)
class Position:
    """The pieces and whose turn it is. It is immutable, so views and copies can share it."""

    setup: Setup
    living: Mapping[Seat, Character]
    eaten: Mapping[Seat, Character]
    face_down: Cells
    monsters: Mapping[Cell, Card]  # These monsters lie face up.
    dropped: Mapping[Cell, tuple[Card, ...]]
    planks: frozenset[Edge] = frozenset()
    discards: tuple[Card, ...] = ()
    moved: Cells = frozenset()  # The monsters on these cells have moved in this round.
    round: int = 1
    turn: Seat = 1
    actor: Seat = 1  # This seat decides now. In a fight that a monster began, it is the victim.
    phase: Phase = Phase.START
    steps: int = 0  # This is the result of the latest spin to move.
    # That spin allows a character these moves, before planks are laid.
    moves: tuple[Move, ...] = ()
    ending: str = ""

    @property
    def acting(self) -> Character:
        return self.living[self.actor]

    def everyone(self) -> dict[Seat, Character]:
        return dict(sorted({**self.living, **self.eaten}.items()))

    def pawns(self) -> set[Cell]:
        """Returns the cells on which living characters stand."""
        return {character.cell for character in self.living.values()}

    def exits(self, cell: Cell) -> list[Cell]:
        """Returns the cells one step away, with no wall or planks between."""
        return [to for to in self.setup.exits[cell] if edge(cell, to) not in self.planks]

    def neighbours(self, seat: Seat) -> list[Seat]:
        """Returns the seats whose characters are near enough to exchange cards."""
        here = self.living[seat].cell
        reach, found = self.setup.reach[here], []
        for other, friend in self.living.items():
            if (
                other != seat
                and friend.cell in reach
                and edge(here, friend.cell) not in self.planks
            ):
                found.append(other)
        return found

    def planks_beside(self, cell: Cell) -> list[Edge]:
        return sorted(pair for pair in self.planks if cell in pair)

    def aboard(self) -> list[Seat]:
        """Returns the seats whose characters are on the truck."""
        return [seat for seat, each in self.living.items() if each.cell in self.setup.truck]

    def can_drive(self) -> bool:
        truck = self.setup.truck
        if self.acting.cell not in truck or not truck.isdisjoint(self.monsters):
            return False
        held = [card for seat in self.aboard() for card in self.living[seat].hand]
        return all(card in held for card in facts.ESCAPE_ITEMS)

    def idle_monsters(self) -> list[Cell]:
        """Returns the cells of the monsters that have not yet moved in this round."""
        return [cell for cell in self.monsters if cell not in self.moved]

    def obstacles_to_characters(self) -> Obstacles:
        return Obstacles(
            halts=self.face_down.union(self.monsters),
            no_stopping=self.pawns() - self.setup.vehicles,
            early_stops=self.setup.truck.union(self.dropped),
            planks=self.planks,
        )

    def obstacles_to_monsters(self) -> Obstacles:
        return Obstacles(
            halts=self.pawns(),
            no_stopping=self.monsters,
            early_stops=self.setup.truck.union(self.dropped, *self.planks),
            planks=self.planks,
        )

    def character_moves(self, steps: int) -> tuple[Move, ...]:
        character, obstacles = self.acting, self.obstacles_to_characters()
        moves = self.setup.walks.moves(character.cell, steps, obstacles)
        if extra := facts.EXTRA_STEP.get(character.name):
            longer = self.setup.walks.moves(character.cell, steps + extra, obstacles)
            return tuple({move.path: move for move in moves + longer}.values())
        return tuple(moves)

    def monster_steps(self, cell: Cell) -> int:
        return self.steps + facts.SPEED[self.monsters[cell]]

    def monster_moves(self, cell: Cell) -> list[Move]:
        """Returns a monster's moves. A move onto a shared cell is listed for each victim."""
        obstacles, moves = self.obstacles_to_monsters(), []
        for move in self.setup.walks.moves(cell, self.monster_steps(cell), obstacles):
            if (end := move.path[-1]) in obstacles.halts:
                victims = (seat for seat, each in self.living.items() if each.cell == end)
                moves += [Move(move.path, victim=seat) for seat in victims]
            else:
                moves.append(move)
        return moves


def sure_weapon(monster: Card) -> Card:
    """Returns the card that kills this monster without a spin."""
    return "launcher" if monster == facts.BOSS else "grenade"
