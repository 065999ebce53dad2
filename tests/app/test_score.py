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


def test_the_table_keeps_its_players_and_their_deal_follows_the_handicap(local):
    page = local.open("#/play/b:clocktower-house/deck", phone=True)
    touch(page, ".deck button:has-text('New game')")
    touch(page, "dialog .segments button:has-text('2')")
    touch(page, "dialog .primary")
    expect(page.locator(".deck")).to_contain_text("2\xa0players")
    cards = page.locator(".dealt")
    for card in (cards.first, cards.last):  # Both storeys are in sight.
        expect(card).to_be_in_viewport(ratio=1)
    usual = cards.count()

    page.reload()
    touch(page, ".table-tools button:has-text('Score')")
    expect(at_rest(page).locator(".scoreboard [aria-pressed=true]")).to_have_text("2")
    page.get_by_label("Who is playing?").fill("Ali, Sara")
    enter(page, "Monsters", "Monsters")
    page.get_by_label("Who is playing?").fill("sara ali")
    expect(tally(page)).to_have_text(["0", "2"])
    touch(page, ".next-step button")
    expect(page.locator(".handicap:not(.next-step)")).to_be_visible()
    touch(page, ".table-tools button:has-text('Cards')")
    expect(cards).to_have_count(usual - 2)


def test_an_old_game_that_ends_late_leaves_the_handicap(local):
    text = DUEL.replace("{life: 1, bullets: 3}", "{life: 3, bullets: 1}")
    page = local.open_text(text, "play", phone=True)
    lobby = page.url
    page.get_by_label("Teach the rules").uncheck()
    games = []
    for _ in range(3):
        page.goto(lobby)
        tap(page, ".new-game .primary")
        games.append(page.url)
        if len(games) > 1:
            follow_hints_to_the_end(page)
    page.goto(lobby)
    touch(page, ".next-step button")
    expect(page.locator(".handicap:not(.next-step)")).to_contain_text("1\xa0bat fewer")

    other = local.open("#" + games[0].partition("#")[2])
    follow_hints_to_the_end(ready(other))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(tally(page)).to_have_text(["0", "3"])
    expect(page.locator(".handicap:not(.next-step)")).to_contain_text("1\xa0bat fewer")


def test_the_phone_stays_the_vampire_that_it_was(local):
    page = local.open("#/play/b:moonlit-crypt/table", phone=True)
    table = page.url
    for choice in ("1", "Expert"):
        touch(page, f".segments button:has-text('{choice}')")
    tap(page, ".primary.big")
    page.goto(table)
    expect(page.locator(".lobby [aria-pressed=true]")).to_have_text(["1", "Expert"])
