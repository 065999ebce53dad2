"""The static site beside the local app, each in a new Chromium: python in_browser.py SITE.

Times are taken in the page. Memory is read from /proc, so this needs Linux.
"""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from measure import CASTLE, HOUSE, PNP, benchmark, run

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from support.browser import OFFLINE, chromium, program

PHONE = {"width": 390, "height": 780}
LOADING = 20  # seconds, which is ample
SITE = Path(sys.argv[1]).absolute()
HOSTS = {
    "local": (*PNP, "edit", "--no-browser", "--port", "0"),
    "site": (sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", SITE),
}

# From the gesture to the next frame, with the draft kept, while the fairness meter runs.
EDITS = """async () => {
    const { edit, layout, tools } = await import("./design/state.js");
    const times = [];
    for (let n = 0; n < 60; n++) {
        const { cells, width } = layout(), tool = tools()[n % tools().length];
        const cell = (n * 37) % (cells.length - width);
        const touched = tool.edges[n % tool.edges.length] ?? [cell, cell + width];
        const began = performance.now();
        await edit({ tool: tool.id, cells: touched });
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - began);
        await (await import("./shell/changes.js")).undo();  // to a legal board, so that bots play
        await new Promise((resume) => setTimeout(resume, 400 + (n % 7) * 9));
    }
    return times;
}"""
KIT = """async (bundled) => {
    const { work } = await import("./shell/core.js");
    const began = performance.now();
    await work("print-files", { bundled }, new AbortController().signal);
    return performance.now() - began;
}"""
TURNS = """async (id) => {
    const { ask } = await import("./shell/core.js");
    const { state } = await import("./shell/state.js");
    const { text } = state.catalogue.bundled.find((each) => each.id === id), times = [];
    const { setups } = await ask("play-board", { text });
    const [players, { seatOptions }] = Object.entries(setups).at(-1);
    const roles = seatOptions.map((each, seat) => each.roles[seat % each.roles.length].id);
    const seats = seatOptions.map(() => "expert");
    for (let game = 0; game < 3; game++) {
        let now = await ask("play-start", { text, players: Number(players), seats, roles });
        while (!now.record) {
            const began = performance.now();
            now = await ask("play-advance", { text, sealed: now.sealed, map: true });
            times.push(performance.now() - began);
        }
    }
    return times;
}"""
# The longest wait between two frames, through the first ten seconds of Make it fair.
STALL = """async () => {
    let [longest, last] = [0, performance.now()];
    for (const end = last + 10_000; last < end; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - last);
    }
    return longest;
}"""


@contextmanager
def serving(command: tuple) -> Iterator[str]:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            yield re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def peak_megabytes(browser: Browser) -> float:
    """Of the tab's process, which the worker shares."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = (Path(f"/proc/{each['id']}/status") for each in found if each["type"] == "renderer")
    return max(int(re.search(r"VmHWM:\s*(\d+)", f.read_text())[1]) for f in files) * 1024 / 1e6


def first_visit(address: str) -> dict[str, float]:
    with chromium() as browser:
        page = browser.new_page(viewport=PHONE)
        began, times = time.perf_counter(), {}
        page.goto(address)
        page.wait_for_selector(".face canvas")
        times["home screen, ms"] = 1000 * (time.perf_counter() - began)
        page.evaluate("import('./shell/core.js').then(({ ask }) => ask('cancel', { job: '' }))")
        return times | {"first answer, ms": 1000 * (time.perf_counter() - began)}


@contextmanager
def loaded(address: str) -> Iterator[Browser]:
    """A first visit. The driver joins late, or it would keep a copy of each download in the tab."""
    with sync_playwright() as playwright, TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ("--headless", "--no-sandbox", "--remote-debugging-port=0", *OFFLINE)
        command = (program(playwright), *flags, f"--user-data-dir={profile}", address)
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                time.sleep(LOADING)
                port = Path(profile, "DevToolsActivePort").read_text().split()[0]
                yield playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
            finally:
                process.terminate()


def measured(address: str) -> dict[str, float]:
    figures = first_visit(address)
    with loaded(address) as browser:
        [page] = browser.contexts[0].pages
        page.set_viewport_size(PHONE)
        page.set_default_timeout(120_000)
        for board in (CASTLE, HOUSE):
            figures[f"{board}: first kit, ms"] = page.evaluate(KIT, board)
            figures[f"{board}: slowest expert's turn, ms"] = max(page.evaluate(TURNS, board))
            page.goto(f"{address}#/print/b:{board}")
            page.wait_for_selector(".sheets[aria-busy=false]")
            page.goto(f"{address}#/design/b:{board}")
            page.wait_for_selector(".design")
            times = page.evaluate(EDITS)
            figures[f"{board}: median edit, ms"] = median(times)
            figures[f"{board}: 19 edits in 20, ms"] = quantiles(times, n=20)[-1]
        page.get_by_role("tab", name="Check").click()
        for button in ("Make it fair", "Find changes"):
            page.get_by_role("button", name=button).click()
        figures["longest stall in Make it fair, ms"] = page.evaluate(STALL)
        return figures | {"the tab's peak memory, MB": peak_megabytes(browser)}


with benchmark() as targets:
    with serving(HOSTS["local"]) as here, serving(HOSTS["site"]) as there:
        local, site = measured(here), measured(there)
    print(f"{'':<50}{'local':>10}{'site':>10}")
    for what in site:
        print(f"{what:<50}{local[what]:>10.0f}{site[what]:>10.0f}")
    for board in (CASTLE, HOUSE):
        native = 1000 * median(run(*PNP, "build", board).seconds for _ in range(3))
        kit = f"{board}: first kit, ms"
        targets.at_most(f"{board}: kit against pnp build ({native:.0f} ms)", site[kit] / native, 5)
        targets.at_most(f"{board}: kit against the local app's", site[kit] / local[kit], 5)
        for what, most in (("19 edits in 20", 250), ("slowest expert's turn", 2000)):
            targets.at_most(f"{board}: {what}", site[f"{board}: {what}, ms"], most, " ms")
    targets.at_most("peak memory", site["the tab's peak memory, MB"], 500, " MB")
