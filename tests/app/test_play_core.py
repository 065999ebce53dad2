"""The Play screen's core, asked as the page asks it."""

import json
import re
import string
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from random import Random

import pytest

from pnp._app.play import live, sealing
from pnp._app.play.presenter import tap_tree
from pnp._app.words import AppWords
from pnp._games import GAMES
from pnp._games.display import Wording
from pnp._hosts.server.key import keep_key
from pnp._jobs.playing import new_match
from support.play_core import Game, actions, ask
from support.samples import CASTLE, HOUSE, HOUSE_KIT, ROOT, house, read

RELEASED = ROOT / "tests" / "released"


def unsealed(answer):
    return {key: value for key, value in answer.items() if key != "sealed"}


@pytest.fixture(autouse=True)
def same_key(monkeypatch):
    monkeypatch.setattr(sealing, "_key", b"k" * sealing.KEY_BYTES)


def hunters_answers(start, *moves):
    """All that the page is sent while the vampire's player does not hold the device."""
    game = Game(CASTLE, [1, 1, 2])
    seen = [game.now]
    game.take_device()
    seen += [game.act("start", to=start), game.take_device(), game.act("end"), game.act("end")]
    game.take_device()
    for to in moves:
        game.act("move", to=to)
    if len(moves) < 2:
        seen.append(ask("look", sealed=game.now["sealed"], **game.body))  # after a reload
        game.act("end")
    seen += [game.now, game.take_device(), game.send("hint")]
    seen += [game.send("undo", asker=1), game.send("undo", asker=1)]
    return list(map(unsealed, seen))


def test_hunters_are_sent_the_same_wherever_the_vampire_goes():
    stays, steps = hunters_answers("C3"), hunters_answers("D4", "D5")
    flies = hunters_answers("E3", "E4", "D4")
    assert stays == steps
    assert stays[:5] + stays[6:] == flies
    assert [answer.get("handOver") for answer in stays[:3]] == [{"isSecret": True}] * 2 + [None]


def test_the_vampire_is_shown_only_to_whoever_says_so_again():
    def sees_it(answer):
        return "foe" in [piece["shape"] for piece in answer["scene"]["pieces"]]

    game = Game(CASTLE, [1, 1, 2], together=True)
    game.take_device()
    assert not sees_it(game.act("start", to="C3"))
    assert not sees_it(game.send("undo", asker=2))
    assert "error" in ask("hint", sealed=game.now["sealed"], **game.body)
    game.take_device()
    game.act("start", to="C3")
    game.take_device()
    game.act("end")
    assert not sees_it(game.act("end"))
    assert sees_it(game.take_device())


def test_no_answer_tells_one_deal_from_another():
    text = (ROOT / "layouts" / f"{HOUSE_KIT}.yaml").read_text("utf-8")  # it says where cards lie
    first, second = (Game(text, [1, "skilled"]) for _ in "12")
    assert unsealed(first.now) == unsealed(second.now)
    deals = [game.send("record")["download"]["deal"] for game in (first, second)]
    assert deals[0] != deals[1]
    assert first.now["peeks"] == [1, 0]


def test_a_saved_game_opens_only_whole_and_with_its_key(tmp_path):
    keep_key(tmp_path / "new")
    game = Game(CASTLE, [1, 1, "skilled"])
    before = unsealed(game.send("advance")) | {"frames": []}
    raw = b64decode(game.now["sealed"])

    game.restart()
    keep_key(tmp_path / "other")
    assert "another copy" in ask("look", text=CASTLE, sealed=game.now["sealed"])["error"]
    keep_key(tmp_path / "new")
    for damaged in ("", "?é", b64encode(raw[:-1]).decode()):
        assert "another copy" in ask("look", text=CASTLE, sealed=damaged)["error"]
    assert unsealed(game.send("look")) == before


def test_a_seal_cannot_be_read_without_its_key():
    """Text of random letters hardly compresses, so only encryption can hide it."""
    text = "".join(Random(1).choices(string.ascii_letters, k=400))
    raw = b64decode(sealing.seal(text))
    for readable in (text.encode(), zlib.compress(text.encode())):
        assert not any(readable[at : at + 8] in raw for at in range(len(readable) - 8))
    again = b64decode(sealing.seal(text))
    assert not any(again[at : at + 8] in raw for at in range(len(again) - 8))


