"""Gathers the forms of Design's tabs, and passes each new value to the form of its field."""

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Words
from pnp._games.editing import FormSection
from pnp._games.zombie_house.board import (
    card_forms,
    deck_edits,
    family_forms,
    plan_forms,
    rule_forms,
)
from pnp._games.zombie_house.board.layout import DECK, House
from pnp._games.zombie_house.messages import HouseMessage


def groups(house: House, words: Words) -> list[FormSection]:
    tabs = plan_forms.groups, rule_forms.groups, card_forms.groups, family_forms.groups
    return [section for sections in tabs for section in sections(house, words)]


def _filled(house: House, field: str, value: str, players: list[int]) -> House:
    what, _, which = field.partition("/")
    if what in plan_forms.FIELDS:
        return plan_forms.fill(house, what, which, value)
    if what in card_forms.FIELDS:
        return card_forms.fill(house, what, which, value)
    if what in family_forms.FIELDS:
        return family_forms.fill(house, what, which, value)
    if field.startswith(DECK) and house.card_types[which].is_own:
        return deck_edits.with_copies(house, which, int(value or 0), players)
    return rule_forms.fill(house, field, value, players)


def fill(house: House, field: str, value: str, players: list[int], words: Words) -> House:
    house = _filled(house, field, value, players)
    if house.largest_deck() > limits.DECK_CARDS:
        raise PnpError(HouseMessage("refusal.deck", n=limits.DECK_CARDS))
    return house
