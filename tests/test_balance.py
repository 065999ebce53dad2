"""The search against boards whose true figures are known, and once with real games."""

import math
from collections import Counter
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

import pnp
from pnp._base.pausing import finish
from pnp._games import GAMES, checking
from pnp._hosts.workers import Workers
from pnp._jobs import balance
from pnp._play.series import Played, Runner
from pnp._play.tally import Tally
from support.app import ask
from support.samples import CASTLE, HOUSE, castle, house, read

EIGHT_BY_EIGHT = "game: vampire-radar\nwaive: [size, tile-count]\ngrid: |\n" + "".join(
    f"  . {' '.join([tile] * 6)} .\n" for tile in [".", ".", "bullet", ".", ".", ".", ".", "."]
)


@pytest.fixture
def world(monkeypatch):
    """Replaces the bots by coin tosses, with odds that the test gives for each layout."""

    def install(chance):
        def play(runner, batches):
            for series, numbers in batches:
                rng = Random(f"{series.seed}/{numbers}")
                rate = chance(series.layout.for_players(series.players), series.players)
                wins = Counter(series.playtest.sides[rng.random() >= rate] for _ in numbers)
                yield Played(Tally(len(numbers), wins=wins), b"")

        monkeypatch.setattr(Runner, "play", play)
        monkeypatch.setattr(Workers, "play", play)

    return install


def odds(points):
    return 1 / (1 + math.exp(-points))


def castle_odds(lead):
    return lambda board, players: odds(
        lead + 0.2 * (board.bullets - 6) - 0.7 * (board.life - 4) + 0.4 * (players == 4)
    )


def house_odds(board, players):
    kits = board.deck["first-aid"] - 6
    teeth = board.weights[1] / sum(board.weights) - 1 / 3
    return odds(0.7 * (board.hearts - 3) + 0.14 * kits + 0.36 * (players - 4) - 6 * teeth)


def test_a_fair_board_is_left_as_it_is(world, save):
    world(lambda board, players: 0.5)
    result = pnp.balance(save(CASTLE))
    assert (result.changes, result.reached, result.before) == ((), True, result.after)
    assert Path(result.file).read_text() == CASTLE


def test_a_turned_wall_goes_before_any_swap_or_rule(world, save):
    drawn = read(CASTLE).tiles
    world(lambda board, players: 0.65 if board.tiles == drawn else 0.5)
    result = pnp.balance(save(CASTLE), players=4)
    [change] = result.changes
    assert change.startswith("Turn the wall at ")
    assert pnp.validate(result.file, play=False).problems == ()
    assert "house-rules" not in Path(result.file).read_text()


@pytest.mark.parametrize("seed", range(5))
def test_each_count_gets_its_own_rules_and_comments_stay(world, save, seed):
    world(chance := castle_odds(1.4))
    text = "# Our castle\n" + castle("house-rules:\n  bullets: 6  # as in the box\n")
    result = pnp.balance(save(text), seed=seed)
    fair = read(written := Path(result.file).read_text())
    assert "# Our castle\n" in written
    assert "# as in the box" in written
    assert fair.tiles == read(text).tiles
    assert list(result.after) == ["2", "3", "4"]
    assert all(abs(chance(fair.for_players(n), n) - 0.5) < 0.055 for n in (2, 3, 4))
    assert result.before["4"] > 80
    assert len(result.changes) <= 4
    assert any("the vampire starts with 6\u00a0bats, not 4" in c.lower() for c in result.changes)


@pytest.mark.parametrize("seed", range(3))
def test_one_rule_goes_before_two_that_pull_against_each_other(world, save, seed):
    by_bats_and_bullets = {
        4: {3: 0.5, 4: 0.63, 5: 0.69, 6: 0.77},
        5: {5: 0.42, 6: 0.58},
        6: {6: 0.3, 9: 0.42, 12: 0.5},
    }

    def chance(board, players):
        rates = by_bats_and_bullets[min(board.life, 6)]
        return max([rate for least, rate in rates.items() if board.bullets >= least], default=0.2)

    world(chance)
    result = pnp.balance(save(CASTLE), players=4, keep_board=True, seed=seed)
    assert result.changes == ("With 4 players, share out 3\u00a0bullets, not 6.",)


@pytest.mark.parametrize("keep_board", [False, True])
def test_a_house_keeps_its_plan_and_its_deck_counts(world, save, keep_board):
    world(house_odds)
    result = pnp.balance(save(HOUSE), keep_board=keep_board)
    fair = read(Path(result.file).read_text())
    assert result.reached
    assert fair.marks == read(HOUSE).marks
    assert any(rule.startswith("deck/") for rule in fair.given_rules()) != keep_board
    assert pnp.validate(result.file, play=False).problems == ()


def test_a_last_point_or_two_are_not_worth_another_rule(monkeypatch, save):
    def play(runner, batches):
        for series, numbers in batches:
            board = series.layout.for_players(4)
            rate = 0.25 * board.hearts - 0.475 + 0.025 * (board.deck["first-aid"] - 6)
            won = int(rate * numbers.stop) - int(rate * numbers.start)
            wins = Counter(survivors=won, monsters=len(numbers) - won)
            yield Played(Tally(len(numbers), wins=wins), b"")

    monkeypatch.setattr(Workers, "play", play)
    result = pnp.balance(save(HOUSE), players=4)
    assert result.changes == ("With 4 players, characters start with 4\u00a0hearts, not 3.",)


def test_counts_that_were_not_asked_for_keep_their_rules(world, save):
    world(house_odds)
    result = pnp.balance(save(HOUSE), players=[2])
    fair = read(Path(result.file).read_text())
    assert result.changes == ("With 2 players, characters start with 4\u00a0hearts, not 3.",)
    assert [fair.rule("hearts", n) for n in (2, 3, 4, 5)] == [4, 3, 3, 3]


