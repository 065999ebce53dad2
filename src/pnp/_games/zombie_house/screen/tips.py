"""Explains a card from its traits, and chooses the tips that are due."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pnp._base.words import Words
from pnp._games.display import Tip, tip
from pnp._games.zombie_house.rules.actions import Action, Break, Card, Drive, Give, Move
from pnp._games.zombie_house.rules.content import Kind
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.screen import appearances
from pnp._layouts.grid import edge

# Users' settings hold these ids for the tips that they have seen.
_TIP_IDS = {
    Kind.EXPLOSIVE: "grenade",
    Kind.SPECIAL: "launcher",
    Kind.HEALING: "first-aid",
    Kind.BARRICADE: "planks",
}


def _names(setup: Setup, cards: Iterable[Card], words: Words) -> list[str]:
    wanted = set(cards)
    return [appearances.card(setup, id, words).name for id in setup.cards.types if id in wanted]


def card_note(setup: Setup, id: Card, words: Words) -> str:
    """Returns what a card does in this house, in a sentence or two."""
    card, monsters = setup.cards.types[id], setup.cards.monsters.intersection(setup.deck)
    beaten = {monster for monster in monsters if id in setup.cards.beating[monster]}
    notes = [
        words(
            f"card-notes.{card.kind}",
            sector=card.sector and words(f"sectors.{card.sector}"),
            teeth=words("sectors.teeth"),
            n=card.bite or card.heals,
        )
    ]
    if card.beaten_by:
        notes.append(words("card-notes.beaten-by", cards=_names(setup, [card.beaten_by], words)))
    if card.kind is Kind.SPECIAL and beaten:
        notes.append(words("card-notes.only-for", cards=_names(setup, beaten, words)))
    elif card.group == "weapons" and monsters - beaten:
        notes.append(words("card-notes.not-for", cards=_names(setup, monsters - beaten, words)))
    return " ".join(notes)


def card_tip(setup: Setup, id: Card, words: Words) -> Tip:
    card, shown = setup.cards.types[id], appearances.card(setup, id, words)
    tip_id = "boss" if card.beaten_by else _TIP_IDS.get(card.kind, card.kind)
    return Tip(tip_id, shown.art, shown.name, card_note(setup, id, words))


def _can_take_stairs(setup: Setup, legal: Sequence[Action]) -> bool:
    paths = (action.path for action in legal if isinstance(action, Move))
    steps = {edge(*pair) for path in paths for pair in pairwise(path)}
    return not steps.isdisjoint(setup.house.stairs)


def due(position: Position, legal: Sequence[Action], words: Words) -> list[Tip]:
    """Returns the tips that explain the current choice."""
    setup, phase, kinds = position.setup, position.phase, set(map(type, legal))
    house, together = setup.house, "-together" if position.lanterns else ""
    is_fight = phase is Phase.FIGHT
    topics = [
        (f"goal{together}", "truck", phase is Phase.START and setup.cards.escape_items),
        (house.moves, "runner", phase is Phase.MOVE),
        ("stairs", "stairs", house.stairs and _can_take_stairs(setup, legal)),
        ("fight", "swords", is_fight),
        ("used-up", "swords", is_fight and house.weapons == "used-up"),
        ("flee", "runner", phase is Phase.FLEE),
        ("last-bite", "heart", phase is Phase.LAST_BITE),
        ("monsters", "eaten", position.actor in position.eaten),
        ("share", "card-back", Give in kinds),
        ("break", "planks", Break in kinds),
        (f"drive{together}", "truck", Drive in kinds),
    ]
    items = _names(setup, setup.cards.escape_items, words)
    tips = [tip(words, id, art, n=position.steps, items=items) for id, art, now in topics if now]
    if is_fight and position.foe.beaten_by:
        tips.append(card_tip(setup, position.foe.id, words))
    return tips