def test_a_game_saved_in_format_1_opens():
    record = {"players": 3, "start": "C3", "winner": None, "unfinished": True}
    saved = {"format": 1, "record": record | {"turns": [{"by": 1, "actions": []}]}, "seed": "5"}
    saved |= {"players": [1, 1, "expert"], "printed": True, "peeks": [2, 0, 0]}
    answer = ask("look", text=CASTLE, sealed=sealing.seal(json.dumps(saved)))
    assert (answer["toAct"], answer["peeks"], answer["printed"]) == (0, [2, 0, 0], True)
    assert ["Check that" in each["text"] for each in answer["instructions"]] == [True]
    done = ask("done", text=CASTLE, sealed=sealing.seal(json.dumps(saved)))
    live._cached_sessions.clear()
    assert ask("look", text=CASTLE, sealed=done["sealed"])["instructions"] == []
    newer = sealing.seal(json.dumps(saved | {"format": 99}))
    assert "newer version" in ask("look", text=CASTLE, sealed=newer)["error"]


def released_games(host):
    """Return the key and the saved games that the release ffba396 left on a host."""
    folder = RELEASED / "ffba396"
    if host == "site":
        store = json.loads((folder / "site-store.json").read_text("utf-8"))
        games = [entry for (kind, _), entry in store["entries"] if kind == "games"]
        return dict(store["secrets"])["seal"], games
    storage = json.loads((folder / "local-storage.json").read_text("utf-8"))
    games = [json.loads(entry) for name, entry in storage.items() if "/games/" in name]
    return (folder / "local-seal.txt").read_text().strip(), games


@pytest.mark.parametrize("host", ["local", "site"])
def test_released_games_open_whole(host):
    key, games = released_games(host)
    sealing.use_key(bytes.fromhex(key))
    assert len(games) == 4
    for entry in games:
        answer = ask("look", text=entry["text"], sealed=entry["sealed"])
        assert (answer["seats"], answer["record"]) == (
            entry["lineup"]["seats"],
            entry.get("record"),
        )
        before, after = (json.loads(sealing.unseal(each["sealed"])) for each in (entry, answer))
        assert after == before | {"format": 2, "instructions": []}


def test_undo_and_restarts_give_no_new_spin():
    # With these hearts, nobody is eaten before the last spin.
    game, spins = Game(HOUSE + "house-rules: {hearts: 9}\n", [1, 1]), set()
    for _ in range(12):
        spin = game.act("spin")["log"][-1]
        game.restart()
        assert game.send("undo")["undone"]["peeked"]
        game.restart()
        assert game.act("spin")["log"][-1] == spin
        spins.add(spin["sector"])
        while {"do": "spin"} not in (offered := actions(game.now["question"]["taps"])):
            game.send("act", action=offered[-1])
    assert len(spins) > 2
    assert sum(game.now["peeks"]) == 12


def test_a_record_is_played_on_but_not_taken_back():
    game = Game(HOUSE, [1, 1])
    before = game.act("spin")
    after = ask("start", text=HOUSE, seats=[1, 1], record=game.send("record")["download"])
    assert (after["question"], after["canUndo"]) == (before["question"], False)


def test_an_undo_is_counted_only_if_it_showed_a_result():
    game = Game(CASTLE, [1, 1, "skilled"])
    assert not game.send("advance")["canUndo"]
    game.move("A1", "B1")
    assert game.send("undo")["peeks"] == [0, 0, 0]
    game.act("shoot", **{"from": "A1", "toward": "e"})
    assert game.send("undo")["peeks"] == [1, 0, 0]
    assert game.send("record")["download"]["taken_back"][0] > 0


def test_an_undo_is_counted_against_the_person_who_asks():
    def after_an_attack():
        game = Game(CASTLE + "pawns: {two-hunters: [[B2, A1], [F6]]}\n", [1, 1, 2])
        game.take_device()
        game.act("start", to="B2")
        game.take_device()
        game.act("end")
        game.act("end")
        game.take_device()
        game.act("attack", to="B2", hunter=1)
        game.act("end")
        return game

    game = after_an_attack()
    game.take_device()
    assert game.send("undo", asker=2)["peeks"] == [1, 0, 0]  # The hunter holds the device.

    game = after_an_attack()
    assert not game.now["knowsAsker"]
    assert "error" in ask("undo", sealed=game.now["sealed"], **game.body)
    assert game.send("undo", asker=1)["peeks"] == [1, 0, 0]
    assert after_an_attack().send("undo", asker=2)["peeks"] == [0, 0, 0]


