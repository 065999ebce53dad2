"""Says what `pnp balance` may change in a house. Its floor plan barely matters."""

from functools import partial
from math import gcd

from pnp._base.words import Words
from pnp._games.tuning import RuleParameter, Tweak
from pnp._games.zombie_house.board.layout import COPIES, HEARTS, WEIGHT, House
from pnp._games.zombie_house.rules import facts

GAMES = 1000

# Each pair is a card that helps the survivors, and one of its group that they would miss less.
# Trading one for the other keeps the deck's counts, and so the cells that a board marks for it.
_TRADES = (("first-aid", "planks"), ("zombie", "hound"))
# The weights are scaled up to about this many slices, so that a change of one slice is small.
_MIN_SLICES = 24


def tweaks(layout: House) -> list[Tweak]:
    return []


def _hearts(house: House, players: int, steps: int) -> House | None:
    hearts = house.rule("hearts", players) + steps
    return house.with_rule("hearts", hearts, players) if hearts in HEARTS else None


def _cards(changes: dict[str, int], house: House, players: int, steps: int) -> House | None:
    for card, change in changes.items():
        copies = house.rule(f"deck/{card}", players) + change * steps
        if copies not in COPIES:
            return None
        house = house.with_rule(f"deck/{card}", copies, players)
    return house


def _spinner(changes: dict[str, int], house: House, players: int, steps: int) -> House | None:
    old = house.rule("spinner", players)
    weights = [weight * max(1, _MIN_SLICES // sum(old)) for weight in old]
    for sector, change in changes.items():
        weights[facts.SECTORS.index(sector)] += change * steps
    if not all(weight in WEIGHT for weight in weights):
        return None
    return house.with_rule("spinner", tuple(w // gcd(*weights) for w in weights), players)


def parameters(layout: House, keep_board: bool) -> list[RuleParameter[House]]:
    if keep_board:
        return [
            _hearts,
            partial(_spinner, {"teeth": -1}),
            partial(_spinner, {"swords": 1, "target": 1}),
        ]
    trades = [partial(_cards, {better: 1, worse: -1}) for better, worse in _TRADES]
    # The number of zombies can change alone only if the layout waives the deck's counts.
    return [_hearts, trades[0], partial(_cards, {"zombie": -1}), *trades[1:]]


def plays_as(players: int) -> int:
    return players


def rule_changes(old: House, new: House, players: int, words: Words) -> list[str]:
    old, new, said = old.for_players(players), new.for_players(players), []
    if new.hearts != old.hearts:
        said.append(words("changes.hearts", old=old.hearts, new=new.hearts))
    cards = [
        words(
            "changes.one-card" if copies == 1 else "changes.card",
            card=words(f"cards.{card}").lower(),
            old=old.deck[card],
            new=copies,
        )
        for card, copies in new.deck.items()
        if copies != old.deck[card]
    ]
    if cards:
        said.append(words("changes.deck", cards=words.series(cards)))
    if new.weights != old.weights:
        shares = zip(facts.SECTORS, new.weights, strict=True)
        each = [f"{words(f'sectors.{name}').lower()} {words.number(n)}" for name, n in shares]
        said.append(words("changes.spinner", shares=words.series(each)))
    return said
