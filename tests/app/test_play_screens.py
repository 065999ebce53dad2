"""The Play screens on a phone: slips of the finger, small screens, and screen readers."""

from random import Random

import pytest
from playwright.sync_api import expect

from pnp._games.zombie_house.rules.content import CARDS
from pnp._games.zombie_house.screen import appearances, screen
from support.axe import check_accessibility
from support.playing import DUEL, double_tap, ready, tap, tool, touch

pytestmark = pytest.mark.slow

UPRIGHT, ON_ITS_SIDE = {"width": 390, "height": 664}, {"width": 750, "height": 340}

# Returns each word that is broken over two lines, and each control that the screen cuts off.
LAYOUT_FAULTS = """() => {
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const faults = [];
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest(".unseen")) continue;
    for (const word of node.data.matchAll(/[\\p{L}\\u200c]{2,}/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
      if (lines.size > 1) faults.push(`broken: ${word[0]}`);
    }
  }
  const fixed =
    ".game > :not(dialog) :is(button, .prompt, .privacy-screen h2):not(.target, .log *)";
  for (const control of document.querySelectorAll(fixed)) {
    const box = control.getBoundingClientRect();
    const room = control.closest(".action-panel, .game").getBoundingClientRect();
    const isCut = box.top < room.top - 1 || box.bottom > Math.min(room.bottom, innerHeight) + 1;
    if (isCut) faults.push(`cut off: ${control.textContent}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return faults;
}"""


def check_screen(page):
    for size in (ON_ITS_SIDE, UPRIGHT):
        page.set_viewport_size(size)
        page.wait_for_function("() => !document.getAnimations().length")
        assert page.evaluate(LAYOUT_FAULTS) == [], size
    check_accessibility(page)


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def has_focus(page):
    return page.evaluate("() => document.activeElement.closest('.game') !== null")


def test_a_double_tap_presses_one_button(local):
    page = local.open("#/play/b:moonlit-crypt/table", phone=True)
    check_screen(page)
    tap(page, ".big")
    check_screen(page)
    done = page.locator(".instructions .primary").bounding_box()
    double_tap(page, ".instructions .primary")
    expect(page.locator(".tip")).to_contain_text("The phone is the vampire")
    double_tap(page, ".tip .primary")
    expect(page.locator(".tip")).to_contain_text("actions a turn")
    double_tap(page, ".tip .primary")
    end = page.get_by_role("button", name="End turn").bounding_box()
    assert end["y"] + end["height"] <= done["y"] + 2
    double_tap(page, "text=End turn")
    expect(page.locator(".prompt")).to_contain_text("Hunter 2")


def test_the_instructions_outlive_reloads_and_tools(local):
    def listed():
        return ready(page).locator(".instructions li").all_inner_texts()

    page = local.open("#/play/b:moonlit-crypt/table", phone=True)
    touch(page, ".tick")
    tap(page, ".big")
    page.reload()
    assert "pawns on 24" in listed()[0]
    assert page.locator(".target").count() == 0
    tap(page, ".instructions .primary")
    page.reload()
    assert listed() == []
    for name in ("A1", "B1", "B1", "A1"):
        tap(page, f".target[data-cell={name}]")
        assert has_focus(page)
    tap(page, tool("undo"))
    tap(page, tool("map"))
    tap(page, tool("undo"))
    assert has_focus(page)
    page.reload()
    assert [text.replace("\xa0", " ") for text in listed()] == [
        "Move Hunter 1's pawn from tile 24 back to tile 25.",
        "Move Hunter 1's pawn from tile 25 back to tile 24.",
    ]

    page.locator("[role=gridcell][tabindex='0']").focus()
    expect(page.locator(":focus")).to_contain_text("tile\xa024, floor, Hunter 1")
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_contain_text("tile\xa025")


def test_the_spinner_always_equals_the_spins_that_the_table_saw(local):
    """Beside a printed house the app is only the spinner, and no spin can be taken back."""
    page, rng, seen = local.open("#/play/b:hollow-oak-farm/table", phone=True), Random(1), []
    for step in rng.sample(["tap", "tap", "double tap", "reload", "reload"], k=5):
        if step == "reload":
            page.reload()
        else:
            (touch if step == "tap" else double_tap)(page, ".wheel-button")
            expect(page.locator(".spun .tag")).to_have_text(f"Spin {len(seen) + 1}")
            seen.insert(0, page.locator(".spun h2").inner_text())
        expect(page.locator(".spun h2")).to_have_text(seen[0] if seen else "Tap the wheel.")
        expect(page.locator(".earlier .unseen")).to_have_text(seen[1:])
    check_screen(page)


