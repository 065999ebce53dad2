"""Designing in a real browser, by mouse, keyboard and touch."""

import io

from PIL import Image
from playwright.sync_api import expect

from pnp._games.vampire_radar.board import tuning
from support.app import cell, drag, middle, press, settled, tab
from support.samples import CASTLE, HOUSE, castle, house, read


def saved(app, page):
    press(page, "Save")
    [text] = app.host.saved(page).values()
    return read(text)


def number(page, name):
    return page.get_by_role("spinbutton", name=name, exact=True)


def test_a_house_is_drawn_on_an_empty_plot_and_made_the_familys_own(app):
    page = app.open()
    press(page, "Empty plot")
    drag(page, "C3", "F6")
    drag(page, "J7", "G3")
    # Sealed rooms get a line inside their walls, and one small number each.
    expect(page.locator(".flaw circle")).to_have_count(2)
    expect(page.locator(".flaw path").first).to_have_css("fill", "none")
    expect(page.locator(".problems")).to_contain_text("Kitchen: there is no way in.")
    press(page, "Door")
    page.mouse.click(*middle(page, "A9"))
    expect(page.get_by_role("alert")).to_contain_text("There is no wall there")
    x, y = middle(page, "C4")
    page.mouse.click(x - 15, y)
    press(page, "Fix it")
    page.get_by_role("region", name="Kitchen").get_by_label("Printed label").fill("Mum's")
    tab(page, "Rules")
    press(page, "Straight only")
    page.get_by_role("group", name="Set for").get_by_text("2").click()
    press(page, "More: Hearts")
    tab(page, "Family")
    boris = page.get_by_role("region", name="Boris")
    boris.get_by_label("Name").fill("Grandad")
    Image.new("RGB", (90, 60), "red").save(photo := io.BytesIO(), "PNG")
    file = {"name": "me.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    boris.locator("input[type=file]").set_input_files(file)
    press(page, "Use this photo")
    made = saved(app, page)
    assert (made.marks.count("K"), made.marks.count("H"), len(made.doors)) == (16, 20, 2)
    assert made.grid.edge_name(made.doors[0]) == "B4-C4"
    assert (made.label_of("K"), made.name_of("boris"), made.moves) == (
        "Mum's",
        "Grandad",
        "straight",
    )
    assert made.varying() == {"hearts": {2: 4, 3: 3, 4: 3, 5: 3}}
    page.reload()
    tab(page, "Family")
    expect(boris.locator("img.photo")).to_be_visible()


def test_a_castle_is_changed_by_keyboard_alone(app):
    page = app.open_text(CASTLE)
    expect(page.locator(".marks .pawn")).to_have_count(9)
    cell(page, "A1").focus()
    for key in ("ArrowRight", "Enter", "ArrowDown", "Enter", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Hunter 3", exact=True).press("Enter")
    cell(page, "C3").press("Enter")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    expect(page.locator(".marks .pawn")).to_have_count(10)
    board = saved(app, page)
    assert board.tiles == read(castle(B1="bullet", B2=".", A2="wall-e")).tiles
    assert "C3" in board.grid.names(board.starts(3)[2])


def test_quick_edits_are_all_kept_and_the_form_stands_still(app):
    page = app.open_text(house(doors="[]", windows="[]"))
    name = page.get_by_label("Name", exact=True)
    place = name.bounding_box()
    name.fill("Grandma's")
    page.get_by_role("button", name="Fix it").click()
    expect(page.locator(".verdict")).to_contain_text("All in order")
    assert name.bounding_box() == place
    fewer = page.get_by_role("button", name="Fewer: Columns")
    fewer.scroll_into_view_if_needed()
    place = fewer.bounding_box()
    number(page, "Columns").fill("5")  # which cuts a room off, and its tool with it
    number(page, "Columns").press("Enter")
    settled(page)
    assert fewer.bounding_box() == place
    press(page, "Undo")
    tab(page, "Rules")
    number(page, "Hearts").focus()
    for _ in range(6):
        page.keyboard.press("ArrowUp")
    made = saved(app, page)
    assert (made.name, made.hearts, len(made.doors)) == ("Grandma's", 9, 2)


def test_stepping_the_size_down_and_up_loses_nothing(app):
    text = castle("pawns: {two-hunters: [[E5], [F6]]}\n")
    page = app.open_text(text)
    for button in ("Fewer: Columns", "Fewer: Rows") * 2 + ("More: Columns", "More: Rows") * 2:
        page.get_by_role("button", name=button).click()
    tab(page, "Rules")
    number(page, "Bullets shared out").press("ArrowUp")
    assert saved(app, page) == read(text + "house-rules: {bullets: 7}")


def test_a_refused_value_stays_with_its_error_and_is_not_called_saved(app):
    page = app.open_text(CASTLE)
    name = page.get_by_label("Name", exact=True)
    name.fill("x" * 83)
    number(page, "Rows").fill("99")
    assert saved(app, page) == read(CASTLE)
    expect(name).to_have_value("x" * 83)
    expect(page.locator(".refusal")).to_contain_text(["Shorten this by 3", "from 4 to 12"])
    expect(page.locator(".messages")).to_contain_text("all but “Name”")
    expect(page.locator(".news")).to_have_count(0)
    expect(page.locator(".file")).to_contain_text("Not saved")


def test_the_deck_has_a_total_and_keeps_problems_and_save_in_sight(app):
    page = app.open_text(HOUSE, phone=True)
    tab(page, "Deck")
    press(page, "Fewer: Petrol")
    expect(page.locator(".deck-total")).to_have_text("54 cards in all")
    expect(page.locator(".summary")).to_have_text("2 problems")
    for part in (".deck-total", ".summary", ".toolbar .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_phone_in_persian_a_swipe_scrolls_and_taps_swap(app):
    page = app.open_text(CASTLE, phone=True, lang="fa")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert middle(page, "A1") < middle(page, "B1")
    (x, y), finger = middle(page, "D5"), page.context.new_cdp_session(page)
    for kind, up in (("Start", 0), ("Move", 40), ("Move", 80), ("Move", 81), ("End", None)):
        points = [] if up is None else [{"x": x, "y": y - up}]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.wait_for_function("() => scrollY > 0")
    expect(settled(page).get_by_role("button", name="واگرد")).to_be_disabled()
    cell(page, "F5").tap()
    cell(page, "D3").tap()
    page.locator(".summary").tap()
    first, second = (f"\u2068{name}\u2069" for name in ("D2", "D3"))  # in direction isolates
    expect(page.locator(".problems")).to_contain_text(f"خفاش‌های {first} و {second} کنار هم هستند.")
    badge, square = (
        page.locator(".flaw circle").first.bounding_box(),
        cell(page, "D2").bounding_box(),
    )
    assert badge["width"] < square["width"] / 3


def test_make_it_fair_shows_its_changes_before_they_are_made(local, monkeypatch):
    monkeypatch.setattr(tuning, "GAMES", 8)
    page = local.open_text(castle("house-rules: {bullets: 14}\n"))
    expect(page.locator(".gauge strong")).to_have_text(["Beginners", "Skilled", "Experts"])
    press(page, "Make it fair")
    page.get_by_role("checkbox", name="only the rules").click()
    page.get_by_role("button", name="Beginners").click()
    press(page, "Find changes")
    expect(page.locator("dialog .steps")).to_contain_text("With 4 players")
    expect(page.locator("dialog caption")).to_contain_text("Beginners: how often the hunters win")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    press(page, "Make these changes")
    board = saved(local, page)
    assert board.rule("bullets", 4) < 14 or board.rule("life", 4) > 4
