"""Redraws the manual's pictures, or those that are named. It needs the test extra and Chromium."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir, contextmanager
from pathlib import Path

import pypdfium2
import table_castle
import table_house
from PIL import Image
from playwright.sync_api import sync_playwright

import pnp

FOLDER = Path(__file__).resolve().parent / "pictures"
PNP = (sys.executable, "-m", "pnp")
CASTLE, HOUSE, COTTAGE = "moonlit-crypt", "hollow-oak-farm", "pumpkin-cottage"
WIDTH, GAP, GROUND = 1400, 14, "#d9d5e0"


def pages(file, *numbers):
    document = pypdfium2.PdfDocument(Path(file).read_bytes())
    return [document[n - 1].render(scale=2).to_pil() for n in numbers]


def kit(layout, *numbers, **options):
    return pages(pnp.build(layout, play=False, **options).file, *numbers)


def side_by_side(pictures):
    """Scales the pictures to one height, so that they fill a row."""
    shapes = [picture.width / picture.height for picture in pictures]
    height = round((WIDTH - GAP * (len(pictures) + 1)) / sum(shapes))
    row, x = Image.new("RGB", (WIDTH, height + 2 * GAP), GROUND), GAP
    for picture, shape in zip(pictures, shapes, strict=True):
        width = round(shape * height)
        row.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (x, GAP))
        x += width + GAP
    return row


@contextmanager
def app(width, height):
    """Yields a page that shows the home screen. Its games are kept apart from the user's own."""
    own_folder = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(Path.cwd()))
    command = [*PNP, "edit", "--no-browser", "--port", "0"]
    server = subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | own_folder
    )
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            size = {"width": width, "height": height}
            page = browser.new_page(viewport=size, device_scale_factor=2, locale="en-GB")
            page.set_default_timeout(300_000)
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            yield page
    finally:
        server.terminate()
        server.communicate()


def screenshot(page):
    page.wait_for_timeout(4000)  # Boards are painted a little after they arrive.
    return Image.open(io.BytesIO(page.screenshot()))


def games():
    return side_by_side([*kit(COTTAGE, 1), *kit(CASTLE, 1), table_house.table()])


def quick_kit():
    return side_by_side(kit(COTTAGE, 1, 2, 3, quick=True))


def backs():
    subprocess.run([*PNP, "calibrate", "-o", "calibration.pdf"], check=True)
    duplex = kit(HOUSE, 1, 2, only=["cards"], backs="duplex")
    return side_by_side(kit(HOUSE, 1, only=["cards"]) + duplex + pages("calibration.pdf", 1))


def looks():
    options = ({}, {"ink": "low"}, {"lang": "fa"})
    return side_by_side([page for each in options for page in kit(CASTLE, 3, **each)])


def phones():
    with app(390, 780) as page:
        page.get_by_text("min to make").first.wait_for()
        shots = [screenshot(page)]
        finder = page.get_by_role("heading", name="Find a board for your family")
        finder.evaluate("heading => heading.scrollIntoView({block: 'start'})")
        page.mouse.wheel(0, -80)
        shots.append(screenshot(page))
        page.get_by_role("link", name="Play now on this screen").click()
        page.wait_for_timeout(600)  # A quicker click would count as half of a double tap.
        page.get_by_role("button", name="Start", exact=True).click()
        page.get_by_role("button", name="Got it").wait_for()
        return side_by_side([*shots, screenshot(page)])


def editor():
    with app(1280, 760) as page:
        page.get_by_role("link", name="Design: Clocktower House").click()
        page.get_by_text("People may play it differently").wait_for()
        return side_by_side([screenshot(page)])


PICTURES = {
    "games": games,
    "quick-kit": quick_kit,
    "backs": backs,
    "looks": looks,
    "phones": phones,
    "editor": editor,
    "table-castle": table_castle.table,
    "table-house": table_house.table,
}

for name in sys.argv[1:] or PICTURES:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        picture = PICTURES[name]()
    picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    picture.save(FOLDER / f"{name}.jpg", quality=78, optimize=True, progressive=True)
