"""The assembly guide, which follows the cover.

It lists the kit's parts, says which to print on card stock, and gives the steps to make the game.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import Drawing
from pnp._draw.text import SMALLEST, Block
from pnp._press.flow import GUTTER, Typesetter, fill, stack
from pnp._press.kit import Kit
from pnp._press.paper import PageMaker

# A game may put a block of its own under the guide, such as a picture of all its pieces. That is
# `Kit.inside_cover`. The guide's type shrinks to leave this many mm for it.
_INSIDE_COVER_HEIGHT = 110.0
_MIN_TYPE_SIZE = 8.0  # The type does not shrink below this many points to make that room.
_MOST_RANGES = 4


class ContentsRow(NamedTuple):
    """One row of the table of contents. `stock` is "paper" or "card"."""

    title: str
    stock: str
    pages: Sequence[int]


def in_ranges(pages: Iterable[int], words: Words) -> str:
    """Writes page numbers as ranges.

    Too many ranges become one, from the first page to the last.
    """
    runs: list[list[int]] = []
    for page in sorted(set(pages)):
        if runs and page == runs[-1][1] + 1:
            runs[-1][1] = page
        else:
            runs.append([page, page])
    if len(runs) > _MOST_RANGES:
        runs = [[runs[0][0], runs[-1][1]]]
    return words.series(
        [words("cover.range", first=a, last=b) if a < b else words.number(a) for a, b in runs]
    )


def _contents_and_steps(
    kit: Kit, entries: Sequence[ContentsRow], steps: Sequence[str], setter: Typesetter
) -> Block:
    """Sets the game's blurb above two columns: the contents with a figure, and the steps."""
    words = setter.words
    first, second = setter.at(setter.width * 0.42), setter.at(setter.width * 0.58 - GUTTER)
    rows = [
        [entry.title, in_ranges(entry.pages, words), words(f"cover.{entry.stock}")]
        for entry in entries
    ]
    contents = [
        first.heading(words("cover.contents")),
        first.table([words.lines("cover.columns"), *rows], (5.2, 2.2, 1.9), 0.4),
    ] * bool(rows) + ([kit.figure(first)] if kit.figure else [])
    how_to = [second.heading(words("cover.making")), *second.steps(steps)]
    return stack(
        [
            setter.text(words("game.blurb"), align="middle", size=setter.size + 1),
            setter.row([(first.width, stack(contents, 2)), (second.width, stack(how_to))]),
        ],
        2,
    )


def guide_pages(
    kit: Kit, page_maker: PageMaker, entries: Sequence[ContentsRow], steps: Sequence[str]
) -> list[Drawing]:
    """Returns the guide's pages. There is one, unless the game's `inside_cover` needs a second."""
    setter = page_maker.setter.at(size=10.5)
    credit = setter.text(kit.words("game.credit"), size=SMALLEST, align="middle")
    room = page_maker.full_height - credit.height - 3
    max_height, min_size = (
        (room - _INSIDE_COVER_HEIGHT - 4, _MIN_TYPE_SIZE) if kit.inside_cover else (room, SMALLEST)
    )
    while (
        guide := _contents_and_steps(kit, entries, steps, setter)
    ).height > max_height and setter.size > min_size:
        setter = setter.at(size=setter.size - 0.5)
    blocks = [guide]
    if kit.inside_cover:
        left = room - guide.height - 4
        blocks.append(kit.inside_cover(page_maker.setter, max(left, 0.8 * _INSIDE_COVER_HEIGHT)))
    first, *rest = fill(blocks, room + 0.01, 4)
    return [stack([first._replace(height=room), credit], 3).drawing, *(b.drawing for b in rest)]
