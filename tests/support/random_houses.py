"""Seeded houses with any deck, cast and house rules, and the words that their pages print."""

import json
from random import Random

from pnp._base.catalogues import BOLD
from pnp._draw.scene import Group, Text
from pnp._games.zombie_house.rules import content
from pnp._games.zombie_house.rules.content import Kind

GRID = ["......~BB", ".KKLL.~BB", ".KKLL.~BB", *["......~~~"] * 13]


def _own_cards(rng, count):
    models = {f"card-{n}": rng.choice(list(content.CARDS.values())) for n in range(count)}
    weapons = [c.id for c in content.CARDS.values() if c.group == "weapons"]
    weapons += [id for id, model in models.items() if model.group == "weapons"]
    cards = {}
    for id, model in models.items():
        cards[id] = card = {"like": model.id, "name": f"Own{id[5:]}x"}
        if model.kind is Kind.MONSTER:
            card |= {"steps": rng.randint(-2, 3), "bite": rng.randint(1, 3)}
            card |= {"beaten-by": rng.choice(weapons)} if rng.random() < 0.3 else {}
        elif model.kind is Kind.HEALING:
            card["heals"] = rng.randint(1, 3)
    return cards, weapons


def random_house(seed, own_cards=None, **keys):
    """Returns a layout's text. Whole kinds of card are often missing from its deck."""
    rng = Random(seed)
    own, weapons = _own_cards(rng, rng.randint(0, 5) if own_cards is None else own_cards)
    kinds = {kind for kind in Kind if rng.random() < 0.65 or own_cards}
    deck = {id: rng.randint(0, 2) * (card.kind in kinds) for id, card in content.CARDS.items()}
    deck |= dict.fromkeys(own, 1) | {"key": 1, "petrol": 1}
    characters = {
        who: {"has": rng.choice([*weapons, *["nothing"] * 12]), "hearts": rng.randint(1, 4)}
        for who in (*rng.sample(content.CAST, 3), "granny")
    }
    characters["granny"] |= {"name": "Granny", "steps": rng.randint(0, 2)}
    rules = {
        "moves": rng.choice(["turning", "straight"]),
        "weapons": rng.choice(["kept", "used-up"]),
    }
    rules |= {"lanterns": rng.randint(1, 4)} if rng.random() < 0.35 else {}
    has_stairs = rng.random() < 0.4
    layout = {
        "game": "zombie-house",
        "name": "Test",
        "waive": ["size", "cars-apart", "deck-count", "boss-weapon"],
        "grid": GRID if has_stairs else [row[:6] for row in GRID],
        "doors": ["A2-B2", "C2-D2"],
        "windows": ["E3-F3"],
        "stairs": ["C3-H2"] * has_stairs,
        "start": ["A16"],
        "exit": ["F1"],
        "card-types": own,
        "deck": deck,
        "characters": characters,
        "cast": rng.sample([*content.CAST, "granny"], rng.randint(2, 6)),
        "house-rules": rules,
    }
    return json.dumps({key: value for key, value in (layout | keys).items() if value}, indent=1)


def printed(drawing):
    """Returns a drawing's words in reading order, which a PDF does not give for Persian."""
    if isinstance(drawing, Text):
        return drawing.source
    items = drawing.items if isinstance(drawing, Group) else ()
    return " ".join(" ".join(map(printed, items)).replace(BOLD, "").split())
