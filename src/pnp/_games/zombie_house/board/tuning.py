"""Says what `pnp balance` may change in a house. Its floor plan barely matters."""

from functools import partial
from math import gcd

from pnp._base.words import Words
from pnp._games.tuning import RuleParameter, Tweak
from pnp._games.zombie_house.board.layout import COPIES, DECK, HEARTS, WEIGHT, House
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import CardType, Kind

GAMES = 1000

# The weights are scaled up to about this many slices, so that a change of one slice is small.
_MIN_SLICES = 24


def tweaks(layout: House) -> list[Tweak]:
    return []


def _number(rule: str, allowed: range, house: House, players: int, steps: int) -> House | None:
    value = house.rule(rule, players) + steps
    return house.with_rule(rule, value, players) if value in allowed else None


_hearts = partial(_number, "hearts", HEARTS)
_lanterns = partial(_number, "lanterns", facts.LANTERNS)


def _cards(changes: dict[str, int], house: House, players: int, steps: int) -> House | None:
    for card, change in changes.items():
        copies = house.rule(DECK + card, players) + change * steps
        if copies not in COPIES:
            return None
        house = house.with_rule(DECK + card, copies, players)
    return house


def _spinner(changes: dict[str, int], house: House, players: int, steps: int) -> House | None:
    old = house.rule("spinner", players)
    weights = [weight * max(1, _MIN_SLICES // sum(old)) for weight in old]
    for sector, change in changes.items():
        weights[facts.SECTORS.index(sector)] += change * steps
    if not all(weight in WEIGHT for weight in weights):
        return None
    return house.with_rule("spinner", tuple(w // gcd(*weights) for w in weights), players)


_SPINNER = (partial(_spinner, {"teeth": -1}), partial(_spinner, {"swords": 1, "target": 1}))


def parameters(layout: House, keep_board: bool) -> list[RuleParameter[House]]:
    changes = [] if keep_board else _deck_changes(layout)
    finer: list[RuleParameter[House]] = [*(partial(_cards, change) for change in changes)]
    finer = finer or [*_SPINNER]
    hearts = [_hearts] if any(who.hearts is None for who in layout.in_cast()) else []
    # A heart is as large a step as a lantern, so a team's hearts change only as a last resort.
    return [_lanterns, *finer, *hearts] if layout.has_lanterns else [*hearts, *finer]


def _deck_changes(house: House) -> list[dict[str, int]]:
    """Returns changes that help the survivors. Only the cards that the house uses take part.

    Trading a card for one of its group keeps the deck's counts, and so the cells that a board
    marks for it. Monsters can be taken out only if the layout waives the deck's counts.
    """
    copies = house.most_copies()

    def commonest(cards: list[CardType]) -> CardType | None:
        return max(cards, key=lambda card: copies[card.id], default=None)

    def threat(monster: CardType) -> tuple[int, int]:
        return monster.bite, 0 if house.has_lanterns else monster.steps

    healing, barricade = (commonest(house.in_deck(k)) for k in (Kind.HEALING, Kind.BARRICADE))
    changes = [{healing.id: 1, barricade.id: -1}] if healing and barricade else []
    ordinary = [monster for monster in house.in_deck(Kind.MONSTER) if not monster.beaten_by]
    if usual := commonest(ordinary):
        changes.append({usual.id: -1})
        mildest, worst = min(ordinary, key=threat), max(ordinary, key=threat)
        if threat(mildest) < threat(worst):
            changes.append({mildest.id: 1, worst.id: -1})
    return changes


def plays_as(players: int) -> int:
    return players


def _name(card: CardType, words: Words) -> str:
    """Returns a card's name within a sentence, where only a user's own keeps its capitals."""
    return card.name or words.say(card.called).lower()


def rule_changes(old: House, new: House, players: int, words: Words) -> list[str]:
    old, new, said = old.for_players(players), new.for_players(players), []
    if new.lanterns != old.lanterns:
        said.append(words("changes.lanterns", old=old.lanterns, new=new.lanterns))
    if new.hearts != old.hearts:
        said.append(words("changes.hearts", old=old.hearts, new=new.hearts))
    cards = [
        words(
            "changes.one-card" if copies == 1 else "changes.card",
            card=_name(new.card_types[card], words),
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
