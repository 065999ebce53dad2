"""Defines the floor and furniture of each kind of room."""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import YARD, House

GRASS = "#a0acc9"  # This is grass by moonlight.


class Floor(NamedTuple):
    """A room's colour, pattern and furniture.

    Furniture is given as names with spaces between them.
    """

    colour: str
    pattern: str
    along_walls: str = ""  # The drawing that best identifies the room comes first.
    in_the_middle: str = ""  # These are flat, since a cell must look free to walk on.


_OF_ANY_HOUSE = {
    "living-room": Floor(
        "#d4b596", "boards", "sofa fireplace armchair bookshelf table plant", "rug"
    ),
    "kitchen": Floor("#dcd0b4", "checks", "stove counter fridge dining-table bin barrel"),
    "bedroom": Floor("#d2bcc4", "dots", "bed wardrobe nightstand armchair plant teddy", "rug"),
    "hall": Floor("#d8b4a4", "diamonds", "clock wardrobe plant armchair", "rug"),
    "dining-room": Floor(
        "#dcc09c", "parquet", "dining-table fireplace clock plant dining-table", "rug"
    ),
    "study": Floor(
        "#c4c4a4", "parquet", "desk bookshelf armchair globe bookshelf fireplace", "rug"
    ),
    "storeroom": Floor("#cbb9a4", "boards", "crates barrel bookshelf trunk crates"),
    "garage": Floor("#c9c3be", "slabs", "workbench tyres barrel bin crates"),
    "bathroom": Floor("#d0dad2", "checks", "bath toilet washbasin plant bin"),
}
FLOORS = _OF_ANY_HOUSE | {
    "classroom": Floor(
        "#d6caa4", "boards", "blackboard school-desk school-desk globe school-desk desk"
    ),
    "gym": Floor("#e0c498", "parquet", "weights balls weights", "gym-mat gym-mat"),
    "balcony": Floor("#d4b8ac", "slabs", "deckchair flower-box table flower-box plant"),
    "playroom": Floor("#dcc4b8", "dots", "toy-box teddy balls bookshelf", "toy-train"),
    "attic": Floor("#c6b4a6", "boards", "trunk dust-sheet crates clock dust-sheet"),
}
_PLAIN = Floor("#d6c8b6", "")


def floor_of(kind: str) -> Floor:
    return FLOORS.get(kind, _PLAIN)


def room_kinds(house: House) -> dict[str, str]:
    """Returns each room's kind by its mark. Rooms without one get unused kinds, largest first."""
    given = dict(house.rooms)
    sizes = Counter(house.marks.replace(YARD, ""))
    unnamed = [mark for mark, _ in sizes.most_common() if mark not in given]
    free = [kind for kind in _OF_ANY_HOUSE if kind not in given.values()] or list(_OF_ANY_HOUSE)
    given |= dict(zip(unnamed, cycle(free), strict=False))
    if len(unnamed) > 3 and "bathroom" in free:
        given[unnamed[-1]] = "bathroom"
    return {mark: given[mark] for mark in sorted(sizes)}
