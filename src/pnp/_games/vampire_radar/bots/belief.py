"""Where the hunters believe the vampire is: a weight for each cell, and 0 where it cannot be.

No cell that the rules allow ever loses its last point, so no vampire can empty a belief.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress

from pnp._layouts.grid import Cell

Belief = bytes  # the caches hold thousands, and bytes are small and quick to look up
Mask = int  # a byte for each cell: full if an answer leaves the cell, and else 0

# A belief's weights add up to about this, so that those along a line of fire fit in a byte.
SURE = 240


def shared_out(weights: Sequence[float]) -> Belief:
    scale = SURE / sum(weights)
    return bytes([int(weight * scale + 0.5) or 1 if weight else 0 for weight in weights])


def suspects(belief: Belief) -> Iterator[tuple[Cell, int]]:
    """The possible cells, with their weights."""
    return compress(enumerate(belief), belief)


def is_unsure(belief: Belief) -> bool:
    return belief.count(0) < len(belief) - 1


def mask_of(is_left: Iterable[bool]) -> Mask:
    return 255 * int.from_bytes(is_left)


def within(belief: Belief, mask: Mask) -> bytes:
    """The weights that an answer leaves, before they are shared out again."""
    return (int.from_bytes(belief) & mask).to_bytes(len(belief))


@lru_cache(4096)
def narrowed(belief: Belief, mask: Mask) -> Belief:
    kept = within(belief, mask)
    return belief if kept == belief else kept.translate(_rescaled(sum(kept)))


@cache
def _rescaled(total: int) -> bytes:
    """What each weight becomes when all of them add up to `total`."""
    scale, possible = SURE / total, range(1, min(total, SURE) + 1)
    return bytes([0, *[int(weight * scale + 0.5) or 1 for weight in possible]]).ljust(256)
