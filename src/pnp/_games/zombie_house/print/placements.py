"""Works out where every piece lies on the players' table, at any moment of a game."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import character_cards, lanterns, turn_card
from pnp._games.zombie_house.print.spinner import WHEEL
from pnp._games.zombie_house.print.style import CARD, TOKEN
from pnp._games.zombie_house.print.variants import variants
from pnp._games.zombie_house.rules.actions import Deal
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._press.kit import Batch, Placement
from pnp._press.maps import middle

_GAP = 6.0
_SEAT = character_cards.HEIGHT + _GAP  # Each player's things lie in a row of this height.
_HEARTS_HIGH = 4


class _UnplacedPieces:
    """The pieces that are not yet on the table."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self._left = defaultdict[tuple[str, str], list[str]](list)
        for batch in batches:
            for piece in batch.pieces:
                self._left[piece.kind, piece.name].append(piece.id)

    def take(self, kind: str, name: str) -> str:
        return self._left[kind, name].pop(0)

    def rest(self, kind: str, name: str) -> list[str]:
        return self._left.pop((kind, name), [])


def _on_the_board(state: State, unplaced: _UnplacedPieces, cell: float) -> Iterator[Placement]:
    table, grid = state.position, state.setup.house.grid
    for at in sorted(table.face_down):
        yield Placement(
            unplaced.take("card", state.deal.cards[at]), *middle(grid, at, cell), 0, False
        )
    for at, pile in table.dropped.items():
        for n, card in enumerate(pile):
            yield Placement(unplaced.take("card", card), *middle(grid, at, cell), 12 + 14 * n)
    for at, monster in table.monsters.items():
        yield Placement(unplaced.take("card", monster), *middle(grid, at, cell))
    for a, b in sorted(table.planks):
        (x, y), (far_x, far_y) = middle(grid, a, cell), middle(grid, b, cell)
        turn = 90 * (y == far_y)
        yield Placement(unplaced.take("token", "planks"), (x + far_x) / 2, (y + far_y) / 2, turn)
    for at in sorted(table.pawns()):
        (x, y), here = middle(grid, at, cell), [c for c in table.living.values() if c.cell == at]
        for n, character in enumerate(here):
            aside = ((n + 0.5) / len(here) - 0.5) * cell * CARD
            yield Placement(unplaced.take("pawn", character.name), x + aside, y)


def _before_the_players(
    state: State, unplaced: _UnplacedPieces, cell: float
) -> Iterator[Placement]:
    """Places each player's character card, hearts and cards to the right of the board."""
    left, step = state.setup.house.grid.width * cell + 2 * _GAP, cell * CARD + 2
    high = max(1, int(character_cards.HEIGHT // step))
    for seat, character in state.position.everyone().items():
        top, alive = (seat - 1) * _SEAT, seat in state.position.living
        card = unplaced.take("character", character.name)
        yield Placement(
            card, left + character_cards.WIDTH / 2, top + character_cards.HEIGHT / 2, 0, alive
        )
        x = left + character_cards.WIDTH + 3
        for n in range(character.hearts):
            column, row = divmod(n, _HEARTS_HIGH)
            place = x + (column + 0.5) * (TOKEN + 2), top + (row + 0.6) * (TOKEN + 2)
            yield Placement(unplaced.take("token", "heart"), *place)
        x += math.ceil(character.hearts / _HEARTS_HIGH) * (TOKEN + 2) + 2
        for n, found in enumerate(character.hand):
            column, row = divmod(n, high)
            place = x + (column + 0.5) * step, top + (row + 0.6) * step
            yield Placement(unplaced.take("card", found), *place)


def _supply(house: House, state: State, unplaced: _UnplacedPieces) -> Iterator[Placement]:
    """Places the spinner, the die and the unused tokens to the left of the board."""
    x, y, weights = -2 * _GAP - WHEEL / 2, WHEEL + 2 * _GAP, state.setup.house.weights
    wheels = variants(house, lambda each: each.weights)
    yield Placement(unplaced.rest("spinner", "wheel")[list(wheels).index(weights)], x, WHEEL / 2)
    yield Placement(unplaced.take("spinner", "arrow"), x, WHEEL / 2, -70)
    dice = [each for each, players in wheels.items() if house.for_players(players[0]).die()]
    if weights in dice:
        yield Placement(unplaced.rest("aid", "die-table")[dice.index(weights)], x, y + 28)
        yield Placement(unplaced.rest("die", "die")[dice.index(weights)], x + 26, y + 86, 14)
        y += 66
    for n, marker in enumerate(unplaced.rest("token", "planks")):
        yield Placement(marker, x - 24 + n % 2 * 3, y + 6 + n % 4 * 12, n * 5 % 9 - 4)
    for n, heart in enumerate(unplaced.rest("token", "heart")):
        yield Placement(heart, x - 30 + n % 4 * 20, y + 66 + n // 4 % 3 * 20, n * 7 % 25 - 12)


def _for_the_team(house: House, state: State, unplaced: _UnplacedPieces) -> Iterator[Placement]:
    """Places the lantern card, the lanterns that still burn and the turn card above the board."""
    if not state.setup.house.lanterns:
        return
    width, height = character_cards.WIDTH, character_cards.HEIGHT
    top = -2 * _GAP - height
    yield Placement(unplaced.take("team", "lantern-card"), width / 2, top + height / 2)
    for x, y in lanterns.places(house)[: state.position.lanterns]:
        yield Placement(unplaced.take("token", "lantern"), x, top + y)
    x = width + _GAP + turn_card.WIDTH / 2
    yield Placement(unplaced.take("team", "turn-card"), x, top + height / 2)


def pieces_in(house: House, state: State, batches: Sequence[Batch], cell: float) -> list[Placement]:
    """Places every piece but the board, lowest first. Discarded cards are left out."""
    unplaced = _UnplacedPieces(batches)
    return [
        *_on_the_board(state, unplaced, cell),
        *_before_the_players(state, unplaced, cell),
        *_for_the_team(house, state, unplaced),
        *_supply(house, state, unplaced),
    ]


def dealt(house: House, players: int) -> State:
    """Returns a game before its first turn. The same house always gets the same deal."""
    state = State(Setup(house, players))
    deal = state.draw(Random(house.marks))
    assert isinstance(deal, Deal)
    state.apply(deal._replace(characters=house.cast[:players]))
    return state
