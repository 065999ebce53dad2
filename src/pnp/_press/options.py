"""The print options, and what each may be."""

import math
from dataclasses import dataclass
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.text import quoted, suggest
from pnp._draw.sources import ArtFiles

TEXT = Path(__file__).parent / "text"
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
CHOICES = {
    "paper": tuple(PAPERS),
    "backs": ("fold", "duplex", "none"),
    "flip": ("long", "short"),
    "ink": ("full", "low"),
    "lang": tuple(sorted(file.stem for file in TEXT.glob("*.yaml"))),
    "format": ("pdf", "svg", "png"),
}
DPI = range(36, 601)


@dataclass(frozen=True, kw_only=True)
class Options:
    paper: str = "a4"
    backs: str = "fold"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)  # right and down, seen from the sheet's front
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

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise PnpError(
                    f"unknown {name} {quoted(str(value))}; {suggest(str(value), choices)}"
                )
        if len(self.back_offset) != 2 or not all(map(math.isfinite, self.back_offset)):
            raise PnpError("--back-offset needs two numbers in mm, such as 0.5,-1")
        if not 0 <= self.bleed < math.inf:
            raise PnpError("--bleed needs a number of mm, 0 or more")
        if self.cell is not None and not math.isfinite(self.cell):
            raise PnpError("--cell needs a number of mm")
        if self.dpi not in DPI:
            raise PnpError(f"--dpi needs a whole number from {DPI[0]} to {DPI[-1]}")

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def duplex(self) -> str:
        """The flip edge, if the file prints two-sided."""
        return self.flip if self.backs == "duplex" else ""

    def wants(self, part: str) -> bool:
        return not self.only or part in self.only
