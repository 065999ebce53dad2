"""Warns of a layout's own cards and characters that would never come into play."""

from pnp._base.text import quoted
from pnp._games.zombie_house.board.layout import DECK, House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._layouts.reader import Reader


def notice_unused(reader: Reader, house: House) -> None:
    def warn_of(section: str, id: str, case: str, **arguments: object) -> None:
        name = house.card(id).name or house.name_of(id)
        message = HouseMessage(f"house-file.{case}", id=quoted(name or id))
        hint = HouseMessage(f"house-file-hint.{case}", key=id, **arguments)
        reader.notice(reader.places[f"{section}/{id}"], message, hint)

    in_play, monsters = {*house.in_deck(), *house.weapons_in_play()}, house.in_deck(Kind.MONSTER)
    models = {card.like for card in house.card_settings}
    for card in house.card_types.values():
        if not card.is_own:
            continue
        # A card whose count the file spells out as 0 is left out on purpose.
        if card not in in_play and card.id not in models and DECK + card.id not in reader.places:
            warn_of("card-types", card.id, "unused-card")
        elif card in in_play and card.kind is Kind.SPECIAL and not any(map(card.beats, monsters)):
            warn_of("card-types", card.id, "idle-weapon")
    # A cast that the file lists may leave a character out on purpose.
    own = [who.id for who in house.character_types.values() if who.is_own]
    for id in own if "cast" not in reader.places else ():
        cast = [*own, *house.cast][: facts.CAST_SIZES[-1]]
        warn_of("characters", id, "unused-character", cast=cast)
