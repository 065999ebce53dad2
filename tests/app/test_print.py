"""The Print screen."""

import io
import re
import zipfile
from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import pnp
from support import pdf
from support.app import ask, press, settled
from support.samples import CASTLE, CASTLE_KIT, HOUSE, HOUSE_KIT, house

SMALL_PAPER = {"paper": "custom", "width": "110", "height": "130"}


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
    assert any(b"/DCTDecode" in file for file in files)


def test_parts_that_print_only_when_asked_for_start_unticked():
    assert ask("print-form", text=CASTLE)["extras"] == ["board", "blanks", "box"]
    assert ask("print-form", text=HOUSE)["extras"] == ["blanks", "box"]


def test_letters_that_cannot_be_printed_are_reported_in_family_names_and_labels():
    text = house(characters="{max: {name: 明}}", rooms="{K: {kind: kitchen, label: 厨}}")
    warnings = ask("print-pages", text=text, options={"only": ["heart"]})["warnings"]
    assert [warning.split("'")[1] for warning in warnings] == ["厨", "明"]


def test_a_refused_value_is_marked_and_named_until_it_is_mended_or_hidden(app):
    page = app.open_text(CASTLE, "print", phone=True)
    download, status = page.get_by_role("button", name="Download"), page.locator(".action")
    page.get_by_text("What to print").click()
    page.get_by_label("Single pieces").select_option("tile-1")
    page.get_by_text("Copy shops").click()
    cell = page.get_by_role("textbox", name="Cell size")
    cell.fill("۱۰")
    page.get_by_text("Copy shops").click()
    status.get_by_role("button", name="Cell size").click()
    expect(cell).to_be_focused()
    expect(cell).to_have_attribute("aria-invalid", "true")
    expect(cell).to_have_attribute("inputmode", "decimal")
    expect(cell).to_have_accessible_description(re.compile("The smallest Cell size is"))
    expect(download).to_be_disabled()

    cell.fill("۴۰٫۵")
    press(page, "Two-sided")
    right = page.get_by_role("textbox", name="Move backs right")
    right.fill("99")
    press(page, "Plus or minus: Move backs right")
    expect(right).to_have_value("-99")
    expect(status).to_contain_text("Move backs right")
    expect(page.locator("[aria-invalid=true]")).to_have_count(1)
    press(page, "Folded")
    expect(download).to_be_enabled()


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ({"bleed": "x", "cell": "1e9"}, ["bleed", "cell"]),
        ({"paper": "custom", "width": "200"}, ["height"]),
        ({"paper": "custom", "width": "150", "height": "200"}, ["paper"]),
        ({"cell": "200"}, ["cell"]),
        (
            SMALL_PAPER | {"backs": "duplex", "right": "20", "only": ["characters"]},
            ["right", "down"],
        ),
        ({"backs": "duplex", "cutter": "cricut"}, ["cutter"]),
        ({"format": "png", "paper": "a1", "dpi": "600"}, ["dpi"]),
        ({"link": "example"}, ["link"]),
        ({"link": "https://example.org/" + "x" * 3000}, ["link"]),
        (dict.fromkeys(("width", "height", "right", "down", "dpi"), "hidden"), []),
    ],
)
def test_each_refusal_is_laid_at_its_field(options, fields):
    assert list(ask("print-refusals", text=HOUSE, options=options)["fields"]) == fields


def test_choices_are_remembered_for_each_board(app):
    page = app.open(f"#/print/b:{CASTLE_KIT}")
    paper = page.get_by_label("Paper", exact=True)
    paper.select_option("a3")
    page.get_by_text("What to print").click()
    page.get_by_label("Single pieces").select_option("tile-2")
    expect(page.locator(".action")).to_contain_text("1\u00a0page")
    page.goto(f"{app.host.address}#/print/b:{HOUSE_KIT}")
    expect(paper).to_have_value("a4")
    page.goto(f"{app.host.address}#/print/b:{CASTLE_KIT}")
    page.reload()
    settled(page).get_by_text("What to print").click()
    expect(paper).to_have_value("a3")
    expect(page.get_by_role("checkbox", name="Tile 2:")).to_be_checked()


def test_the_calibration_sheet_follows_the_form_and_names_its_fields(app):
    page = app.open_text(CASTLE, "print")
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_text("Copy shops").click()
    page.get_by_label("Bleed").fill("the sheet does not depend on this")
    with page.expect_download() as download:
        press(page, "Calibration sheet")
    front, _ = PdfReader(download.value.path()).pages
    assert (front.mediabox.width, front.mediabox.height) == pytest.approx((612, 792))
    text = " ".join(front.extract_text().split())
    assert "Move backs right" in text and "--back-offset" not in text


def test_every_tile_is_offered_and_characters_have_the_familys_names():
    tiles = {piece.id for piece in pnp.build(CASTLE_KIT, play=False, only=["tiles"]).pieces}
    assert tiles <= dict(ask("print-form", text=CASTLE)["pieces"]).keys()
    text = house(characters="{max: {name: Grandpa}}")
    assert dict(ask("print-form", text=text)["pieces"])["max"] == "Grandpa"


@pytest.mark.parametrize("paper", ["a4", "a3"])
def test_the_panels_that_are_offered_can_be_printed_on_the_chosen_paper(paper):
    (panel, _), *_ = ask("print-form", text=HOUSE, options={"paper": paper})["pieces"]
    made = ask("print-pages", bundled=HOUSE_KIT, options={"paper": paper, "only": [panel]})
    assert made["progress"][0]["count"] == 1


def test_a_double_tap_makes_one_download(local):
    page, files = local.open("#/print/b:moonlit-crypt", phone=True), []
    page.on("download", files.append)
    expect(page.locator(".action strong")).to_be_visible()
    with page.expect_download():
        page.locator(".action .primary").dblclick(delay=60)
    expect(page.locator(".action .primary")).to_be_visible()
    assert len(files) == 1
