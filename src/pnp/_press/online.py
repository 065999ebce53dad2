"""What a game adds to its kit for a virtual table. Places are in mm, as a kit's placements."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pnp._draw.scene import Drawing
from pnp._draw.shapes import Point
from pnp._press.kit import Batch, Placement


class DieFace(NamedTuple):
    """Of a spin or a roll."""

    name: str
    weight: int
    colour: str
    face: Drawing  # a square of 1 mm


class Hideout(NamedTuple):
    """A part of the table that only the first seat sees."""

    owner: str
    x: float  # of its middle
    y: float
    width: float
    height: float


class Online(NamedTuple):
    names: Mapping[str, str]  # what players call the pieces, by the pieces' own names
    fixed: Collection[str]  # the kinds of piece that never move
    needless: Collection[str]  # the names of pieces that only a real table needs
    advice: Sequence[str]
    batches: Sequence[Batch] = ()  # pieces that are not printed
    # For those and the hideout, y counts from the set-up's edge that is nearest the first seat.
    placements: Sequence[Placement] = ()
    hideout: Hideout | None = None
    spots: Sequence[Point] = ()  # over which the face-down cards are dealt
    outcomes: Sequence[DieFace] = ()
    die_at: Point = (0, 0)
