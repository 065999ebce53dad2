"""Drawing a sheet of pieces: faces, bleed, crop marks and folds; and its paths for a machine."""

from collections.abc import Iterator, Sequence

from pnp._draw.scene import INK, Drawing, Group, Page, Shape, placed, turned
from pnp._draw.shapes import box, line, path
from pnp._press.flow import GREY
from pnp._press.impose import CAPTION, MARK, Face, Patch, Sheet
from pnp._press.paper import MARGIN, Paper

_HAIR = 0.15
_DASH = (1.6, 1.2)
_CUT, _FOLD = "#ff0000", "#0000ff"  # what cutting software expects


def faces(shown: Sequence[Face], bleed: float) -> Drawing:
    """All the bleed goes down first, so that none of it covers a neighbour."""
    items: list[Drawing] = [
        Shape(
            box(f.x - bleed, f.y - bleed, f.width + 2 * bleed, f.height + 2 * bleed), f.piece.edge
        )
        for f in shown
    ]
    for face in shown:
        picture = face.piece.back if face.side == "back" else face.piece.front
        drawn = [
            picture or Group([]),
            *(line(*fold, GREY, 0.2, _DASH) for fold in face.piece.folds),
        ]
        if face.upside_down:
            drawn = [turned(drawn, 180, face.width / 2, face.height / 2)]
        items.append(placed(drawn, face.x, face.y))
    return Group(items)


def _marks(patch: Patch, bleed: float) -> Iterator[Drawing]:
    """They stand around the whole patch, so none can touch a piece."""
    batch = patch.batch
    for x in sorted({round(left + d, 4) for left in patch.lefts() for d in (0, batch.width)}):
        for y in (patch.y - bleed - MARK, patch.bottom + bleed):
            yield line((x, y), (x, y + MARK), INK, _HAIR)
    for y in sorted({round(top + d, 4) for top in patch.tops() for d in (0, batch.height)}):
        for x in (patch.x - bleed - MARK, patch.right + bleed):
            yield line((x, y), (x + MARK, y), INK, _HAIR)


def front(sheet: Sheet, paper: Paper) -> Drawing:
    bleed, strip = paper.options.bleed, paper.setter.at(paper.width, 7.5)
    items = [faces(sheet.faces(), bleed)]
    for patch in sheet.patches:
        items += _marks(patch, bleed)
        caption = " | ".join(filter(None, (patch.batch.title, patch.batch.note)))
        top = patch.y - bleed - MARK - CAPTION + 0.3
        items.append(strip.fit(caption, 8, top, paper.width - 16, CAPTION - 0.6, align="middle"))
    if sheet.fold is not None:
        items += [
            line((MARGIN, sheet.fold), (paper.width - MARGIN, sheet.fold), INK, 0.25, _DASH),
            strip.fit(
                paper.words("sheet.fold"), 8, sheet.fold + 0.5, paper.width - 16, 4, align="middle"
            ),
        ]
    return Group(items)


def cut_lines(sheet: Sheet, width: float, height: float) -> Page:
    """A folded sheet is cut after gluing, so only its fronts have paths."""
    items: list[Drawing] = []
    for patch in sheet.patches:
        for face in patch.fronts():
            cut = Shape(face.piece.outline or box(0, 0, face.width, face.height), None, _CUT, 0.1)
            folds = (Shape(path(fold), None, _FOLD, 0.1) for fold in face.piece.folds)
            items += (_moved(shape, face.x, face.y) for shape in (*folds, cut))
    if sheet.fold is not None:
        items.append(
            Shape(path([(MARGIN, sheet.fold), (width - MARGIN, sheet.fold)]), None, _FOLD, 0.1)
        )
    return Page(width, height, Group(items))


def _moved(shape: Shape, x: float, y: float) -> Shape:
    """Without a transform, which some cutting software ignores."""
    outline = [
        (command, tuple(value + (y if at % 2 else x) for at, value in enumerate(points)))
        for command, points in shape.outline
    ]
    return shape._replace(outline=outline)
