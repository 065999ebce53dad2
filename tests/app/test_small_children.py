"""A team game on screen, for players who cannot read."""

from random import Random

import pytest
from playwright.sync_api import expect

from pnp._base.resources import LAYOUTS
from support.play_core import Game, actions
from support.playing import ready, tap

COTTAGE, CLOCKTOWER = (
    (LAYOUTS / f"{name}.yaml").read_text("utf-8")
    for name in ("pumpkin-cottage", "clocktower-house")
)
# This stands in for a device's voices, and notes what they are asked to say.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "far", lang: "en-GB", localService: false },
  { name: "far", lang: "fa-IR", localService: false },
  { name: "near", lang: "en-US", localService: true },
];
speechSynthesis.speak = ({ text, voice }) => said.push([voice.name, text]);
"""


def buttons(taps):
    for each in taps:
        yield from [each] if "cell" not in each else []
        yield from buttons(each["next"])


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("text", [COTTAGE, CLOCKTOWER], ids=["cottage", "clocktower"])
def test_every_button_has_a_picture_and_every_lantern_is_counted(text, lang):
    rng, lanterns = Random(1), []
    # A lucky team loses no lantern, so a game that ends early is followed by another.
    while len(lanterns) < 400:
        game = Game(text, [1, 1], lang=lang)
        while (question := game.now.get("question")) and len(lanterns) < 400:
            assert all("art" in each or "symbol" in each for each in buttons(question["taps"]))
            game.send("act", action=rng.choice(actions(question["taps"])))
            shared = game.now["scene"]["shared"]
            lanterns.append([(each["number"], each["spent"]) for each in shared])
    if text == COTTAGE:
        assert {lit + spent for [(lit, spent)] in lanterns} == {3}
        assert any(spent for [(_, spent)] in lanterns)
    else:
        assert not any(lanterns)


def test_one_person_plays_the_team_with_dots_hearts_and_a_voice(app):
    page = app.open(phone=True)
    page.add_init_script(VOICES)
    page.goto(page.url.partition("#")[0] + "#/play/b:pumpkin-cottage")
    page.reload()
    page.get_by_label("Read the tips aloud").check()
    tap(page, ".new-game .primary")
    title, text = (page.locator(f".tip {part}").text_content() for part in ("h2", "p"))
    assert page.evaluate("said") == [["near", title], ["near", text]]
    assert page.locator(".seats .icon-bot").count() == 0
    assert page.locator(".shared img").count() == 3
    assert page.locator(".player-panel").first.locator(".counts img").count() == 3

    tap(page, ".tip .plain")
    tap(page, ".tap:has(.small-wheel)")
    spun = page.locator(".prompt .dots > *").count()
    expect(page.locator(".prompt")).to_contain_text(f"You spun {spun}")


def test_no_voice_is_offered_that_is_not_on_the_device(app):
    page = app.open(phone=True, lang="fa")
    page.add_init_script(VOICES)
    page.goto(page.url.partition("#")[0] + "#/play/b:pumpkin-cottage")
    page.reload()
    tap(page, ".new-game .primary")
    expect(ready(page).locator(".tip")).to_be_visible()
    assert page.locator(".icon-speaker").count() == 0
