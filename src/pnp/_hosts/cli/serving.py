"""Starts the local app for `pnp edit` and `pnp play`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from pnp._hosts.cli.terminal import say

port = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on.  [default: 8741, or any free one]",
)
no_browser = click.option("--no-browser", is_flag=True, help="Only print the address.")


def serve(place: str, file: Path | None, port: int | None, no_browser: bool) -> None:
    from pnp._hosts.server.key import keep_key
    from pnp._hosts.server.listening import keep_answers_prompt, listen

    server = listen(file, Path.cwd(), port, place)
    keep_key(Path(click.get_app_dir("pnp")))
    keep_answers_prompt()
    address = f"http://127.0.0.1:{server.port}/"
    say(f"The app is at {address} (Ctrl-C stops it)")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    say("The app has stopped.")
