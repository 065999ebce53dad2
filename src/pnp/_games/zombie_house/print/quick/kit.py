"""Assembles the quick kit: the rules, the deck as a table, and the board."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pnp._base.words import Words
from pnp._draw.scene import Drawing, Group, placed
from pnp._draw.text import Block
from pnp._games.zombie_house.board.card_cells import with_card_cells
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import board_parts
from pnp._games.zombie_house.print.quick import deck, deck_table, marks, two_rolls
from pnp._games.zombie_house.print.quick.board_pages import BoardPages
from pnp._games.zombie_house.print.quick.score_boxes import score_boxes
from pnp._games.zombie_house.print.rulebook import questions, reference
from pnp._games.zombie_house.print.rulebook.pages import how_to_play
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.print.style import PALETTE
from pnp._press import qr
from pnp._press.chapters import Content
from pnp._press.flow import Typesetter, stack
from pnp._press.options import Options
from pnp._press.paper import MARGIN
from pnp._press.quick import QuickArea, QuickKit, QuickPage, fetch_list, small_print

_GAP = 3.0
_STRIP = 48.0, 70.0  # A strip beside the board is at least and at most this wide.


def _strips(board: BoardPages, area: QuickArea, say: RulesText) -> dict[int, Drawing]:
    """Sets the score boxes beside the board, for each page by its index, if they all fit there."""
    spare = {n: board.spare_width(page) - _GAP for n, page in enumerate(board.pages)}
    roomy = [n for n, width in spare.items() if width >= _STRIP[0]]
    if not roomy:
        return {}
    width = min(_STRIP[1], *(spare[n] for n in roomy))
    setter = area.setter.at(width, 8)
    blocks = [*score_boxes(setter, say), marks.legend(setter, say, 1)]
    each = ceil(len(blocks) / len(roomy))
    columns = [stack(blocks[n : n + each], _GAP) for n in range(0, len(blocks), each)]
    if max(column.height for column in columns) > area.height:
        return {}
    return {
        n: placed([column.drawing], 0 if board.pages[n][0].joins_right else area.width - width)
        for n, column in zip(roomy, columns, strict=False)
    }


def _first_page(say: RulesText, board: BoardPages, setter: Typesetter) -> Content:
    words = say.words
    things = [
        words("quick-kit.pencil"),
        words("quick.die"),
        words("quick-kit.pawns", n=len(say.house.cast)),
    ]
    joined = not all(first.is_whole for first, *_ in board.pages)
    apart = any(first.storey for first, *_ in board.pages)
    lay_out = passage(words("quick-kit.join") * joined, words("quick-kit.storeys") * apart)
    return [fetch_list(setter, things), *how_to_play(setter, say, lay_out)]


def _cards_page(say: RulesText, setter: Typesetter) -> Content:
    return [
        *reference.cards(setter, say, setter.size * 1.25),
        *questions.section(setter, say, 3),
        *small_print(setter, say.house, say.words("about.published")),
    ]


def _deck_page(
    say: RulesText, boxes: list[deck.TableBox], link: str, setter: Typesetter
) -> Content:
    phone = say.words("quick-kit.link" if link else "quick-kit.phone")

    def how(room: Typesetter) -> Block:
        return stack([deck_table.instructions(room, say, boxes), room.text(phone)])

    return [
        qr.code_beside(link, setter, how) if link else how(setter),
        *deck_table.table(setter, say, boxes),
        *two_rolls.tables(setter, say),
        *(reference.eaten(setter, say) if say.plays_monsters else []),
    ]


def _deck_pages(
    area: QuickArea, say: RulesText, write: Callable[[Typesetter], Content], has_scores: bool
) -> list[QuickPage]:
    """Sets the deck. The score boxes go under it, or else on a page of their own."""
    setter, title = area.setter.at(size=8), say.words("quick-kit.deck.title")
    # A short game has no page of cards to end with this.
    last = small_print(setter, say.house) * say.is_short
    if not has_scores:
        return area.chapter(title, lambda sized: [*write(sized), *last])
    scores = [*setter.rows(score_boxes(setter.share(3), say), 3), marks.legend(setter, say, 3)]
    if len(pages := area.chapter(title, lambda sized: [*write(sized), *scores, *last])) == 1:
        return pages
    own_page = area.chapter(say.words("quick-kit.panel.title"), lambda sized: [*scores, *last])
    return area.chapter(title, write) + own_page


def quick_kit(layout: House, options: Options, words: Words, link: str) -> QuickKit:
    rng = deck.random_for(layout)
    house = with_card_cells(layout)
    say, area = RulesText(house, words, pencil=True), QuickArea(options, words, PALETTE)
    # The board goes as near to the paper's edge as it may, so that its halves nearly touch.
    wide = QuickArea(options, words, PALETTE, margin=MARGIN)
    board = BoardPages(house, wide, words)
    strips = _strips(board, wide, say)
    write = partial(_deck_page, say, deck.shuffled(house, rng), link)
    deck_pages = _deck_pages(area, say, write, has_scores=not strips)
    if not strips and len(deck_pages) > 1:
        # Smaller cells may leave room for the score boxes, and save their page.
        narrow = BoardPages(house, wide, words, spare=_STRIP[0] + 2 * _GAP)
        if len(narrow.pages) == len(board.pages) and (strips := _strips(narrow, wide, say)):
            board, deck_pages = narrow, _deck_pages(area, say, write, has_scores=False)
    opening = say("pages.basics", game=words("game.title"))
    pages = area.chapter(opening, partial(_first_page, say, board))
    if not say.is_short:
        pages += area.chapter(say("pages.cards"), partial(_cards_page, say))
    pages += deck_pages
    for n, page in enumerate(board.pages):
        drawing = Group([board.drawn(page), strips.get(n, Group([]))])
        title = words.series([section.storey or words("quick-kit.board") for section in page])
        pages.append(wide.page(title, drawing))
    warnings = board_parts.warnings(house, board.cell)
    return QuickKit(layout.name, PALETTE, words, pages, warnings)
