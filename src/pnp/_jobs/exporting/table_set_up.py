"""Places a kit's pieces on Tabletop Simulator's large rectangular table."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp._jobs.exporting import objects
from pnp._jobs.exporting.objects import SURFACE, THICKNESS, Json, Pose, save_object
from pnp._jobs.exporting.pictures import PictureSet
from pnp._press.kit import Batch, Cutout, Kit, Placement
from pnp._press.online import VirtualTableExtras

TABLE = (88.0, 52.0)
_ROOM = (64.0, 48.0)  # The game gets this area. The rules and the spare pieces lie at the ends.
_LARGEST_UNIT = 0.1
_DIE_ROOM = 96.0  # mm
# Each seat has a name, a colour and the pose of its hand. The first has the hidden zone.
SEATS = (
    ("Purple", "#a020f0", Pose(0, 4, -32, 180)),
    ("Red", "#da1a18", Pose(-50, 4, 0, 270)),
    ("Teal", "#21b19b", Pose(0, 4, 32, 0)),
    ("Orange", "#f4641d", Pose(50, 4, 0, 90)),
    ("Blue", "#1e87ff", Pose(24, 4, -32, 180)),
    ("Green", "#31b32b", Pose(-24, 4, 32, 0)),
)


class _Area(NamedTuple):
    """A rectangle in mm. `x` and `y` are its centre."""

    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "_Area") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width - 0.1
            and 2 * abs(self.y - other.y) < self.height + other.height - 0.1
        )


def _footprint(batch: Batch, piece: Cutout, at: Placement) -> _Area:
    if piece.folded:
        return _Area(at.x, at.y, piece.folded.depth, piece.folded.depth)
    cos, sin = (abs(f(math.radians(at.turn))) for f in (math.cos, math.sin))
    width, height = batch.width, batch.height
    return _Area(at.x, at.y, width * cos + height * sin, width * sin + height * cos)


class TableSetUp:
    """Converts a kit's set-up into objects, centred on the table and as large as fits."""

    def __init__(
        self, kit: Kit, online: VirtualTableExtras, players: int, picture_set: PictureSet
    ) -> None:
        self._online, self._picture_set = online, picture_set
        self._pieces = {
            piece.id: (batch, piece)
            for batch in (*kit.batches, *online.batches)
            for piece in batch.pieces
            if (piece.kind, piece.name) not in online.omitted
        }
        self._placed = [at for at in kit.set_up(players) if at.piece in self._pieces]
        near = max(area.y + area.height / 2 for area in self._footprints())
        self._placed += [at._replace(y=near + at.y) for at in online.placements]
        self._hidden_zone = online.hidden_zone and online.hidden_zone._replace(
            y=near + online.hidden_zone.y
        )
        areas = self._footprints()
        areas += [_Area(*online.die_at, _DIE_ROOM, _DIE_ROOM)] * bool(online.outcomes)
        areas += [_Area(*self._hidden_zone[1:])] if self._hidden_zone else []
        xs = [area.x + side * area.width for area in areas for side in (-0.5, 0.5)]
        ys = [area.y + side * area.height for area in areas for side in (-0.5, 0.5)]
        self._middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self._unit = min(
            _LARGEST_UNIT, _ROOM[0] / (max(xs) - min(xs)), _ROOM[1] / (max(ys) - min(ys))
        )

    def _footprints(self) -> list[_Area]:
        return [_footprint(*self._pieces[at.piece], at) for at in self._placed]

    def pose(self, x: float, y: float) -> Pose:
        """Converts a point of the set-up, in mm, to a place on the table."""
        return Pose((x - self._middle[0]) * self._unit, SURFACE, (self._middle[1] - y) * self._unit)

    def _object(self, id_: str, pose: Pose) -> Json:
        batch, piece = self._pieces[id_]
        name = "" if piece.kind in self._online.fixed else self._online.names.get(piece.name, "")
        made = objects.of_piece(batch, piece, pose, self._unit, self._picture_set)
        return made | {"Nickname": objects.plain(name), "GMNotes": id_}

    def in_play(self) -> Iterator[Json]:
        """Yields the pieces on the table.

        A loose one starts just above what is under it, and drops.
        """
        tops: list[tuple[_Area, float]] = []
        for at, area in zip(self._placed, self._footprints(), strict=True):
            fixed = self._pieces[at.piece][1].kind in self._online.fixed
            y = max((top for other, top in tops if other.overlaps(area)), default=SURFACE)
            y += 0 if fixed else THICKNESS / 2
            tops.append((area, y + THICKNESS))
            pose = self.pose(at.x, at.y)._replace(y=y, turn=at.turn, face_up=at.face_up)
            yield self._object(at.piece, pose) | {"Locked": fixed}

    def spare(self) -> list[Json]:
        """Returns the pieces that the set-up does not use."""
        used = {at.piece for at in self._placed}
        return [self._object(id_, Pose()) for id_ in self._pieces if id_ not in used]

    def zones(self, players: int) -> Sequence[Json]:
        """Returns a hand zone for each player, who cannot sit without one, and any hidden zone."""
        zones = [
            save_object(
                "HandTrigger", pose, (15, 6, 5), FogColor=seat, ColorDiffuse=_tint(colour, 0)
            )
            for seat, colour, pose in SEATS[:players]
        ]
        if hidden_zone := self._hidden_zone:
            # The zone is tall, so that a lifted pawn stays hidden.
            (seat, colour, _), tall = SEATS[0], 8
            hidden = save_object(
                "FogOfWarTrigger",
                self.pose(hidden_zone.x, hidden_zone.y)._replace(y=SURFACE + tall / 2 - 0.2),
                (hidden_zone.width * self._unit, tall, hidden_zone.height * self._unit),
                Nickname=hidden_zone.owner,
                ColorDiffuse=_tint(colour, 0.25),
                FogColor=seat,
                FogHidePointers=True,
                FogReverseHiding=False,
                FogSeethrough=True,
            )
            zones.append(hidden)
        return [zone | {"Locked": True} for zone in zones]


def _tint(colour: str, opacity: float) -> Json:
    return objects.rgb(colour) | {"a": opacity}
