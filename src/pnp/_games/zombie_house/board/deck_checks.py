"""Checks a house's deck: its counts, its escape items, and that each monster can be beaten."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pnp._games.zombie_house.board.layout import DECK, House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import content
from pnp._games.zombie_house.rules.content import CardType, Kind
from pnp._layouts.problems import Fault


def faults(house: House) -> Iterator[Fault]:
    """Checks the deck for each number of players. A fault names them if only some meet it."""
    counts: dict[Fault, list[int]] = {}
    for players in house.player_counts:
        game = house.for_players(players)
        for fault in (*_counts(game), *_escape_items(game), *_monsters(game)):
            counts.setdefault(fault, []).append(players)
    for fault, some in counts.items():
        if len(some) < len(house.player_counts):
            message = HouseMessage("problem.for-players", problem=fault.message, players=some)
            fault = fault._replace(message=message)
        yield fault


def _by_group(types: Mapping[str, CardType], deck: Mapping[str, int]) -> Counter[str]:
    return Counter(types[card].group for card in Counter(deck).elements())


def _counts(house: House) -> Iterator[Fault]:
    have = _by_group(house.card_types, house.deck)
    wrong = [
        _count_in_words(group, have[group], wanted)
        for group, wanted in _by_group(content.CARDS, content.DECK).items()
        if have[group] != wanted
    ]
    if wrong and house.is_small():
        message = HouseMessage("problem.deck-count-small", counts=wrong)
        hint = HouseMessage("hint.deck-count-small")
        yield Fault("deck-count", (), message, hint, "deck", advice=True)
    elif wrong:
        message = HouseMessage("problem.deck-count", counts=wrong)
        yield Fault("deck-count", (), message, HouseMessage("hint.deck-count"), "deck")


def _count_in_words(group: str, have: int, wanted: int) -> HouseMessage:
    name = HouseMessage(f"thing.{group}", n=have)
    return HouseMessage("problem.count", name=name, have=have, wanted=wanted)


def missing_escape_items(house: House) -> list[str]:
    """Returns the standard escape items that the deck lacks, unless it has its own instead."""
    if any(card.is_own for card in house.in_deck(Kind.ESCAPE)):
        return []
    return [card for card in content.ESCAPE_ITEMS if not house.deck[card]]


def _escape_items(house: House) -> Iterator[Fault]:
    for card in missing_escape_items(house):
        name = house.card_types[card].mentioned
        message = HouseMessage("problem.escape-items", card=name)
        yield Fault(
            "escape-items", (), message, HouseMessage("hint.escape-items", card=name), DECK + card
        )


def unbeatable(house: House) -> list[CardType]:
    """Returns the deck's monsters that no card of the deck and none of the cast can beat."""
    weapons = house.weapons_in_play()
    return [m for m in house.in_deck(Kind.MONSTER) if not any(w.beats(m) for w in weapons)]


def _monsters(house: House) -> Iterator[Fault]:
    monsters = unbeatable(house)
    for monster in monsters:
        if weapon := house.card_types.get(monster.beaten_by):
            names = {"monster": monster.mentioned, "weapon": weapon.mentioned}
            keys = (DECK + weapon.id, f"{monster.id}/beaten-by", DECK + monster.id)
            key = next(filter(house.origin.places.__contains__, keys), "deck")
            message = HouseMessage("problem.boss-weapon", **names)
            hint = HouseMessage("hint.boss-weapon", **names, id=weapon.id)
            yield Fault("boss-weapon", (), message, hint, key)
    if ordinary := [monster.mentioned for monster in monsters if not monster.beaten_by]:
        message = HouseMessage("problem.no-weapons", monsters=ordinary)
        yield Fault("boss-weapon", (), message, HouseMessage("hint.no-weapons"), "deck")
