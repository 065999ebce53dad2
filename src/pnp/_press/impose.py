"""Imposition, which decides where each piece lies on which sheet. sheets.py draws the result.

Lengths are in mm. A piece gets its back in one of three ways: the back is printed on the sheet's
other side (duplex), the whole sheet is folded in two, or each piece is folded by itself (hinged).
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pnp._base.words import Message
from pnp._press import machines
from pnp._press.kit import Batch, Cutout
from pnp._press.options import Options
from pnp._press.pack import ALONE, Bin, Rect, RectGroup, around, pack
from pnp._press.paper import FOOTER, MARGIN, TooLarge

MARK = 3.0  # This is the length of a crop mark.
FOLD_GAP = 5.0  # This gap lies between the bleed and the fold.
# This is the least gap between batches, and around a piece that is not a rectangle.
_MIN_GAP = 3.0
# The top of the footer's strip is blank, so the bleed of folded backs may reach this far into it.
# On Letter, that makes room for a fourth row of 30 mm cards.
_INTO_FOOTER = 0.8


def _is_round(piece: Cutout, width: float, height: float) -> bool:
    """Tells whether a piece is a disc, which may also be cut square by hand.

    Any piece with a curved outline, a square box and no folds counts as a disc.
    """
    is_curved = any(command == "C" for command, _ in piece.outline)
    return is_curved and width == height and not piece.folds


class PrintedSide(NamedTuple):
    """The front or the back of one piece, at its place on a sheet."""

    piece: Cutout
    side: str
    box: Rect
    turn: int = 0  # degrees clockwise

    @property
    def is_shaped(self) -> bool:
        """Tells whether it follows the piece's outline instead of filling its box.

        A piece with a back always fills its box.
        """
        return bool(self.piece.outline) and not self.piece.back

    @property
    def is_round(self) -> bool:
        return _is_round(self.piece, self.box.width, self.box.height)

    def behind(self, box: Rect, sideways: bool) -> "PrintedSide":
        """Returns its back, for paper that is turned over sideways or else from top to bottom."""
        return PrintedSide(self.piece, "back", box, ((0 if sideways else 180) - self.turn) % 360)

    def folded_at(self, y: float) -> "PrintedSide":
        """Returns its back, for paper that is folded along this height."""
        return self.behind(self.box._replace(y=2 * y - self.box.bottom), sideways=False)


class PieceGrid(NamedTuple):
    """Pieces of one batch that lie together in rows on a sheet."""

    batch: Batch
    fronts: list[PrintedSide]
    hinged: bool = False  # If true, each front has its back joined to its lower edge.


class Sheet(NamedTuple):
    """One sheet to cut. `fold` is the height of the line along which it is folded, if it is."""

    options: Options  # These have no cutter if the sheet's pieces are too large for the machine.
    grids: list[PieceGrid]
    fold: float | None = None

    def fronts(self) -> list[PrintedSide]:
        return [face for grid in self.grids for face in grid.fronts]

    def faces(self) -> list[PrintedSide]:
        """Returns all that is printed on the sheet's front, including folded backs."""
        backs = [
            face.folded_at(self.fold or face.box.bottom)
            for grid in self.grids
            if self.fold or grid.hinged
            for face in grid.fronts
            if face.piece.back
        ]
        return self.fronts() + backs

    def duplex_backs(self) -> list[PrintedSide]:
        """Returns the duplex backs on the sheet's other side, in that page's own coordinates."""
        return [
            face.behind(behind_on_back_page(face.box, self.options), self.options.flips_sideways)
            for face in self.fronts()
            if face.piece.back and self.options.duplex
        ]


def behind_on_back_page(box: Rect, options: Options) -> Rect:
    """Returns the box on the back page that lies behind this box on the front page."""
    x, y = box.x + options.back_offset[0], box.y + options.back_offset[1]
    if options.flips_sideways:
        return box._replace(x=options.size[0] - x - box.width, y=y)
    return box._replace(x=x, y=options.size[1] - y - box.height)


def printable_area(options: Options, backs: str = "none") -> Rect:
    """Returns the area in which the fronts may lie. `backs` is "none", "duplex" or "fold"."""
    if options.cutter == "cricut":
        return Rect(0, 0, *machines.CRICUT_ROOM)
    (width, height), bleed = options.size, options.bleed
    side, top, bottom = MARGIN + MARK, MARGIN + MARK, MARGIN + MARK + FOOTER
    if options.cutter == "silhouette":
        side, top, bottom = machines.INSET, machines.CORNER, machines.CORNER
    if backs == "duplex":
        # The backs move by the offset, and a flip from top to bottom brings the top to the footer.
        right, down = map(abs, options.back_offset)
        side, bottom = side + right, bottom + down
        top = top + down if options.flips_sideways else bottom
    space = Rect(side, top, width - 2 * side, height - top - bottom).grown(-bleed)
    if backs == "fold" and options.cutter == "none":
        # The fronts get the upper half. The backs have no crop marks, so they can use that margin.
        return space._replace(height=(space.height + MARK + _INTO_FOOTER) / 2 - bleed - FOLD_GAP)
    return space


