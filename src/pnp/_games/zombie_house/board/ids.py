"""Says which ids a user's own card or character may have. An id also names a picture's file."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from pnp._games.zombie_house.rules import content, facts

LONGEST = 30
PATTERN = "[a-z][a-z0-9]*(-[a-z0-9]+)*"

# A picture under one of these names would replace a drawing that the rules refer to.
_DRAWINGS = (
    *facts.SECTORS, "heart", "lantern", "eaten", "card-back", "car", "truck", "truck-side", "door",
    "window", "wall", "stairs", "house-title(-[a-z]{2})?", f"({'|'.join(content.CARDS)})-[2-5]",
)  # fmt: skip
# Windows refuses a device's name for a file, and the ending "whole" asks for an uncropped picture.
_UNSAFE = ("con", "prn", "aux", "nul", "(com|lpt)[0-9]", ".*-whole")


def is_well_formed(id: str) -> bool:
    return len(id) <= LONGEST and bool(re.fullmatch(PATTERN, id))


def is_drawing(id: str) -> bool:
    return bool(re.fullmatch("|".join(_DRAWINGS), id))


def is_reserved(id: str) -> bool:
    return id == content.NOTHING or bool(re.fullmatch("|".join(_UNSAFE), id))


def new_id(name: str, taken: Collection[str], otherwise: str) -> str:
    """Returns a free id that is made from a name, or from `otherwise` if it has no Latin letter."""
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", re.sub("^[^a-z]+|'", "", plain))
    stem = "-".join(words)[: LONGEST - 4].rstrip("-") or otherwise
    ids = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(id for id in ids if not (id in taken or is_drawing(id) or is_reserved(id)))
