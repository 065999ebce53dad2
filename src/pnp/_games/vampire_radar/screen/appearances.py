"""Defines the names and drawings by which the Play screen shows players, tokens and cells."""

from pnp._base.words import Words
from pnp._games.display import Appearance, Wording, isolated
from pnp._games.vampire_radar.print.picture import HUNTER_COLOURS, PALETTE, TOKEN_COLOURS
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import Cell
from pnp._play.protocol import Seat


def player(setup: Setup, seat: Seat, words: Words) -> Appearance:
    """Returns a seat's appearance, under the name that the family gave it, if any."""
    if isinstance(seat, int):
        usual = Appearance(
            words("screen.hunter", n=seat), f"hunter-{seat}", HUNTER_COLOURS[seat - 1]
        )
    else:
        usual = Appearance(words("screen.vampire"), "vampire", PALETTE.dark)
    own = setup.board.name_of(usual.art)
    return usual._replace(name=isolated(own)) if own else usual


def token(kind: str, words: Words) -> Appearance:
    return Appearance(words(f"screen.{kind}"), kind, TOKEN_COLOURS[kind])


def place(setup: Setup, cell: Cell, wording: Wording) -> str:
    """Returns what the players call a cell, which at a printed board is its tile's number.

    The number is passed as text, so that it keeps the digits in which it is printed.
    """
    if wording.printed:
        return wording.words("screen.tile", number=str(setup.board.numbers()[cell]))
    return setup.grid.name(cell)


def line_of_fire(setup: Setup, origin: Cell, side: str) -> list[Cell]:
    """Returns the cells that a shot crosses, from the pawn outward."""
    return sorted(setup.lines_of_fire[origin][side], key=lambda cell: abs(cell - origin))
