"""Plays series of bot games. The result does not depend on how workers share the games."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from pnp._base.pausing import finish
from pnp._layouts.layout import Layout
from pnp._play.match import Match
from pnp._play.protocol import USUAL_LEVEL, Action, Bot, Playtest, Seat, Setup, View
from pnp._play.public import BotMaker, ExternalBot
from pnp._play.tally import Tally

Bots = Mapping[str, str | BotMaker]  # Each side has a level, or another program's bot.

T = TypeVar("T")
# Long work yields the number of games played since it last yielded.
Steps = Generator[int, None, T]

# A batch of this many games hides the cost of a worker, and still lets Ctrl-C act soon.
_BATCH_SIZE = 25


@lru_cache(maxsize=1)
def _set_up(make: Callable[[Any, int], Setup], layout: Layout, players: int) -> Setup:
    return make(layout, players)


def _seeds(text: str) -> Iterator[int]:
    """Returns eight independent seeds, cut from a hash of the text."""
    digest = hashlib.blake2b(text.encode()).digest()
    return (int.from_bytes(digest[at : at + 8]) for at in range(0, len(digest), 8))


class Series(NamedTuple):
    """Numbered games on one layout. In each, chance and every seat have their own random stream."""

    playtest: Playtest
    layout: Layout
    players: int
    bots: Bots
    seed: int | str
    record: bool = False
    checked: bool = False  # If this is set, even the actions of pnp's own bots are checked.

    def setup(self) -> Setup:
        return _set_up(self.playtest.setup, self.layout, self.players)

    def play(self, numbers: Iterable[int]) -> Iterator[Match]:
        """Yields the games with these numbers, each played to its end."""
        for number in numbers:
            match, bots = self.start(number)
            match.play(bots, self.is_trusted())
            yield match

    def playing(self, number: int) -> Generator[None, None, Match]:
        """Plays one game and returns it. It yields before each action."""
        match, bots = self.start(number)
        yield from match.playing(bots, self.is_trusted())
        return match

    def is_trusted(self) -> bool:
        """Returns whether the bots' actions may go unchecked, which is faster."""
        return not self.checked and all(isinstance(bot, str) for bot in self.bots.values())

    def start(self, number: int) -> tuple[Match, dict[Seat, Bot]]:
        """Returns the game with this number before its first action, and a bot for each seat."""
        setup, seeds = self.setup(), _seeds(f"{self.seed}/{number}")
        match = Match(self.playtest, setup, next(seeds), undoable=False)
        return match, {seat: self._bot(setup, seat, next(seeds)) for seat in setup.seats}

    def _bot(self, setup: Setup, seat: Seat, seed: int) -> Bot:
        def for_side(side: str) -> Bot:
            if isinstance(bot := self.bots[side], str):
                return self.playtest.bot(bot, setup, seat, Random(seed))
            return ExternalBot(self.playtest, bot(seed))

        first, second = self.playtest.sides
        if isinstance(self.bots[first], str) and self.bots[first] == self.bots[second]:
            return for_side(first)
        return _BySide(self.playtest.side, for_side)


class _BySide:
    """Holds a bot for each side that a seat plays, since a seat may change sides in a game."""

    def __init__(self, side: Callable[[View], str], make: Callable[[str], Bot]) -> None:
        self._side, self._make = side, make
        self._bots: dict[str, Bot] = {}

    def choose(self, view: View) -> Action:
        if (side := self._side(view)) not in self._bots:
            self._bots[side] = self._make(side)
        return self._bots[side].choose(view)


def among_equals(
    playtest: Playtest, layout: Layout, players: int, seed: int | str, level: str = USUAL_LEVEL
) -> Series:
    """Returns a series in which both sides are played by bots of one level."""
    return Series(playtest, layout, players, dict.fromkeys(playtest.sides, level), seed)


def as_steps(work: Generator[None, None, T]) -> Steps[T]:
    """Wraps work that pauses without counting games, so that it reports 0 games at each pause."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield 0


class GameBatch(NamedTuple):
    series: Series
    numbers: range


class Played(NamedTuple):
    """The statistics of a batch of games, and their records if these were asked for."""

    tally: Tally
    records: bytes


def play_batch(batch: GameBatch, is_stopped: Callable[[], bool] = lambda: False) -> Played:
    """Plays a batch. Once `is_stopped` is true, it returns the games that it has finished."""
    series, tally, lines = batch.series, Tally(), []
    for number in batch.numbers:
        match, bots = series.start(number)
        if any(is_stopped() for _ in match.playing(bots, series.is_trusted())):
            break
        tally.add(series.playtest.summary(match.state))
        if series.record:
            lines.append(json.dumps(match.record()) + "\n")
    return Played(tally, "".join(lines).encode())


class Runner:
    """Plays series in this process. A host may share the batches out among several."""

    def __init__(
        self, progress: Callable[[int], None] | None = None, batch: int = _BATCH_SIZE
    ) -> None:
        self._progress, self._batch = progress, batch

    def run(
        self, series: Series, games: int, save: Callable[[bytes], object] | None = None
    ) -> Tally:
        """Plays a series and returns its tally. `save` receives the records."""
        batch = GameBatch(series._replace(record=save is not None), range(games))
        return finish(self.stream([batch], save))[0]

    def run_all(self, every: list[Series], games: int) -> list[Tally]:
        """Plays this many games of each series, and returns a tally for each."""
        return finish(self.stream([GameBatch(series, range(games)) for series in every]))

    def stream(
        self, wanted: Sequence[GameBatch], save: Callable[[bytes], object] | None = None
    ) -> Steps[list[Tally]]:
        """Returns a tally for each batch. `save` receives the records, some lines at a time."""

        def small_batches() -> Iterator[tuple[int, GameBatch]]:
            for index, (series, numbers) in enumerate(wanted):
                for at in range(0, len(numbers), self._batch):
                    yield index, GameBatch(series, numbers[at : at + self._batch])

        tallies, results = (
            [Tally() for _ in wanted],
            self.play(batch for _, batch in small_batches()),
        )
        for (index, _), played in zip(small_batches(), results, strict=True):
            tallies[index].merge(played.tally)
            if save:
                save(played.records)
            if self._progress:
                self._progress(played.tally.games)
            yield played.tally.games
        return tallies

    def play(self, batches: Iterable[GameBatch]) -> Iterator[Played]:
        """Plays the batches, and yields their results in the order given."""
        return map(play_batch, batches)
