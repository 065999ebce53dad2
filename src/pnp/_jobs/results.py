"""Defines the results of the jobs.

They are public, and their fields are also the keys of `--json`.
"""

from dataclasses import dataclass, field

from pnp._layouts.problems import Problem


@dataclass(frozen=True, kw_only=True)
class Validation:
    file: str
    ok: bool
    playable: bool | None  # It is None if it was not checked.
    problems: tuple[Problem, ...]


@dataclass(frozen=True, kw_only=True)
class Simulation:
    layout: str
    games: int
    players: int
    seed: int
    bots: dict[str, str]
    wins: dict[str, int]
    unfinished: int
    intervals: dict[str, tuple[float, float]]  # Each side's win rate has a 95% Wilson interval.
    rounds: dict[str, float]  # The keys are mean, median, p5, p95 and most.
    endings: dict[str, int]
    counts: dict[str, dict[str, int]]  # Each game counts its own things here.
    unvisited: tuple[str, ...]
    verdict: str
    actions: int
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Generated:
    file: str
    name: str
    seed: int
    # These five are None without a balance to aim for.
    balance: float | None = None  # This is in percent, and comes from fresh games.
    interval: tuple[float, float] | None = None
    games: int | None = None
    players: int | None = None
    reached: bool | None = None
    playable: bool = True  # Rules that suit one number of players may be too hard for another.


@dataclass(frozen=True, kw_only=True)
class Balanced:
    file: str
    changes: tuple[str, ...]
    # These are the first side's wins in percent, by player count, in games that the search did not
    # use.
    before: dict[str, float]
    after: dict[str, float]
    reached: bool
    level: str
    playable: bool = True  # This covers every number of players, whether it was balanced or not.
    problems: tuple[Problem, ...] = ()  # These say why it is not playable.


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One face of a piece on a page."""

    id: str
    kind: str
    name: str
    side: str
    file: str
    page: int
    # This is x, y, width and height, in mm from the top left.
    box: tuple[float, float, float, float]


@dataclass(frozen=True, kw_only=True)
class Build:
    layout: str
    # This is the first PDF or the folder of pages, or None if nothing was written.
    file: str | None = None
    files: tuple[str, ...] = ()
    pages: int = 0
    pieces: tuple[Piece, ...] = ()
    playable: bool | None = None
    problems: tuple[Problem, ...] = ()
    warnings: tuple[str, ...] = ()
    instructions: tuple[str, ...] = ()  # These are for a copy shop or a cutting machine.
    # The keys are pieces, cut_mm, folds, joints and minutes. It is None if nothing was written.
    craft: dict[str, int] | None = field(default=None, hash=False)


@dataclass(frozen=True, kw_only=True)
class Exported:
    layout: str
    to: str
    file: str  # This is the manifest or the saved game.
    files: tuple[str, ...]
    warnings: tuple[str, ...]
