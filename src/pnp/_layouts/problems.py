"""Defines the types that describe what is wrong with a layout."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._layouts.grid import Grid


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1."""

    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Problem:
    """One finding in a layout file."""

    rule: str
    severity: str
    cells: tuple[str, ...]
    line: int
    column: int
    message: str
    hint: str


def reading_error(
    rule: str, place: Place, message: Message, hint: Message, cells: tuple[str, ...] = ()
) -> Problem:
    """Returns an error that was found while reading, which no waiver can excuse."""
    return Problem(rule, "error", cells, *place, message, hint)


def capped(problems: Sequence[Problem]) -> list[Problem]:
    """Returns the first problems of each kind, and one more that counts the rest."""
    kinds = Counter((problem.rule, problem.severity) for problem in problems)
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    for problem in problems:
        seen[kind := (problem.rule, problem.severity)] += 1
        if seen[kind] <= limits.PROBLEMS:
            kept.append(problem)
        elif seen[kind] == limits.PROBLEMS + 1:
            more = {"n": kinds[kind] - limits.PROBLEMS, "limit": limits.PROBLEMS}
            if problem.severity == "error":
                message = Message("layout-value.more-errors", **more)
            else:
                message = Message("layout-value.more-warnings", **more)
            hint = Message("layout-value-hint.more")
            kept.append(replace(problem, cells=(), message=message, hint=hint))
    return kept


class Fault(NamedTuple):
    """A broken rule as a game's checks report it, before waivers and places in the file apply."""

    rule: str
    cells: Sequence[int]
    message: Message
    hint: Message
    # The problem points at this entry, such as "doors/2". By default it is the first cell.
    key: str = ""
    firm: bool = False  # The fault stays an error even if the layout waives its rule.
    advice: bool = False  # The fault is never more than a warning.
    highlighted: bool = True  # The app marks the cells on the board.

    def forbids(self, waived: Collection[str]) -> bool:
        """Returns whether this is an error in a layout that waives these rules."""
        return not self.advice and (self.firm or self.rule not in waived)


def size_faults(grid: Grid, standard: Grid, sides: range) -> Iterator[Fault]:
    """Checks the `size` rule, which every game has. `sides` holds the lengths that it can play."""
    size = {"width": grid.width, "height": grid.height}
    if grid.width not in sides or grid.height not in sides:
        allowed = {"n": sides[0], "m": sides[-1]}
        usual = {"usual_width": standard.width, "usual_height": standard.height}
        message = Message("problem.size-limits", **size, **allowed, **usual)
        yield Fault("size", (), message, Message("hint.size-limits", **allowed), "grid", firm=True)
    elif grid.rectangle != standard:
        message = Message("problem.size", n=standard.width, m=standard.height, **size)
        yield Fault("size", (), message, Message("hint.size"), "grid")


class LayoutError(PnpError):
    """A layout cannot be read, or breaks a rule. `problems` has the findings."""

    def __init__(
        self, file: str, problems: Sequence[Problem], text: str = "", layout: Any = None
    ) -> None:
        self.file = file
        self.problems = tuple(problems)
        self._text, self._layout = text, layout
        self.status = 2 if layout is None else 1
        super().__init__(
            "\n".join(
                f"{file}:{p.line}:{p.column}: {p.rule}: {p.message} ({p.hint})" for p in problems
            )
        )
