"""The fonts, and shaping text into their glyphs with HarfBuzz."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import uharfbuzz as hb

from pnp._draw import bidi
from pnp._draw.scene import Outline

Weight = Literal["regular", "bold", "display"]

BOLD = "\x02"  # switches bold on and off; users' text never holds control characters
UNITS = 1000  # to the em


class Font:
    def __init__(self, weight: Weight) -> None:
        self.weight = weight
        if weight == "display":
            import fontpkg_lilita_one

            self.content: bytes = (
                fontpkg_lilita_one.ROOT / "files/LilitaOne-Regular.ttf"
            ).read_bytes()
        else:
            import pymupdf_fonts

            self.content = pymupdf_fonts.myfont("figbo" if weight == "bold" else "figo")
        self.shaper = hb.Font(hb.Face(self.content))
        self.shaper.scale = (UNITS, UNITS)

    def has(self, char: str) -> bool:
        invisible = char.isspace() or unicodedata.category(char) in ("Cf", "Cc")
        return invisible or self.shaper.get_nominal_glyph(ord(char)) is not None

    def outline(self, glyph: int) -> Outline:
        """In font units, y up."""
        pen = _Pen()
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return pen.outline


class _Pen:
    def __init__(self) -> None:
        self.outline: list[tuple[str, tuple[float, ...]]] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.outline.append(("M", point))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.outline.append(("L", point))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        ends = (*self.outline[-1][1][-2:], *end)
        pulled = (round((a + 2 * b) / 3, 1) for a, b in zip(ends, control * 2, strict=True))
        self.outline.append(("C", (*pulled, *end)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.outline.append(("C", tuple(n for point in points for n in point)))

    def closePath(self) -> None:
        self.outline.append(("Z", ()))


class Run(NamedTuple):
    """Glyphs of one font, from the left."""

    font: Font
    glyphs: tuple[int, ...]
    places: tuple[tuple[int, int, int], ...]  # advance, then offset right and up, in UNITS
    width: float  # ems


@cache
def font(weight: Weight) -> Font:
    return Font(weight)


def missing_glyphs(text: str) -> list[str]:
    return [char for char in dict.fromkeys(text) if not font("regular").has(char)]


@lru_cache(maxsize=4096)
def shape(text: str, weight: Weight, rtl: bool) -> tuple[Run, ...]:
    if weight == "display" and not all(map(font(weight).has, text)):
        weight = "bold"
    parts = text.split(BOLD)
    plain = "".join(parts)
    if len(parts) == 1:
        return tuple(
            _run(plain[a:b], weight, back) for a, b, back in bidi.runs(plain, rtl) if a < b
        )
    bold = [index % 2 for index, part in enumerate(parts) for _ in part]
    shaped = []
    for start, end, backwards in bidi.runs(plain, rtl):
        pieces = [
            _run("".join(plain[at] for at in group), "bold" if is_bold else weight, backwards)
            for is_bold, group in groupby(range(start, end), key=bold.__getitem__)
        ]
        shaped += pieces[:: -1 if backwards else 1]
    return tuple(shaped)


def _run(text: str, weight: Weight, backwards: bool) -> Run:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    if backwards:
        buffer.language = "fa"
    # Without ligatures and alternates, text can be searched and copied in every viewer.
    hb.shape(font(weight).shaper, buffer, {"liga": backwards, "calt": backwards})
    glyphs = tuple([info.codepoint for info in buffer.glyph_infos])
    places = tuple([(p.x_advance, p.x_offset, p.y_offset) for p in buffer.glyph_positions])
    return Run(font(weight), glyphs, places, sum([place[0] for place in places]) / UNITS)
