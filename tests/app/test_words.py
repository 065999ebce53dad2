"""The app says everything in each language, and speaks of its own controls."""

import re
from base64 import b64encode
from random import Random

import pytest

from pnp._app.words import AppWords
from pnp._games import GAMES, checking
from pnp._games.loading import load_text
from pnp._layouts.problems import LayoutError
from support.app import ask
from support.samples import CASTLE, HOUSE, castle, house

ENGLISH = re.compile(r"\b[a-z]+ [a-z]+ [a-z]+\b")
QUOTED = re.compile("'[^']*'|«[^»]*»")


def damaged(text, rng):
    slips = [*":,-[]{}|'\"\t\n #*!&\x01", "Z9", "999", "\n---\n", "A1-C3", "x" * 90, ": "]
    at = rng.randrange(len(text))
    return text[:at] + rng.choice([*slips, ""]) + text[at + rng.choice([0, 1, 5, 30]) :]


@pytest.mark.parametrize(
    "text",
    [
        castle("pawns: {two-hunters: [[A1], [F6]]}\nhouse-rules: {life: {2: 5}, max-life: 6}\n"),
        house(deck="{zombie: 17}", house_rules="{spinner: [1, 2, 3, 4], moves: straight}")
        + "characters: {max: {name: Jo, hearts: 4}}\nwaive: [size]\nformat: 1\n",
    ],
)
def test_what_is_wrong_with_a_file_is_said_in_persian(text):
    rng, words, said = Random(1), AppWords("fa"), set()
    for _ in range(400):
        try:
            problems = load_text(damaged(text, rng), "board.yaml").origin.notices
        except LayoutError as error:
            problems = error.problems
        said |= {words.say(each) for p in problems for each in (p.message, p.hint)}
    assert len(said) > 50
    assert [text for text in said if ENGLISH.search(QUOTED.sub("", text))] == []


@pytest.mark.parametrize(
    "text",
    [
        castle(A1="bat", B1="bat", C1="wall-n") + "waive: [sealed-area]\n",
        house(deck="{key: {2: 0}, launcher: 0}", doors="[A1-C3]", windows="[]", cards="[A1, A1]"),
    ],
)
def test_a_broken_rule_is_said_in_persian_wherever_it_is_shown(text):
    problems, words = checking.problems(load_text(text, "board.yaml")), AppWords("fa")
    said = {words.say(each) for problem in problems for each in (problem.message, problem.hint)}
    assert len(said) >= 8
    assert [text for text in said if re.search("[a-z]", text)] == []


def test_a_file_that_cannot_be_opened_names_its_line():
    content = b64encode(castle(B2="garlic").encode()).decode()
    assert ask("import", file="a.yaml", content=content)["error"].startswith("Line 5: unknown tile")
    assert ask("import", file="a.yaml", content=content, lang="fa")["error"].startswith("خط ۵")


@pytest.mark.parametrize("game", GAMES.values())
def test_hints_name_no_key_and_no_rule(game):
    phrases = AppWords("en").for_page()
    hints = [text for key, text in phrases.items() if re.search(r"(^|\.)(hint|problem)\.", key)]
    jargon = [rule for rule in game.checks.RULES if "-" in rule] + ["waive", "house-rules", "grid"]
    assert [hint for hint in hints if any(word in hint for word in jargon)] == []
    for rule in (rule for rule, may in game.checks.RULES.items() if may):
        assert AppWords("en", game.id).knows(f"waiver.{rule}")


@pytest.mark.parametrize("options", [{"cell": "10"}, {"link": "x"}, {"bleed": "x"}])
def test_a_print_option_is_refused_without_its_flag(options):
    assert "--" not in ask("print-pages", text=CASTLE, options=options)["error"]
    assert not ENGLISH.search(ask("print-pages", text=CASTLE, options=options, lang="fa")["error"])


@pytest.mark.parametrize("text", [CASTLE, HOUSE])
def test_every_part_and_piece_of_a_kit_has_a_name(text):
    form = ask("print-form", text=text, lang="fa")
    assert [name for name, label in form["parts"] + form["pieces"] if label.islower()] == []
