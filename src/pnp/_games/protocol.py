"""Defines the parts of a game, as the rest of pnp uses them.

A part is a module or an object. A small game can subclass a protocol to inherit its defaults, or
take whole parts from `defaults/`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from pnp._layouts.layout import LayoutT, LayoutT_contra
from pnp._play.protocol import SetupT_contra, StateT_contra, ViewT_contra

if TYPE_CHECKING:
    from random import Random
    from re import Pattern

    from pnp._base.words import Words
    from pnp._draw.scene import Drawing
    from pnp._draw.text import Block
    from pnp._games.display import (
        Appearance,
        DealtCard,
        Ending,
        EventView,
        Question,
        Scene,
        SeatOptions,
        WheelSector,
        Wording,
    )
    from pnp._games.editing import Fix, FormSection, Pawn, Stroke, Tool
    from pnp._games.tuning import RuleParameter, Tweak
    from pnp._games.values import Values
    from pnp._layouts.ascii_board import AsciiBoard
    from pnp._layouts.grid import Cell, Grid
    from pnp._layouts.layout import Layout
    from pnp._layouts.problems import Fault
    from pnp._layouts.reader import Reader
    from pnp._layouts.schema import Schema
    from pnp._layouts.tree import Node
    from pnp._layouts.writer import Entries
    from pnp._play.protocol import Action, Seat
    from pnp._press.flow import Palette, Typesetter
    from pnp._press.kit import Kit
    from pnp._press.online import VirtualTableExtras
    from pnp._press.options import Options
    from pnp._press.quick import QuickKit


class LayoutPart(Protocol[LayoutT_contra]):
    """Reads and writes the game's own keys in a layout file."""

    KEYS: dict[str, Schema]  # These are the game's own keys, `grid` among them.
    REQUIRED: tuple[str, ...]
    WORD: Pattern[str]  # This finds the cells in a line of the grid.

    def read(self, reader: Reader, nodes: Mapping[str, Node]) -> Layout: ...

    def entries(self, layout: LayoutT_contra) -> Entries: ...

    def ascii_board(self, layout: LayoutT_contra) -> AsciiBoard: ...


class ChecksPart(Protocol[LayoutT_contra]):
    """Checks a layout against the game's layout rules."""

    RULES: dict[str, bool]  # This says of each rule whether it may be waived.

    def faults(self, layout: LayoutT_contra) -> Iterator[Fault]: ...


class GeneratePart(Protocol):
    """Makes boards at random. A game without it has no `pnp generate`."""

    NAMES: tuple[Sequence[str], Sequence[str]]  # A board's name takes a word from each.

    def draw(self, rng: Random) -> Layout:
        """Returns a random layout without faults."""


class TuningPart(Protocol[LayoutT_contra]):
    """Says what a search for balance may change. A game without it has no `pnp balance`."""

    GAMES: int  # The search plays this many games to measure one win rate.

    def tweaks(self, layout: LayoutT_contra) -> list[Tweak]:
        """Returns small changes to the board, legal or not, or none if the board barely matters."""

    def parameters(
        self, layout: LayoutT_contra, keep_board: bool
    ) -> Sequence[RuleParameter[LayoutT_contra]]:
        """Returns the numbers that the search may adjust, the one with the largest effect first."""

    def plays_as(self, players: int) -> int:
        """Returns the usual number of players that gives the same game as this number."""

    def rule_changes(
        self, old: LayoutT_contra, new: LayoutT_contra, players: int, words: Words
    ) -> list[str]:
        """Returns a sentence for each rule that differs for this many players."""


class PicturePart(Protocol[LayoutT_contra]):
    """Draws the board."""

    CELL: float  # This is a cell's side in mm, unless --cell says otherwise.
    PALETTE: Palette

    def board(self, layout: LayoutT_contra) -> Drawing:
        """Returns the board as it prints, one CELL to a cell, with A1 at the origin."""


class KitPart(Protocol[LayoutT_contra]):
    """Makes the pieces and the pages to read."""

    PARTS: tuple[str, ...]
    SMALLEST_CELL: float  # mm
    MAPS_A_PAGE: int  # A book of boards has this many set-up maps on a page.

    def kit(self, layout: LayoutT_contra, options: Options, words: Words) -> Kit: ...

    def book_entry(self, setter: Typesetter, height: float, layout: LayoutT_contra) -> list[Block]:
        """Returns a set-up map for a book of boards, in blocks no taller than `height`."""


