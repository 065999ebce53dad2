"""Playing a game in the browser, on a phone."""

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


def tap(page, selector):
    page.locator(selector).first.tap(force=True)  # a real touch, without waiting for frames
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
        page.locator("dialog button:has(.icon-download)").tap()
    page.keyboard.press("Escape")
    return Path(download.value.path())