def test_the_changes_in_persian(world):
    world(house_odds)
    outcome = finish(balance.run(balance.goal(read(HOUSE), players=[2]), Runner()))
    assert outcome.changes("fa") == ["در بازی ۲ نفره، شخصیت‌ها به‌جای ۳ قلب با ۴ قلب شروع می‌کنند."]


@pytest.mark.parametrize("layout", ["little-chapel", EIGHT_BY_EIGHT])
def test_custom_sizes_and_waived_counts(world, save, layout):
    world(castle_odds(3))
    result = pnp.balance(layout if "\n" not in layout else save(layout), players=3)
    assert result.reached
    assert pnp.validate(result.file, play=False).ok


def test_out_of_reach_it_says_how_near_it_came(world, run, save):
    world(lambda board, players: min(0.3, 0.1 * board.hearts))
    output = run("balance", save(house(house_rules="{hearts: 1}")), "--players", 4).output
    assert "50% was not reached; this comes within" in output
    assert 3 <= read(Path("board-fair.yaml").read_text()).rule("hearts", 4) <= 5


def plateau(chance):
    """The same odds, but exactly 0 or 1 where they are far from even."""
    return lambda board, n: round(rate) if abs((rate := chance(board, n)) - 0.5) > 0.4 else rate


@pytest.mark.parametrize("keep_board", [False, True])
@pytest.mark.parametrize(
    ("text", "chance"),
    [
        (castle("house-rules: {life: 14, max-life: 14}"), castle_odds(0)),
        (castle("house-rules: {bullets: 40}"), castle_odds(0)),
        (house(house_rules="{hearts: 20}"), house_odds),
        (
            house(house_rules="{spinner: [1, 60, 1, 1]}"),
            lambda board, n: odds(10 - 30 * board.weights[1] / sum(board.weights)),
        ),
        (  # No rule helps alone.
            castle("house-rules: {bullets: 0, life: 9, max-life: 9}"),
            lambda board, n: min(odds(0.3 * (board.bullets - 8)), odds(0.8 * (4 - board.life))),
        ),
    ],
    ids=["bats", "bullets", "hearts", "teeth", "two rules"],
)
def test_it_gets_off_a_plateau(world, save, monkeypatch, text, chance, keep_board):
    world(plateau(chance))
    monkeypatch.setattr(checking, "unplayable", lambda layout: None)
    result = pnp.balance(save(text), players=4, keep_board=keep_board)
    assert result.before["4"] in (0, 100)
    assert result.reached


NEVER_WON = "game: vampire-radar\nwaive: [size, tile-count]\nhouse-rules: {bullets: 2}\ngrid: |\n"
NEVER_WON += "  . . . .\n" * 4


def test_too_few_bullets_get_more_and_a_count_left_unplayable_is_named(run, save, monkeypatch):
    monkeypatch.setattr(GAMES["vampire-radar"].tuning, "GAMES", 200)
    said = run("balance", save(NEVER_WON), "--players", 2, "--jobs", 1).output
    assert read(Path("board-fair.yaml").read_text()).rule("bullets", 2) > 2
    assert "board-fair.yaml is not playable: with 3 players the hunters won none" in said


def test_the_app_says_that_a_proposal_is_not_playable(world):
    world(castle_odds(0))
    proposal = ask("make-fair", text=NEVER_WON, players=2)
    assert "won none" in proposal["unplayable"]


def test_it_never_replaces_a_file(world, run, save):
    world(house_odds)
    mine, other = save(HOUSE), save("mine", "board-fair.yaml")
    assert run("balance", mine, "--players", 4, "--json")["file"] == "board-fair-2.yaml"
    for taken in (mine, other):
        assert "exists already" in run("balance", mine, "-o", taken, status=2).output
    assert (mine.read_text(), other.read_text()) == (HOUSE, "mine")


def test_an_interruption_leaves_nothing(world, run, save):
    def interrupted(board, players):
        raise KeyboardInterrupt

    world(interrupted)
    run("balance", save(HOUSE), "-o", "fair.yaml", status=130)
    assert [path.name for path in Path().iterdir()] == ["board.yaml"]


@pytest.mark.parametrize(
    ("args", "message"),
    [(["--target", "nan"], "0 to 100"), (["--players", "9"], "not 9"), (["--players", "x"], "3,4")],
)
def test_bad_options(run, save, args, message):
    assert message in run("balance", save(HOUSE), *args, status=2).output


@pytest.mark.slow
def test_with_real_games_the_figure_holds_under_another_seed(monkeypatch, save):
    monkeypatch.setattr(GAMES["vampire-radar"].tuning, "GAMES", 600)
    result = pnp.balance(save(castle("house-rules: {life: 1}")), players=4, keep_board=True)
    assert result.before["4"] > 75
    assert 0.42 < pnp.simulate(result.file, games=600, seed=99).wins["hunters"] / 600 < 0.58


def test_the_copy_of_a_zip_is_a_zip_with_its_pictures(world, save):
    world(house_odds)
    with ZipFile("home.zip", "w") as archive:
        archive.writestr("home.yaml", HOUSE)
        archive.writestr("key.svg", "<svg/>")
    with ZipFile(pnp.balance("home.zip", players=2).file) as copy:
        assert (copy.filename, copy.read("key.svg")) == ("home-fair.zip", b"<svg/>")
    pnp.balance("home.zip", players=2, output="plain.yaml")
    assert read(Path("plain.yaml").read_text()).rule("hearts", 2) == 4
