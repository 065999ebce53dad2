"""Looks up drawings by name. A user's picture comes first, then the theme's, and then ours."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePath

from pnp._base.errors import PnpError
from pnp._base.text import suggest
from pnp._base.themes import USUAL, Theme
from pnp._base.words import Message
from pnp._draw import framing
from pnp._draw.areas import WHOLE, Polygon, bounds
from pnp._draw.line_art import line_art, line_weight
from pnp._draw.naming import RASTER_SUFFIXES, SUFFIXES, parse_name, split_drawing, whole_name
from pnp._draw.reading import bundled, bundled_names, read
from pnp._draw.scene import Art, Drawing, Group, Shape, Text
from pnp._draw.shapes import box
from pnp._draw.sources import LONGEST, ArtFiles, BadDrawing, Raster, Unsupported, Vector

__all__ = ["Gallery", "bundled_names"]

_DPI = 300  # No picture is embedded at a higher resolution.
_LOW_DPI = 150  # A lower resolution gets a warning.
_MUCH = 3 / 8  # So does a crop that cuts off more than this share of a picture.


def _rank(file: str) -> tuple[bool, bool, bool, str]:
    """Orders the files that replace one drawing, with the preferred file first.

    A raster is preferred, because beside an SVG from `pnp art` it is the one that the user added.
    """
    suffix = PurePath(file).suffix.lower()
    return suffix not in RASTER_SUFFIXES, suffix not in SUFFIXES, not parse_name(file)[1], file


@contextmanager
def _naming_the_file(file: str) -> Iterator[None]:
    """Turns `BadDrawing` into an error for the user, which names the file."""
    try:
        yield
    except BadDrawing as error:
        raise PnpError(Message("picture.refused", file=file, reason=error.message)) from error


def _svg_warnings(file: str, source: Raster) -> list[Message]:
    if source.left_out:
        return [Message("svg.left-out", file=file, features=source.left_out)]
    return [Message("svg.empty", file=file)] if source.blank else []


@dataclass
class _UserPicture:
    """A user's picture, and what is known of how it prints."""

    file: str
    source: Vector | Raster
    whole: bool  # The user asked that it not be cropped.
    widest: float = 0  # This is the whole picture's width in mm, where it prints largest.
    most_cut: float = 0  # This is the largest share of it that a frame cuts off.
    # These parts of it show in the file that is being drawn. None stands for the whole picture.
    visible: set[Polygon | None] = field(default_factory=set)

    def framing_in(self, art: Art) -> framing.Framing:
        source = self.source
        if isinstance(source, Raster):
            covers = source.opaque and (art.backdrop or not source.scalable)
        else:
            covers = art.backdrop and framing.has_background(source)
        if not covers:
            return framing.fit_whole(art, source.width, source.height)
        if self.whole:
            return framing.fit_in_border(art, source.width, source.height)
        with _naming_the_file(self.file):
            subject = source.subject() if isinstance(source, Raster) else WHOLE
        return framing.crop_to_frame(art, source.width, source.height, subject)

    def note_use(self, art: Art, scale: float) -> None:
        """Records how large the picture prints at one place, and which part of it shows there."""
        framed, (width, height) = self.framing_in(art), self.source[:2]
        self.widest = max(self.widest, scale * framed.scale * width)
        self.visible.add(part := framed.visible_part(width, height))
        kept = bounds(part) if part else WHOLE
        self.most_cut = max(self.most_cut, 1 - kept.width * kept.height)

    def warnings(self) -> Iterator[Message]:
        has_pixels = isinstance(self.source, Raster) and not self.source.scalable
        inches = self.widest / 25.4
        if has_pixels and self.source.width < inches * _LOW_DPI:
            yield Message(
                "picture.low-resolution",
                file=self.file,
                dpi=round(self.source.width / inches),
                mm=round(self.widest),
                pixels=round(inches * _LOW_DPI + 1),
            )
        if self.most_cut > _MUCH:
            percent, whole = round(100 * self.most_cut), whole_name(self.file)
            yield Message("picture.cropped", file=self.file, percent=percent, whole=whole)


