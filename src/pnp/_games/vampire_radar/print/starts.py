"""Sets the table of what each player starts with, for each number of players."""

from pnp._base.words import Words
from pnp._draw.text import Block
from pnp._games.handicaps import NO_HANDICAP
from pnp._games.vampire_radar.board.handicaps import handicapped, ladder
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.wording import (
    HUNTERS,
    by_players,
    hunter_name,
    passage,
    vampire_name,
)
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._press.flow import TableCell, Typesetter
from pnp._press.tick_boxes import tick_boxes

_BOX = 5.6
_NAME_SHARE, _BOXES_SHARE = 0.15, 0.42  # These are shares of the table's width.
_MOST_BOXES = 33  # Players who need more rub out the spent ones.


def _column(words: Words, setup: Setup) -> tuple[str, ...]:
    """Returns each hunter's start, and then the vampire's."""
    numbers = setup.board.numbers()
    hunters = {
        hunter: words(
            "setup.hunter-starts",
            tiles=[str(number) for number in sorted(numbers[cell] for cell in cells)],
            n=setup.hands[hunter],
        )
        for hunter, cells in setup.pawns.items()
    }
    vampire = passage(words, "setup.vampire-starts", n=setup.life, limit=setup.max_life)
    return *(hunters.get(hunter, "–") for hunter in HUNTERS), vampire


def _boxes(setter: Typesetter, board: Board) -> list[Block]:
    """Returns a box for each bullet that a hunter can ever get, and then for each bat.

    There are enough for every step of the handicap ladder.
    """
    steps = [NO_HANDICAP, *(step for side in facts.TEAMS for step in ladder(board, side))]
    setups = [Setup(handicapped(board, n, step), n) for n in facts.PLAYERS for step in steps]
    counts = [
        (max(each.hands.get(hunter, 0) + len(each.bullets) for each in setups), "bullet")
        for hunter in HUNTERS
    ]
    counts.append((max(each.life + len(each.bats) for each in setups), "bat"))
    return [tick_boxes(setter, min(n, _MOST_BOXES), _BOX, art) for n, art in counts]


def start_table(setter: Typesetter, board: Board, boxes: bool = False) -> Block:
    """Sets a row for each player. With `boxes`, it ends in boxes that replace their tokens."""
    words, setups = setter.words, [Setup(board, players) for players in facts.PLAYERS]
    # Numbers of players that start alike share a column.
    columns = by_players(words, {setup.players: _column(words, setup) for setup in setups})
    names = [*(hunter_name(words, board, hunter) for hunter in HUNTERS), vampire_name(words, board)]
    first = _NAME_SHARE if boxes else 2 * _NAME_SHARE
    rest = (1 - first - _BOXES_SHARE * boxes) / len(columns)
    head: list[TableCell] = [words("setup.who"), *columns.values()]
    shares, label = [first, *[rest] * len(columns)], setter.at(setter.width * first - 3)
    rows: list[list[TableCell]] = [
        [label.text(name, weight="bold"), *cells]
        for name, *cells in zip(names, *columns, strict=True)
    ]
    if boxes:
        head.append(words("quick-kit.boxes"))
        shares.append(_BOXES_SHARE)
        column = setter.at(setter.width * _BOXES_SHARE - 5)
        for row, ticks in zip(rows, _boxes(column, board), strict=True):
            row.append(ticks)
    return setter.table([head, *rows], shares, 0.5)
