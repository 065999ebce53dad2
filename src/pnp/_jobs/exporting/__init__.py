"""Exports a kit for print-on-demand shops and virtual tables, as file names and bytes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pnp._base.words import Message
from pnp._draw.sources import ArtFiles
from pnp._games import GAMES
from pnp._jobs import fitting
from pnp._jobs.building import glyph_warnings
from pnp._jobs.drawings import gallery_for
from pnp._jobs.exporting import images, tabletop
from pnp._jobs.exporting.pictures import Painter
from pnp._jobs.exporting.templates import USUAL_BLEED, CardTemplate
from pnp._jobs.simulation import players_on
from pnp._layouts.layout import Layout
from pnp._press.options import PAPER_SIDES, OptionError, Options

MOST_BLEED = 10
LARGEST_CELL = 200
_CANVAS = 4096  # Every phone allows a canvas of this many pixels a side.


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    lang: str = Options.lang
    dpi: int = Options.dpi
    art: ArtFiles | None = None
    bleed: float | None = None  # If it is not given, only an export with a template has any.
    cell: float | None = None
    card_pixels: str | None = None  # This is the size of a shop's template, such as 825x1125.
    for_browser: bool = False  # Each PNG file is given as a sketch, for a canvas to paint.


class Exporter:
    """Exports one layout. Each file is drawn when it is asked for, and the last lists the rest."""

    def __init__(self, layout: Layout, settings: ExportOptions) -> None:
        usual_bleed = 0 if settings.card_pixels is None else USUAL_BLEED
        self._bleed = bleed = usual_bleed if settings.bleed is None else settings.bleed
        if not 0 <= bleed <= MOST_BLEED:
            raise OptionError("bleed", Message("export.bad-bleed", most=MOST_BLEED))
        if (settings.cell or 0) > LARGEST_CELL:
            raise OptionError("cell", Message("export.bad-cell", most=LARGEST_CELL))
        # On the largest paper the board is one piece, and for a machine it has no line to cut on.
        options = Options(
            paper="{0}x{0}".format(PAPER_SIDES[-1]),
            cutter="silhouette",
            lang=settings.lang,
            dpi=settings.dpi,
            bleed=bleed,
            cell=settings.cell,
        )
        self._template = None
        if settings.card_pixels is not None:
            self._template = CardTemplate.parse(settings.card_pixels, settings.dpi, bleed)
        longest = _CANVAS if settings.for_browser else math.inf
        gallery = gallery_for(layout, settings.art)
        self._painter = Painter(gallery, settings.dpi, longest, settings.for_browser)
        self._layout, self._cell, self._kit = layout, settings.cell, fitting.kit(layout, options)

    def images(self, stem: str) -> Iterator[tuple[str, bytes]]:
        """Yields a PNG file for each distinct face, and then the manifest."""
        heading = {"layout": stem, "game": self._layout.game, "name": self._kit.name}
        return images.files(self._kit, heading, self._bleed, self._template, self._painter)

    def tabletop(self, stem: str, players: int | None, place: str) -> Iterator[tuple[str, bytes]]:
        """Yields the files of a Tabletop Simulator save, and then the save itself.

        `place` is the address of the folder that will hold the files, with its last slash.
        """
        game, kit = GAMES[self._layout.game], self._kit
        players = players_on(self._layout, players)
        online = game.online.online(self._layout, players, kit.words, self._cell)
        return tabletop.files(kit, online, players, f"{stem}.json", place, self._painter)

    def warnings(self) -> tuple[Message, ...]:
        """Returns the warnings about text and pictures. Call it after the files are drawn."""
        gallery = self._painter.gallery
        of_text = (*glyph_warnings(self._layout), *self._kit.warnings)
        return (*of_text, *gallery.warnings, *gallery.quality_warnings())
