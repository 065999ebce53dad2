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


def _aim(page, selector):
    """Return a control's middle, once a tap there is no longer the second half of a double tap."""
    control = page.locator(selector).first
    control.evaluate("(control) => control.scrollIntoView({ block: 'nearest', inline: 'nearest' })")
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if dist(spot, _last_tap["spot"]) <= 50:
        time.sleep(max(0, _last_tap["time"] + DOUBLE_TAP - time.monotonic()))
    return spot


def touch(page, selector):
    spot = _aim(page, selector)
    page.locator(selector).first.tap(force=True)  # a real touch, without waiting for frames
    _last_tap.update(spot=spot, time=time.monotonic())


def double_tap(page, selector):
    """The second tap comes once the first has had its effect, and is dated 0.2 s after it."""
    x, y = _aim(page, selector)
    session, began = page.context.new_cdp_session(page), time.time()
    for delay in (0, 0.2):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            session.send("Input.dispatchMouseEvent", event | {"timestamp": began + delay})
        page.wait_for_selector("main > [aria-busy=false]")
    _last_tap.update(spot=(x, y), time=time.monotonic())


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
