"""The PDF back end."""

import io
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pnp._draw.fonts import UNITS, Font, Run, font
from pnp._draw.gallery import Gallery
from pnp._draw.resolve import resolved, survey
from pnp._draw.scene import (
    IDENTITY,
    MM_PER_POINT,
    Drawing,
    Group,
    Image,
    Outline,
    Page,
    Shape,
    Text,
)

_OPERATORS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f " * 6 + "c", "Z": "h"}
_PRIVATE_USE = 0xE100
_FORM_REACH = 100_000
# reportlab's fonts and settings are global, and the editor builds on several threads.
_LOCK = threading.Lock()


class _Embedded:
    """A font for reportlab, which addresses glyphs by character."""

    def __init__(self, source: Font) -> None:
        name, file = f"pnp-{source.weight}", io.BytesIO(source.content)
        self.font: Any = TTFont(name, file, asciiReadable=False, shapable=False)
        pdfmetrics.registerFont(self.font)
        self._source = source
        self._known: dict[int, tuple[str, float]] = {}

    def glyph(self, glyph: int) -> tuple[str, float]:
        """A character for it, and the advance that the PDF will assume."""
        if glyph not in self._known:
            face = self.font.face
            # Joined forms and the missing-glyph box may have no character of their own.
            code = min(face.glyphToChar.get(glyph) or [0]) if glyph else 0
            if code < 32:
                code = _PRIVATE_USE + glyph
                face.charToGlyph[code] = glyph
                face.charWidths[code] = self._source.shaper.get_glyph_h_advance(glyph)
            self._known[glyph] = chr(code), face.charWidths[code]
        return self._known[glyph]


_embedded = cache(_Embedded)


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def _path(outline: Outline) -> str:
    return " ".join([_OPERATORS[command] % points for command, points in outline])


