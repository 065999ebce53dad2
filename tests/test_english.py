"""The English of errors is pinned, word for word, in `english.txt`.

After changing a message on purpose, run this file with PNP_UPDATE_ENGLISH=1, and read the diff.
"""

import os
import re
from pathlib import Path
from random import Random

import click
import pytest

import pnp
from pnp._games.zombie_house.rules import facts
from pnp._hosts.cli import main
from support import bad_inputs
from support.samples import CASTLE, castle, house

EXPECTED = Path(__file__).with_name("english.txt")
_HEADING = re.compile(r"(?m)^===== (.+) =====\n")
# Words that other libraries supply may change with their versions.
_NOT_OURS = re.compile(r"(?<=this is not YAML: ).*|(?<=well-formed SVG \()[^)]*")


def compare(section, entries):
    """Compare each title, and what was said below it, with that section of the file."""
    said = "".join(f"\n{title}\n{indented(text)}" for title, text in entries) + "\n"
    said = _NOT_OURS.sub("...", said)
    _, *parts = _HEADING.split(EXPECTED.read_text("utf-8"))
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    if os.environ.get("PNP_UPDATE_ENGLISH"):
        sections[section] = said
        text = "".join(f"===== {name} =====\n{body}" for name, body in sections.items())
        EXPECTED.write_text(text, "utf-8")
    assert said.splitlines() == sections[section].splitlines()


def indented(text):
    return "".join(f"    {line}".rstrip() + "\n" for line in text.strip("\n").splitlines())


def test_layout_problems(save):
    def problems(content):
        found = pnp.validate(save(content), play=False).problems
        assert found, content
        return "".join(
            f"{p.line}:{p.column} {p.severity}[{p.rule}]: {p.message}\n  hint: {p.hint}\n"
            for p in (found if len(found) < 20 else (found[0], found[-1]))
        )

    compare("layouts", [(name, problems(text)) for name, text in bad_inputs.LAYOUTS.items()])


def test_refused_records(run, save):
    def refusal(content):
        result = run("replay", save(CASTLE), save(content, "games.jsonl"), status=None)
        return "\n".join([*re.findall("(?m)^error.*", result.output), f"status {result.exit_code}"])

    compare("records", [(name, refusal(text)) for name, text in bad_inputs.RECORDS.items()])


def options_of(command):
    found = main.get_command(click.Context(main), command)
    return {flag for param in found.params for flag in param.opts}


def foreign_options(command, said):
    """Return the options in a message that the command lacks, or that another it names does."""
    named = r"'pnp ([a-z]+)([^']*)'"
    parts = [(command, re.sub(named, "", said)), *re.findall(named, said)]
    return [
        f"pnp {name} {flag}"
        for name, text in parts
        for flag in re.findall(r"(?<![\w-])(?:--[a-z][a-z-]*|-o\b)", text)
        if flag not in options_of(name)
    ]


def test_commands_and_the_options_that_they_suggest(run, save):
    for name, content in bad_inputs.FILES.items():
        save(content, name)
    entries, foreign = [], []
    for line in bad_inputs.COMMANDS:
        result = run(*line.split(), status=None)
        assert result.exit_code, line
        said = re.sub(r"(?m)^(Usage: |Try '.* for help).*\n+", "", result.output)
        entries.append((f"pnp {line}", f"{said}status {result.exit_code}"))
        foreign += foreign_options(line.split()[0], said)
    assert foreign == []
    compare("commands", entries)


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_out_of_memory_suggests_only_the_options_of_the_command(run, monkeypatch, name):
    def exhausted(**options):
        raise MemoryError

    command = main.get_command(click.Context(main), name)
    monkeypatch.setattr(command, "callback", exhausted)
    for param in command.params:
        monkeypatch.setattr(param, "required", False)
    said = run(name, status=2).output
    assert "out of memory" in said
    assert foreign_options(name, said) == []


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
    values = "|".join([*facts.CHARACTERS, *facts.DECK])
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


@pytest.mark.parametrize(("game", "text"), [("castle", castle()), ("house", CRAMPED_HOUSE)])
def test_illegal_actions(save, game, text):
    """Random games try wrong actions, and the first refusal of each wording is kept."""
    layout, rng, seen, refusals = pnp.load(save(text)), Random(1), list(RARE_ACTIONS), {}
    for seed in range(12 if game == "house" else 3):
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
                    refusals.setdefault(shape(str(error)), (str(attempt), str(error)))
                else:
                    match.undo()
            if not match.to_act:
                break
            match.apply(action)
    compare(f"illegal actions in the {game}", [refusals[key] for key in sorted(refusals)])
