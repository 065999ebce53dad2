"""Draws a sheet of pieces: faces, bleed, and the lines to cut and fold along."""

from collections.abc import Sequence

from pnp._draw.scene import INK, WHITE, Drawing, Group, Page, Shape, decoration, placed, turned
from pnp._draw.shapes import box, line
from pnp._press import cuts, machines
from pnp._press.flow import GREY
from pnp._press.impose import PrintedSide, Sheet
from pnp._press.options import Options
from pnp._press.pack import Rect, around
from pnp._press.paper import PageMaker

_DASH = (1.6, 1.2)


def _picture(face: PrintedSide, options: Options) -> Drawing:
    """Draws one side of a piece and its fold lines, at its place on the sheet."""
    piece, (x, y, width, height) = face.piece, face.box
    across, down = (height, width) if face.turn % 180 else (width, height)
    # On a dark piece, a white rim makes the dashes show on its light and its dark parts alike.
    pens = (
        [(INK, 0.2)] if cuts.contrast(piece.edge, options) == INK else [(WHITE, 0.45), (GREY, 0.12)]
    )
    drawn = [
        (piece.back if face.side == "back" else piece.front) or Group([]),
        *(line(*fold, *pen, _DASH) for pen in pens for fold in piece.folds),
    ]
    upright = placed(drawn, x + (width - across) / 2, y + (height - down) / 2)
    return turned([upright], face.turn, x + width / 2, y + height / 2) if face.turn else upright


def _reach(rect: Rect, corners: set[tuple[float, float]], bleed: float) -> Rect:
    """Extends a piece's box into the bleed, except where a neighbour shares its cut."""
    x, y, width, height = rect
    left, top, right, bottom = (
        bleed * ((round(x + dx * width, 2), round(y + dy * height, 2)) not in corners)
        for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1))
    )
    return Rect(x - left, y - top, width + left + right, height + top + bottom)


def faces(shown: Sequence[PrintedSide], options: Options) -> Drawing:
    """Draws the pieces. All the bleed is drawn first, so that none of it covers a neighbour."""
    bleed, grounds, pictures = options.bleed, [], []
    corners = {(round(face.box.x, 2), round(face.box.y, 2)) for face in shown}
    for face in shown:
        if face.is_shaped and not (face.is_round and options.cutter == "none"):
            clip = cuts.on_sheet(face, face.piece.outline)
            grounds.append(Shape(clip, face.piece.edge, face.piece.edge, 2 * bleed))
        else:
            clip = box(*_reach(face.box, corners, bleed))
            grounds.append(Shape(box(*face.box.grown(bleed)), face.piece.edge))
        pictures.append(Group([_picture(face, options)], clip=clip))
    return Group([decoration(grounds), *pictures])


def _hinges(sheet: Sheet) -> Drawing:
    return Group([line(*hinge, GREY, 0.2, _DASH) for hinge in cuts.hinges(sheet)])


def front(sheet: Sheet, page_maker: PageMaker) -> Drawing:
    """Draws a sheet's front.

    For a machine it has no cut lines, which a slightly off cut would show.
    """
    items = [faces(sheet.faces(), sheet.options), _hinges(sheet)]
    if sheet.options.cutter == "silhouette":
        return Group([*items, machines.registration_marks(page_maker.width, page_maker.height)])
    for fold in cuts.sheet_fold(sheet):
        strip, (_, y) = page_maker.setter.at(page_maker.width, 7.5), fold[0]
        advice = strip.fit(
            page_maker.words("sheet.fold"), 8, y + 0.5, page_maker.width - 16, 4, align="middle"
        )
        items += [line(*fold, INK, 0.25, _DASH), advice]
    return Group([*items, cuts.guides(sheet)])


def pieces_only(sheet: Sheet) -> Page:
    """Returns only the pieces, without bleed, for a machine that cuts around whatever is opaque."""
    grounds: list[tuple[str, tuple[float, ...]]] = []
    drawn = []
    for face in sheet.faces():
        outline = cuts.on_sheet(face, face.piece.outline) if face.is_shaped else box(*face.box)
        # They form one shape, so that no seam shows between a front and its back.
        grounds += outline
        edge = decoration([Shape(outline, face.piece.edge)])
        drawn.append(Group([edge, _picture(face, sheet.options)], clip=outline))
    used = around([face.box for face in sheet.faces()])
    return Page(used.right, used.bottom, Group([Shape(grounds, WHITE), *drawn, _hinges(sheet)]))
