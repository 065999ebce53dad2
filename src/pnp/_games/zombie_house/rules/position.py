"""Defines everything that the players can see.

It does not hold the faces of the face-down cards.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from pnp._games.zombie_house.rules.actions import Card, Move, Seat
from pnp._games.zombie_house.rules.content import CardType, CharacterType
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
    LAST_BITE = "last-bite"  # The last heart is gone, but the character has a healing card.
    AFTER = "after"  # A character's move and fights are done.
    MONSTERS = "monsters"  # An eaten player's turn begins.
    PROWL = "prowl"  # An eaten player has spun, and may move a monster.


@dataclass(frozen=True)
class Character:
    name: str
    cell: Cell  # An eaten character keeps the cell where it was eaten.
    hearts: int
    traits: CharacterType
    hand: tuple[Card, ...] = ()

    def wields(self, weapons: frozenset[Card]) -> bool:
        """Returns whether the character holds one of these weapons, or has one as its own."""
        return self.traits.has in weapons or not weapons.isdisjoint(self.hand)

    def among(self, cards: frozenset[Card]) -> list[Card]:
        """Returns those of these cards that the character can play, its own weapon first."""
        if self.traits.has not in cards and cards.isdisjoint(self.hand):
            return []
        return [card for card in dict.fromkeys((self.traits.has, *self.hand)) if card in cards]

    def count(self, cards: frozenset[Card]) -> int:
        """Returns how many cards of the hand are among these."""
        return sum(map(cards.__contains__, self.hand))

    def without(self, card: Card) -> "Character":
        at = self.hand.index(card)
        return changed(self, hand=self.hand[:at] + self.hand[at + 1 :])

    def taking(self, *cards: Card) -> "Character":
        return changed(self, hand=self.hand + cards)


def starting(setup: Setup, seat: Seat, name: str) -> Character:
    """Returns a character as it begins the game in this seat."""
    house = setup.house
    return Character(name, setup.start_of(seat), house.hearts_of(name), house.character_types[name])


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
    laid: Mapping[Edge, Card] = field(default_factory=dict)  # These cards became the planks.
    lanterns: int = 0  # This many of the team's lanterns still burn.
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

    @property
    def foe(self) -> CardType:
        """Returns the monster that the acting character is fighting."""
        return self.setup.cards.types[self.monsters[self.acting.cell]]

    def killing_weapons(self, sector: str) -> list[Card]:
        """Returns the acting character's weapons that win the present fight on this sector."""
        weapons = self.setup.cards.striking[self.foe.id].get(sector)
        return self.acting.among(weapons) if weapons else []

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
        if self.waits_for_friends():
            return False
        held = [card for seat in self.aboard() for card in self.living[seat].hand]
        return self.setup.cards.escape_items.issubset(held)

    def waits_for_friends(self) -> bool:
        """Returns whether the truck must stay: with lanterns, it leaves only with everyone."""
        return self.lanterns > 0 and len(self.aboard()) < len(self.living)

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
        if not character.traits.steps:
            return tuple(moves)
        for extra in range(1, character.traits.steps + 1):
            moves += self.setup.walks.moves(character.cell, steps + extra, obstacles)
        return tuple({move.path: move for move in moves}.values())

    def monster_steps(self, cell: Cell) -> int:
        return self.steps + self.setup.cards.types[self.monsters[cell]].steps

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