class Gallery:
    """The drawings of one build. Each is prepared once, and then reused wherever it is placed.

    `own` has the names that `own_drawing` gave to the layout's own cards and characters.
    `id_named` finds the id of one that a file calls by its printed name.
    """

    def __init__(
        self,
        files: ArtFiles | None = None,
        low_ink: bool = False,
        theme: Theme = USUAL,
        own: Iterable[str] = (),
        id_named: Callable[[str], str] = lambda name: "",
    ) -> None:
        self.low_ink = low_ink
        self._theme, self._colours = theme, theme.colours()
        self._models = dict(map(split_drawing, own))
        self.warnings: list[Message] = []
        self._user_pictures: dict[str, _UserPicture] = {}
        self._prepared: dict[tuple[str, float], Group] = {}  # The key has the lines' weight.
        if files:
            self._add(files, id_named)

    def _add(self, files: ArtFiles, id_named: Callable[[str], str]) -> None:
        names = [*bundled_names(), *self._models]
        for file in sorted(files, key=_rank):
            name, whole = parse_name(file)
            if name not in names:
                hint = suggest(name, names, Message("picture.list-the-names"))
                if id := id_named(name):
                    hint = Message("picture.rename", file=id + PurePath(file).suffix)
                self.warnings.append(Message("picture.unknown-drawing", file=file, hint=hint))
            elif self._key(name) in self._user_pictures:
                chosen = PurePath(self._user_pictures[self._key(name)].file).name
                self.warnings.append(Message("picture.duplicate", file=file, chosen=chosen))
            elif source := self._read(name, file, files):
                if isinstance(source, Raster):
                    self.warnings += _svg_warnings(file, source)
                    whole = whole or source.whole
                self._user_pictures[self._key(name)] = _UserPicture(file, source, whole)

    def _key(self, name: str) -> str:
        """Keeps the picture of an own card called `bed` apart from our drawing of a bed."""
        return f"own-{name}" if name in self._models else name

    def _chosen(self, art: Art) -> str:
        """Returns the key of the user's picture to draw, or else the name of our drawing."""
        id, model = split_drawing(art.name)
        return self._key(id) if id and self._key(id) in self._user_pictures else model

    def _read(self, name: str, file: str, files: ArtFiles) -> Vector | Raster | None:
        """Reads a user's file. Returns None, perhaps with a warning, if it is not to be used."""
        model = self._models.get(name, name)
        with _naming_the_file(file):
            try:
                return read({USUAL.drawing(model), self._theme.drawing(model)}, files[file])
            except Unsupported as error:
                self.warnings.append(
                    Message("picture.unsupported", file=file, reason=error.message)
                )
            except BadDrawing:
                if PurePath(file).suffix.lower() in SUFFIXES:
                    raise
                self.warnings.append(Message("picture.unknown-format", file=file))
        return None

    @property
    def has_rasters(self) -> bool:
        return any(isinstance(each.source, Raster) for each in self._user_pictures.values())

    def begin_file(self, uses: Iterable[tuple[Art, float]]) -> None:
        """Takes every drawing in the next file, each with the scale at which it is drawn.

        A raster is then embedded once, finely enough, and with only the parts that this file shows.
        """
        by_name: dict[str, list[tuple[Art, float]]] = {}
        for art, scale in uses:
            by_name.setdefault(self._chosen(art), []).append((art, scale))
        for name, picture in self._user_pictures.items():
            if name in by_name and isinstance(picture.source, Raster):
                before, picture.visible = (picture.widest, picture.visible), set()
                for art, scale in by_name[name]:
                    picture.note_use(art, scale)
                if (picture.widest, picture.visible) != before:
                    self._prepared.pop((name, 1), None)

    def quality_warnings(self) -> list[Message]:
        """Warns of pictures that printed coarsely or were cropped heavily.

        Call it after drawing.
        """
        return [text for picture in self._user_pictures.values() for text in picture.warnings()]

    def place(self, art: Art) -> Group:
        """Returns the drawing that `art` names, scaled and moved into its box."""
        name = self._chosen(art)
        is_our_line_art = self.low_ink and name not in self._user_pictures
        key = name, line_weight(max(art.width, art.height)) if is_our_line_art else 1
        if key not in self._prepared:
            self._prepared[key] = self._prepare(*key)
        if picture := self._user_pictures.get(name):
            drawn = picture.framing_in(art).apply(self._prepared[key])
        else:
            drawn = framing.fit_whole(art, *self._ours(name)[:2]).apply(self._prepared[key])
        if art.marks and name == split_drawing(art.name)[1]:
            return Group([art.marks[0], drawn, art.marks[1]])
        return drawn

    def recoloured(self, item: Drawing) -> Drawing:
        """Returns a shape or a text in the theme's colours, and any other item as it is."""
        if not (new := self._colours):
            return item
        if isinstance(item, Shape):
            fill, stroke = item.fill, item.stroke
            return item._replace(
                fill=new.get(fill or "", fill), stroke=new.get(stroke or "", stroke)
            )
        if isinstance(item, Text):
            return item._replace(colour=new.get(item.colour, item.colour))
        return item

    def _ours(self, name: str) -> Vector:
        return bundled(self._theme.drawing(name))

    def _prepare(self, name: str, weight: float) -> Group:
        picture = self._user_pictures.get(name)
        source = picture.source if picture else self._ours(name)
        width, height = source.width, source.height
        if isinstance(source, Raster):
            return self._prepare_raster(self._user_pictures[name], source, f"art-{name}")
        shapes = source.shapes
        if self.low_ink:
            shapes = line_art(shapes, min(width, height), weight)
        key = f"art-{name}" if weight == 1 else f"large-art-{name}"
        return Group([Group(shapes, clip=box(0, 0, width, height))], key=key)

    def _prepare_raster(self, picture: _UserPicture, source: Raster, key: str) -> Group:
        width, height = source.width, source.height
        across = max(1, int(min(picture.widest / 25.4 * _DPI, LONGEST, LONGEST * width / height)))
        parts = [] if None in picture.visible else sorted(filter(None, picture.visible))
        with _naming_the_file(picture.file):
            image, at = source.image(across, self.low_ink, parts)
        matrix = at.width * width, 0, 0, at.height * height, at.left * width, at.top * height
        return Group([image], matrix, key=key)
