"""Turns the deck into a table to roll on, with the odds of a shuffled deck.

The cards stand in shuffled order. The rolls choose each of them equally often, and a card that is
crossed off passes the choice on to the next, round and round. So with any one print, every card is
as likely as any other to be found first, second and so on. Knowing the order does not tell what a
cell hides, since no card belongs to a cell.
"""

from collections import Counter
from itertools import product
from math import ceil
from random import Random

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules.facts import DIE_FACES

# A box of the table names its card for each number of players. An empty name means no card.
TableBox = dict[int, str]
Rolls = tuple[range, ...]  # These are the faces that each roll may show, to lead to one row.


def random_for(house: House) -> Random:
    """Returns a stream that is the same on each build of this house."""
    return Random(f"{house.marks} {house.most_copies()}")


def shuffled(house: House, rng: Random) -> list[TableBox]:
    """Returns the boxes. A card that every number of players uses has one box to itself."""
    decks = {n: Counter(house.for_players(n).deck) for n in house.player_counts}
    common = Counter({card: min(deck[card] for deck in decks.values()) for card in house.deck})
    boxes = [dict.fromkeys(decks, card) for card in common.elements()]
    rest = {n: list((deck - common).elements()) for n, deck in decks.items()}
    for index in range(max(map(len, rest.values()))):
        boxes.append({n: cards[index] if cards[index:] else "" for n, cards in rest.items()})
    rng.shuffle(boxes)
    return boxes


def row_rolls(boxes: int) -> list[Rolls]:
    """Returns the rolls that lead to each row. One more roll then chooses among its six boxes."""
    rows, outcomes = ceil(boxes / DIE_FACES), list[int]()
    left = rows
    while left > 1:
        outcomes.insert(0, next((n for n in (2, 3) if left <= n), DIE_FACES))
        left = ceil(left / outcomes[0])
    # The rolls with the most outcomes come first, so that a missing row is known early.
    choices = (
        [range(n, n + DIE_FACES // count) for n in range(1, DIE_FACES + 1, DIE_FACES // count)]
        for count in sorted(outcomes, reverse=True)
    )
    return list(product(*choices))[:rows]
