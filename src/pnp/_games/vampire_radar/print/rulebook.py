"""Typesets the printed rules: the goal and the turns, then an example and the rare cases."""

from functools import partial

from pnp._base.words import Words
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.diagram import small_board
from pnp._games.vampire_radar.print.example import example_round
from pnp._games.vampire_radar.print.ladder import ladder_table
from pnp._games.vampire_radar.print.turns import turn
from pnp._games.vampire_radar.print.wording import applies, passage, sentences
from pnp._games.vampire_radar.rules import facts
from pnp._press.chapters import Columns, Content, TitledPage, chapter
from pnp._press.explaining import framed, question
from pnp._press.flow import Typesetter, icon, stack

AGE = 10
MINUTES = (15, 30)  # The estimates for all the bundled castles lie between these.
_BEST_WITH = 4

# Each question stands beside a drawing.
_QUESTIONS = {
    "sharing": "hunter-1",
    "team": "hunter-2",
    "shot": "bullet",
    "radar": "radar",
    "mistake": "castle-books",
    "seen": "vampire",
    "out": "hunter-3",
    "last-bullet": "castle-coffin",
    "stalling": "castle-candles",
}


def _about(words: Words, board: Board) -> str:
    is_large = len(board.grid.cells) > len(facts.GRID.cells)
    key = "rulebook.long-time" if is_large else "rulebook.time"
    time = words(key, shortest=MINUTES[0], longest=MINUTES[1])
    return words("rulebook.about", age=AGE, best=_BEST_WITH, time=time)


def goal(setter: Typesetter, board: Board, portrait: float) -> Block:
    """Sets who the game is for, and how each side wins, beside the vampire's portrait."""
    words = setter.words

    def write(inner: Typesetter) -> Block:
        wins = words("rulebook.hunters-win"), passage(words, "rulebook.vampire-wins")
        return inner.beside("vampire", portrait, passage(words, "rulebook.goal"), *wins)

    about = setter.text(_about(words, board), weight="bold", align="middle")
    return stack([about, framed(setter, write)])


def playing(setter: Typesetter, board: Board, cell: float) -> list[Block]:
    """Sets the order of a round, and both sides' turns with pictures of this cell size."""
    text = passage(setter.words, "rulebook.round")
    order = setter.text(text)
    if board.walls():
        side = setter.size * 1.3
        tile = Block(side, picture.floor(small_board("wall-n"), side, plain=True))
        rest = setter.at(setter.width - side - 3)
        both = rest.text(f"{text} {setter.words('rulebook.wall')}")
        order = setter.row([(rest.width, both), (side, tile)], 3, middle=True)
    return [order, *(turn(setter, board, side, cell) for side in ("hunter", "vampire"))]


def questions(setter: Typesetter, across: int, side: float = 0) -> Content:
    """Sets the rare cases in columns, each beside a drawing if it is given a size."""
    words, column, blocks = setter.words, setter.share(across), []
    text = column.at(column.width - side - 2) if side else column
    for name, art in _QUESTIONS.items():
        asked, *answer = words.lines(f"questions.{name}")
        if applies(asked):
            block = question(text, asked, " ".join(filter(applies, answer)))
            cells = [(side, icon(art, side)), (text.width, block)]
            blocks.append(column.row(cells, 2) if side else block)
    return [setter.heading(words("questions.title")), Columns(blocks, across)]


def _how_to_play(setter: Typesetter, board: Board) -> Content:
    advice = setter.at(size=setter.size - 1).bullets(sentences(setter.words, "rulebook.advice"))
    cell = setter.size * 1.4
    return [goal(setter, board, 22), *playing(setter, board, cell), stack(advice, 0.5)]


def _details(setter: Typesetter, board: Board) -> Content:
    return [example_round(setter, board), *questions(setter, 2, 9), ladder_table(setter, board)]


def pages(setter: Typesetter, height: float, board: Board) -> list[TitledPage]:
    words = setter.words
    return [
        *chapter(setter, height, words("rulebook.title"), partial(_how_to_play, board=board)),
        *chapter(setter, height, words("rulebook.more-title"), partial(_details, board=board)),
    ]
