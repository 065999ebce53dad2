"""The printed rules teach the game that is printed, and nothing else."""

import re

import pytest

import pnp
from pnp._base.catalogues import BOLD, LANGUAGES
from pnp._games.wording import words_for
from pnp._games.zombie_house.board import handicaps
from pnp._games.zombie_house.print import setup_page
from pnp._games.zombie_house.print.rulebook import example, example_round
from pnp._games.zombie_house.print.rulebook.pages import documents
from pnp._games.zombie_house.print.rulebook.wording import RulesText
from pnp._games.zombie_house.print.style import PALETTE
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.options import Options
from pnp._press.paper import PageMaker
from support import pdf
from support.random_houses import printed, random_house
from support.samples import HOUSE_KIT, house, read


def pages_of(plan, language="en", part="rules"):
    words, options = words_for(plan, language), Options(only=("rules", "setup"))
    maker = PageMaker(options, words, PALETTE)
    [document] = [each for each in documents(plan, options, words) if each.part == part]
    return [printed(page.drawing) for page in document.pages(maker.setter, maker.body_height)]


def has(text, phrase):
    """Tells whether the phrase stands in the text as whole words."""
    plain = re.escape(" ".join(phrase.replace(BOLD, "").split()))
    return bool(re.search(rf"(?<![\w\u200c]){plain}(?![\w\u200c])", text, re.IGNORECASE))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(n, marks=pytest.mark.slow) for n in range(8, 40))]
)
def test_nothing_absent_is_taught_and_nothing_present_is_left_out(seed, language):
    plan = read(random_house(seed))
    text, words = " ".join(pages_of(plan, language)), words_for(plan, language)
    in_deck = {card for card, copies in plan.deck.items() if copies}
    owned = {plan.character_types[who].has for who in plan.cast}
    for id, card in plan.card_types.items():
        assert has(text, words.say(card.called)) == (id in in_deck | owned), id
    for id, who in plan.character_types.items():
        assert has(text, words.say(who.called)) == (id in plan.cast), id
    kinds = {plan.card_types[card].kind for card in in_deck}
    monsters, lanterns = Kind.MONSTER in kinds, bool(plan.lanterns)
    taught = {
        "turn.fight-title": monsters,
        "eaten.title": monsters and not lanterns,
        "last-heart.lantern": monsters and lanterns,
        "leaving.ours": lanterns,
        "leaving.alone": lanterns,
        "cards.barricade": Kind.BARRICADE in kinds,
        "moving.stairs": bool(plan.stairs),
        "moving.straight": plan.moves == "straight",
        "moving.turning": plan.moves == "turning",
    }
    assert {id: has(text, words(f"rulebook.{id}")) for id in taught} == taught


def test_the_example_is_a_legal_round_with_any_deck():
    """The engine refuses an illegal action, so a round that can be told is a legal one."""
    topics = set()
    for seed in range(150):
        plan = read(random_house(seed))
        played, say = example_round.play(plan), RulesText(plan, words_for(plan))
        used = [*played.deal.cards.values()]
        used += [c for who in played.turns[0].played[0].before.living.values() for c in who.hand]
        assert all(used.count(card) <= plan.deck[card] for card in used)
        for turn in played.turns:
            topics.add(turn.topic)
            told, before = example.caption(say, played, turn), turn.played[0].before
            after = turn.played[-1].after
            assert ("beats it" in told) == any(
                plan.card_types[c].bite for c in after.discards[len(before.discards) :]
            )
            assert ("bars the door" in told) == (after.planks != before.planks)
            assert ("lantern goes out" in told) == (after.lanterns < before.lanterns)
    assert topics == {"finds", "fights", "flees", "haunts", "falls"}


def test_a_deck_without_weapons_teaches_only_those_of_the_cast():
    none = dict.fromkeys([*(c.id for c in read(house()).weapons_in_play()), "swamp-horror"], 0)
    text = " ".join(pages_of(read(house(deck=none))))
    assert not re.search("(?i)grenade|launcher|axe|crossbow|shotgun|swamp", text)
    assert "You beat it if you have the Knife." in text
    unarmed = " ".join(pages_of(read(house(deck=none, cast=["max", "boris"]))))
    assert not re.search("(?i)weapon|knife|pistol|You beat it if", unarmed)


def test_the_usual_rules_open_with_the_goal_and_end_with_the_questions():
    built = pnp.build(HOUSE_KIT, play=False, only=["rules"])
    first, second, third = pages = pdf.texts(built.file)
    assert first.startswith("How to play Your car")
    assert len({page[:12] for page in pages}) == 3
    assert "without looking" in first
    assert "The bravest player starts" in first
    assert "I throw a grenade!" in second
    for asked in ("says no?", "out of turn?", "face up?", "way I came?", "card?", "has moved?"):
        assert asked in third
    assert "says no? No." in third
    assert not re.search(r"(?i)\*|used-up|layout|ruling|Persian|yellow|\bred\b", " ".join(pages))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("board", "pages"), [(HOUSE_KIT, 3), ("pumpkin-cottage", 1)])
def test_the_rules_keep_to_their_pages(board, pages, language, paper):
    assert pnp.build(board, play=False, only=["rules"], lang=language, paper=paper).pages == pages


@pytest.mark.parametrize("rules", [{}, {"lanterns": 3}])
def test_the_ladder_is_the_one_that_the_app_follows(rules):
    plan = read(house(house_rules=rules))
    text = " ".join(pages_of(plan, part="setup"))
    steps = [step for side in facts.TEAMS for step in handicaps.ladder(plan, side)]
    assert len(steps) >= 5
    assert all(has(text, handicaps.in_words(plan, step, words_for(plan))) for step in steps)


@pytest.mark.parametrize("language", LANGUAGES)
def test_forty_own_cards_stay_on_the_paper(save, language):
    counts = {f"card-{n}": {2: 1, 3: 2, 4: 1} for n in range(40)}
    deck = dict.fromkeys(read(house()).deck, 0) | {"key": 1, "petrol": 1} | counts
    file = save(text := random_house(1, own_cards=40, deck=deck, cast=["max", "boris", "nadya"]))
    built = pnp.build(file, play=False, only=["rules", "setup"], lang=language, paper="letter")
    rules = " ".join(pages_of(read(text), language))
    assert all(has(rules, f"Own{n}x") for n in range(40))
    for page in pdf.letters(built.file):
        assert min(size for _, size, _ in page) >= 6.99
        # Only the footer's two lines lie below the body of a page.
        assert sum(box[3] > 264 for _, _, box in page) < 90


@pytest.mark.parametrize(("height", "count"), [(400, 1), (85, 2)])
def test_the_text_moves_to_another_page_before_the_map_gets_too_small(height, count):
    plan = read(house())
    setter = PageMaker(Options(), words_for(plan), PALETTE).setter
    first, *_ = parts = setup_page.parts(setter, height, plan, [])
    assert len(parts) == count
    assert 70 <= first.height <= height + 0.01
    assert ("Cards:" in printed(first.drawing)) == (count == 1)
