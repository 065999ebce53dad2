"""Typesets the printed rules."""

from pnp._base.words import Words
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.characters import ability
from pnp._games.zombie_house.print.example import turning_move
from pnp._games.zombie_house.print.figures import fight_chart, legend
from pnp._games.zombie_house.print.spinner import spin_table
from pnp._games.zombie_house.print.variants import (
    describe,
    describe_amount,
    name_before_number,
    spinners,
    variants,
)
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import Typesetter, stack


def _characters(setter: Typesetter, house: House) -> list[Block]:
    words = setter.words

    def entry(character: str) -> str:
        hearts, *others = variants(house, lambda each: each.hearts_of(character))
        return words(
            "rules.character",
            name=name_before_number(house, character, words),
            text=ability(house, character, words),
            hearts=words("rules.see-card") if others else words("words.hearts", n=hearts),
        )

    return [setter.beside(name, setter.size, entry(name)) for name in facts.CHARACTERS]


def _spin_tables(setter: Typesetter, house: House) -> list[Block]:
    small, blocks = setter.at(size=setter.size - 1), []
    for each, for_whom in spinners(house, setter.words):
        title = [small.text(for_whom, weight="bold")] if for_whom else []
        blocks.append(stack([*title, spin_table(small, each, 6)]))
    return blocks


def _deck(house: House, words: Words) -> str:
    cards = describe_amount(
        house, words, lambda each: words("pieces.cards", n=sum(each.deck.values()))
    )
    is_one_deck = len(variants(house, lambda each: tuple(each.deck.values()))) == 1
    return cards if is_one_deck else words("rules.by-players", cards=cards)


def write(setter: Typesetter, house: House) -> list[Block]:
    """Returns the rules as blocks, worded for this house's own house rules."""
    words = setter.words
    values = {
        "way": describe(house, words, lambda each: words(f"rules.{each.moves}")),
        "weapon": describe(house, words, lambda each: words(f"rules.{each.weapons}")),
        "deck": _deck(house, words),
        "die": describe(house, words, lambda each: words("rules.die") if each.die() else ""),
        "where": words("rules.marked-cells" if house.cards else "rules.any-cells"),
    }

    def heading(name: str) -> Block:
        return setter.heading(words(f"rules.{name}-title"))

    def section(name: str, *figures: Block) -> list[Block]:
        first, *rest = words.lines(f"rules.{name}", **values)
        return [heading(name), stack([setter.text(first), *figures], 2), *setter.bullets(rest)]

    may_turn = list(variants(house, lambda each: each.moves)) == ["turning"]
    has_card_on_truck = not set(house.exit).isdisjoint(house.cards or ())
    keeps_weapons = "kept" in variants(house, lambda each: each.weapons)
    setting_up = words.lines("rules.setup", **values)
    if not has_card_on_truck:
        setting_up.insert(-1, words("rules.truck-card"))
    return [
        setter.beside("truck-side", 24, words("rules.story")),
        heading("setup"),
        *setter.steps(setting_up),
        heading("characters"),
        stack(_characters(setter, house), 0.8),
        heading("turn"),
        *setter.steps(words.lines("rules.turn", **values)),
        *_spin_tables(setter, house),
        *section("move", legend(setter)),
        *([turning_move(setter)] if may_turn else []),
        stack([*section("find"), setter.text(words("page.ruling"), size=7.5)], 2.6),
        *section("fight", fight_chart(setter)),
        *section("sharing"),
        stack(section("planks"), 2.6),
        *section("eaten"),
        *section("end"),
        *([setter.text(words("rules.readings"), size=7.5)] if keeps_weapons else []),
    ]
