"""Undoes what word processors do to YAML, such as curly quotes and long dashes.

Every character keeps its line and, but for the invisible ones that are dropped, its column.
"""

import re
from collections.abc import Iterator

from pnp._base.text import DASHES, INVISIBLE, fold
from pnp._base.words import Message
from pnp._layouts.problems import Place, Problem, reading_error
from pnp._layouts.tree import LINE_BREAK

TEXT_KEYS = ("name", "title", "author", "notes")
GRID_KEY_LINE = "'grid: |'"  # Hints quote the line that starts a grid.

_SPACES = {ord(c): " " for c in "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"}
_SYNTAX = (
    {ord(c): "" for c in INVISIBLE}
    | {ord(c): "-" for c in DASHES}
    | {ord(c): '"' for c in "“”„«»"}
    | {ord(c): "'" for c in "‘’"}
    | {ord("،"): ",", ord("\t"): " "}
)
_KEY = re.compile(r"""( *)["']?([^\W\d][\w -]{0,30})["']? *:(?: +|$)""")
_BLOCK = re.compile(r"[|>][0-9+-]{0,2}(?= |$)")
_CURLY = re.compile(r"( *)(?:[“„”]([^“”]*)[”“]|‘(.*)’)( +#.*)? *")
_IN_QUOTES = re.compile(r"""((?:^|[\[{,:-]) *(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'))""")
# YAML refuses these at the start of a text. `&word` and `*word` may be an anchor and its alias.
_SIGN = re.compile(r"(?a)^( +)(?:[@%`]|&(?![\w-]+(?: |$))|\*(?![\w-]+(?: +#.*)? *$))")
_NO_MARKS = dict.fromkeys(map(ord, INVISIBLE))


def split_lines(text: str) -> list[str]:
    return LINE_BREAK.split(text)


def is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def plain_syntax(line: str) -> str:
    """Returns a line with ASCII spaces, dashes and quotes. A Markdown fence becomes blank."""
    if line.rstrip() == "…":  # These are the three dots that end a YAML document.
        return "..."
    return "" if line.startswith("```") else line.translate(_SPACES).translate(_SYNTAX)


def _sections(lines: list[str]) -> Iterator[tuple[str, int, int]]:
    """Yields each top-level key, with its lines up to the last one that has content."""
    key, start, end, margin, in_text = "", 0, 0, -1, False
    for number, line in enumerate(map(plain_syntax, lines)):
        match = _KEY.match(line)
        if match and margin in (-1, len(match[1])):
            if key:
                yield key, start, end
            key, start, margin = fold(match[2]), number, len(match[1])
            in_text = key in TEXT_KEYS and bool(_BLOCK.match(line, match.end()))
        is_text = in_text and line.strip() and line.startswith(" " * (margin + 1))
        if is_text or (is_content(line) and line.rstrip() != "..."):
            end = number + 1
    if key:
        yield key, start, end


def tidy(text: str) -> tuple[list[str], list[Problem]]:
    """Returns the lines for the YAML parser, and the errors that it would explain badly."""
    typed = split_lines(text)
    lines = [_outside_quotes(line) for line in typed]
    problems = []
    for key, start, end in _sections(typed):
        if key in TEXT_KEYS:
            lines[start] = _text_entry(typed[start])
            lines[start + 1 : end] = [bare(line) for line in typed[start + 1 : end]]
        elif key == "grid":
            problems += _tidy_grid(lines, start, end)
    for number, line in enumerate(typed):
        if line.startswith("\t") and is_content(line):
            hint = Message("syntax-hint.tab")
            place = Place(number + 1)
            return lines, [reading_error("syntax", place, Message("syntax.tab"), hint)]
    return lines, problems


def title_above(lines: list[str]) -> Problem | None:
    """Finds a title above the first key, which the parser would report at a later line."""
    for number, line in enumerate(lines):
        if _KEY.match(line) or line.lstrip().startswith("{"):
            break
        if is_content(line) and not line.startswith(("---", "%")):
            hint = Message("syntax-hint.title", key="'name: '")
            if re.match(r" *[\w-]+:\S", line):
                hint = Message("syntax-hint.space-after-colon")
            place = Place(number + 1, len(line) - len(line.lstrip()) + 1)
            return reading_error("syntax", place, Message("syntax.not-a-key"), hint)
    return None


def _outside_quotes(line: str) -> str:
    if line.isascii() or line.startswith(("```", "…")):
        return plain_syntax(line)
    parts = _IN_QUOTES.split(bare(line))
    return "".join(part if n % 2 else part.translate(_SYNTAX) for n, part in enumerate(parts))


def bare(text: str) -> str:
    """Returns text without invisible marks, and with only ordinary spaces."""
    return text.translate(_SPACES).translate(_NO_MARKS)


def _text_entry(line: str) -> str:
    """Returns a line of free text in a form that the YAML parser accepts.

    Only quotes around the whole text count as syntax. Other signs that would upset the parser are
    masked here, and come back in `Node.prose`.

    What would upset the parser is masked here, and comes back in `Node.prose`.
    """
    key, _, value = bare(line).partition(":")
    value = _SIGN.sub(r"\1x", re.sub("^\t", " ", value))
    if match := _CURLY.fullmatch(value):
        value = f'{match[1]}"{"x" * len(match[2] or match[3] or "")}"{match[4] or ""}'
    return plain_syntax(key) + ":" + value


def _tidy_grid(lines: list[str], start: int, end: int) -> list[Problem]:
    key, _, value = lines[start].partition(":")
    body = [number for number in range(start + 1, end) if is_content(lines[number])]
    if _BLOCK.match(value.strip()):
        # A fixed indentation lets a row of column letters start further right than the rows.
        lines[start] = f"{key}: |1"
        for number in range(start + 1, end):
            if not is_content(lines[number]):
                lines[number] = ""
        if body and not lines[body[0]].startswith(" "):
            message = Message("syntax.rows-not-indented")
            hint = Message("syntax-hint.rows-not-indented")
            return [reading_error("syntax", Place(body[0] + 1), message, hint)]
    elif body and (value if is_content(value) else lines[body[0]]).strip()[0] not in "-[\"'&*!":
        message = Message("syntax.rows-run-together")
        hint = Message("syntax-hint.rows-run-together", key=GRID_KEY_LINE)
        place = Place(start + 1, len(key) + 2)
        return [reading_error("syntax", place, message, hint)]
    return []
