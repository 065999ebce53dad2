"""Adding a photo in the app: its frame, the whole picture, and a canvas that cannot be read."""

import io
from base64 import b64decode, b64encode

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect
from pypdf import PdfReader

from support import photos
from support.app import ask, press, tab
from support.art import BLUE, RED, encoded
from support.samples import CASTLE, HOUSE

# Firefox does this under privacy.resistFingerprinting. Chromium has no such setting.
SCRAMBLE = """() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
        new ImageData(crypto.getRandomValues(new Uint8ClampedArray(4 * width * height)), width);
}"""


def choose_tall_picture(page):
    """It has a red head and blue feet."""
    picture = Image.new("RGB", (300, 900), "white")
    picture.paste(RED, (0, 0, 300, 60))
    picture.paste(BLUE, (0, 840, 300, 900))
    file = {"name": "me.png", "mimeType": "image/png", "buffer": encoded(picture, "png")}
    page.locator(".portrait input").first.set_input_files(file)


def printed_photo(page):
    prepared = page.locator("img.photo").evaluate(
        """async ({ src }) => (await import("./shell/artwork.js")).printable({ "hunter-1": src })"""
    )
    made = ask("print-files", text=CASTLE, options={"only": ["pawns"]}, photos=prepared)
    [found] = PdfReader(io.BytesIO(b64decode(made["content"]))).pages[0].images
    return found.image


def test_a_tall_picture_keeps_its_head_or_is_fitted_whole(app):
    page = app.open_text(CASTLE, phone=True)
    tab(page, "Family")
    choose_tall_picture(page)
    page.get_by_role("checkbox", name="It is a drawing on paper").click()
    expect(page.get_by_role("dialog")).to_contain_text("67% of it is cut off")
    press(page, "Use this photo")
    cropped = printed_photo(page)
    assert cropped.width < cropped.height == 720
    assert cropped.getpixel((cropped.width // 2, 20)) == pytest.approx(RED, abs=9)

    choose_tall_picture(page)
    page.get_by_role("checkbox", name="It is a drawing on paper").click()
    page.get_by_role("checkbox", name="Whole picture").click()
    press(page, "Use this photo")
    page.reload()
    tab(page, "Family")
    whole = printed_photo(page)
    assert whole.size == (240, 720)
    assert whole.getpixel((120, 710)) == pytest.approx(BLUE, abs=9)


def test_a_drawing_that_is_framed_as_a_photo_is_not_whitened_for_print(local):
    page = local.open_text(CASTLE, phone=True)
    tab(page, "Family")
    photo = encoded(photos.in_poor_light(photos.drawing()), "jpeg")
    file = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo}
    page.locator(".portrait input").first.set_input_files(file)
    page.get_by_role("checkbox", name="It is a drawing on paper").click()
    press(page, "Use this photo")
    assert max(ImageStat.Stat(printed_photo(page)).median) < 230


def test_noise_is_never_saved_as_a_photo(app):
    page = app.open_text(CASTLE)
    tab(page, "Family")
    page.evaluate(SCRAMBLE)
    choose_tall_picture(page)
    expect(page.get_by_text("privacy.resistFingerprinting")).to_be_visible()
    expect(page.locator("dialog, img.photo")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "names"),
    [(CASTLE, ["hunter-1", "vampire"]), (HOUSE, ["max"])],
    ids=["castle", "house"],
)
def test_a_photo_that_was_framed_in_the_app_prints_without_a_warning(text, names):
    square = b64encode(encoded(Image.new("RGB", (720, 720), RED), "jpeg")).decode()
    photos = dict.fromkeys(names, f"data:image/jpeg;base64,{square}")
    warnings = ask("print-pages", text=text, options={}, photos=photos)["warnings"]
    assert not [warning for warning in warnings if "cut off" in warning]
