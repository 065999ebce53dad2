"""The home screen, and the choice between the quick kit and the full kit."""

import pytest
from playwright.sync_api import expect

import pnp
from pnp._app import bundled_boards
from pnp._jobs.audiences import audience
from support import pdf
from support.app import PHONE, ask, download, home, press, settled
from support.samples import CASTLE, CASTLE_KIT


def cost_in_words(built):
    return f"{built.pages} pages {built.craft['minutes']} min to make"


def test_a_quick_kit_is_two_taps_away_and_is_what_build_makes(app):
    page = app.open(phone=True)
    page.get_by_role("button", name="Vampire Radar").tap()
    built = {
        kind: pnp.build(CASTLE_KIT, play=False, quick=kind == "quick") for kind in ("quick", "full")
    }
    for kind, kit in built.items():
        expect(page.locator(f".offer .kit.{kind}")).to_contain_text(cost_in_words(kit))
    play = page.get_by_role("link", name="Play now").bounding_box()
    assert play["y"] + play["height"] < PHONE["viewport"]["height"]
    saved = download(page, page.locator(".offer .kit.quick"))
    assert saved.name == f"{CASTLE_KIT}-quick.pdf"
    assert pdf.texts(saved) == pdf.texts(built["quick"].file)

    press(page, "Letter")
    page.reload()
    page.get_by_role("link", name="More print options").tap()
    expect(settled(page).locator("#option-paper select")).to_have_value("letter")


def test_boards_are_found_by_age_players_and_time(local):
    page, layouts = local.open(phone=True), bundled_boards.layouts().values()
    names = page.locator(".finder h3")
    expect(names).to_have_count(len(layouts))
    page.get_by_label("Youngest is").select_option("10")
    page.get_by_label("Time to play").select_option("30")
    suited = {
        layout.name
        for layout in layouts
        if audience(layout).age <= 10 and audience(layout).minutes <= 30
    }
    assert "Little Chapel" in suited
    expect(names).to_have_count(len(suited))
    assert set(names.all_text_contents()) == suited
    page.get_by_label("Players").select_option("5")
    expect(names.filter(has_text="Little Chapel")).to_have_count(0)
    press(page, "Show all")
    expect(names).to_have_count(len(layouts))


def test_designing_comes_next_and_own_boards_come_first(local):
    def order(page):
        return page.locator(".home > section").evaluate_all("all => all.map(s => s.className)")

    assert order(local.open()) == ["featured", "finder", "designing", "mine"]
    page = home(local.open_text(CASTLE))
    expect(page.locator(".mine h3")).to_have_text(["Test Castle"])
    assert order(page)[:2] == ["mine", "featured"]


def test_the_print_screen_makes_a_quick_kit_and_hides_what_does_not_apply(app):
    page = app.open(f"#/print/b:{CASTLE_KIT}", phone=True)
    press(page, "Two-sided")
    press(page, "Quick kit")
    press(page, "Line art")
    page.reload()
    built = pnp.build(CASTLE_KIT, play=False, quick=True, ink="low")
    expect(page.locator(".kit[aria-pressed=true]")).to_contain_text(cost_in_words(built))
    expect(page.locator(".estimate")).to_contain_text("nothing to cut")
    expect(page.locator("#option-backs, #option-bleed, #option-piece")).to_have_count(0)
    saved = download(page, page.locator(".action .primary"))
    assert pdf.pictures(saved) == pdf.pictures(built.file)
    press(page, "Full kit")
    expect(page.get_by_role("button", name="Two-sided")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("name", bundled_boards.featured())
def test_blanks_can_be_chosen_but_are_not_printed_unasked(name):
    form = ask("print-form", text=bundled_boards.layouts()[name].origin.text)
    assert dict(form["parts"])["blanks"] == "Blanks to draw on"
    assert "blanks" in form["extras"]