def _backs(batch: Batch, options: Options) -> str:
    """Returns how this batch gets its backs, or "none" if none of its pieces has one."""
    return options.backs if any(piece.back for piece in batch.pieces) else "none"


def _hinged(batch: Batch, options: Options) -> bool:
    """Tells whether each piece is folded by itself, because a machine cannot cut a folded sheet."""
    return _backs(batch, options) == "fold" and options.cutter != "none"


def _is_cut_straight(batch: Batch, options: Options) -> bool:
    """Tells whether straight cuts can part all the pieces, so that neighbours may share them."""
    return all(
        not piece.outline
        or (options.cutter == "none" and _is_round(piece, batch.width, batch.height))
        for piece in batch.pieces
    )


def _by_colour(batch: Batch, options: Options) -> list[Batch]:
    """Splits a batch by edge colour, so that neighbours can share a cut.

    A batch stays whole if it cannot be cut straight, or averages under three pieces per colour.
    """
    groups: dict[str, list[Cutout]] = {}
    for piece in batch.pieces:
        groups.setdefault(piece.edge, []).append(piece)
    if not _is_cut_straight(batch, options) or len(batch.pieces) < 3 * len(groups):
        return [batch]
    return [batch._replace(pieces=pieces) for pieces in groups.values()]


def _rect_group(batch: Batch, options: Options) -> RectGroup:
    """Describes a batch to the packer, with the gap and the kind of sheet that it needs."""
    backs, hinged = _backs(batch, options), _hinged(batch, options)
    if options.cutter == "cricut":
        gap = _MIN_GAP
    elif not _is_cut_straight(batch, options):
        gap = max(2 * options.bleed, _MIN_GAP)
    else:  # Pieces with edges of one colour share their cuts.
        gap = 2 * options.bleed * (len({piece.edge for piece in batch.pieces}) > 1)
    return RectGroup(
        len(batch.pieces),
        batch.width,
        batch.height * (2 if hinged else 1),
        gap,
        printable_area(options, backs),
        needs=ALONE if batch.alone else "" if backs == "none" or hinged else backs,
        # On a folded sheet, a piece with folds of its own would be too thick to fold.
        avoids="fold" if any(piece.folds for piece in batch.pieces) else ALONE,
        turns=not hinged,
        # Round tokens of one kind stay in one block, which a few long cuts part.
        scatters=not all(_is_round(piece, batch.width, batch.height) for piece in batch.pieces),
    )


def _centring_offset(
    packed: Bin, groups: Sequence[RectGroup], options: Options
) -> tuple[float, float]:
    """Returns the offset that centres a sheet's pieces.

    Pieces for a Cricut are not moved, because the machine's software places the picture itself.
    """
    used = around([rect for packed_grid in packed.grids for rect in packed_grid.rects])
    space = groups[packed.grids[0].group].room
    if options.cutter == "cricut":
        return 0, 0
    across = (options.size[0] - used.width) / 2 - used.x
    if options.cutter == "silhouette" or packed.kind == ALONE:
        return across, (space.height - used.height) / 2
    return across, 0


def _sheets(batches: Sequence[Batch], options: Options) -> list[Sheet]:
    """Packs the batches, and gives each packed rectangle to the next piece of its batch."""
    groups, sheets = [_rect_group(batch, options) for batch in batches], []
    for batch, group in zip(batches, groups, strict=True):
        if not group.fits():
            raise TooLarge(Message("too-large.pieces", part=batch.part))
    unplaced = [iter(batch.pieces) for batch in batches]
    for packed in pack(
        groups, _MIN_GAP if options.cutter == "cricut" else max(2 * options.bleed, _MIN_GAP)
    ):
        (right, down), grids = _centring_offset(packed, groups, options), []
        for index, rects, turned in packed.grids:
            hinged = _hinged(batches[index], options)
            boxes = (Rect(x + right, y + down, w, h / (1 + hinged)) for x, y, w, h in rects)
            pieces = zip(islice(unplaced[index], len(rects)), boxes, strict=True)
            fronts = [PrintedSide(piece, "front", box, 90 * turned) for piece, box in pieces]
            grids.append(PieceGrid(batches[index], fronts, hinged))
        sheet = Sheet(options, grids)
        if packed.kind == "fold":
            lowest = max(face.box.bottom for face in sheet.fronts())
            sheet = sheet._replace(fold=lowest + options.bleed + FOLD_GAP)
        sheets.append(sheet)
    return sheets


def impose(batches: Iterable[Batch], options: Options) -> list[Sheet]:
    """Packs batches onto sheets. Those too large for the machine come last, to cut by hand."""
    batches = [part for batch in batches for part in _by_colour(batch, options)]
    if options.cutter == "none":
        return _sheets(batches, options)
    fit = [batch for batch in batches if _rect_group(batch, options).fits()]
    rest = [batch for batch in batches if not _rect_group(batch, options).fits()]
    return _sheets(fit, options) + _sheets(rest, replace(options, cutter="none"))
