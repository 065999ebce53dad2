"""One harness for every game: seeded random play, through the public API where it can be."""

import copy
import dataclasses
import gc
import json
import types
from pathlib import Path
from random import Random

import pytest

import pnp
from pnp._games import GAMES
from pnp._play.protocol import LEVELS
from pnp._play.replay import Replay
from support.samples import CASTLE, CASTLE_KIT, HOUSE_KIT, house

TEXTS = {
    "castle": CASTLE,
    "house": house(),
    "literal-house": house(house_rules="{moves: straight, weapons: used-up}"),
}
BOTH = pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
LONGEST = 250  # actions of a game that are tried


@pytest.fixture(params=[(name, seed) for name in TEXTS for seed in range(3)], ids=str)
def game(request, save):
    """A match, and its positions as play at random, with some skill mixed in, goes on."""
    name, seed = request.param
    layout = pnp.load(save(TEXTS[name]))
    match = pnp.play(layout, players=GAMES[layout.game].playtest.players[seed], seed=seed)
    rng = Random(seed)
    bots = {
        seat: [pnp.bot(level, seed=seed) for level in ("random", "skilled")] for seat in match.seats
    }

    def positions():
        for _ in range(LONGEST):
            if match.to_act is None:
                return
            yield match.view(match.to_act)
            match.apply(rng.choice(bots[match.to_act]).choose(match.view(match.to_act)))

    return types.SimpleNamespace(match=match, positions=positions(), rng=rng)


def moment(match):
    state = match._match.state
    return match.to_act, [state.view(seat) for seat in match.seats]


def test_the_harness_covers_every_game():
    assert {text.split()[1] for text in TEXTS.values()} == set(GAMES)


def test_any_offered_action_applies_and_undo_restores(game):
    match = game.match
    for view in game.positions:
        before, legal = moment(match), view.legal
        assert len({json.dumps(action) for action in legal}) == len(legal) > 0
        assert all(match.view(seat).legal == () for seat in match.seats if seat != view.seat)
        for action in game.rng.sample(legal, min(6, len(legal))):
            answer = match.apply(action)
            assert answer.items() >= action.items()
            match.undo()
            assert moment(match) == before
            assert match.apply(action) == answer  # the same spin
            match.undo()


def near_misses(view, earlier, rng):
    """Actions that were legal before, and legal ones with one value changed."""
    cells = list(view.board["exits"])
    others = {
        str: lambda old: rng.choice(cells if old in cells else ["grenade", "launcher", "key", "n"]),
        int: lambda old: rng.randrange(6),
        list: lambda old: rng.choice(
            [old[:-1], old[1:], [*old, rng.choice(view.board["exits"].get(old[-1], old))]]
        ),
    }
    extras = {"victim": 2, "planks": ["B4-C4"], "card": "grenade", "monster": "B4", "hunter": 1}
    yield from rng.sample(earlier, min(5, len(earlier)))
    yield {"do": rng.choice(["end", "drive", "spin", "fight", "break"]), "planks": ["B4-C4"]}
    for action in rng.choices(view.legal, k=4):
        key = rng.choice(list(action))
        yield action | {key: others[type(action[key])](action[key])}
        yield action | dict([rng.choice(list(extras.items()))])


def test_any_other_action_is_refused_with_its_rule_and_changes_nothing(game):
    match, earlier, reasons = game.match, [], set()
    for view in game.positions:
        before, state, notation = moment(match), match._match.state, match._match.notation
        assert not any(map(state.objection, state.legal()[:20]))
        for action in near_misses(view, earlier, game.rng):
            try:
                match.apply(action)
            except pnp.PnpError as error:
                assert len(str(error).split()) > 3, action
                reasons.add(str(error)[-12:])
            else:
                match.undo()
                assert notation.write(notation.read(action, view.seat)) in view.legal
            assert moment(match) == before
        earlier += view.legal[-3:]
    assert len(reasons) > 8


def test_a_copy_goes_its_own_way(game):
    for _ in game.positions:
        state, before = game.match._match.state, moment(game.match)
        twin = state.copy()
        assert [twin.view(seat) for seat in game.match.seats] == before[1]
        twin.apply(game.rng.choice(twin.legal()))
        assert moment(game.match) == before


def test_the_record_replays_at_any_point(game, run):
    played, records = game.match._match, []
    for number, _ in enumerate(game.positions):
        if number < 3 or number % 23 == 0:
            records.append(json.dumps(game.match.record()))
            again = Replay(played.playtest, played.setup, json.loads(records[-1]))
            list(again.turns())
            assert [again.match.state.view(s) for s in game.match.seats] == moment(game.match)[1]
    Path("games.jsonl").write_text("\n".join([*records, json.dumps(game.match.record())]))
    assert run("replay", "board.yaml", "games.jsonl", "--json")["ok"]


