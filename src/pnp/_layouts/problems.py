"""What can be wrong with a layout."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.text import counted
from pnp._layouts.grid import Grid

MORE = "mend those above, then check again"


class Place(NamedTuple):
    """A line and a column in a file, both from 1."""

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


def misread(
    rule: str, place: Place, message: str, hint: str, cells: tuple[str, ...] = ()
) -> Problem:
    return Problem(rule, "error", cells, *place, message, hint)


def capped(problems: Sequence[Problem]) -> list[Problem]:
    """The first of each kind, and one problem that stands for the rest of that kind."""
    kinds = Counter((problem.rule, problem.severity) for problem in problems)
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    for problem in problems:
        seen[kind := (problem.rule, problem.severity)] += 1
        if seen[kind] <= limits.PROBLEMS:
            kept.append(problem)
        elif seen[kind] == limits.PROBLEMS + 1:
            more = counted(kinds[kind] - limits.PROBLEMS, f"more {problem.severity}")
            message = f"from here on, {more} of this kind, past the limit of {limits.PROBLEMS}"
            kept.append(replace(problem, cells=(), message=message, hint=MORE))
    return kept


class Detail(NamedTuple):
    """What it takes, with a fault's rule and cells, to say it in any language."""

    case: str = ""  # which way of breaking the rule
    numbers: tuple[int, ...] = ()
    counts: tuple[tuple[str, int, int], ...] = ()  # of what, how many, and how many are wanted
    players: tuple[int, ...] = ()  # if only these numbers of players meet it


class Fault(NamedTuple):
    """A broken rule as a game sees it, before waivers and file positions."""

    rule: str
    cells: Sequence[int]
    message: str
    hint: str
    key: str = ""  # the entry to point at, such as "doors/2"; else the first cell
    firm: bool = False  # beyond what waiving the rule allows
    advice: bool = False  # only ever a warning
    detail: Detail = Detail()

    def forbids(self, waived: Collection[str]) -> bool:
        return not self.advice and (self.firm or self.rule not in waived)


def size_faults(grid: Grid, standard: Grid, sides: range) -> Iterator[Fault]:
    """The `size` rule, which every game has."""
    message = f"the grid is {grid.width}x{grid.height}, not {standard.width}x{standard.height}"
    if grid.width not in sides or grid.height not in sides:
        hint = f"even with 'size' waived, a side has {sides[0]} to {sides[-1]} cells"
        detail = Detail("limits", (sides[0], sides[-1]))
        yield Fault("size", (), message, hint, "grid", firm=True, detail=detail)
    elif grid != standard:
        hint = "to play at this size, write 'waive: [size]'; or add or remove cells"
        detail = Detail(numbers=(standard.width, standard.height))
        yield Fault("size", (), message, hint, "grid", detail=detail)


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
