"""Says what `pnp balance` may change in a castle."""

from dataclasses import replace
from functools import partial
from itertools import combinations

from pnp._base.words import Words
from pnp._games.tuning import RuleParameter, Tweak
from pnp._games.vampire_radar.board.layout import HOUSE_RULES, Board, kind_of
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import SIDES, Cell

GAMES = 2000


def _with_tiles(board: Board, changes: dict[Cell, str]) -> Board:
    return replace(board, tiles=tuple(changes.get(c, tile) for c, tile in enumerate(board.tiles)))


def _say_turn(board: Board, cell: Cell, side: str, words: Words) -> str:
    return words("changes.turn", cell=board.grid.name(cell), side=words(f"changes.{side}"))


def _say_swap(board: Board, cells: tuple[Cell, Cell], words: Words) -> str:
    first, second = (words(f"changes.{kind_of(board.tiles[cell])}-tile") for cell in cells)
    here, there = board.grid.names(cells)
    return words("changes.swap", first=first, here=here, second=second, there=there)


def tweaks(layout: Board) -> list[Tweak]:
    grid, tiles = layout.grid, layout.tiles
    turns = [
        Tweak(
            _with_tiles(layout, {cell: f"wall-{side}"}), 0, partial(_say_turn, layout, cell, side)
        )
        for cell, old in layout.walls()
        for side in SIDES
        if side != old
    ]
    swaps = [
        Tweak(
            _with_tiles(layout, {a: tiles[b], b: tiles[a]}),
            1 + grid.distance(a, b) / grid.width,
            partial(_say_swap, layout, (a, b)),
        )
        for a, b in combinations(grid.cells, 2)
        if tiles[a] != tiles[b]
    ]
    return turns + swaps


def _set(board: Board, players: int, rules: dict[str, int]) -> Board | None:
    """Sets those rules that differ, or returns None if a value is not allowed."""
    for rule, value in rules.items():
        if value not in HOUSE_RULES[rule]:
            return None
        if board.rule(rule, players) != value:
            board = board.with_rule(rule, value, players)
    return board if board.rule("life", players) <= board.rule("max-life", players) else None


def _bats(board: Board, players: int, steps: int) -> Board | None:
    return _set(board, players, {r: board.rule(r, players) - steps for r in ("life", "max-life")})


def _bullets(board: Board, players: int, steps: int) -> Board | None:
    return _set(board, players, {"bullets": board.rule("bullets", players) + steps})


def _most_bats(board: Board, players: int, steps: int) -> Board | None:
    return _set(board, players, {"max-life": board.rule("max-life", players) - steps})


def parameters(layout: Board, keep_board: bool) -> list[RuleParameter[Board]]:
    return [_bats, _bullets, _most_bats]


def plays_as(players: int) -> int:
    return max(n for n, hunters in facts.HUNTERS.items() if hunters == facts.HUNTERS[players])


def rule_changes(old: Board, new: Board, players: int, words: Words) -> list[str]:
    values = {rule: (old.rule(rule, players), new.rule(rule, players)) for rule in HOUSE_RULES}
    changed = [rule for rule, (before, after) in values.items() if before != after]
    if "life" in changed and "max-life" in changed:
        changed.remove("max-life")
    most = values["max-life"][1]
    return [words(f"changes.{r}", old=values[r][0], new=values[r][1], most=most) for r in changed]
