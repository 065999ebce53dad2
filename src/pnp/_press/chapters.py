"""Flows a chapter of a rulebook over pages, each of which has a title of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp._draw.scene import Drawing
from pnp._draw.text import Block
from pnp._press.flow import Typesetter, broken_into_columns, stack

SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8)  # points
_OVERFLOW_SIZE = 9.0  # A chapter that needs more pages in any case is set in this size.
_GAP = 3.0  # This gap lies between the parts of a page.
_COLUMN_GAP = 1.8  # This gap lies between the blocks of a column.


class TitledPage(NamedTuple):
    """A page of a document, with the title that it shows in place of the document's."""

    title: str
    drawing: Drawing


class Columns(NamedTuple):
    """Blocks that run down balanced columns. They are set for `setter.share(across)`."""

    blocks: Sequence[Block]
    across: int = 2


Content = Sequence[Block | Columns]  # A plain block takes the whole width of the page.


def _side_by_side(setter: Typesetter, columns: list[list[Block]], across: int) -> Block:
    width = setter.share(across).width
    return setter.row([(width, stack(column, _COLUMN_GAP)) for column in columns])


def balanced(setter: Typesetter, columns: Columns) -> Block:
    """Sets all the blocks in columns that are as short as they can be."""
    blocks = list(columns.blocks)
    height = sum(block.height for block in blocks) / columns.across
    while len(broken := broken_into_columns(blocks, height, _COLUMN_GAP)) > columns.across:
        height += 1
    return _side_by_side(setter, broken, columns.across)


def _first_part(setter: Typesetter, columns: Columns, room: float) -> tuple[Block, Columns]:
    """Returns as much of the columns as fits in this height, and the rest of them."""
    whole = balanced(setter, columns)
    if whole.height <= room:
        return whole, Columns([])
    first = broken_into_columns(list(columns.blocks), room, _COLUMN_GAP)[: columns.across]
    rest = columns._replace(blocks=columns.blocks[sum(map(len, first)) :])
    return _side_by_side(setter, first, columns.across), rest


def flowed(setter: Typesetter, content: Content, height: float) -> list[Block]:
    """Breaks the content into pages. A heading stays on the page of what follows it."""
    pages: list[list[Block]] = [[]]
    waiting = list(content)
    while waiting:
        part, page = waiting.pop(0), pages[-1]
        if isinstance(part, Columns) and not part.blocks:
            continue
        room = height - sum(block.height + _GAP for block in page)
        block, rest = (part, None) if isinstance(part, Block) else _first_part(setter, part, room)
        if block.height > room and not all(earlier.with_next for earlier in page):
            pages.append([page.pop()] if page[-1].with_next else [])
            waiting.insert(0, part)
            continue
        page.append(block)
        if rest and rest.blocks:
            pages.append([])
            waiting.insert(0, rest)
    return [stack(page, _GAP) for page in pages]


def chapter(
    setter: Typesetter,
    height: float,
    title: str,
    write: Callable[[Typesetter], Content],
    sizes: Sequence[float] = SIZES,
) -> list[TitledPage]:
    """Sets a chapter on one page, in the largest of the sizes that fits, or else on more pages.

    `write` is called again for each size that is tried.
    """
    for size in (*sizes, _OVERFLOW_SIZE):
        sized = setter.at(size=size)
        if len(pages := flowed(sized, write(sized), height)) == 1:
            return [TitledPage(title, pages[0].drawing)]
    return [
        TitledPage(setter.words("page.part", title=title, n=n, total=len(pages)), page.drawing)
        for n, page in enumerate(pages, 1)
    ]
