"""Making new layouts that are legal and playable, and if asked balanced."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.pausing import finish
from pnp._base.words import Message, Words
from pnp._games import game_named, loading
from pnp._games.game import Game
from pnp._jobs import balance as balancing
from pnp._jobs.results import Generated
from pnp._jobs.simulation import player_count, skill
from pnp._layouts import writer
from pnp._layouts.layout import Layout
from pnp._play.series import Runner
from pnp._play.verdict import missing_win

_RIVALS = 9  # more boards that are drawn, to start the balance search from the nearest


class GenerateOptions(NamedTuple):
    game: Game
    layouts: int
    seed: int
    balance: float | None  # percent
    players: int
    level: str

    def usual_games(self) -> int:
        if self.balance is None:
            return 0
        return self.layouts * balancing.USUAL_EFFORT * self.game.tuning.GAMES


def order(
    game: str, count: int, seed: int | None, balance: float | None, players: int | None, level: str
) -> GenerateOptions:
    if count < 1:
        raise PnpError(Message("generation.count"))
    if balance is not None and not 0 <= balance <= 100:
        raise PnpError(Message("generation.balance"))
    chosen = game_named(game)
    # Asking for a part that the game lacks refuses the job here, before any work.
    _ = chosen.generate
    if balance is not None:
        _ = chosen.tuning
    seed = Random().randrange(1_000_000) if seed is None else seed
    return GenerateOptions(
        chosen, count, seed, balance, player_count(chosen, players), skill(level)
    )


def _names(game: Game, rng: Random) -> Iterator[str]:
    names = [
        f"{first} {second}" for first, second in product(*game.generate.NAMES) if first != second
    ]
    while True:
        yield from rng.sample(names, len(names))


def as_text(layout: Layout, comment: str = "") -> bytes:
    return writer.dump(loading.entries(layout), comment).encode()


def surprise(game: Game, rng: Random) -> Layout:
    """A named, legal layout; its playability has not been checked."""
    return replace(game.generate.draw(rng), name=next(_names(game, rng)))


def run(order: GenerateOptions, runner: Runner) -> Iterator[tuple[Generated, bytes]]:
    """Each layout's text, with a result that has no file yet."""
    game, rng, made = order.game, Random(f"generate/{order.seed}"), set[int]()
    names = _names(game, Random(f"names/{order.seed}"))

    def acceptable(layout: Layout) -> bool:
        return hash(layout) not in made and not missing_win(game.playtest, layout)

    for _ in range(order.layouts):
        layout = next(filter(acceptable, iter(lambda: game.generate.draw(rng), None)))
        found = None if order.balance is None else _balanced(layout, order, runner, rng)
        if found:
            layout = replace(found.layout.for_players(order.players), notes=_finding(order, found))
        made.add(hash(layout))
        layout = replace(layout, name=next(names))
        comment = f"Made by pnp generate with seed {order.seed}."
        result = Generated(file="", name=layout.name, seed=order.seed)
        if found:
            playable = not missing_win(game.playtest, layout)
            result = replace(_with_figures(result, order, found), playable=playable)
        yield result, as_text(layout, comment)


def _balanced(
    layout: Layout, order: GenerateOptions, runner: Runner, rng: Random
) -> balancing.BalanceResult:
    assert order.balance is not None
    board_matters = bool(order.game.tuning.tweaks(layout))
    rivals = [order.game.generate.draw(rng) for _ in range(_RIVALS * board_matters)]
    seed = rng.getrandbits(64)
    goal = balancing.goal(layout, order.balance, [order.players], order.level, seed=seed)
    return finish(balancing.run(goal, runner, rivals))


def _finding(order: GenerateOptions, found: balancing.BalanceResult) -> str:
    side, fresh = order.game.playtest.sides[0], found.after[order.players]
    words = Words("en", order.game.folder)
    changes = order.game.tuning.rule_changes(found.goal.layout, found.layout, order.players, words)
    sentences = [
        f"The {side} win {fresh.share_in_words(side)} of {fresh.games:,} "
        f"fresh bot games with {order.players} {order.level} players.",
        "" if found.reached else f"This is the nearest found to the target of {order.balance:g}%.",
        *(["To get there, the search changed the rules:", *changes] if changes else []),
    ]
    return " ".join(filter(None, sentences))


def _with_figures(
    result: Generated, order: GenerateOptions, found: balancing.BalanceResult
) -> Generated:
    side, fresh = order.game.playtest.sides[0], found.after[order.players]
    low, high = (round(100 * end, 2) for end in fresh.interval(side))
    return replace(
        result,
        balance=round(100 * fresh.rate(side), 2),
        interval=(low, high),
        games=fresh.games,
        players=order.players,
        reached=found.reached,
    )
