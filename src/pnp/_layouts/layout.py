"""Defines the base class of every game's layout."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from pnp._base.generics import TypeVar
from pnp._layouts.grid import Grid
from pnp._layouts.problems import Place, Problem

FORMAT = 1

Setting = Any  # A rule is set to a number, a word or a tuple of numbers.


@dataclass(frozen=True)
class Origin:
    """The file that a layout was read from."""

    file: str = ""
    text: str = ""
    places: Mapping[str, Place] = field(default_factory=dict)
    notices: tuple[Problem, ...] = ()
    # These come from the board's zip, if it has one.
    pictures: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Layout:
    """A board and its house rules. A rule is named by its key under `house-rules`, or `deck/CARD`.

    If a rule depends on the number of players, the game's own field keeps the usual value, so
    code that plays or counts must first call `for_players`. A game that has such rules overrides
    the three private methods.
    """

    game: ClassVar[str]

    grid: Grid
    name: str = ""
    title: str = ""  # This replaces the title of the game.
    theme: str = ""  # This names the words and drawings to use, if not the game's usual ones.
    author: str = ""
    notes: str = ""
    waive: tuple[str, ...] = ()
    by_players: tuple[tuple[str, tuple[tuple[int, Setting], ...]], ...] = ()
    origin: Origin = field(default_factory=Origin, compare=False, repr=False)

    @property
    def player_counts(self) -> range:
        """Returns the numbers of players who can play on this layout."""
        raise NotImplementedError

    @property
    def is_team_game(self) -> bool:
        """Returns whether all the players win or lose together, against the game itself."""
        return False

    def nearest_player_count(self, players: int) -> int:
        """Returns the number that can play here and is nearest to this one, such as the usual."""
        return min(self.player_counts, key=lambda count: abs(count - players))

    def _plain_rules(self) -> dict[str, Setting]:
        """Returns the rules that are set alike for every number of players."""
        return {}

    def _with_plain_rules(self, rules: Mapping[str, Setting]) -> Self:
        """Returns a copy with these rules set, and all others at their usual values."""
        return self

    def _usual(self, rule: str, players: int) -> Setting:
        """Returns the value that a rule has when the layout does not set it."""
        raise KeyError(rule)

    def given_rules(self) -> dict[str, Setting]:
        """Returns the rules that the layout sets, each as a value or as `{players: value}`."""
        return self._plain_rules() | {rule: dict(values) for rule, values in self.by_players}

    def with_rules(self, rules: Mapping[str, Setting]) -> Self:
        """Returns a copy that sets only these rules, which have the form of `given_rules`."""
        tables = {
            rule: sorted((players, value) for players, value in table.items() if value is not None)
            for rule, table in rules.items()
            if isinstance(table, dict)
        }
        plain = {rule: rules[rule] for rule in rules.keys() - tables if rules[rule] is not None}
        by_players = ((rule, tuple(t)) for rule, t in sorted(tables.items()) if t)
        return replace(self._with_plain_rules(plain), by_players=tuple(by_players))

    def with_rule(self, rule: str, value: Setting, players: int | None = None) -> Self:
        """Returns a copy with a rule set for one number of players, or all. None resets it."""
        rules = self.given_rules()
        if players is not None:
            old = rules.get(rule)
            table = old if isinstance(old, dict) else dict.fromkeys(self.player_counts, old)
            table[players] = value
            if any(table.get(count) != value for count in self.player_counts):
                value = table
        return self.with_rules(rules | {rule: value})

    def for_players(self, players: int) -> Self:
        """Returns the layout with each rule fixed at its value for this number of players."""
        if not self.by_players:
            return self
        chosen = {rule: dict(values).get(players) for rule, values in self.by_players}
        return self.with_rules(self._plain_rules() | chosen)

    def rule(self, rule: str, players: int) -> Setting:
        """Returns the value of a rule for this number of players, whether set or usual."""
        plain = self.for_players(players)
        return plain._plain_rules().get(rule, plain._usual(rule, players))

    def varying(self) -> dict[str, dict[int, Setting]]:
        """Returns each rule that depends on the number of players, with all its values."""
        return {
            rule: {players: self.rule(rule, players) for players in self.player_counts}
            for rule, _ in self.by_players
        }


# These stand for a game's own subclass.
LayoutT = TypeVar("LayoutT", bound=Layout, default=Layout)
LayoutT_contra = TypeVar("LayoutT_contra", bound=Layout, default=Layout, contravariant=True)