def test_people_who_sit_together_say_who_asks():
    game = Game(HOUSE, [1, 2], together=True)
    assert game.act("spin")["knowsAsker"]
    while game.now["toAct"] == 0:
        game.send("act", action=actions(game.now["question"]["taps"])[-1])
    assert not game.now["knowsAsker"]
    assert game.send("undo", asker=2)["peeks"] == [0, 1]


def test_a_saved_record_is_never_counted_against_a_bot():
    assert Game(CASTLE, [1, 1, "skilled"]).send("record")["peeks"] == [1, 0, 0]


def test_the_log_holds_the_whole_game():
    game = Game(CASTLE, [1, 1, 1])
    game.act("start", to="C3")
    for _ in range(90):
        game.act("end")
    assert game.now["hasEarlierLog"]
    whole = game.send("look", wholeLog=True)
    assert (len(whole["log"]), whole["hasEarlierLog"]) == (91, False)
    assert "has hidden" in whole["log"][0]["text"]


@pytest.mark.parametrize("text", [CASTLE, HOUSE], ids=["castle", "house"])
def test_each_wall_door_and_window_is_described_from_both_sides(text):
    layout = read(text)
    described = ask("board", text=text)["descriptions"]
    if text == HOUSE:
        edges = {"wall": layout.walls(), "door": layout.doors, "window": layout.windows}
        assert all("Red truck" in described[cell] for cell in layout.exit)
    else:
        exits = layout.maze().exits()
        edges = {"wall": [(a, b) for a, b in layout.grid.edges() if b not in exits[a]]}
        assert [c for c, said in enumerate(described) if "radar" in said] == layout.cells_with(
            "radar"
        )
    for kind, pairs in edges.items():
        assert pairs
        for a, b in layout.grid.edges():
            ahead, behind = ("east", "west") if b == a + 1 else ("south", "north")
            assert (f"{kind} to the {ahead}" in described[a]) == ((a, b) in pairs)
            assert (f"{kind} to the {behind}" in described[b]) == ((a, b) in pairs)
    assert not re.search("[a-z]{3}", "".join(ask("board", text=CASTLE, lang="fa")["descriptions"]))


def test_at_a_printed_board_it_speaks_in_tile_numbers():
    text = CASTLE + "pawns: {two-hunters: [[B2], [B3, C3, D3, E3, B4, C4, D4, E4]]}\n"
    board = read(text)
    tile = dict(zip(board.grid.names(board.grid.cells), board.numbers(), strict=True))
    game = Game(text, [1, 1, "expert"], printed=True)
    assert f"pawns on {tile['B2']}." in game.send("advance")["instructions"][0]["text"]
    game.send("done")
    game.act("end")
    game.act("end")
    told = game.send("advance")["log"]
    taken = [each["text"] for each in game.now["instructions"] if "pawn off" in each["text"]]
    record = game.send("record")["download"]
    attacks = [a for a in record["turns"][2]["actions"] if a["do"] == "attack"]
    assert len(taken) == len(attacks) > 0
    for instruction, attack in zip(taken, attacks, strict=True):
        assert f"Hunter {attack['hunter']}'s" in instruction
        assert f"tile\xa0{tile[attack['to']]}" in instruction

    back = [each for each in game.send("undo")["instructions"] if "pawn back" in each["text"]]
    assert len(back) == len(taken)
    game.act("end")
    assert game.send("advance")["log"] == told
    for each in game.send("look", lang="fa")["instructions"]:
        assert not re.search("[a-z]", each["text"])

    watched = ask("watch", text=text, record=record, at=99, printed=True)
    assert f"tile\xa0{tile[attacks[0]['to']]}." in " ".join(line["text"] for line in watched["log"])


