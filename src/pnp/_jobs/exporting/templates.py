"""Fits cards to a print shop's template, which gives a file's exact size in pixels."""

import re
from typing import NamedTuple, Self

from pnp._base.text import fold
from pnp._base.words import Message
from pnp._draw.scene import Drawing, Group, placed, turned
from pnp._draw.shapes import box
from pnp._jobs.exporting.pictures import INCH, Picture
from pnp._press.kit import Batch, Cutout
from pnp._press.options import OptionError

USUAL_BLEED = INCH / 8  # A template of 825x1125 pixels leaves this much round a poker card.
SIDES = (200, 4096)  # in pixels
_SMALLEST_CARD = 10  # in mm
_CARD_KINDS = ("card", "character", "aid")


def is_card(piece: Cutout) -> bool:
    return piece.kind in _CARD_KINDS and not piece.folds


class CardTemplate(NamedTuple):
    """A shop's card size.

    `pixels` includes the bleed; `width` and `height` are the cut card's mm.
    """

    pixels: tuple[int, int]
    width: float
    height: float
    bleed: float

    @classmethod
    def parse(cls, text: str, dpi: int, bleed: float) -> Self:
        found = re.fullmatch(r"(\d{1,5})-?[x×]-?(\d{1,5})-?(?:px)?", fold(text))
        if not found or not all(SIDES[0] <= int(side) <= SIDES[1] for side in found.groups()):
            raise OptionError(
                "card-pixels", Message("export.bad-template", low=SIDES[0], high=SIDES[1])
            )
        pixels = int(found[1]), int(found[2])
        width, height = (side * INCH / dpi - 2 * bleed for side in pixels)
        if min(width, height) < _SMALLEST_CARD:
            raise OptionError("card-pixels", Message("export.no-room-for-card"))
        return cls(pixels, width, height, bleed)

    def picture(self, face: Drawing, batch: Batch, edge: str) -> Picture:
        """Makes the face as large as fits, without stretching it.

        Its edge colour fills the rest.
        """
        width, height = batch.width, batch.height
        trimmed = Group([face], clip=box(0, 0, width, height))
        centred = placed([trimmed], -width / 2, -height / 2)
        if (width - height) * (self.width - self.height) < 0:
            centred, width, height = turned([centred], 90, 0, 0), height, width
        scale = min(self.width / width, self.height / height)
        fitted = placed([centred], self.width / 2, self.height / 2, scale)
        return Picture(fitted, self.width, self.height, edge, (), self.bleed, self.pixels)
