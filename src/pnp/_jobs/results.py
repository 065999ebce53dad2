"""What the jobs return. These are public: their fields are also the keys of `--json`."""

from dataclasses import dataclass

from pnp._layouts.problems import Problem


@dataclass(frozen=True, kw_only=True)
class Validation:
    file: str
    ok: bool
    playable: bool | None  # None when not checked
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
    intervals: dict[str, tuple[float, float]]  # Wilson 95%, of each side's win rate
    rounds: dict[str, float]  # mean, median, p5, p95, most
    endings: dict[str, int]
    counts: dict[str, dict[str, int]]  # the game's own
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
    balance: float | None = None  # percent, from fresh games
    interval: tuple[float, float] | None = None
    games: int | None = None
    players: int | None = None
    reached: bool | None = None
    playable: bool = True  # rules that suit one count of players may be too hard for another


@dataclass(frozen=True, kw_only=True)
class Balanced:
    file: str
    changes: tuple[str, ...]
    # The first side's wins in percent, by player count, on games that the search did not use.
    before: dict[str, float]
    after: dict[str, float]
    reached: bool
    level: str
    playable: bool = True  # with every count of players, whether it was balanced or not
    problems: tuple[Problem, ...] = ()  # why it is not playable


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One face of a piece on a page."""

    id: str
    kind: str
    name: str
    side: str
    file: str
    page: int
    box: tuple[float, float, float, float]  # x, y, width and height in mm from the top left


@dataclass(frozen=True, kw_only=True)
class Build:
    layout: str
    file: str | None = None  # the first PDF, or the folder of pages; None if nothing was written
    files: tuple[str, ...] = ()
    pages: int = 0
    pieces: tuple[Piece, ...] = ()
    playable: bool | None = None
    problems: tuple[Problem, ...] = ()
    warnings: tuple[str, ...] = ()
    instructions: tuple[str, ...] = ()  # for a copy shop or a cutting machine


@dataclass(frozen=True, kw_only=True)
class Exported:
    layout: str
    to: str
    file: str  # the manifest or the save
    files: tuple[str, ...]
    warnings: tuple[str, ...]
