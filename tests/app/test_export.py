"""The Print screen's exports."""

import json
import re
import zipfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from support.app import press
from support.samples import CASTLE


def exported(page):
    with page.expect_download() as download:
        press(page, "Export as a zip")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall()
        *others, last = archive.namelist()
    return json.loads(Path(last).read_bytes()), others


def test_both_exports_come_as_zips(app):
    page = app.open_text(CASTLE.replace("Test Castle", "دژ"), "print")
    page.get_by_text("Images and playing online").click()
    page.get_by_role("group", name="Language of the kit").get_by_text("فارسی").click()
    page.get_by_label("Size of the cards").select_option("825x1125")
    page.get_by_label("Colour beyond each cut").fill("۰")
    page.get_by_label("Side of one cell").fill("30")
    manifest, images = exported(page)
    pieces = {piece["name"]: piece for piece in manifest["pieces"]}
    assert manifest["pixels"][pieces["summary"]["front"]] == [825, 1125]
    assert pieces["radar"]["width"] == 30
    assert (manifest["lang"], list(manifest["pixels"])) == ("fa", images)
    for name, size in manifest["pixels"].items():
        with Image.open(name) as image:
            assert (image.format, list(image.size)) == ("PNG", size)
    token = next(piece["front"] for piece in manifest["pieces"] if piece["kind"] == "token")
    with Image.open(token) as image:
        assert [image.getpixel((3, y))[3] for y in (3, image.height // 2)] == [0, 255]

    page.get_by_label("Colour beyond each cut").fill("hidden, so it blocks nothing")
    press(page, "Tabletop Simulator")
    page.get_by_role("group", name="Players").get_by_text("3").click()
    press(page, "Export as a zip")
    place = page.get_by_label("Where the other files will be")
    expect(place).to_be_focused()
    expect(place).to_have_accessible_description(re.compile("^Type where the files will be"))
    place.fill("https://github.com/me/game/tree/main")
    expect(page.get_by_text("Use https://raw.githubusercontent.com/me/game/")).to_be_visible()
    place.fill("C:\\My Games\\castle\\")
    table, others = exported(page)
    assert table["PlayerCounts"] == [3, 3] and Path("دژ.json").exists()
    assert table["TableURL"].removeprefix("file:///C:/My Games/castle/") in others
