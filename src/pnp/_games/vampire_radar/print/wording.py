"""Fits the printed words to one castle, so that they teach what it has and nothing else.

A sentence in the catalogue may carry marks such as `{if_wall}` or `{if_no_wall}`. It is printed
only if all its marks hold.
"""

from collections.abc import Hashable, Mapping
from typing import TypeVar

from pnp._base.words import Words
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.pieces import spare_tiles
from pnp._games.vampire_radar.rules import facts

HUNTERS = range(1, max(facts.HUNTERS.values()) + 1)

ValueT = TypeVar("ValueT", bound=Hashable)

_LEFT_OUT = "\x01"  # A mark that does not hold turns into this character.


def hunter_name(words: Words, board: Board, hunter: int) -> str:
    return board.name_of(f"hunter-{hunter}") or words("setup.hunter", n=hunter)


def vampire_name(words: Words, board: Board) -> str:
    """Returns the vampire's name as a label, without an article."""
    return board.name_of("vampire") or words("summary.owner")


def by_players(words: Words, values: Mapping[int, ValueT]) -> dict[ValueT, str]:
    """Returns each distinct value, with words such as "2 or 3 players" for those that have it."""
    groups: dict[ValueT, list[str]] = {}
    for players, value in values.items():
        groups.setdefault(value, []).append(words.number(players))
    return {
        value: words("setup.players", n=words("setup.or").join(each))
        for value, each in groups.items()
    }


def _marks(board: Board, quick: bool) -> dict[str, str]:
    counts = board.counts()
    holds = {kind: kind in counts for kind in facts.TILES} | {
        "token": "bat" in counts or "bullet" in counts,
        "gap": bool(board.grid.gaps),
        "inner": bool(board.inner_cells()),
        "name": bool(board.name_of("vampire")),
        "spare": bool(spare_tiles(board)),
        "quick": quick,
        "pieces": not quick,
    }
    marks = {f"if_{name}": _LEFT_OUT * (not is_so) for name, is_so in holds.items()}
    return marks | {f"if_no_{name}": _LEFT_OUT * is_so for name, is_so in holds.items()}


def for_board(words: Words, board: Board, quick: bool = False) -> Words:
    """Returns the words with the marks, the names and the numbers that any sentence may use."""
    first, second, third = (hunter_name(words, board, hunter) for hunter in HUNTERS)
    return words.given(
        activations=facts.ACTIVATIONS,
        moves=facts.VAMPIRE_MOVES,
        rounds=facts.ROUND_LIMIT,
        fewest=facts.PLAYERS[0],
        most=facts.PLAYERS[-1],
        vampire=board.name_of("vampire") or words("setup.the-vampire"),
        first=first,
        second=second,
        third=third,
        **_marks(board, quick),
    )


def applies(sentence: str) -> bool:
    return _LEFT_OUT not in sentence


def sentences(words: Words, id: str, **arguments: object) -> list[str]:
    """Returns those texts of a list that apply to the castle."""
    return list(filter(applies, words.lines(id, **arguments)))


def passage(words: Words, id: str, **arguments: object) -> str:
    """Joins those texts of a list that apply into one paragraph."""
    return " ".join(sentences(words, id, **arguments))
