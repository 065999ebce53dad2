"""Gathers statistics over many games, in constant memory."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from pnp._play.protocol import GameSummary

_Z = 1.959964  # This is the normal quantile for 95% confidence.


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Returns the 95% Wilson score interval of a win rate."""
    if not games:
        return 0.0, 1.0
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


@dataclass
class Tally:
    """Sums up the summaries of many games."""

    games: int = 0
    actions: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    heat: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    counts: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, summary: GameSummary) -> None:
        self.games += 1
        self.actions += summary.actions
        self.wins[summary.winner] += 1
        self.endings[summary.ending] += 1
        self.rounds[summary.rounds] += 1
        for name, cells in summary.heat.items():
            self.heat[name].update(cells)
        for name, counts in summary.counts.items():
            self.counts[name].update(counts)

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.actions += other.actions
        self.wins.update(other.wins)
        self.endings.update(other.endings)
        self.rounds.update(other.rounds)
        for name, cells in other.heat.items():
            self.heat[name].update(cells)
        for name, counts in other.counts.items():
            self.counts[name].update(counts)

    def rate(self, side: str) -> float:
        return self.wins[side] / self.games

    def interval(self, side: str) -> tuple[float, float]:
        return wilson(self.wins[side], self.games)

    def share_in_words(self, side: str) -> str:
        low, high = self.interval(side)
        return f"{self.rate(side):.1%} (95% interval {low:.1%} to {high:.1%})"

    def mean_rounds(self) -> float:
        return sum(rounds * games for rounds, games in self.rounds.items()) / self.games

    def rounds_at(self, share: float) -> int:
        """Returns the number of rounds that this share of the games does not exceed."""
        seen = 0
        for rounds in sorted(self.rounds):
            seen += self.rounds[rounds]
            if seen >= share * self.games:
                break
        return rounds
