"""Defines the print options, and the values that each may have."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pnp._base.catalogues import LANGUAGES
from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._base.words import Message
from pnp._draw.sources import ArtFiles

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a2": (420.0, 594.0),
    "a1": (594.0, 841.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
PAPER_SIDES = (100, 1500)  # Each side of a paper that is given as WxH lies between these, in mm.
CHOICES = {
    "paper": tuple(PAPERS),
    "backs": ("fold", "duplex", "none"),
    "flip": ("long", "short"),
    "ink": ("full", "low"),
    "lang": LANGUAGES,
    "format": ("pdf", "svg", "png"),
    "cutter": ("none", "silhouette", "cricut"),
}
DPI = range(36, 601)
_PIXELS = 80e6  # A PNG page has at most this many, enough for A3 at 600 dpi and A1 at 300.
# A quick kit refuses these options. Each names the message that gives the reason.
_NOT_QUICK = {
    "only": "only",
    "split": "split",
    "backs": "backs",
    "flip": "backs",
    "back_offset": "backs",
    "bleed": "bleed",
    "cell": "cell",
    "cutter": "cutter",
    "cut_lines": "cutter",
}


class OptionError(PnpError):
    """A refusal that names the option to change, so that the app can mark its field."""

    def __init__(self, option: str, message: Message) -> None:
        super().__init__(message)
        self.option = option

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        """Lets the error be sent back from a worker process."""
        return type(self), (self.option, self.message)


def paper_size(paper: str) -> tuple[float, float]:
    """Returns the width and height in mm of a named paper, or of one that is given as WxH."""
    if paper in PAPERS:
        return PAPERS[paper]
    number = r"(\d+(?:\.\d+)?)"
    if not (sides := re.fullmatch(f"{number}-?[x×]-?{number}-?(?:mm)?", fold(paper))):
        hint = suggest(paper, PAPERS, Message("option.paper-choices", papers=list(PAPERS)))
        raise PnpError(Message("option.unknown-paper", paper=quoted(paper), hint=hint))
    least, most = PAPER_SIDES
    if not all(least <= float(side) <= most for side in sides.groups()):
        raise PnpError(Message("option.paper-out-of-range", least=least, most=most))
    return float(sides[1]), float(sides[2])


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a kit is printed. Values that cannot work are refused when it is made."""

    paper: str = "a4"
    backs: str = "fold"
    flip: str = "long"
    # This is right and down, as seen from the sheet's front.
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 2
    cell: float | None = None
    ink: str = "full"
    lang: str = "en"
    art: ArtFiles | None = None
    format: str = "pdf"
    dpi: int = 300
    cut_lines: bool = False
    only: tuple[str, ...] = ()
    split: bool = False
    cutter: str = "none"
    link: str | None = None  # This is the app's address, for a QR code.
    quick: bool = False  # If true, the kit is whole pages that need no scissors.

    def __post_init__(self) -> None:
        paper_size(str(self.paper))
        for name, choices in CHOICES.items():
            if name != "paper" and (value := getattr(self, name)) not in choices:
                raise PnpError(
                    Message(
                        "option.unknown-choice",
                        option=name,
                        value=quoted(str(value)),
                        hint=suggest(str(value), choices),
                    )
                )
        if len(self.back_offset) != 2 or not all(map(math.isfinite, self.back_offset)):
            raise PnpError(Message("option.bad-back-offset"))
        if not 0 <= self.bleed < math.inf:
            raise PnpError(Message("option.bad-bleed"))
        if self.cell is not None and not math.isfinite(self.cell):
            raise PnpError(Message("option.bad-cell"))
        if self.dpi not in DPI:
            raise PnpError(Message("option.bad-dpi", least=DPI[0], most=DPI[-1]))
        finest = int(25.4 * (_PIXELS / math.prod(self.size)) ** 0.5)
        if self.format == "png" and self.dpi > finest:
            raise OptionError("dpi", Message("option.png-too-large", dpi=finest))
        if self.quick:
            self._refuse_cutting_options()
        if self.cutter == "cricut" and self.duplex:
            raise OptionError("cutter", Message("option.cricut-duplex"))
        if self.link is not None and not re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", self.link):
            raise OptionError("link", Message("option.bad-link"))

    def _refuse_cutting_options(self) -> None:
        for name, reason in _NOT_QUICK.items():
            value, option = getattr(self, name), name.replace("_", "-")
            if (tuple(value) if isinstance(value, list) else value) != getattr(Options, name):
                raise OptionError(option, Message(f"option.not-quick.{reason}", option=option))

    @cached_property
    def size(self) -> tuple[float, float]:
        return paper_size(self.paper)

    @property
    def paper_name(self) -> str:
        if self.paper in PAPERS:
            return self.paper.title()
        return Message("option.custom-paper", width=self.size[0], height=self.size[1])

    @property
    def flips_sideways(self) -> bool:
        """Tells whether the printer turns the sheet as one turns a book's page."""
        return (self.flip == "long") == (self.size[0] <= self.size[1])

    @property
    def duplex(self) -> str:
        """Returns the edge on which the sheet is flipped, or '' if the file prints on one side."""
        return self.flip if self.backs == "duplex" else ""

    def require_reading_room(self) -> None:
        """Refuses paper smaller than A4 or Letter, on which the type would have to shrink."""
        short, long = sorted(self.size)
        if short < PAPERS["a4"][0] or long < PAPERS["letter"][1]:
            case = "too-small-for-quick" if self.quick else "too-small-to-read"
            raise OptionError("paper", Message(f"option.{case}", paper=self.paper_name))

    def wants(self, part: str) -> bool:
        """Tells whether this part of the kit is to be printed."""
        return not self.only or part in self.only
