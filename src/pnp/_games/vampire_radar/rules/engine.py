"""The rules of play. `Table` is what everyone sees; `State` adds the hidden vampire."""

from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import SIDES, mask_of
from pnp._play.protocol import ROUND_LIMIT

# (MOVE, from, to), (SHOOT, from, side), (GLIDE, to, 0), (ATTACK, to, hunter), (HEAL, to, 0).
# Plain tuples unpack faster than named ones, and this is the simulator's inner loop.
Action = tuple[int, int, int]
MOVE, SHOOT, GLIDE, ATTACK, HEAL, STOP = range(6)
END_TURN: Action = (STOP, 0, 0)

VAMPIRE = -1  # in place of a hunter's index
WINNERS = {"slain": "hunters", "no-pawns": "vampire", "no-bullets": "vampire", ROUND_LIMIT: None}


class Setup:
    """A board and a number of players, with tables that are built once."""

    def __init__(self, board: Board, players: int) -> None:
        self.board, self.players = board, players
        self.grid = grid = board.grid
        self.hunters = facts.HUNTERS[players]
        self.life, self.max_life = board.life, board.max_life(players)
        self.starts, self.hands = board.starts(self.hunters), board.hands(self.hunters)
        self.bullets, self.bats, self.radars = (
            mask_of(board.cells_with(kind)) for kind in ("bullet", "bat", "radar")
        )
        self.lairs = [cell for cell in grid.cells if not grid.on_rim(cell)]
        self.maze = board.maze()
        self.exits = self.maze.exits()
        self.near = [self.maze.spread(1 << cell) for cell in grid.cells]
        self.rays = [[self._ray(cell, side) for side in SIDES] for cell in grid.cells]
        self.sight = [north | east | south | west for north, east, south, west in self.rays]
        self.cover = list(self.sight)  # what a shot can reach, after one step if need be
        for cell in grid.cells:
            for step in self.exits[cell]:
                self.cover[cell] |= self.sight[step]
        self.moves = [[(MOVE, cell, to) for to in self.exits[cell]] for cell in grid.cells]
        self.moves_and_shots = [
            self.moves[cell] + [(SHOOT, cell, side) for side in range(4)] for cell in grid.cells
        ]
        self.glides = [[(GLIDE, to, 0) for to in exits] for exits in self.exits]

    def _ray(self, cell: int, side: str) -> int:
        far = self.grid.step(cell, side)
        return 1 << cell | (
            self._ray(far, side) if far in self.exits[cell] and far is not None else 0
        )


class Table:
    __slots__ = (
        "bats", "bullets", "ending", "hands", "left", "life", "pawns", "round", "setup", "turn",
    )  # fmt: skip

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pawns = [list(cells) for cells in setup.starts]
        self.hands = list(setup.hands)
        self.bullets, self.bats = setup.bullets, setup.bats  # the tokens on the board
        self.life = setup.life
        self.round = 1
        self.turn = 0
        self.left = facts.ACTIVATIONS  # or the vampire's moves, which bots are never shown
        self.ending = "" if self.bullets or any(self.hands) else "no-bullets"

    def hunter_actions(self) -> list[Action]:
        setup, actions = self.setup, [END_TURN]
        choices = setup.moves_and_shots if self.hands[self.turn] else setup.moves
        for cell in set(self.pawns[self.turn]):
            actions += choices[cell]
        return actions

    def vampire_actions(self, cell: int) -> list[Action]:
        near = self.setup.near[cell]
        actions = [END_TURN, *self.setup.glides[cell]]
        for hunter, pawns in enumerate(self.pawns):
            for pawn in pawns:
                if near >> pawn & 1 and (attack := (ATTACK, pawn, hunter)) not in actions:
                    actions.append(attack)
        bats = near & self.bats
        while bats:
            actions.append((HEAL, bat := bats.bit_length() - 1, 0))
            bats ^= 1 << bat
        return actions


class State:
    __slots__ = ("table", "vampire")

    def __init__(self, setup: Setup, vampire: int) -> None:
        self.table = Table(setup)
        self.vampire = vampire

    def legal(self) -> list[Action]:
        table = self.table
        if table.ending:
            return []
        return (
            table.vampire_actions(self.vampire) if table.turn == VAMPIRE else table.hunter_actions()
        )

    def apply(self, action: Action) -> int | None:
        """Do a legal action. Returns the vampire's answer: a radar's distance, or hit or miss."""
        table, answer = self.table, None
        kind, cell, target = action
        if kind == MOVE:
            pawns = table.pawns[table.turn]
            pawns[pawns.index(cell)] = target
            if table.bullets >> target & 1:
                table.bullets ^= 1 << target
                table.hands[table.turn] += 1
            elif table.setup.radars >> target & 1:
                answer = table.setup.grid.distance(target, self.vampire)
        elif kind == SHOOT:
            answer = table.setup.rays[cell][target] >> self.vampire & 1
            table.hands[table.turn] -= 1
            table.life -= answer
            if self._is_over():
                return answer
        elif kind == GLIDE:
            self.vampire = cell
        elif kind == ATTACK:
            self.vampire = cell
            table.pawns[target].remove(cell)
            if not table.pawns[target]:
                table.hands[target] = 0
                self._is_over()
            return None
        elif kind == HEAL:
            self.vampire = cell
            table.bats ^= 1 << cell
            table.life = min(table.life + 1, table.setup.max_life)
            return None
        table.left -= 1
        if kind == STOP or not table.left:
            self._next_turn()
        return answer

    def _is_over(self) -> bool:
        table = self.table
        if not table.life:
            table.ending = "slain"
        elif not any(table.pawns):
            table.ending = "no-pawns"
        elif not table.bullets and not any(table.hands):
            table.ending = "no-bullets"
        return bool(table.ending)

    def _next_turn(self) -> None:
        table = self.table
        turn = table.turn + 1
        if not turn:
            if table.round == facts.ROUND_LIMIT:
                table.ending = ROUND_LIMIT
                return
            table.round += 1
        hunters = table.setup.hunters
        while turn < hunters and not table.pawns[turn]:
            turn += 1
        if turn < hunters:
            table.turn, table.left = turn, facts.ACTIVATIONS
        else:
            table.turn, table.left = VAMPIRE, facts.VAMPIRE_MOVES
