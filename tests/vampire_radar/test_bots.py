import gc
import hashlib
import importlib
import json
import re
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.bots import weights
from pnp._games.vampire_radar.bots.belief import normalized
from pnp._games.vampire_radar.bots.evaluation import Evaluator
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.hunter_costs import HIT, HunterCosts
from pnp._games.vampire_radar.bots.levels import BotFactory, factory_of, make_bot, suspicion
from pnp._games.vampire_radar.bots.public_state import (
    as_hunters_saw,
    public_state,
    states_at_round_ends,
)
from pnp._games.vampire_radar.playtest import PLAYTEST
from pnp._games.vampire_radar.rules.actions import END, VAMPIRE, Attack, Shoot, Start
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import HAS_FINISHED, State
from pnp._games.vampire_radar.rules.trail import trail
from pnp._jobs import bundled_layouts
from pnp._play.protocol import LEVELS
from pnp._play.series import Series
from support.samples import read

BOARDS = [generate.draw(Random(f"bots/{n}")) for n in range(4)]


def castle(*rows, more=""):
    grid = "".join(f"  {row}\n" for row in rows)
    return read(f"game: vampire-radar\nwaive: [size, tile-count]\ngrid: |\n{grid}{more}")


# E6 can be entered, and fired at, only from F6.
DEAD_END = castle(
    ". . radar bullet bullet .",
    ". wall-w bullet bullet . bullet",
    "wall-n radar bat . wall-w wall-w",
    ". bat radar bullet radar bat",
    ". wall-n bat . bullet .",
    ". . bullet wall-e wall-n .",
)
LARGE = castle(
    *["bullet . radar . . bat " * 2, ". . . wall-s bullet . " * 2, ". radar . bullet . . " * 2] * 4
)
ODD = [
    castle(*[". . . ."] * 4),
    castle(*["bat " * 5] * 4, more="house-rules: {bullets: 40, life: 1, max-life: 20}"),
    castle(*["radar bullet " * 2] * 4, more="house-rules: {bullets: 0}"),
    castle(
        *["bullet . radar . bat"] * 5,
        more=f"pawns: {{three-hunters: [[{'C3, ' * 7}C2], [{'C3, ' * 7}B3], [A1]]}}",
    ),
]


def wins(hunters, vampire, games, boards=BOARDS):
    found = Counter()
    for number, board in enumerate(boards):
        bots = {"hunters": hunters, "vampire": vampire}
        series = Series(PLAYTEST, board, 4 - number % 2, bots, 1)
        found.update(match.state.winner for match in series.play(range(games)))
    return Counter({winner: count / found.total() for winner, count in found.items()})


def positions(setup, seed, levels=("random", *LEVELS), most=150):
    """Yield the states of a game in which each bot is asked only sometimes, and often overruled."""
    rng, state = Random(seed), State(setup)
    bots = {s: [make_bot(level, setup, s, rng) for level in levels] for s in setup.seats}
    while state.to_act is not None and len(state.events) < most:
        yield state
        view = state.view(state.to_act)
        advice = [bot.choose(view) for bot in rng.sample(bots[view.seat], 2)]
        assert set(advice) <= set(view.legal)
        state.apply(rng.choice(advice))


@pytest.mark.parametrize(
    ("hunters", "vampire", "games", "digest"),
    [
        ("beginner", "beginner", 3, "1b754ce670344c36"),
        ("skilled", "skilled", 8, "83c07b5c3de1910c"),
        ("skilled", "expert", 1, "14411ce68f8e05df"),
    ],
)
def test_the_same_seeds_give_the_same_records_as_in_the_release(hunters, vampire, games, digest):
    """The digests come from commit ffba396. Only a new fit of these bots may change them."""
    found = hashlib.sha256()
    for name in ("moonlit-crypt", "velvet-castle", "little-chapel"):
        for players in (3, 4):
            bots = {"hunters": hunters, "vampire": vampire}
            series = Series(PLAYTEST, bundled_layouts.load_bundled(name), players, bots, 1)
            for match in series.play(range(games)):
                found.update(json.dumps(match.record()["turns"], sort_keys=True).encode())
    assert found.hexdigest()[:16] == digest


def test_skilled_bots_beat_random_ones():
    assert wins("skilled", "random", 50)["hunters"] >= 0.95
    assert wins("random", "skilled", 50)["vampire"] >= 0.99


def test_they_find_each_other_in_a_large_castle():
    assert wins("skilled", "random", 10, [LARGE])["hunters"] >= 0.9
    assert wins("random", "skilled", 10, [LARGE])["vampire"] >= 0.9


@pytest.mark.parametrize(
    ("lower", "higher", "lead"), [("beginner", "skilled", 0.1), ("skilled", "expert", 0.05)]
)
@pytest.mark.slow
def test_each_level_beats_the_one_below(lower, higher, lead):
    usual = wins(lower, lower, 100)
    assert wins(higher, lower, 100)["hunters"] > usual["hunters"] + lead
    assert wins(lower, higher, 100)["vampire"] > usual["vampire"] + 0.05
    assert usual[None] < 0.02


