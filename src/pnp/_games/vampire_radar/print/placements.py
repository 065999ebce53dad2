"""Works out where every piece lies on the players' table."""

from collections import defaultdict
from collections.abc import Sequence

from pnp._draw.shapes import Point
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.aids import CENTRE, HEIGHT, WING
from pnp._games.vampire_radar.print.picture import wall_turn
from pnp._games.vampire_radar.print.plans import size_of
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._press.kit import Batch, Placement
from pnp._press.maps import middle

_GAP = 8.0
_IN_A_ROW = 3  # This many tokens lie in a row in front of a player.


def _crowd(pawns: Sequence[str], at: Point, cell: float) -> list[Placement]:
    """Spreads the pawns on one tile along the diagonal that has no numbers."""
    gaps = max(2, len(pawns) - 1)
    shares = ((n - (len(pawns) - 1) / 2) / gaps for n in range(len(pawns)))
    return [
        Placement(pawn, at[0] + share * cell * 0.5, at[1] + share * cell * 0.34)
        for pawn, share in zip(pawns, shares, strict=True)
    ]


def _seat(seat: int, size: Point, along: float, out: float, piece: str) -> Placement:
    """Places a piece beside the board, facing its owner.

    Seat 0 is the vampire's, and the others follow to its left. `along` is measured from the middle
    of that side, and `out` from the board's edge.
    """
    width, height = size
    x, y = (
        (width / 2 + along, height + out),
        (-out, height / 2 + along),
        (width / 2 - along, -out),
        (width + out, height / 2 - along),
    )[seat]
    return Placement(piece, x, y, 90 * seat)


def set_up(board: Board, batches: Sequence[Batch], cell: float, players: int) -> list[Placement]:
    return pieces_in(board, State(Setup(board, players)), batches, cell)


def pieces_in(board: Board, state: State, batches: Sequence[Batch], cell: float) -> list[Placement]:
    """Places the pieces of a game's state, lowest first. Those that left the game are left out."""
    grid = board.grid
    stock: dict[str, list[str]] = defaultdict(list)
    sizes: dict[str, Point] = {}
    for batch in batches:
        for piece in batch.pieces:
            if piece.kind != "tile":
                stock[piece.name].append(piece.id)
                sizes[piece.name] = batch.width, batch.height
    placements = [
        Placement(f"tile-{number}", *middle(grid, index, cell), wall_turn(tile))
        for index, (tile, number) in enumerate(zip(board.tiles, board.numbers(), strict=True))
        if index not in grid.gaps
    ]
    for kind, lying in (("bullet", state.bullets), ("bat", state.bats)):
        for index in sorted(lying):
            placements.append(Placement(stock[kind].pop(0), *middle(grid, index, cell)))
    standing = defaultdict(list)
    for hunter, cells in state.pawns.items():
        for index in cells:
            standing[index].append(stock[f"hunter-{hunter}"].pop(0))
    for index, pawns in standing.items():
        placements += _crowd(pawns, middle(grid, index, cell), cell)

    size, (wide, deep), pitch = size_of(grid, cell), sizes["summary"], sizes["bat"][0] + 2
    hands = [("bat", state.life), *(("bullet", held) for held in state.hands.values())]
    for seat, (kind, held) in enumerate(hands):
        # The vampire's card is the last. Its screen takes the middle of its side.
        aside = wide / 2 + (_GAP + CENTRE / 2 + WING / 3) * (not seat)
        card = stock["summary"][seat - 1]
        placements.append(_seat(seat, size, -aside, _GAP + deep / 2, card))
        for n in range(held):
            along = aside - wide / 2 + _GAP + (n % _IN_A_ROW + 0.5) * pitch
            out = _GAP + (n // _IN_A_ROW + 0.5) * pitch
            placements.append(_seat(seat, size, along, out, stock[kind].pop(0)))
    screen = _seat(0, size, 0, _GAP + HEIGHT / 2, stock["screen"][0])
    return [*placements, screen._replace(turn=180)]
