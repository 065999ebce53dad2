"""Draws the heat maps and charts of a report. Charts run in the reading direction."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, line, path
from pnp._draw.text import Block, centred, label
from pnp._games import GAMES
from pnp._layouts.ascii_board import WALL
from pnp._layouts.layout import Layout
from pnp._play.tally import Tally
from pnp._press.flow import GREY, Typesetter, stack
from pnp._press.maps import cell_to_fit, lettered, map_size

_HEAT = "#c4122f"
_STRONGEST = 0.9  # The cell with the highest count has this opacity.
_CHART = 36.0  # This is a chart's height in mm.
_MOST_BARS = 30


def percent(share: float, digits: int = 0) -> float:
    return round(100 * share, digits)


def heat_map(
    setter: Typesetter, layout: Layout, name: str, heat: Counter[int], side: float
) -> Block:
    """Draws the board with each cell reddened by its count, in a square of at most `side` mm."""
    game, grid, words = GAMES[layout.game], layout.grid, setter.words
    cell = cell_to_fit(grid, setter.width, side)
    most, total = max(heat.values(), default=0), heat.total()
    items: list[Drawing] = [
        placed([game.picture.board(layout)], scale=cell / game.picture.CELL),
        Shape(box(0, 0, grid.width * cell, grid.height * cell), WHITE, INK, opacity=(0.7, 1)),
    ]
    for index in grid.cells:
        x, y = (at * cell for at in grid.xy(index))
        if heat[index]:
            strength = round(_STRONGEST * heat[index] / most, 2)
            items.append(Shape(box(x, y, cell, cell), _HEAT, opacity=(strength, 1)))
            if cell >= 8:
                share = words("report.percent", n=percent(heat[index] / total))
                colour = WHITE if strength > 0.6 else INK
                items.append(centred(share, x + cell / 2, y + cell / 2, 8, colour))
        elif name == "visits":
            near, far = cell / 4, cell * 3 / 4
            items += [line((x + near, y + a), (x + far, y + cell - a)) for a in (near, far)]
    walls = (ends for ends, sign in game.layout.ascii_board(layout).lines.items() if sign == WALL)
    items += (
        Shape(path([(x * cell, y * cell) for x, y in ends]), None, INK, 0.7) for ends in walls
    )
    caption = words("report.never")
    if total:
        caption = words("report.reddest", share=percent(most / total, 1), total=total)
    if name == "visits":
        caption += " " + words("report.cross")
    figure = setter.figure(lettered(items, grid, cell), *map_size(grid, cell), caption)
    return stack([setter.heading(words(f"heat-maps.{name}")), figure])


def _percent_label(setter: Typesetter, share: float, at: float, y: float, **style: Any) -> Drawing:
    text = setter.words("report.percent", n=percent(share))
    return label(text, setter.left(at, 0), y, setter.style(**style))


def lengths(setter: Typesetter, tally: Tally) -> Block:
    """Draws a histogram of how many rounds the games lasted."""
    words, step = setter.words, math.ceil(max(tally.rounds) / _MOST_BARS)
    bars = Counter[int]()
    for rounds, games in tally.rounds.items():
        bars[(rounds - 1) // step] += games
    start, baseline, tallest = 9.0, _CHART - 5, max(bars.values())
    width = (setter.width - start) / max(10, max(bars) + 1)
    near, far = setter.left(start, 0), setter.left(setter.width, 0)
    items: list[Drawing] = [
        _percent_label(setter, tallest / tally.games, start - 1.5, 1, size=7, align="end"),
        line((near, 1), (far, 1), GREY, 0.1),
        line((near, baseline), (far, baseline)),
    ]
    for bar, games in bars.items():
        height = (baseline - 1) * games / tallest
        x = setter.left(start + bar * width, width * 0.85)
        items.append(Shape(box(x, baseline - height, width * 0.85, height), setter.palette.dark))
    for bar in range(0, max(bars) + 1, math.ceil(7 / width)):
        x = setter.left(start + (bar + 0.42) * width, 0)
        items.append(centred(words.number(bar * step + 1), x, baseline + 2.5, 7, INK, "regular"))
    chart = setter.figure(Group(items), setter.width, _CHART, words("report.lengths-caption"))
    return stack([setter.heading(words("report.lengths")), chart])


def win_rates(setter: Typesetter, side: str, tallies: Mapping[int, Tally]) -> Block:
    """Draws a side's win rate and its confidence interval for each number of players."""
    words, start, baseline = setter.words, 17.0, _CHART - 5
    span, pitch = setter.width - start - 11, baseline / len(tallies)
    items: list[Drawing] = []
    for share in (0, 0.5, 1):
        x = setter.left(at := start + span * share, 0)
        items += [
            line((x, 0), (x, baseline), GREY, 0.15),
            _percent_label(setter, share, at, baseline + 2.5, size=7, align="middle"),
        ]
    for row, (players, tally) in enumerate(sorted(tallies.items())):
        y, rate = (row + 0.5) * pitch, tally.rate(side)
        low, high = (setter.left(start + span * end, 0) for end in tally.interval(side))
        items += [
            label(words("report.players", n=players), setter.left(0, 0), y, setter.style(size=8)),
            Shape(
                box(setter.left(start, span * rate), y - 2.5, span * rate, 5), setter.palette.accent
            ),
            line((low, y), (high, y), INK, 0.4),
            *(line((x, y - 1.2), (x, y + 1.2), INK, 0.4) for x in (low, high)),
            _percent_label(setter, rate, setter.width, y, size=8, weight="bold", align="end"),
        ]
    chart = setter.figure(Group(items), setter.width, _CHART, words("report.rates-caption"))
    return stack([setter.heading(words("report.rates", side=words(f"teams.{side}"))), chart])
