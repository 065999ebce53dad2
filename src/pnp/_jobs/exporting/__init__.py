"""A kit for print-on-demand shops and virtual tables, as names and bytes."""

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
from pnp._jobs.simulation import player_count
from pnp._layouts.layout import Layout
from pnp._press.options import PAPER_SIDES, Options

MOST_BLEED = 10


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


class Exporter:
    """Each file is drawn only when it is asked for. The last one lists the others."""

    def __init__(self, layout: Layout, order: Order) -> None:
        if not 0 <= order.bleed <= MOST_BLEED:
            raise PnpError(f"--bleed needs a number of mm, from 0 to {MOST_BLEED}")
        # On the largest paper the board is one piece, and for a machine it has no line to cut on.
        self._options = Options(
            paper="{0}x{0}".format(PAPER_SIDES[-1]),
            cutter="silhouette",
            lang=order.lang,
            dpi=order.dpi,
            bleed=order.bleed,
        )
        self._layout, self._gallery = layout, Gallery(order.art)
        self._kit = fitting.kit(layout, self._options)

    def images(self, stem: str) -> Iterator[tuple[str, bytes]]:
        heading = {"layout": stem, "game": self._layout.game, "name": self._kit.name}
        return images.files(self._kit, heading, self._options, self._gallery)

    def tabletop(self, stem: str, players: int | None, place: str) -> Iterator[tuple[str, bytes]]:
        """`place` is the address of the folder that will hold the files, with its last slash."""
        game, kit, dpi = GAMES[self._layout.game], self._kit, self._options.dpi
        players = player_count(game, players)
        online = game.kit.online(self._layout, players, kit.words.on("export"))
        return tabletop.files(kit, online, players, f"{stem}.json", place, dpi, self._gallery)

    def warnings(self) -> tuple[str, ...]:
        """Once the files are drawn."""
        gallery = self._gallery
        return (*glyph_warnings(self._layout), *gallery.warnings, *gallery.resolution_warnings())
