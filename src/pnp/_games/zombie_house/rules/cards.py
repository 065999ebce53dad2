"""Sorts a house's cards by their traits, into sets that the rules and the bots can ask quickly."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.content import CardType, Kind


def _ids(cards: Iterable[CardType], *kinds: Kind) -> frozenset[Card]:
    return frozenset(card.id for card in content.of_kind(cards, *kinds))


class CardSets:
    """The ids of the cards with each trait. A card is here even if the deck has no copy of it."""

    def __init__(self, types: Mapping[Card, CardType], deck: Mapping[Card, int]) -> None:
        self.types, every = types, types.values()
        self.monsters = _ids(every, Kind.MONSTER)
        self.weapons = _ids(every, *content.GROUPS["weapons"])
        self.spin_weapons = _ids(every, *content.SECTOR_OF)
        self.explosives = _ids(every, Kind.EXPLOSIVE)
        self.plank_breakers = self.spin_weapons | self.explosives
        self.healing = _ids(every, Kind.HEALING)
        self.barricades = _ids(every, Kind.BARRICADE)
        # The truck needs one of each of these.
        self.escape_items = frozenset(card for card in _ids(every, Kind.ESCAPE) if deck[card])
        self.weapons_for = {
            sector: frozenset(card.id for card in every if card.sector == sector)
            for sector in facts.SECTORS
        }
        self.beating = {
            monster: frozenset(card.id for card in every if card.beats(types[monster]))
            for monster in self.monsters
        }
        # For each monster, these are the sectors that can kill it, and the weapons that it takes.
        self.striking = {
            monster: {
                s: both for s, weapons in self.weapons_for.items() if (both := weapons & cards)
            }
            for monster, cards in self.beating.items()
        }
        # These beat a monster without a spin.
        self.sure_weapons = {m: cards - self.spin_weapons for m, cards in self.beating.items()}
        named = (card.beaten_by for card in every if card.beaten_by and deck[card.id])
        self.named_weapons = frozenset(named)  # Each of these alone beats some monster.
        self.top_speed = max(types[monster].steps for monster in self.monsters)

        monsters, bites = content.of_kind(every, Kind.MONSTER), Counter[int]()
        for monster in monsters:
            bites[monster.bite] += deck[monster.id]
        # Each size of bite has its share of the deck's monsters.
        self.bite_shares = {bite: n / bites.total() for bite, n in bites.items() if n} or {1: 1.0}
        ordinary = [m for m in monsters if self.beating[m.id] & self.plank_breakers] or monsters
        # A bot expects this monster under a face-down card.
        self.usual_monster = max(ordinary, key=lambda monster: deck[monster.id])
