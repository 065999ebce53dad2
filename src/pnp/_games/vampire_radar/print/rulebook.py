"""Typesets the printed rules."""

from functools import partial
from itertools import zip_longest

from pnp._base.words import Words
from pnp._draw.scene import Drawing
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.handicap import Handicap, ladder
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.diagram import radar_figure, shot_figure
from pnp._games.vampire_radar.print.example import example_round
from pnp._games.vampire_radar.rules import facts
from pnp._press.flow import Typesetter, stack


def players_table(setter: Typesetter, board: Board) -> Block:
    """Sets the table of pawns, bullets and bats for each number of players."""
    words, rows = setter.words, []

    def each(counts: list[int]) -> str:
        return words.series(
            [words.number(n) for n in (counts if len(set(counts)) > 1 else counts[:1])]
        )

    for players, hunters in facts.HUNTERS.items():
        game = board.for_players(players)
        pawns = each([len(cells) for cells in game.starts(hunters)])
        bats = (words.number(game.life), words.number(game.max_life(players)))
        rows.append(
            [words.number(players), words.number(hunters), pawns, each(game.hands(hunters)), *bats]
        )
    return setter.at(size=8).table([words.lines("rules.table"), *rows], (1.1, 1.15, 1, 1.1, 1, 1))


def _amount(words: Words, board: Board, rule: str) -> str:
    """Words a rule's number, or points to the table if it depends on the number of players."""
    first, *others = {board.rule(rule, players) for players in facts.PLAYERS}
    return words(f"amounts.{rule}-varies") if others else words(f"amounts.{rule}", n=first)


def _change(words: Words, step: Handicap | None) -> str:
    """Words one step of the handicap ladder."""
    changes = zip(("bullets", "bats"), step or (0, 0), strict=True)
    return words.series(
        [
            words(f"handicap.{'more' if n > 0 else 'fewer'}-{what}", n=abs(n))
            for what, n in changes
            if n
        ]
    )


def _handicaps(setter: Typesetter, board: Board) -> Block:
    words = setter.words
    steps = zip_longest(ladder(board, "hunters"), ladder(board, "vampire"))
    rows = [
        [words.number(n), *(_change(words, step) for step in pair)]
        for n, pair in enumerate(steps, 1)
    ]
    return setter.at(size=8).table([words.lines("handicap.columns"), *rows], (1, 4.4, 4.4))


def _write(setter: Typesetter, height: float, board: Board) -> list[Block]:
    words, cell = setter.words, setter.size * 1.4

    def heading(name: str) -> Block:
        return setter.heading(words(f"rules.{name}-title"))

    def section(name: str) -> list[Block]:
        return [heading(name), setter.text(words(f"rules.{name}"))]

    def points(name: str) -> Block:
        return stack(setter.bullets(words.lines(f"rules.{name}")), 1.2)

    amounts = {rule: _amount(words, board, rule) for rule in ("bullets", "life")}
    return [
        setter.beside("vampire", 26, words("rules.story")),
        heading("setup"),
        stack(setter.steps(words.lines("rules.setup", **amounts)), 1.2),
        players_table(setter, board),
        *section("play"),
        points("always"),
        *section("hunter"),
        setter.beside("hunter-1", 14, words("rules.move")),
        setter.beside("radar", 14, words("rules.radar"))._replace(with_next=True),
        radar_figure(setter, cell),
        setter.beside("bullet", 14, words("rules.shoot"))._replace(with_next=True),
        shot_figure(setter, cell),
        *section("out"),
        setter.text(words("page.ruling"), size=7.5),
        stack([*section("vampire"), points("vampire-actions")], 2),
        setter.text(words("rules.secret")),
        heading("end"),
        points("end"),
        stack([*section("handicap"), _handicaps(setter, board)], 2),
        heading("tips"),
        points("tips"),
        example_round(setter, height),
    ]


def pages(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    return setter.columns(partial(_write, height=height, board=board), height, 2)
