"""How long the app's core takes over an expert's whole turn, its answer to the page included."""

import json
import time
from statistics import median

from measure import benchmark
from pnp._app.assets import assets
from pnp._app.core import handle

GAMES = 3  # on each bundled board


def ask(name: str, **body: object) -> dict:
    answer = json.loads(handle(name, json.dumps(body)))
    assert "error" not in answer, answer
    return answer


def turn_times(text: str) -> list[float]:
    """In ms, with the most players, and with the hunters' map on."""
    players, setup = max(ask("play-board", text=text)["setups"].items())
    seat_options, times = setup["seatOptions"], []
    roles = [
        each["roles"][seat % len(each["roles"])]["id"] for seat, each in enumerate(seat_options)
    ]
    seats = ["expert"] * len(seat_options)
    now = ask("play-start", text=text, players=int(players), seats=seats, roles=roles)
    while not now["record"]:
        began = time.process_time()
        now = ask("play-advance", text=text, sealed=now["sealed"], map=True)
        times.append(1000 * (time.process_time() - began))
    return times


with benchmark() as targets:
    catalogue = json.loads(assets()["catalogue.json"]())
    for game in catalogue["games"]:
        texts = [board["text"] for board in catalogue["bundled"] if board["game"] == game["id"]]
        times = [ms for text in texts * GAMES for ms in turn_times(text)]
        what = f"{game['id']}: median {median(times):.0f} ms; slowest of {len(times):,} turns"
        targets.at_most(what, max(times), 1000, " ms")
