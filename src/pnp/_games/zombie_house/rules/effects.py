"""The rules of play: what each action does to the table."""

from collections.abc import Mapping
from typing import TypeVar

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Action,
    Break,
    Card,
    Drive,
    Fight,
    Give,
    Move,
    Result,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Character, Phase, Position
from pnp._games.zombie_house.rules.stalemate import is_stalemate
from pnp._layouts.grid import Cell
from pnp._play.memory import changed
from pnp._play.protocol import ROUND_LIMIT

T = TypeVar("T")


def _without(mapping: Mapping[int, T], key: int) -> dict[int, T]:
    rest = dict(mapping)
    del rest[key]
    return rest


class Effects:
    """Carries out one legal action. Then `table` is the new one, and `results` tell the story."""

    def __init__(self, table: Position, deal: Mapping[Cell, Card]) -> None:
        self.table, self._deal = table, deal
        self.results: tuple[Result, ...] = ()

    def of(self, action: Action, sector: str) -> None:
        """`sector` is where the spinner stopped, if the action needs a spin."""
        phase = self.table.phase
        if isinstance(action, Spin):
            self._spin(facts.STEPS[sector])
        elif isinstance(action, Move):
            self._prowl(action) if phase is Phase.PROWL else self._walk(action)
        elif isinstance(action, Fight):
            self._fight(sector)
        elif isinstance(action, Use):
            self._use(action.card)
        elif isinstance(action, Give):
            self._give(action)
        elif isinstance(action, Break):
            self._break(action, sector)
        elif isinstance(action, Drive):
            self._note("drove-off")
            self.table = changed(self.table, ending="escaped")
        elif phase is Phase.LAST_BITE:
            self._be_eaten()
        else:
            self._next_turn()

    def _note(self, what: str, card: Card = "", cell: Cell | None = None) -> None:
        table = self.table
        where = table.acting.cell if cell is None else cell
        self.results += (Result(what, table.actor, where, card),)

    def _become(self, character: Character, phase: Phase | None = None) -> None:
        """Replace the character who is acting."""
        table = self.table
        living = {**table.living, table.actor: character}
        self.table = changed(table, living=living, phase=phase or table.phase)

    def _enter(self, phase: Phase) -> None:
        if phase is not self.table.phase:
            self.table = changed(self.table, phase=phase)

    def _spin(self, steps: int) -> None:
        table = self.table
        fleeing = table.phase is Phase.FLEE
        if table.phase is Phase.MONSTERS:
            self.table = changed(table, phase=Phase.PROWL, steps=steps)
        elif moves := table.character_moves(steps):
            self.table = changed(table, phase=Phase.MOVE, steps=steps, moves=moves)
            if fleeing:
                self._note("fled")
        else:
            self._note("hemmed-in")
            self._enter(Phase.FIGHT if fleeing else Phase.AFTER)

    def _walk(self, move: Move) -> None:
        character = self.table.acting
        fleeing = character.cell in self.table.monsters
        self._become(changed(character, cell=move.path[-1]), Phase.AFTER)
        for pair in move.planks:
            self._become(self.table.acting.without("planks"))
            self.table = changed(self.table, planks=self.table.planks | {pair})
            self._note("laid-planks")
        self._arrive(Phase.AFTER)
        if fleeing and self.table.phase is Phase.FIGHT:
            self._note("fled-into-fight")

    def _arrive(self, then: Phase) -> None:
        """Deal with what lies on the character's cell, from the top down."""
        cell = self.table.acting.cell
        if cell in self.table.face_down and cell not in self.table.monsters:
            self._turn_over(cell)
        table = self.table
        if cell in table.monsters:
            self._note("began-fight", table.monsters[cell])
            self._enter(Phase.FIGHT)
            return
        if cell in table.dropped:
            self.table = changed(table, dropped=_without(table.dropped, cell))
            self._become(table.acting.taking(*table.dropped[cell]))
            self._note("fetched-dropped")
        self._enter(then)

    def _turn_over(self, cell: Cell) -> None:
        table, card = self.table, self._deal[cell]
        self._note("turned-over", card)
        self.table = changed(table, face_down=table.face_down - {cell})
        if card in facts.MONSTERS:
            self.table = changed(self.table, monsters={**table.monsters, cell: card})
        else:
            self._become(table.acting.taking(card))
            self._note("took-weapon" if card in facts.WEAPONS else "took-item", card)

    def _fight(self, sector: str) -> None:
        character = self.table.acting
        if sector == "runner":
            self._enter(Phase.FLEE)
        elif sector == "teeth":
            self._be_bitten()
        elif self.table.monsters[character.cell] != facts.BOSS and character.strikes(sector):
            self._wear_out(facts.WEAPONS_FOR[sector])
            self._kill()

    def _be_bitten(self) -> None:
        character = self.table.acting
        self._become(changed(character, hearts=character.hearts - 1))
        self._note("bitten")
        if character.hearts > 1:
            return
        if "first-aid" in character.hand:
            self._enter(Phase.LAST_BITE)
        else:
            self._be_eaten()

    def _wear_out(self, weapons: frozenset[Card]) -> None:
        """By the house rule. A character's own weapon is no card, and is used first."""
        character = self.table.acting
        is_own = facts.OWN_WEAPON.get(character.name) in weapons
        if self.table.setup.house.weapons == "used-up" and not is_own:
            self._spend(next(card for card in character.hand if card in weapons))

    def _kill(self) -> None:
        table = self.table
        cell = table.acting.cell
        self._note("killed", table.monsters[cell])
        self.table = changed(
            table,
            monsters=_without(table.monsters, cell),
            discards=(*table.discards, table.monsters[cell]),
            moved=table.moved - {cell},
        )
        self._arrive(Phase.AFTER)

    def _spend(self, card: Card) -> None:
        self._become(self.table.acting.without(card))
        self.table = changed(self.table, discards=(*self.table.discards, card))
        self._note(f"used-{card}", card)

    def _use(self, card: Card) -> None:
        self._spend(card)
        if card != "first-aid":
            self._kill()
            return
        character = self.table.acting
        self._become(changed(character, hearts=character.hearts + facts.KIT_HEARTS[character.name]))
        if self.table.phase is Phase.LAST_BITE:
            self._enter(Phase.FIGHT)

    def _give(self, gift: Give) -> None:
        living = dict(self.table.living)
        living[gift.giver] = living[gift.giver].without(gift.card)
        living[gift.taker] = living[gift.taker].taking(gift.card)
        self.table = changed(self.table, living=living)
        self._note("handed-over", gift.card)

    def _break(self, attempt: Break, sector: str) -> None:
        if attempt.monster is not None:
            if sector == "teeth":
                self._discard_planks(attempt, "monster-broke-planks")
            self.table = changed(self.table, moved=self.table.moved | {attempt.monster})
            self._next_turn()
            return
        if attempt.card:
            self._spend(attempt.card)
        if attempt.card or self.table.acting.strikes(sector):
            self._discard_planks(attempt, "broke-planks")
        self._enter(Phase.AFTER)

    def _discard_planks(self, attempt: Break, what: str) -> None:
        table = self.table
        self._note(what, cell=attempt.monster)
        self.table = changed(
            table, planks=table.planks - {attempt.planks}, discards=(*table.discards, "planks")
        )

    def _be_eaten(self) -> None:
        table, character = self.table, self.table.acting
        self._note("eaten")
        pile = table.dropped.get(character.cell, ()) + character.hand
        self.table = changed(
            table,
            living=_without(table.living, table.actor),
            eaten={**table.eaten, table.actor: changed(character, hand=())},
            dropped={**table.dropped, character.cell: pile} if pile else table.dropped,
        )
        if self.table.living:
            self._next_turn()
        else:
            self.table = changed(self.table, ending="all-eaten")

    def _prowl(self, move: Move) -> None:
        table, origin, end = self.table, move.path[0], move.path[-1]
        monster = table.monsters[origin]
        self.table = changed(
            table,
            monsters={**_without(table.monsters, origin), end: monster},
            moved=table.moved | {end},
            actor=move.victim or table.actor,
        )
        if move.victim:
            self._note("monster-attacked", monster)
            self._arrive(Phase.AFTER)
        else:
            guards = end in table.dropped or end in table.setup.truck
            self._note("monster-guarded" if guards else "monster-chased", monster, end)
            self._next_turn()

    def _next_turn(self) -> None:
        if self.table.turn == self.table.setup.players:
            self._end_round()
        table = self.table
        if table.ending:
            return
        seat = table.turn % table.setup.players + 1
        phase = Phase.START if seat in table.living else Phase.MONSTERS
        self.table = changed(table, turn=seat, actor=seat, phase=phase)
        if phase is Phase.START:
            self._arrive(phase)  # a friend may have left a monster or cards on a shared cell

    def _end_round(self) -> None:
        table = self.table
        if is_stalemate(table):
            self.table = changed(table, ending="stalemate")
        elif table.round == facts.ROUND_LIMIT:
            self.table = changed(table, ending=ROUND_LIMIT)
        else:
            self.table = changed(table, round=table.round + 1, moved=frozenset())
