"""The score of a board and its players, and the handicap that the app offers them."""

import json

from playwright.sync_api import expect

from support.playing import DUEL, double_tap, follow_hints_to_the_end, ready, tap, tool, touch
from support.samples import CASTLE


def at_rest(page):
    page.wait_for_selector(".scoreboard[aria-busy=false]")
    return page


def enter(page, *winners):
    for winner in winners:
        games = page.locator(".result").count()
        touch(page, f".winner:has-text('{winner}')")
        expect(page.locator(".result")).to_have_count(games + 1)
        at_rest(page)


def tally(page):
    return page.locator(".tally b")


def test_results_from_the_table_lead_to_a_handicap(app):
    page = app.open_text(CASTLE, "play", phone=True)
    page.locator("a[href$='/score']").tap()
    double_tap(at_rest(page), ".winner:has-text('Vampire')")
    expect(tally(page)).to_have_text(["0", "1"])
    expect(page.locator(".handicap")).to_have_count(0)
    enter(page, "Vampire")
    expect(page.locator(".next-step")).to_contain_text("2\xa0wins in a row for the vampire")
    expect(page.locator(".next-step")).to_contain_text("1\xa0bat fewer")

    touch(page, ".result .round")  # a slip of the finger is taken back
    expect(page.locator(".next-step")).to_have_count(0)
    enter(page, "Vampire")
    touch(page, ".next-step button")
    expect(page.locator(".handicap:not(.next-step)")).to_contain_text("1\xa0bat fewer")
    page.reload()
    expect(at_rest(page).locator(".handicap")).to_contain_text("Handicap: 1\xa0bat fewer")

    other = at_rest(app.open("#" + page.url.partition("#")[2]))
    enter(other, "Hunters")

    touch(page, ".winner:has-text('Hunters')")  # this tab has not seen that result
    expect(tally(page)).to_have_text(["2", "2"])
    expect(page.locator(".next-step")).to_contain_text("has no handicap")

    page.get_by_label("Who is playing?").fill("Dad hides")
    expect(tally(page)).to_have_text(["0", "0"])
    expect(page.locator(".handicap")).to_have_count(0)


def test_one_tap_plays_again_with_the_next_step(app):
    # With no bullet to be had but one, the hunters cannot shoot three bats.
    text = DUEL.replace("{life: 1, bullets: 3}", "{life: 3, bullets: 1}")
    page = app.open_text(text, "play", phone=True)
    page.get_by_label("Teach the rules").uncheck()
    tap(page, ".new-game .primary")
    follow_hints_to_the_end(page)
    expect(tally(page)).to_have_text(["0", "1"])
    first = page.url
    touch(page, ".ending button:has-text('Play again')")
    expect(page).not_to_have_url(first)
    follow_hints_to_the_end(ready(page))
    expect(page.locator(".next-step")).to_contain_text("1\xa0bat fewer")

    second = page.url
    touch(page, ".next-step button")
    expect(page).not_to_have_url(second)
    expect(ready(page).locator(".seats .player-panel").last.locator(".count")).to_have_text("2")
    tap(page, tool("more"))
    expect(page.locator("dialog .handicap")).to_contain_text("1\xa0bat fewer")
    touch(page, "dialog button:has(.icon-download)")
    with page.expect_download() as download:
        touch(page, "dialog .primary")
    assert json.loads(download.value.path().read_text())["handicap"] == {"bats": -1}