CROWDED = house(
    deck="{zombie: 5, planks: 60, grenade: 15, first-aid: 10, axe: 8}",
    start="[B4, B5]",
    waive="[deck-count, cars-apart]",
    house_rules="{hearts: 1, weapons: used-up}",
)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (CASTLE, "start move shoot attack heal end"),
        (CROWDED, "spin move fight use give break end"),
    ],
    ids=["castle", "house"],
)
def test_the_taps_offer_every_legal_choice_and_each_event_is_described(text, kinds):
    """Paths to one cell count as one choice."""

    def choice(action):
        ends = {"path": action["path"][:: len(action["path"]) - 1]} if "path" in action else {}
        return json.dumps(action | ends | {"planks": sorted(action.get("planks", []))})

    layout, played = read(text), set()
    screen = GAMES[layout.game].screen
    for seed, lang in enumerate(["en", "fa"] * 3):
        match, rng = new_match(layout, 4, seed), Random(seed)
        wording = Wording(AppWords(lang, layout.game), printed=seed > 3)
        while (seat := match.state.to_act) and len(match.state.events) < 250:
            before = match.state.view(seat)
            offered = actions(tap_tree(match, screen.question(before, wording).sequences))
            legal = {choice(match.notation.write(action)) for action in before.legal}
            assert sorted(map(choice, offered)) == sorted(legal)
            played.add(kind := rng.choice(sorted({action["do"] for action in offered})))
            match.apply_plain(rng.choice([action for action in offered if action["do"] == kind]))
            told = screen.event_view(before, match.state.view(seat), wording).text
            assert told or kind == "end"
            assert not told or bool(re.search("[a-z]", told)) == (lang == "en")
    assert played >= set(kinds.split())


def test_the_spinner_has_the_boards_odds():
    text = house(house_rules="{spinner: [1, 1, 1, 9]}")
    spins = Counter(ask("spin", text=text, players=2)["sector"] for _ in range(150))
    assert spins[3] > 75  # 112 are expected, give or take 5; the usual wheel gives 25


@pytest.mark.parametrize("game", GAMES)
def test_a_released_record_is_watched_to_its_end(game):
    text, file = (RELEASED / f"format-1-{game}.{kind}" for kind in ("yaml", "jsonl"))
    body = {"text": text.read_text("utf-8")}
    records = ask("open", name="old", content=b64encode(file.read_bytes()).decode(), **body)
    record = records["records"][0]
    first = ask("watch", record=record, at=0, **body)
    assert len(first["turns"]) == len(record["turns"]) + 1
    assert set(first["turns"]) <= set(first["steps"])
    assert first["ending"] is None
    last = ask("watch", record=record, at=first["steps"][-1], **body)
    assert record["winner"] in last["ending"]["title"]


@pytest.mark.parametrize(
    "content",
    [
        "game: vampire-radar",
        '{"format": 99}',
        '{"players": 9}',
        '{"players": 4, "start": "A1", "turns": []}',
        '{"players": 4, "start": "C3", "turns": [], "winner": null}',
        '{"players": 4, "start": "C3", "turns": [{"by": 2, "actions": []}]}',
        '{"players": 4, "start": "C3", "turns": [{"by": 1, "actions": [{"do": "fly"}]}]}',
    ],
)
def test_a_record_is_refused_in_persian(content):
    file = {"name": "x", "content": b64encode(content.encode()).decode()}
    error = ask("open", text=CASTLE, lang="fa", **file)["error"]
    # A record's own keywords are quoted as they have to be typed.
    keyword = "\u2068('fly'|move|shoot|start|attack|heal|end)\u2069"
    assert not re.search("[a-z]{2}", re.sub(keyword, "", error))


def test_bad_input_is_refused_in_words():
    def opened(content):
        return ask("open", text=CASTLE, name="x.txt", content=b64encode(content).decode())["error"]

    assert "not a game record" in opened(b"")
    assert "not a game record" in opened(b"game: vampire-radar")
    assert "does not fit" in opened(b'{"players": 4, "start": "A1", "turns": []}')
    assert "Old Barn" in opened(b'{"layout": "Old Barn", "players": 5}')
    start = {"text": HOUSE, "players": 2, "seats": [1, 2], "roles": ["max", "boris"]}
    assert "error" not in ask("start", **start)
    for change in (
        {"seats": [1]},
        {"seats": [1, "genius"]},
        {"roles": ["max", "max"]},
        {"roles": ["max", []]},
        {"players": 9},
        {"text": house(doors="[]", windows="[]")},
    ):
        assert "error" in ask("start", **start | change)
