"""Makes a Tabletop Simulator object that has exactly a spinner's odds, without a script."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import WHITE, Drawing, Group, Shape, placed, turned
from pnp._draw.shapes import box
from pnp._jobs.exporting.objects import Json, Pose, save_object, tile
from pnp._jobs.exporting.pictures import Picture, PictureSet
from pnp._press.online import DieFace

# The program's template for a cube is a square of three by three. For each face: its column, row
# and turn there, and the x and z rotation that brings it to the top. Opposite faces are neighbours.
_CUBE = (
    (0, 2, 180, -90, 0), (2, 2, 180, 90, 0),
    (1, 2, 0, 0, -90), (1, 1, 0, 0, 90),
    (0, 1, 0, 0, 0), (2, 1, 0, 0, -180),
)  # fmt: skip
_FACE = 25.0  # This is a face's side in its picture, in mm.
_MOST_SIDES = 62  # A side takes four triangles, and a convex collider may have 255.
# A long die's half length and the height of its points, in radii. Their product is over 1, so it
# cannot rest on a point's slope.
_BARREL, _POINT = 1.3, 1.0
_RADIUS = 1.4
_AT_RANDOM = 2
MESH = "die.obj"


class DieObject(NamedTuple):
    """A die or a bag, the sentence that explains it, and its OBJ mesh if it needs one."""

    save_object: Json
    advice: str
    mesh: bytes = b""


def _value(outcome: DieFace, x: float, z: float = 0) -> Json:
    """Returns an entry of `RotationValues`, which names the outcome at this rotation."""
    return {"Value": outcome.name, "Rotation": {"x": round(x, 3), "y": 0, "z": z}}


def _cube(faces: Sequence[DieFace], pose: Pose, picture_set: PictureSet) -> Json:
    items: list[Drawing] = []
    values = []
    for face, (column, row, turn, x, z) in zip(faces, _CUBE, strict=True):
        # The cube's round edges take the rim of each square.
        inner = turned([placed([face.face], 0.08, 0.08, 0.84)], turn, 0.5, 0.5)
        square: list[Drawing] = [Shape(box(0, 0, 1, 1), face.colour), inner]
        items.append(placed(square, column * _FACE, row * _FACE, _FACE))
        values.append(_value(face, x, z))
    image = picture_set.add("die.png", Picture(Group(items), 3 * _FACE, 3 * _FACE, WHITE))
    picture = {"ImageURL": image, "CustomDice": {"Type": 1}}
    return save_object("Custom_Dice", pose, (2, 2, 2), CustomImage=picture, RotationValues=values)


def _mesh(strips: Sequence[int], count: int) -> bytes:
    """Returns an OBJ file of a prism that lies along x and has pointed ends.

    Side n shows strip `strips[n]` of the texture's `count` strips. Tabletop Simulator mirrors x
    when it reads a mesh, which leaves every side where it is.
    """
    sides, step, half = len(strips), math.tau / len(strips), _BARREL * _RADIUS
    tip = half + _POINT * _RADIUS
    lines = [f"v {-tip:.5f} 0 0", f"v {tip:.5f} 0 0"]
    for n in range(sides):
        y, z = (_RADIUS * f((n - 0.5) * step) for f in (math.cos, math.sin))
        lines += [f"v {x:.5f} {y:.5f} {z:.5f}" for x in (-half, half)]
    for strip in range(count):
        top, bottom = 1 - strip / count, 1 - (strip + 1) / count
        corners = (0, top), (1, top), (0, bottom), (1, bottom), (0.01, (top + bottom) / 2)
        lines += [f"vt {u} {v:.5f}" for u, v in corners]
    for n, strip in enumerate(strips):
        a, c, t = 3 + 2 * n, 3 + 2 * ((n + 1) % sides), 5 * strip + 1
        y, z, plain = math.cos(n * step), math.sin(n * step), t + 4
        lines.append(f"vn 0 {y:.5f} {z:.5f}")
        triangles = (
            ((c, t + 2), (c + 1, t + 3), (a + 1, t + 1)),
            ((c, t + 2), (a + 1, t + 1), (a, t)),
            ((1, plain), (c, plain), (a, plain)),
            ((2, plain), (a + 1, plain), (c + 1, plain)),
        )
        lines += ["f " + " ".join(f"{v}/{vt}/{n + 1}" for v, vt in each) for each in triangles]
    return "\n".join([*lines, ""]).encode()


def _strips(outcomes: Sequence[DieFace], sides: int) -> Picture:
    """Returns a long die's texture, with one strip in the shape of a side for each outcome."""
    length = 4 * _FACE
    width = length * math.sin(math.pi / sides) / _BARREL
    items: list[Drawing] = []
    for n, outcome in enumerate(outcomes):
        face = placed([outcome.face], (length - width) / 2, n * width, width)
        items += [Shape(box(0, n * width, length, width), outcome.colour), face]
    return Picture(Group(items), length, len(outcomes) * width, WHITE)


def _long_die(
    outcomes: Sequence[DieFace], faces: Sequence[DieFace], pose: Pose, picture_set: PictureSet
) -> tuple[Json, bytes]:
    model = {
        "MeshURL": MESH,
        "DiffuseURL": picture_set.add("die.png", _strips(outcomes, len(faces))),
        "ColliderURL": MESH,
        "Convex": True,
        "MaterialIndex": 0,
        "TypeIndex": 2,  # This type is a die.
    }
    values = [_value(face, -360 * n / len(faces)) for n, face in enumerate(faces)]
    die = save_object("Custom_Model", pose, CustomMesh=model, RotationValues=values)
    return die, _mesh([outcomes.index(face) for face in faces], len(outcomes))


def _bag(
    outcomes: Sequence[DieFace], faces: Sequence[DieFace], pose: Pose, picture_set: PictureSet
) -> Json:
    chips = []
    for face in faces:
        picture = Picture(placed([face.face], scale=_FACE), _FACE, _FACE, face.colour)
        image = picture_set.add(f"chip-{outcomes.index(face) + 1}.png", picture)
        chips.append(tile(image, pose, 2, face.colour) | {"Nickname": face.name})
    return save_object("Bag", pose, Bag={"Order": _AT_RANDOM}, ContainedObjects=chips)


def die_object(
    outcomes: Sequence[DieFace], pose: Pose, words: Words, picture_set: PictureSet
) -> DieObject:
    """Returns a cube if six faces can give the odds, or else a long die, or else a bag of chips."""
    common = math.gcd(*(outcome.weight for outcome in outcomes))
    faces = [outcome for outcome in outcomes for _ in range(outcome.weight // common)]
    sides = faces * (1 + len(faces) % 2)  # With an odd number of sides, an edge would be on top.
    named, pose = {"Nickname": words("export.die")}, pose._replace(y=pose.y + _RADIUS)
    if len(_CUBE) % len(faces) == 0:
        cube = _cube(faces * (len(_CUBE) // len(faces)), pose, picture_set)
        return DieObject(cube | named, words("export.roll"))
    if len(sides) <= _MOST_SIDES:
        die, mesh = _long_die(outcomes, sides, pose, picture_set)
        return DieObject(die | named, words("export.roll"), mesh)
    bag = _bag(outcomes, faces, pose, picture_set) | {"Nickname": words("export.bag")}
    return DieObject(bag, words("export.draw"))
