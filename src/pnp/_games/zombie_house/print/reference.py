"""Typesets the page after the rules: the example round, the cards and the handicap ladder."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from pnp._base.words import Words
from pnp._draw.scene import Art, Drawing, Group
from pnp._draw.text import SMALLEST, Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.cards import card_face
from pnp._games.zombie_house.print.example import example
from pnp._games.zombie_house.print.variants import most_copies
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import TableCell, Typesetter, space, stack


def _sorts(house: House) -> dict[str, list[str]]:
    """Groups the deck's cards by the key of the text that describes them."""
    sorts: dict[str, list[str]] = {}
    for card, copies in most_copies(house).items():
        if copies:
            sort = "melee" if card in facts.MELEE else "firearm" if card in facts.FIREARMS else card
            sorts.setdefault(sort, []).append(card)
    return sorts


def _entry(setter: Typesetter, house: House, sort: str, cards: list[str], side: float) -> Block:
    words, copies = setter.words, most_copies(house)
    names = [words("reference.name", name=words(f"cards.{c}"), n=copies[c]) for c in cards]
    about = words(f"reference.{sort}", n=abs(facts.SPEED.get(sort, 0)))
    face: Drawing = card_face(cards[0], side, words)
    if cards[1:]:
        small = side / 2
        corners = ((0, 0), (small, small / 2), (0, small))
        face = Group(
            [Art(c, x, y, small, small) for c, (x, y) in zip(cards, corners, strict=False)]
        )
    text = setter.at(setter.width - side - 2)
    entry = text.text(words("reference.entry", names=words.series(names), text=about))
    return setter.row([(side, Block(side, face)), (text.width, entry)], 2, middle=True)


def _cards(setter: Typesetter, house: House, side: float) -> Block:
    third = setter.share(3)
    entries = [_entry(third, house, *sort, side) for sort in _sorts(house).items()]
    rows = [entries[n : n + 3] for n in range(0, len(entries), 3)]
    return stack([setter.row([(third.width, e) for e in row], middle=True) for row in rows], 2)


def _levels(house: House, steps: Iterable[tuple[str, int]], words: Words) -> Iterator[str]:
    """Words one side's handicap steps. Together they never remove more cards than the deck has."""
    decks, taken = [house.for_players(players).deck for players in facts.PLAYERS], Counter[str]()
    for what, change in steps:
        if what == "hearts":
            yield words("ladder.more" if change > 0 else "ladder.fewer", n=abs(change))
        elif copies := min(-change, *(deck[what] - taken[what] for deck in decks)):
            yield words("ladder.again" if taken[what] else f"ladder.{what}", n=copies)
            taken[what] += copies


def _ladder(setter: Typesetter, house: House) -> Block:
    words = setter.words
    sides = [_levels(house, steps, words) for steps in facts.HANDICAPS.values()]
    rows: list[list[TableCell]] = [
        [words.number(n), *texts] for n, texts in enumerate(zip_longest(*sides, fillvalue=""), 1)
    ]
    head: list[TableCell] = [*words.lines("ladder.columns")]
    half = setter.share(2)
    rule = stack([half.heading(words("ladder.title")), half.text(words("ladder.rule"))])
    table = half.table([head, *rows], (1.1, 3.3, 4.4), 0.4)
    return setter.row([(half.width, rule), (half.width, stack([space(1), table]))])


def page(setter: Typesetter, height: float, house: House) -> list[Drawing]:
    for size in (9.5, 9, 8.5, 8, 7.5, SMALLEST):
        setter = setter.at(size=size)
        blocks = [
            example(setter, house, size * 1.4),
            setter.heading(setter.words("reference.title")),
            _cards(setter.at(size=size - 0.5), house, size * 1.6),
            _ladder(setter, house),
        ]
        if (whole := stack(blocks, 2.5)).height <= height:
            break
    return [whole.drawing]
