"""Works out a sheet's cuts and folds, as printed guide lines and as paths for a cutting machine."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from pnp._draw.dxf import render_dxf
from pnp._draw.scene import INK, WHITE, Drawing, Group, Outline, Page, Shape
from pnp._draw.shapes import Point, line, path
from pnp._press.impose import MARK, PieceGrid, PrintedSide, Sheet
from pnp._press.options import Options
from pnp._press.pack import Rect, around
from pnp._press.paper import MARGIN

_HAIR = 0.15
_ON_ANY = "#909090"  # This grey shows on both dark and light pieces.

Line = tuple[Point, Point]


class CutPaths(NamedTuple):
    """One sheet's paths for a cutting machine, whose software expects blue folds and red cuts."""

    size: tuple[float, float]
    folds: list[Outline]
    cuts: list[Outline]

    def page(self) -> Page:
        layers = (("#0000ff", self.folds), ("#ff0000", self.cuts))
        lines = [Shape(each, None, colour, 0.1) for colour, layer in layers for each in layer]
        return Page(*self.size, Group(lines))

    def dxf(self) -> bytes:
        return render_dxf({("FOLD", 5): self.folds, ("CUT", 1): self.cuts}, *self.size)


def contrast(edge: str, options: Options) -> str:
    """Returns a line colour that shows on the colour `edge`."""
    red, green, blue = bytes.fromhex(edge[1:])
    dark = 0.3 * red + 0.59 * green + 0.11 * blue < 115
    return WHITE if dark and options.ink == "full" else INK


def on_sheet(face: PrintedSide, outline: Outline) -> Outline:
    """Converts an outline from the piece's own coordinates to those of the sheet."""
    box = face.box

    def moved(x: float, y: float) -> Point:
        return (box.right - y, box.y + x) if face.turn else (box.x + x, box.y + y)

    return [
        (command, tuple(mm for at in zip(xy[::2], xy[1::2], strict=True) for mm in moved(*at)))
        for command, xy in outline
    ]


def _sides(box: Rect) -> Iterator[Line]:
    yield from (((box.x, y), (box.right, y)) for y in (box.y, box.bottom))
    yield from (((x, box.y), (x, box.bottom)) for x in (box.x, box.right))


def _joined(segments: Iterable[Line], gap: float = 0) -> Iterator[Line]:
    """Merges horizontal or vertical lines that overlap, or that lie within `gap` of each other."""
    spans = sorted(
        (True, round(y, 4), x, far_x) if y == far_y else (False, round(x, 4), y, far_y)
        for (x, y), (far_x, far_y) in segments
    )
    for (level, at), group in groupby(spans, key=lambda span: span[:2]):
        runs: list[list[float]] = []
        for *_, start, end in group:
            if runs and start <= runs[-1][1] + gap + 1e-4:
                runs[-1][1] = max(runs[-1][1], end)
            else:
                runs.append([start, end])
        yield from (((a, at), (b, at)) if level else ((at, a), (at, b)) for a, b in runs)


def _straight(grid: PieceGrid) -> Iterator[Line]:
    """Yields the edges of rectangular pieces, and of the squares around round ones."""
    for face in grid.fronts:
        if not face.piece.outline or face.is_round:
            yield from _sides(face.box)


def _beyond(end: Point, start: Point, mm: float) -> Point:
    """Returns the point `mm` beyond the end of a horizontal or vertical line."""
    (x, y), (start_x, start_y) = end, start
    return x + mm * ((x > start_x) - (x < start_x)), y + mm * ((y > start_y) - (y < start_y))


def guides(sheet: Sheet) -> Drawing:
    """Draws a line along each cut, with crop marks at its ends where there is room for them."""
    bleed, items = sheet.options.bleed, list[Drawing]()
    taken = [face.box.grown(bleed - 0.6) for face in sheet.faces()]
    for grid in sheet.grids:
        others = [f.box.grown(bleed) for p in sheet.grids if p is not grid for f in p.fronts]
        colours = {contrast(face.piece.edge, sheet.options) for face in grid.fronts}
        colour = colours.pop() if len(colours) == 1 else _ON_ANY
        for face in grid.fronts:
            if face.piece.outline:
                items.append(Shape(on_sheet(face, face.piece.outline), None, colour, _HAIR))
        for a, b in _joined(_straight(grid), max(2 * bleed, MARK)):
            drawn = []
            for end, start in ((a, b), (b, a)):
                near, far = _beyond(end, start, bleed), _beyond(end, start, bleed + MARK)
                mark = around([Rect(*near, 0, 0), Rect(*far, 0, 0)]).grown(0.5)
                # Towards a neighbour, a line that ran on would look like one of the neighbour's.
                clear = not any(map(mark.meets, chain(others, taken)))
                drawn.append(near if clear else end)
                if clear:
                    taken.append(mark)
                    items.append(line(near, far, INK, _HAIR))
            items.append(line(drawn[0], drawn[1], colour, _HAIR))
    return Group(items)


def sheet_fold(sheet: Sheet) -> Sequence[Line]:
    """Returns the line along which the whole sheet is folded, if it is."""
    right = sheet.options.size[0] - MARGIN
    return [((MARGIN, sheet.fold), (right, sheet.fold))] if sheet.fold else []


def hinges(sheet: Sheet) -> Iterator[Line]:
    """Returns the fold lines of pieces whose back is joined to their front."""
    boxes = (face.box for grid in sheet.grids if grid.hinged for face in grid.fronts)
    return _joined(((box.x, box.bottom), (box.right, box.bottom)) for box in boxes)


def paths(sheet: Sheet, size: tuple[float, float]) -> CutPaths:
    """Returns a sheet's folds and cuts, with each edge only once.

    They have no transforms, which some software ignores. A folded sheet is cut after gluing, so
    only its fronts have paths.
    """
    folds, sides = [*sheet_fold(sheet), *hinges(sheet)], list[Line]()
    slanted, shapes = list[Outline](), list[Outline]()
    for grid in sheet.grids:
        for face in grid.fronts:
            for fold in face.piece.folds:
                (_, a), (_, b) = outline = on_sheet(face, path(fold))
                if a[0] == b[0] or a[1] == b[1]:
                    (x, y), (far_x, far_y) = sorted((a, b))
                    folds.append(((x, y), (far_x, far_y)))
                else:
                    slanted.append(outline)
            if face.piece.outline and not grid.hinged:
                shapes.append(on_sheet(face, face.piece.outline))
            else:
                sides += _sides(face.box._replace(height=face.box.height * (1 + grid.hinged)))
    return CutPaths(
        size, [*map(path, _joined(folds)), *slanted], [*shapes, *map(path, _joined(sides))]
    )
