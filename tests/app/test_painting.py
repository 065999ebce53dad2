"""What the page paints is what prints."""

import io
import json
from base64 import b64decode, b64encode

import pytest
from PIL import Image, ImageChops

from pnp._app.assets import assets
from support import pdf
from support.app import ask, cell, painted, press, settled
from support.samples import CASTLE, CASTLE_KIT, HOUSE

PAINT = """async ([text, scale]) => {
    const { imagesOf, paint } = await import("./shell/painting.js");
    const canvas = document.body.appendChild(document.createElement("canvas"));
    const sketch = JSON.parse(text);
    const [width, height] = [scale * sketch.width, scale * sketch.height];
    Object.assign(canvas, { id: "test", width, height });
    paint(canvas, sketch, await imagesOf(sketch));
}"""


def photo():
    picture, file = Image.new("RGB", (600, 600), "red"), io.BytesIO()
    picture.paste("blue", (0, 0, 300, 200))
    picture.save(file, "JPEG")
    return "data:image/jpeg;base64," + b64encode(file.getvalue()).decode()


def worst_spot(a, b):
    """The largest difference between two pages in any square of 2 mm, out of 255."""
    spots = (each.resize((105, 148), Image.Resampling.BOX) for each in (a, b))
    return max(high for _, high in ImageChops.difference(*spots).getextrema())


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (HOUSE, {"only": ["setup", "spinner"], "lang": "fa"}),
        (CASTLE, {"only": ["pawns"]}),
        (CASTLE, {"only": ["pawns"], "ink": "low"}),
    ],
    ids=["house", "photo", "grey photo"],
)
def test_each_page_is_painted_as_its_pdf_shows_it(local, text, options):
    order = {"text": text, "options": options, "photos": {"hunter-1": photo()}}
    # A PDF viewer widens a line to one pixel, so line art needs more pixels to the mm.
    scale = 10 if options.get("ink") == "low" else 5
    printed = pdf.pictures(b64decode(ask("print-files", **order)["content"]), 25.4 * scale)
    sketches = [step["page"] for step in ask("print-pages", **order)["progress"] if "page" in step]
    page = local.open()
    for sketch, expected in zip(sketches, printed, strict=True):
        page.evaluate(PAINT, [sketch, scale])
        assert worst_spot(painted(page.locator("#test").last), expected) < 50


def test_the_board_follows_an_edit_and_its_own_size(app):
    page = app.open(f"#/design/b:{CASTLE_KIT}")
    canvas = page.locator(".surface canvas")
    before = painted(canvas)
    page.locator(".tool", has_text="Radar").click()
    cell(page, "A1").click()
    settled(page)
    corner = (0, 0, before.width // 6, before.height // 6)
    assert pdf.difference(painted(canvas).crop(corner), before.crop(corner)) > 10
    press(page, "Undo")
    assert pdf.difference(painted(canvas), before) < 0.1
    page.set_viewport_size({"width": 1600, "height": 1100})
    assert painted(canvas).width == round(canvas.bounding_box()["width"]) > before.width


@pytest.mark.parametrize("name", [f"boards/{CASTLE_KIT}", "covers/zombie-house-fa"])
def test_the_home_screens_pictures_are_served_as_svg_too(name):
    width = json.loads(assets()[f"{name}.json"]())["width"]
    assert f'width="{width:g}mm"' in assets()[f"{name}.svg"]().decode()
