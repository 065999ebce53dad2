"""Sets the rare cases and our rulings as questions, and asks only those that can come up."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp._draw.scene import Art, Drawing
from pnp._draw.text import Block
from pnp._games.zombie_house.print.icons import card_icon, character_icon
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.print.variants import name_of
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.chapters import Columns, Content
from pnp._press.explaining import question
from pnp._press.flow import Typesetter

_SIDE = 7.0  # Each question has a picture of this size.


class _Question(NamedTuple):
    id: str
    picture: Drawing
    arguments: Mapping[str, object] = {}


def _art(name: str) -> Drawing:
    return Art(name, 0, 0, _SIDE, _SIDE)


def _card(say: RulesText, card: str) -> Drawing:
    return card_icon(say.house, card, 0, 0, _SIDE, say.words)


def _about_moves_and_cards(say: RulesText) -> Iterator[_Question]:
    house = say.house
    yield _Question("stay", _art("step"))
    yield _Question("hand", _art("heart"))
    yield _Question("refuse", character_icon(house, house.cast[-1], 0, 0, _SIDE))
    for who in [who for who in house.in_cast() if who.has][:1]:
        card, name = say.name(house.card_types[who.has]), name_of(house, who.id, say.words)
        yield _Question("own", _card(say, who.has), {"who": name, "card": card})
    if healing := say.of_kind(Kind.HEALING):
        yield _Question("heal-friend", _card(say, healing[0].id), {"cards": say.names(healing)})


def _about_monsters(say: RulesText) -> Iterator[_Question]:
    first, last = (_card(say, say.monsters[n].id) for n in (0, -1))
    yield _Question("back", _art("runner"))
    yield _Question("help", first)
    if say.plays_monsters:
        yield _Question("out-of-turn", _art("teeth"))
        yield _Question("dropped", _art("eaten"))
        yield _Question("over-cards", _art("hiding-mark"))
        yield _Question("monster-moves", last)
        yield _Question("shared-cell", _art("truck-side"))
        yield _Question("moved", first)


def _about_planks(say: RulesText) -> Iterator[_Question]:
    planks, weapons = say.of_kind(Kind.BARRICADE), say.house.weapons_in_play()
    thrown = [card for card in weapons if card.kind is Kind.EXPLOSIVE]
    used = {card.sector for card in weapons}
    sectors = [say.words(f"sectors.{sector}") for sector in facts.SECTORS if sector in used]
    ways = passage(
        say("questions.break-spin", sectors=sectors) * bool(sectors),
        say("questions.break-card", cards=say.names(thrown)) * bool(thrown),
    )
    yield _Question(
        "break" if ways else "unbreakable",
        _card(say, planks[0].id),
        {"planks": say.names(planks), "ways": ways},
    )
    if say.plays_monsters:
        yield _Question("break-monster", _art("teeth"))
    if say.house.stairs:
        yield _Question("stairs", _art("stairs"))


def section(setter: Typesetter, say: RulesText, across: int = 2) -> Content:
    asked = [
        *_about_moves_and_cards(say),
        *(_about_monsters(say) if say.monsters else ()),
        *(_about_planks(say) if say.of_kind(Kind.BARRICADE) else ()),
        _Question("stuck", _art("moon")),
    ]
    column = setter.share(across).at(size=setter.size - 0.5)
    text, blocks = column.at(column.width - _SIDE - 2), []
    for id, picture, arguments in asked:
        answered = question(text, *say.lines(f"questions.{id}", **arguments))
        blocks.append(column.row([(_SIDE, Block(_SIDE, picture)), (text.width, answered)], 2))
    return [setter.heading(say("questions.title")), Columns(blocks, across)]
