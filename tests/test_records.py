import json
import re
from pathlib import Path

import pytest

import pnp
from support.samples import CASTLE_KIT, HOUSE_KIT, ROOT

RELEASED = ROOT / "tests/released"


@pytest.fixture
def record(run):
    def first_game(layout):
        run("simulate", layout, "--games", 1, "--record", "games.jsonl")
        return json.loads(Path("games.jsonl").read_text())

    return first_game


def first(game, key):
    return next(action for turn in game["turns"] for action in turn["actions"] if key in action)


@pytest.mark.parametrize(
    ("layout", "forge", "message"),
    [
        (CASTLE_KIT, lambda game: game.update(start="A1"), "rim"),
        (CASTLE_KIT, lambda game: game.update(winner=None), "the winner is"),
        (CASTLE_KIT, lambda game: game["turns"].pop(), "stops before"),
        (CASTLE_KIT, lambda game: game["turns"].pop(0), "turn 1: it is the turn of hunter 1"),
        (CASTLE_KIT, lambda game: game["turns"].append(game["turns"][0]), "already over"),
        (CASTLE_KIT, lambda game: first(game, "radar").update(radar=11), "should say"),
        (CASTLE_KIT, lambda game: first(game, "radar").pop("radar"), "should say"),
        (CASTLE_KIT, lambda game: first(game, "to").update(to="C3"), "action 1: C3 is not next to"),
        (
            CASTLE_KIT,
            lambda game: game["turns"][0]["actions"].append(first(game, "to")),
            "turn is over",
        ),
        (HOUSE_KIT, lambda game: game["deal"].popitem(), "not this layout's deck"),
        (HOUSE_KIT, lambda game: first(game, "path")["path"].append("A1"), "A1 is not next to"),
        (HOUSE_KIT, lambda game: game["turns"][0]["actions"].pop(), "cannot end"),
        (HOUSE_KIT, lambda game: game.update(escaped=[9]), "'escaped' should be"),
    ],
)
def test_a_forged_game_is_caught(run, save, record, layout, forge, message):
    game = record(layout)
    honest = json.dumps(game)
    forge(game)
    path = save(f"{honest}\n\n{json.dumps(game)}\n", "games.jsonl")
    [problem] = run("replay", layout, path, "--json", status=1)["problems"]
    assert (problem["game"], problem["line"]) == (2, 3)
    assert message in problem["message"]


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
@pytest.mark.parametrize(
    "form",
    [
        lambda text: ("\ufeff" + text).encode(),
        lambda text: f"\r\n{text}\r\n".encode("utf-16"),
        lambda text: text.upper().replace("TRUE", "true").replace("FALSE", "false"),
        lambda text: text.replace('"', "”").replace(" ", "\u00a0").replace("-", "–"),
        lambda text: "\u200f" + text.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")),
        lambda text: f"```json\n// a good game\n{text}\n```\n",
        lambda text: re.sub(r": (\d)", r": \1.0", text),
    ],
    ids=["mark", "notepad", "upper", "word-processor", "persian", "pasted", "points"],
)
def test_a_record_in_ordinary_forms(run, save, record, layout, form):
    text = json.dumps(record(layout))
    clean = run("replay", layout, "games.jsonl").output
    assert "Round 1" in clean
    assert run("replay", layout, save(form(text), "games.jsonl")).output == clean


@pytest.mark.parametrize(
    ("text", "message"), [("", "holds no game"), ("{", "games.jsonl:1"), ('{"format": 2}', "newer")]
)
def test_what_is_no_record(run, save, text, message):
    assert message in run("replay", CASTLE_KIT, save(text, "games.jsonl"), status=2).output


@pytest.mark.parametrize("layout", sorted(RELEASED.glob("*.yaml")), ids=lambda path: path.stem)
def test_files_of_released_formats_still_open(run, layout):
    """Files in this folder are never changed; a new format adds its own."""
    assert pnp.validate(layout, play=False).ok
    assert run("replay", layout, layout.with_suffix(".jsonl"), "--json")["ok"]
