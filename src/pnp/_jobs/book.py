"""Makes a booklet of set-up maps, each with its board's measured balance."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from pnp._base.words import Message, Words
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.resolve import measure_art
from pnp._draw.scene import Art, Drawing, Group, Page
from pnp._draw.text import Block
from pnp._games import GAMES
from pnp._jobs import levels
from pnp._jobs.charts import percent
from pnp._jobs.drawings import gallery_for
from pnp._jobs.fitting import with_printed_name
from pnp._layouts.layout import Layout
from pnp._play.series import Runner, Series
from pnp._play.verdict import level_name
from pnp._press.flow import fill, stack
from pnp._press.options import Options
from pnp._press.paper import PageMaker

_GAP = 2.0


class Book(NamedTuple):
    pdf: bytes
    pages: int
    warnings: list[Message]  # These say what its maps had to leave out.


def _entry(series: Series, by_level: levels.ByLevel, page_maker: PageMaker) -> list[Block]:
    """Returns one board's title, balance and map, as one block if they fit on a page together."""
    words, setter = page_maker.words, page_maker.setter.at(size=9)
    layout = with_printed_name(series.layout, words.language)
    game = GAMES[layout.game]
    side = game.playtest.sides[0]
    tally = by_level[str(series.bots[side])]
    rate, low, high = map(percent, (tally.rate(side), *tally.interval(side)))
    balance = words(
        "book.balance",
        side=words(f"teams.{side}").capitalize(),
        level=level_name(str(series.bots[side]), words),
        games=tally.games,
        players=series.players,
        rate=rate,
        low=low,
        high=high,
    )
    lines = [balance, levels.in_words(game.playtest, by_level, words)]
    lines += [words("book.custom")] * bool(layout.waive or game.parts.own_drawings(layout))
    title = ": ".join(filter(None, (layout.title, layout.name)))
    head = stack([page_maker.title_bar(title, own=True), setter.text(" ".join(lines))], _GAP)
    height = page_maker.full_height / game.kit.MAPS_A_PAGE - head.height - 3 * _GAP
    first, *rest = game.kit.book_entry(setter, height, layout)
    blocks = [stack([head._replace(bookmarks=(layout.name,)), first], _GAP), *rest]
    # Cut off from its title, a part would seem to belong to the next board.
    return (
        [whole] if (whole := stack(blocks, 2 * _GAP)).height <= page_maker.full_height else blocks
    )


def _placed(item: Drawing, gallery: Gallery, prefix: str) -> Drawing:
    """Puts the gallery's pictures and colours into a drawing, under keys of its own."""
    item = gallery.place(item) if isinstance(item, Art) else item
    if not isinstance(item, Group):
        return gallery.recoloured(item)
    items = [_placed(each, gallery, prefix) for each in item.items]
    return item._replace(items=items, key=item.key and prefix + item.key)


def _with_own_pictures(blocks: list[Block], layout: Layout, low_ink: bool) -> list[Block]:
    """Puts in a zipped board's pictures now, as the next board may have different ones."""
    if not layout.origin.pictures:
        return blocks
    gallery, prefix = gallery_for(layout, layout.origin.pictures, low_ink), f"{layout.origin.file}/"
    measure_art([Page(0, 0, block.drawing) for block in blocks], gallery)
    return [block._replace(drawing=_placed(block.drawing, gallery, prefix)) for block in blocks]


def _bodies(
    boards: Iterable[Series], games: int, runner: Runner, page_maker: PageMaker, low_ink: bool
) -> Iterator[Block]:
    """Simulates and draws one board at a time, and yields the body of each page when it is full.

    So a long book needs little more memory than a short one.
    """
    unfinished: list[Block] = []
    for series in boards:
        by_level = levels.at_each_level(series, runner.run(series, games), runner)
        entry = _with_own_pictures(_entry(series, by_level, page_maker), series.layout, low_ink)
        *full, last = fill(unfinished + entry, page_maker.full_height, 2 * _GAP)
        yield from full
        unfinished = [last]
    yield from unfinished


def book_pdf(entries: Iterable[Series], games: int, runner: Runner, options: Options) -> Book:
    """Makes the book. The boards are grouped by game and theme."""
    groups: dict[tuple[str, str], list[Series]] = {}
    for series in entries:
        groups.setdefault((series.layout.game, series.layout.theme), []).append(series)
    title, numbers = Words(options.lang)("book.title"), count(1)
    warnings: list[Message] = []

    def pages() -> Iterator[Page]:
        for (name, theme), boards in groups.items():
            words = Words(options.lang, GAMES[name].folder, theme)
            gallery = Gallery(low_ink=options.ink == "low", theme=words.theme)
            page_maker = PageMaker(options, words, GAMES[name].picture.PALETTE)
            for body in _bodies(boards, games, runner, page_maker, options.ink == "low"):
                about = [words("game.title"), title]
                page = page_maker.page(
                    page_maker.document(body.drawing), about, next(numbers), body.bookmarks
                )
                # The file's own gallery has the usual theme, so any other is put in here.
                drawing = _placed(page.drawing, gallery, f"{theme}/") if theme else page.drawing
                yield page._replace(drawing=drawing)
            warnings.extend(page_maker.setter.warnings)

    content = render_pdf(pages(), Gallery(low_ink=options.ink == "low"), title, options.lang)
    return Book(content, next(numbers) - 1, list(dict.fromkeys(warnings)))
