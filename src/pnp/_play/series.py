"""Many games of one kind, with the same result however they are shared out."""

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
from pnp._play.public import BotMaker, Guest
from pnp._play.tally import Tally

Bots = Mapping[str, str | BotMaker]  # for each side, a level or another program's bot

T = TypeVar("T")
Steps = Generator[int, None, T]  # long work, which yields the games played since it last did

_BATCH = 25  # games: enough to hide the cost of a worker, few enough for a prompt Ctrl-C


@lru_cache(maxsize=1)
def _set_up(make: Callable[[Any, int], Setup], layout: Layout, players: int) -> Setup:
    return make(layout, players)


def _seeds(text: str) -> Iterator[int]:
    """Eight seeds, none of which tells anything of another."""
    digest = hashlib.blake2b(text.encode()).digest()
    return (int.from_bytes(digest[at : at + 8]) for at in range(0, len(digest), 8))


class Series(NamedTuple):
    """In each game, chance and every seat have a random stream of their own."""

    playtest: Playtest
    layout: Layout
    players: int
    bots: Bots
    seed: int | str
    record: bool = False
    checked: bool = False  # our own bots too

    def setup(self) -> Setup:
        return _set_up(self.playtest.setup, self.layout, self.players)

    def play(self, numbers: Iterable[int]) -> Iterator[Match]:
        """The games of these numbers, each played to its end."""
        for number in numbers:
            match, bots = self.seated(number)
            match.play(bots, self.is_trusted())
            yield match

    def playing(self, number: int) -> Generator[None, None, Match]:
        """One game, with a pause before each action."""
        match, bots = self.seated(number)
        yield from match.playing(bots, self.is_trusted())
        return match

    def is_trusted(self) -> bool:
        return not self.checked and all(isinstance(bot, str) for bot in self.bots.values())

    def seated(self, number: int) -> tuple[Match, dict[Seat, Bot]]:
        setup, seeds = self.setup(), _seeds(f"{self.seed}/{number}")
        match = Match(self.playtest, setup, next(seeds), undoable=False)
        return match, {seat: self._bot(setup, seat, next(seeds)) for seat in setup.seats}

    def _bot(self, setup: Setup, seat: Seat, seed: int) -> Bot:
        def for_side(side: str) -> Bot:
            if isinstance(bot := self.bots[side], str):
                return self.playtest.bot(bot, setup, seat, Random(seed))
            return Guest(self.playtest, bot(seed))

        first, second = self.playtest.sides
        if isinstance(self.bots[first], str) and self.bots[first] == self.bots[second]:
            return for_side(first)
        return _BySide(self.playtest.side, for_side)


class _BySide:
    """A seat may change sides during a game. It has a bot for each side that it plays."""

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
    return Series(playtest, layout, players, dict.fromkeys(playtest.sides, level), seed)


def as_steps(work: Generator[None, None, T]) -> Steps[T]:
    """Run work that pauses but counts no games as part of work that does."""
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
    tally: Tally
    records: bytes


def play_batch(batch: GameBatch, is_stopped: Callable[[], bool] = lambda: False) -> Played:
    """Play the batch's games. Once `is_stopped`, it returns at the next action with what it has."""
    series, tally, lines = batch.series, Tally(), []
    for number in batch.numbers:
        match, bots = series.seated(number)
        if any(is_stopped() for _ in match.playing(bots, series.is_trusted())):
            break
        tally.add(series.playtest.summary(match.state))
        if series.record:
            lines.append(json.dumps(match.record()) + "\n")
    return Played(tally, "".join(lines).encode())


class Runner:
    """Plays series in this process. A host may share the batches out among several."""

    def __init__(self, progress: Callable[[int], None] | None = None, batch: int = _BATCH) -> None:
        self._progress, self._batch = progress, batch

    def run(
        self, series: Series, games: int, save: Callable[[bytes], object] | None = None
    ) -> Tally:
        batch = GameBatch(series._replace(record=save is not None), range(games))
        return finish(self.stream([batch], save))[0]

    def run_all(self, every: list[Series], games: int) -> list[Tally]:
        return finish(self.stream([GameBatch(series, range(games)) for series in every]))

    def stream(
        self, wanted: Sequence[GameBatch], save: Callable[[bytes], object] | None = None
    ) -> Steps[list[Tally]]:
        """A tally for each batch. `save` is given the records, some lines at a time."""

        def pieces() -> Iterator[tuple[int, GameBatch]]:
            for index, (series, numbers) in enumerate(wanted):
                for at in range(0, len(numbers), self._batch):
                    yield index, GameBatch(series, numbers[at : at + self._batch])

        tallies, results = [Tally() for _ in wanted], self.play(piece for _, piece in pieces())
        for (index, _), played in zip(pieces(), results, strict=True):
            tallies[index].merge(played.tally)
            if save:
                save(played.records)
            if self._progress:
                self._progress(played.tally.games)
            yield played.tally.games
        return tallies

    def play(self, batches: Iterable[GameBatch]) -> Iterator[Played]:
        """In the order given."""
        return map(play_batch, batches)
