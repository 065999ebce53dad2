import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pnp._games import GAMES
from support import pdf
from support.samples import CASTLE, HOUSE, ROOT, castle, house

BROKEN = castle(A1="bullet", E1=".", D1="bat", F5=".")
NO_BULLETS = CASTLE.replace("bullet", ".") + "waive: [tile-count]\nhouse-rules: {bullets: 0}"


def test_validate_reports_everything_like_a_compiler(run, save):
    output = run("validate", save(BROKEN), status=1).stdout
    for part in (
        "error[corner-blank]",
        "board.yaml:4:3",
        "[bullet]",
        "error[bat-adjacent]",
        "hint:",
    ):
        assert part in output
    assert "for a legal board, swap" in output


def test_validate_handles_every_file_and_the_highest_status_wins(run, save):
    for name, text in {"a.yaml": CASTLE, "b.YML": BROKEN, "c.yaml": "[", "d.txt": ""}.items():
        save(text, f"boards/{name}")
    results = run("validate", "boards", "nowhere.yaml", "--json", status=2)
    assert [(r["ok"], r["playable"]) for r in results] == [(True, True), *[(False, None)] * 3]
    problem = results[1]["problems"][1]
    assert [problem[key] for key in ("rule", "cells", "line", "column")] == [
        "bat-adjacent",
        ["D1", "D2"],
        4,
        14,
    ]


@pytest.mark.parametrize(
    "text",
    [
        NO_BULLETS,
        house(
            deck="{zombie: 100}",
            waive="[deck-count]",
            house_rules="{hearts: 1, spinner: [1, 100, 1, 1]}",
        ),
    ],
    ids=["castle", "house"],
)
def test_an_unplayable_layout_says_what_was_tried(run, save, text):
    [result] = run("validate", save(text), "--json", status=1)
    assert (result["playable"], result["problems"][-1]["rule"]) == (False, "unplayable")
    assert "300 games" in result["problems"][-1]["message"]
    assert run("validate", "board.yaml", "--no-play", "--json")[0]["playable"] is None


def test_a_bare_build_writes_both_kits_and_always_the_same(run):
    assert run("build").output.count("playable") == 2
    run("build", "-o", "again")
    for name in ("moonlit-crypt.pdf", "hollow-oak-farm.pdf"):
        assert Path("output", name).read_bytes() == Path("again", name).read_bytes()


@pytest.mark.parametrize(("text", "rule"), [(BROKEN, "corner-blank"), (NO_BULLETS, "unplayable")])
def test_a_broken_layout_builds_nothing_unless_allowed(run, save, text, rule):
    earlier = save("earlier", "output/board.pdf")
    assert f"error[{rule}]" in run("build", save(text), status=1).output
    assert (earlier.read_text(), list(earlier.parent.iterdir())) == ("earlier", [earlier])
    assert f"warning[{rule}]" in run("build", "board.yaml", "--allow-invalid").output
    assert "Test Castle" in pdf.texts(earlier)[0]


@pytest.mark.parametrize(
    "text",
    [
        "game: vampire-radar\ngrid: |\n  radar",
        "game: vampire-radar\ngrid: |\n" + f"  radar {'. ' * 25}\n" * 26,
        "game: zombie-house\nstart: []\nexit: []\ngrid: |\n  K",
    ],
    ids=["tiny", "huge", "shed"],
)
def test_any_readable_layout_can_be_drawn(run, save, text):
    [built] = run("build", save(text), "--allow-invalid", "--json")
    assert built["pages"] == len(pdf.texts(built["file"]))
    run("preview", "board.yaml", "-o", "p.svg", status=1)


def test_layouts_with_one_stem_keep_their_own_output(run, save):
    paths = [save(CASTLE, "a/x.yaml"), save(HOUSE, "b/X.yml"), save(CASTLE, "x-2.yaml")]
    built = run("build", *paths, paths[0], "--only", "cover", "--no-play", "--json")
    assert [Path(entry["file"]).name for entry in built] == ["x.pdf", "X-3.pdf", "x-2.pdf"]


@pytest.mark.parametrize("game", GAMES)
def test_new_writes_a_valid_layout_and_never_overwrites(run, game):
    run("new", game, "mine.yaml")
    assert run("validate", "mine.yaml", "--json")[0] | {"file": ""} == {
        "file": "",
        "ok": True,
        "playable": True,
        "problems": [],
    }
    Path("mine.yaml").write_text("mine")
    run("new", game, "mine.yaml", status=2)
    assert Path("mine.yaml").read_text() == "mine"


def test_the_bundled_layouts_are_listed_and_playable(run):
    listed = run("list", "--json")
    assert all(entry["notes"][:20] in run("list").output for entry in listed)
    results = run("validate", *(entry["name"] for entry in listed), "--json")
    assert [r["playable"] for r in results] == [True] * len(list(ROOT.glob("layouts/*.yaml")))


def test_preview_marks_problems(run, save):
    def red(name):
        with Image.open(name) as picture:
            colours = picture.convert("RGB").getcolors(1 << 24)
        return sum(count for count, colour in colours if colour == (0xE0, 0x10, 0x2F))

    run("preview", save(CASTLE), "-o", "good.png")
    run("preview", save(BROKEN), "-o", "bad.png", status=1)
    assert red("good.png") == 0 < red("bad.png")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("bild", "did you mean build?"),
        ("new vampire x.yaml", "did you mean vampire-radar?"),
        ("build --only tils", "Did you mean tiles, "),
        ("build moonlit-crypt --only cards", "The parts of Vampire Radar are"),
        ("build --back-offset 1", "two numbers"),
        ("build --bleed nan", "--bleed needs"),
        ("build --dpi 0", "--dpi needs"),
        ("build --art nowhere", "cannot read this art folder"),
        ("preview moonlit-crypt -o x.gif", ".svg or .png"),
        ("simulate moonlit-crypt --players 5", "2 to 4 players"),
        ("simulate moonlit-crypt --bot ghost=random", "hunters, vampire"),
        ("simulate moonlit-crypt --bot vampire", "SIDE="),
        ("simulate moonlit-crypt --record x.yaml", "would replace a layout"),
        ("generate vampire-radar --balance 101", "0 to 100"),
        ("validate .", "holds no layout"),
    ],
)
def test_wrong_usage(run, args, message):
    assert message in run(*args.split(), status=2).output
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("args", [["--help"], ["validate", "moonlit-crypt"]])
def test_light_commands_import_no_heavy_library(args):
    command = [sys.executable, "-X", "importtime", "-m", "pnp", *args]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert [
        name for name in ("reportlab", "PIL", "flask", "uharfbuzz", "svgwrite") if name in imports
    ] == []
