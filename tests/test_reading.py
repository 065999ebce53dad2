"""Ordinary files give the same layout as clean ones; unclear ones say the cause and the cure."""

import codecs
import re

import pytest

import pnp
from support.samples import CASTLE, HOUSE, castle, house, read

PERSIAN = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
CLEAN = {
    "castle": castle(
        "house-rules: {bullets: 7, max-life: 6}\nwaive: [tile-count]\n"
        "pawns:\n  two-hunters: [[A1, F6], [B1]]\n"
    ),
    "house": house(
        deck="{first-aid: 7, planks: 7}", house_rules="{hearts: 4}", waive="[cars-apart]"
    ),
}


def with_rows(text, change, head="grid: |"):
    def rewrite(match):
        rows = change([row.split() for row in match[1].splitlines()])
        return f"{head}\n" + "".join(f"  {row}\n" for row in rows)

    return re.sub(r"grid: \|\n((?:  .*\n)+)", rewrite, text)


def but_the_name(change):
    return lambda text: re.sub(r"(?m)^(?!name).+", lambda line: change(line[0]), text)


def lettered(rows):
    letters = "    " + " ".join("ABCDEFGHIJKL"[: len(rows[0])])
    return [letters, *(f"{n:>2}  {' '.join(row)}  {n}" for n, row in enumerate(rows, 1)), letters]


FORMS = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "document marks": lambda text: f"---\n{text}...\n",
    "joined dots at the end": lambda text: f"{text}…\n",
    "markdown fence": lambda text: f"```yaml\n{text}```\n",
    "upper case": but_the_name(str.upper),
    "lower case": but_the_name(str.lower),
    "underscores": but_the_name(lambda line: line.replace("-", "_")),
    "spaces for hyphens": but_the_name(lambda line: line.replace("-", " ")),
    "long dashes": lambda text: text.replace("-", "–"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub(r"(name|game): (.*)", r"\1: “\2”", text),
    "persian digits": lambda text: text.translate(PERSIAN),
    "direction marks": lambda text: re.sub(r"(?m)^|(?<=\d)", "\u200f", text),
    "all indented": lambda text: re.sub(r"(?m)^", "    ", text),
    "tabs": lambda text: with_rows(text, lambda rows: map("\t".join, rows)),
    "commas": lambda text: with_rows(text, lambda rows: map(",".join, rows)),
    "list of rows": lambda text: with_rows(
        text, lambda rows: (f"- {' '.join(r)}" for r in rows), "grid:"
    ),
    "list of lists": lambda text: with_rows(
        text, lambda rows: (f"- [{', '.join(r)}]" for r in rows), "grid:"
    ),
    "comments": lambda text: with_rows(
        text, lambda rows: (f"{' '.join(r)} # row\n\n# a note" for r in rows)
    ),
    "letters and numbers": lambda text: with_rows(text, lettered),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", CLEAN)
def test_ordinary_forms(save, game, form):
    assert pnp.load(save(FORMS[form](CLEAN[game]), "typed.YML")) == pnp.load(save(CLEAN[game]))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (HOUSE, with_rows(HOUSE, lambda rows: map("".join, rows))),
        (HOUSE, with_rows(HOUSE, lambda rows: ("".join(r).replace("...", "…") for r in rows))),
        (HOUSE, house(doors="[C4-B4, F4 - E4]")),
        (HOUSE, house(doors="\n  - [B4, C4]\n  - E4-F4")),
        (CASTLE, CASTLE.replace(" |", " >")),
        (HOUSE, house(start="A12, B12")),
        (CASTLE, CASTLE.replace(" .", " blank").replace("wall-e", "wall-east")),
    ],
)
def test_other_spellings(clean, typed):
    assert read(typed) == read(clean)


@pytest.mark.parametrize(
    "name", ["No", "2024", "1:30", "null", "1e3", "010", "Bob’s “best” – ۲", "خانه‌ها"]
)
def test_names_stay_text(name):
    assert read(CASTLE.replace("Test Castle", name)).name == name


