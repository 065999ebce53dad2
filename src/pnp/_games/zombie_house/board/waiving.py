"""Waives the layout rules that a change breaks by its very nature, such as a new storey's size."""

from dataclasses import replace

from pnp._games.zombie_house.board.checks import faults
from pnp._games.zombie_house.board.layout import House


def _broken(house: House) -> set[str]:
    return {fault.rule for fault in faults(house) if fault.forbids(house.waive)}


def allowing(old: House, new: House, *rules: str) -> House:
    """Returns `new`, with each of these rules waived if `new` breaks it and `old` did not."""
    broken = _broken(new) - _broken(old) - set(new.waive)
    return replace(new, waive=(*new.waive, *(rule for rule in rules if rule in broken)))
