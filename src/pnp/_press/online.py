"""Defines what a game adds to its kit for a virtual table.

Positions are in mm, as in a `Placement`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pnp._draw.scene import Drawing
from pnp._draw.shapes import Point
from pnp._press.kit import Batch, Placement


class DieFace(NamedTuple):
    """One outcome of a spin or a roll. Its odds are in proportion to `weight`."""

    name: str
    weight: int
    colour: str
    face: Drawing  # This fills a square of 1 mm.


class HiddenZone(NamedTuple):
    """A part of the table that only the first seat sees."""

    owner: str
    x: float  # This point is its centre.
    y: float
    width: float
    height: float


class VirtualTableExtras(NamedTuple):
    """The names, pieces and advice that a kit needs on a virtual table."""

    names: Mapping[str, str]  # These are what players call the pieces, by `Cutout.name`.
    fixed: Collection[str]  # Pieces of these kinds never move.
    # These pieces, each given by its kind and its name, are needed only on a real table.
    omitted: Collection[tuple[str, str]]
    advice: Sequence[str]
    batches: Sequence[Batch] = ()  # These pieces are not in the printed kit.
    # For those pieces and the hidden zone, y counts from the set-up's edge nearest the first seat.
    placements: Sequence[Placement] = ()
    hidden_zone: HiddenZone | None = None
    deal_points: Sequence[Point] = ()  # The face-down cards are dealt onto these points.
    outcomes: Sequence[DieFace] = ()
    die_at: Point = (0, 0)
