"""Defines the values with which a game tells the Play screen what to show, and what can be tapped.

Every `art` is the name of a drawing, and every text is in the user's language.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp._base.words import Words
from pnp._layouts.grid import Cell
from pnp._play.protocol import Action

Tone = Literal["", "main", "good", "bad"]
# The page draws these on buttons, for players who cannot read the label.
Symbol = Literal["", "wheel", "check", "close", "pause", "swap"]


class Wording(NamedTuple):
    """How to word things: in which language, and whether for players at a printed board."""

    words: Words
    printed: bool = False


class Appearance(NamedTuple):
    """The name, the drawing and the colour by which a player or a thing is shown."""

    name: str
    art: str
    colour: str = ""


class Role(NamedTuple):
    """A character or a side that a seat can be given."""

    id: str
    appearance: Appearance
    note: str = ""


class SeatOptions(NamedTuple):
    """What can be chosen for a seat before the game. No two seats may take the same role."""

    roles: Sequence[Role]
    usual: str = ""  # The lobby first offers a bot of this level, or a person if it is empty.


class WheelSector(NamedTuple):
    """One sector of the spinner. Its weight is its share of the wheel."""

    appearance: Appearance
    weight: int
    number: int
    meaning: str


class ScenePiece(NamedTuple):
    """A piece on the board. The piles, foes and pawns of one cell are drawn side by side."""

    cell: Cell
    appearance: Appearance
    shape: Literal["token", "card", "bar", "pile", "foe", "pawn"]
    sign: str = ""  # This short text, such as a number, is written on the piece.
    beside: Cell | None = None  # A bar lies on the edge towards this cell.
    acting: bool = False


class Mark(NamedTuple):
    """A line or a highlight that is drawn over the board."""

    kind: Literal["path", "trail", "beam", "glow", "bar"]
    cells: Sequence[Cell]
    colour: str = ""


class Count(NamedTuple):
    """How many of something a player has, such as hearts or bullets."""

    appearance: Appearance
    number: int
    in_pictures: bool = False  # Each one is drawn, so that a child can count them.
    spent: int = 0  # This many more are drawn faintly.


class PlayerPanel(NamedTuple):
    """What a player or a pile holds, as it is listed beside the board."""

    appearance: Appearance
    counts: Sequence[Count] = ()
    cards: Sequence[Appearance] = ()
    note: str = ""
    out: bool = False


class Scene(NamedTuple):
    """Everything that a seat sees at one moment of a game."""

    round: int
    pieces: Sequence[ScenePiece]
    seats: Sequence[PlayerPanel]
    piles: Sequence[PlayerPanel] = ()
    marks: Sequence[Mark] = ()
    shared: Sequence[Count] = ()  # These belong to the whole team.


class Tap(NamedTuple):
    """A cell or a button to tap. Sequences that begin with the same cell or label share a tap."""

    label: str
    cell: Cell | None = None
    art: str = ""
    symbol: Symbol = ""
    tone: Tone = ""
    toward: str = ""  # The button is an arrow that points to this side.
    marks: Sequence[Mark] = ()  # These are shown while the user points at the tap.
    prompt: str = ""  # This is asked after the tap, if more taps follow.
    ends_turn: bool = False  # Such a button stands apart, where no other button ever is.


class TapSequence(NamedTuple):
    """The taps that choose an action. If several actions have the same taps, the first is taken."""

    action: Action
    taps: Sequence[Tap]


class Tip(NamedTuple):
    """A rule that is explained once, when it first matters. Its id is stored in the settings."""

    id: str
    art: str
    title: str
    text: str


class LegendEntry(NamedTuple):
    """What a sector of the spinner would do, in a few words and as a drawing."""

    sector: Appearance
    text: str
    art: str = ""  # There is none if the sector does nothing.


class Question(NamedTuple):
    """What the seat to act is asked, and how it can answer."""

    text: str
    sequences: Sequence[TapSequence]  # There is one for each legal action.
    legend: Sequence[LegendEntry] = ()
    tips: Sequence[Tip] = ()
    steps: int = 0  # The steps that were spun are shown as dots.


class SpinView(NamedTuple):
    """A spin of the wheel, as it is animated."""

    sector: int
    between: Sequence[Appearance] = ()  # These two are fighting.


class EventView(NamedTuple):
    """One event, as it is logged and animated for a seat."""

    by: Appearance
    text: str = ""  # An event without a text is neither logged nor animated.
    spin: SpinView | None = None
    walk: Sequence[Cell] = ()  # The piece that now stands on the last cell came this way.
    marks: Sequence[Mark] = ()
    caption: Appearance | None = None  # This shows the result over the board, in a few words.
    tone: Tone = ""
    instruction: str = ""  # This says what to do on a printed board.
    undo_instruction: str = ""  # This says what to do there if the event is undone.
    tips: Sequence[Tip] = ()


class Ending(NamedTuple):
    """The announcement of how a game ended."""

    title: str
    text: str
    winners: Sequence[Appearance]


class DealtCard(NamedTuple):
    """A card that the app holds for players at a printed board, and what it does."""

    appearance: Appearance
    note: str
    tone: Tone = ""


def tip(words: Words, name: str, art: str, **values: object) -> Tip:
    """Returns the tip whose title and text are the catalogue's entry `tips.NAME`."""
    return Tip(name, art, *words.lines(f"tips.{name}", **values))


def isolated(name: str) -> str:
    """Sets a user's name apart from the sentence around it, whose direction may differ."""
    return f"\u2068{name}\u2069"
