"""Sets the traits of cards and characters from text, as Design and merging hold them."""

from typing import Any, TypeVar

from pnp._games.zombie_house.rules.content import CardSettings, CharacterSettings

Settings = TypeVar("Settings", CardSettings, CharacterSettings)

# These map the first part of a field's id to the trait that it sets.
OF_CARD = {
    "card-name": "name",
    "card-steps": "steps",
    "bite": "bite",
    "beaten-by": "beaten_by",
    "card-heals": "heals",
}
OF_CHARACTER = {
    "name": "name",
    "own-hearts": "hearts",
    "steps": "steps",
    "heals": "heals",
    "has": "has",
}


def with_trait(settings: Settings, trait: str, text: str) -> Settings:
    """Returns the settings with one trait set. An empty text leaves it out."""
    left_out = settings._field_defaults[trait]
    value: Any = int(text) if text and left_out is None else text or left_out
    return settings._replace(**{trait: value})
