import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import pnp
from pnp._base.words import Words
from pnp._games import GAMES
from pnp._play.tally import Tally, wilson
from pnp._play.verdict import verdict
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT, castle, house

BOTH = pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])


def test_wilson_against_published_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe 1998
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("wins", "games", "words"),
    [
        (500, 1000, "among skilled players, the board is fair"),
        (700, 1000, "favours the hunters"),
        (300, 1000, "favours the vampire"),
        (560, 1000, "leans a little to the hunters"),
        (440, 1000, "leans a little to the vampire"),
        (5, 10, "more games"),
    ],
)
def test_the_verdict(wins, games, words):
    tally = Tally(games, wins=Counter(hunters=wins, vampire=games - wins))
    game = GAMES["vampire-radar"]
    said = verdict(game.playtest, tally, {"hunters": "skilled"}, Words("en", game.folder))
    assert words in said
    assert "bot games" in said


@BOTH
def test_spawned_workers_give_the_same_results_and_records(run, layout):
    args = ["simulate", layout, "--games", "130", "--seed", "7", "--json", "--record"]
    script = (
        "import multiprocessing as m, pnp._hosts.cli as c; m.set_start_method('spawn'); c.main()"
    )
    spawned = subprocess.run(
        [sys.executable, "-c", script, *args, "a.jsonl", "--jobs", "3"],
        capture_output=True,
        check=True,
    )
    alone = run(*args, "b.jsonl", "--jobs", 1)
    assert json.loads(spawned.stdout) | {"seconds": 0} == alone | {"seconds": 0}
    assert Path("a.jsonl").read_bytes() == Path("b.jsonl").read_bytes()
    winners = Counter(
        json.loads(line)["winner"] for line in Path("a.jsonl").read_text().splitlines()
    )
    assert winners == Counter({**alone["wins"], None: alone["unfinished"]})
    assert run("replay", layout, "a.jsonl", "--json")["games"] == 130


def test_seed_and_bots_matter():
    usual = pnp.simulate(CASTLE_KIT, games=50)
    assert pnp.simulate(CASTLE_KIT, games=50, seed=2).actions != usual.actions
    assert pnp.simulate(CASTLE_KIT, games=50, bots={"hunters": "random"}).wins["hunters"] <= 1


def test_a_broken_layout_is_not_played(run, save):
    assert "corner-blank" in run("simulate", save(castle(A1="bullet", E1=".")), status=1).output


@pytest.mark.parametrize(
    ("layout", "titles"),
    [
        (CASTLE_KIT, ["pawns die", "vampire hides", "vampire is hit"]),
        (HOUSE_KIT, ["are eaten", "5 players"]),
    ],
)
def test_the_report(run, layout, titles):
    output = run("simulate", layout, "--games", 3, "--report", "r.pdf").output
    [text] = pdf.texts("r.pdf")
    for words in ("95% interval", "Length:", "Endings:", "bot games"):
        assert words in output
        assert words in text
    for title in (*titles, "nobody came", "Game length", "by player count", "2 players"):
        assert title in text


@pytest.mark.parametrize(
    ("layout", "players", "games", "low", "high"),
    [
        ("amber-tower", 4, 1000, 0.45, 0.55),
        ("amber-tower", 3, 1000, 0.45, 0.55),
        ("velvet-castle", 4, 1000, 0.45, 0.55),
        ("velvet-castle", 3, 600, 0.4, 0.5),
        (CASTLE_KIT, 4, 1000, 0.52, 0.65),
        ("rusty-manor", 4, 200, 0.7, 0.9),
        ("silver-gallery", 3, 400, 0.6, 0.75),
        ("crimson-vault", 3, 600, 0.3, 0.42),
        ("fox-end", 4, 200, 0.65, 0.9),
        ("thistle-lodge", 4, 200, 0.15, 0.35),
    ],
)
@pytest.mark.slow
def test_bundled_boards_are_what_their_notes_say(layout, players, games, low, high):
    first_side, _ = pnp.simulate(layout, players=players, games=games).wins.values()
    assert low <= first_side / games <= high


def test_a_book_has_two_castles_to_a_page(run):
    run("book", CASTLE_KIT, HOUSE_KIT, "rusty-manor", "crimson-vault", "--games", 20, "-o", "b.pdf")
    first, second, third = pdf.texts("b.pdf")
    assert "Moonlit Crypt" in first
    assert "Rusty Manor" in first
    assert [len(re.findall(r"Radar \d", page)) for page in (first, second)] == [8, 4]
    assert f"Hunters win {5 * pnp.simulate(CASTLE_KIT, games=20).wins['hunters']}%" in first
    assert "Survivors win" in third


def test_a_board_in_a_book_stays_on_one_page(run):
    run("book", CASTLE_KIT, "little-chapel", "rusty-manor", "--games", 1, "-o", "b.pdf")
    [page] = [text for text in pdf.texts("b.pdf") if "Pawns on" in text]
    assert "Little Chapel" in page


def test_a_book_gives_a_boards_title_and_says_that_own_cards_need_its_kit(run, save):
    own = {"card_types": "{clown: {like: zombie}}", "deck": "{clown: 1, zombie: 16}"}
    run("book", save(house(name="Home", title="The Great Escape", **own)), "--games", 1)
    [page] = pdf.texts("output/book.pdf")
    assert "The Great Escape: Home" in page
    assert "the pieces of its own kit" in page


@pytest.mark.parametrize(
    "command",
    [("book", "--games", 1), ("export", "--to", "images", "--no-play", "--dpi", 36, "--cell", 20)],
)
def test_a_label_that_is_left_out_of_a_book_or_an_export_is_reported(run, save, command):
    text = f"""game: zombie-house
grid: [A..........., {", ".join(["." * 12] * 11)}]
rooms: {{A: {{label: {"W" * 40}}}}}
doors: [A1-B1]
start: [A12]
exit: [L1]
"""
    assert run(*command, save(text)).output.count("is left out") == 1
