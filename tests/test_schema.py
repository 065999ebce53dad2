"""The JSON Schema against the reader."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

import pnp
from pnp._games import GAMES
from pnp._jobs import bundled_layouts
from support.samples import CASTLE, HOUSE, castle, house, read


@pytest.fixture
def schema(run):
    schema = json.loads(run("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return schema


def reads(text):
    try:
        return bool(read(text))
    except pnp.LayoutError:
        return False


def test_our_layouts_fit(schema):
    texts = [path.read_text() for path in bundled_layouts.bundled().values()]
    for text in (*texts, *(game.starter for game in GAMES.values())):
        Draft202012Validator(schema).validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        castle("format: 2"),
        castle("doors: []"),
        castle(A2="radr"),
        castle("waive: [cars]"),
        castle("pawns: {two-hunters: [[A1]]}"),
        castle("house-rules: {hearts: 3}"),
        house(rooms="{K: {floor: oak}}"),
        house(characters="{bob: {nickname: Bob}}"),
        house(card_types="{ghost: {name: Ghost}}"),
        house(cast="[max]"),
        house(characters="{max: {hearts: 0}}"),
        house(house_rules="{hearts: {7: 3}}"),
        castle("house-rules: {life: {3: 0}}"),
        house(doors="[B4]"),
        house(start="[12]"),
        house(deck="{ghost!: 1}"),
        house(house_rules="{spinner: [1, 1, 1]}"),
        HOUSE.replace("exit", "#"),
        HOUSE.replace("K K K", "K ? K"),
        "game: chess",
    ],
)
def test_both_refuse(schema, text):
    assert not reads(text)
    assert not Draft202012Validator(schema).is_valid(yaml.safe_load(text))


def edge_cases(schema):
    """Values at and just beyond each bound and choice that the schema states."""
    if "anyOf" in schema:
        value, other = schema["anyOf"]
        yield from edge_cases(value)
        if "propertyNames" in other:
            yield from ({players: case} for players in (1, 3) for case in edge_cases(value))
    elif "maximum" in schema:
        yield from (schema["minimum"] - 1, schema["minimum"], schema["maximum"] + 1, "many")
    elif "maxLength" in schema and "pattern" not in schema:  # No schema knows which ids exist.
        yield from ("x" * schema["maxLength"], "x" * (schema["maxLength"] + 1), 2024, ["x"])
    elif "enum" in schema.get("items", {}):
        yield from ([choice] for choice in (*schema["items"]["enum"], "other"))
    for key, inner in schema.get("properties", {}).items():
        yield from ({key: value} for value in edge_cases(inner))


@pytest.mark.parametrize(("branch", "text"), [(0, CASTLE), (1, HOUSE)])
def test_both_agree_at_every_bound(schema, branch, text):
    cases = list(edge_cases(schema["allOf"][branch]["then"]))
    assert len(cases) > 30
    for case in cases:
        # Below the usual life, which is beyond a schema.
        if case.get("house-rules") not in ({"max-life": 1}, {"max-life": {3: 1}}):
            layout = yaml.safe_load(text) | case
            layout["grid"] = layout["grid"].splitlines()
            assert reads(yaml.safe_dump(layout)) == Draft202012Validator(schema).is_valid(layout), (
                case
            )
