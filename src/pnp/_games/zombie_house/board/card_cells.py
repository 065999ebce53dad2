"""Chooses the cells that hide a card, where a house does not name them."""

from dataclasses import replace
from random import Random

from pnp._games.zombie_house.board.layout import House


def with_card_cells(house: House) -> House:
    """Chooses the cards' cells, if the house leaves that to the players.

    The order depends only on the plan, so the app deals to the cells that a quick kit marks.
    """
    if house.cards:
        return house
    cells = [cell for cell in house.grid.cells if cell not in house.start]
    Random(house.marks).shuffle(cells)
    # The truck and the stairs come last, as a patch to write on would hide them.
    drawn_on = {*house.exit, *(cell for pair in house.stairs for cell in pair)}
    cells.sort(key=drawn_on.__contains__)
    return replace(house, cards=tuple(sorted(cells[: house.largest_deck()])))
