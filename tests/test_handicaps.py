"""The handicap ladder, and the records of games that are played on it."""

import json

import pytest

from pnp._games import GAMES
from pnp._games.wording import words_for
from pnp._jobs import bundled_layouts
from pnp._jobs.handicapping import handicap_at, handicap_in_words, handicapped, next_rung
from support.play_core import Game, ask
from support.samples import CASTLE, HOUSE, house, read

HUNTERS, VAMPIRE = "hunters", "vampire"


@pytest.mark.parametrize(
    ("rung", "winners", "offered"),
    [
        (0, [], 0),
        (0, [VAMPIRE], 0),
        (0, [VAMPIRE, VAMPIRE], 1),
        (0, [HUNTERS, HUNTERS], -1),
        (0, [VAMPIRE, VAMPIRE, HUNTERS], 0),
        (2, [HUNTERS, None, HUNTERS], 1),
        (4, [VAMPIRE, VAMPIRE], 4),
        (-4, [HUNTERS, HUNTERS], -4),
    ],
)
def test_two_wins_in_a_row_move_one_step_towards_the_loser(rung, winners, offered):
    assert next_rung(read(CASTLE), rung, winners) == offered


@pytest.mark.parametrize("name", bundled_layouts.bundled())
def test_each_step_of_a_ladder_is_another_game_and_says_so(name):
    layout = bundled_layouts.load_bundled(name)
    game = GAMES[layout.game]
    up, down = (len(game.parts.handicaps.ladder(layout, side)) for side in game.playtest.sides)
    assert min(up, down) >= 2
    steps = [handicap_at(layout, rung) for rung in range(-down, up + 1)]
    for players in layout.player_counts:
        games = {handicapped(layout.for_players(players), players, step) for step in steps}
        assert len(games) == len(steps)
    for language in ("en", "fa"):
        said = {handicap_in_words(layout, step, words_for(layout, language)) for step in steps}
        assert len(said) == len(steps)


def test_a_team_with_lanterns_gets_more_or_fewer_of_them():
    layout = read(house(house_rules="{lanterns: 3}"))
    lanterns = [handicapped(layout, 3, handicap_at(layout, n)).lanterns for n in range(-3, 4)]
    assert lanterns == [1, 1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(("text", "rung"), [(CASTLE, 3), (CASTLE, -3), (HOUSE, 2), (HOUSE, -3)])
def test_the_record_of_a_handicapped_game_replays(run, save, text, rung):
    game = Game(text, [1, 1, "skilled"], rung=rung)
    assert game.now["handicap"] == ask("score", text=text, rung=rung, winners=[])["changes"] != ""
    assert game.now["scene"]["seats"] != Game(text, [1, 1, "skilled"]).now["scene"]["seats"]
    game.restart()
    assert game.send("look")["handicap"]
    record = game.send("record", asker=1)["download"]
    assert record["handicap"] == handicap_at(read(text), rung)
    assert run("replay", save(text), save(json.dumps(record), "a.jsonl"), "--json")["ok"]
    watched = ask("watch", text=text, record=record, at=0)
    assert watched["scene"]["seats"] == game.now["scene"]["seats"]


@pytest.mark.parametrize("handicap", [[1], {"bats": "one"}, {"wings": 1}])
def test_a_handicap_that_makes_no_sense_is_refused_with_its_line(run, save, handicap):
    run("simulate", save(CASTLE), "--games", 1, "--record", "a.jsonl", "--json")
    record = json.loads(save("", "b.jsonl").with_name("a.jsonl").read_text())
    save(json.dumps(record | {"handicap": handicap}), "b.jsonl")
    assert "b.jsonl:1" in run("replay", "board.yaml", "b.jsonl", status=2).output
