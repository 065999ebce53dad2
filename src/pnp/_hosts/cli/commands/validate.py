import sys

import click

from pnp._base.text import counted
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say, say_json


@click.command("validate")
@click.argument("layouts", nargs=-1, required=True, metavar="LAYOUT...")
@options.no_play
@options.as_json
def command(layouts: tuple[str, ...], no_play: bool, as_json: bool) -> None:
    """List every problem, then check playability."""
    from pnp._hosts import finding
    from pnp._hosts.cli.diagnostics import describe
    from pnp._hosts.reading import check_file

    status, results = 0, []
    for path in finding.every(layouts):
        checked = check_file(path, not no_play)
        status = max(status, checked.status)
        if as_json:
            results.append(checked.result())
            continue
        if checked.problems:
            say(describe(checked.file, checked.text, checked.layout, checked.problems))
        severities = [problem.severity for problem in checked.problems]
        findings = [counted(severities.count(s), s) for s in sorted(set(severities))]
        if not checked.status:
            findings.insert(0, "legal and playable" if checked.playable else "legal")
        say(f"{checked.file}: {', '.join(findings)}.")
    if as_json:
        say_json(results)
    sys.exit(status)
