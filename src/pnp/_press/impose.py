"""Where each piece lies on which sheet. This is geometry only; sheets.py draws it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pnp._base.words import Message
from pnp._press import machines
from pnp._press.kit import Batch, Cutout
from pnp._press.options import Options
from pnp._press.pack import ALONE, Bin, Lot, Rect, around, pack
from pnp._press.paper import FOOTER, MARGIN, TooLarge

MARK = 3.0
FOLD_GAP = 5.0  # between the bleed and the fold
_APART = 3.0  # at least, between batches and around a shape that is not a rectangle


class PrintedSide(NamedTuple):
    piece: Cutout
    side: str
    box: Rect
    turn: int = 0  # degrees clockwise

    @property
    def is_shaped(self) -> bool:
        """A piece with a back is printed square, whatever its outline."""
        return bool(self.piece.outline) and not self.piece.back

    @property
    def is_round(self) -> bool:
        """By hand, such a piece may be cut square too."""
        square = self.box.width == self.box.height
        return bool(self.piece.outline) and square and not self.piece.folds

    def behind(self, box: Rect, sideways: bool) -> "PrintedSide":
        """Its back, on paper that is turned over sideways or else top to bottom."""
        return PrintedSide(self.piece, "back", box, ((0 if sideways else 180) - self.turn) % 360)

    def folded_at(self, y: float) -> "PrintedSide":
        return self.behind(self.box._replace(y=2 * y - self.box.bottom), sideways=False)


class Patch(NamedTuple):
    """Rows of one batch."""

    batch: Batch
    fronts: list[PrintedSide]
    hinged: bool = False  # each front has its back joined to its lower edge


class Sheet(NamedTuple):
    options: Options  # without a cutter, if its pieces are too large for one
    patches: list[Patch]
    fold: float | None = None

    def fronts(self) -> list[PrintedSide]:
        return [face for patch in self.patches for face in patch.fronts]

    def faces(self) -> list[PrintedSide]:
        """What is printed on the sheet's front."""
        backs = [
            face.folded_at(self.fold or face.box.bottom)
            for patch in self.patches
            if self.fold or patch.hinged
            for face in patch.fronts
            if face.piece.back
        ]
        return self.fronts() + backs

    def overleaf(self) -> list[PrintedSide]:
        """What is printed on its other side, in that page's own axes."""
        return [
            face.behind(through(face.box, self.options), self.options.flips_sideways)
            for face in self.fronts()
            if face.piece.back and self.options.duplex
        ]


def through(box: Rect, options: Options) -> Rect:
    """The box on the back page that lies behind this one."""
    x, y = box.x + options.back_offset[0], box.y + options.back_offset[1]
    if options.flips_sideways:
        return box._replace(x=options.size[0] - x - box.width, y=y)
    return box._replace(x=x, y=options.size[1] - y - box.height)


def room(options: Options, backs: str = "none") -> Rect:
    """Where trim boxes may lie on a sheet that gets its backs in this way."""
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
        return space._replace(height=(space.height + MARK) / 2 - bleed - FOLD_GAP)
    return space


def _backs(batch: Batch, options: Options) -> str:
    return options.backs if any(piece.back for piece in batch.pieces) else "none"


def _hinged(batch: Batch, options: Options) -> bool:
    """A machine cannot cut a folded sheet, so it cuts pieces that fold one by one."""
    return _backs(batch, options) == "fold" and options.cutter != "none"


def _by_colour(batch: Batch) -> list[Batch]:
    """Apart, each colour can share its cuts. That is not worth it for one or two pieces each."""
    groups: dict[str, list[Cutout]] = {}
    for piece in batch.pieces:
        groups.setdefault(piece.edge, []).append(piece)
    if any(piece.outline for piece in batch.pieces) or len(batch.pieces) < 3 * len(groups):
        return [batch]
    return [batch._replace(pieces=pieces) for pieces in groups.values()]


def _lot(batch: Batch, options: Options) -> Lot:
    backs, hinged = _backs(batch, options), _hinged(batch, options)
    if options.cutter == "cricut":
        gap = _APART
    elif any(piece.outline for piece in batch.pieces):
        gap = max(2 * options.bleed, _APART)
    else:  # pieces with edges of one colour share their cuts
        gap = 2 * options.bleed * (len({piece.edge for piece in batch.pieces}) > 1)
    return Lot(
        len(batch.pieces),
        batch.width,
        batch.height * (2 if hinged else 1),
        gap,
        room(options, backs),
        needs=ALONE if batch.alone else "" if backs == "none" or hinged else backs,
        # Glued double, it would be too thick to fold.
        shuns="fold" if any(piece.folds for piece in batch.pieces) else ALONE,
        turns=not hinged,
    )


def _shift(packed: Bin, lots: Sequence[Lot], options: Options) -> tuple[float, float]:
    """To the sheet's middle. A Cricut's sheet is only as large as what is on it."""
    used = around([rect for spot in packed.spots for rect in spot.rects])
    space = lots[packed.spots[0].lot].room
    if options.cutter == "cricut":
        return 0, 0
    across = (options.size[0] - used.width) / 2 - used.x
    if options.cutter == "silhouette" or packed.kind == ALONE:
        return across, (space.height - used.height) / 2
    return across, 0


def _sheets(batches: Sequence[Batch], options: Options) -> list[Sheet]:
    lots, sheets = [_lot(batch, options) for batch in batches], []
    for batch, lot in zip(batches, lots, strict=True):
        if not lot.fits():
            raise TooLarge(Message("too-large.pieces", part=batch.part))
    waiting = [iter(batch.pieces) for batch in batches]
    for packed in pack(
        lots, _APART if options.cutter == "cricut" else max(2 * options.bleed, _APART)
    ):
        (right, down), patches = _shift(packed, lots, options), []
        for index, rects, turned in packed.spots:
            hinged = _hinged(batches[index], options)
            boxes = (Rect(x + right, y + down, w, h / (1 + hinged)) for x, y, w, h in rects)
            pieces = zip(islice(waiting[index], len(rects)), boxes, strict=True)
            fronts = [PrintedSide(piece, "front", box, 90 * turned) for piece, box in pieces]
            patches.append(Patch(batches[index], fronts, hinged))
        sheet = Sheet(options, patches)
        if packed.kind == "fold":
            lowest = max(face.box.bottom for face in sheet.fronts())
            sheet = sheet._replace(fold=lowest + options.bleed + FOLD_GAP)
        sheets.append(sheet)
    return sheets


def impose(batches: Iterable[Batch], options: Options) -> list[Sheet]:
    """What is too large for the cutting machine comes last, to be cut by hand."""
    batches = [part for batch in batches for part in _by_colour(batch)]
    if options.cutter == "none":
        return _sheets(batches, options)
    fit = [batch for batch in batches if _lot(batch, options).fits()]
    rest = [batch for batch in batches if not _lot(batch, options).fits()]
    return _sheets(fit, options) + _sheets(rest, replace(options, cutter="none"))
