"""Where each piece lies on which sheet. This is geometry only; sheets.py draws it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp._press.kit import Batch, Piece
from pnp._press.options import Options
from pnp._press.paper import FOOTER, MARGIN

MARK = 3.0
CAPTION = 4.5
FOLD_GAP = 5.0  # between the bleed and the fold


class TooLarge(Exception):
    """Some pieces do not fit the paper. The message names them."""


class Face(NamedTuple):
    piece: Piece
    side: str
    x: float
    y: float
    width: float
    height: float
    upside_down: bool = False


class Patch(NamedTuple):
    """Rows of one batch. x and y are the first trim box's corner."""

    batch: Batch
    pieces: Sequence[Piece]
    columns: int
    gap: float
    x: float
    y: float

    def lefts(self) -> list[float]:
        return [self.x + n * (self.batch.width + self.gap) for n in range(self.columns)]

    def tops(self) -> list[float]:
        rows = math.ceil(len(self.pieces) / self.columns)
        return [self.y + n * (self.batch.height + self.gap) for n in range(rows)]

    @property
    def right(self) -> float:
        return self.lefts()[-1] + self.batch.width

    @property
    def bottom(self) -> float:
        return self.tops()[-1] + self.batch.height

    def fronts(self) -> Iterator[Face]:
        corners = ((x, y) for y in self.tops() for x in self.lefts())
        for piece, corner in zip(self.pieces, corners, strict=False):
            yield Face(piece, "front", *corner, self.batch.width, self.batch.height)


@dataclass
class Sheet:
    free: float  # where the unused part begins
    patches: list[Patch] = field(default_factory=list)
    fold: float | None = None

    def faces(self) -> list[Face]:
        """What is printed on the sheet's front."""
        fronts = [face for patch in self.patches for face in patch.fronts()]
        if self.fold is None:
            return fronts
        return fronts + [
            face._replace(side="back", y=2 * self.fold - face.y - face.height, upside_down=True)
            for face in fronts
        ]

    def overleaf(self, options: Options) -> list[Face]:
        """What is printed on its other side, in that page's own axes."""
        backs = []
        for face in self.faces():
            if face.piece.back:
                x, y = through(face.x, face.y, face.width, face.height, options)
                backs.append(
                    face._replace(side="back", x=x, y=y, upside_down=options.flip == "short")
                )
        return backs


def through(
    x: float, y: float, width: float, height: float, options: Options
) -> tuple[float, float]:
    """The corner, on the back page, of the box that lies behind this one."""
    x, y = x + options.back_offset[0], y + options.back_offset[1]
    if options.flip == "long":
        return options.size[0] - x - width, y
    return x, options.size[1] - y - height


class _Imposer:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.sheets: list[Sheet] = []
        self._rim = options.bleed + MARK

    def add(self, batch: Batch) -> None:
        options, rim, pieces = self.options, self._rim, list(batch.pieces)
        backs = options.backs if any(piece.back for piece in pieces) else "none"
        side, top, bottom = MARGIN, MARGIN, options.size[1] - MARGIN - FOOTER
        if backs == "duplex":
            # The backs move by the offset, and a short flip brings the top down to the footer.
            right, down = map(abs, options.back_offset)
            side, top, bottom = (
                side + right,
                top + down + FOOTER * (options.flip == "short"),
                bottom - down,
            )
        # Pieces with edges of one colour share their cuts. A punch needs room around it.
        shared = len({piece.edge for piece in pieces}) == 1 and not pieces[0].outline
        gap = 0 if shared else 2 * options.bleed

        def rows_below(y: float) -> int:
            room = bottom - y - CAPTION - 2 * rim
            if backs == "fold":
                room = (room + MARK) / 2 - options.bleed - FOLD_GAP
            return _how_many(batch.height, gap, room)

        columns = min(len(pieces), _how_many(batch.width, gap, options.size[0] - 2 * (side + rim)))
        if not columns or not rows_below(top):
            raise TooLarge(f"the {batch.part}")
        if (rows := math.ceil(len(pieces) / columns)) <= rows_below(top):
            columns = math.ceil(len(pieces) / rows)  # even rows take fewer cuts
        x = (options.size[0] - columns * (batch.width + gap) + gap) / 2
        while pieces:
            rows = min(math.ceil(len(pieces) / columns), rows_below(top))
            # A sheet with backs holds nothing else: it is folded, or printed twice.
            if backs != "none" or not self.sheets or rows_below(self.sheets[-1].free) < rows:
                self.sheets.append(Sheet(top))
            sheet = self.sheets[-1]
            patch = Patch(
                batch, pieces[: rows * columns], columns, gap, x, sheet.free + CAPTION + rim
            )
            del pieces[: rows * columns]
            sheet.patches.append(patch)
            sheet.free = patch.bottom + rim if backs == "none" else bottom
            if backs == "fold":
                sheet.fold = patch.bottom + options.bleed + FOLD_GAP


def _how_many(size: float, gap: float, room: float) -> int:
    return max(0, math.floor((room + gap + 1e-6) / (size + gap)))


def impose(batches: Iterable[Batch], options: Options) -> list[Sheet]:
    imposer = _Imposer(options)
    for batch in batches:
        if batch.pieces and options.wants(batch.part):
            imposer.add(batch)
    return imposer.sheets
