"""Counts the work of making a kit from its sheets, and estimates how long that takes."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp._base.words import Message
from pnp._draw.areas import flattened
from pnp._draw.scene import Outline
from pnp._press import cuts
from pnp._press.impose import Sheet

# These are the minutes that each kind of work takes. They are estimates, and were not timed.
_PRINTING = 5.0
_PER_METRE = 4.5
_PER_PIECE = 0.15
_PER_FOLD = 0.2
_PER_JOINT = 1.0
_ROUNDED_TO = 5


class Craft(NamedTuple):
    """The work of making a kit. A cut that two pieces share counts once."""

    pieces: int = 0
    cut_mm: int = 0  # What a machine cuts is not counted.
    folds: int = 0
    joints: int = 0

    @property
    def minutes(self) -> int:
        minutes = (
            _PRINTING
            + _PER_METRE * self.cut_mm / 1000
            + _PER_PIECE * self.pieces
            + _PER_FOLD * self.folds
            + _PER_JOINT * self.joints
        )
        return _ROUNDED_TO * round(minutes / _ROUNDED_TO)

    def figures(self) -> dict[str, int]:
        return {**self._asdict(), "minutes": self.minutes}


def estimate(figures: Mapping[str, int]) -> Message:
    """Puts `Craft.figures` into a sentence."""
    if not figures["pieces"]:
        return Message("craft.nothing-to-cut", minutes=figures["minutes"])
    work = {**figures, "metres": round(figures["cut_mm"] / 1000, 1)}
    names = ("pieces", "metres", "folds", "joints")
    counts = [Message(f"craft.{name}", n=work[name]) for name in names if work[name]]
    return Message("craft.estimate", minutes=figures["minutes"], work=counts)


def _length(outline: Outline) -> float:
    points = list(flattened(outline))
    closed = outline[-1][0] == "Z"
    return sum(math.dist(a, b) for a, b in pairwise(points + points[:closed]))


def _folded_backs(sheet: Sheet) -> int:
    """Counts the places where a back is folded behind its front and glued there."""
    return bool(sheet.fold) + sum(len(grid.fronts) for grid in sheet.grids if grid.hinged)


def count(sheets: Sequence[Sheet]) -> Craft:
    pieces = [face.piece for sheet in sheets for face in sheet.fronts()]
    by_hand = (cuts.paths(s, s.options.size) for s in sheets if s.options.cutter == "none")
    backs = sum(map(_folded_backs, sheets))
    return Craft(
        pieces=len(pieces),
        cut_mm=round(sum(_length(cut) for paths in by_hand for cut in paths.cuts)),
        folds=backs + sum(len(piece.folds) for piece in pieces),
        joints=backs + sum(piece.joints for piece in pieces),
    )
