from pathlib import Path

import click

from pnp._base.text import fold
from pnp._base.words import Message
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import complain, progress, say, say_json, warn


def _counts(ctx: click.Context, param: click.Parameter, value: str | None) -> list[int]:
    try:
        return [int(fold(part)) for part in value.replace("،", ",").split(",")] if value else []
    except ValueError:
        raise click.BadParameter(Message("usage.player-counts")) from None


@click.command("balance")
@click.argument("layout")
@click.option(
    "--target",
    type=float,
    metavar="PERCENT",
    help="The share of games that the first side should win.  [default: 50; for a team, 80 as "
    "beginners, 90 if skilled, 95 as experts]",
)
@click.option(
    "--players", callback=_counts, metavar="N,...", help="How many play.  [default: every count]"
)
@click.option("--keep-board", is_flag=True, help="Change house rules only.")
@options.level
@options.seed
@options.jobs
@options.output("FILE.yaml", None, "STEM-fair.yaml")
@options.as_json
def command(
    layout: str,
    target: float | None,
    players: list[int],
    keep_board: bool,
    level: str,
    seed: int,
    jobs: int,
    output: Path | None,
    as_json: bool,
) -> None:
    """Make a board fair with few and gentle changes.

    It writes a new file, with your comments, and never replaces one.
    """
    from pnp._games import GAMES
    from pnp._games.wording import words_for
    from pnp._hosts import finding
    from pnp._hosts.balancing import make_fair
    from pnp._hosts.reading import load_file
    from pnp._hosts.workers import Workers
    from pnp._jobs import balance

    board = load_file(finding.one(layout))
    goal = balance.goal(board, target, players, level, keep_board, seed)
    with progress(goal.usual_games()) as advance, Workers(jobs, advance) as runner:
        result = make_fair(goal, output, runner)
    for problem in result.problems:
        warn(Message("unfinished.unplayable", file=result.file, problem=problem.message))
        if players:
            complain(Message("unfinished.balance-every-count"))
    if as_json:
        say_json(result)
        return
    nothing = "No change is needed." if result.reached else "No change was found that helps."
    for change in result.changes or [nothing]:
        say(change)
    first = words_for(board)(f"teams.{GAMES[board.game].playtest.sides[0]}")
    side = "team" if board.is_team_game else first
    say(f"Wins of the {side} in fresh games of {level} bots:")
    for count, after in result.after.items():
        before = f"{result.before[count]:.1f}% before, " * bool(result.changes)
        say(f"  {count} players: {before}{after:.1f}% now")
    if not result.reached:
        target = round(100 * goal.target, 8)
        miss = max(abs(after - target) for after in result.after.values())
        say(f"The target of {target:g}% was not reached; this comes within {miss:.1f} points.")
    say(f"Wrote {result.file}.")
