"""A layout's own cards, characters and cast, from the file to the bots."""

import json
import re
from collections import Counter
from random import Random

import pytest

import pnp
from pnp._games import GAMES, checking
from pnp._games.zombie_house.board import repair
from pnp._games.zombie_house.bots.levels import make_bot
from pnp._games.zombie_house.rules.actions import FIGHT, SPIN, Break, Drive, Use
from pnp._games.zombie_house.rules.content import CARDS, DECK
from pnp._jobs.generation import as_text
from pnp._play.replay import Replay
from pnp._play.series import among_equals
from support.houses import DOOR, do, ends, position, walk
from support.samples import house, read

PLAYTEST = GAMES["zombie-house"].playtest
LEVELS = ["random", "beginner", "skilled", "expert"]
OWN = house(
    card_types="""
  clown: {like: zombie, name: Clown, steps: 2, bite: 2}
  wolf: {like: swamp-horror, beaten-by: whistle}
  shade: {like: zombie, beaten-by: torch}
  whistle: {like: launcher}
  torch: {like: pistol}
  cocoa: {like: first-aid, name: "Hot {cocoa}", heals: 2}
  sofa: {like: planks}
  teddy: {like: key}""",
    deck="{clown: 3, shade: 1, zombie: 13, wolf: 1, swamp-horror: 0, whistle: 1, launcher: 0,"
    " torch: 1, pistol: 0, cocoa: 2, teddy: 1, first-aid: 3, sofa: 1, planks: 7}",
    characters="""
  nadya: {name: Mum, has: torch}
  sasha: {has: nothing}
  max: {steps: 2}
  granny: {name: Granny, hearts: 4, heals: 2, has: grenade}""",
    cast="[nadya, sasha, granny, max]",
)


def problems(text):
    """Returns the rule, the line's text and the words of each problem."""
    try:
        found = checking.problems(read(text))
    except pnp.LayoutError as error:
        found = error.problems
    lines = text.splitlines()
    return [(p.severity, lines[p.line - 1], f"{p.message}; {p.hint}") for p in found]


def choice(state, level):
    view = state.view(state.to_act)
    return make_bot(level, state.setup, view.seat, Random(1)).choose(view)


def test_the_sample_is_legal_and_is_written_as_it_was_read():
    assert problems(OWN) == []
    assert read(as_text(read(OWN)).decode()) == read(OWN)


@pytest.mark.parametrize("level", LEVELS)
def test_cards_that_differ_only_in_name_play_the_same_game(level):
    types = {f"my-{id}": {"like": id} for id in CARDS}
    types["my-swamp-horror"]["beaten-by"] = "my-launcher"
    deck = dict.fromkeys(DECK, 0) | {f"my-{id}": n for id, n in DECK.items()}
    renamed = house(card_types=json.dumps(types), deck=json.dumps(deck))

    def records(text):
        games = among_equals(PLAYTEST, read(text), 4, 1, level).play(range(4))
        return json.dumps([match.record() for match in games])

    assert "my-zombie" in (own := records(renamed))
    assert own.replace("my-", "") == records(house())


def test_a_bite_takes_its_hearts_and_healing_gives_its_own():
    state = position(text=OWN, granny="A1 cocoa", hearts=3, up={"A1": "clown"})
    assert do(state, FIGHT, "teeth").acting.hearts == 1
    assert do(state, FIGHT, "teeth").acting.hearts == 0
    assert do(state, Use("cocoa")).acting.hearts == 4


def test_only_the_named_card_beats_a_monster():
    state = position(text=OWN, max="A1 rifle grenade launcher whistle", up={"A1": "wolf"})
    assert state.legal() == [FIGHT, Use("whistle")]
    state = position(text=OWN, max="A1 rifle grenade whistle", up={"A1": "shade"})
    assert state.legal() == [FIGHT]
    assert do(state, FIGHT, "target").monsters
    assert not do(position(text=OWN, nadya="A1", up={"A1": "shade"}), FIGHT, "target").monsters


def test_a_characters_own_weapon_is_never_spent():
    now = do(position(text=OWN, granny="A1 grenade", up={"A1": "clown"}), Use("grenade"))
    assert (now.acting.hand, now.discards) == (("grenade",), ("clown",))
    assert do(position(text=OWN, sasha="A1", up={"A1": "clown"}), FIGHT, "swords").monsters


