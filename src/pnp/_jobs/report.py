"""Makes the designer's report, which is one page of heat maps and charts."""

import math
from collections.abc import Iterator, Mapping

from pnp._base.words import Words
from pnp._draw.bidi import set_apart
from pnp._draw.pdf import render_pdf
from pnp._games import GAMES
from pnp._games.wording import words_for
from pnp._jobs import charts, levels
from pnp._jobs.charts import percent
from pnp._jobs.drawings import gallery_for
from pnp._jobs.fitting import with_printed_name
from pnp._jobs.results import Simulation
from pnp._layouts.layout import Layout
from pnp._play.tally import Tally
from pnp._play.verdict import level_name, told_sides, verdict
from pnp._press.flow import stack
from pnp._press.options import Options
from pnp._press.paper import PageMaker


def _shares(title: str, shares: Mapping[str, float], words: Words) -> str:
    each = [
        words("report.share", name=set_apart(name, words.rtl), n=percent(share))
        for name, share in shares.items()
    ]
    return words("report.shares", title=title, shares=words.series(each))


def _summary(
    layout: Layout, result: Simulation, by_level: levels.ByLevel, words: Words
) -> Iterator[str]:
    """Yields the sentences that give the simulation's figures."""
    playtest, games, rounds = GAMES[layout.game].playtest, result.games, result.rounds
    yield words("report.played", games=games, players=result.players, seed=str(result.seed))
    for side in told_sides(playtest, layout):
        low, high = result.intervals[side]
        figures = {"rate": result.wins[side] / games, "low": low, "high": high}
        yield words(
            "report.wins",
            side=words(f"teams.{side}"),
            level=level_name(result.bots[side], words),
            **{name: percent(share, 1) for name, share in figures.items()},
        )
    if by_level:
        yield levels.in_words(playtest, by_level, words)
    yield words("report.length", **{name: round(value, 1) for name, value in rounds.items()})
    endings = {
        words(f"report-endings.{name}"): n / games for name, n in result.endings.items() if n
    }
    yield _shares(words("report.endings"), endings, words)
    for title, shares in playtest.shares(layout, result.counts, words).items():
        yield _shares(title, shares, words)
    unvisited = len(result.unvisited)
    yield words("report.unvisited", n=unvisited) if unvisited else words("report.all-visited")


def report_pdf(
    layout: Layout,
    result: Simulation,
    tallies: Mapping[int, Tally],
    by_level: levels.ByLevel,
    options: Options,
) -> bytes:
    """Returns the report as a PDF. `tallies` has one entry for each number of players."""
    game, tally = GAMES[layout.game], tallies[result.players]
    words = words_for(layout, options.lang)
    name, playtest = with_printed_name(layout, options.lang).name, game.playtest
    page_maker = PageMaker(options, words, game.picture.PALETTE, name)
    setter = page_maker.setter.at(size=8.5)
    half = setter.share(2)
    pair = [charts.lengths(half, tally), charts.win_rates(half, playtest.sides[0], tallies)]
    found = verdict(playtest, tally, result.bots, words, layout.is_team_game)
    top = stack(
        [
            setter.text(found, weight="bold"),
            setter.text(" ".join(_summary(layout, result, by_level, words))),
            setter.row([(half.width, chart) for chart in pair]),
        ]
    )
    names = playtest.heat_maps(layout)
    side = (page_maker.body_height - top.height) / math.ceil(len(names) / 2) - 17
    maps = [(half.width, charts.heat_map(half, layout, n, tally.heat[n], side)) for n in names]
    body = stack([top, *(setter.row(maps[at : at + 2]) for at in range(0, len(maps), 2))])
    title = words("report.title", name=name)
    drawing = page_maker.document(page_maker.titled(title, body.drawing))
    page = page_maker.page(drawing, [words("game.title"), words("report.footer")], 1)
    return render_pdf([page], gallery_for(layout), title, options.lang)
