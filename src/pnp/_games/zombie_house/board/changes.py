"""Changes a house's cards, characters and cast, together with whatever refers to them."""

from collections.abc import Sequence
from dataclasses import replace

from pnp._games.zombie_house.board.layout import DECK, House
from pnp._games.zombie_house.rules import content, facts


def without_card(house: House, card: str) -> House:
    """Removes one of the house's own cards. A card that was like it keeps its traits."""
    gone, rules, kept = house.card(card), house.given_rules(), []
    for each in house.card_settings:
        if each.like == card:
            traits = content.given(gone._replace(name="")) | content.given(each._replace(like=""))
            each = each._replace(**traits)
        if each.id != card:
            kept.append(each._replace(beaten_by="") if each.beaten_by == card else each)
    for who in house.characters:
        if who.has == card:
            house = house.with_character(who._replace(has=""))
    rules.pop(DECK + card, None)
    house = replace(house, card_settings=()).with_rules({})
    for each in kept:
        house = house.with_card(each)
    return house.with_rules(rules)


def with_cast(house: House, cast: Sequence[str]) -> House:
    """Sets the cast, and keeps the rules that go by the number of players in step with it."""
    new, rules = replace(house, cast=tuple(cast)), house.given_rules()
    for rule, table in rules.items():
        if isinstance(table, dict):
            last = table.get(house.player_counts[-1])
            added = {n: last for n in new.player_counts if n not in house.player_counts}
            rules[rule] = {n: v for n, v in (added | table).items() if n in listed_counts(new)}
    return new.with_rules(rules)


def without_character(house: House, character: str) -> House:
    """Removes one of the house's own characters. Standard ones fill a cast that gets too small."""
    cast = [who for who in house.cast if who != character]
    spare = [who for who in content.CAST if who not in cast]
    cast += spare[: max(0, facts.CAST_SIZES[0] - len(cast))]
    kept = tuple(who for who in house.characters if who.id != character)
    return with_cast(replace(house, characters=kept), cast)


def listed_counts(house: House) -> range:
    """Returns the numbers of players for which a file may give a rule, even if too many to play."""
    return max(facts.PLAYERS, house.player_counts, key=len)
