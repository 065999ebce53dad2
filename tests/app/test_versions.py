"""In a browser, nothing is lost between two tabs, a text editor, photos and Undo."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.app import drag, press, settled, tab
from support.samples import CASTLE, HOUSE, castle, read
from support.site import SITE

pytestmark = pytest.mark.slow

SWAP = {"B1": "bullet", "B2": "."}


def field(page, name):
    return page.locator(f"[name='{name}']")


def enter(page, name, value):
    field(page, name).fill(value)
    field(page, name).blur()
    settled(page)


def status(page):
    return page.locator(".toolbar .file > span").last


def add_photo(page, colour, at=0):
    content = io.BytesIO()
    Image.new("RGB", (60, 60), colour).save(content, "PNG")
    file = {"name": "face.png", "mimeType": "image/png", "buffer": content.getvalue()}
    page.locator(".portrait input[type=file]").nth(at).set_input_files(file)
    press(page, "Use this photo")


def photos(page):
    return page.locator(".portrait img.photo")


def two_tabs(app, text):
    first = app.open_text(text)
    press(first, "Save")
    return first, app.open("#" + first.url.partition("#")[2])


def test_a_text_editor_and_the_page_change_one_castle(local, save):
    local.host.start(file := save(CASTLE))
    page = local.open("")
    enter(page, "name", "Ours")
    drag(page, "B1", "B2")
    tab(page, "Rules")
    enter(page, "bullets", "8")

    def annotated(text):
        return "# Top\n" + text.replace("radar\n", "radar  # Row 4\n")

    save(annotated(CASTLE) + "house-rules: {life: 3\n")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be read now")
    press(page, "Wait for the file")
    save(theirs := annotated(CASTLE) + "house-rules: {life: 3}\n")
    expect(field(page, "life")).to_have_value("3")
    press(page, "Save")
    both = annotated(castle("house-rules: {life: 3, bullets: 8}\n", **SWAP))
    assert file.read_text() == both.replace("Test Castle", "Ours")
    for _ in range(3):
        press(page, "Undo")
    press(page, "Save")
    assert file.read_text() == theirs
    page.reload()
    for _ in range(3):
        press(page, "Redo")
    expect(status(page)).to_have_text("Not saved")
    press(page, "Save")
    assert file.read_text() == both.replace("Test Castle", "Ours")


def test_two_tabs_join_their_names_and_photos_and_ask_about_a_real_clash(app):
    first, second = two_tabs(app, HOUSE)
    for page, who, name, colour in ((first, "max", "Sam", "red"), (second, "nadya", "Mum", "blue")):
        tab(page, "Family")
        enter(page, f"name/{who}", name)
        enter(page, "name/boris", f"Dad of {name}")
        add_photo(page, colour)
    add_photo(first, "green", at=1)
    kept = photos(first).first.get_attribute("src")
    press(first, "Save")
    rows = second.get_by_role("dialog").get_by_role("row")
    expect(rows).to_have_count(3)
    expect(rows.nth(1).locator("th, td")).to_have_text(["Boris: Name", "Dad of Mum", "Dad of Sam"])
    expect(rows.nth(2).locator("img")).to_have_count(2)
    press(second, "Take the file's")
    expect(photos(second)).to_have_count(2)
    expect(photos(second).first).to_have_attribute("src", kept)
    second.get_by_role("button", name="Remove photo").last.click()
    press(second, "Save")
    expect(photos(first)).to_have_count(1)
    expect(field(first, "name/nadya")).to_have_value("Mum")
    expect(status(first)).to_have_text("Saved")
    (text,) = app.host.saved(second).values()
    names = {who.id: who.name for who in read(text).characters}
    assert names == {"max": "Sam", "nadya": "Mum", "boris": "Dad of Sam"}


def test_undo_brings_a_removed_photo_back_and_saved_means_everything(app):
    page = app.open_text(HOUSE)
    tab(page, "Family")
    add_photo(page, "red")
    enter(page, "name/max", "Sam")
    press(page, "Save")
    press(page, "Remove photo")
    expect(status(page)).to_have_text("Not saved")
    press(page, "Save")
    page.reload()
    press(page, "Undo")
    tab(page, "Family")
    expect(photos(page)).to_have_count(1)
    expect(field(page, "name/max")).to_have_value("Sam")
    expect(status(page)).to_have_text("Not saved")
    press(page, "Redo")
    expect(photos(page)).to_have_count(0)
    expect(status(page)).to_have_text("Saved")
    field(page, "own-hearts/max").fill("99")
    expect(status(page)).to_have_text("Not saved")
    press(page, "Save")
    expect(status(page)).to_have_text("Not saved")
    expect(page.locator(".news")).to_have_count(0)


def test_a_room_drawn_between_shrinking_and_growing_stays_its_own(app):
    page = app.open_text(HOUSE.replace(". . K K K L L L . . . .", ". . K K K L L L . . B B"))
    enter(page, "label/B", "Old")
    enter(page, "width", "9")
    press(page, "New room")
    drag(page, "B8", "C9")
    page.locator("[name^='label/']:not([name$=K], [name$=L])").fill("New")
    enter(page, "width", "12")
    press(page, "Save")
    (plan,) = map(read, app.host.saved(page).values())
    assert {label: plan.marks.count(mark) for mark, label in plan.labels} == {"Old": 6, "New": 4}


def test_a_history_of_whole_texts_still_undoes_and_redoes(local, save):
    local.host.start(file := save(CASTLE))
    page = local.open("")
    drag(page, "B1", "B2")
    named = castle(**SWAP).replace("Test Castle", "Ours")
    page.evaluate(
        """(history) => {
            const key = Object.keys(localStorage).find((each) => each.includes("/drafts/"));
            const { text, file, time } = JSON.parse(localStorage[key]);
            const old = { text, file, time, photos: {}, uncut: "", ...JSON.parse(history) };
            localStorage[key] = JSON.stringify(old);
        }""",
        json.dumps({"past": [CASTLE], "future": [named + "author: Me\n", named]}),
    )
    page.goto("about:blank")
    save(f"# Top\n{CASTLE}")
    page.go_back()
    for button, wanted in (("Redo", named), ("Redo", named + "author: Me\n")):
        press(page, button)
        press(page, "Save")
        assert read(file.read_text()) == read(wanted)
    for _ in range(3):
        press(page, "Undo")
    press(page, "Save")
    assert file.read_text() == f"# Top\n{CASTLE}"


def test_a_dialog_closes_with_its_board(app):
    page = app.open_text(CASTLE)
    press(page, "Share as a link")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Design: Rusty Manor").click()
    expect(field(page, "name")).to_have_value("Rusty Manor")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_bundled_board_keeps_its_persian_name_when_it_is_edited(app):
    page = app.open("#/design/b:moonlit-crypt", lang="fa")
    name = field(page, "name").input_value()
    assert not name.isascii()
    drag(page, "B1", "C1")
    expect(page.locator("h1")).to_contain_text(name)
    press(page, "واگرد")
    expect(field(page, "name")).to_have_value(name)
    press(page, "ذخیره")
    assert [read(text).name for text in app.host.saved(page).values()] == [name]


def remove(page, button):
    page.get_by_role("button", name=button).click()
    page.get_by_role("dialog").locator("footer button").last.click()


def test_a_tab_follows_what_is_thrown_away_in_another(app):
    page, home = app.open_text(CASTLE), app.open()
    remove(home, "Delete board: Test Castle")
    expect(page.locator(".frame.at-home .messages")).to_contain_text("deleted in another tab")
    page = app.open_text(CASTLE)
    press(page, "Save")
    enter(page, "name", "Ours")
    remove(home, "Discard changes: Ours")
    expect(field(page, "name")).to_have_value("Test Castle")
    expect(status(page)).to_have_text("Saved")


@pytest.mark.site
@pytest.mark.skipif(not SITE, reason="needs the built site")
def test_a_tab_closes_a_deleted_board_unless_it_has_unsaved_changes(site):
    first, second = two_tabs(site, CASTLE)
    press(first, "Share as a link")
    enter(second, "name", "Ours")
    [file] = site.host.saved(first)
    first.evaluate("(id) => import('./host/storage.js').then((store) => store.remove(id))", file)
    expect(first.locator(".frame.at-home .messages")).to_contain_text("deleted in another tab")
    expect(first.get_by_role("dialog")).to_have_count(0)
    expect(second.locator(".messages")).to_contain_text("Your unsaved changes are still here")
    press(second, "Save")
    assert [read(text).name for text in site.host.saved(second).values()] == ["Ours"]
