"""A belief is the hunters' probability distribution over the vampire's cell.

It has one byte for each cell. A cell has weight 0 only if the rules say that the vampire cannot be
there, so no way of hiding can leave the hunters with an empty belief.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress

from pnp._layouts.grid import Cell

Belief = bytes  # The caches hold thousands of beliefs, and bytes are small and quick to hash.
# An observation is what a radar or a shot reveals. It packs one byte for each cell into an integer:
# 0xFF if the vampire can still be there, and otherwise 0. The tests hold it to a plain version.
Observation = int

# A belief's weights add up to about this, so that their sum along a line of fire fits in a byte.
TOTAL = 240


def normalized(weights: Sequence[float]) -> Belief:
    """Scale the weights to add up to about `TOTAL`. No positive weight is rounded down to 0."""
    scale = TOTAL / sum(weights)
    return bytes([int(weight * scale + 0.5) or 1 if weight else 0 for weight in weights])


def possible_cells(belief: Belief) -> Iterator[tuple[Cell, int]]:
    """Yield each cell where the vampire can be, with its weight."""
    return compress(enumerate(belief), belief)


def is_uncertain(belief: Belief) -> bool:
    """Tell whether more than one cell is possible."""
    return belief.count(0) < len(belief) - 1


def observation(is_possible: Iterable[bool]) -> Observation:
    """Make an observation from one truth value for each cell."""
    return 0xFF * int.from_bytes(is_possible)


def consistent_with(belief: Belief, seen: Observation) -> bytes:
    """Return the weights with 0 on every cell that the observation rules out."""
    return (int.from_bytes(belief) & seen).to_bytes(len(belief))


@lru_cache(4096)
def conditioned(belief: Belief, seen: Observation) -> Belief:
    """Apply Bayes' rule: drop the cells that the observation rules out, and normalize the rest."""
    kept = consistent_with(belief, seen)
    return belief if kept == belief else kept.translate(_normalizing_table(sum(kept)))


@cache
def _normalizing_table(total: int) -> bytes:
    """Return a table for `bytes.translate` that normalizes weights which add up to `total`."""
    scale, weights = TOTAL / total, range(1, min(total, TOTAL) + 1)
    return bytes([0, *[int(weight * scale + 0.5) or 1 for weight in weights]]).ljust(256)