def test_a_character_may_add_any_of_its_steps():
    assert {"B1", "C1", "D1"} <= ends(position(text=OWN, max="A1"), 1)


def test_the_truck_needs_every_escape_item():
    state = position(text=OWN, max="K1 key petrol")
    assert "key, Teddy and petrol" in state.objection(Drive())
    assert Drive() in position(text=OWN, max="K1 key petrol teddy").legal()


def test_a_broken_barricade_is_discarded_as_the_card_that_was_laid():
    state = position(text=OWN, granny="B4 sofa")
    do(state, SPIN, "runner")
    do(state, walk("B4 C4", planks=(DOOR,)))
    do(state, state.legal()[-1])
    assert do(state, Break(DOOR, "grenade")).discards == ("sofa",)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_bots_use_own_cards(level):
    assert choice(position(text=OWN, max="A1 whistle", up={"A1": "wolf"}), level) == Use("whistle")
    state = position(text=OWN, max="A1 cocoa", hearts=2, up={"A1": "clown"})
    do(state, FIGHT, "teeth")
    assert choice(state, level) == Use("cocoa")


@pytest.mark.parametrize("level", LEVELS[2:])
def test_bots_weigh_a_monsters_bite(level):
    armed = {"text": OWN, "nadya": "A1 axe grenade", "hearts": 4}
    assert choice(position(**armed, up={"A1": "zombie"}), level) == FIGHT
    assert choice(position(**armed, up={"A1": "clown"}), level) == Use("grenade")
    state = position(text=OWN, max="eaten", sasha="B1", up={"A1": "zombie", "C1": "clown"})
    do(state, SPIN, "teeth")
    assert state.position.monsters[choice(state, level).path[0]] == "clown"


def random_house(rng):
    """Returns a legal house with random cards, cast and house rules."""
    types = {f"own-{n}": {"like": rng.choice(list(CARDS))} for n in range(12)}
    weapons = [id for id, card in CARDS.items() if card.group == "weapons"]
    weapons += [id for id, card in types.items() if card["like"] in weapons]
    for card in types.values():
        if CARDS[card["like"]].group == "monsters":
            card |= {"steps": rng.randint(-2, 3), "bite": rng.randint(1, 3)}
            card |= {"beaten-by": rng.choice(weapons)} if rng.random() < 0.4 else {}
        elif CARDS[card["like"]].heals:
            card["heals"] = rng.randint(1, 5)
    characters = {
        f"friend-{n}": {
            "hearts": rng.randint(1, 6),
            "steps": rng.randint(0, 2),
            "heals": rng.randint(1, 3),
            "has": rng.choice([*weapons, *["nothing"] * 8]),
        }
        for n in range(rng.randint(2, 6))
    }
    rules = {"moves": "straight", "weapons": "used-up", "lanterns": 4}
    text = house(
        card_types=json.dumps(types),
        deck=json.dumps({id: rng.randint(0, 3) for id in (*CARDS, *types)}),
        characters=json.dumps(characters),
        cast=json.dumps(list(characters)),
        house_rules=json.dumps({rule: rules[rule] for rule in rules if rng.random() < 0.4}),
        stairs="[C3-K11]",
    )
    return repair.fix(read(text)).layout


@pytest.mark.parametrize("level", LEVELS)
def test_random_houses_are_played_legally_keep_their_cards_and_replay(level):
    rng = Random(level)
    for _ in range(2):
        layout = random_house(rng)
        series = among_equals(PLAYTEST, layout, layout.player_counts[-1], 1, level)
        match, bots = series.start(0)
        for count, _ in enumerate(match.playing(bots)):
            assert count < 20_000
            assert not any(map(match.state.objection, match.state.legal()[-3:]))
        now, deal = match.state.position, match.state.deal
        cards = [*now.monsters.values(), *now.discards, *now.laid.values()]
        cards += [deal.cards[cell] for cell in now.face_down]
        for pile in (*now.dropped.values(), *(each.hand for each in now.living.values())):
            cards += pile
        assert Counter(cards) == +Counter(layout.deck)
        replay = Replay(PLAYTEST, series.setup(), match.record())
        assert list(replay.turns())
        assert replay.match.state.position == now


