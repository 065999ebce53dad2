"""Whether a layout can be played, and what its win rate means."""

from collections import deque
from typing import NamedTuple

from pnp._layouts.layout import Layout
from pnp._playtest.protocol import ROUND_LIMIT, Bots, Playtest
from pnp._playtest.runner import Match
from pnp._playtest.tally import Tally

TRIES = 300
FAIR = (0.45, 0.55)
_SEED = "playable"


class Missing(NamedTuple):
    side: str
    players: int


def missing_win(playtest: Playtest, layout: Layout) -> Missing | None:
    """The first side and player count for which no won game is found."""
    for players in playtest.players:
        for side in playtest.must_win:
            bots = {each: "skilled" if each == side else "random" for each in playtest.sides}
            match = Match(playtest.rules, layout, players, bots, _SEED)
            won = (n for n, game in enumerate(match.play(range(TRIES))) if game.winner == side)
            if (number := next(won, None)) is None:
                return Missing(side, players)
            record = next(match._replace(record=True).play([number])).record
            assert record is not None
            deque(match.rules().replay(record), maxlen=0)
    return None


def verdict(playtest: Playtest, tally: Tally, bots: Bots) -> str:
    """One plain sentence on balance."""
    first, second = playtest.sides
    low, high = tally.interval(first)
    if tally.endings[ROUND_LIMIT] > tally.games / 4:
        finding = "play too seldom ends to judge the balance"
    elif tally.interval(second)[0] > FAIR[1]:
        finding = f"the board favours the {second}"
    elif low > FAIR[1]:
        finding = f"the board favours the {first}"
    elif high - low > 0.1:
        finding = "neither side is clearly ahead, but it takes more games to be sure"
    elif FAIR[0] <= tally.rate(first) <= FAIR[1]:
        finding = "the board is fair"
    else:
        finding = f"the board leans a little to the {first if low > FAIR[0] else second}"
    if set(bots.values()) == {"skilled"}:
        return f"In these bot games {finding}; people may play it differently."
    leader = max(playtest.sides, key=tally.rate)
    return (
        f"In these bot games the {leader} won most; with a random bot that says little "
        "about the board's balance."
    )
