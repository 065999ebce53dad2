"""The designer's report: one page of heat maps and charts."""

import math
from collections import Counter
from collections.abc import Mapping

from pnp._base.text import counted
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, line, path
from pnp._draw.text import Block, Style, centred, label
from pnp._games import GAMES
from pnp._jobs.results import Simulation
from pnp._jobs.simulation import in_words
from pnp._layouts.layout import Layout
from pnp._layouts.sketch import WALL
from pnp._play.tally import Tally
from pnp._press.flow import GREY, Setter, stack
from pnp._press.maps import cell_to_fit, lettered, map_size
from pnp._press.options import Options
from pnp._press.paper import Paper
from pnp._press.words import Words

_HEAT = "#c4122f"
_STRONGEST = 0.9  # opacity
_CHART = 36.0  # mm high
_MOST_BARS = 30


def _heat_map(setter: Setter, layout: Layout, name: str, heat: Counter[int], side: float) -> Block:
    game, grid = GAMES[layout.game], layout.grid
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
                share, colour = f"{heat[index] / total:.0%}", WHITE if strength > 0.6 else INK
                items.append(centred(share, x + cell / 2, y + cell / 2, 8, colour))
        elif name == "visits":
            near, far = cell / 4, cell * 3 / 4
            items += [line((x + near, y + a), (x + far, y + cell - a)) for a in (near, far)]
    walls = (ends for ends, sign in game.layout.sketch(layout).lines.items() if sign == WALL)
    items += (
        Shape(path([(x * cell, y * cell) for x, y in ends]), None, INK, 0.7) for ends in walls
    )
    caption = (
        f"The reddest cell has {most / total:.1%} of {total:,}."
        if total
        else "This never happened."
    )
    if name == "visits":
        caption += " A cross: nobody came."
    figure = setter.figure(lettered(items, grid, cell), *map_size(grid, cell), caption)
    return stack([setter.heading(game.playtest.heat_maps[name]), figure])


def _lengths(setter: Setter, tally: Tally) -> Block:
    step = math.ceil(max(tally.rounds) / _MOST_BARS)
    bars = Counter[int]()
    for rounds, games in tally.rounds.items():
        bars[(rounds - 1) // step] += games
    left, floor, tallest = 9.0, _CHART - 5, max(bars.values())
    width = (setter.width - left) / max(10, max(bars) + 1)
    items: list[Drawing] = [
        label(f"{tallest / tally.games:.0%}", left - 1.5, 1, Style(7, align="end")),
        line((left, 1), (setter.width, 1), GREY, 0.1),
        line((left, floor), (setter.width, floor)),
    ]
    for bar, games in bars.items():
        height = (floor - 1) * games / tallest
        items.append(
            Shape(box(left + bar * width, floor - height, width * 0.85, height), setter.theme.dark)
        )
    for bar in range(0, max(bars) + 1, math.ceil(7 / width)):
        items.append(
            centred(
                str(bar * step + 1), left + (bar + 0.42) * width, floor + 2.5, 7, INK, "regular"
            )
        )
    chart = setter.figure(Group(items), setter.width, _CHART, "Share of games, by rounds played")
    return stack([setter.heading("Game length"), chart])


def _win_rates(setter: Setter, side: str, tallies: Mapping[int, Tally]) -> Block:
    left, floor = 17.0, _CHART - 5
    span, pitch = setter.width - left - 11, floor / len(tallies)
    items: list[Drawing] = []
    for share in (0, 0.5, 1):
        x = left + span * share
        items += [
            line((x, 0), (x, floor), GREY, 0.15),
            centred(f"{share:.0%}", x, floor + 2.5, 7, INK, "regular"),
        ]
    for row, (players, tally) in enumerate(sorted(tallies.items())):
        y, (low, high) = (row + 0.5) * pitch, (left + span * end for end in tally.interval(side))
        items += [
            label(f"{players} players", 0, y, Style(8)),
            Shape(box(left, y - 2.5, span * tally.rate(side), 5), setter.theme.accent),
            line((low, y), (high, y), INK, 0.4),
            *(line((x, y - 1.2), (x, y + 1.2), INK, 0.4) for x in (low, high)),
            label(f"{tally.rate(side):.0%}", setter.width, y, Style(8, "bold", align="end")),
        ]
    chart = setter.figure(Group(items), setter.width, _CHART, "The whiskers are 95% intervals")
    return stack([setter.heading(f"Wins of the {side}, by player count"), chart])


def report_pdf(layout: Layout, result: Simulation, tallies: Mapping[int, Tally]) -> bytes:
    """`tallies` has one entry for each player count."""
    game, tally = GAMES[layout.game], tallies[result.players]
    paper = Paper(Options(), Words("en"), game.picture.THEME, layout.name)
    setter = paper.setter.at(size=8.5)
    half = setter.share(2)
    played = f"{counted(result.games, 'game')} with {result.players} players, seed {result.seed}."
    summary = [
        setter.text(result.verdict, weight="bold"),
        setter.text(" ".join([played, *in_words(layout, result)])),
    ]
    charts = [_lengths(half, tally), _win_rates(half, game.playtest.sides[0], tallies)]
    top = stack([*summary, setter.row([(half.width, chart) for chart in charts])])
    names = list(game.playtest.heat_maps)
    side = (paper.body_height - top.height) / math.ceil(len(names) / 2) - 15
    maps = [(half.width, _heat_map(half, layout, name, tally.heat[name], side)) for name in names]
    body = stack([top, *(setter.row(maps[at : at + 2]) for at in range(0, len(maps), 2))])
    title = f"How it plays: {layout.name}"
    drawing = paper.document(paper.titled(title, body.drawing))
    return render_pdf([paper.page(drawing, [game.layout.TITLE, "Bot games"], 1)], Gallery(), title)
