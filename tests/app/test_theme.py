"""A ghost house's screens have the theme's words, drawings and colours, on every host."""

import json
import re

import pytest
from playwright.sync_api import expect

from pnp._base.resources import LAYOUTS
from pnp._games import GAMES
from support.app import settled
from support.gentleness import grim_words
from support.play_core import Game, ask
from support.playing import ready, tap, tool, touch

GHOSTS = GAMES["zombie-house"].themes["ghosts"]
COTTAGE = (LAYOUTS / "pumpkin-cottage.yaml").read_text("utf-8")
ALL_THAT_IS_SAID = """() => [
  document.title,
  document.body.textContent,
  ...[...document.querySelectorAll("[aria-label], [alt], [title]")].flatMap((each) =>
    ["aria-label", "alt", "title"].map((name) => each.getAttribute(name) ?? "")),
].join(" ")"""


def assert_gentle(page):
    # Design's choice of theme has to name the usual one.
    said = page.evaluate(ALL_THAT_IS_SAID).replace("Zombies", "", 1)
    assert grim_words(said) == []
    usual = re.findall(r"art/([\w-]+)\.svg", page.locator("body").inner_html())
    assert not GHOSTS.drawings().keys() & usual


@pytest.mark.slow
def test_design_play_and_print_are_gentle(app):
    page = app.open("#/design/b:pumpkin-cottage", phone=True)
    for name in ("board", "rules", "deck", "check", "family"):
        settled(page).locator(f".to-{name}").click()
        assert_gentle(settled(page))

    page.locator(".places a[href^='#/print/']").click()
    expect(page.locator(".sheets canvas").first).to_be_visible()
    assert_gentle(page)

    page.locator(".places a[href^='#/play/']").click()
    expect(page.locator(".new-game")).to_be_visible()
    assert_gentle(page)
    for index in range(page.locator(".to-printed").count()):
        touch(page, f".to-printed >> nth={index}")
        expect(page.locator(".new-game")).to_have_count(0)
        page.wait_for_selector("main > [aria-busy=false]")
        assert_gentle(page)
        page.go_back()
    tap(page, ".new-game .primary")
    for _ in range(3):
        tap(page, tool("hint"))
        tap(page, ".hinted")
        assert_gentle(ready(page))
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")


def test_the_play_screen_has_the_themes_colours():
    answers = [ask("board", text=COTTAGE), Game(COTTAGE, [1, 1]).act("spin")]
    painted = set(re.findall("#[0-9a-f]{6}", json.dumps(answers)))
    assert painted & set(GHOSTS.colours().values())
    assert not painted & set(GHOSTS.colours())
