"""The values in which a game tells the app what to show, and what can be tapped.

Every `art` is the name of a drawing, and every text is in the reader's language.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp._base.words import Words
from pnp._layouts.grid import Cell
from pnp._play.protocol import Action

Tone = Literal["", "main", "good", "bad"]


class Voice(NamedTuple):
    words: Words
    printed: bool = False  # the players are at a printed board, and the app is one of them


class Face(NamedTuple):
    """Someone or something, wherever it is named."""

    name: str
    art: str
    colour: str = ""


class Role(NamedTuple):
    """A part that a seat can be given."""

    id: str
    face: Face
    note: str = ""


class SeatOptions(NamedTuple):
    """A seat before the game. Of several roles, no two seats take the same."""

    roles: Sequence[Role]
    usual: str = ""  # the level of the bot that is first offered; empty for a person


class WheelSector(NamedTuple):
    """Of the spinner."""

    face: Face
    weight: int
    number: int
    meaning: str


class ScenePiece(NamedTuple):
    cell: Cell
    face: Face
    shape: Literal["token", "card", "bar", "pile", "foe", "pawn"]  # the last three crowd together
    sign: str = ""
    beside: Cell | None = None  # a bar lies on the edge towards this cell
    acting: bool = False


class Mark(NamedTuple):
    """Something drawn over the board."""

    kind: Literal["path", "trail", "beam", "glow", "bar"]
    cells: Sequence[Cell]
    colour: str = ""


class Count(NamedTuple):
    face: Face
    number: int


class PlayerPanel(NamedTuple):
    """What a player or a pile holds."""

    face: Face
    counts: Sequence[Count] = ()
    cards: Sequence[Face] = ()
    note: str = ""
    out: bool = False


class Scene(NamedTuple):
    round: int
    pieces: Sequence[ScenePiece]
    seats: Sequence[PlayerPanel]
    piles: Sequence[PlayerPanel] = ()
    marks: Sequence[Mark] = ()


class Tap(NamedTuple):
    """A cell or a button. Ways that begin with the same cell, or the same label, share that tap."""

    label: str
    cell: Cell | None = None
    art: str = ""
    tone: Tone = ""
    toward: str = ""  # a side, for a button that is an arrow
    marks: Sequence[Mark] = ()  # shown while it is pointed at
    asks: str = ""  # once it is tapped, if more taps follow
    ends_turn: bool = False  # Such a button stands apart, where no other button ever is.


class Way(NamedTuple):
    """The taps that choose an action. Of actions with the same taps, the first is taken."""

    action: Action
    taps: Sequence[Tap]


class Lesson(NamedTuple):
    id: str
    art: str
    title: str
    text: str


class Question(NamedTuple):
    text: str
    ways: Sequence[Way]  # one for each legal action
    legend: Sequence[Face] = ()  # what each sector of the spinner would do
    lessons: Sequence[Lesson] = ()


class SpinView(NamedTuple):
    sector: int
    between: Sequence[Face] = ()  # in a fight


class EventView(NamedTuple):
    """One event, as it is seen to happen."""

    by: Face
    text: str = ""  # empty if it goes without saying
    spin: SpinView | None = None
    walk: Sequence[Cell] = ()  # the piece that now stands on the last cell came this way
    marks: Sequence[Mark] = ()
    cry: Face | None = None  # what came of it, in a word or two
    tone: Tone = ""
    chore: str = ""  # what to do on a printed board
    unchore: str = ""  # and what, if it is taken back
    lessons: Sequence[Lesson] = ()


class Ending(NamedTuple):
    title: str
    text: str
    winners: Sequence[Face]


def lesson(words: Words, name: str, art: str, **values: object) -> Lesson:
    return Lesson(name, art, *words.lines(f"lessons.{name}", **values))
