"""Draws a picture of each piece with its name, for the inside of the cover."""

from pnp._draw.scene import Drawing, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board, standard_numbers
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.aids import standing_screen
from pnp._games.vampire_radar.print.pieces import hunter_pawn, printed_tile
from pnp._games.vampire_radar.print.plans import RULE
from pnp._press.flow import Typesetter, stack

_LARGEST, _SMALLEST = 31, 16  # These are sizes of a tile's side.
_OTHER_PIECES = 4  # The two tokens, the pawn and the screen have a row of their own.


def _pictures(setter: Typesetter, board: Board, side: float) -> dict[str, tuple[Drawing, float]]:
    """Returns each piece's drawing, which is `side` high, with its width."""
    found: dict[str, tuple[Drawing, float]] = {}
    for kind, numbers in standard_numbers().items():
        if kind not in board.counts():
            continue
        face = picture.tile_face(printed_tile(kind), numbers[0], side)
        found[kind] = Group([Shape(box(0, 0, side, side), picture.GROUT, RULE, 0.2), face]), side
    for kind in picture.TOKEN_COLOURS:
        found[f"{kind}-token"] = picture.token(kind, side / 2, side / 2, side * 0.75), side
    pawn = hunter_pawn(board, 0, 0, side * 0.68).folded
    assert pawn is not None
    found["pawn"] = pawn.drawing, pawn.width
    screen = standing_screen(setter.words, side * 1.15)
    found["screen"] = placed([screen.drawing], 0, (side - screen.height) / 2), side * 1.15
    return found


def _at_size(setter: Typesetter, board: Board, side: float) -> Block:
    words, blocks = setter.words, [setter.heading(setter.words("inventory.title"))]
    pictures = list(_pictures(setter, board, side).items())
    for row in (pictures[:-_OTHER_PIECES], pictures[-_OTHER_PIECES:]):
        column = setter.share(len(row)).at(size=8.5)
        cells = [
            [
                column.figure(drawing, width, side),
                column.text(words(f"inventory.{name}"), align="middle"),
            ]
            for name, (drawing, width) in row
        ]
        blocks.append(setter.row([(column.width, stack(cell)) for cell in cells]))
    return stack(blocks, 3)


def inventory(setter: Typesetter, height: float, board: Board) -> Block:
    """Returns the list as large as fits.

    If none fits it is left out, as the rules name each piece.
    """
    sizes = (_at_size(setter, board, side) for side in range(_LARGEST, _SMALLEST - 1, -3))
    return next((block for block in sizes if block.height <= height), Block(0, Group([])))
