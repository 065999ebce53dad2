"""Shows problems as a compiler does, with the place, the line, the board and a hint."""

from collections.abc import Iterator, Sequence

from pnp._base.text import one_line
from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Problem
from pnp._layouts.tidy import split_lines

_EXCERPT = 100
_MOST_BOARDS = 12


def _excerpt(lines: list[str], problem: Problem) -> Iterator[str]:
    """Yields the problem's line of the file, and a line with a caret under its column."""
    if problem.line <= len(lines) and lines[problem.line - 1].strip():
        start = max(0, problem.column - _EXCERPT + 20)
        text = lines[problem.line - 1][start : start + _EXCERPT].replace("\t", " ")
        yield f"{problem.line:>5} | {text}"
        yield f"{'|':>7} {' ' * (problem.column - 1 - start)}^"


def describe(file: str, text: str, layout: Layout | None, problems: Sequence[Problem]) -> str:
    lines, shown = split_lines(text), []
    has_cells = any(problem.cells for problem in problems[:_MOST_BOARDS])
    ascii_board = GAMES[layout.game].layout.ascii_board(layout) if layout and has_cells else None
    for number, problem in enumerate(problems):
        shown += [
            f"{problem.severity}[{problem.rule}]: {problem.message}",
            f"  --> {one_line(file)}:{problem.line}:{problem.column}",
            *_excerpt(lines, problem),
        ]
        if layout and ascii_board and problem.cells and number < _MOST_BOARDS:
            marked = {cell for cell in layout.grid.cells if layout.grid.name(cell) in problem.cells}
            shown += [f"    {row}" for row in ascii_board.rows(marked)]
        shown += [f"  hint: {problem.hint}", ""]
    return "\n".join(shown)
