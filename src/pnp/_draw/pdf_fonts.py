"""Embeds fonts in a PDF.

Each character code stands for a glyph and the letter that it was shaped from. So a joined Persian
form is copied, and found, as its ordinary letter.
"""

import zlib

import uharfbuzz as hb

from pnp._draw.fonts import UNITS, Font, Run
from pnp._draw.pdf_objects import PdfDocument, array, dictionary, stream, string

# This is a glyph, and its offset right and up from the start of its run.
Diacritic = tuple[int, int, int]

_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""
_MAP_BLOCK = 100  # The format allows this many entries in one block.
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF")


class EmbeddedFont:
    """One font in one PDF. It collects the glyphs that are used, and embeds only those."""

    def __init__(self, font: Font, document: PdfDocument) -> None:
        self._font = font
        self._entries = dictionary(Type="/Font", Subtype="/Type0", Encoding="/Identity-H")
        self.reference = document.Reference(self._entries)
        # Each code has a glyph, a letter and a width.
        self._codes: list[tuple[int, str, int]] = [(0, "\ufffd", 0)]
        self._known: dict[tuple[int | None, str], tuple[str, int]] = {}
        self._blank: int = font.shaper.get_nominal_glyph(ord(" "))

    def show(self, run: Run) -> tuple[str, list[Diacritic]]:
        """Returns the operator that shows a run, and the diacritics that must be drawn as shapes.

        Shifting a diacritic within the text would make viewers copy it into another word.
        """
        glyph: int | None
        code, marks, pen = "[<", [], 0
        for glyph, letters, (advance, right, up) in zip(
            run.glyphs, run.letters, run.places, strict=True
        ):
            if up or not advance or not letters:
                marks.append((glyph, pen + right, up))
                glyph, right = None, 0
            if (known := self._known.get((glyph, letters))) is None:
                known = self._known[glyph, letters] = self._add(glyph, letters)
            digits, assumed = known
            if right:
                code += f">{-right}<"
            code += digits
            if back := assumed + right - advance:
                code += f">{back}<"
            pen += advance
        return f"{code}>] TJ ".replace("<>", " "), marks

    def _add(self, glyph: int | None, letters: str) -> tuple[str, int]:
        """Assigns codes to a glyph's letters, and returns them in hex with their total width.

        Without a glyph the codes are blank. Viewers disagree on the order of several letters in one
        right-to-left code, so a ligature's code holds only its first letter. Blank codes hold the
        others, and share its width.
        """
        first = len(self._codes)
        share = 0 if glyph is None else self._font.shaper.get_glyph_h_advance(glyph) // len(letters)
        for letter in letters:
            self._codes.append((self._blank if glyph is None else glyph, letter, share))
            glyph = None
        digits = "".join([f"{code:04x}" for code in range(first, len(self._codes))])
        return digits, share * len(letters)

    def finish(self, document: PdfDocument) -> None:
        """Embeds the subset of the font. Call it after all text has been shown."""
        glyphs, letters, widths = zip(*self._codes, strict=True)
        content, renumbered = _subset(self._font, set(glyphs))
        tag = "".join(chr(ord("A") + int(d)) for d in f"{zlib.crc32(content):010}"[-6:])
        name = f"/{tag}+{self._font.name}"
        extents = self._font.shaper.get_font_extents("ltr")
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,  # The font has more than the standard Latin letters.
            FontBBox=(-UNITS, -UNITS, 2 * UNITS, 2 * UNITS),
            ItalicAngle=0,
            Ascent=extents.ascender,
            Descent=extents.descender,
            CapHeight=690,
            StemV=80,
            FontFile2=stream(content, Length1=len(content)),
        )
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo={
                "Registry": string("Adobe"),
                "Ordering": string("Identity"),
                "Supplement": 0,
            },
            FontDescriptor=document.Reference(descriptor),
            W=(0, widths),
            CIDToGIDMap=stream(b"".join(renumbered[glyph].to_bytes(2) for glyph in glyphs)),
        )
        self._entries["BaseFont"] = name
        self._entries["DescendantFonts"] = array([document.Reference(descendant)])
        self._entries["ToUnicode"] = stream(_letter_map(letters))


def _subset(font: Font, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
    """Returns a font file with only these glyphs, and each glyph's new number."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    plan = hb.SubsetPlan(font.shaper.face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _letter_map(letters: tuple[str, ...]) -> str:
    """Returns the ToUnicode map, which tells a viewer the letter of each code."""
    pairs = [f"<{n:04x}> <{char.encode('utf-16-be').hex()}>\n" for n, char in enumerate(letters)]
    blocks = [pairs[at : at + _MAP_BLOCK] for at in range(0, len(pairs), _MAP_BLOCK)]
    return _MAP.format("".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks))
