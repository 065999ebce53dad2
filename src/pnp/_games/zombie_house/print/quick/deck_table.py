"""Sets the table that stands for the deck, and says how to roll on it."""

from collections.abc import Sequence
from itertools import accumulate

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block, centred
from pnp._games.zombie_house.print.icons import card_icon
from pnp._games.zombie_house.print.quick.deck import Rolls, TableBox, row_rolls
from pnp._games.zombie_house.print.quick.marks import monster_letters
from pnp._games.zombie_house.print.rulebook.chart import die_face
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.print.variants import only_with
from pnp._games.zombie_house.rules.facts import DIE_FACES
from pnp._press.flow import GREY, Typesetter, broken_into_columns, stack

GAMES = 4  # Each card has a square to cross off for this many games.
_DIE, _GAP = 5.0, 2.0
_ROLL = 9.0  # The column for one roll is this wide.
_TALLEST = 190.0  # A taller table, in mm, is broken into parts, each with the head.


def _card_name(say: RulesText, card: str) -> str:
    name, letter = say.name(say.house.card_types[card]), monster_letters(say).get(card)
    return say.words("quick-kit.deck.monster", name=name, letter=letter) if letter else name


def _squares(setter: Typesetter) -> Block:
    items: list[Drawing] = []
    side = min(setter.size * 0.62, setter.width / GAMES - 1)
    for game in range(GAMES):
        x, number = setter.left(game * (side + 1), side), setter.words.number(game + 1)
        items += [
            Shape(box(x, 0, side, side, 0.6), WHITE, GREY, 0.2),
            centred(number, x + side / 2, side / 2, SMALLEST, GREY, "regular"),
        ]
    return Block(side, Group(items, key=f"game-squares-{setter.width:.2f}-{side:.2f}"))


def _card(setter: Typesetter, say: RulesText, cards: TableBox) -> Block:
    """Sets one card with its picture, or else the card for each number of players."""
    players: dict[str, list[int]] = {}
    for count, card in cards.items():
        players.setdefault(card, []).append(count)
    if len(players) > 1:
        lines = (
            say.words("quick-kit.deck.by-players", players=counts, name=_card_name(say, card))
            for card, counts in players.items()
            if card
        )
        return stack(map(setter.at(size=SMALLEST).text, lines), 0)
    [card], side = players, setter.size * 0.95
    text = setter.at(setter.width - side - 0.8)
    picture = Block(side, card_icon(say.house, card, 0, 0, side, say.words))
    return setter.row([(side, picture), (text.width, text.text(_card_name(say, card)))], 0.8, True)


def _faces(setter: Typesetter, faces: range) -> Block:
    if len(faces) == 1:
        return setter.figure(die_face(faces[0], _DIE), _DIE, _DIE)
    text = setter.words("cover.range", first=faces[0], last=faces[-1])
    return setter.text(text, size=9, weight="bold", align="middle")


def _ruled(setter: Typesetter, cells: list[tuple[float, Block]], is_last: bool) -> Block:
    """Sets one row. `is_last` marks the last of the rows that share a first roll."""
    row = setter.row(cells, _GAP, True)
    height = row.height + 1.6
    starts = accumulate(width + _GAP for width, _ in cells[:-1])
    items: list[Drawing] = [
        placed([row.drawing], 0, 0.8),
        *(
            line((x := setter.left(start - _GAP / 2, 0), 0), (x, height), GREY, 0.15)
            for start in starts
        ),
        line((0, height), (setter.width, height), *((INK, 0.35) if is_last else (GREY, 0.15))),
    ]
    return Block(height, Group(items))


def _head(setter: Typesetter, column: Typesetter, depth: int) -> Block:
    """Names the `depth` rolls that choose a row, and shows the last roll over each column."""
    names = setter.words.lines("quick-kit.deck.rolls")
    label, beside = setter.at(_ROLL, SMALLEST), column.at(column.width - _DIE - 1, SMALLEST)
    cells = [(_ROLL, label.text(name, weight="bold", align="middle")) for name in names[:depth]]
    last = beside.text(names[depth], weight="bold")
    for face in range(1, DIE_FACES + 1):
        both = [(_DIE, Block(_DIE, die_face(face, _DIE))), (beside.width, last)]
        cells.append((column.width, column.row(both, 1, True)))
    return _ruled(setter, cells, True)


def table(setter: Typesetter, say: RulesText, boxes: Sequence[TableBox]) -> list[Block]:
    rolls = row_rolls(len(boxes))
    depth, label = len(rolls[0]), setter.at(_ROLL)
    width = (setter.width + _GAP - depth * (_ROLL + _GAP)) / DIE_FACES - _GAP
    column, rows = setter.at(width, setter.size - 2), []
    roll_again = say.words("quick-kit.deck.again")
    squares, again = _squares(column), column.text(roll_again)
    for n, faces in enumerate(rolls):
        cards = [_card(column, say, each) for each in boxes[n * DIE_FACES : (n + 1) * DIE_FACES]]
        tallest = max(card.height for card in cards)
        cells = [(_ROLL, _faces(label, each)) for each in faces]
        cells += [(width, stack([card._replace(height=tallest), squares], 0.4)) for card in cards]
        cells += [(width, again)] * (DIE_FACES - len(cards))
        rows.append(_ruled(setter, cells, depth < 2 or faces[-1][-1] == DIE_FACES))
    if depth and (unused := range(rolls[-1][0][-1] + 1, DIE_FACES + 1)):
        rest = column.at(setter.width - _ROLL - _GAP)
        cells = [(_ROLL, _faces(label, unused)), (rest.width, rest.text(roll_again))]
        rows.append(_ruled(setter, cells, True))
    head = _head(setter, column, depth)
    return [stack([head, *part], 0) for part in broken_into_columns(rows, _TALLEST, 0)]


def _example(say: RulesText, boxes: Sequence[TableBox], rolls: Sequence[Rolls]) -> str:
    """Words one set of rolls with the card that it finds, from the middle of the table."""
    plain = [n for n, cards in enumerate(boxes) if len(set(cards.values())) == 1]
    if not plain:
        return ""
    row, column = divmod(index := plain[len(plain) // 2], DIE_FACES)
    card = say.house.card_types[next(iter(boxes[index].values()))]
    faces = [*(each[-1] for each in rolls[row]), column + 1]
    return say.words("quick-kit.deck.example", rolls=faces, card=say.name(card))


def _spare_marks(say: RulesText) -> str:
    """Says how many question marks get no card, for the numbers of players that have fewer."""
    house, spare = say.house, dict[int, list[int]]()
    for players in house.player_counts:
        count = len(house.cards or ()) - sum(house.for_players(players).deck.values())
        spare.setdefault(count, []).append(players)
    return passage(
        *(
            say.words("quick-kit.deck.spare", n=n, players=only_with(house, players, say.words))
            for n, players in spare.items()
            if n > 0
        )
    )


def instructions(setter: Typesetter, say: RulesText, boxes: Sequence[TableBox]) -> Block:
    words, rolls = say.words, row_rolls(len(boxes))
    varies = any(len(set(cards.values())) > 1 for cards in boxes)
    steps = [
        passage(words("quick-kit.deck.roll", n=len(rolls[0]) + 1), _example(say, boxes, rolls)),
        words("quick-kit.deck.next"),
        words("quick-kit.deck.cross", games=GAMES),
    ]
    notes = passage(words("quick-kit.deck.varies") * varies, _spare_marks(say))
    return stack([*setter.steps(steps), *([setter.text(notes)] if notes else [])], 0.6)
