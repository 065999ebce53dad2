"""How well the bots play, and how the bundled boards come out between skilled ones."""

import pnp
from measure import HOUSE, benchmark

GAMES = 4000
BUNDLED = {
    "vampire-radar": (
        (2, 3, 4),
        ("moonlit-crypt", "rusty-manor", "silver-gallery", "crimson-vault", "little-chapel"),
    ),
    "zombie-house": ((2, 3, 4, 5), (HOUSE, "fox-end", "thistle-lodge", "boathouse")),
}


def play(layout: str, games: int, **options: object) -> pnp.Simulation:
    return pnp.simulate(layout, games=games, seed=2024, jobs=2, **options)


def main() -> None:
    with benchmark() as targets:
        boards = [made.file for made in pnp.generate("vampire-radar", count=20, seed=2024)]

        def percent(count, **bots: str) -> float:
            return sum(count(play(board, 500, bots=bots)) for board in boards) / 100

        hunters = percent(lambda played: played.wins["hunters"], vampire="random")
        vampire = percent(lambda played: played.wins["vampire"], hunters="random")
        stopped = percent(lambda played: played.unfinished)
        targets.at_least("Skilled hunters beat a random vampire", hunters, 95, "%")
        targets.at_least("A skilled vampire beats random hunters", vampire, 99, "%")
        targets.at_most("Skilled Vampire Radar games at the round limit", stopped, 1, "%")
        stopped = 100 * play(HOUSE, GAMES).endings["round-limit"] / GAMES
        targets.at_most("Skilled Zombie House games at the round limit", stopped, 2, "%")

        for game, (player_counts, layouts) in BUNDLED.items():
            print(f"\n{game}: the first side's wins with {player_counts} players")
            for layout in layouts:
                wins = (
                    next(iter(play(layout, GAMES, players=n).wins.values())) for n in player_counts
                )
                print(f"  {layout:<18}", *(f"{won / GAMES:4.0%}" for won in wins), flush=True)


if __name__ == "__main__":
    main()
