"""The English of errors is pinned, word for word, in `english.txt`.

After changing a message on purpose, run this file with PNP_UPDATE_ENGLISH=1, and read the diff.
"""

import os
import re
from pathlib import Path

import click
import pytest

import pnp
from pnp._hosts.cli import main
from support import bad_inputs
from support.illegal_actions import CRAMPED_HOUSE, refused_actions, shape
from support.samples import CASTLE, castle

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


@pytest.mark.parametrize(("game", "text"), [("castle", castle()), ("house", CRAMPED_HOUSE)])
def test_illegal_actions(save, game, text):
    refused = refused_actions(pnp.load(save(text)), games=12 if game == "house" else 3)
    refusals = {shape(error): (str(action), error) for _, action, error in refused}
    compare(f"illegal actions in the {game}", [refusals[key] for key in sorted(refusals)])
