"""A bot that knows only the public API plays both games."""

import random

import pnp


class Anything:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: pnp.View) -> dict:
        return self._rng.choice(view.legal)


for layout, side in (("moonlit-crypt", "hunters"), ("hollow-oak-farm", "survivors")):
    played = pnp.simulate(layout, games=3, bots={side: Anything})
    assert played.bots[side] == "Anything" and played.actions > 0
    print(f"An outside bot played {layout}: {played.wins}")
