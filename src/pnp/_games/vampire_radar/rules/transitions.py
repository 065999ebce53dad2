"""What each action does to the pieces. The game's state and the bots' searches both call these."""

from functools import lru_cache

from pnp._layouts.grid import Cell, Cells

Pawns = tuple[Cell, ...]  # These are the cells of one hunter's pawns, in ascending order.


def after_move(
    pawns: Pawns, hand: int, bullets: Cells, origin: Cell, to: Cell
) -> tuple[Pawns, int, Cells]:
    """Returns the hunter's pawns and hand, and the bullet tokens, after one pawn has moved."""
    if to in bullets:
        return _moved(pawns, origin, to), hand + 1, _without(bullets, to)
    return _moved(pawns, origin, to), hand, bullets


def after_shot(hand: int) -> int:
    """Returns the hunter's hand after a shot."""
    return hand - 1


def after_attack(pawns: Pawns, hand: int, cell: Cell) -> tuple[Pawns, int]:
    """Returns the victim's pawns and hand. The bullets leave the game with the last pawn."""
    left = list(pawns)
    left.remove(cell)
    return tuple(left), hand if left else 0


def after_heal(bats: Cells, life: int, max_life: int, cell: Cell) -> tuple[Cells, int]:
    """Returns the bat tokens and the vampire's life after it has taken the token on this cell."""
    return _without(bats, cell), min(life + 1, max_life)


# These two are cached so that equal values are one object, which keeps the bots' caches small.


@lru_cache(4096)
def _moved(pawns: Pawns, origin: Cell, to: Cell) -> Pawns:
    moved = list(pawns)
    moved[moved.index(origin)] = to
    return tuple(sorted(moved))


@lru_cache(1024)
def _without(tokens: Cells, cell: Cell) -> Cells:
    return tokens - {cell}
