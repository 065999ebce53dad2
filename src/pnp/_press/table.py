"""Draws pieces as they lie on the players' table, cut out and at true scale."""

from collections.abc import Iterable

from pnp._draw.scene import INK, Drawing, Group, Shape, placed, turned
from pnp._draw.shapes import box
from pnp._press.kit import Batch, Cutout, Placement

_SHADOW = 0.5  # A shadow is as many mm wide as card is thick.


def finished_face(batch: Batch, piece: Cutout, face_up: bool = True) -> tuple[Group, float, float]:
    """Returns one face as it looks when it is cut out and folded, with its width and height."""
    if piece.folded:
        drawing, width, height, _ = piece.folded
        return Group([drawing], clip=box(0, 0, width, height)), width, height
    outline = piece.outline or box(0, 0, batch.width, batch.height)
    face = piece.front if face_up else piece.back or Group([])
    return Group([Shape(outline, piece.edge), face], clip=outline), batch.width, batch.height


def laid_out(batches: Iterable[Batch], placements: Iterable[Placement]) -> Drawing:
    """Draws the placements, later ones on top. A standing piece is seen from the front."""
    by_id = {piece.id: (batch, piece) for batch in batches for piece in batch.pieces}
    items = []
    for name, x, y, turn, face_up in placements:
        face, width, height = finished_face(*by_id[name], face_up)
        shadow = placed([Shape(face.clip, INK, opacity=(0.45, 1))], _SHADOW, _SHADOW)
        items.append(turned([placed([shadow, face], x - width / 2, y - height / 2)], turn, x, y))
    return Group(items)
