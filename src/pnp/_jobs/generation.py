"""Makes new layouts that are legal and playable, and balances them on request."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from pnp._base.chance import new_seed
from pnp._base.errors import PnpError
from pnp._base.pausing import finish
from pnp._base.words import Message, Words
from pnp._games import game_named, loading
from pnp._games.game import Game
from pnp._jobs import balance as balancing
from pnp._jobs.results import Generated
from pnp._jobs.simulation import checked_level, player_count
from pnp._layouts import writer
from pnp._layouts.layout import Layout
from pnp._play.series import Runner
from pnp._play.verdict import missing_win

_ALTERNATIVES = 9  # This many more boards are drawn, and the balance search starts from the best.


class GenerateOptions(NamedTuple):
    game: Game
    layouts: int
    seed: int
    balance: float | None  # This is the target in percent, or None for no balancing.
    players: int
    level: str

    def usual_games(self) -> int:
        """Returns an estimate for a progress bar, which counts only balancing."""
        if self.balance is None:
            return 0
        return self.layouts * balancing.USUAL_EFFORT * self.game.tuning.GAMES


def order(
    game: str, count: int, seed: int | None, balance: float | None, players: int | None, level: str
) -> GenerateOptions:
    """Checks a request, and picks a seed if it has none."""
    if count < 1:
        raise PnpError(Message("generation.count"))
    if balance is not None and not 0 <= balance <= 100:
        raise PnpError(Message("generation.balance"))
    chosen = game_named(game)
    # Asking for a part that the game lacks refuses the job here, before any work.
    _ = chosen.generate
    if balance is not None:
        _ = chosen.tuning
    seed = new_seed() % 1_000_000 if seed is None else seed
    return GenerateOptions(
        chosen, count, seed, balance, player_count(chosen, players), checked_level(level)
    )


def _names(game: Game, rng: Random) -> Iterator[str]:
    """Yields names for layouts in random order. None repeats until all have been used."""
    names = [
        f"{first} {second}" for first, second in product(*game.generate.NAMES) if first != second
    ]
    while True:
        yield from rng.sample(names, len(names))


def as_text(layout: Layout, comment: str = "") -> bytes:
    return writer.dump(loading.entries(layout), comment).encode()


def surprise(game: Game, rng: Random) -> Layout:
    """Returns a random layout that is named and legal. Its playability is not checked."""
    return replace(game.generate.draw(rng), name=next(_names(game, rng)))


def run(options: GenerateOptions, runner: Runner) -> Iterator[tuple[Generated, bytes]]:
    """Yields a result, whose `file` is still empty, and the text of each new layout."""
    game, rng, made = options.game, Random(f"generate/{options.seed}"), set[int]()
    names = _names(game, Random(f"names/{options.seed}"))

    def acceptable(layout: Layout) -> bool:
        return hash(layout) not in made and not missing_win(game.playtest, layout)

    for _ in range(options.layouts):
        layout = next(filter(acceptable, iter(lambda: game.generate.draw(rng), None)))
        found = None if options.balance is None else _balanced(layout, options, runner, rng)
        if found:
            layout = replace(
                found.layout.for_players(options.players), notes=_balance_notes(options, found)
            )
        made.add(hash(layout))
        layout = replace(layout, name=next(names))
        comment = f"Made by pnp generate with seed {options.seed}."
        result = Generated(file="", name=layout.name, seed=options.seed)
        if found:
            playable = not missing_win(game.playtest, layout)
            result = replace(_with_figures(result, options, found), playable=playable)
        yield result, as_text(layout, comment)


def _balanced(
    layout: Layout, options: GenerateOptions, runner: Runner, rng: Random
) -> balancing.BalanceResult:
    """Balances the layout, or one of several others that starts nearer to the target."""
    assert options.balance is not None
    board_matters = bool(options.game.tuning.tweaks(layout))
    alternatives = [options.game.generate.draw(rng) for _ in range(_ALTERNATIVES * board_matters)]
    seed = rng.getrandbits(64)
    goal = balancing.goal(layout, options.balance, [options.players], options.level, seed=seed)
    return finish(balancing.run(goal, runner, alternatives))


def _balance_notes(options: GenerateOptions, found: balancing.BalanceResult) -> str:
    """Returns the notes for a balanced layout, which give its win rate and its changed rules."""
    side, fresh = options.game.playtest.sides[0], found.after[options.players]
    words = Words("en", options.game.folder)
    changes = options.game.tuning.rule_changes(
        found.goal.layout, found.layout, options.players, words
    )
    sentences = [
        f"The {side} win {fresh.share_in_words(side)} of {fresh.games:,} "
        f"fresh bot games with {options.players} {options.level} players.",
        ""
        if found.reached
        else f"This is the nearest found to the target of {options.balance:g}%.",
        *(["To get there, the search changed the rules:", *changes] if changes else []),
    ]
    return " ".join(filter(None, sentences))


def _with_figures(
    result: Generated, options: GenerateOptions, found: balancing.BalanceResult
) -> Generated:
    side, fresh = options.game.playtest.sides[0], found.after[options.players]
    low, high = (round(100 * end, 2) for end in fresh.interval(side))
    return replace(
        result,
        balance=round(100 * fresh.rate(side), 2),
        interval=(low, high),
        games=fresh.games,
        players=options.players,
        reached=found.reached,
    )
