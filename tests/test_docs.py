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
from pnp._games.game import Parts
from pnp._games.loading import keys
from pnp._games.zombie_house.board import content_keys
from pnp._games.zombie_house.rules import content, facts
from pnp._hosts.cli import main
from pnp._jobs import bundled_layouts
from pnp._press.craft import Craft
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


def test_every_option_that_is_mentioned_exists():
    real = {name for command in COMMANDS.values() for name in options(command)} | {"--help"}
    spans = [span for text in PAGES.values() for span in code(BLOCK.sub("", text))]
    ours = " ".join(span for span in spans if span.startswith(("--", "pnp ")))
    mentioned = set(re.findall(r"--[a-z][a-z-]*", ours))
    assert "--quick" in mentioned
    assert mentioned <= real


def test_the_guide_names_real_buttons():
    """Bold text in the guide is a label in the app, unless it leads an item or a paragraph."""
    catalogues = (ROOT / "src/pnp").glob("**/languages/**/*.yaml")
    entries = "\n".join(file.read_text("utf-8") for file in catalogues)
    guide = re.sub(r"^(\d\. )?\*\*.*?\*\*", "", PAGES["guide"], flags=re.M)
    labels = {" ".join(label.split()) for label in re.findall(r"\*\*(.*?)\*\*", guide, re.S)}
    assert len(labels) > 25
    missing = {label for label in labels if not re.search(f': "?{label}["}}]*$', entries, re.M)}
    assert missing == {"Add to Home Screen"}  # This one is Safari's.


def test_the_guide_gives_each_kits_pages_and_minutes(tmp_path):
    _, *rows = table(PAGES["guide"], "On A4")
    boards = ("pumpkin-cottage", "moonlit-crypt", "hollow-oak-farm")
    for board, (_, *documented) in zip(boards, rows, strict=True):
        quick, full = (pnp.build(board, tmp_path, play=False, quick=q) for q in (True, False))
        assert documented == [
            f"{quick.pages} pages",
            f"{full.pages} pages, about {full.craft['minutes']} minutes to make",
        ]


def test_the_formula_for_the_work_of_a_kit():
    [formula] = re.findall(r"^    minutes = (.*)", PAGES["printing"], re.M)
    start, *rates = map(float, re.findall(r"[\d.]+", formula))
    assert Craft().minutes == start
    thousands = Craft(cut_mm=1000**2), Craft(pieces=1000), Craft(folds=1000), Craft(joints=1000)
    assert [work.minutes - start for work in thousands] == [1000 * rate for rate in rates]


def test_the_traits_and_the_standard_content():
    page = PAGES["layouts"]
    entries = [content_keys.KEYS[key]["additionalProperties"] for key in facts.MOST_OWN]
    traits = {*entries[0]["properties"], *entries[1]["anyOf"][0]["properties"]}
    assert {code(row[0])[0] for row in table(page, "trait")} == traits
    assert {*content.CARDS, *content.CHARACTERS} <= set(code(BLOCK.sub("", page)))
    assert "{} cards and {} characters".format(*facts.MOST_OWN.values()) in " ".join(page.split())
    [kinds] = re.findall(r"The kinds are (.*?)\.", " ".join(page.split()))
    assert re.split(r",\s|\sand\s", kinds) == list(facts.ROOM_KINDS)


def test_a_games_parts():
    documented = {name for row in table(PAGES["architecture"], "part") for name in code(row[0])}
    assert documented == {field.name for field in fields(Parts)} - {"default_layout"}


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
    _, shared, *sections = PAGES["layouts"].split("\n## ")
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
    for picture in (ROOT / "docs/pictures").iterdir():
        assert any(f"pictures/{picture.name})" in text for text in PAGES.values())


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
