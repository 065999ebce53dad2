import sys
from pathlib import Path
from typing import Any

import click

from pnp._base.errors import PnpError
from pnp._base.text import counted
from pnp._base.words import Message
from pnp._hosts import files
from pnp._hosts.cli import options
from pnp._hosts.cli.failures import report
from pnp._hosts.cli.terminal import complain, progress, say, warn
from pnp._press.options import Options


@click.command("book")
@click.argument("layouts", nargs=-1, required=True, metavar="LAYOUT...")
@options.output("FILE.pdf", "output/book.pdf")
@options.games
@options.players
@options.seed
@options.jobs
@options.level
@options.paper
@options.ink
@options.lang
def command(
    layouts: tuple[str, ...],
    output: Path,
    games: int,
    players: int | None,
    seed: int,
    jobs: int,
    level: str,
    **printing: Any,
) -> None:
    """Print set-up maps with their measured balance."""
    from pnp._hosts import finding
    from pnp._hosts.reading import load_file
    from pnp._hosts.workers import Workers
    from pnp._jobs import levels, simulation
    from pnp._jobs.book import book_pdf
    from pnp._jobs.building import glyph_warnings

    files.require_suffix(output, ".pdf")
    chosen = Options(**printing)
    chosen.require_reading_room()
    status, boards = 0, []
    files.Guard(paths := finding.every(layouts)).claim(output)
    for path in paths:
        try:
            boards.append(simulation.plan(load_file(path), games, players, seed, {}, level).series)
        except PnpError as error:
            status = max(status, report(error))
    if status:
        complain(Message("unfinished.no-book"))
        sys.exit(status)
    for warning in (warning for each in boards for warning in glyph_warnings(each.layout)):
        warn(warning)
    with files.replacing(output) as stream:
        all_games = sum(games + levels.further_games(board, games) for board in boards)
        with progress(all_games) as advance, Workers(jobs, advance) as runner:
            book = book_pdf(boards, games, runner, chosen)
        stream.write(book.pdf)
    for warning in book.warnings:
        warn(warning)
    say(f"Wrote {output}: {counted(len(boards), 'board')} on {counted(book.pages, 'page')}.")
