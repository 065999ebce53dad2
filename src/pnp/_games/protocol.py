"""What the rest of pnp asks of a game's folder. mypy holds each game's files to it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from random import Random
    from re import Pattern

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
    from pnp._play.protocol import Action, Playtest, Seat
    from pnp._press.flow import Setter, Theme
    from pnp._press.kit import Kit
    from pnp._press.online import Online
    from pnp._press.options import Options
    from pnp._press.words import Words


class LayoutFile(Protocol):
    TITLE: str
    DEFAULT: str  # the bundled layout that a bare `pnp build` prints
    KEYS: dict[str, Schema]  # the game's own keys, `grid` among them
    REQUIRED: tuple[str, ...]
    WORD: Pattern[str]  # finds the cells in a line of the grid

    def read(self, reader: Reader, nodes: Mapping[str, Node]) -> Layout: ...

    def entries(self, layout: Any) -> Entries: ...

    def sketch(self, layout: Any) -> AsciiBoard: ...


class ChecksFile(Protocol):
    RULES: dict[str, bool]  # whether each may be waived

    def faults(self, layout: Any) -> Iterator[Fault]: ...


class GenerateFile(Protocol):
    NAMES: tuple[Sequence[str], Sequence[str]]  # first and second words

    def draw(self, rng: Random) -> Layout:
        """A random layout without faults."""


class TuningFile(Protocol):
    GAMES: int  # that settle one figure in the search

    def tweaks(self, layout: Any) -> list[Tweak]:
        """Legal or not. Empty if the board itself barely matters."""

    def dials(self, layout: Any, keep_board: bool) -> list[Dial]:
        """The coarsest first."""

    def plays_as(self, players: int) -> int:
        """The usual number of players that gives the same game."""

    def rule_changes(self, old: Any, new: Any, players: int, words: Words) -> list[str]:
        """In words, what the dials have changed for this many players."""


class PictureFile(Protocol):
    CELL: float  # mm, unless --cell says otherwise
    THEME: Theme

    def board(self, layout: Any) -> Drawing:
        """The board as it prints, one CELL to a cell, with A1 at the origin."""


class KitFile(Protocol):
    PARTS: tuple[str, ...]
    SMALLEST_CELL: float  # mm
    MAPS_A_PAGE: int  # in a book

    def kit(self, layout: Any, options: Options, words: Words) -> Kit: ...

    def online(self, layout: Any, players: int, words: Words, cell: float | None) -> Online: ...

    def book_entry(self, setter: Setter, height: float, layout: Any) -> list[Block]:
        """A set-up map, in blocks that are no taller than `height`."""


class EditingFile(Protocol):
    SIDES: range  # the widths and heights that the app offers
    MASCOT: str  # the drawing that stands for the game
    VALUES: Values[Any]  # how a layout is taken apart for merging and undo

    def empty(self) -> Layout:
        """A board of the standard size with nothing on it."""

    def contents(self, layout: Any, words: Words) -> list[str]:
        """What is on each cell, for a screen reader."""

    def pawns(self, layout: Any) -> list[Pawn]: ...

    def tools(self, layout: Any, words: Words) -> list[Tool]: ...

    def use(self, layout: Any, stroke: Stroke, words: Words, /) -> Layout: ...

    def groups(self, layout: Any, words: Words, /) -> list[FormSection]: ...

    def fill(
        self, layout: Any, field: str, value: str, players: list[int], words: Words, /
    ) -> Layout:
        """A rule is set for these numbers of players. An empty value is the usual one."""

    def resize(self, layout: Any, grid: Grid, /) -> Layout: ...

    def suggestion(self, layout: Any) -> Fix | None:
        """A legal layout near this one, if it takes none of the designer's choices."""

    def fix(self, layout: Any) -> Fix | None:
        """A legal layout near this one, for which rules may be waived."""


class ScreenFile(Protocol):
    """A game on the Play screen. It is drawn from views, so it can show no more than they hold."""

    HIDDEN_SEAT: Seat | None  # the seat that has secrets; the app takes it at a printed board

    def seat_options(self, setup: Any, words: Words) -> list[SeatOptions]: ...

    def deal(self, setup: Any, roles: Sequence[str], rng: Random) -> Sequence[Action]:
        """Chance's first moves, which give each seat its role."""

    def wheel(self, setup: Any, words: Words) -> list[WheelSector]:
        """Empty for a game without a spinner."""

    def numbers(self, setup: Any) -> Sequence[int]:
        """What is printed on each cell, if players call cells by that."""

    def scene(self, view: Any, voice: Voice) -> Scene: ...

    def question(self, view: Any, voice: Voice) -> Question:
        """For the seat that is to act."""

    def deed(self, before: Any, after: Any, voice: Voice) -> EventView:
        """From two views of one seat, the second with one more event."""

    def whereabouts(self, view: Any) -> Mapping[Cell, float]:
        """Where the keeper may be, and how likely that is, for a seat that cannot see it."""

    def ending(self, state: Any, words: Words) -> Ending: ...


class Game(Protocol):
    """All that the rest of the code sees of a game. Each part is imported when first needed."""

    id: str
    folder: Path

    @property
    def layout(self) -> LayoutFile: ...

    @property
    def checks(self) -> ChecksFile: ...

    @property
    def playtest(self) -> Playtest: ...

    @property
    def generate(self) -> GenerateFile: ...

    @property
    def tuning(self) -> TuningFile: ...

    @property
    def picture(self) -> PictureFile: ...

    @property
    def kit(self) -> KitFile: ...

    @property
    def editing(self) -> EditingFile: ...

    @property
    def screen(self) -> ScreenFile: ...

    @property
    def starter(self) -> str:
        """The text that `pnp new` writes."""
        return (self.folder / "board" / "starter.yaml").read_text("utf-8")