def with_other_secrets(state, rng):
    """A state that differs only in what is hidden, and the seats that it is hidden from."""
    twin = state.copy()
    if hasattr(state, "deal"):
        cells = sorted(state.position.face_down)
        cards = rng.sample([state.deal.cards[cell] for cell in cells], len(cells))
        twin.deal = state.deal._replace(
            cards=state.deal.cards | dict(zip(cells, cards, strict=True))
        )
        return twin, state.setup.seats
    if state.secret:
        twin.secret = state.secret._replace(cell=rng.randrange(36), moves_left=rng.randint(1, 2))
        twin._log = ()
    return twin, state.setup.hunters


def test_what_is_hidden_from_a_seat_leaves_its_view_equal(game):
    match, playtest = game.match, game.match._match.playtest
    for number, _ in enumerate(game.positions):
        twin, seats = with_other_secrets(match._match.state, game.rng)
        assert [twin.view(s) for s in seats] == [match._match.state.view(s) for s in seats]
        if number % 20 == 0:
            assert pnp.View(playtest, twin.view(1)) == match.view(1)


def test_hunters_cannot_tell_two_vampires_apart():
    matches = [pnp.play(CASTLE_KIT), pnp.play(CASTLE_KIT)]
    for match, start, moves in zip(matches, ("C3", "D4"), (0, 2), strict=True):
        for action in ({"do": "start", "to": start}, *[{"do": "end"}] * 3):
            match.apply(action)
        for _ in range(moves):
            match.apply(next(a for a in match.view("vampire").legal if a["do"] == "move"))
    matches[0].apply({"do": "end"})
    assert matches[0].view(1) == matches[1].view(1) != matches[1].view(2)
    assert matches[0].view("vampire") != matches[1].view("vampire")


@BOTH
def test_a_view_is_frozen_and_leads_to_no_state_or_generator(layout):
    match = pnp.play(layout, seed=1)
    match.apply(match.view(match.to_act).legal[0])
    view = match.view(1)
    same = copy.deepcopy(view)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.seat = 2
    for part in (view.legal[0], view.events[0], view.table, view.board):
        part.clear()
    match.apply(pnp.bot(seed=1).choose(view))
    assert view == same != match.view(1)
    seen, waiting, state = set(), [view], type(match._match.state)
    while waiting:
        if id(part := waiting.pop()) not in seen and not callable(part):
            seen.add(id(part))
            assert not isinstance(part, Random | state)
            assert type(part).__name__ not in ("Deal", "Secret")
            waiting += gc.get_referents(part)


@pytest.mark.parametrize("level", LEVELS)
@BOTH
def test_a_bot_copes_with_undo_and_with_advice_ignored(layout, level):
    match, rng = pnp.play(layout, seed=2), Random(2)
    bots = {seat: pnp.bot(level, seed=n) for n, seat in enumerate(match.seats)}
    for number in range(150):
        if match.to_act is None:
            break
        view = match.view(match.to_act)
        advice = bots[view.seat].choose(view)
        assert advice in view.legal
        match.apply(advice if rng.random() < 0.7 else rng.choice(view.legal))
        for _ in range(3 * (number % 10 == 9)):
            match.undo()


def test_the_spins_are_the_same_whatever_the_bots_do():
    def spins(level, seed):
        match, bot = pnp.play(HOUSE_KIT, seed=seed), pnp.bot(level, seed=seed)
        answers = (match.apply(bot.choose(match.view(match.to_act))) for _ in range(80))
        return [answer["spin"] for answer in answers if "spin" in answer][:20]

    assert spins("random", 1) == spins("skilled", 1) != spins("skilled", 2)


class First:
    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal)


@BOTH
def test_outside_bots_play_in_one_process_or_several(layout):
    first, second = GAMES[pnp.load(layout).game].playtest.sides
    results = [
        pnp.simulate(layout, games=101, players=2, jobs=jobs, bots={second: bot}, level="beginner")
        for jobs, bot in ((2, First), (2, lambda seed: First(seed)))
    ]
    assert results[0].actions == results[1].actions
    assert [result.bots for result in results] == [
        {first: "beginner", second: name} for name in ("First", "custom")
    ]


def test_an_outside_bot_is_checked():
    class Cheat(First):
        def choose(self, view):
            return {"do": "move", "from": "A1", "to": "F6"}

    with pytest.raises(pnp.PnpError, match="F6 is not next to A1"):
        pnp.simulate(CASTLE_KIT, games=1, bots={"hunters": Cheat})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda match: match.undo(), "no action to take back"),
        (lambda match: match.view(4), "there is no seat '4'"),
        (lambda match: match.apply("start"), "'action' must be a dict"),
        (lambda match: match.apply({}), "'do' is missing"),
        (lambda match: match.apply({"do": "start", "to": "A1"}), "on the rim"),
        (lambda match: match.apply({"do": "start", "to": "Z9"}), "not a cell"),
        (lambda match: pnp.bot().choose(match.view(1)), "not to act"),
        (lambda match: pnp.bot("exprt"), "did you mean expert"),
        (lambda match: pnp.play(CASTLE_KIT, players=5), "2 to 4 players"),
    ],
)
def test_mistakes_get_a_message(call, message):
    with pytest.raises(pnp.PnpError, match=message):
        call(pnp.play(CASTLE_KIT))
