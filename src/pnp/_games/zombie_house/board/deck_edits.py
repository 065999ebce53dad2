"""Adds and removes cards so that the deck keeps its size, and so still fits the house.

A copy that comes in takes the place of a common standard card, and one that goes gives it back.
"""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from pnp._base.errors import PnpError
from pnp._games.zombie_house.board import changes, ids, plan
from pnp._games.zombie_house.board.layout import COPIES, DECK, House
from pnp._games.zombie_house.board.waiving import allowing
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.content import CardSettings, CardType, Kind

_FIRST_MONSTERS = 2  # A new ordinary monster has this many copies, and any other card has one.


def new_id(house: House, name: str, otherwise: str) -> str:
    """Returns a free id. Different names get different ids, even in two tabs and in any script."""
    taken = {*house.card_types, *house.character_types}
    return ids.new_id(name, taken, f"{otherwise}-{crc32(name.encode()) % 0x10000:04x}")


def with_new_card(house: House, like: str, name: str) -> House:
    if sum(card.is_own for card in house.card_types.values()) >= facts.MOST_OWN["card-types"]:
        raise PnpError(HouseMessage("refusal.own-cards", n=facts.MOST_OWN["card-types"]))
    id, model = new_id(house, name, "card"), house.card_types[like]
    copies = _FIRST_MONSTERS if model.kind is Kind.MONSTER and not model.beaten_by else 1
    new = house.with_card(CardSettings(id, like, name))
    return with_weapon_against(with_copies(new, id, copies, house.player_counts), id)


def with_weapon_against(house: House, card: str) -> House:
    """Puts into the deck the one weapon that beats a monster, if the game lacks it."""
    weapon = house.card_types[card].beaten_by
    in_play = [each.id for each in house.weapons_in_play()]
    is_missing = weapon and weapon not in in_play and card in house.most_copies()
    return with_copies(house, weapon, 1, house.player_counts) if is_missing else house


def without_card(house: House, card: str) -> House:
    """Takes a card out of the deck. The house forgets one of its own altogether."""
    new = with_copies(house, card, 0, house.player_counts)
    return changes.without_card(new, card) if house.card_types[card].is_own else new


def with_copies(house: House, card: str, copies: int, players: Iterable[int]) -> House:
    """Sets a card's copies. The deck's size changes only if no standard card can make up for it."""
    new = house
    for count in players:
        old = house.for_players(count).deck
        for id, n in _exchanged(house, old, house.card_types[card], copies).items():
            if n != old[id]:
                new = new.with_rule(DECK + id, n, count)
    if house.cards and new.largest_deck() != house.largest_deck():
        new = plan.with_card_places(new)
    return allowing(house, new, "deck-count")


def replaced_by(house: House, card: CardType, players: int) -> CardType | None:
    """Returns the card whose place one more copy of this one would take."""
    old = house.for_players(players).deck
    new = _exchanged(house, old, card, old[card.id] + 1)
    return next((house.card_types[id] for id in old if new[id] < old[id]), None)


def _exchanged(house: House, old: dict[str, int], card: CardType, copies: int) -> dict[str, int]:
    deck = old | {card.id: copies}
    common = [
        each
        for each in house.card_types.values()
        if content.DECK.get(each.id, 0) > 1 and deck[each.id] and each != card
    ]

    def lack(group: str) -> int:
        cards = (each.id for each in house.card_types.values() if each.group == group)
        return sum(content.DECK.get(id, 0) - deck[id] for id in cards)

    def shortfall(each: CardType) -> tuple[bool, int]:
        # A group with only single copies had none to give.
        is_owed = each.group == card.group and lack(each.group) > 0 and deck[each.id] > 1
        return is_owed, content.DECK[each.id] - deck[each.id]

    for _ in range(copies - old[card.id]):
        if spare := [each for each in common if deck[each.id] > 1]:
            deck[max(spare, key=lambda each: (each.group == card.group, deck[each.id])).id] -= 1
    for _ in range(old[card.id] - copies if common else 0):
        deck[max(common, key=shortfall).id] += 1
    return deck


def exchanged_twice(old: Counter[str], first: Counter[str], second: Counter[str]) -> dict[str, int]:
    """Returns the copies left of the cards that made room in two decks, for different cards.

    If each deck gave up two zombies for a new monster, the merged deck must give up four.
    """
    shared = [id for id in old | first if first[id] != old[id] != second[id]]
    for deck in (first, second):
        is_one_way = len({deck[id] > old[id] for id in shared}) == 1
        if not is_one_way or deck.total() != old.total():
            return {}
    copies = {id: first[id] + second[id] - old[id] for id in shared}
    return copies if all(n in COPIES for n in copies.values()) else {}
