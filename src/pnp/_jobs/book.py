"""A booklet of set-up maps, each with its measured balance."""

from collections.abc import Iterable

from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Page
from pnp._draw.text import Block
from pnp._games import GAMES
from pnp._play.series import Series
from pnp._play.tally import Tally
from pnp._press.flow import fill, stack
from pnp._press.options import Options
from pnp._press.paper import Paper
from pnp._press.words import Words

_GAP = 2.0


def _entry(series: Series, tally: Tally, paper: Paper) -> list[Block]:
    layout, words, setter = series.layout, paper.words, paper.setter.at(size=9)
    game = GAMES[layout.game]
    side = game.playtest.sides[0]
    rate, low, high = (round(100 * share) for share in (tally.rate(side), *tally.interval(side)))
    figures = {
        "games": tally.games,
        "players": series.players,
        "rate": rate,
        "low": low,
        "high": high,
    }
    lines = [words("book.balance", side=words("sides.first"), **figures)]
    lines += [words("book.custom")] * bool(layout.waive)
    head = stack([paper.title_bar(layout.name, own=True), setter.text(" ".join(lines))], _GAP)
    height = paper.full_height / game.kit.MAPS_A_PAGE - head.height - 3 * _GAP
    first, *rest = game.kit.book_entry(setter, height, layout)
    blocks = [stack([head, first], _GAP), *rest]
    # Cut off from its title, a part would seem to belong to the next board.
    return [whole] if (whole := stack(blocks, 2 * _GAP)).height <= paper.full_height else blocks


def book_pdf(entries: Iterable[tuple[Series, Tally]], options: Options) -> tuple[bytes, int]:
    """The file and its number of pages. Each game's boards stand together."""
    pages: list[Page] = []
    by_game: dict[str, list[tuple[Series, Tally]]] = {}
    for entry in entries:
        by_game.setdefault(entry[0].layout.game, []).append(entry)
    for name, boards in by_game.items():
        words = Words(options.lang, GAMES[name].folder)
        paper = Paper(options, words, GAMES[name].picture.THEME)
        blocks = []
        for series, tally in boards:
            first, *rest = _entry(series, tally, paper)
            blocks += [first._replace(bookmarks=(series.layout.name,)), *rest]
        for body in fill(blocks, paper.full_height, 2 * _GAP):
            about = [words("game.title"), words("book.title")]
            pages.append(
                paper.page(paper.document(body.drawing), about, len(pages) + 1, body.bookmarks)
            )
    gallery = Gallery(low_ink=options.ink == "low")
    return render_pdf(pages, gallery, Words(options.lang)("book.title"), options.lang), len(pages)
