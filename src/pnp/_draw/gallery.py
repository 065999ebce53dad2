"""Drawings by name: the bundled ones, or a user's files in their place."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pnp._base import limits
from pnp._base.errors import PnpError, explain
from pnp._base.resources import ART
from pnp._base.text import fold, suggest
from pnp._draw import framing, svg_reader
from pnp._draw.ink import line_art
from pnp._draw.scene import Art, Group
from pnp._draw.shapes import box
from pnp._draw.svg_reader import BadDrawing, Picture

if TYPE_CHECKING:
    from PIL.Image import Image

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
_LOW_DPI = 150
_LONGEST = 3400  # pixels: the widest drawing, on A3


def bundled_names() -> list[str]:
    return sorted(file.stem for file in ART.glob("*.svg"))


@cache
def _bundled(name: str) -> Picture:
    root = svg_reader.parse_svg((ART / f"{name}.svg").read_bytes())
    return svg_reader.read_plain(root) if svg_reader.is_plain(root) else svg_reader.read_any(root)


class Gallery:
    def __init__(self, folder: Path | None = None, low_ink: bool = False) -> None:
        self.low_ink = low_ink
        self.warnings: list[str] = []
        self._files: dict[str, Path] = {}
        self._pictures: dict[str, Picture] = {}
        self._rasters: dict[str, tuple[Image, tuple[int, int]]] = {}
        self._widths: dict[str, float] = {}
        self._ready: dict[str, Group] = {}
        if folder is not None:
            self._take_from(folder)

    def _take_from(self, folder: Path) -> None:
        try:
            files = sorted(f for f in folder.iterdir() if f.is_file() and f.name[0] != ".")
        except OSError as error:
            raise PnpError(f"{folder}: cannot read this art folder ({explain(error)}).") from error
        names = bundled_names()
        # A raster goes first: beside an SVG from `pnp art`, it is the one that the user added.
        for file in sorted(files, key=lambda file: file.suffix.lower() == ".svg"):
            name = fold(file.stem)
            if name not in names:
                hint = suggest(file.stem, names, "'pnp art DIR' shows the names")
                self.warnings.append(f"{file} matches no drawing and is not used; {hint}")
            elif file.suffix.lower() not in _SUFFIXES:
                self.warnings.append(f"{file} is not used; save it as SVG, PNG or JPEG")
            elif name in self._files:
                self.warnings.append(f"{file} is not used, because {self._files[name].name} is")
            else:
                self._files[name] = file
                try:
                    self._read(name, file)
                except BadDrawing as error:
                    raise PnpError(f"{file}: {error}.") from error
                except OSError as error:
                    raise PnpError(f"{file}: cannot read it ({explain(error)}).") from error

    def _read(self, name: str, file: Path) -> None:
        is_svg = file.suffix.lower() == ".svg"
        if file.stat().st_size > (most := limits.SVG_BYTES if is_svg else limits.IMAGE_BYTES):
            raise BadDrawing(f"it is larger than the limit of {most >> 20} MB. Make it smaller")
        if not is_svg:
            from pnp._draw.raster import read_raster

            self._rasters[name] = read_raster(file, _LONGEST)
            return
        picture = self._pictures[name] = svg_reader.read_any(
            svg_reader.parse_svg(file.read_bytes())
        )
        if picture.left_out:
            self.warnings.append(
                f"{file} uses {', '.join(picture.left_out)}, which we cannot draw; "
                "turn it into plain paths, or export the drawing as PNG"
            )

    def _size(self, name: str) -> tuple[float, float]:
        if name in self._rasters:
            return self._rasters[name][1]
        return (self._pictures.get(name) or _bundled(name))[:2]

    @property
    def has_rasters(self) -> bool:
        return bool(self._rasters)

    def expect(self, art: Art, scale: float) -> None:
        """Note how large a drawing will print, so that a raster is embedded once, fine enough."""
        if art.name in self._rasters:
            printed = scale * self._spot(art).scale * self._size(art.name)[0]
            if printed > self._widths.get(art.name, 0):
                self._widths[art.name] = printed
                self._ready.pop(art.name, None)

    def resolution_warnings(self) -> list[str]:
        return [
            f"{self._files[name]} has a low resolution: {dpi:.0f} dpi at {width:.0f} mm wide; "
            f"make it at least {width / 25.4 * _LOW_DPI + 1:.0f} pixels wide"
            for name, width in self._widths.items()
            if (dpi := self._size(name)[0] / width * 25.4) < _LOW_DPI
        ]

    def place(self, art: Art) -> Group:
        if art.name not in self._ready:
            self._ready[art.name] = self._prepare(art.name)
        return self._spot(art).holding(self._ready[art.name])

    def _spot(self, art: Art) -> framing.Spot:
        photo = art.name in self._rasters and self._rasters[art.name][0].mode == "RGB"
        return (framing.covering if photo else framing.fitting)(art, *self._size(art.name))

    def _prepare(self, name: str) -> Group:
        width, height = self._size(name)
        if name in self._rasters:
            from pnp._draw.raster import for_print

            image = for_print(self._rasters[name][0], self._widths[name], self.low_ink)
            return Group([image], (width, 0, 0, height, 0, 0), key=f"art-{name}")
        shapes = (self._pictures.get(name) or _bundled(name)).shapes
        if self.low_ink:
            shapes = line_art(shapes, min(width, height))
        return Group([Group(shapes, clip=box(0, 0, width, height))], key=f"art-{name}")
