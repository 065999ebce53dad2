"""No edit is lost between boards, tabs, restarts, text editors and versions."""

import hashlib
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from support.app import drag, press, settled
from support.samples import CASTLE, castle, read

SWAPPED = read(castle(B1="bullet", B2=".")).tiles


def name(page):
    return page.get_by_label("Name", exact=True)


def test_another_board_has_its_own_file_history_and_notes(app):
    page = app.open_text(castle("notes: About Alpha\n"))
    name(page).fill("Alpha")
    press(page, "Save")
    page.get_by_role("link", name="All boards").click()
    page.get_by_role("link", name="Design: Rusty Manor").click()
    name(page).fill("Beta")
    press(page, "Save")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    press(page, "Save")
    boards = {file: read(text) for file, text in app.host.saved(page).items()}
    assert {file: (board.name, board.notes) for file, board in boards.items()} == {
        "test-castle.yaml": ("Alpha", "About Alpha"),
        "beta.yaml": ("Rusty Manor", ""),
    }


def test_two_tabs_do_not_share_a_draft(app):
    first = app.open_text(CASTLE)
    second = app.open("#" + first.url.partition("#")[2])
    for page, text in ((first, "First"), (second, "Second")):
        name(page).fill(text)
        settled(page)
    for page, text in ((first, "First"), (second, "Second")):
        page.reload()
        expect(name(page)).to_have_value(text)


def test_edits_the_meter_and_the_file_outlast_a_restart(local):
    page = local.open_text(CASTLE)
    press(page, "Save")
    local.host.stop()
    name(page).fill("Typed while it was away")
    expect(page.locator(".messages")).to_contain_text("The app has stopped")
    page.get_by_role("group", name="Players").last.get_by_text("2").click()
    local.host.start()
    expect(page.get_by_role("meter", name="Experts")).to_have_attribute(
        "aria-valuenow", re.compile(r"\d")
    )
    expect(page.locator(".messages")).not_to_contain_text("The app has stopped")
    page.close()
    page = local.open("")
    page.get_by_role("link", name="Design: Typed while it was away").click()
    press(page, "Save")
    assert {file: read(text).name for file, text in local.host.saved(page).items()} == {
        "test-castle.yaml": "Typed while it was away"
    }


def test_a_text_editors_change_is_merged_and_never_undone(local, save):
    local.host.start(file := save(CASTLE))
    page = local.open("")
    drag(page, "B1", "B2")
    save(f"# From Notepad\n{CASTLE}")
    press(page, "Save")
    assert file.read_text().startswith("# From Notepad\n")
    assert read(file.read_text()).tiles == SWAPPED
    press(page, "Undo")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    press(page, "Save")
    assert file.read_text().startswith("# From Notepad\n")
    assert read(file.read_text()) == read(CASTLE)

    name(page).fill("Mine")
    settled(page)
    save(file.read_text().replace("Test Castle", "Theirs") + "author: Dad\n")
    press(page, "Keep mine")
    press(page, "Save")
    assert (read(file.read_text()).name, read(file.read_text()).author) == ("Mine", "Dad")

    save(castle(C4="garlic"))
    expect(page.locator(".unreadable")).to_contain_text("Line 7: unknown tile 'garlic'")


def test_unsaved_work_of_the_released_editor_opens_with_its_file_and_history(local, save):
    def digest(text):
        return hashlib.sha256(text.encode()).hexdigest()[:20]

    local.host.start(file := save(CASTLE))
    page = local.open("")
    key = "pnp-" + digest(f"{Path.cwd()}|{file.absolute()}|moonlit-crypt")
    work = {
        "text": castle(B1="bullet", B2="."),
        "view": None,
        "file": {"name": "board.yaml", "version": digest(CASTLE), "text": CASTLE, "error": ""},
        "untouched": "",
        "past": [CASTLE],
        "future": [],
    }
    page.evaluate("([key, work]) => localStorage.setItem(key, work)", [key, json.dumps(work)])
    page = local.open("")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    press(page, "Save")
    assert read(file.read_text()).tiles == SWAPPED
