"""Wrong actions of many kinds, found by trying them in random games."""

import re
from random import Random

import pnp
from pnp._games.zombie_house.rules import content
from support.samples import house


def altered(action, others, rng):
    """Return the action with one of its values replaced, added or changed a little."""
    key, value = rng.choice(list(rng.choice(others).items()))
    if "path" in action and rng.random() < 0.5:
        path = action["path"]
        beside = path[-1][0] + str(int(path[-1][1:]) + rng.choice([-1, 1]))
        key, value = "path", rng.choice([path[:-1], [*path, beside], [*path, "A1"]])
    return action | {key: value}


def shape(message):
    """Return the message without its cells, numbers, names and cards."""
    values = "|".join([*content.CHARACTERS, *content.DECK])
    return re.sub(rf"(?i)\b(?:[a-z]?\d+|{values})\b|'.*'", "_", message)


RARE_ACTIONS = [
    *({"do": do} for do in ("spin", "fight", "drive", "end")),
    *({"do": "use", "card": card} for card in ("grenade", "launcher", "first-aid", "planks")),
    {"do": "give", "card": "key", "from": 1, "to": 2},
    {"do": "break", "planks": ["B2-C2"]},
    {"do": "break", "planks": ["B2"]},
    {"do": "break", "planks": []},
    {"victim": 1},
    {"do": "heal", "to": "C3"},
]
CRAMPED_HOUSE = house(
    house_rules="{moves: straight, hearts: 2}",
    deck="{zombie: 3, hound: 1, spider: 0, grenade: 1, first-aid: 2, planks: 3}",
    waive="[size, deck-count]",
    start="[A1]",
    exit="[E5]",
    rooms="{K: kitchen}",
    doors="[B2-C2, C3-C4]",
    windows="[D2-E2]",
)
CRAMPED_HOUSE = re.sub(
    r"(?m)(^  .*\n)+", "  .....\n  ..KK.\n  ..KK.\n" + "  .....\n" * 2, CRAMPED_HOUSE
)


def refused_actions(layout, games):
    """Yields the match, the action and the error for the first refusal of each wording."""
    rng, seen, wordings = Random(1), list(RARE_ACTIONS), set()
    for seed in range(games):
        match = pnp.play(layout, players=3, seed=seed)
        for _ in range(150):
            legal = match.view(match.to_act).legal if match.to_act else ({"do": "end"},)
            action = rng.choice(sorted(legal, key=str))
            seen.append(action)
            pool = rng.choice([RARE_ACTIONS, seen])
            for attempt in (altered(action, pool, rng), rng.choice(pool), rng.choice(seen)):
                try:
                    match.apply(attempt)
                except pnp.PnpError as error:
                    if (wording := shape(str(error))) not in wordings:
                        wordings.add(wording)
                        yield match, attempt, str(error)
                else:
                    match.undo()
            if not match.to_act:
                break
            match.apply(action)
