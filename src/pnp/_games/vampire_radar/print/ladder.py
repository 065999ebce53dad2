"""Sets the handicap ladder as a table, with a column of starting numbers for each level."""

from pnp._base.words import Words
from pnp._draw.text import Block
from pnp._games.handicaps import NO_HANDICAP, RUN, Handicap
from pnp._games.vampire_radar.board.handicaps import handicapped, ladder
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.wording import by_players
from pnp._games.vampire_radar.rules import facts
from pnp._press.flow import TableCell, Typesetter, space, stack

_LABELS = 0.38  # The rows' labels take this share of the width.


def _rows(words: Words, board: Board, steps: list[Handicap]) -> list[tuple[str, tuple[int, ...]]]:
    """Returns each row's label and numbers. A row is split if it depends on the players."""
    games = {n: [handicapped(board, n, step) for step in steps] for n in facts.PLAYERS}
    amounts = {
        "bullets": {n: tuple(game.bullets for game in games[n]) for n in games},
        "bats": {n: tuple(game.life for game in games[n]) for n in games},
    }
    if board.cells_with("bat"):
        amounts["limit"] = {n: tuple(game.max_life(n) for game in games[n]) for n in games}
    rows = []
    for name, amount in amounts.items():
        what, groups = words(f"handicap.{name}"), by_players(words, amount)
        for numbers, players in groups.items():
            label = words("handicap.for-players", what=what, players=players)
            rows.append((label if len(groups) > 1 else what, numbers))
    return rows


def ladder_table(setter: Typesetter, board: Board) -> Block:
    words, small = setter.words, setter.at(size=setter.size - 1)
    first, second = (ladder(board, side) for side in facts.TEAMS)
    steps = [*reversed(first), NO_HANDICAP, *second]
    levels = tuple(abs(n - len(first)) for n in range(len(steps)))
    share = (1 - _LABELS) / len(steps)
    # The table puts a gap after each column.
    inner = setter.width - 2 * len(steps) - 3
    column = small.at(inner * share)

    def figure(number: int, bold: bool) -> Block:
        return column.text(
            words.number(number), align="middle", weight="bold" if bold else "regular"
        )

    rows: list[list[TableCell]] = [
        [label, *(figure(n, not row or not level) for n, level in zip(each, levels, strict=True))]
        for row, (label, each) in enumerate(
            [(words("handicap.level"), levels), *_rows(words, board, steps)]
        )
    ]
    pitch, look = column.width + 2, {"weight": "bold", "colour": setter.palette.accent}
    spans = [(inner * _LABELS + 2.5, space(0))]
    for side, helping in zip(facts.TEAMS, (first, second), strict=True):
        # Each side's name stands over its own columns.
        span = small.at(max(pitch * len(helping), 1))
        name = words(f"handicap.helps.{side}") if helping else ""
        spans += [
            (pitch * len(helping), span.text(name, align="middle", **look)),
            (pitch, space(0)),
        ]
    return stack(
        [
            setter.heading(words("handicap.title")),
            setter.at(size=setter.size - 0.5).text(words("handicap.how", run=RUN)),
            stack(
                [setter.row(spans, 0), small.table(rows, [_LABELS, *[share] * len(steps)], 0.4)], 0
            ),
        ]
    )
