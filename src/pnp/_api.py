"""Offers the Python API, which does the commands' jobs and returns what `--json` prints."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pnp._base import arguments
from pnp._base.arguments import FLAG, NAMED, NUMBER, PATH, SEED, TEXT, WHOLE, ArgumentType, several
from pnp._base.errors import PnpError
from pnp._hosts import finding, generating, simulating
from pnp._hosts.balancing import make_fair
from pnp._hosts.reading import check_file, load_file
from pnp._hosts.workers import Workers
from pnp._jobs import generation, simulation, validation
from pnp._jobs.balance import goal
from pnp._jobs.playing import new_match
from pnp._jobs.results import Balanced, Build, Generated, Piece, Simulation, Validation
from pnp._layouts import layout as layouts
from pnp._layouts.problems import LayoutError, Problem
from pnp._play.protocol import USUAL_LEVEL
from pnp._play.public import Bot, BuiltInBot, Match, View
from pnp._press.options import Options

__all__ = [
    "Balanced", "Build", "Generated", "Layout", "LayoutError", "Match", "Piece", "PnpError",
    "Problem", "Simulation", "Validation", "View", "balance", "bot", "build", "generate", "load",
    "play", "simulate", "validate",
]  # fmt: skip

_Path = str | os.PathLike[str]


class Layout:
    """A layout that has been read. It may still break rules. Get one from `load`."""

    def __init__(self, read: layouts.Layout) -> None:
        self._read = read
        self.file = read.origin.file
        self.game = read.game
        self.name = read.name
        self.author = read.author
        self.notes = read.notes
        self.width = read.grid.width
        self.height = read.grid.height

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._read == other._read

    def __hash__(self) -> int:
        return hash(self._read)

    def __repr__(self) -> str:
        return f"<pnp.Layout {self.game} {self.name!r}>"


_LAYOUT = ArgumentType(
    "a Layout, a file name or a Path",
    lambda given: isinstance(given, Layout) or PATH.accepts(given),
)
# An argument's name has the same meaning in every function, except for `players` in `balance`.
_KINDS = {
    **dict.fromkeys(("game", "level", "paper", "lang", "backs", "flip", "ink"), TEXT),
    **dict.fromkeys(("format", "link"), TEXT),
    **dict.fromkeys(("play", "keep_board", "allow_invalid", "split", "cut_lines", "quick"), FLAG),
    **dict.fromkeys(("games", "players", "jobs", "count", "dpi"), WHOLE),
    **dict.fromkeys(("target", "balance", "bleed", "cell"), NUMBER),
    **dict.fromkeys(("record", "report", "output", "art"), PATH),
    "layout": _LAYOUT,
    "seed": SEED,
    "bots": NAMED,
    "cutter": TEXT.or_none(),
    "only": several(TEXT, "a list of names", or_one=True),
    "back_offset": several(NUMBER, "two numbers"),
}
_COUNTS = several(WHOLE, "a whole number or a list of them", or_one=True)
_checked = arguments.checked(**_KINDS)


def _read(layout: Layout | _Path) -> layouts.Layout:
    return layout._read if isinstance(layout, Layout) else load_file(finding.one(layout))


def _optional(path: _Path | None) -> Path | None:
    return None if path is None else Path(path)


@_checked
def load(layout: _Path) -> Layout:
    """Reads a file, or a bundled layout by its name. Raises LayoutError if it cannot be read.

    >>> import pnp
    >>> board = pnp.load("moonlit-crypt")
    >>> board.name, board.width, board.height
    ('Moonlit Crypt', 6, 6)
    """
    return Layout(_read(layout))


@_checked
def validate(layout: Layout | _Path, *, play: bool = True) -> Validation:
    """Lists every problem of a layout. An unreadable file is a problem too, not an exception.

    With `play`, bots also have to show that it can be won.

    >>> import pnp
    >>> checked = pnp.validate("moonlit-crypt")
    >>> checked.ok, checked.playable, checked.problems
    (True, True, ())
    """
    if isinstance(layout, Layout):
        return validation.check(layout._read, play).result()
    return check_file(finding.one(layout), play).result()


@_checked
def play(layout: Layout | _Path, *, players: int | None = None, seed: int | None = None) -> Match:
    """Sets up a game, to be played an action at a time. A `seed` fixes the deal and the spins.

    >>> import pnp
    >>> match = pnp.play("moonlit-crypt", players=4, seed=1)
    >>> match.apply({"do": "start", "to": "C3"})
    {'do': 'start', 'to': 'C3'}
    >>> match.to_act, match.view(1).legal[0]
    (1, {'do': 'end'})
    """
    return Match(new_match(_read(layout), players, seed))


@_checked
def bot(level: str = USUAL_LEVEL, *, seed: int | None = None) -> Bot:
    """Makes a bot for one seat of one match: "beginner", "skilled", "expert" or "random".

    >>> import pnp
    >>> match = pnp.play("hollow-oak-farm", seed=1)
    >>> pnp.bot("expert", seed=1).choose(match.view(match.to_act))
    {'do': 'spin'}
    """
    return BuiltInBot(level, seed)


@_checked
def simulate(
    layout: Layout | _Path,
    *,
    games: int = 1000,
    players: int | None = None,
    seed: int = 1,
    jobs: int = 1,
    level: str = USUAL_LEVEL,
    bots: Mapping[str, str | Callable[[int], Bot]] | None = None,
    record: _Path | None = None,
    report: _Path | None = None,
    paper: str = "a4",
    lang: str = "en",
) -> Simulation:
    """Plays bot games. With `jobs` above 1, call it under `if __name__ == "__main__":`.

    In `bots` a side takes a level, or a callable that is given a seed and returns a bot.
    `paper` and `lang` are the report's.

    >>> import pnp
    >>> played = pnp.simulate("moonlit-crypt", games=20, level="beginner")
    >>> sum(played.wins.values()) + played.unfinished
    20
    """
    options = Options(paper=paper, lang=lang)
    plan = simulation.plan(_read(layout), games, players, seed, bots or {}, level)
    with Workers(jobs) as runner:
        plan = plan._replace(every_level=report is not None)
        files = _optional(record), _optional(report)
        return simulating.simulate(plan, runner, *files, options).result


@arguments.checked(**_KINDS | {"players": _COUNTS})
def balance(
    layout: Layout | _Path,
    *,
    target: float | None = None,
    players: int | Sequence[int] | None = None,
    keep_board: bool = False,
    level: str = USUAL_LEVEL,
    seed: int = 1,
    jobs: int = 1,
    output: _Path | None = None,
) -> Balanced:
    """Writes a copy of a layout, changed so that the first side wins `target` percent of games.

    The usual target is 50, but in a team game it is 80 for beginners, 90 for skilled players
    and 95 for experts.

    Without `players` it is for every count. No file is replaced. If bots cannot win the copy with
    some count of players, the result's `playable` is False and its `problems` say why.

    >>> import pnp
    >>> fair = pnp.balance("velvet-castle", players=4, keep_board=True)
    >>> fair.file, list(fair.after), fair.reached
    ('velvet-castle-fair.yaml', ['4'], True)
    """
    counts = [players] if isinstance(players, int) else players or ()
    wanted = goal(_read(layout), target, counts, level, keep_board, seed)
    with Workers(jobs) as runner:
        return make_fair(wanted, _optional(output), runner)


@_checked
def generate(
    game: str,
    *,
    count: int = 1,
    seed: int | None = None,
    balance: float | None = None,
    players: int | None = None,
    level: str = USUAL_LEVEL,
    output: _Path = ".",
    jobs: int = 1,
) -> list[Generated]:
    """Writes new legal, playable layouts into the folder `output`. No file is replaced.

    >>> import pnp
    >>> [made] = pnp.generate(pnp.load("moonlit-crypt").game, seed=1, output="boards")
    >>> pnp.validate(made.file).ok
    True
    """
    order = generation.order(game, count, seed, balance, players, level)
    with Workers(jobs) as runner:
        return list(generating.generate(order, Path(output), runner))


@_checked
def build(
    layout: Layout | _Path,
    output: _Path = "output",
    *,
    play: bool = True,
    allow_invalid: bool = False,
    only: Sequence[str] = (),
    split: bool = False,
    paper: str = "a4",
    backs: str = "fold",
    flip: str = "long",
    back_offset: tuple[float, float] = (0, 0),
    bleed: float = 2,
    cell: float | None = None,
    ink: str = "full",
    lang: str = "en",
    art: _Path | None = None,
    format: str = "pdf",
    dpi: int = 300,
    cut_lines: bool = False,
    cutter: str | None = "none",
    link: str | None = None,
    quick: bool = False,
) -> Build:
    """Writes one layout's kit. Raises LayoutError if it breaks a rule, unless `allow_invalid`.

    With `quick`, it writes the kit that needs no scissors, as <stem>-quick.pdf.
    In the folder `art`, a picture named like sasha.whole.jpg is printed whole, without cropping.

    >>> import pnp
    >>> kit = pnp.build("moonlit-crypt", "output", paper="letter", only=["tiles"])
    >>> kit.pieces[0].kind
    'tile'
    """
    # At the top, the PDF libraries would make every other function start half again as slowly.
    from pnp._hosts.art import art_files
    from pnp._hosts.printing import Printer, stems

    options = Options(
        only=tuple(only.split(",") if isinstance(only, str) else only),
        split=split,
        paper=paper,
        backs=backs,
        flip=flip,
        back_offset=back_offset,
        bleed=bleed,
        cell=cell,
        ink=ink,
        lang=lang,
        art=art_files(_optional(art)),
        format=format,
        dpi=dpi,
        cut_lines=cut_lines,
        cutter=cutter or "none",
        link=link,
        quick=quick,
    )
    checked = validation.check(_read(layout), play)
    read = [Path(checked.file)]
    return Printer(options, Path(output), allow_invalid, read).build(checked, stems(read)[0])
