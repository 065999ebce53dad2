"""How Zombie House's levels do against each other, and whether they avoid a child's blunders."""

from collections import Counter
from itertools import pairwise

import pnp
from measure import HOUSE, benchmark

GAMES = 3000
CLEARLY = 3  # points; two such figures differ by about 1.3 through chance alone
LEVELS = ("beginner", "skilled", "expert")


def play(survivors: str, monsters: str) -> pnp.Simulation:
    bots = {"survivors": survivors, "monsters": monsters}
    return pnp.simulate(HOUSE, games=GAMES, seed=2024, jobs=2, bots=bots)


def blunders(view: pnp.View, action: dict) -> dict[str, bool]:
    """For each blunder that the position allows, whether this action is one."""
    table, found = view.table, {}
    me = table["characters"][view.seat]
    if table["phase"] == "move":
        ends, end = {move["path"][-1] for move in view.legal}, action["path"][-1]
        safe = ends - {*table["face_down"], *table["monsters"]}
        if me["hearts"] == 1 and me["cell"] in table["monsters"] and safe and safe != ends:
            found["flees into danger on its last heart"] = end not in safe
        wanted = {c for c, pile in table["dropped"].items() if {"key", "petrol"} & set(pile)}
        if wanted & ends - set(table["monsters"]):
            found["passes up an unguarded key or petrol"] = end not in wanted
    if action["do"] == "drive":
        cells = [each["cell"] for each in table["characters"].values()]
        behind = set(cells) - {None, *view.board["truck"]}
        found["leaves a friend while no monster can move"] = bool(behind) and None not in cells
        found["leaves a friend at all"] = bool(behind)
    return found


def count_blunders(games: int) -> None:
    chances, made = Counter(), Counter()
    for seed in range(games):
        match, bot = pnp.play(HOUSE, seed=seed), pnp.bot(seed=seed)
        while match.to_act is not None:
            action = bot.choose(view := match.view(match.to_act))
            if action["do"] in ("move", "drive"):
                chances.update((found := blunders(view, action)).keys())
                made.update(found)
            match.apply(action)
    for name, times in chances.items():
        print(f"A skilled character {name}: {made[name]} of {times} times")


def main() -> None:
    with benchmark() as targets:
        pairs = {pair for level in LEVELS for pair in ((level, "skilled"), ("skilled", level))}
        played = {pair: play(*pair) for pair in sorted(pairs)}
        wins = {pair: 100 * result.wins["survivors"] / GAMES for pair, result in played.items()}
        for pair, share in wins.items():
            print("{} survivors, {} monsters:".format(*pair), f"{share:.1f}%")
        for lower, higher in pairwise(LEVELS):
            gain = wins[higher, "skilled"] - wins[lower, "skilled"]
            targets.at_least(f"Survivors, {higher} over {lower}", gain, CLEARLY, " points")
            gain = wins["skilled", lower] - wins["skilled", higher]
            targets.at_least(f"Monsters, {higher} over {lower}", gain, CLEARLY, " points")
        stopped = max(100 * result.endings["round-limit"] / GAMES for result in played.values())
        targets.at_most("Games at the round limit, at worst", stopped, 2, "%")
        count_blunders(500)


if __name__ == "__main__":
    main()
