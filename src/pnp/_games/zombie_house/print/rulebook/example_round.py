"""Has the engine play an example round with a house's own cards, characters and rules.

Each turn shows one thing. A turn is left out if the deck or the cast has nothing to play it with.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.rulebook.diagram import cells, corner
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import END, FIGHT, SPIN, Action, Deal, Move, Sector
from pnp._games.zombie_house.rules.content import SECTOR_OF, CardType, CharacterType, Kind
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._layouts.grid import Cell, Grid

_ROWS, _DOOR, _WINDOW = ("...KKK", "...KKK", "...KKK"), "C3 D3", "C1 D1"
_GRID = Grid(len(_ROWS[0]), len(_ROWS))
_SECTOR_FOR = {steps: sector for sector, steps in facts.STEPS.items()}


def _at(name: str) -> Cell:
    return cells(_GRID, name)[0]


class PlayedAction(NamedTuple):
    """One action, with its spin if it has one."""

    action: Action
    sector: str
    before: Position
    after: Position


class Turn(NamedTuple):
    topic: str  # This names the catalogue's entry that introduces the turn.
    character: str
    played: list[PlayedAction]


class Round(NamedTuple):
    plan: House
    deal: Deal
    turns: list[Turn]


class _Table:
    """Plays actions through the engine, which checks each one, and notes what they did."""

    def __init__(self, state: State) -> None:
        self.state, self.played = state, list[PlayedAction]()

    def do(self, action: Action, sector: str = "") -> None:
        before = self.state.position
        objection = self.state.objection(action)
        assert objection is None, objection
        self.state.apply(action)
        if sector:
            self.state.apply(Sector(sector))
        self.played.append(PlayedAction(action, sector, before, self.state.position))

    def go(self, steps: int, to: str) -> None:
        """Spins and takes the shortest way to a cell, laying planks if it can."""
        self.do(SPIN, _SECTOR_FOR[steps])
        moves = [a for a in self.state.legal() if isinstance(a, Move) and a.path[-1] == _at(to)]
        self.do(min(moves, key=lambda move: (len(move.path), -len(move.planks))))

    def flee(self, steps: int, to: str) -> None:
        self.do(FIGHT, "runner")
        self.go(steps, to)

    def wins_on(self, sector: str) -> bool:
        trial = self.state.copy()
        trial.apply(FIGHT)
        trial.apply(Sector(sector))
        return len(trial.position.monsters) < len(self.state.position.monsters)


def _finds(table: _Table, who: CharacterType) -> None:
    table.go(3 if who.steps else 4, "E1")


def _fights(table: _Table, who: CharacterType) -> None:
    table.go(4, "C2")
    position = table.state.position
    monster = position.setup.house.card_types[position.monsters[_at("C2")]]
    if position.acting.hearts > monster.bite:
        table.do(FIGHT, "teeth")
    for sector in sorted(SECTOR_OF.values(), key=table.wins_on):
        if _at("C2") in table.state.position.monsters:
            table.do(FIGHT, sector)


def _flees(table: _Table, who: CharacterType) -> None:
    table.go(1, "E3")
    table.flee(3, "B3")


def _haunts(table: _Table, who: CharacterType) -> None:
    position = table.state.position
    monster = position.setup.house.card_types[position.monsters[_at("E3")]]
    table.go(max(1, 2 - monster.steps), "E1")
    if sector := next(filter(table.wins_on, SECTOR_OF.values()), None):
        table.do(FIGHT, sector)
    else:
        table.flee(2, "C1")


def _falls(table: _Table, who: CharacterType) -> None:
    table.go(1, "E3")
    table.do(FIGHT, "teeth")


class _Role(NamedTuple):
    topic: str
    play: Callable[[_Table, CharacterType], None]
    who: CharacterType
    cell: str  # An eaten character has none.
    hand: tuple[str, ...] = ()
    finds: tuple[str, str] | None = None  # This is a cell, and the card that lies there.
    hearts: int | None = None


class _Casting:
    """Hands out characters and cards, and never more copies than the deck has."""

    def __init__(self, game: House) -> None:
        self.game, self.free, self._left = game, game.in_cast(), Counter(game.deck)

    def cards(self, wanted: Callable[[CardType], object]) -> list[CardType]:
        return [c for c in self.game.card_types.values() if self._left[c.id] and wanted(c)]

    def take(self, card: CardType) -> str:
        self._left[card.id] -= 1
        return card.id

    def character(self, suits: Callable[[CharacterType], int] = lambda who: 0) -> CharacterType:
        self.free.remove(who := max(self.free, key=suits))
        return who


def _fighter(casting: _Casting) -> _Role | None:
    """Returns the role of someone who beats a monster, with its own weapon if it has one."""
    types = casting.game.card_types
    armed = [(who, types[who.has], False) for who in casting.free if who.has]
    armed += [(casting.free[-1], card, True) for card in casting.cards(lambda card: card.sector)]
    monsters = casting.cards(lambda card: card.kind is Kind.MONSTER)
    for who, weapon, is_card in armed:
        if weapon.sector and (beaten := list(filter(weapon.beats, monsters))):
            casting.free.remove(who)
            hand = (casting.take(weapon),) if is_card else ()
            return _Role("fights", _fights, who, "A2", hand, ("C2", casting.take(beaten[0])))
    return None


def _roles(game: House) -> Iterator[_Role]:
    casting = _Casting(game)
    finder = casting.character(lambda who: 2 * bool(who.steps) + (not who.has))
    fighter = _fighter(casting)
    things = casting.cards(lambda card: card.kind is not Kind.MONSTER)
    # A weapon of the cast's would be a dull find.
    known = {who.has for who in game.in_cast()}
    found = max(things, key=lambda c: (bool(c.sector), c.kind is Kind.ESCAPE, c.id not in known))
    yield _Role("finds", _finds, finder, "A1", finds=("E1", casting.take(found)))
    if fighter:
        yield fighter
    monsters = casting.cards(lambda card: card.kind is Kind.MONSTER)
    if not (monsters and casting.free):
        return
    chaser = casting.take(max(monsters, key=lambda card: (not card.beaten_by, card.steps)))
    planks = tuple(map(casting.take, casting.cards(lambda card: card.kind is Kind.BARRICADE)[:1]))
    yield _Role("flees", _flees, casting.character(), "F3", planks, ("E3", chaser))
    if casting.free and not game.lanterns:
        yield _Role("haunts", _haunts, casting.free[-1], "")
    elif casting.free and game.lanterns > 1:
        yield _Role("falls", _falls, casting.character(), "E2", hearts=1)


def _begun(plan: House, roles: list[_Role]) -> State:
    """Returns a game in which everyone stands ready for the round."""
    state = State(Setup(plan, len(roles)))
    cards = {_at(role.finds[0]): role.finds[1] for role in roles if role.finds}
    state.apply(Deal(tuple(role.who.id for role in roles), cards))
    living, eaten = {}, {}
    for (seat, dealt), role in zip(state.position.living.items(), roles, strict=True):
        if role.cell:
            hearts = role.hearts or dealt.hearts
            living[seat] = replace(dealt, cell=_at(role.cell), hand=role.hand, hearts=hearts)
        else:
            eaten[seat] = replace(dealt, hearts=0)
    state.position = replace(state.position, living=living, eaten=eaten)
    return state


def players_in(house: House) -> int:
    """Returns the number of players whose rules the example follows."""
    return min(facts.USUAL_PLAYERS, house.player_counts[-1])


def play(house: House) -> Round:
    game = house.for_players(players_in(house))
    # The car and the truck stand where nobody goes, and are not drawn.
    plan = replace(corner(game, _ROWS, _DOOR, _WINDOW), start=(_at("A3"),), exit=(_at("F1"),))
    roles, turns = list(_roles(game)), list[Turn]()
    state = _begun(plan, roles)
    for role in roles:
        if turns:
            _Table(state).do(END)
        role.play(table := _Table(state), role.who)
        turns.append(Turn(role.topic, role.who.id, table.played))
    return Round(plan, state.deal, turns)
