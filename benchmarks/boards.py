"""How the bundled boards come out: by player count among skilled bots, and by level with four.

Name boards to measure only those.
"""

import sys

import pnp
from pnp._games import GAMES
from pnp._jobs import bundled_layouts

SKILLED_GAMES, OTHER_GAMES = 2000, 600


def figure(layout: str, games: int, players: int, level: str) -> str:
    played = pnp.simulate(layout, games=games, players=players, level=level, seed=2024, jobs=2)
    wins = f"{next(iter(played.wins.values())) / games:.0%}"
    got_away = GAMES[pnp.load(layout).game].playtest.got_away
    share = got_away(played.counts) if got_away else None  # A team gets away whole or not at all.
    return wins if share is None else f"{wins} ({share:.0%})"


if __name__ == "__main__":
    for entry in bundled_layouts.entries():
        if entry.name in sys.argv[1:] or not sys.argv[1:]:
            game = GAMES[entry.game]
            allowed = bundled_layouts.load_bundled(entry.name).player_counts
            counts = sorted(set(map(game.tuning.plays_as, allowed)))
            cells = [figure(entry.name, SKILLED_GAMES, n, "skilled") for n in counts]
            cells += [figure(entry.name, OTHER_GAMES, 4, level) for level in ("beginner", "expert")]
            print(f"| `{entry.name}` |", " | ".join(cells), "|", flush=True)
