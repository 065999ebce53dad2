"""A kit for print-on-demand shops and virtual tables, as names and bytes."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from pnp._base.errors import PnpError
from pnp._draw.gallery import Gallery
from pnp._draw.sources import ArtFiles
from pnp._games import GAMES
from pnp._jobs import fitting
from pnp._jobs.building import glyph_warnings
from pnp._jobs.exporting import images, tabletop
from pnp._jobs.exporting.pictures import Painter
from pnp._jobs.simulation import player_count
from pnp._layouts.layout import Layout
from pnp._press.options import PAPER_SIDES, Options

_MOST_BLEED = 10
_CANVAS = 4096  # pixels a side that every phone allows


def web_folder(address: str) -> str:
    """What a file's name can be added to."""
    if not re.fullmatch(r"(?i)https?://[^\s/?#]+(/[^?#]*)?", address := address.strip()):
        raise PnpError(
            "--images-at needs the web address of a folder, without ? or #, "
            "such as https://example.org/my-game/"
        )
    return quote(address.rstrip("/"), "%/:@!$&'()*+,;=[]", errors="replace") + "/"


@dataclass(frozen=True, kw_only=True)
class Order:
    lang: str = Options.lang
    dpi: int = Options.dpi
    art: ArtFiles | None = None
    bleed: float = 0
    for_browser: bool = False  # each PNG file is given as SVG, for a canvas to finish


class Exporter:
    """Each file is drawn only when it is asked for. The last one lists the others."""

    def __init__(self, layout: Layout, order: Order) -> None:
        if not 0 <= order.bleed <= _MOST_BLEED:
            raise PnpError(f"--bleed needs a number of mm, from 0 to {_MOST_BLEED}")
        # On the largest paper the board is one piece, and for a machine it has no line to cut on.
        options = Options(
            paper="{0}x{0}".format(PAPER_SIDES[-1]),
            cutter="silhouette",
            lang=order.lang,
            dpi=order.dpi,
            bleed=order.bleed,
        )
        longest = _CANVAS if order.for_browser else math.inf
        self._painter = Painter(Gallery(order.art), order.dpi, longest, order.for_browser)
        self._layout, self._bleed, self._kit = layout, order.bleed, fitting.kit(layout, options)

    def images(self, stem: str) -> Iterator[tuple[str, bytes]]:
        heading = {"layout": stem, "game": self._layout.game, "name": self._kit.name}
        return images.files(self._kit, heading, self._bleed, self._painter)

    def tabletop(self, stem: str, players: int | None, place: str) -> Iterator[tuple[str, bytes]]:
        """`place` is the address of the folder that will hold the files, with its last slash."""
        game, kit = GAMES[self._layout.game], self._kit
        players = player_count(game, players)
        online = game.kit.online(self._layout, players, kit.words.on("export"))
        return tabletop.files(kit, online, players, f"{stem}.json", place, self._painter)

    def warnings(self) -> tuple[str, ...]:
        """Once the files are drawn."""
        gallery = self._painter.gallery
        return (*glyph_warnings(self._layout), *gallery.warnings, *gallery.resolution_warnings())
