import threading
from contextlib import suppress
from pathlib import Path

import click

from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say


@click.command("edit")
@click.argument("file", type=options.PATH, required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on.  [default: 8741, or any free one]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(file: Path | None, port: int | None, no_browser: bool) -> None:
    """Design a board in your browser.

    FILE need not exist yet. Without it, Save writes a new file in this folder.
    """
    import webbrowser

    from pnp._hosts.server.listening import keep_answers_prompt, listen

    server = listen(file, Path.cwd(), port)
    keep_answers_prompt()
    address = f"http://127.0.0.1:{server.port}/"
    say(f"The editor is at {address} (Ctrl-C stops it)")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    say("The editor has stopped.")
