"""Playing a game in the browser, on a phone."""

import time
from math import dist
from pathlib import Path

DUEL = """\
game: vampire-radar
name: Duel
waive: [size, tile-count]
house-rules: {life: 1, bullets: 3}
grid: |
  . . . .
  . radar . .
  . . . .
  . . . .
"""


def ready(page):
    page.wait_for_selector(".game[aria-busy=false]")
    return page


DOUBLE_TAP = 0.55  # seconds, within which the page ignores a second tap on the same spot
_last_tap = {"spot": (0, 0), "time": 0.0}


def middle_of(page, selector):
    control = page.locator(selector).first
    control.evaluate("(control) => control.scrollIntoView({ block: 'nearest', inline: 'nearest' })")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, selector):
    """Make a real touch that is never the second half of a double tap."""
    spot = middle_of(page, selector)
    if dist(spot, _last_tap["spot"]) <= 50:
        time.sleep(max(0, _last_tap["time"] + DOUBLE_TAP - time.monotonic()))
    page.locator(selector).first.tap(force=True)  # without waiting for frames
    _last_tap.update(spot=spot, time=time.monotonic())


def tap(page, selector):
    touch(page, selector)
    ready(page)


def tool(name):
    return f".tools button:has(.icon-{name})"


def follow_hints_to_the_end(page):
    while not page.locator(".ending").count():
        tap(page, tool("hint"))
        tap(page, ".hinted")


def saved_record(page):
    tap(page, tool("more"))
    with page.expect_download() as download:
        touch(page, "dialog button:has(.icon-download)")
    page.keyboard.press("Escape")
    return Path(download.value.path())
