"""How long the app takes to answer an edit, over HTTP, while the fairness meter runs."""

import json
import re
import subprocess
import threading
import time
from http.client import HTTPConnection
from random import Random
from statistics import median, quantiles

from measure import CASTLE, HOUSE, PNP, benchmark

EDITS = 200


def fetch(port: int, path: str, body: dict | None = None) -> dict:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST" if body else "GET", path, body and json.dumps(body))
    answer = json.load(connection.getresponse())
    connection.close()
    assert "error" not in answer, answer
    return answer


def ask(port: int, name: str, **body: object) -> dict:
    return fetch(port, f"/_private/core/{name}", body)


def run_meter(port: int, text: str, stop: threading.Event) -> None:
    """As the page does. A job that has ended begins again, so the bots never rest."""
    while not stop.is_set():
        ask(port, "measure", text=text, players=4, job="meter", besideEdits=True)
    ask(port, "cancel", job="meter")


def answer_times(port: int, text: str) -> list[float]:
    """In ms. Each edit is of another text, and arrives in the middle of a slice of games."""
    rng, times, stop = Random(1), [], threading.Event()
    layout = ask(port, "view", text=text)["layout"]
    meter = threading.Thread(target=run_meter, args=(port, text, stop))
    meter.start()
    try:
        for number in range(EDITS):
            tool = rng.choice(layout["tools"])
            cell = rng.randrange(len(layout["cells"]) - layout["width"])
            cells = rng.choice(tool["edges"] or [[cell, cell + layout["width"]]])
            time.sleep(rng.uniform(0.01, 0.1))
            began = time.perf_counter()
            ask(port, "edit", text=f"{text}# {number}\n", tool=tool["id"], cells=cells)
            times.append(1000 * (time.perf_counter() - began))
    finally:
        stop.set()
        meter.join()
    return times


with benchmark() as targets:
    command = [*PNP, "edit", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            texts = {each["id"]: each["text"] for each in fetch(port, "/catalogue.json")["bundled"]}
            for name in (CASTLE, HOUSE):
                times = answer_times(port, texts[name])
                what = f"{name}: median {median(times):.0f} ms; 99 in 100 within"
                targets.at_most(what, quantiles(times, n=100)[-1], 100, " ms")
        finally:
            server.terminate()
            server.communicate()
