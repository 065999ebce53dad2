import json
from pathlib import Path
from random import Random

import pytest

from pnp._base import limits
from support import pdf
from support.samples import CASTLE, CASTLE_KIT, HOUSE, HOUSE_KIT, ROOT, castle, house

BOMB = "a: &a [x, x]\n" + "".join(
    f"{'a' * (n + 1)}: &{'a' * (n + 1)} [{', '.join(['*' + 'a' * n] * 9)}]\n" for n in range(1, 12)
)
NOISE = [
    *"[]{}:,|>#&*!-'\"\t\n\0 .0۳\u202e\x1b",
    "&a ",
    "*a",
    "!!binary ",
    "? ",
    "9" * 5000,
    "A0",
    "Z99",
    "-1",
    "\n  ",
    "[]",
    "²",
]


@pytest.mark.parametrize(
    "text",
    [
        CASTLE + "#" * limits.LAYOUT_BYTES,
        CASTLE + "waive: " + "[" * 5000 + "]" * 5000,
        CASTLE + BOMB,
        CASTLE + "  . . . . . .\n" * 30,
        CASTLE.replace("Test Castle", "x" * 81),
        CASTLE + "notes: " + "x" * 2001,
        house(deck="{zombie: 400}"),
    ],
    ids=["size", "nesting", "aliases", "grid", "name", "notes", "deck"],
)
def test_past_a_limit(run, save, text):
    assert "limit" in run("validate", save(text), status=2).output


def test_a_record_has_a_limit(run, save):
    record = save("[" * (limits.RECORD_LINE_BYTES + 1), "games.jsonl")
    assert "limit" in run("replay", CASTLE_KIT, record, status=2).output


def test_tags_never_run_code(run, save):
    text = castle("notes: !!python/object/apply:os.mkdir [made]")
    assert "tags" in run("validate", save(text), status=2).output
    assert not Path("made").exists()


def test_a_name_stays_harmless_text(run, save):
    name = "../<b>{x}</b>) Tj *a* \x1b[31m\x07\u202e"
    path = save(CASTLE.replace("Test Castle", json.dumps(name)))
    run("build", path, "--only", "cover", "--no-play")
    assert "../<b>{x}</b>) Tj *a*" in pdf.texts("output/board.pdf")[0]
    run("preview", path, "-o", "p.svg")
    assert "<b>" not in Path("p.svg").read_text("utf-8")
    assert not set("\x1b\x07\u202e") & set(run("simulate", path, "--games", 1).output)
    assert {file.name for file in Path().rglob("*.*")} == {"board.yaml", "board.pdf", "p.svg"}


def mutated(text, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randrange(len(text) + 1)
        end, other = start + rng.choice((0, 1, 1, 4, 30)), rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice([*NOISE, "", "", text[other : other + 20]]) + text[end:]
    return text


@pytest.mark.parametrize("name", ["castle", "house", "boathouse", "little-chapel"])
def test_mutated_layouts_give_no_traceback(run, save, name):
    rng, statuses = Random(name), set()
    clean = {"castle": CASTLE, "house": HOUSE}.get(name) or (
        ROOT / f"layouts/{name}.yaml"
    ).read_text()
    for number in range(250):
        result = run("validate", "--no-play", save(mutated(clean, rng)), status=None)
        statuses.add(result.exit_code)
        if result.exit_code == 1 and number % 4 == 0:
            run("build", "board.yaml", "--allow-invalid", "--only", "setup")
    assert {0, 2} <= statuses <= {0, 1, 2}


def with_odd_value(value, rng):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.12:
        return rng.choice(
            [None, True, 0, -1, 99, 1.5, "", "A1", "Z9", "move", [], {}, [[]], ["A1"]]
        )
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_odd_value(value[key], rng)
    return value


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_mutated_records_give_no_traceback(run, save, layout):
    run("simulate", layout, "--games", 1, "--record", "clean.jsonl")
    rng, clean, statuses = Random(layout), Path("clean.jsonl").read_text(), set()
    for number in range(200):
        text = (
            mutated(clean, rng)
            if number % 3 == 0
            else json.dumps(with_odd_value(json.loads(clean), rng))
        )
        statuses.add(run("replay", layout, save(text, "odd.jsonl"), status=None).exit_code)
    assert {1, 2} <= statuses <= {0, 1, 2}


@pytest.mark.parametrize(("door", "status"), [("A1-B1", 1), ("Z1-Z2", 2)])
def test_a_list_of_problems_is_capped(run, save, door, status):
    file = save(house(doors=f"[{', '.join([door] * 2000)}]", exit="[B12]"))
    assert len(run("validate", file, status=status).output) < 40_000
    [result] = run("validate", file, "--json", status=status)
    assert len(result["problems"]) < 60
    assert sum("limit of 50" in problem["message"] for problem in result["problems"]) == 1