def test_expert_hunters_seldom_run_out_of_bullets():
    endings = Counter()
    for board in BOARDS:
        series = Series(PLAYTEST, board, 4, {"hunters": "expert", "vampire": "expert"}, 1)
        endings.update(match.state.ending for match in series.play(range(40)))
    assert endings["no-bullets"] < 0.1 * endings.total()
    assert endings["slain"] > 0.7 * endings.total()


def test_an_expert_needs_a_better_chance_with_fewer_bullets_or_more_bats_on_the_board():
    def least_chance_to_fire(bullets, bat_tokens):
        rows = [". . . ."] * 3 + ["bat " * bat_tokens + ". " * (4 - bat_tokens)]
        more = f"pawns: {{two-hunters: [[A2, D1], [D3]]}}\nhouse-rules: {{bullets: {bullets}}}"
        state = State(setup := Setup(castle(*rows, more=more), 3))
        state.apply(Start(setup.grid.find("B2")))
        view = state.view(2)
        costs = HunterCosts(Geometry(setup), weights.fitted()["expert"].hunters)
        evaluator = Evaluator(costs, view, 2, quiet_rounds=0)
        for percent in range(1, 100):
            shares = {setup.grid.find("B3"): percent, setup.grid.find("B2"): 100 - percent}
            belief = normalized([shares.get(cell, 0) for cell in setup.grid.cells])
            options = evaluator.options(belief, view.pawns[2], 1, view.bullets, False, 99 * HIT)
            if any(isinstance(each.action, Shoot) and each.gain > 0 for each in options):
                return percent

    assert least_chance_to_fire(4, 0) > least_chance_to_fire(12, 0) + 10
    assert least_chance_to_fire(6, 4) > least_chance_to_fire(6, 0) + 5


@pytest.mark.parametrize("board", [*BOARDS[:2], *ODD])
def test_advice_is_legal_whoever_played_so_far(board):
    for seed in range(4):
        assert sum(1 for _ in positions(Setup(board, 4 - seed % 2), seed))


@pytest.mark.parametrize("board", [BOARDS[0], ODD[1], ODD[3]])
def test_the_belief_holds_exactly_the_cells_that_the_rules_allow(board):
    setup = Setup(board, 4)
    for seed in range(6):
        for state in positions(setup, seed, ("random", "skilled")):
            view = state.view(1)
            shares = suspicion(view)
            assert sum(shares.values()) == pytest.approx(1)
            if state.to_act != VAMPIRE:
                assert set(shares) == trail(setup, view.events)
                assert shares[state.secret.cell] > 0


@pytest.mark.parametrize("board", [BOARDS[0], ODD[1], ODD[3]])
def test_the_bots_recover_the_public_past_from_either_sides_events(board):
    setup = Setup(board, 4)
    for seed in range(4):
        round_ends = {}
        for state in positions(setup, seed, ("random", "skilled")):
            view = state.view(1)
            if view.events[-1:] == (HAS_FINISHED,):
                round_ends[len(view.events)] = public_state(state)
            elif view.events and state.events[-1].by != VAMPIRE:
                assert as_hunters_saw(state.events) == view.events
        assert states_at_round_ends(view) == round_ends


@pytest.mark.parametrize("level", ["skilled", "expert"])
def test_what_was_asked_before_changes_no_answer(level):
    setup = Setup(BOARDS[1], 4)
    views = [s.view(s.to_act) for n in range(5) for s in positions(setup, n, (level, level), 20)]
    Random(1).shuffle(views)
    for view in views:
        fresh = BotFactory(level, setup, weights.fitted()[level]).bot(view.seat, Random(2))
        assert make_bot(level, setup, view.seat, Random(2)).choose(view) == fresh.choose(view)


@pytest.mark.parametrize("level", ["skilled", "expert"])
def test_the_hunters_expect_what_the_vampire_draws(level):
    setup, rng = Setup(BOARDS[2], 4), Random(1)
    at, state = setup.grid.find, State(setup)
    starts = Counter(
        make_bot(level, setup, VAMPIRE, rng).choose(state.view(VAMPIRE)).to for _ in range(2000)
    )
    state.apply(Start(at("C3")))
    belief = factory_of(level, setup).bayes_filter.estimate(state.view(1)).belief
    total, evenly = sum(belief), weights.fitted()[level].hunters.uniform_share
    assert len(starts) > 4
    for cell in setup.start_cells:
        expected = (1 - evenly) * starts[cell] / starts.total() + evenly / len(setup.start_cells)
        assert belief[cell] / total == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("level", ["skilled", "expert"])
