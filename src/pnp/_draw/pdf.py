"""Renders pages as a PDF file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from pnp._base.words import Words
from pnp._draw.fonts import UNITS, Font
from pnp._draw.gallery import Gallery
from pnp._draw.pdf_fonts import EmbeddedFont
from pnp._draw.pdf_objects import PdfDocument, array, dictionary, new_document, stream, string
from pnp._draw.resolve import measure_art, resolved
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
_FORM_BOX = (-100_000, -100_000, 100_000, 100_000)
_CACHED = 2048  # A kit repeats a few hundred colours, strokes and transforms thousands of times.
_MITRE_LIMIT = "4 M"  # This is SVG's default.


@lru_cache(_CACHED)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


@lru_cache(_CACHED)
def _stroke_style(colour: str, width: float, dash: tuple[float, ...], rounded: bool) -> str:
    gaps, ends = " ".join([str(float(length)) for length in dash]), int(rounded)
    return f"{_rgb(colour)} RG {width:.3f} w {ends} J {ends} j [{gaps}] 0 d "


@lru_cache(_CACHED)
def _matrix_factors(*factors: float) -> str:
    return " ".join([f"{factor:z.6f}".removesuffix(".000000") for factor in factors])


def _path(outline: Outline) -> str:
    code = " ".join([_OPERATORS[command] % points for command, points in outline])
    return code.replace("0 ", " ").replace(".0 ", " ")  # Trailing zeros only lengthen the file.


class _File:
    """Holds what the pages share, so that each font, keyed group and image is written once."""

    def __init__(self, document: PdfDocument, gallery: Gallery) -> None:
        self.document, self.gallery = document, gallery
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._objects: dict[str | Image, tuple[str, object]] = {}

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self.fonts:
            self.fonts[font] = EmbeddedFont(font, self.document)
        return self.fonts[font]

    def shared(self, item: Group | Image) -> tuple[str, object]:
        """Returns the resource name of a group or an image, and a reference to it."""
        key = item.key if isinstance(item, Group) else item
        if key not in self._objects:
            made = self._form(item) if isinstance(item, Group) else _image(item)
            self._objects[key] = f"X{len(self._objects)}", self.document.Reference(made)
        return self._objects[key]

    def _form(self, group: Group) -> object:
        content = _Content(self, group.items)
        return stream(
            content.code,
            Type="/XObject",
            Subtype="/Form",
            BBox=_FORM_BOX,
            Resources=content.resources,
        )

    def page(self, page: Page) -> object:
        """Adds a page to the document, and returns a reference to it."""
        unit = 1 / MM_PER_POINT
        width, height = page.width * unit, page.height * unit
        content = _Content(self, [Group([page.drawing], (unit, 0, 0, -unit, 0, height))])
        entries = dictionary(
            Type="/Page",
            Parent=self.document.Reference(self.document.Pages),  # A reference avoids a cycle.
            MediaBox=(0, 0, width, height),
            Resources=content.resources,
            Contents=stream(f"{_MITRE_LIMIT}\n{content.code}"),
        )
        for name, box in (("TrimBox", page.trim), ("BleedBox", page.bleed)):
            if box:
                x, y, across, down = (mm * unit for mm in box)
                entries[name] = array((x, height - y - down, x + across, height - y))
        self.document.Pages.addPage(entries)
        return self.document.Reference(entries)


def _image(image: Image) -> object:
    plane = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
    }
    alpha = stream(image.alpha, ColorSpace="/DeviceGray", Filter="/FlateDecode", **plane)
    return stream(
        image.colour,
        ColorSpace="/DeviceGray" if image.is_grey else "/DeviceRGB",
        Filter="/DCTDecode" if image.is_jpeg else "/FlateDecode",
        **plane,
        **({"SMask": alpha} if image.alpha else {}),
    )


class _Content:
    """Collects the operators of one page or form, and the resources that they name."""

    def __init__(self, file: _File, items: Iterable[Drawing]) -> None:
        self._file = file
        self._lines: list[str] = []
        self.resources: dict[str, dict[str, object]] = defaultdict(dict)
        for item in items:
            self._draw(item)
        self.code = "\n".join(self._lines)

    def _draw(self, item: Drawing) -> None:
        item = resolved(item, self._file.gallery)
        if isinstance(item, Shape):
            self._shape(item)
        elif isinstance(item, Text):
            self._text(item)
        elif isinstance(item, Image):
            self._lines.append(f"q 1 0 0 -1 0 1 cm {self._use(item)} Q")
        elif item.items:
            self._group(item)

    def _use(self, item: Group | Image) -> str:
        """Returns the operator that draws a shared group or image."""
        name, reference = self._file.shared(item)
        self.resources["XObject"][name] = reference
        return f"/{name} Do"

    def _group(self, group: Group) -> None:
        emit = self._lines.append
        isolated = group.matrix != IDENTITY or group.clip
        if isolated:
            a, b, c, d, x, y = group.matrix
            emit(f"q {_matrix_factors(a, b, c, d)} {x:.3f} {y:.3f} cm")
            if group.clip:
                emit(f"{_path(group.clip)} W n")
        if group.key:
            emit(self._use(group))
        else:
            for item in group.items:
                self._draw(item)
        if isolated:
            emit("Q")

    def _shape(self, shape: Shape) -> None:
        outline, fill, stroke, width, dash, rounded, even_odd, *_ = shape
        stroke = stroke if width > 0 else None
        if not fill and not stroke:
            return
        paint = f"{_rgb(fill)} rg " if fill else ""
        if stroke:
            paint += _stroke_style(stroke, width, dash, rounded)
        operator = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
        code = f"{paint}{_path(outline)} {operator}"
        if shape.opacity != (1, 1):
            of_fill, of_stroke = shape.opacity
            name = f"A{of_fill:.3f}-{of_stroke:.3f}"
            self.resources["ExtGState"][name] = {"ca": of_fill, "CA": of_stroke}
            code = f"q /{name} gs {code} Q"
        self._lines.append(code)

    def _text(self, text: Text) -> None:
        # Sizes are set in points, so that tools which list them report what a person measures.
        points, unit = text.size / MM_PER_POINT, _matrix_factors(MM_PER_POINT, 0, 0, -MM_PER_POINT)
        code = f"{_rgb(text.colour)} rg BT {unit} {text.x:.3f} {text.y:.3f} Tm "
        x, scale, shapes = text.x, text.size / UNITS, ""
        for run in text.runs:
            embedded = self._file.font(run.font)
            self.resources["Font"][run.font.weight] = embedded.reference
            shown, marks = embedded.show(run)
            code += f"/{run.font.weight} {points:.2f} Tf {shown}"
            for glyph, right, up in marks:
                if outline := run.font.outline(glyph):
                    place = f"{x + right * scale:.3f} {text.y - up * scale:.3f}"
                    shapes += f" q {scale:.6f} 0 0 -{scale:.6f} {place} cm {_path(outline)} f Q"
            x += run.width * text.size
        self._lines.append(f"{code}ET{shapes}")


def _add_bookmarks(document: PdfDocument, marks: Sequence[tuple[str, object]]) -> None:
    root = dictionary(Type="/Outlines", Count=len(marks))
    parent = document.Reference(root)
    entries = [dictionary(Title=string(t), Dest=(page, "/Fit"), Parent=parent) for t, page in marks]
    references = [document.Reference(entry) for entry in entries]
    for at in range(1, len(entries)):
        entries[at - 1]["Next"], entries[at]["Prev"] = references[at], references[at - 1]
    root["First"], root["Last"] = references[0], references[-1]
    document.Catalog.Outlines = root


def render_pdf(
    pages: Iterable[Page], gallery: Gallery, title: str = "", language: str = "en", duplex: str = ""
) -> bytes:
    """Returns a PDF file. The same pages always give the same bytes.

    `duplex` is the edge on which the sheet is flipped, "long" or "short", if it prints on both
    sides.
    """
    if gallery.has_rasters:
        measure_art(pages := list(pages), gallery)
    document = new_document(language)
    document.setTitle(title)
    document.setAuthor("pnp")
    document.setCreator("pnp")
    document.setSubject(Words(language)("footer.scale"))
    document.updateSignature(title)
    preferences = document.Catalog.ViewerPreferences = dictionary(PrintScaling="/None")
    if duplex:
        preferences["Duplex"] = f"/DuplexFlip{duplex.title()}Edge"
    file, marks = _File(document, gallery), []
    for page in pages:
        reference = file.page(page)
        marks += [(bookmark, reference) for bookmark in page.bookmarks]
    if marks:
        _add_bookmarks(document, marks)
    for font in file.fonts.values():
        font.finish(document)
    content: bytes = document.format()
    return content