class _Writer:
    def __init__(self, canvas: Canvas, gallery: Gallery) -> None:
        self._canvas: Any = canvas
        self._gallery = gallery
        self._forms: dict[str, Group] = {}

    def draw(self, item: Drawing) -> None:
        item = resolved(item, self._gallery)
        if isinstance(item, Shape):
            self._shape(item)
        elif isinstance(item, Text):
            self._text(item)
        elif isinstance(item, Image):
            self._image(item)
        elif item.items:
            self._group(item)

    def _group(self, group: Group) -> None:
        emit = self._canvas.addLiteral
        isolated = group.matrix != IDENTITY or group.clip
        if isolated:
            emit("q %.6f %.6f %.6f %.6f %.3f %.3f cm" % group.matrix)  # noqa: UP031
            if group.clip:
                emit(f"{_path(group.clip)} W n")
        if group.key:
            self._forms.setdefault(group.key, group)
            self._canvas.doForm(group.key)
        else:
            for item in group.items:
                self.draw(item)
        if isolated:
            emit("Q")

    def define_forms(self) -> None:
        canvas, done = self._canvas, 0
        while done < len(self._forms):  # a form may use others
            for key, group in list(self._forms.items())[done:]:
                canvas.beginForm(key, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
                for item in group.items:
                    self.draw(item)
                # reportlab leaves transparency out of a form's own resources.
                resources: Any = pdfdoc.PDFResourceDictionary()
                resources.basicFonts()
                resources.ExtGState = canvas._extgstate.getState() or {}
                resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
                canvas.endForm(Resources=resources)
                done += 1

    def _shape(self, shape: Shape) -> None:
        stroke = shape.stroke if shape.width > 0 else None
        if not shape.fill and not stroke:
            return
        paint = f"{_rgb(shape.fill)} rg " if shape.fill else ""
        if stroke:
            dash, ends = " ".join(map(str, shape.dash)), int(shape.rounded)
            paint += f"{_rgb(stroke)} RG {shape.width:.3f} w {ends} J {ends} j [{dash}] 0 d "
        operator = ("B" if stroke else "f") + "*" * shape.even_odd if shape.fill else "S"
        code = f"{paint}{_path(shape.outline)} {operator}"
        if shape.opacity == (1, 1):
            self._canvas.addLiteral(code)
            return
        self._canvas.saveState()
        self._canvas.setFillAlpha(shape.opacity[0])
        self._canvas.setStrokeAlpha(shape.opacity[1])
        self._canvas.addLiteral(code)
        self._canvas.restoreState()

    def _text(self, text: Text) -> None:
        # Sizes are set in points, so that tools which list them report what a person measures.
        points, unit = text.size / MM_PER_POINT, f"{MM_PER_POINT:.6f}"
        code = f"BT {_rgb(text.colour)} rg {unit} 0 0 -{unit} {text.x:.3f} {text.y:.3f} Tm "
        code += "".join([self._run(run, points) for run in text.runs]) + "ET"
        self._canvas.addLiteral(code)

    def _run(self, run: Run, size: float) -> str:
        embedded, document = _embedded(run.font), self._canvas._doc
        glyphs = [embedded.glyph(glyph) for glyph in run.glyphs]
        places, code = zip(glyphs, run.places), ""  # noqa: B905
        for subset, codes in embedded.font.splitString("".join([g[0] for g in glyphs]), document):
            code += f"{embedded.font.getSubsetInternalName(subset, document)} {size:.2f} Tf [<"
            for byte, ((_, assumed), (advance, right, up)) in zip(codes, places, strict=False):
                if right or up:
                    code += f">] TJ {up * size / UNITS:.3f} Ts [{-right}<{byte:02x}>"
                    code += f"{assumed - advance + right:.0f}] TJ 0 Ts [<"
                elif assumed != advance:
                    code += f"{byte:02x}>{assumed - advance:.0f}<"
                else:
                    code += f"{byte:02x}"
            code += ">] TJ "
        return code.replace("<>", " ")

    def _image(self, image: Image) -> None:
        from reportlab.lib.utils import ImageReader

        self._canvas.addLiteral("q 1 0 0 -1 0 1 cm")
        self._canvas.drawImage(ImageReader(io.BytesIO(image.content)), 0, 0, 1, 1, mask="auto")
        self._canvas.addLiteral("Q")


def render_pdf(
    pages: Sequence[Page], gallery: Gallery, title: str = "", language: str = "en", duplex: str = ""
) -> bytes:
    """The same pages always give the same bytes. `duplex` is the flip edge, long or short."""
    survey(pages, gallery)
    stream = io.BytesIO()
    with _LOCK:
        ascii85, rl_config.useA85 = rl_config.useA85, 0  # it would add a quarter to every stream
        try:
            # Naming a font of ours keeps reportlab from listing Helvetica, which is not embedded.
            first_font = _embedded(font("regular")).font.fontName
            canvas = Canvas(stream, invariant=True, initialFontName=first_font, lang=language)
            canvas.setTitle(title)
            for setter in (canvas.setAuthor, canvas.setCreator):
                setter("pnp")
            canvas.setSubject("Print at 100%")
            canvas.setViewerPreference("PrintScaling", "None")
            if duplex:
                canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")
            _write_pages(canvas, pages, gallery)
            canvas.save()
        finally:
            rl_config.useA85 = ascii85
    return stream.getvalue()


def _write_pages(canvas: Canvas, pages: Sequence[Page], gallery: Gallery) -> None:
    writer, unit = _Writer(canvas, gallery), 1 / MM_PER_POINT
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width * unit, page.height * unit))
        for index, title in enumerate(page.bookmarks):
            canvas.bookmarkPage(key := f"page-{number}-{index}")
            canvas.addOutlineEntry(title, key)
        writer.draw(Group([page.drawing], (unit, 0, 0, -unit, 0, page.height * unit)))
        canvas.showPage()
    writer.define_forms()
