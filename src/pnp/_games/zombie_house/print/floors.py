"""The floor and furniture of each kind of room."""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import YARD, House

GRASS = "#b9d68c"


class Floor(NamedTuple):
    colour: str
    shade: str
    pattern: str
    along_walls: str  # drawings, the most telling first
    in_the_middle: str


FLOORS = {
    "living-room": Floor(
        "#f0cfa0",
        "#dfb781",
        "boards",
        "sofa fireplace armchair bookshelf plant armchair clock",
        "rug table",
    ),
    "kitchen": Floor(
        "#fdf6dc", "#f7e3a1", "checks", "stove counter fridge bin counter barrel", "dining-table"
    ),
    "bedroom": Floor(
        "#ddd0ee", "#c9b7e3", "dots", "bed wardrobe nightstand armchair bed plant", "rug"
    ),
    "hall": Floor("#ecc3b0", "#dfa993", "diamonds", "clock wardrobe plant armchair", "rug"),
    "dining-room": Floor(
        "#f8ddb5",
        "#e8c48f",
        "parquet",
        "clock fireplace plant bookshelf",
        "dining-table dining-table",
    ),
    "study": Floor(
        "#c4e0d3", "#a9cfbd", "diamonds", "desk bookshelf armchair bookshelf plant fireplace", "rug"
    ),
    "storeroom": Floor(
        "#d9c8b0", "#c2ad90", "boards", "crates barrel bookshelf crates wardrobe barrel", "crates"
    ),
    "garage": Floor(
        "#d3d7dc", "#bcc2ca", "slabs", "workbench tyres barrel bin crates tyres", "tyres"
    ),
    "bathroom": Floor("#e4f3fa", "#bfe0f0", "checks", "bath toilet washbasin plant", "rug"),
}


def room_kinds(house: House) -> dict[str, str]:
    """A room without a kind gets one that is not taken, the largest room first."""
    given = {mark: kind for mark, kind in house.rooms if kind in FLOORS}
    sizes = Counter(house.marks.replace(YARD, ""))
    unnamed = [mark for mark, _ in sizes.most_common() if mark not in given]
    free = [kind for kind in FLOORS if kind not in given.values()] or list(FLOORS)
    given |= dict(zip(unnamed, cycle(free), strict=False))
    if len(unnamed) > 3 and "bathroom" in free:
        given[unnamed[-1]] = "bathroom"
    return {mark: given[mark] for mark in sorted(sizes)}
