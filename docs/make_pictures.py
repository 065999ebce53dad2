"""Redraws the manual's pictures. It needs the `test` extra and Chromium."""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import pnp

ROOT = Path(__file__).resolve().parents[1]
CASTLE, HOUSE = "moonlit-crypt", "hollow-oak-farm"
GAP = 12


def pages(file, *numbers):
    document = pypdfium2.PdfDocument(Path(file).read_bytes())
    return [document[n - 1].render(scale=2).to_pil().reduce(4) for n in numbers]


def kit(layout, *numbers, **options):
    return pages(pnp.build(layout, play=False, **options).file, *numbers)


def save(name, picture):
    picture.convert("RGB").save(ROOT / f"docs/pictures/{name}.png", optimize=True)


def spread(*rows):
    width, height = (side + GAP for side in rows[0][0].size)
    table = Image.new("RGB", (GAP + width * len(rows[0]), GAP + height * len(rows)), "#d9d5e0")
    for y, row in enumerate(rows):
        for x, page in enumerate(row):
            table.paste(page, (GAP + x * width, GAP + y * height))
    return table


def editor():
    file = shutil.copy(ROOT / f"layouts/{HOUSE}.yaml", ".")
    command = [sys.executable, "-m", "pnp", "edit", file, "--no-browser", "--port", "0"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            page.get_by_text("People may play it differently").wait_for(timeout=600_000)
            page.screenshot(path="editor.png")
    finally:
        server.terminate()
        server.communicate()
    with Image.open("editor.png") as shot:
        return shot.copy()


with tempfile.TemporaryDirectory() as folder, chdir(folder):
    save("kits", spread(kit(CASTLE, 1, 4, 9) + kit(HOUSE, 1, 7, 13)))
    subprocess.run([sys.executable, "-m", "pnp", "calibrate", "-o", "c.pdf"], check=True)
    duplex = kit(HOUSE, 1, 2, only=["cards"], backs="duplex")
    save("backs", spread(kit(HOUSE, 1, only=["cards"]) + duplex + pages("c.pdf", 1)))
    looks = ({}, {"ink": "low"}, {"lang": "fa"})
    save("looks", spread([page for look in looks for page in kit(CASTLE, 1, 3, **look)]))
    save("editor", editor())