def test_hunters_dig_out_a_camper(level):
    setup, found = Setup(DEAD_END, 4), Counter()
    geometry = Geometry(setup)
    steps = geometry.packing.unpack(geometry.distances[setup.grid.find("E6")])
    for seed in range(20):
        state, rng = State(setup), Random(seed)
        bots = {seat: make_bot(level, setup, seat, rng) for seat in setup.hunters}
        state.apply(Start(setup.grid.find("E5")))
        while (seat := state.to_act) is not None:
            if seat != VAMPIRE:
                state.apply(bots[seat].choose(state.view(seat)))
            elif bites := [action for action in state.legal() if isinstance(action, Attack)]:
                state.apply(bites[0])
            elif steps[cell := state.secret.cell]:
                state.apply(min(setup.glides[cell], key=lambda move: steps[move.to]))
            else:
                state.apply(END)
        found[state.winner] += 1
    assert found["hunters"] >= 15
    assert not found[None]


@pytest.mark.parametrize("level", LEVELS)
def test_the_vampire_takes_a_chain_that_wins(level):
    board = castle(*[". " * 6] * 6, more="pawns: {two-hunters: [[C4, C5], [D5, F5]]}")
    state = State(setup := Setup(board, 3))
    for action in (Start(setup.grid.find("C3")), END, END):
        state.apply(action)
    bot = make_bot(level, setup, VAMPIRE, Random(1))
    while state.to_act == VAMPIRE:
        state.apply(bot.choose(state.view(VAMPIRE)))
    assert state.ending == "no-pawns"


def test_an_expert_reads_the_radar_and_then_fires_by_the_answer():
    rows = [". . . .", "radar . . .", ". . . .", ". . . ."]
    more = "pawns: {two-hunters: [[A1, C4], [D1]]}\nhouse-rules: {bullets: 1, life: 1}"
    setup, hits = Setup(castle(*rows, more=more), 3), set()
    for lair in ("B2", "C3"):
        state = State(setup)
        state.apply(Start(setup.grid.find(lair)))
        bot = make_bot("expert", setup, 1, Random(1))
        for _ in range(2):
            state.apply(bot.choose(state.view(1)))
        assert state.winner == "hunters"
        hits.add(state.events[-1].action)
    assert hits == {Shoot(setup.grid.find("A2"), "e"), Shoot(setup.grid.find("C4"), "n")}


def test_a_vampire_that_knows_expert_hunters_cannot_tell_whether_they_will_hit():
    setup, rng = Setup(BOARDS[0], 4), Random(1)
    bots = {seat: make_bot("expert", setup, seat, rng) for seat in setup.seats}

    def after_their_round(state):
        state = state.copy()
        while state.to_act not in (VAMPIRE, None):
            state.apply(bots[state.to_act].choose(state.view(state.to_act)))
        return state

    outcomes = []
    for _ in range(25):
        state = State(setup)
        while state.to_act is not None:
            if state.to_act == VAMPIRE:
                state.apply(bots[VAMPIRE].choose(state.view(VAMPIRE)))
            else:
                outcomes.append(len({after_their_round(state).life for _ in range(6)}))
                state = after_their_round(state)
    assert sum(count > 1 for count in outcomes) / len(outcomes) > 0.15


@pytest.fixture
def league(monkeypatch):
    for folder in ("tools", "benchmarks"):
        monkeypatch.syspath_prepend(Path(__file__).parents[2] / folder)
    return importlib.import_module("league")


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("habit", ["safest cell", "second-safest cell"])
def test_one_fixed_habit_does_not_win_every_game_against_skilled_hunters(league, players, habit):
    setup, rng = Setup(bundled_layouts.load_bundled("velvet-castle"), players), Random(1)
    bots = league.Player("skilled", habit).at(setup)
    winners = Counter(league.play(setup, bots, bots, rng).winner for _ in range(100))
    assert winners["hunters"] >= 20


@pytest.mark.slow
def test_hiding_boldly_gains_little_against_skilled_hunters(league):
    def share(trick, games):
        players = league.Player("skilled"), league.Player("skilled", trick)
        boards = [league.results(*players, games, 0, n, 3 + n % 2) for n in range(league.BOARDS)]
        return fmean(board["vampire"] / games for board in boards)

    bold = [share(trick, 25) for trick in ("under their noses", "always run", "out of range")]
    assert fmean(bold) <= share("", 75) + 0.05


def test_games_leave_nothing_for_the_garbage_collector():
    gc.collect()
    gc.disable()
    try:
        for level in LEVELS:
            wins(level, level, 1, BOARDS[:3])
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_fitting_script_repeats_itself_and_writes_every_stored_weight(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    script = importlib.import_module("fit_bots")
    monkeypatch.setattr(script, "BOARDS_PER_GENERATION", 3)
    monkeypatch.setattr(script, "GAMES_PER_BOARD", 4)
    levels, again, other = (script.fit(script.Options(seed, 0.01, map)) for seed in (1, 1, 2))
    assert levels == again != other
    assert weights.read_weights(text := script.as_json(levels, "")) == levels
    stored = Path(weights.__file__).with_suffix(".json").read_text("utf-8")
    assert re.findall('"(.*)":', text) == re.findall('"(.*)":', stored)
