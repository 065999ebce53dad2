from pathlib import Path

import click

from pnp._base.text import counted
from pnp._base.words import Message
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import progress, say, say_json
from pnp._press.options import Options


@click.command("simulate")
@click.argument("layout")
@options.games
@options.players
@options.seed
@options.jobs
@options.level
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="SIDE=LEVEL",
    help="Another level for one side, or random.",
)
@click.option(
    "--record", type=options.PATH, metavar="FILE.jsonl", help="Save every game, for 'pnp replay'."
)
@click.option("--report", type=options.PATH, metavar="FILE.pdf", help="Draw heat maps and charts.")
@options.paper
@options.lang
@options.as_json
def command(
    layout: str,
    games: int,
    players: int | None,
    seed: int,
    jobs: int,
    level: str,
    bots: tuple[str, ...],
    record: Path | None,
    report: Path | None,
    paper: str,
    lang: str,
    as_json: bool,
) -> None:
    """Play bot games and tell how a board plays."""
    from pnp._hosts import finding
    from pnp._hosts.reading import load_file
    from pnp._hosts.simulating import simulate
    from pnp._hosts.workers import Workers
    from pnp._jobs import simulation

    if not all("=" in bot for bot in bots):
        raise click.BadParameter(Message("usage.bot"), param_hint="--bot")
    board = load_file(finding.one(layout))
    plan = simulation.plan(board, games, players, seed, dict(b.split("=", 1) for b in bots), level)
    plan = plan._replace(every_level=bool(report) or not as_json)
    with progress(plan.all_games(bool(report))) as advance, Workers(jobs, advance) as runner:
        simulated = simulate(plan, runner, record, report, Options(paper=paper, lang=lang))
    result = simulated.result
    if as_json:
        say_json(result)
        return
    say(f"{board.name}: {counted(games, 'game')} with {result.players} players, seed {seed}")
    for line in simulation.in_words(board, simulated):
        say(f"  {line}")
    say(result.verdict)
    for path in filter(None, (record, report)):
        say(f"Wrote {path}.")
