"""The assembly guide, which follows the cover.

It lists the kit's parts, says which to print on card stock, and gives the steps to make the game.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import Drawing
from pnp._draw.text import SMALLEST, Block
from pnp._press.cover import cover
from pnp._press.craft import Craft, estimate
from pnp._press.flow import GUTTER, Typesetter, fill, stack
from pnp._press.kit import Kit, Step
from pnp._press.paper import PageMaker
from pnp._press.selection import Coverage

# A game may put a block of its own under the guide, such as a picture of all its pieces. That is
# `Kit.inside_cover`. The guide's type shrinks to leave this many mm for it.
_INSIDE_COVER_HEIGHT = 110.0
_MIN_TYPE_SIZE = 8.0  # The type does not shrink below this many points to make that room.
_MAX_TYPE_SIZE = 10.5
_MOST_RANGES = 4
_COMPACT_SHARE = 0.4  # Under a cover, the guide's type shrinks to take this share of the page.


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


class Guide(NamedTuple):
    """What the guide says about one print of a kit."""

    contents: Sequence[ContentsRow]
    steps: Sequence[str]  # These are about printing and cutting. The game's own steps follow.
    craft: Craft
    coverage: Coverage


def _own_steps(kit: Kit, guide: Guide) -> list[Step]:
    return [step for step in kit.assembly if step.part in guide.coverage.printed]


def _contents(kit: Kit, guide: Guide, setter: Typesetter) -> list[Block]:
    words = setter.words
    rows = [
        [row.title, in_ranges(row.pages, words), words(f"cover.{row.stock}")]
        for row in guide.contents
    ]
    if not rows:
        return []
    table = setter.table([words.lines("cover.columns"), *rows], (5.2, 2.2, 1.9), 0.4)
    figures = (step.figure(setter) for step in _own_steps(kit, guide) if step.figure)
    return [setter.heading(words("cover.contents")), table, *figures]


def _making(kit: Kit, guide: Guide, setter: Typesetter) -> list[Block]:
    words, craft = setter.words, guide.craft
    blocks = [setter.heading(words("cover.making"))]
    if craft.pieces:
        blocks.append(setter.text(words.say(estimate(craft.figures())), weight="bold"))
    if things := [step.needs for step in _own_steps(kit, guide) if step.needs]:
        blocks.append(setter.text(words("cover.needs", things=things)))
    own = (step.text for step in _own_steps(kit, guide))
    return [*blocks, *setter.steps([*guide.steps, *own])]


def _things_to_bring(kit: Kit, coverage: Coverage, setter: Typesetter) -> list[Block]:
    """Says what a partial kit lacks, or which parts of a whole kit need not be made."""
    words, lacking = setter.words, coverage.missing_titles
    parts = coverage.missing if lacking else coverage.printed
    household = setter.bullets(text for part, text in kit.household.items() if part in parts)
    if lacking:
        lines = [words("cover.lacking", parts=lacking), *[words("cover.instead")] * bool(household)]
        return [setter.heading(words("cover.rest")), setter.text(" ".join(lines)), *household]
    return [setter.heading(words("cover.household")), *household] if household else []


def _guide_block(kit: Kit, guide: Guide, setter: Typesetter) -> Block:
    """Sets the game's blurb above two columns: the contents with the figures, and the steps."""
    first, second = setter.at(setter.width * 0.42), setter.at(setter.width * 0.58 - GUTTER)
    steps = [*_making(kit, guide, second), *_things_to_bring(kit, guide.coverage, second)]
    columns = [
        (first.width, stack(_contents(kit, guide, first), 2)),
        (second.width, stack(steps, 1.1)),
    ]
    blurb = setter.text(kit.words("game.blurb"), align="middle", size=setter.size + 1)
    return stack([blurb, setter.row(columns)], 2)


def _fitted_guide(kit: Kit, guide: Guide, setter: Typesetter, height: float, least: float) -> Block:
    """Sets the guide in the largest type that fits the height, but not under `least` points."""
    setter = setter.at(size=_MAX_TYPE_SIZE)
    while (block := _guide_block(kit, guide, setter)).height > height and setter.size > least:
        setter = setter.at(size=setter.size - 0.5)
    return block


def _credit(kit: Kit, setter: Typesetter) -> Block:
    credit = setter.text(kit.words("game.credit"), size=SMALLEST, align="middle")
    return stack([*(kit.notes(setter) if kit.notes else []), credit])


def cover_with_guide(kit: Kit, page_maker: PageMaker, guide: Guide) -> Drawing:
    """Returns a compact kit's first page, on which the cover takes the room that is left."""
    setter, height = page_maker.setter, page_maker.full_height
    block = _fitted_guide(kit, guide, setter, _COMPACT_SHARE * height, _MIN_TYPE_SIZE)
    below = stack([block, _credit(kit, setter)], 3)
    room = height - below.height - 4
    return stack([Block(room, cover(kit, setter.width, room)), below], 4).drawing


def guide_pages(kit: Kit, page_maker: PageMaker, guide: Guide) -> list[Drawing]:
    """Returns the guide's pages. There is one, unless the game's `inside_cover` needs a second."""
    setter = page_maker.setter
    credit = _credit(kit, setter)
    room = page_maker.full_height - credit.height - 3
    # The inside cover shows every piece, so it would mislead beside some of them.
    if kit.inside_cover and not (guide.contents and guide.coverage.missing_titles):
        block = _fitted_guide(kit, guide, setter, room - _INSIDE_COVER_HEIGHT - 4, _MIN_TYPE_SIZE)
        left = max(room - block.height - 4, 0.8 * _INSIDE_COVER_HEIGHT)
        blocks = [block, kit.inside_cover(setter, left)]
    else:
        blocks = [_fitted_guide(kit, guide, setter, room, SMALLEST)]
    first, *rest = fill(blocks, room + 0.01, 4)
    return [stack([first._replace(height=room), credit], 3).drawing, *(b.drawing for b in rest)]
