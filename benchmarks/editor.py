"""How long the editor's server takes to answer an edit, over HTTP, while bots are playing."""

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


def ask(port: int, route: str, **body: object) -> dict:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    headers = {"Content-Type": "application/json"}
    connection.request("POST", f"/_private/{route}", json.dumps(body), headers)
    response = connection.getresponse()
    answer = json.load(response)
    connection.close()
    assert response.status == 200, answer
    return answer


def answer_times(port: int, layout: str) -> list[float]:
    """In ms. As on the page, each edit arrives in the middle of a slice of the meter's games."""
    rng, times, text = Random(1), [], ask(port, "board", name=layout)["text"]
    view = ask(port, "view", text=text)
    for _ in range(EDITS):
        cell = rng.randrange(len(view["cells"]) - view["width"])
        edit = {"tool": rng.choice(view["tools"])["id"], "cells": [cell, cell + view["width"]]}
        # Another author makes it another board, so that the meter never runs out of games.
        match = {"text": f"{text}author: a{len(times)}\n", "players": 4}
        meter = threading.Thread(target=ask, args=(port, "measure"), kwargs=match)
        meter.start()
        time.sleep(rng.uniform(0.01, 0.1))
        began = time.perf_counter()
        ask(port, "edit", text=text, edit=edit)
        times.append(1000 * (time.perf_counter() - began))
        meter.join()
    return times


with benchmark() as targets:
    command = [*PNP, "edit", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            for layout in (CASTLE, HOUSE):
                times = answer_times(port, layout)
                what = f"{layout}: median {median(times):.0f} ms; 99 in 100 within"
                targets.at_most(what, quantiles(times, n=100)[-1], 100, " ms")
        finally:
            server.terminate()
            server.communicate()
