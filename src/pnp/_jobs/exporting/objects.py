"""Makes the objects of a Tabletop Simulator save.

Its x runs to the right, y up and z away from the first seat, and `rotY` turns clockwise. A flat
object shows its picture upright to that seat when it is turned by 180.
"""

from typing import Any, NamedTuple

from pnp._base.text import one_line
from pnp._draw.scene import WHITE
from pnp._draw.shapes import disc
from pnp._jobs.exporting.pictures import Picture, PictureSet, file_stem
from pnp._press.kit import Batch, Cutout

Json = dict[str, Any]

SURFACE = 0.96  # This is the height of the table's top.
THICKNESS = 0.1  # This is a tile's thickness.
_TILE = 2.0  # This is a tile's shorter side at scale 1.
_CARD = 3.06  # This is a card's height at scale 1.
_FIGURINE = 2.0  # A figurine at scale 1 stands for a pawn of this width.
_BOX, _CIRCLE = 0, 2
_NO_MARKUP = str.maketrans("[]{}<>", "()()()")


class Pose(NamedTuple):
    """An object's position and rotation on the table."""

    x: float = 0
    y: float = SURFACE
    z: float = 0
    turn: float = 0  # The angle is clockwise from upright.
    face_up: bool = True


def plain(text: str) -> str:
    """Replaces brackets, which Tabletop Simulator reads as markup and cannot escape."""
    return one_line(text).translate(_NO_MARKUP)


def rgb(colour: str) -> Json:
    return {c: round(n / 255, 3) for c, n in zip("rgb", bytes.fromhex(colour[1:]), strict=True)}


def save_object(name: str, pose: Pose, scale: tuple[float, ...] = (1, 1, 1), **more: Any) -> Json:
    """Returns an object of the type `name`. `more` holds its other JSON keys."""
    place = pose.x, pose.y, pose.z, 0, (180 + pose.turn) % 360, 0 if pose.face_up else 180
    keys = (f"{what}{axis}" for what in ("pos", "rot", "scale") for axis in "XYZ")
    transform = {key: round(n, 4) for key, n in zip(keys, (*place, *scale), strict=True)}
    return {"Name": name, "Transform": transform, "ColorDiffuse": rgb(WHITE), **more}


def tile(image: str, pose: Pose, shorter: float, edge: str, is_round: bool = False) -> Json:
    shape = {
        "Type": _CIRCLE if is_round else _BOX,
        "Thickness": THICKNESS,
        "Stackable": False,
        "Stretch": True,  # The tile takes its picture's proportions.
    }
    return save_object(
        "Custom_Tile",
        pose,
        (shorter / _TILE, 1, shorter / _TILE),
        ColorDiffuse=rgb(edge),
        CustomImage={"ImageURL": image, "ImageSecondaryURL": image, "CustomTile": shape},
    )


def _card(front: str, back: str, number: int, pose: Pose, height: float) -> Json:
    """Returns a card, as a custom deck whose sheet holds only that card."""
    sheet = {
        "FaceURL": front,
        "BackURL": back,
        "NumWidth": 1,
        "NumHeight": 1,
        "BackIsHidden": True,
        "UniqueBack": False,
        "Type": 0,
    }
    return save_object(
        "CardCustom",
        pose,
        (height / _CARD, 1, height / _CARD),
        HideWhenFaceDown=True,
        Hands=True,
        CardID=100 * number,
        CustomDeck={str(number): sheet},
    )


def _figurine(image: str, pose: Pose, width: float) -> Json:
    """Returns a pawn. Its base is narrower than its picture, so that several fit on one cell."""
    picture = {"ImageURL": image, "ImageSecondaryURL": image, "ImageScalar": 1.4}
    return save_object("Figurine_Custom", pose, (width / _FIGURINE,) * 3, CustomImage=picture)


def of_piece(batch: Batch, piece: Cutout, pose: Pose, unit: float, picture_set: PictureSet) -> Json:
    """Returns a figurine, a card or a tile. `unit` is the length of one mm on the table.

    The object refers to its pictures by their bare file names.
    """
    width, height, stem = batch.width, batch.height, file_stem(piece)
    if piece.folded:
        standing = picture_set.add(f"{stem}.png", Picture(*piece.folded[:3], piece.edge))
        return _figurine(standing, pose, width * unit)
    front = picture_set.add(f"{stem}.png", Picture(piece.front, width, height, piece.edge))
    if piece.back:
        back = picture_set.add(
            f"{piece.id}-back.png", Picture(piece.back, width, height, piece.edge)
        )
        return _card(front, back, picture_set.number(front), pose, height * unit)
    is_round = piece.outline == disc(width / 2, height / 2, width / 2)
    return tile(front, pose, min(width, height) * unit, piece.edge, is_round)
