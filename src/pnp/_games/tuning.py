"""Defines the types with which a game declares how its balance can be changed."""

from collections.abc import Callable
from typing import NamedTuple

from pnp._base.words import Words
from pnp._layouts.layout import Layout, LayoutT_contra

# A parameter is a function of a layout, a number of players and a number of steps. Positive steps
# help the first side, and negative steps the second. It returns the layout with the rules for that
# many players changed, or None past its limit.
RuleParameter = Callable[[LayoutT_contra, int, int], Layout | None]


class Tweak(NamedTuple):
    """One small change to the board itself."""

    layout: Layout
    cost: float  # This says how much the tweak disturbs the design. The gentlest costs 0.
    say: Callable[[Words], str]
