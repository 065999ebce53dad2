"""Makes tiles and pawns to draw on. They have the size of the others, and no backs either."""

from pnp._base.words import Words
from pnp._draw.scene import WHITE
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.pieces import pawn_width
from pnp._games.vampire_radar.rules import facts
from pnp._press.kit import Batch, Cutout
from pnp._press.pawns import pawn, pawn_height

_TILES = ("blank",) * 6 + ("wall-n", "bullet", "bat") * 2


def blanks(cell: float, words: Words) -> list[Batch]:
    """Returns one sheet of them, with enough pawns for the most hunters."""
    tiles = [
        Cutout("blank-tile", n, "blank-tile", picture.tile_to_draw_on(tile, cell), picture.GROUT)
        for n, tile in enumerate(_TILES, 1)
    ]
    width, starts = pawn_width(cell), facts.START_CORNERS[max(facts.START_CORNERS)]
    signs = [str(hunter) for hunter, corners in enumerate(starts, 1) for _ in corners]
    pawns = [
        pawn(n, "", WHITE, picture.PALETTE.tint, width, sign)._replace(
            kind="blank-pawn", name="blank-pawn", joints=1
        )
        for n, sign in enumerate(signs, 1)
    ]
    tile_title = words("pieces.blank-tiles", n=len(tiles))
    pawn_title = words("pieces.blank-pawns", n=len(pawns))
    return [
        Batch("blanks", tile_title, cell, cell, tiles, words("pieces.blank-note")),
        Batch("blanks", pawn_title, width, pawn_height(width), pawns, words("pieces.pawns-note")),
    ]
