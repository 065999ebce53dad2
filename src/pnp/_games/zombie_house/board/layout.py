"""Defines a Zombie House floor plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from pnp._base import limits
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.content import CardSettings, CardType, CharacterType, Kind
from pnp._games.zombie_house.rules.content import CharacterSettings as CharacterSettings
from pnp._layouts.grid import Cell, Edge, Grid, Maze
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
    "lanterns": 0,
} | {DECK + card: copies for card, copies in content.DECK.items()}


@dataclass(frozen=True, kw_only=True)
class House(Layout):
    game = "zombie-house"

    marks: str  # Each square has one character: its room's letter, a dot for the yard, or a gap.
    # Each entry is a room's letter and its kind, which may be any word.
    rooms: tuple[tuple[str, str], ...] = ()
    labels: tuple[tuple[str, str], ...] = ()
    doors: tuple[Edge, ...] = ()
    windows: tuple[Edge, ...] = ()
    stairs: tuple[Edge, ...] = ()
    start: tuple[int, ...] = ()
    exit: tuple[int, ...] = ()
    cards: tuple[int, ...] | None = None
    deck_changes: tuple[tuple[str, int], ...] = ()
    card_settings: tuple[CardSettings, ...] = ()
    characters: tuple[CharacterSettings, ...] = ()
    cast: tuple[str, ...] = content.CAST
    hearts: int = facts.HEARTS
    weights: tuple[int, ...] = facts.WEIGHTS
    moves: str = facts.MOVES[0]
    weapons: str = facts.WEAPON_USE[0]
    lanterns: int = 0  # With none, the eaten play the monsters.

    @property
    def player_counts(self) -> range:
        return range(facts.PLAYERS[0], len(self.cast) + 1)

    @property
    def usual_players(self) -> int:
        """Returns the game's usual number of players, or fewer if the cast is smaller."""
        return self.nearest_player_count(facts.USUAL_PLAYERS)

    def _plain_rules(self) -> dict[str, Setting]:
        rules = {"hearts": self.hearts, "spinner": self.weights, "moves": self.moves}
        rules |= {"weapons": self.weapons, "lanterns": self.lanterns}
        rules |= {DECK + card: n for card, n in self.deck_changes}
        return {rule: value for rule, value in rules.items() if value != USUAL.get(rule, 0)}

    def _with_plain_rules(self, rules: Mapping[str, Setting]) -> Self:
        every = {**USUAL, **rules}
        deck = {card: every.get(DECK + card, 0) for card in self.card_types}
        return replace(
            self,
            hearts=every["hearts"],
            weights=every["spinner"],
            moves=every["moves"],
            weapons=every["weapons"],
            lanterns=every["lanterns"],
            deck_changes=deck_changes(deck),
        )

    def _usual(self, rule: str, players: int) -> Setting:
        return USUAL.get(rule, 0) if rule.startswith(DECK) else USUAL[rule]

    @property
    def has_lanterns(self) -> bool:
        """Returns whether all win or lose together, even before the players are counted."""
        return "lanterns" in self.given_rules()

    @property
    def is_team_game(self) -> bool:
        return self.has_lanterns

    @property
    def card_types(self) -> Mapping[str, CardType]:
        """Returns every card that the house knows by id, whether or not the deck has it."""
        return content.card_types(self.card_settings)

    @property
    def character_types(self) -> Mapping[str, CharacterType]:
        """Returns every character that the house knows by id, whether or not it is in the cast."""
        return content.character_types(self.characters)

    @property
    def deck(self) -> dict[str, int]:
        """Returns the copies of every card that the house knows, which may be 0."""
        return dict.fromkeys(self.card_types, 0) | dict(content.DECK) | dict(self.deck_changes)

    def _decks(self) -> list[dict[str, int]]:
        counts = self.player_counts if self.by_players else self.player_counts[:1]
        return [self.for_players(players).deck for players in counts]

    def most_copies(self) -> dict[str, int]:
        """Returns the most copies that any number of players needs, of each card that is used."""
        decks = self._decks()
        return {card: n for card in decks[0] if (n := max(deck[card] for deck in decks))}

    def in_deck(self, *kinds: Kind) -> list[CardType]:
        """Returns the cards that some number of players uses, of these kinds or of all."""
        cards = [self.card_types[card] for card in self.most_copies()]
        return content.of_kind(cards, *kinds) if kinds else cards

    def in_cast(self) -> list[CharacterType]:
        return [self.character_types[who] for who in self.cast]

    def weapons_in_play(self) -> list[CardType]:
        """Returns the weapons that are in the deck, or that one of the cast always has."""
        found = {*self.most_copies(), *(who.has for who in self.in_cast())}
        return [c for c in self.card_types.values() if c.id in found and c.group == "weapons"]

    def largest_deck(self) -> int:
        """Returns the size of the largest deck that any number of players uses."""
        return max(sum(deck.values()) for deck in self._decks())

    def card_room(self) -> int:
        """Returns how many cells can take a card."""
        return len(self.grid.cells) - len(set(self.start))

    def is_small(self) -> bool:
        """Returns whether the plan has too few cells for the standard deck."""
        return self.card_room() < sum(content.DECK.values())

    def card(self, card: str) -> CardSettings:
        return next((c for c in self.card_settings if c.id == card), CardSettings(card))

    def with_card(self, card: CardSettings) -> Self:
        """Returns a copy in which a card is added or changed."""
        every = {each.id: each for each in (*self.card_settings, card)}.values()
        kept = tuple(c for c in every if content.given(c) or c.id not in content.CARDS)
        return replace(self, card_settings=kept).with_rules(self.given_rules())

    def character(self, character: str) -> CharacterSettings:
        return next((c for c in self.characters if c.id == character), CharacterSettings(character))

    def with_character(self, character: CharacterSettings) -> Self:
        """Returns a copy in which a character is added or changed. The cast stays as it is."""
        every = {id: CharacterSettings(id) for id in content.CHARACTERS}
        every |= {each.id: each for each in (*self.characters, character)}
        kept = (c for c in every.values() if content.given(c) or c.id not in content.CHARACTERS)
        return replace(self, characters=tuple(kept))

    def hearts_of(self, character: str) -> int:
        who = self.character_types[character]
        return who.hearts or self.hearts + who.extra_hearts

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
        """Returns each cell and side where a room touches the board's edge or a gap."""
        rooms = (cell for cell in self.grid.cells if self.marks[cell] != YARD)
        return [(c, side) for c in rooms for side in "nesw" if self.grid.step(c, side) is None]

    def maze(self) -> Maze:
        return Maze(self.grid, self.walls(), self.stairs)

    def ground_size(self) -> Grid:
        """Returns a rectangle of the size of the storey on which the car stands."""
        storeys = self.grid.islands()
        ground = next((cells for cells in storeys if set(self.start) & set(cells)), storeys[0])
        *_, width, height = self.grid.bounds(ground)
        return Grid(width, height)

    def stairs_from(self, cell: Cell) -> list[Cell]:
        """Returns the cells to which stairs lead from this one."""
        return [sum(pair) - cell for pair in self.stairs if cell in pair]

    def areas(self) -> list[int]:
        """Returns a mask for each connected part of a room or of the yard."""
        return Maze(self.grid, [*self.walls(), *self.openings()]).areas()


def deck_changes(deck: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple((card, n) for card, n in deck.items() if n != content.DECK.get(card, 0))
