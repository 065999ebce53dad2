"""Defines a Zombie House floor plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from pnp._base import limits
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge, Maze
from pnp._layouts.layout import Layout, Setting

YARD = "."
HEARTS = range(1, 21)
WEIGHT = range(1, 101)
COPIES = range(limits.DECK_CARDS + 1)
DECK = "deck/"  # A rule for a card's count is named by this prefix and the card.
USUAL: dict[str, Setting] = {
    "hearts": facts.HEARTS,
    "spinner": facts.WEIGHTS,
    "moves": facts.MOVES[0],
    "weapons": facts.WEAPON_USE[0],
} | {DECK + card: copies for card, copies in facts.DECK.items()}


class CharacterSettings(NamedTuple):
    """The name and the hearts that a layout gives to one character."""

    id: str
    name: str = ""
    hearts: int | None = None


@dataclass(frozen=True, kw_only=True)
class House(Layout):
    game = "zombie-house"
    player_counts = facts.PLAYERS

    marks: str  # Each cell has one character: its room's letter, or a dot for the yard.
    # Each entry is a room's letter and its kind, which may be any word.
    rooms: tuple[tuple[str, str], ...] = ()
    labels: tuple[tuple[str, str], ...] = ()
    doors: tuple[Edge, ...] = ()
    windows: tuple[Edge, ...] = ()
    start: tuple[int, ...] = ()
    exit: tuple[int, ...] = ()
    cards: tuple[int, ...] | None = None
    deck_changes: tuple[tuple[str, int], ...] = ()
    characters: tuple[CharacterSettings, ...] = ()
    hearts: int = facts.HEARTS
    weights: tuple[int, ...] = facts.WEIGHTS
    moves: str = facts.MOVES[0]
    weapons: str = facts.WEAPON_USE[0]

    def _plain_rules(self) -> dict[str, Setting]:
        rules = {"hearts": self.hearts, "spinner": self.weights, "moves": self.moves}
        rules |= {"weapons": self.weapons} | {DECK + card: n for card, n in self.deck_changes}
        return {rule: value for rule, value in rules.items() if value != USUAL[rule]}

    def _with_plain_rules(self, rules: Mapping[str, Setting]) -> Self:
        every = {**USUAL, **rules}
        return replace(
            self,
            hearts=every["hearts"],
            weights=every["spinner"],
            moves=every["moves"],
            weapons=every["weapons"],
            deck_changes=deck_changes({card: every[DECK + card] for card in facts.DECK}),
        )

    def _usual(self, rule: str, players: int) -> Setting:
        return USUAL[rule]

    @property
    def deck(self) -> dict[str, int]:
        return facts.DECK | dict(self.deck_changes)

    def largest_deck(self) -> int:
        """Returns the size of the largest deck that any number of players uses."""
        return max(sum(self.for_players(players).deck.values()) for players in facts.PLAYERS)

    def card_room(self) -> int:
        """Returns how many cells can take a card."""
        return len(self.grid.cells) - len(set(self.start))

    def is_small(self) -> bool:
        """Returns whether the plan has too few cells for the standard deck."""
        return self.card_room() < sum(facts.DECK.values())

    def character(self, character: str) -> CharacterSettings:
        return next((c for c in self.characters if c.id == character), CharacterSettings(character))

    def with_character(self, character: CharacterSettings) -> Self:
        every = (character if id == character.id else self.character(id) for id in facts.CHARACTERS)
        return replace(self, characters=tuple(c for c in every if c.name or c.hearts))

    def hearts_of(self, character: str) -> int:
        usual = self.hearts + facts.EXTRA_HEARTS.get(character, 0)
        return self.character(character).hearts or usual

    def name_of(self, character: str) -> str:
        """Returns the user's name for a character, or an empty string."""
        return self.character(character).name

    def label_of(self, mark: str) -> str:
        return dict(self.labels).get(mark, "")

    def die(self) -> list[str] | None:
        """Returns the sector for each face of a die, or None if no die has the spinner's odds."""
        total = sum(self.weights)
        if any(weight * facts.DIE_FACES % total for weight in self.weights):
            return None
        shares = zip(facts.SECTORS, self.weights, strict=True)
        return [name for name, weight in shares for _ in range(weight * facts.DIE_FACES // total)]

    def divides(self, pair: Edge) -> bool:
        """Returns whether two neighbouring cells have a wall, a door or a window between them."""
        return self.grid.distance(*pair) == 1 and self.marks[pair[0]] != self.marks[pair[1]]

    def openings(self) -> set[Edge]:
        return set(filter(self.divides, self.doors + self.windows))

    def walls(self) -> list[Edge]:
        openings, marks = self.openings(), self.marks
        return [e for e in self.grid.edges() if marks[e[0]] != marks[e[1]] and e not in openings]

    def outer_walls(self) -> list[tuple[int, str]]:
        """Returns each cell and side where a room touches the board's edge."""
        rooms = (cell for cell in self.grid.cells if self.marks[cell] != YARD)
        return [(c, side) for c in rooms for side in "nesw" if self.grid.step(c, side) is None]

    def maze(self) -> Maze:
        return Maze(self.grid, self.walls())

    def areas(self) -> list[int]:
        """Returns a mask for each connected part of a room or of the yard."""
        return Maze(self.grid, [*self.walls(), *self.openings()]).areas()


def deck_changes(deck: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple((card, deck[card]) for card, n in facts.DECK.items() if deck.get(card, n) != n)
