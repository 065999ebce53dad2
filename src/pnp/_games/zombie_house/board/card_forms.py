"""Describes and sets the fields of Design's Deck tab: the counts, each card's traits, new cards."""

from collections.abc import Iterator
from functools import partial

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Message, Words
from pnp._draw.scene import Page
from pnp._games.editing import Field, FormSection
from pnp._games.zombie_house.board import deck_edits
from pnp._games.zombie_house.board.layout import COPIES, DECK, House
from pnp._games.zombie_house.board.rule_forms import rule_field
from pnp._games.zombie_house.board.traits import OF_CARD, with_trait
from pnp._games.zombie_house.print.artwork import card_art
from pnp._games.zombie_house.print.card_faces import card_face
from pnp._games.zombie_house.print.style import CARD, CELL
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.content import CardType

FIELDS = (*OF_CARD, "new-card", "remove-card")


def weapons(house: House, words: Words) -> dict[str, str]:
    """Returns the name of every weapon that the house knows, by id."""
    return {c.id: words.say(c.called) for c in house.card_types.values() if c.group == "weapons"}


def _inherited(house: House, card: CardType, trait: str) -> CardType:
    """Returns the card as it would be if the layout did not give it this trait."""
    return house.with_card(with_trait(house.card(card.id), trait, "")).card_types[card.id]


def _speed(steps: int, words: Words) -> str:
    return words(f"speed.{'slow' if steps < 0 else 'fast' if steps else 'even'}", n=abs(steps))


def _traits(house: House, card: CardType, words: Words) -> Iterator[Field]:
    allowed = content.TRAITS_OF.get(card.kind, ())

    def field(what: str) -> Field:
        return Field(f"{what}/{card.id}", words(f"field.{what}"), str(getattr(card, OF_CARD[what])))

    if "steps" in allowed:
        speeds = {str(n): _speed(n, words) for n in facts.SPEEDS}
        help = words("speed.unused") if house.has_lanterns else ""
        yield field("card-steps")._replace(choices=speeds, help=help)
    if "bite" in allowed:
        yield field("bite")._replace(allowed=facts.BITES)
    if "beaten_by" in allowed:
        is_free = not (card.beaten_by and _inherited(house, card, "beaten_by").beaten_by)
        only = {id: words("way.only", name=name) for id, name in weapons(house, words).items()}
        choices = {"": words("way.any-weapon")} if is_free else {}
        yield field("beaten-by")._replace(choices=choices | only)
    if "heals" in allowed:
        yield field("card-heals")._replace(allowed=facts.HEALS)


def _what_it_does(card: CardType, words: Words) -> str:
    if card.sector:
        return words("card-help.spin", sector=words(f"sectors.{card.sector}"))
    return words("card-help.boss" if card.beaten_by else f"card-help.{card.kind}")


def _copies(house: House, card: CardType, words: Words) -> Field:
    field = rule_field(house, DECK + card.id, words.say(card.called), COPIES, card_art(card))
    return field._replace(opens=f"card/{card.id}")


def _face(house: House, card: str, words: Words) -> Page:
    side = CARD * CELL
    return Page(side, side, card_face(house, card, side, words))


def _who_relies_on(house: House, card: CardType, words: Words) -> str:
    """Names whoever always carries this card, or is beaten only by it."""
    names = [who.called for who in house.in_cast() if who.has == card.id]
    names += [monster.called for monster in house.in_deck() if monster.beaten_by == card.id]
    return words("field.also-changes", names=list(map(words.say, names))) if names else ""


def _details(house: House, card: CardType, copies: Field, words: Words) -> FormSection:
    own_name = house.card(card.id).name
    usual = words.say(card._replace(name="").called)
    name = Field(f"card-name/{card.id}", words("design.name"), own_name, usual=usual)
    other = deck_edits.replaced_by(house, card, house.usual_players) if card.is_own else None
    help = words("field.takes-place", name=words.say(other.called)) if other else ""
    fields = [
        name._replace(longest=limits.LABEL_LENGTH),
        copies._replace(label=words("field.copies"), art="", opens="", help=help),
        *_traits(house, card, words),
    ]
    if card.is_own or set(copies.by_players.values()) != {"0"}:
        label = words("field.remove-card" if card.is_own else "field.take-out")
        help = _who_relies_on(house, card, words) if card.is_own else ""
        fields.append(Field(f"remove-card/{card.id}", label, "", control="remove", help=help))
    return FormSection(
        "deck",
        copies.label,
        fields,
        portrait=card_art(card),
        help=_what_it_does(card, words),
        id=copies.opens,
        shown="dialog",
        face=partial(_face, house, card.id, words),
    )


def _maker(house: House, words: Words) -> FormSection:
    models = [
        Field(
            f"new-card/{card.id}",
            words.say(card.called),
            "",
            longest=limits.LABEL_LENGTH,
            art=card_art(card),
            help=_what_it_does(card, words),
        )
        for card in house.card_types.values()
        if not card.is_own
    ]
    help = words("design.own-cards-help")
    return FormSection(
        "deck", words("design.new-card"), models, help=help, id="new-card", shown="maker"
    )


def groups(house: House, words: Words) -> Iterator[FormSection]:
    copies = {card: _copies(house, card, words) for card in house.card_types.values()}
    is_counted = not house.is_small() and "deck-count" not in house.waive
    yield _maker(house, words)
    for group in content.GROUPS:
        members = sorted((c for c in copies if c.group == group), key=lambda c: not c.is_own)
        total = sum(content.DECK.get(card.id, 0) for card in members) if is_counted else None
        fields = [copies[card] for card in members]
        yield FormSection("deck", words(f"thing.{group}"), fields, total=total)
    yield from (_details(house, card, field, words) for card, field in copies.items())


def fill(house: House, what: str, id: str, value: str) -> House:
    if what == "new-card":
        return deck_edits.with_new_card(house, id, value)
    if what == "remove-card":
        return deck_edits.without_card(house, id)
    trait = OF_CARD[what]
    if trait == "name" and not value and house.card_types[id].is_own:
        raise PnpError(Message("refusal.name-it"))
    # A trait that the card would have anyway is left out of the file.
    is_inherited = value == str(getattr(_inherited(house, house.card_types[id], trait), trait))
    house = house.with_card(with_trait(house.card(id), trait, "" if is_inherited else value))
    return deck_edits.with_weapon_against(house, id) if trait == "beaten_by" else house
