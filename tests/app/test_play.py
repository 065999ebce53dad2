"""The Play screen in a browser."""

import json
import re

from playwright.sync_api import expect

from pnp._games.zombie_house.rules.content import DECK
from support.playing import DUEL, follow_hints_to_the_end, ready, saved_record, tap, tool, touch

YARD = f"""\
game: zombie-house
name: Yard
waive: [size, cars-apart, deck-count]
grid: [{", ".join(["." * 20] * 20)}]
start: A1
exit: [C2, C3]
cards: [B1, A2, B2]
characters: {{boris: {{name: <b>Grandad}}}}
house-rules: {{hearts: 9}}
deck: {json.dumps(dict.fromkeys(DECK, 0) | {"zombie": 1, "key": 1, "petrol": 1})}
"""


def cell(name):
    return f".target[data-cell={name}]"


def pieces(page):
    return page.locator(".piece img").evaluate_all("(all) => all.map((each) => each.alt)")


def test_a_castle_is_played_to_its_end_and_watched(app, run, save):
    page = app.open_text(DUEL, "play", phone=True)
    tap(page, ".new-game .primary")
    expect(page.locator(".tip")).to_contain_text("Hunt the vampire")
    tap(page, ".tip .primary")
    expect(page.locator(".tip")).to_contain_text("2\xa0actions a turn")
    for name in ("A1", "B1", "B1", "B2"):
        tap(page, cell(name))
    expect(page.locator(".tip")).to_contain_text("The radar says")
    tap(page, ".tip .plain")
    tap(page, tool("map"))
    assert page.locator(".probability").count() in (1, 2)

    before = pieces(page)
    page.reload()
    assert pieces(ready(page)) == before
    assert page.locator(".is-foe, .trail, .tip").count() == 0
    follow_hints_to_the_end(page)
    file, title = saved_record(page), page.locator(".ending h2").inner_text()
    record = json.loads(file.read_text())
    assert (record["winner"] or "Nobody") in title
    run("replay", save(DUEL), file)

    page.goto(page.url.partition("/game/")[0])
    page.locator(".lobby input[type=file]").set_input_files(file)
    assert f"Vampire, {record['start']}" in pieces(ready(page))
    tap(page, ".controls .icon-ahead")
    expect(page.locator(".line").last).to_contain_text("steps on the radar at B2")
    tap(page, ".controls .icon-last")
    expect(page.locator(".ending h2")).to_have_text(title)
    expect(page.locator(".trail")).to_be_attached()


def test_a_large_house_is_played_to_its_end_in_persian(app, run, save):
    page = app.open_text(YARD, "play", phone=True, lang="fa")
    lobby = page.url
    page.locator(".new-game .segments button").first.tap()
    page.locator(".tick").tap()
    tap(page, ".new-game .primary")
    tap(page, ".tap.main")
    expect(page.locator(".log")).to_contain_text("<b>Grandad")
    expect(page.locator(".log")).to_contain_text("می‌آورد")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    for target in page.locator(".target").all():
        expect(target).to_be_in_viewport(ratio=1)
        assert target.bounding_box()["width"] >= 40
    follow_hints_to_the_end(page)
    run("replay", save(YARD), saved_record(page))

    for number in "۱۲":  # its spinner goes on counting when it is opened again
        page.goto(f"{lobby}/table")
        touch(page, ".wheel-button")
        expect(page.locator(".spun")).to_contain_text(f"چرخش {number}")
        page.goto(lobby)
        expect(page.locator(".saved-game")).to_have_count(1)


def test_nothing_hidden_is_in_the_page_while_hunters_are_shown(app):
    def names_its_cell():
        """By its name or its index, in the document, the state or the storage."""
        found = page.evaluate(
            """async () => {
                const { state } = await import("./shell/state.js");
                const storage = await import("./host/storage.js");
                const games = (await storage.entries("games")).map(([, game]) => game);
                const { boardInfo, signal, ...play } = state.screens.play;
                const kept = JSON.stringify([play, games], (k, v) => (k === "sealed" ? 0 : v));
                // The grid names every cell, so only a cell that mentions the vampire counts.
                const game = document.querySelector(".game").cloneNode(true);
                for (const cell of game.querySelectorAll("[role=gridcell]")) {
                    if (!/vampire/i.test(cell.textContent)) cell.remove();
                }
                return game.outerHTML + kept;
            }"""
        )
        return bool(re.search(r"\b(D3|15)\b", re.sub(r' (src|d)="[^"]*"', "", found)))

    page = app.open("#/play/b:moonlit-crypt", phone=True)
    page.locator(".seat-row select").last.select_option("2")
    page.locator(".tick").tap()
    tap(page, ".new-game .primary")
    expect(page.locator(".privacy-screen")).to_contain_text("Pass the device to Player 2")
    tap(page, ".privacy-screen .primary")
    tap(page, cell("D3"))
    assert not names_its_cell()
    tap(page, ".privacy-screen .primary")
    for _ in range(3):
        assert not names_its_cell()
        tap(page, "text=End turn")
    tap(page, ".privacy-screen .primary")
    assert names_its_cell()
    page.reload()
    expect(ready(page).locator(".privacy-screen")).to_be_visible()
    assert not names_its_cell()


def test_the_printed_board_is_played_by_keyboard(app):
    page = app.open("#/play/b:moonlit-crypt/table")
    page.locator(".tick").click()
    page.get_by_role("button", name="Start").press("Enter")
    expect(ready(page).locator(".instructions")).to_contain_text("pawns on 24")
    for key in ("Enter", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        ready(page)
    expect(page.locator(".log")).to_contain_text("Hunter 1 moves to tile\xa025")
    page.locator(tool("undo")).press("Enter")
    expect(page.locator(".instructions")).to_contain_text("from tile\xa025 back to tile\xa024")
