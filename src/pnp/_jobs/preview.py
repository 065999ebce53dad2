"""Draws a board with its problems marked, for `pnp preview`. Like all commands, it is English."""

from collections import defaultdict
from collections.abc import Sequence

from pnp._draw.pdf import render_pdf
from pnp._draw.png import render_pngs
from pnp._draw.scene import INK, WHITE, Drawing, Group, Page, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.svg import render_svg
from pnp._draw.text import centred, paragraph
from pnp._games import GAMES
from pnp._games.wording import words_for
from pnp._jobs.drawings import gallery_for
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Problem
from pnp._press.flow import Typesetter, stack
from pnp._press.maps import cell_to_fit, lettered, map_size

_WIDTH, _MARGIN = 180.0, 6.0
_COLOURS = {"error": "#e0102f", "warning": "#f08c00"}
_MOST_LISTED = 30
_DPI = 150


def _marks(layout: Layout, problems: Sequence[Problem], cell: float) -> list[Drawing]:
    """Frames each cell that has problems, and labels it with their numbers."""
    numbers: dict[int, list[int]] = defaultdict(list)
    for number, problem in enumerate(problems, 1):
        for name in problem.cells:
            if (index := layout.grid.find(name)) is not None:
                numbers[index].append(number)
    items: list[Drawing] = []
    for index, found in numbers.items():
        x, y = (at * cell for at in layout.grid.xy(index))
        colour = _COLOURS[min(problems[n - 1].severity for n in found)]
        text = ", ".join(map(str, found[:3]))
        wide = 2 + 1.5 * len(text)
        items += [
            Shape(
                box(x + 0.6, y + 0.6, cell - 1.2, cell - 1.2, 1),
                colour,
                colour,
                1.2,
                opacity=(0.22, 1),
            ),
            Shape(box(x + 0.6, y + 0.6, wide, 4, 1), WHITE, colour, 0.4),
            centred(text, x + 0.6 + wide / 2, y + 2.6, 8, INK),
        ]
    return items


def _page(layout: Layout, problems: Sequence[Problem]) -> Page:
    picture, grid = GAMES[layout.game].picture, layout.grid
    setter = Typesetter(words_for(layout), picture.PALETTE, _WIDTH)
    cell = cell_to_fit(grid, _WIDTH, _WIDTH)
    board = [
        placed([picture.board(layout)], scale=cell / picture.CELL),
        *_marks(layout, problems, cell),
    ]
    lines = [f"{problem.message} ({problem.rule})" for problem in problems[:_MOST_LISTED]]
    if len(problems) > _MOST_LISTED:
        lines.append(f"and {len(problems) - _MOST_LISTED} more, which 'pnp validate' lists")
    title = paragraph(layout.name, _WIDTH, setter.own_style(layout.name, size=18, weight="display"))
    figure = setter.figure(lettered(board, grid, cell), *map_size(grid, cell))
    body = stack([title, figure, *setter.steps(lines)], 2)
    size = _WIDTH + 2 * _MARGIN, body.height + 2 * _MARGIN
    return Page(
        *size, Group([Shape(box(0, 0, *size), WHITE), placed([body.drawing], _MARGIN, _MARGIN)])
    )


def preview(layout: Layout, problems: Sequence[Problem], suffix: str) -> bytes:
    """Returns an SVG file if `suffix` is `.svg`, and otherwise a PNG file."""
    page, gallery = _page(layout, problems), gallery_for(layout, layout.origin.pictures)
    if suffix == ".svg":
        return render_svg(page, gallery)

    [png] = render_pngs(render_pdf([page], gallery), _DPI)
    return png
