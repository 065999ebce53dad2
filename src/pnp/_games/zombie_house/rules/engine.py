"""The rules of play. `State` is the table plus the faces of the face-down cards."""

from collections.abc import Mapping, Sequence

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Action, legal_actions
from pnp._games.zombie_house.rules.stalemate import is_stalemate
from pnp._games.zombie_house.rules.table import EATEN, Phase, Setup, Table
from pnp._layouts.grid import mask_of
from pnp._play.protocol import ROUND_LIMIT

WINNERS = {"escaped": "survivors", "all-eaten": "monsters", "stalemate": None, ROUND_LIMIT: None}

Event = tuple[str, int, str]  # what followed from an action, on which cell, to what or whom


class State:
    def __init__(self, setup: Setup, characters: Sequence[str], deal: Mapping[int, str]) -> None:
        self.table = Table(setup, characters, mask_of(deal))
        self.hidden = dict(deal)
        self.events: list[Event] = []

    def legal(self) -> list[Action]:
        return legal_actions(self.table)

    def apply(self, action: Action, sector: str = "") -> None:
        """Do a legal action. `sector` is where the spinner stopped, if the action needs a spin."""
        table, do = self.table, action.do
        if do == "spin":
            self._spin(facts.STEPS[sector])
        elif do == "move":
            self._prowl(action) if table.phase is Phase.PROWL else self._walk(action)
        elif do == "fight":
            self._fight(sector)
        elif do == "use":
            self._use(action.card)
        elif do == "give":
            table.hands[action.seats[0]].remove(action.card)
            table.hands[action.seats[1]].append(action.card)
            self._note("handed-over", action.card)
        elif do == "break":
            self._break(action, sector)
        elif do == "drive":
            table.ending, table.escaped = "escaped", table.aboard()
            self._note("drove-off")
        elif table.phase is Phase.LAST_BITE:
            self._eaten()
        else:
            self._next_turn()

    def _note(self, event: str, subject: str = "") -> None:
        self.events.append((event, self.table.cells[self.table.actor], subject))

    def _spin(self, steps: int) -> None:
        table = self.table
        table.steps = steps
        if table.phase is Phase.MONSTERS:
            table.phase = Phase.PROWL
        elif paths := table.character_paths():
            table.paths = paths
            if table.phase is Phase.FLEE:
                self._note("fled")
            table.phase = Phase.MOVE
        else:
            table.phase = Phase.FIGHT if table.phase is Phase.FLEE else Phase.AFTER

    def _walk(self, action: Action) -> None:
        table = self.table
        fleeing = table.cells[table.actor] in table.monsters
        table.cells[table.actor] = action.path[-1]
        for pair in action.planks:
            table.hands[table.actor].remove("planks")
            table.set_planks([*table.planks, pair])
            self._note("laid-planks")
        self._arrive(Phase.AFTER)
        if fleeing and table.phase is Phase.FIGHT:
            self._note("fled-into-fight")

    def _arrive(self, then: Phase) -> None:
        """Deal with what lies on the character's cell, from the top down."""
        table = self.table
        cell, hand = table.cells[table.actor], table.hands[table.actor]
        if cell not in table.monsters and cell in self.hidden:
            card = self.hidden.pop(cell)
            table.face_down ^= 1 << cell
            self._note("turned-over", card)
            if card in facts.MONSTERS:
                table.monsters[cell] = card
            else:
                hand.append(card)
                self._note("took-weapon" if card in facts.WEAPONS else "took-item", card)
        if cell in table.monsters:
            table.phase = Phase.FIGHT
            self._note("began-fight", table.monsters[cell])
            return
        if cell in table.dropped:
            hand += table.dropped.pop(cell)
            self._note("fetched-dropped")
        table.phase = then

    def _fight(self, sector: str) -> None:
        table, seat = self.table, self.table.actor
        if sector == "runner":
            table.phase = Phase.FLEE
        elif sector == "teeth":
            table.hearts[seat] -= 1
            self._note("bitten")
            if not table.hearts[seat]:
                if "first-aid" in table.hands[seat]:
                    table.phase = Phase.LAST_BITE
                else:
                    self._eaten()
        elif table.monsters[table.cells[seat]] != facts.BOSS and table.strikes(seat, sector):
            self._kill()

    def _kill(self) -> None:
        table = self.table
        cell = table.cells[table.actor]
        self._note("killed", table.monsters[cell])
        table.discards.append(table.monsters.pop(cell))
        table.moved.discard(cell)
        self._arrive(Phase.AFTER)

    def _spend(self, card: str) -> None:
        self.table.hands[self.table.actor].remove(card)
        self.table.discards.append(card)
        self._note(f"used-{card}")

    def _use(self, card: str) -> None:
        table = self.table
        self._spend(card)
        if card != "first-aid":
            self._kill()
            return
        table.hearts[table.actor] += facts.KIT_HEARTS[table.characters[table.actor]]
        if table.phase is Phase.LAST_BITE:
            table.phase = Phase.FIGHT

    def _break(self, action: Action, sector: str) -> None:
        table = self.table
        if action.card:
            self._spend(action.card)
        if sector == "teeth" if action.path else action.card or table.strikes(table.actor, sector):
            table.set_planks([pair for pair in table.planks if pair != action.planks[0]])
            table.discards.append("planks")
            self._note("monster-broke-planks" if action.path else "broke-planks")
        if action.path:
            table.moved.add(action.path[0])
            self._next_turn()
        else:
            table.phase = Phase.AFTER

    def _eaten(self) -> None:
        table, seat = self.table, self.table.actor
        self._note("eaten", table.characters[seat])
        if table.hands[seat]:
            table.dropped.setdefault(table.cells[seat], []).extend(table.hands[seat])
        table.hands[seat], table.cells[seat] = [], EATEN
        if table.alive():
            self._next_turn()
        else:
            table.ending = "all-eaten"

    def _prowl(self, action: Action) -> None:
        table, end = self.table, action.path[-1]
        monster = table.monsters[end] = table.monsters.pop(action.path[0])
        table.moved.add(end)
        if action.seats:
            table.actor = action.seats[0]
            self._note("monster-attacked", monster)
            self._arrive(Phase.AFTER)
        else:
            guards = end in table.dropped or table.setup.truck >> end & 1
            self.events.append(("monster-guarded" if guards else "monster-chased", end, monster))
            self._next_turn()

    def _next_turn(self) -> None:
        table = self.table
        if table.turn + 1 == len(table.cells):
            if is_stalemate(table):
                table.ending = "stalemate"
            elif table.round == facts.ROUND_LIMIT:
                table.ending = ROUND_LIMIT
            if table.ending:
                return
            table.round += 1
            table.moved.clear()
        table.actor = table.turn = (table.turn + 1) % len(table.cells)
        if table.cells[table.turn] == EATEN:
            table.phase = Phase.MONSTERS
        else:
            # On a shared cell, a friend may have left a monster or dropped cards behind.
            self._arrive(Phase.START)
