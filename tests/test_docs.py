"""The manual against the product: its examples run, and its tables are the real ones."""

import inspect
import re
import shlex
from dataclasses import fields

import click
import pytest

import pnp
from pnp._base import limits
from pnp._games import GAMES
from pnp._games.loading import keys
from pnp._hosts.cli import main
from pnp._jobs import bundled_layouts
from support.samples import ROOT

PAGES = {
    page.stem: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
BLOCK = re.compile(r"^```(\w+) ?(.*)\n((?s:.*?))^```", re.M)
CONTEXT = click.Context(main)
COMMANDS = {name: main.get_command(CONTEXT, name) for name in main.list_commands(CONTEXT)}


def table(text, *head):
    """The rows of every table whose head starts with these cells."""
    found = re.findall(rf"^\| {re.escape(' | '.join(head))} \|.*\n.*\n((?:\|.*\n)+)", text, re.M)
    return [re.split(r" ?(?<!\\)\| ?", row)[1:-1] for row in "".join(found).splitlines()]


def code(cell):
    return re.findall("`([^`]+)`", cell)


def options(command):
    return {p.opts[-1]: p for p in command.params if isinstance(p, click.Option)}


@pytest.mark.parametrize("name", sorted(name for name in PAGES if BLOCK.search(PAGES[name])))
def test_the_examples(run, save, name):
    """A block with a file name is saved, and a command must print what is shown under it."""
    for language, file, text in BLOCK.findall(PAGES[name]):
        if file:
            save(text.replace("\n", "") if language == "json" else text, file)
        elif language == "python":
            exec(text, {})
        elif language == "console":
            for line, shown in re.findall(r"^\$ pnp (.*)\n((?:[^$].*\n)*)", text, re.M):
                status = int(found[1]) if (found := re.search(r"# status (\d)", line)) else 0
                output = run(*shlex.split(line, comments=True), status=status).output
                pattern = ".*".join(map(re.escape, shown.strip().split("...")))
                assert re.search(pattern, "\n" + output.replace("\\", "/"), re.S), output
        else:
            assert language == "sh", "an example that no test runs"


def test_each_command_has_its_documented_options():
    documented = {
        row[0].split()[1].strip("`"): row[2] for row in table(PAGES["commands"], "command")
    }
    assert {name: code(cell) for name, cell in documented.items()} == {
        name: list(options(command)) for name, command in COMMANDS.items()
    }


def test_each_option_has_its_choices_and_default():
    rows = {code(row[0])[0].split()[0]: row for row in table(PAGES["commands"], "option")}
    real = [pair for command in COMMANDS.values() for pair in options(command).items()]
    assert set(rows) == {name for name, _ in real}
    for name, option in real:
        usage, _, default = rows[name]
        if isinstance(option.type, click.Choice):
            assert code(usage) == [name + " " + r"\|".join(option.type.choices)]
        if default.startswith("`"):
            assert default == f"`{option.default}`"


def test_the_python_api():
    page = PAGES["commands"]
    functions = {code(row[0])[0]: code(row[1]) for row in table(page, "function")}
    results = {code(row[0])[0]: code(row[1]) for row in table(page, "result")}
    assert {*functions, *results, "Layout", "Match", "View", "PnpError", "LayoutError"} == set(
        pnp.__all__
    )
    for name, arguments in functions.items():
        assert arguments == list(inspect.signature(getattr(pnp, name)).parameters)
    for name, documented in results.items():
        assert documented == [field.name for field in fields(getattr(pnp, name))]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_keys_rules_and_parts(game):
    shared, *sections = PAGES["layouts"].split("\n## ")
    [own] = [section for section in sections if section.startswith(game.title)]
    documented = {key for row in table(shared + own, "key") for key in code(row[0])}
    assert documented == {*keys(game), *keys(game)["house-rules"]["properties"]}
    assert {code(row[0])[0]: row[2] == "yes" for row in table(own, "rule")} == game.checks.RULES
    column = 1 + [*GAMES.values()].index(game)
    rows = [line.split(" | ") for line in PAGES["printing"].splitlines() if line[:7] == "| parts"]
    assert {part for row in rows for part in code(row[column])} == {*game.kit.PARTS, "box"}


def test_the_limits():
    def amount(cell):
        number, _, unit = cell.replace(",", "").partition(" ")
        return int(number) * {"KB": 1 << 10, "MB": 1 << 20}.get(unit, 1)

    documented = [amount(row[1]) for row in table(PAGES["layouts"], "what")]
    assert documented == [value for name, value in vars(limits).items() if name.isupper()]


def test_every_bundled_board_is_measured():
    rows = [row for game in GAMES.values() for row in table(PAGES["simulator"], game.title)]
    assert {code(row[0])[0] for row in rows} == set(bundled_layouts.bundled())


def test_links_lead_somewhere_and_every_page_is_linked():
    for name, text in PAGES.items():
        folder = ROOT if name == "README" else ROOT / "docs"
        for file, heading in re.findall(r"\]\((?!https://)(.*?)(?:#(.*?))?\)", text):
            assert (folder / file).exists(), (name, file)
            if heading:
                assert f"# {heading.replace('-', ' ')}\n" in PAGES[(folder / file).stem].lower()
        assert name == "README" or f"(docs/{name}.md)" in PAGES["README"]


def test_no_shared_code_names_a_game():
    words = re.compile("vampire|zombie|hunter|survivor|monster", re.I)
    shared = [
        path
        for path in (ROOT / "src/pnp").rglob("*.*")
        if path.suffix != ".pyc"
        and path != ROOT / "src/pnp/_games/__init__.py"  # the list of games
        and not any(game.folder.name in path.parts for game in GAMES.values())
    ]
    assert len(shared) > 80
    assert [path.name for path in shared if words.search(path.read_text("utf-8"))] == []