class QuickKitPart(Protocol[LayoutT_contra]):
    """What a `KitPart` adds if its game has a quick kit."""

    def quick_kit(
        self, layout: LayoutT_contra, options: Options, words: Words, link: str
    ) -> QuickKit:
        """Returns pages that need no scissors. They show `link` as a QR code, unless it is ''."""


class OnlinePart(Protocol[LayoutT_contra]):
    """Adds what a virtual tabletop needs. A game without it has no Tabletop Simulator save."""

    def online(
        self, layout: LayoutT_contra, players: int, words: Words, cell: float | None
    ) -> VirtualTableExtras: ...


class EditingPart(Protocol[LayoutT]):
    """Says what the Design screen can change, and makes those changes."""

    SIDES: range  # The app offers these widths and heights.
    MASCOT: str  # This drawing stands for the game.
    VALUES: Values[LayoutT]  # This takes a layout apart for merging and undo.

    def empty(self) -> Layout:
        """Returns a board of the standard size with nothing on it."""

    def contents(self, layout: LayoutT, words: Words) -> list[str]:
        """Returns what is on each cell, in words for a screen reader."""

    def pawns(self, layout: LayoutT) -> list[Pawn]:
        """Returns what starts on the board and is not printed on it."""
        return []

    def tools(self, layout: LayoutT, words: Words) -> list[Tool]: ...

    def use(self, layout: LayoutT, stroke: Stroke, words: Words, /) -> Layout: ...

    def groups(self, layout: LayoutT, words: Words, /) -> list[FormSection]:
        """Returns the game's own fields, which `fill` changes."""
        return []

    def fill(
        self, layout: LayoutT, field: str, value: str, players: list[int], words: Words, /
    ) -> Layout:
        """Returns the layout with a field set for these numbers of players.

        An empty value sets the field back to its default.
        """
        return layout

    def resize(self, layout: LayoutT, grid: Grid, /) -> Layout: ...

    def suggestion(self, layout: LayoutT) -> Fix | None:
        """Returns a legal layout near this one, if it overrides none of the designer's choices."""
        return None

    def fix(self, layout: LayoutT) -> Fix | None:
        """Returns a legal layout near this one, for which rules may be waived."""
        return None


class ScreenPart(Protocol[SetupT_contra, StateT_contra, ViewT_contra]):
    """Shows a game on the Play screen. It works from views, so it cannot give away a secret."""

    # This seat has secrets from the others. At a printed board, the app plays it.
    HIDDEN_SEAT: Seat | None = None
    HAS_CARDS: bool = False  # Cards lie face down on the board, and the app can be their deck.

    def seat_options(self, setup: SetupT_contra, words: Words) -> list[SeatOptions]:
        """Returns what the lobby offers for each seat."""

    def deal(self, setup: SetupT_contra, roles: Sequence[str], rng: Random) -> Sequence[Action]:
        """Returns the first chance outcomes, which give each seat the role that was chosen."""
        return ()

    def sides(self, setup: SetupT_contra, words: Words) -> list[Appearance]:
        """Returns how the score shows each side, in the order of the playtest's sides."""

    def dealt_cards(
        self, setup: SetupT_contra, rng: Random, words: Words
    ) -> Mapping[Cell, DealtCard]:
        """Returns a new deal of the cards that lie face down on the board, if a game has any."""
        return {}

    def wheel(self, setup: SetupT_contra, words: Words) -> list[WheelSector]:
        """Returns the spinner's sectors, or none for a game without a spinner."""
        return []

    def numbers(self, setup: SetupT_contra) -> Sequence[int]:
        """Returns the number that is printed on each cell, if players call cells by number."""
        return ()

    def scene(self, view: ViewT_contra, wording: Wording) -> Scene:
        """Returns the pieces and the players' panels that a seat sees."""

    def question(self, view: ViewT_contra, wording: Wording) -> Question:
        """Returns what to ask the seat that is to act."""

    def event_view(self, before: ViewT_contra, after: ViewT_contra, wording: Wording) -> EventView:
        """Describes an event, given one seat's views just before it and just after it."""

    def hidden_seat_odds(self, view: ViewT_contra) -> Mapping[Cell, float]:
        """Returns how likely the hidden seat is to be on each cell, as another seat sees it."""
        return {}

    def ending(self, state: StateT_contra, words: Words) -> Ending:
        """Returns the announcement of how the game ended."""
