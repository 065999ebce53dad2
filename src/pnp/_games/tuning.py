"""The types with which a game declares how its balance can be changed."""

from collections.abc import Callable
from typing import NamedTuple

from pnp._base.words import Words
from pnp._layouts.layout import Layout, LayoutT_contra

# A layout, a number of players, and steps in favour of the first side (or, below 0, of the
# second). It returns the layout with that count's rules changed, or None past its limit.
RuleParameter = Callable[[LayoutT_contra, int, int], Layout | None]


class Tweak(NamedTuple):
    """One small change to the board itself."""

    layout: Layout
    cost: float  # how much it disturbs the design; 0 for the gentlest
    say: Callable[[Words], str]
