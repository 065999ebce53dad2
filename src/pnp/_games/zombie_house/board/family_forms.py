"""Describes and sets the fields of Design's Family tab: the cast, and each character's traits."""

from collections.abc import Iterator

from pnp._base import limits
from pnp._base.catalogues import BOLD
from pnp._base.errors import PnpError
from pnp._base.words import Message, Words
from pnp._games.editing import Field, FormSection
from pnp._games.zombie_house.board import changes
from pnp._games.zombie_house.board.card_forms import weapons
from pnp._games.zombie_house.board.deck_edits import new_id
from pnp._games.zombie_house.board.layout import HEARTS, House
from pnp._games.zombie_house.board.traits import OF_CHARACTER, with_trait
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.print.abilities import ability
from pnp._games.zombie_house.print.artwork import character_art
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import NOTHING, CharacterSettings, CharacterType

FIELDS = (*OF_CHARACTER, "cast", "new-character", "remove-character")


def _character(house: House, who: CharacterType, words: Words) -> FormSection:
    def field(what: str, value: object) -> Field:
        return Field(f"{what}/{who.id}", words(f"field.{what}"), str(value), folded=True)

    usual = words.say(who._replace(name="").called)
    hearts = house.for_players(house.usual_players).hearts_of(who.id)
    name = Field(f"name/{who.id}", words("design.name"), who.name, usual=usual)
    carried = {NOTHING: words("way.nothing"), **weapons(house, words)}
    fields = [
        name._replace(longest=limits.LABEL_LENGTH),
        Field(f"own-hearts/{who.id}", words("field.hearts"), str(hearts), HEARTS),
        field("has", who.has or NOTHING)._replace(choices=carried),
        field("steps", who.steps)._replace(allowed=facts.EXTRA_STEPS),
        field("heals", who.heals)._replace(allowed=facts.HEALS),
    ]
    if who.is_own:
        fields.append(field("remove-character", "")._replace(control="remove"))
    return FormSection(
        "family",
        words.say(who.called) if who.is_own else usual,
        fields,
        portrait=character_art(house, who.id),
        help=ability(house, who.id, words).replace(BOLD, ""),
        id=f"character/{who.id}",
        shown="inline" if who.id in house.cast or who.is_own else "never",
    )


def groups(house: House, words: Words) -> Iterator[FormSection]:
    everyone = house.character_types.values()
    ticks = [
        Field(
            f"cast/{who.id}",
            words.say(who.called),
            "on" * (who.id in house.cast),
            art=character_art(house, who.id),
            control="tick",
        )
        for who in everyone
    ]
    help = words("design.cast-help", least=facts.CAST_SIZES[0], most=facts.CAST_SIZES[-1])
    yield FormSection("family", words("design.cast"), ticks, help=help)
    name = Field("new-character/", words("design.name"), "", longest=limits.LABEL_LENGTH)
    yield FormSection(
        "family", words("design.new-character"), [name], id="new-character", shown="maker"
    )
    yield from (_character(house, who, words) for who in everyone)


def _cast_with(house: House, id: str, is_in: bool) -> House:
    cast = [who for who in house.character_types if (is_in if who == id else who in house.cast)]
    if len(cast) not in facts.CAST_SIZES:
        size = len(house.cast)
        raise PnpError(HouseMessage("refusal.cast-full" if is_in else "refusal.cast-few", n=size))
    return house if set(cast) == set(house.cast) else changes.with_cast(house, cast)


def _with_new_character(house: House, name: str) -> House:
    if sum(who.is_own for who in house.character_types.values()) >= facts.MOST_OWN["characters"]:
        raise PnpError(HouseMessage("refusal.own-characters", n=facts.MOST_OWN["characters"]))
    id = new_id(house, name, "friend")
    return _cast_with(house.with_character(CharacterSettings(id, name)), id, True)


def fill(house: House, what: str, id: str, value: str) -> House:
    if what == "new-character":
        return _with_new_character(house, value)
    if what == "remove-character":
        return changes.without_character(house, id)
    if what == "cast":
        return _cast_with(house, id, bool(value))
    trait = OF_CHARACTER[what]
    if trait == "name" and not value and house.character_types[id].is_own:
        raise PnpError(Message("refusal.name-it"))
    plain = house.with_character(with_trait(house.character(id), trait, ""))
    who = plain.character_types[id]
    if trait == "hearts":
        usual = {str(plain.for_players(n).hearts_of(id)) for n in house.player_counts}
    else:
        usual = {who.has or NOTHING if trait == "has" else str(getattr(who, trait))}
    # A trait that the character would have anyway is left out of the file.
    given = with_trait(house.character(id), trait, value)
    return plain if usual == {value} else house.with_character(given)
