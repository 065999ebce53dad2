"""Drawings by name: the bundled ones, or a user's files in their place."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from pnp._base.errors import PnpError
from pnp._base.text import fold, suggest
from pnp._draw import framing
from pnp._draw.ink import line_art
from pnp._draw.reading import bundled, bundled_names, read
from pnp._draw.scene import Art, Group
from pnp._draw.shapes import box
from pnp._draw.sources import LONGEST, ArtFiles, BadDrawing, Raster, Unsupported, Vector

__all__ = ["Gallery", "bundled_names"]

_DPI = 300  # the most that is embedded
_LOW_DPI = 150
_RASTERS = ".png .jpg .jpeg .jpe .jfif .webp .gif .bmp .tif .tiff .avif .heic .heif".split()  # noqa: SIM905
_SUFFIXES = (*_RASTERS, ".svg", ".svgz")


def _stem(file: str) -> str:
    """Where endings are hidden, people save a bat.jpg.jpg."""
    stem = PurePath(PurePath(file).stem)
    return stem.stem if stem.suffix.lower() in _SUFFIXES else stem.name


def _rank(file: str) -> tuple[bool, bool, str]:
    """A raster goes first: beside an SVG from `pnp art`, it is the one that the user added."""
    suffix = PurePath(file).suffix.lower()
    return suffix not in _RASTERS, suffix not in _SUFFIXES, file


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except BadDrawing as error:
        raise PnpError(f"{file}: {error}.") from error


class Gallery:
    def __init__(self, files: ArtFiles | None = None, low_ink: bool = False) -> None:
        self.low_ink = low_ink
        self.warnings: list[str] = []
        self._files: dict[str, str] = {}
        self._theirs: dict[str, Vector | Raster] = {}
        self._widths: dict[str, float] = {}  # mm, of each raster where it is largest
        self._ready: dict[str, Group] = {}
        if files:
            self._take(files)

    def _take(self, files: ArtFiles) -> None:
        names = bundled_names()
        for file in sorted(files, key=_rank):
            if (name := fold(_stem(file))) not in names:
                hint = suggest(_stem(file), names, "'pnp art DIR' shows the names")
                self.warnings.append(f"{file} matches no drawing and is not used; {hint}")
            elif name in self._files:
                chosen = PurePath(self._files[name]).name
                self.warnings.append(f"{file} is not used, because {chosen} is")
            elif picture := self._read(name, file, files):
                self._files[name], self._theirs[name] = file, picture
                if isinstance(picture, Raster):
                    self.warnings += [f"{file} {warning}" for warning in picture.warnings]

    def _read(self, name: str, file: str, files: ArtFiles) -> Vector | Raster | None:
        with _blaming(file):
            try:
                return read(name, files[file])
            except Unsupported as error:
                self.warnings.append(f"{file} is not used: {error}")
            except BadDrawing:
                if PurePath(file).suffix.lower() in _SUFFIXES:
                    raise
                self.warnings.append(f"{file} is not used; save it as SVG, PNG or JPEG")
        return None

    @property
    def has_rasters(self) -> bool:
        return any(isinstance(picture, Raster) for picture in self._theirs.values())

    def expect(self, art: Art, scale: float) -> None:
        """Note how large a drawing will print, so that a raster is embedded once, fine enough."""
        if isinstance(picture := self._theirs.get(art.name), Raster):
            printed = scale * self._spot(art).scale * picture.width
            if printed > self._widths.get(art.name, 0):
                self._widths[art.name] = printed
                self._ready.pop(art.name, None)

    def resolution_warnings(self) -> list[str]:
        return [
            f"{self._files[name]} has a low resolution: {dpi:.0f} dpi at {width:.0f} mm wide; "
            f"make it at least {width / 25.4 * _LOW_DPI + 1:.0f} pixels wide"
            for name, width in self._widths.items()
            if _has_pixels(picture := self._theirs[name])
            and (dpi := picture.width / width * 25.4) < _LOW_DPI
        ]

    def place(self, art: Art) -> Group:
        if art.name not in self._ready:
            self._ready[art.name] = self._prepare(art.name)
        return self._spot(art).holding(self._ready[art.name])

    def _spot(self, art: Art) -> framing.Spot:
        if (picture := self._theirs.get(art.name)) is None:
            return framing.fitting(art, *bundled(art.name)[:2])
        if isinstance(picture, Raster):
            covers = picture.opaque and (art.backdrop or not picture.scalable)
        else:
            covers = art.backdrop and framing.has_background(picture)
        return (framing.covering if covers else framing.fitting)(art, picture.width, picture.height)

    def _prepare(self, name: str) -> Group:
        picture = self._theirs.get(name) or bundled(name)
        width, height = picture.width, picture.height
        if isinstance(picture, Raster):
            wanted = self._widths.get(name, 0) / 25.4 * _DPI
            across = max(1, int(min(wanted, LONGEST, LONGEST * width / height)))
            with _blaming(self._files[name]):
                image = picture.image(across, self.low_ink)
            return Group([image], (width, 0, 0, height, 0, 0), key=f"art-{name}")
        shapes = line_art(picture.shapes, min(width, height)) if self.low_ink else picture.shapes
        return Group([Group(shapes, clip=box(0, 0, width, height))], key=f"art-{name}")


def _has_pixels(picture: Vector | Raster) -> bool:
    return isinstance(picture, Raster) and not picture.scalable
