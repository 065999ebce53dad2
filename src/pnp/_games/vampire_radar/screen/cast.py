"""What the seats, the tokens and the cells are called, and how they look."""

from pnp._base.words import Words
from pnp._games.showing import Face, Voice
from pnp._games.vampire_radar.print.picture import HUNTER_COLOURS, THEME, TOKEN_COLOURS
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import Cell
from pnp._play.protocol import Seat


def player(seat: Seat, words: Words) -> Face:
    if isinstance(seat, int):
        return Face(words("setup.hunter", n=seat), f"hunter-{seat}", HUNTER_COLOURS[seat - 1])
    return Face(words("screen.vampire"), "vampire", THEME.dark)


def token(kind: str, words: Words) -> Face:
    return Face(words(f"screen.{kind}"), kind, TOKEN_COLOURS[kind])


def place(setup: Setup, cell: Cell, voice: Voice) -> str:
    """A tile's number keeps the digits in which it is printed."""
    if voice.printed:
        return voice.words("screen.tile", number=str(setup.board.numbers()[cell]))
    return setup.grid.name(cell)


def line_of_fire(setup: Setup, origin: Cell, side: str) -> list[Cell]:
    """From the pawn outward."""
    return sorted(setup.lines_of_fire[origin][side], key=lambda cell: abs(cell - origin))
