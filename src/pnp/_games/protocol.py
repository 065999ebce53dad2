"""The parts of a game, as the rest of pnp uses them.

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
    from pnp._games.editing import Fix, FormSection, Pawn, Stroke, Tool
    from pnp._games.showing import (
        Ending,
        EventView,
        Question,
        Scene,
        SeatOptions,
        Voice,
        WheelSector,
    )
    from pnp._games.tuning import Dial, Tweak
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
    from pnp._press.flow import Setter, Theme
    from pnp._press.kit import Kit
    from pnp._press.online import Online
    from pnp._press.options import Options


class LayoutPart(Protocol[LayoutT_contra]):
    """Reads and writes the game's own keys in a layout file."""

    KEYS: dict[str, Schema]  # the game's own keys, `grid` among them
    REQUIRED: tuple[str, ...]
    WORD: Pattern[str]  # finds the cells in a line of the grid

    def read(self, reader: Reader, nodes: Mapping[str, Node]) -> Layout: ...

    def entries(self, layout: LayoutT_contra) -> Entries: ...

    def ascii_board(self, layout: LayoutT_contra) -> AsciiBoard: ...


class ChecksPart(Protocol[LayoutT_contra]):
    """The game's layout rules."""

    RULES: dict[str, bool]  # whether each may be waived

    def faults(self, layout: LayoutT_contra) -> Iterator[Fault]: ...


class GeneratePart(Protocol):
    """Makes boards at random. A game without it has no `pnp generate`."""

    NAMES: tuple[Sequence[str], Sequence[str]]  # first and second words

    def draw(self, rng: Random) -> Layout:
        """A random layout without faults."""


class TuningPart(Protocol[LayoutT_contra]):
    """What a search for balance may change. A game without it has no `pnp balance`."""

    GAMES: int  # that settle one figure in the search

    def tweaks(self, layout: LayoutT_contra) -> list[Tweak]:
        """Legal or not. Empty if the board itself barely matters."""

    def dials(self, layout: LayoutT_contra, keep_board: bool) -> Sequence[Dial[LayoutT_contra]]:
        """The coarsest first."""

    def plays_as(self, players: int) -> int:
        """The usual number of players that gives the same game."""

    def rule_changes(
        self, old: LayoutT_contra, new: LayoutT_contra, players: int, words: Words
    ) -> list[str]:
        """In words, what the dials have changed for this many players."""


class PicturePart(Protocol[LayoutT_contra]):
    """Draws the board."""

    CELL: float  # mm, unless --cell says otherwise
    THEME: Theme

    def board(self, layout: LayoutT_contra) -> Drawing:
        """The board as it prints, one CELL to a cell, with A1 at the origin."""


class KitPart(Protocol[LayoutT_contra]):
    """Makes the pieces and the pages to read."""

    PARTS: tuple[str, ...]
    SMALLEST_CELL: float  # mm
    MAPS_A_PAGE: int  # in a book

    def kit(self, layout: LayoutT_contra, options: Options, words: Words) -> Kit: ...

    def book_entry(self, setter: Setter, height: float, layout: LayoutT_contra) -> list[Block]:
        """A set-up map, in blocks that are no taller than `height`."""


class OnlinePart(Protocol[LayoutT_contra]):
    """What a virtual table adds to the kit. A game without it has no Tabletop Simulator save."""

    def online(
        self, layout: LayoutT_contra, players: int, words: Words, cell: float | None
    ) -> Online: ...


class EditingPart(Protocol[LayoutT]):
    """What Design can change."""

    SIDES: range  # the widths and heights that the app offers
    MASCOT: str  # the drawing that stands for the game
    VALUES: Values[LayoutT]  # how a layout is taken apart for merging and undo

    def empty(self) -> Layout:
        """A board of the standard size with nothing on it."""

    def contents(self, layout: LayoutT, words: Words) -> list[str]:
        """What is on each cell, for a screen reader."""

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
        """A rule is set for these numbers of players. An empty value is the usual one."""
        return layout

    def resize(self, layout: LayoutT, grid: Grid, /) -> Layout: ...

    def suggestion(self, layout: LayoutT) -> Fix | None:
        """A legal layout near this one, if it takes none of the designer's choices."""
        return None

    def fix(self, layout: LayoutT) -> Fix | None:
        """A legal layout near this one, for which rules may be waived."""
        return None


class ScreenPart(Protocol[SetupT_contra, StateT_contra, ViewT_contra]):
    """A game on the Play screen. It is drawn from views, so it can show no more than they hold."""

    HIDDEN_SEAT: Seat | None = (
        None  # the seat that has secrets; the app takes it at a printed board
    )

    def seat_options(self, setup: SetupT_contra, words: Words) -> list[SeatOptions]: ...

    def deal(self, setup: SetupT_contra, roles: Sequence[str], rng: Random) -> Sequence[Action]:
        """Chance's first moves, which give each seat its role."""
        return ()

    def wheel(self, setup: SetupT_contra, words: Words) -> list[WheelSector]:
        """Empty for a game without a spinner."""
        return []

    def numbers(self, setup: SetupT_contra) -> Sequence[int]:
        """What is printed on each cell, if players call cells by that."""
        return ()

    def scene(self, view: ViewT_contra, voice: Voice) -> Scene: ...

    def question(self, view: ViewT_contra, voice: Voice) -> Question:
        """For the seat that is to act."""

    def event_view(self, before: ViewT_contra, after: ViewT_contra, voice: Voice) -> EventView:
        """From two views of one seat, the second with one more event."""

    def whereabouts(self, view: ViewT_contra) -> Mapping[Cell, float]:
        """Where the hidden seat may be, and how likely that is, for a seat that cannot see it."""
        return {}

    def ending(self, state: StateT_contra, words: Words) -> Ending: ...