def test_the_screen_stays_awake_only_during_a_game(local):
    page = local.open("#/play/b:moonlit-crypt", phone=True)
    page.evaluate("""() => {
        window.locks = new Set();
        navigator.wakeLock.request = async () => {
            const lock = new EventTarget();
            lock.release = () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
            locks.add(lock);
            return lock;
        };
    }""")
    tap(page, ".big")
    assert page.evaluate("() => locks.size") == 1
    page.evaluate("""() => {
        locks.forEach((lock) => lock.release());
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert page.evaluate("() => locks.size") == 1
    page.go_back()
    page.wait_for_function("() => locks.size === 0")


def test_one_tap_chooses_a_side(local):
    def seats():
        return page.locator(".seat-row select").evaluate_all(
            "(all) => all.map((each) => each.value)"
        )

    page = local.open("#/play/b:moonlit-crypt", phone=True)
    page.get_by_role("button", name="The vampire").tap()
    assert seats() == ["beginner"] * 3 + ["1"]
    page.get_by_role("button", name="3", exact=True).tap()
    assert seats() == ["beginner"] * 2 + ["1"]
    page.get_by_role("button", name="The hunters").tap()
    page.locator(".seat-row select").last.select_option("1")
    assert seats() == ["beginner"] * 2 + ["1"]
    assert not page.locator(".lobby input[type=file]").get_attribute("accept")


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_each_screen_of_a_castle_fits_and_passes_axe(local, lang):
    page = local.open_text(DUEL, "play", phone=True, lang=lang)
    lobby = page.url
    touch(page, ".side-choice button:last-child")
    tap(page, ".big")
    check_screen(page)  # The privacy screen.
    tap(page, ".privacy-screen .primary")
    check_screen(page)  # A tip.
    for control in (".tip .plain", ".target[data-cell=B2]", ".privacy-screen .plain"):
        tap(page, control)
    check_screen(page)  # The question of who asks for the undo.
    close_dialog(page)
    for control in (".privacy-screen .primary", ".target[data-cell=A1]", ".target[data-cell=B1]"):
        tap(page, control)
        assert has_focus(page)
    tap(page, tool("map"))
    tap(page, ".target[data-cell=B1]")
    check_screen(page)
    tap(page, ".arrow:nth-child(3)")
    check_screen(page)  # The ending.
    tap(page, ".ending .primary")
    expect(page.locator(".controls")).to_be_visible()
    tap(page, ".controls .icon-last")
    check_screen(page)
    page.goto(lobby)
    game = page.locator(".saved-game")
    expect(game).to_contain_text({"en": "Winner: the hunters", "fa": "برنده: شکارچی‌ها"}[lang])
    expect(game.locator(".side").last).to_contain_text(
        {"en": "2 as Vampire", "fa": "خون‌آشام"}[lang]
    )
    check_screen(page)


def test_a_board_that_breaks_a_rule_still_lists_its_games(local):
    page = local.open_text(DUEL, "play", phone=True)
    lobby = page.url
    tap(page, ".big")
    page.goto(lobby)
    page.evaluate("""async () => {
        const { state, update } = await import("./shell/state.js");
        const text = state.board.draft.text.replace("  . . . .", "  bat . . .");
        update(state.board, { draft: { ...state.board.draft, text } });
        update(state.board.view, { legal: false });
    }""")
    expect(page.locator(".play-notice .saved-game")).to_contain_text("before the board was changed")
    check_screen(page)
    tap(page, ".saved-game .primary")


def test_a_large_hand_stays_readable(local, monkeypatch):
    cards = [id for id, card in CARDS.items() if card.group != "monsters"]
    monkeypatch.setattr(
        "pnp._games.zombie_house.screen.screen._player_panel", with_hand([*cards, *["planks"] * 11])
    )
    page = local.open("#/play/b:hollow-oak-farm", phone=True, lang="fa")
    touch(page, ".new-game .segments button:last-child")
    touch(page, ".tick")
    tap(page, ".big")
    check_screen(page)
    boxes = page.locator(".seats .held .art").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            assert abs(a["x"] - b["x"]) >= a["width"] or abs(a["y"] - b["y"]) >= a["height"]
    for control in (".cover-all", tool("more")):
        tap(page, control)
        check_screen(page)
        close_dialog(page)
        assert has_focus(page)
    expect(page.locator(".seats .held b").first).to_have_text("×۱۲")


def with_hand(cards):
    """Return a stand-in for the function that lists what a player holds."""
    usual = screen._player_panel

    def panel(position, seat, words):
        held = (
            [appearances.card(position.setup, name, words) for name in cards] if seat == 1 else []
        )
        return usual(position, seat, words)._replace(cards=held)

    return panel
