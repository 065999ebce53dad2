from pathlib import Path

import click

from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import progress, say, say_json


@click.command("generate")
@click.argument("game")
@options.counter("--count", 1, "How many layouts.")
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same layouts.  [default: random]"
)
@click.option(
    "--balance",
    type=float,
    metavar="PERCENT",
    help="The share of games that the first side should win.",
)
@options.players
@options.level
@options.output("DIR", ".", "here")
@options.jobs
@options.as_json
def command(
    game: str,
    count: int,
    seed: int | None,
    balance: float | None,
    players: int | None,
    level: str,
    output: Path,
    jobs: int,
    as_json: bool,
) -> None:
    """Write new legal, playable layouts.

    GAME is one of those in 'pnp list'. No file is ever overwritten.
    """
    from pnp._hosts.generating import generate
    from pnp._hosts.workers import Workers
    from pnp._jobs import generation

    order = generation.order(game, count, seed, balance, players, level)
    with progress(order.usual_games()) as advance, Workers(jobs, advance) as runner:
        results = list(generate(order, output, runner))
    if as_json:
        say_json(results)
        return
    for made in results:
        verdict = "and playable" if made.playable else "but not playable; 'pnp validate' says why"
        say(f"Wrote {made.file}: {made.name}, legal {verdict}.")
        if made.interval:
            say(
                f"  The {order.game.playtest.sides[0]} win {made.balance:.1f}% (95% interval "
                f"{made.interval[0]:.1f}% to {made.interval[1]:.1f}%) of {made.games:,} fresh bot "
                f"games with {made.players} {level} players."
            )
        if made.reached is False:
            say(f"  The target of {balance:g}% was not reached; this is the nearest found.")
