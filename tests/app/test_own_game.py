"""Making the game the family's own on a phone: storeys, a cast and cards."""

import io
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pnp._games.zombie_house.board import tuning
from support import photos
from support.app import LocalHost, cell, download, painted, press, settled, tab
from support.playing import DOUBLE_TAP, ready, tap, tool
from support.samples import HOUSE, read

pytestmark = pytest.mark.slow

DRAWN, ICON = "img[src^='data:image/png']", "img[src^='data:image/svg']"


def touch(page, name, within="body", role="button"):
    """Tap a control, once that can no longer be taken for the second half of a double tap."""
    page.wait_for_timeout(1000 * DOUBLE_TAP)
    page.locator(within).get_by_role(role, name=name, exact=True).tap()
    settled(page)


def make_card(page, like, name):
    tab(page, "Deck")
    touch(page, "Make a card")
    touch(page, like, "dialog")
    page.get_by_label("What is the name?").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name=f"{name}, as it will print")).to_be_visible()


def photograph(page):
    photos.in_poor_light(photos.on_a_table(photos.drawing())).save(stream := io.BytesIO(), "JPEG")
    file = {"name": "drawing.jpg", "mimeType": "image/jpeg", "buffer": stream.getvalue()}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.get_by_role("checkbox", name="It is a drawing on paper")).to_be_checked()
    cut_out = painted(page.locator("canvas.cut-out"))
    touch(page, "Use this photo")
    return cut_out


def saved(app, page):
    press(page, "Save")
    [text] = app.host.saved(page).values()
    return read(text)


def test_a_new_user_builds_a_home_of_two_storeys_and_plays_and_prints_it(app, monkeypatch):
    page = app.open(phone=True)
    press(page, "Empty plot")
    for name in ("C3", "F8", "G3", "I8"):
        cell(settled(page), name).tap()
    touch(page, "Add a storey")
    expect(page.get_by_role("button", name="Upstairs")).to_have_attribute("aria-pressed", "true")

    tab(page, "Family")
    for name in ("Nastya", "Boris"):
        touch(page, name, role="checkbox")
    touch(page, "Add someone")
    page.get_by_label("What is the name?").fill("Granny")
    touch(page, "Add", "dialog")
    expect(page.get_by_role("region", name="Granny")).to_be_in_viewport()
    nadya = page.get_by_role("region", name="Nadya")
    nadya.get_by_label("Name").fill("Mum")
    nadya.get_by_text("Abilities and more").tap()
    nadya.get_by_label("Always carries").select_option(label="Nothing")

    make_card(page, "Zombie", "Clown")
    photograph(page)
    touch(page, "More: Hearts that it takes", "dialog")
    touch(page, "Done")
    make_card(page, "Hound", "گرگ")
    page.get_by_label("Beaten by").select_option(label="Only: Axe")
    touch(page, "Done")
    expect(page.locator(".deck-total")).to_have_text("55 cards in all")

    tab(page, "Check")
    touch(page, "Fix it")
    expect(page.locator(".verdict h2")).to_have_text("All in order")
    monkeypatch.setattr(tuning, "GAMES", 16)  # The site's core plays the whole search.
    touch(page, "Make it fair")
    touch(page, "Beginners", "dialog")
    touch(page, "Find changes")
    patience = 60_000 if isinstance(app.host, LocalHost) else 1_200_000
    expect(page.locator("dialog .rates")).to_be_visible(timeout=patience)
    touch(page, "Make these changes")
    home = saved(app, page)
    assert (len(home.grid.islands()), len(home.stairs)) == (2, 1)
    assert [who.called for who in home.in_cast()] == ["Sasha", "Mum", "Max", "Granny"]
    monsters = [(c.name, c.bite, c.beaten_by) for c in home.in_deck() if c.is_own]
    assert monsters == [("Clown", 2, ""), ("گرگ", 1, "axe")]

    page.locator(".places a[href^='#/play/']").tap()
    page.locator(".new-game .tick").first.tap()  # No tips.
    tap(page, ".new-game .primary")
    for _ in range(6):
        tap(ready(page), tool("hint"))
        tap(page, ".hinted")
    for name in ("Mum", "Granny"):
        expect(page.locator(".game")).to_contain_text(name)

    page.go_back()
    page.locator(".places a[href^='#/print/']").tap()
    kit = PdfReader(download(page, page.locator(".action .primary")))
    text = "".join(sheet.extract_text() for sheet in kit.pages)
    assert [word for word in ("Clown", "Granny", "Mum", "Upstairs") if word not in text] == []
    assert "Boris" not in text
    assert any(sheet.images for sheet in kit.pages)