def test_a_name_cut_by_a_comment_is_noticed(run, save):
    assert (
        "starts a comment"
        in run("validate", "--no-play", save(CASTLE.replace("Castle", "#5"))).output
    )


def test_without_a_name_the_stem_serves(save):
    assert (
        pnp.load(save(CASTLE.replace("name: Test Castle\n", ""), "my board.yaml")).name
        == "my board"
    )


@pytest.mark.parametrize(
    ("text", "line", "cause", "cure"),
    [
        (CASTLE.replace(" |", ""), 3, "without a |", "write 'grid: |'"),
        (CASTLE.replace("\n  ", "\n\t"), 4, "tab", "indent with spaces"),
        (CASTLE.replace("bat . bat", "bat bat"), 7, "row 4 is too short", "add the missing"),
        (CASTLE + "Name: Other", 10, "duplicate key 'name'", "delete one"),
        (CASTLE + "waive:", 10, "'waive' is empty", "give it a value"),
        (CASTLE + "hose-rules: {life: 3}", 10, "unknown key", "did you mean house-rules?"),
        (CASTLE + "doors: [A1-A2]", 10, "unknown key 'doors'", "with 'game: zombie-house'"),
        (castle(D3="radr"), 6, "unknown tile", "radr: did you mean radar?"),
        (castle(C2="wall"), 5, "unknown tile", "which side"),
        (castle("house-rules: {life: 6, max-life: 5}"), 10, "above max-life", "lower life"),
        (castle("house-rules: {life: 2.5}"), 10, "cannot be '2.5'", "whole number"),
        (castle("pawns: {two-hunters: [[A1]]}"), 10, "needs 2 lists", "each hunter"),
        (castle("waive: [sise]"), 10, "unknown rule", "did you mean size?"),
        (castle("format: 2"), 10, "newer", "upgrade"),
        (castle("---\ngame: other"), 11, "second document", "one layout"),
        (CASTLE.replace("Test Castle", "Act 2: Night"), 2, "not YAML", "quotes"),
        (CASTLE.replace("Test", "Café").encode("cp1252"), 2, "encoding", "UTF-8"),
        (CASTLE.replace("vampire-radar", "vampire"), 1, "unknown game", "vampire-radar"),
        (CASTLE.replace("game: vampire-radar\n", ""), 1, "'game' is missing", "add"),
        (house(exit="[M1]"), 20, "off the board", "A1 to L12"),
        (house(exit="[J1-L1]"), 20, "range", "list every cell"),
        (house(house_rules="{spinner: [1, 0, 1, 1]}"), 21, "cannot be '0'", "from 1"),
        ("", 1, "empty", "pnp new"),
    ],
)
def test_unclear_forms(run, save, text, line, cause, cure):
    [result] = run("validate", save(text), "--json", status=2)
    [problem] = result["problems"]
    assert problem["rule"] in ("syntax", "schema")
    assert cause in problem["message"]
    assert cure in problem["hint"]
    assert problem["line"] == line


def without_dots(rows):
    return [["" if cell == "." else cell for cell in row] for row in rows]


def with_frame(rows):
    return [["", *"ABCDEFGHIJKL"[: len(rows[0])]], *([str(n), *r] for n, r in enumerate(rows, 1))]


def markdown(rows, rule="---"):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return [lines[0], f"|{rule}" * len(rows[0]) + "|", *lines[1:]]


PASTED = {
    "tabs": lambda rows: map("\t".join, rows),
    "commas": lambda rows: map(",".join, rows),
    "semicolons": lambda rows: map(";".join, rows),
    "all quoted": lambda rows: (",".join(f'"{cell}"' for cell in row) for row in rows),
    "text quoted": lambda rows: (";".join(cell and f"“{cell}”" for cell in row) for row in rows),
    "markdown": markdown,
    "centred markdown": lambda rows: markdown(rows, " :-: "),
    "markdown in code": lambda rows: markdown([[c and f"`{c}`" for c in row] for row in rows]),
}


