"""What each action does to the position."""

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
from pnp._games.zombie_house.rules.position import Character, Phase, Position, starting
from pnp._games.zombie_house.rules.stalemate import is_stalemate
from pnp._layouts.grid import Cell, Edge
from pnp._play.copying import changed
from pnp._play.protocol import ROUND_LIMIT

K = TypeVar("K")
T = TypeVar("T")


def _without(mapping: Mapping[K, T], key: K) -> dict[K, T]:
    rest = dict(mapping)
    del rest[key]
    return rest


class Effects:
    """Carries out one legal action.

    After `apply`, `position` is the new position, and `results` lists what happened on the way.
    """

    def __init__(self, position: Position, deal: Mapping[Cell, Card]) -> None:
        self.position, self._deal, self._cards = position, deal, position.setup.cards
        self.results: tuple[Result, ...] = ()

    def apply(self, action: Action, sector: str) -> None:
        """Applies the action. `sector` is where the spinner stopped, if the action needs a spin."""
        phase = self.position.phase
        if isinstance(action, Spin):
            self._spin(facts.STEPS[sector])
        elif isinstance(action, Move):
            if phase is Phase.PROWL:
                self._move_monster(action)
            else:
                self._move_character(action)
        elif isinstance(action, Fight):
            self._fight(sector)
        elif isinstance(action, Use):
            self._use(action.card)
        elif isinstance(action, Give):
            self._give(action)
        elif isinstance(action, Break):
            self._break(action, sector)
        elif isinstance(action, Drive):
            self._add_result("drove-off")
            self.position = changed(self.position, ending="escaped")
        elif phase is Phase.LAST_BITE:
            self._lose_fight()
        else:
            self._next_turn()

    def _add_result(self, what: str, card: Card = "", cell: Cell | None = None) -> None:
        """Adds a result, by default on the acting character's cell."""
        position = self.position
        where = position.acting.cell if cell is None else cell
        self.results += (Result(what, position.actor, where, card),)

    def _replace_actor(self, character: Character, phase: Phase | None = None) -> None:
        """Replaces the acting character, and the phase too if one is given."""
        position = self.position
        living = {**position.living, position.actor: character}
        self.position = changed(position, living=living, phase=phase or position.phase)

    def _set_phase(self, phase: Phase) -> None:
        if phase is not self.position.phase:
            self.position = changed(self.position, phase=phase)

    def _spin(self, steps: int) -> None:
        position = self.position
        fleeing = position.phase is Phase.FLEE
        if position.phase is Phase.MONSTERS:
            self.position = changed(position, phase=Phase.PROWL, steps=steps)
        elif moves := position.character_moves(steps):
            self.position = changed(position, phase=Phase.MOVE, steps=steps, moves=moves)
            if fleeing:
                self._add_result("fled")
        else:
            self._add_result("hemmed-in")
            self._set_phase(Phase.FIGHT if fleeing else Phase.AFTER)

    def _move_character(self, move: Move) -> None:
        character = self.position.acting
        fleeing = character.cell in self.position.monsters
        self._replace_actor(changed(character, cell=move.path[-1]), Phase.AFTER)
        for pair in move.planks:
            self._lay_planks(pair)
        self._arrive(Phase.AFTER)
        if fleeing and self.position.phase is Phase.FIGHT:
            self._add_result("fled-into-fight")

    def _lay_planks(self, pair: Edge) -> None:
        position, card = self.position, self.position.acting.among(self._cards.barricades)[0]
        planks, laid = position.planks | {pair}, {**position.laid, pair: card}
        self.position = changed(position, planks=planks, laid=laid)
        self._replace_actor(position.acting.without(card))
        self._add_result("laid-planks")

    def _arrive(self, then: Phase) -> None:
        """Resolves the character's cell: first a monster, then a card, then a dropped pile.

        `then` is the phase that follows if no fight begins.
        """
        cell = self.position.acting.cell
        if cell in self.position.face_down and cell not in self.position.monsters:
            self._turn_over(cell)
        position = self.position
        if cell in position.monsters:
            self._add_result("began-fight", position.monsters[cell])
            self._set_phase(Phase.FIGHT)
            return
        if cell in position.dropped:
            self.position = changed(position, dropped=_without(position.dropped, cell))
            self._replace_actor(position.acting.taking(*position.dropped[cell]))
            self._add_result("fetched-dropped")
        self._set_phase(then)

    def _turn_over(self, cell: Cell) -> None:
        position, card = self.position, self._deal[cell]
        self._add_result("turned-over", card)
        self.position = changed(position, face_down=position.face_down - {cell})
        if card in self._cards.monsters:
            self.position = changed(self.position, monsters={**position.monsters, cell: card})
        else:
            self._replace_actor(position.acting.taking(card))
            self._add_result("took-weapon" if card in self._cards.weapons else "took-item", card)

    def _fight(self, sector: str) -> None:
        position = self.position
        if sector == "runner":
            self._set_phase(Phase.FLEE)
        elif sector == "teeth":
            self._be_bitten()
        elif weapons := position.killing_weapons(sector):
            if position.setup.house.weapons == "used-up":
                self._spend(weapons[0])
            self._kill()

    def _be_bitten(self) -> None:
        character = self.position.acting
        hearts = max(0, character.hearts - self.position.foe.bite)
        self._replace_actor(changed(character, hearts=hearts))
        self._add_result("bitten")
        if hearts:
            return
        if character.among(self._cards.healing):
            self._set_phase(Phase.LAST_BITE)
        else:
            self._lose_fight()

    def _kill(self) -> None:
        position = self.position
        cell = position.acting.cell
        self._add_result("killed", position.monsters[cell])
        self.position = changed(
            position,
            monsters=_without(position.monsters, cell),
            discards=(*position.discards, position.monsters[cell]),
            moved=position.moved - {cell},
        )
        self._arrive(Phase.AFTER)

    def _spend(self, card: Card) -> None:
        """Discards a card from the hand. A character's own weapon is no card, and is never lost."""
        if card == self.position.acting.traits.has:
            return
        self._replace_actor(self.position.acting.without(card))
        self.position = changed(self.position, discards=(*self.position.discards, card))
        self._add_result(f"used-{card}", card)

    def _use(self, card: Card) -> None:
        self._spend(card)
        if card not in self._cards.healing:
            self._kill()
            return
        character = self.position.acting
        gained = self._cards.types[card].heals * character.traits.heals
        self._replace_actor(changed(character, hearts=character.hearts + gained))
        if self.position.phase is Phase.LAST_BITE:
            self._set_phase(Phase.FIGHT)

    def _give(self, gift: Give) -> None:
        living = dict(self.position.living)
        living[gift.giver] = living[gift.giver].without(gift.card)
        living[gift.taker] = living[gift.taker].taking(gift.card)
        self.position = changed(self.position, living=living)
        self._add_result("handed-over", gift.card)

    def _break(self, attempt: Break, sector: str) -> None:
        if attempt.monster is not None:
            if sector == "teeth":
                self._discard_planks(attempt, "monster-broke-planks")
            self.position = changed(self.position, moved=self.position.moved | {attempt.monster})
            self._next_turn()
            return
        if attempt.card:
            self._spend(attempt.card)
        if attempt.card or self.position.acting.wields(self._cards.weapons_for[sector]):
            self._discard_planks(attempt, "broke-planks")
        self._set_phase(Phase.AFTER)

    def _discard_planks(self, attempt: Break, what: str) -> None:
        position = self.position
        self._add_result(what, cell=attempt.monster)
        self.position = changed(
            position,
            planks=position.planks - {attempt.planks},
            laid=_without(position.laid, attempt.planks),
            discards=(*position.discards, position.laid[attempt.planks]),
        )

    def _lose_fight(self) -> None:
        if self.position.lanterns:
            self._put_out_lantern()
        else:
            self._be_eaten()

    def _put_out_lantern(self) -> None:
        """Sends the character back to the car with its cards, at the cost of a lantern."""
        position, character = self.position, self.position.acting
        self._add_result("lantern-out")
        self.position = changed(position, lanterns=position.lanterns - 1)
        rested = starting(position.setup, position.actor, character.name)
        self._replace_actor(rested.taking(*character.hand), Phase.AFTER)
        if self.position.lanterns:
            self._next_turn()
        else:
            self.position = changed(self.position, ending="lanterns-out")

    def _be_eaten(self) -> None:
        position, character = self.position, self.position.acting
        self._add_result("eaten")
        pile = position.dropped.get(character.cell, ()) + character.hand
        self.position = changed(
            position,
            living=_without(position.living, position.actor),
            eaten={**position.eaten, position.actor: changed(character, hand=())},
            dropped={**position.dropped, character.cell: pile} if pile else position.dropped,
        )
        if self.position.living:
            self._next_turn()
        else:
            self.position = changed(self.position, ending="all-eaten")

    def _move_monster(self, move: Move) -> None:
        position, origin, end = self.position, move.path[0], move.path[-1]
        monster = position.monsters[origin]
        self.position = changed(
            position,
            monsters={**_without(position.monsters, origin), end: monster},
            moved=position.moved | {end},
            actor=move.victim or position.actor,
        )
        if move.victim:
            self._add_result("monster-attacked", monster)
            self._arrive(Phase.AFTER)
        else:
            guards = end in position.dropped or end in position.setup.truck
            self._add_result("monster-guarded" if guards else "monster-chased", monster, end)
            self._next_turn()

    def _next_turn(self) -> None:
        if self.position.turn == self.position.setup.players:
            self._end_round()
        position = self.position
        if position.ending:
            return
        seat = position.turn % position.setup.players + 1
        phase = Phase.START if seat in position.living else Phase.MONSTERS
        self.position = changed(position, turn=seat, actor=seat, phase=phase)
        if phase is Phase.START:
            self._arrive(phase)  # A friend may have left a monster or cards on a shared cell.

    def _end_round(self) -> None:
        position = self.position
        if is_stalemate(position):
            self.position = changed(position, ending="stalemate")
        elif position.round == facts.ROUND_LIMIT:
            self.position = changed(position, ending=ROUND_LIMIT)
        else:
            self.position = changed(position, round=position.round + 1, moved=frozenset())