def test_a_card_and_its_drawing_meet_a_reload_a_second_tab_and_undo(app):
    page = app.open_text(HOUSE, phone=True)
    make_card(page, "Zombie", "Clown")
    cut_out = photograph(page)
    assert cut_out.height > 1.2 * cut_out.width  # It is the tall figure, without the table.
    assert cut_out.getpixel((cut_out.width // 2, cut_out.height // 2)) == (255, 255, 255)
    touch(page, "Done")
    press(page, "Save")
    other = app.open("#" + page.url.partition("#")[2])
    make_card(other, "Key", "Teddy")
    touch(other, "Done")
    press(other, "Save")
    drawing = page.get_by_role("button", name="Change: Clown").locator(DRAWN)
    expect(page.get_by_role("button", name="Change: Teddy").locator(ICON)).to_be_visible()

    touch(page, "Change: Clown")
    touch(page, "Remove this card")
    expect(page.locator("dialog")).to_have_count(0)
    assert "clown" not in saved(app, page).card_types
    page.reload()
    tab(settled(page), "Deck")
    press(page, "Undo")
    expect(drawing).to_be_visible()
    assert [card.id for card in saved(app, page).in_deck() if card.is_own] == ["clown", "teddy"]
    expect(other.get_by_role("button", name="Change: Clown").locator(DRAWN)).to_be_visible()


def test_a_double_tap_adds_one_storey_and_stairs_take_two_taps(app):
    page = app.open_text(HOUSE, phone=True)
    page.get_by_role("button", name="Add a storey").dblclick(delay=80)
    touch(settled(page), "Stairs")
    cell(page, "Q1").tap()
    expect(page.locator(".help")).to_contain_text("where the stairs arrive")
    cell(page, "G4").tap()
    cell(settled(page), "C3").tap()
    expect(page.locator(".marks .link")).to_have_text(["Q1"])
    touch(page, "Shape")
    cell(page, "A1").tap()
    home = saved(app, page)
    assert list(map(home.grid.edge_name, home.stairs)) == ["Q1-G4"]
    assert (len(home.grid.islands()), home.grid.find("A1")) == (2, None)
    touch(page, "Upstairs")
    touch(page, "Remove this storey")
    assert saved(app, page).grid.width == 12
    press(page, "Undo")
    assert saved(app, page) == home


def two_tabs_with_a_drawn_clown(app):
    """The first tab made the card, and the second gave it its drawing."""
    first = app.open_text(HOUSE, phone=True)
    make_card(first, "Zombie", "Clown")
    touch(first, "Done")
    press(first, "Save")
    second = app.open("#" + first.url.partition("#")[2])
    tab(second, "Deck")
    touch(second, "Change: Clown")
    photograph(second)
    touch(second, "Done")
    press(second, "Save")
    expect(first.get_by_role("button", name="Change: Clown").locator(DRAWN)).to_be_visible()
    return first, second


@pytest.mark.parametrize(("answer", "drawings"), [("Keep mine", 1), ("Take the file's", 0)])
def test_a_card_that_another_tab_removed_stays_or_goes_with_its_drawing(local, answer, drawings):
    first, second = two_tabs_with_a_drawn_clown(local)
    press(first, "Undo")  # This would take the other tab's drawing away with the card.
    expect(first.get_by_role("alert")).to_be_visible()
    expect(first.get_by_role("button", name="Change: Clown").locator(DRAWN)).to_be_visible()

    touch(second, "Change: Clown")
    touch(second, "More: Hearts that it takes", "dialog")
    touch(second, "Done")
    touch(first, "Change: Clown")
    touch(first, "Remove this card")
    press(first, "Save")
    expect(second.locator("table.clashes")).to_be_visible()
    second.reload()
    touch(second, answer, "dialog")
    second.keyboard.press("Control+s")
    expect(second.locator(".toolbar .file")).to_contain_text("Saved")
    [text] = local.host.saved(second).values()
    assert ("clown" in text, len([*Path().rglob("clown.*")])) == (bool(drawings), drawings)


def test_a_saved_game_keeps_a_character_who_has_left_the_cast(local):
    page = local.open_text(HOUSE, "play", phone=True)
    tap(page, ".new-game .primary")
    page.go_back()
    page.locator(".places a[href^='#/design/']").tap()
    tab(page, "Family")
    touch(page, "Sasha", role="checkbox")
    page.locator(".places a[href^='#/play/']").tap()
    expect(page.locator(".saved-game .side").first).to_contain_text("Player 1 as Sasha")
