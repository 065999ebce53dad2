"""The Print screen's exports."""

import io
import json
import zipfile
from base64 import b64decode

from playwright.sync_api import expect

from support.app import ask, press
from support.samples import CASTLE


def test_a_save_needs_a_place_for_its_files_and_comes_as_a_zip(app):
    page = app.open_text(CASTLE, "print")
    page.get_by_text("Images and playing online").click()
    press(page, "Tabletop Simulator")
    page.get_by_role("group", name="Players").get_by_text("3").click()
    press(page, "Export as a zip")
    expect(page.get_by_text("Type where the files will be")).to_be_visible()
    page.get_by_label("Where the other files will be").fill("C:\\My Games\\castle\\")
    with page.expect_download() as download:
        press(page, "Export as a zip")
    with zipfile.ZipFile(download.value.path()) as archive:
        *others, last = archive.namelist()
        table = json.loads(archive.read(last))
    assert table["PlayerCounts"] == [3, 3]
    assert table["TableURL"].removeprefix("file:///C:/My%20Games/castle/") in others


def test_images_in_the_kits_language():
    made = ask("export", text=CASTLE, stem="ours", to="images", bleed="۳", options={"lang": "fa"})
    with zipfile.ZipFile(io.BytesIO(b64decode(made["content"]))) as archive:
        manifest = json.loads(archive.read("manifest.json"))
        assert set(archive.namelist()) == {"manifest.json", *manifest["pixels"]}
    assert (made["name"], manifest["lang"], manifest["bleed"]) == ("ours-images.zip", "fa", 3)