@pytest.mark.parametrize("frame", [list, with_frame])
@pytest.mark.parametrize("blanks", [list, without_dots])
@pytest.mark.parametrize("form", PASTED)
def test_pasted_grids(form, blanks, frame):
    for text in (CASTLE, HOUSE):
        assert read(with_rows(text, lambda rows: PASTED[form](frame(blanks(rows))))) == read(text)


@pytest.mark.parametrize(
    "lines",
    [
        lambda rows: ("\t".join(row).rstrip() for row in without_dots(rows)),
        lambda rows: markdown([[""] * 6, *without_dots(rows)]),
        lambda rows: map("\t\t".join, rows),
        lambda rows: (",".join(row) + "," for row in rows),
    ],
    ids=["trimmed tabs", "empty head", "doubled tabs", "last comma"],
)
def test_delimiters_that_end_no_cell(lines):
    assert read(with_rows(CASTLE, lines)) == read(CASTLE)


@pytest.mark.parametrize(
    "title", ["My castle\n", "Castle\n======", "Castle\n---", "*Sam's*", "قلعه"]
)
def test_a_title_is_reported_on_its_line(title):
    with pytest.raises(pnp.LayoutError, match=r"board.yaml:2:1: .* start it with #"):
        read(f"# mine\n{title}\n{CASTLE}")


@pytest.mark.parametrize(
    "name",
    ["&Co castle", "&Co", "& Co", "&Söhne", '&Co "castle"', "! castle", "*Star* hall", "@home"],
)
def test_a_sign_before_a_name_is_kept(name):
    assert read(CASTLE.replace("Test Castle", name)).name == name


def test_an_anchor_that_is_used_is_no_part_of_the_name():
    board = read(CASTLE.replace("Test Castle", "&me Sam\nauthor: *me"))
    assert (board.name, board.author) == ("Sam", "Sam")


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("&Co room", "&Co room"),
        ("Sam’s – den", "Sam’s – den"),
        ("“Sam، Jo”", "Sam، Jo"),
        ('"اتاق «سارا»"', "اتاق «سارا»"),
    ],
)
def test_a_label_keeps_its_punctuation(typed, label):
    assert read(house(rooms=f"{{K: {{label: {typed}}}}}")).label_of("K") == label


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("|\n  1. One\n\n  # Two\n", "1. One\n\n# Two"),
        ('"One\\nTwo"', "One\nTwo"),
        ("\n  1. One and\n  more\n  2. Two", "1. One and more\n2. Two"),
        ("One\n  more\n\n  Two", "One more\nTwo"),
    ],
)
def test_line_breaks_in_notes(typed, notes):
    assert read(f"{CASTLE}notes: {typed}".replace("\n", "\r\n")).notes == notes


@pytest.mark.parametrize("text", [CASTLE, HOUSE])
@pytest.mark.parametrize(
    "label", ["{}. ", "{:>2}.\t", "{:02}. ", "({}) ", "[{}] ", "{} - ", "Row {}: ", "{:<2}"]
)
def test_rows_may_be_numbered_in_any_usual_way(text, label):
    numbers = iter(range(1, 13))
    assert read(re.sub("(?m)^  ", lambda _: "  " + label.format(next(numbers)), text)) == read(text)


@pytest.mark.parametrize(
    ("text", "delimiter", "trim"),
    [
        (HOUSE, "\t", str.rstrip),
        (HOUSE, "\t", str.strip),
        (HOUSE, ",", str.rstrip),
        (CASTLE, "\t", str.strip),
        (castle(E1="."), "\t", str.rstrip),
        (castle(F2=".", F3=".", F4=".", F5="."), ";", str.rstrip),
    ],
)
def test_a_paste_without_its_empty_edge_cells_is_named_as_the_cause(save, text, delimiter, trim):
    def pasted(row):
        return "  " + trim(row[1].replace(".", "").replace(" ", delimiter), delimiter)

    first, *_ = pnp.validate(save(re.sub("(?m)^  (.*)", pasted, text)), play=False).problems
    assert "lost its empty edge cells" in first.message + first.hint
