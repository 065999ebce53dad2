"""Defines the floor and furniture of each kind of room."""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import YARD, House
from pnp._layouts.grid import GAP


class Floor(NamedTuple):
    """A room's colours, pattern and furniture.

    Furniture is given as names with spaces between them, the most telling first.
    """

    colour: str
    shade: str  # The pattern is drawn in this.
    pattern: str
    wallpaper: str
    hiding_places: str  # These stand on the cells that get a card.
    ornaments: str = ""  # These are smaller, and stand by the walls of other cells.
    carpet: str = ""  # This is its colour, if there is one.


_OF_ANY_HOUSE = {
    "living-room": Floor(
        "#f0cf9c", "#d9b078", "boards", "#c9776a",
        "sofa piano armchair table bookshelf rug cupboard toy-box trunk",
        "fireplace television lamp plant", "#f0ac94",
    ),
    "kitchen": Floor(
        "#fdf3d4", "#f3d99a", "checks", "#7fbfb0",
        "fridge cupboard bin dining-table counter barrel washing-machine crates",
        "stove counter plant table",
    ),
    "bedroom": Floor(
        "#e6d8f2", "#cfbbe6", "stars", "#9f86cc",
        "bed wardrobe single-bed drawers toy-box wardrobe laundry-basket armchair rug",
        "nightstand teddy lamp plant", "#f6c4d4",
    ),
    "hall": Floor(
        "#f8e0cc", "#eab9a0", "diamonds", "#8fae86",
        "coat-stand wardrobe clock trunk drawers boxes armchair rug",
        "clock plant lamp nightstand", "#e6a0a0",
    ),
    "dining-room": Floor(
        "#f4d8a8", "#ddb678", "parquet", "#d08c9c",
        "dining-table cupboard piano drawers table armchair rug",
        "fireplace clock plant lamp", "#a9d4c0",
    ),
    "study": Floor(
        "#e6d2ae", "#c9ae82", "parquet", "#6f9cb8",
        "desk bookshelf armchair trunk rug dust-sheet drawers boxes",
        "globe lamp fireplace plant", "#a8c4e4",
    ),
    "storeroom": Floor(
        "#ddd0bc", "#bfad94", "boards", "#a8927c",
        "crates barrel boxes trunk cupboard dust-sheet log-pile bookshelf", "pumpkins tyres lamp",
    ),
    "cellar": Floor(
        "#d4d0d8", "#b6b0c2", "slabs", "#9488a4",
        "barrel crates log-pile boxes washing-machine trunk workbench", "pumpkins barrel lamp",
    ),
    "garage": Floor(
        "#dcdae0", "#c0bdca", "slabs", "#8c94b0",
        "workbench tyres lockers bin wheelbarrow barrel boxes crates", "tyres barrel balls",
    ),
    "bathroom": Floor(
        "#e8f7fa", "#b9e0ec", "tiles", "#6cb4d4",
        "bath shower washing-machine laundry-basket washbasin toilet bin drawers",
        "toilet washbasin plant",
    ),
}  # fmt: skip
FLOORS = _OF_ANY_HOUSE | {
    "classroom": Floor(
        "#f0e6b8", "#d8c88c", "boards", "#8cb88c",
        "school-desk lockers desk school-desk bookshelf school-desk bin", "blackboard globe plant",
    ),
    "gym": Floor(
        "#f6d8a0", "#e0b874", "boards", "#78a6e4",
        "weights lockers gym-mat laundry-basket trunk gym-mat", "balls weights balls",
    ),
    "balcony": Floor(
        "#f0d4c4", "#dab09c", "slabs", "#b8a8c8",
        "deckchair flower-box table rose-bush barrel laundry-basket", "flower-box plant lamp",
    ),
    "playroom": Floor(
        "#fdeab8", "#f6cf84", "stars", "#f09c88",
        "toy-box tent boxes bookshelf trunk drawers rug", "teddy toy-train balls blackboard",
        "#b0dcd0",
    ),
    "attic": Floor(
        "#dcc8b4", "#bda48c", "boards", "#9c8470",
        "trunk dust-sheet boxes wardrobe crates dust-sheet rug", "clock teddy globe lamp",
    ),
}  # fmt: skip
# This serves a kind of room that we do not know.
_PLAIN = Floor("#efe4d0", "#dccdb2", "boards", "#b8a4b8", "cupboard boxes armchair trunk", "plant")
# This serves the yard's cells upstairs, where there is no garden.
TERRACE = FLOORS["balcony"]._replace(colour="#c2bfd0", shade="#a8a4bc", wallpaper="")


def floor_of(kind: str) -> Floor:
    return FLOORS.get(kind, _PLAIN)


def room_kinds(house: House) -> dict[str, str]:
    """Returns each room's kind by its mark. Rooms without one get unused kinds, largest first."""
    given = dict(house.rooms)
    sizes = Counter(house.marks.replace(YARD, "").replace(GAP, ""))
    unnamed = [mark for mark, _ in sizes.most_common() if mark not in given]
    free = [kind for kind in _OF_ANY_HOUSE if kind not in given.values()] or list(_OF_ANY_HOUSE)
    given |= dict(zip(unnamed, cycle(free), strict=False))
    if len(unnamed) > 3 and "bathroom" in free:
        given[unnamed[-1]] = "bathroom"
    return {mark: given[mark] for mark in sorted(sizes)}