@pytest.mark.parametrize(
    ("old", "new", "severity", "line", "words"),
    [
        ("whistle: 1, launcher: 0", "whistle: 0, launcher: 1", "error", "deck:", "'whistle: 1'"),
        ("teddy: 1, first-aid: 3", "teddy: 0, key: 0, first-aid: 5", "error", "deck:", "no key"),
        ("{like: key}", "{like: teddy}", "error", "teddy:", "circle"),
        ("{like: planks}", "{like: planks, bite: 2}", "error", "sofa:", "delete 'bite'"),
        ("{like: planks}", "{like: plank}", "error", "sofa:", "mean planks?"),
        ("beaten-by: torch", "beaten-by: teddy", "error", "shade:", "not a weapon"),
        ("[nadya, sasha,", "[Mum, sasha,", "error", "cast:", "by its id, 'nadya'"),
        ("[nadya, sasha, granny, max]", "[nadya]", "error", "cast:", "2 to 6"),
        ("cast: [nadya, sasha, granny, max]", "", "warning", "granny:", "'cast: [granny, "),
        ("sofa: 1, planks: 7", "planks: 8", "warning", "sofa:", "'sofa: 1'"),
        ("beaten-by: whistle", "beaten-by: axe", "warning", "whistle:", "'beaten-by: whistle'"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cure(old, new, severity, line, words):
    [(found_severity, found_line, said)] = problems(OWN.replace(old, new))
    assert found_severity == severity
    assert found_line.strip().startswith(line)
    assert words in said


def test_monsters_need_a_weapon_in_the_deck_or_the_cast():
    deck = {id: 0 for id, card in CARDS.items() if card.group == "weapons" or card.beaten_by}
    unarmed = {"deck": json.dumps(deck), "waive": "[deck-count]"}
    assert [severity for severity, _, _ in problems(house(**unarmed))] == ["warning"]
    text = house(**unarmed, cast="[max, boris]")
    assert "can beat the zombie, hound or spider" in problems(text)[1][2]
    assert repair.fix(read(text)).layout.deck["knife"] == 1


def test_forty_card_types_and_more_are_allowed(save):
    types = {f"own-{n}": {"like": "zombie"} for n in range(61)}
    assert "limit of 60" in problems(house(card_types=json.dumps(types)))[0][2]
    del types["own-60"]
    deck = json.dumps(dict.fromkeys(types, 1) | {"zombie": 0})
    text = house(card_types=json.dumps(types), deck=deck, waive="[deck-count]")
    assert pnp.simulate(save(text), games=2).games == 2


def test_the_cast_decides_how_many_can_play(run, save):
    assert "cast has 4 characters" in run("simulate", save(OWN), "--players", 5, status=2).output
    assert pnp.simulate(save(house(cast="[max, boris]")), games=1).players == 2
    assert pnp.simulate("clocktower-house", games=1, players=6).players == 6


def test_commands_use_names_and_records_use_ids(run, save, tmp_path):
    said = run("simulate", save(OWN), "--games", 4, "--record", "games.jsonl").output
    assert re.search("Survival: Mum .*, Sasha .*, Granny .*, Max", said)
    told = run("replay", "board.yaml", "games.jsonl").output
    assert "Mum spins" in told
    assert "Clown" in told
    record = (tmp_path / "games.jsonl").read_text()
    assert '"clown"' in record
    save(record.replace('"clown"', '"clwon"'), "games.jsonl")
    refusal = run("replay", "board.yaml", "games.jsonl", status=2).output
    assert re.search("games.jsonl:1: .* no card 'clwon'.*mean clown", refusal)


def test_an_outside_bot_sees_the_traits(save):
    board = pnp.play(save(OWN), players=2, seed=1).view(1).board
    types = board["card_types"]
    assert types["clown"] == {"kind": "monster", "steps": 2, "bite": 2, "beaten_by": None}
    assert types["cocoa"] == {"kind": "healing", "heals": 2}
    assert board["cast"]["granny"] == {"hearts": 4, "steps": 0, "heals": 2, "has": "grenade"}
