"""The Print screen."""

import io
import zipfile
from base64 import b64decode, b64encode
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

import pnp
from support import pdf
from support.app import ask, press
from support.samples import CASTLE, CASTLE_KIT, HOUSE, house


def test_pages_and_warnings_come_before_a_download_that_can_be_cancelled(app):
    page, downloads = app.open_text(CASTLE.replace("Test Castle", "城"), "print"), []
    page.on("download", downloads.append)
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_text("What to print").click()
    page.get_by_label("Single pieces").select_option("screen")
    page.get_by_role("checkbox", name="Set-up map").click()
    expect(page.locator(".remarks")).to_contain_text("The font cannot print '城'")
    expect(page.locator(".sheets canvas")).to_have_count(2)
    # Both in one go, so that the kit cannot be ready in between.
    page.evaluate("""async () => {
        document.querySelector(".action .primary").click();
        await null;
        document.querySelector(".action .cancel").click();
    }""")
    with page.expect_download() as download:
        press(page, "Download")
    pictures = pdf.pictures(download.value.path())
    assert [picture.size for picture in pictures] == [(612, 792)] * 2
    assert len(downloads) == 1


def test_a_bundled_board_prints_as_build_prints_it():
    made = ask("print-files", bundled=CASTLE_KIT, options={"lang": "fa", "only": ["setup"]})
    built = pnp.build(CASTLE_KIT, lang="fa", only=["setup"])
    assert b64decode(made["content"]) == Path(built.file).read_bytes()


def test_several_files_come_as_a_zip_with_the_photos_in_them():
    Image.new("RGB", (720, 720), "red").save(photo := io.BytesIO(), "JPEG")
    photos = {"hunter-1": "data:image/jpeg;base64," + b64encode(photo.getvalue()).decode()}
    options = {"split": True, "only": ["setup", "pawns"]}
    made = ask("print-files", text=CASTLE, stem="ours", options=options, photos=photos)
    with zipfile.ZipFile(io.BytesIO(b64decode(made["content"]))) as archive:
        files = [archive.read(name) for name in archive.namelist()]
    assert (made["name"], len(files)) == ("ours.zip", 2)
    assert any(photo.getvalue() in file for file in files)


def test_parts_that_print_only_when_asked_for_start_unticked():
    assert ask("print-form", text=CASTLE)["extras"] == ["board", "box"]
    assert ask("print-form", text=HOUSE)["extras"] == ["box"]


def test_letters_that_cannot_be_printed_are_reported_in_family_names_and_labels():
    text = house(characters="{max: {name: 明}}", rooms="{K: {kind: kitchen, label: 厨}}")
    warnings = ask("print-pages", text=text, options={"only": ["heart"]})["warnings"]
    assert [warning.split("'")[1] for warning in warnings] == ["厨", "明"]
