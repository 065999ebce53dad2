"""Loads the fonts, and shapes text into their glyphs with HarfBuzz."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

import fontpkg_lilita_one
import pymupdf_fonts
import uharfbuzz as hb

from pnp._base.catalogues import BOLD
from pnp._draw import bidi
from pnp._draw.scene import Outline, Segment

Weight = Literal["regular", "bold", "display"]

UNITS = 1000  # An em has this many font units.
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
DISPLAY_FILE = fontpkg_lilita_one.ROOT / "files/LilitaOne-Regular.ttf"


def _font_bytes(weight: Weight) -> bytes:
    content: bytes = pymupdf_fonts.myfont("figbo" if weight == "bold" else "figo")
    return content


class Font:
    def __init__(self, weight: Weight) -> None:
        self.weight = weight
        content = DISPLAY_FILE.read_bytes() if weight == "display" else _font_bytes(weight)
        self.shaper = hb.Font(hb.Face(content))
        self.name = self.shaper.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME)
        self.shaper.scale = (UNITS, UNITS)

    def has(self, char: str) -> bool:
        """Tells whether the font can print a character. An invisible one always counts."""
        invisible = char.isspace() or unicodedata.category(char) in ("Cf", "Cc")
        return invisible or self.shaper.get_nominal_glyph(ord(char)) is not None

    def outline(self, glyph: int) -> Outline:
        """Returns a glyph's outline in font units, with y pointing up."""
        pen = _Pen()
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return pen.outline


class _Pen:
    """Collects a glyph's outline from HarfBuzz, and turns quadratic curves into cubic ones."""

    def __init__(self) -> None:
        self.outline: list[Segment] = []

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
    """A sequence of glyphs of one font, from left to right."""

    font: Font
    glyphs: tuple[int, ...]
    letters: tuple[str, ...]  # Each glyph stands for these letters.
    # Each is an advance, and an offset right and up, in UNITS.
    places: tuple[tuple[int, int, int], ...]
    width: float  # ems


@cache
def font(weight: Weight) -> Font:
    return Font(weight)


def missing_glyphs(text: str) -> list[str]:
    return [char for char in dict.fromkeys(text) if not font("regular").has(char)]


@lru_cache(maxsize=4096)
def shape(text: str, weight: Weight, rtl: bool, levels: bidi.Levels = ()) -> tuple[Run, ...]:
    """Turns a line into glyphs. A line of a longer paragraph passes its own bidi levels."""
    if weight == "display" and not all(map(font(weight).has, text)):
        weight = "bold"
    parts = text.split(BOLD)
    if not rtl and not levels and bidi.is_latin(text):
        return tuple(
            _run(part, "bold" if index % 2 else weight, False)
            for index, part in enumerate(parts)
            if part
        )
    plain = "".join(parts)
    bold = [index % 2 for index, part in enumerate(parts) for _ in part]
    shaped = []
    for start, end, backwards in bidi.runs(levels or bidi.levels(plain, rtl)):
        letters = zip(plain[start:end], bold[start:end], _scripts(plain[start:end]), strict=True)
        pieces = [
            _run("".join([each[0] for each in group]), "bold" if is_bold else weight, backwards)
            for (is_bold, _), group in groupby(letters, key=lambda each: each[1:])
        ]
        shaped += pieces[:: -1 if backwards else 1]
    return tuple(shaped)


def outlined(text: str, weight: Weight, rtl: bool) -> tuple[Outline, float]:
    """Returns a line as one outline, and its width, in font units from its baseline's left end."""
    pen, outline = 0.0, list[Segment]()
    for run in shape(text, weight, rtl):
        for glyph, (advance, right, up) in zip(run.glyphs, run.places, strict=True):
            for command, points in run.font.outline(glyph):
                moved = (-n - up if i % 2 else n + pen + right for i, n in enumerate(points))
                outline.append((command, tuple(moved)))
            pen += advance
    return outline, pen


@lru_cache(maxsize=4096)
def ems(text: str, weight: Weight, rtl: bool) -> float:
    """Returns the text's width in ems. Plain words are measured without building runs."""
    if rtl or weight == "display" or BOLD in text or not text.isascii() or not text:
        return sum([run.width for run in shape(text, weight, rtl, ())])
    advances: list[int] = [p.x_advance for p in _shaped(text, weight, False).glyph_positions]
    return sum(advances) / UNITS


@lru_cache(maxsize=4096)
def _script(char: str) -> str | None:
    """Returns a character's script, or None for what all scripts share, such as digits."""
    buffer = hb.Buffer()
    buffer.add_str(char)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def _scripts(text: str) -> Iterator[str | None]:
    """Yields each character's script. Spaces and digits take that of the letters before them."""
    current = next(filter(None, map(_script, text)), None)
    for char in text:
        yield (current := _script(char) or current)


def _shaped(text: str, weight: Weight, backwards: bool) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if backwards else "ltr"
    if backwards:
        buffer.language = "fa"  # Arabic script gets its Persian letter forms.
    # Without ligatures and alternates, text can be searched and copied in every viewer.
    hb.shape(font(weight).shaper, buffer, {"liga": backwards, "calt": backwards})
    return buffer


def _run(text: str, weight: Weight, backwards: bool) -> Run:
    buffer = _shaped(text, weight, backwards)
    infos = buffer.glyph_infos
    glyphs = tuple([info.codepoint for info in infos])
    if text.isascii() and len(glyphs) == len(text) and not backwards:
        letters = tuple(text)
    else:
        letters = _letters(text, [info.cluster for info in infos], backwards)
    places = tuple([(p.x_advance, p.x_offset, p.y_offset) for p in buffer.glyph_positions])
    return Run(font(weight), glyphs, letters, places, sum([place[0] for place in places]) / UNITS)


def _letters(text: str, clusters: list[int], backwards: bool) -> tuple[str, ...]:
    """Assigns each cluster's letters to its glyphs. The last glyph takes any that remain."""
    ends = dict(pairwise([*sorted(set(clusters)), len(text)]))
    if backwards:  # Brackets are stored as they look, since viewers mirror them again on copying.
        text = text.translate(_MIRRORED)
    assigned: list[str] = []
    for start, glyphs in groupby(clusters):
        letters, last = text[start : ends[start]][:: -1 if backwards else 1], len(list(glyphs)) - 1
        assigned += [*(letters[at : at + 1] for at in range(last)), letters[last:]]
    return tuple(assigned)
