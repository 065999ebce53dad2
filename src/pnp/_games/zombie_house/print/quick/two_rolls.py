"""Sets a table for two rolls of a die, for a spinner whose odds one roll cannot give."""

from collections.abc import Sequence

from pnp._draw.scene import Drawing, Group, placed
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.icons import sector_icon
from pnp._games.zombie_house.print.rulebook.chart import die_face
from pnp._games.zombie_house.print.rulebook.wording import RulesText
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules.facts import DIE_FACES, SECTORS
from pnp._press.flow import GUTTER, TableCell, Typesetter, stack

PAIRS = DIE_FACES**2
_STEP = 7.0


def nearest_shares(weights: Sequence[int]) -> list[int]:
    """Shares out the pairs of rolls as nearly as can be. Every sector gets at least one."""
    shares, total = [1] * len(weights), sum(weights)
    while sum(shares) < PAIRS:
        shares[max(range(len(shares)), key=lambda n: weights[n] * PAIRS - shares[n] * total)] += 1
    return shares


def _grid(setter: Typesetter, shares: Sequence[int]) -> Block:
    """Draws a row for each first roll, and a column for each second roll."""
    sectors = [name for name, share in zip(SECTORS, shares, strict=True) for _ in range(share)]
    items: list[Drawing] = []
    for face in range(1, DIE_FACES + 1):
        die = die_face(face, _STEP - 2)
        items.append(placed([die], setter.left(face * _STEP, _STEP) + 1, 1))
        items.append(placed([die], setter.left(0, _STEP) + 1, face * _STEP + 1))
    for n, sector in enumerate(sectors):
        row, column = divmod(n, DIE_FACES)
        x = setter.left((column + 1) * _STEP, _STEP)
        items.append(sector_icon(sector, x + 0.2, (row + 1) * _STEP + 0.2, _STEP - 0.4))
    return Block(setter.width, Group(items))


def _table(setter: Typesetter, game: House, for_whom: str) -> Block:
    words, shares, total = setter.words, nearest_shares(game.weights), sum(game.weights)
    grid = setter.at(_STEP * (DIE_FACES + 1))
    text = setter.at(setter.width - grid.width - GUTTER)
    rows: list[list[TableCell]] = [[*words.lines("quick-kit.two-rolls.columns")]]
    for sector, share, weight in zip(SECTORS, shares, game.weights, strict=True):
        odds = ((share, PAIRS), (weight, total))
        rows.append(
            [
                words(f"sectors.{sector}"),
                *(words("quick-kit.two-rolls.odds", n=n, total=of) for n, of in odds),
            ]
        )
    beside = [
        text.heading(f"{words('quick-kit.two-rolls.title')} {for_whom}".strip()),
        text.text(words("quick-kit.two-rolls.how")),
        text.table(rows, (1, 1, 1), 0.3),
    ]
    return setter.row([(text.width, stack(beside)), (grid.width, _grid(grid, shares))])


def tables(setter: Typesetter, say: RulesText) -> list[Block]:
    wheels = spinners(say.house, say.words)
    return [_table(setter, game, for_whom) for game, for_whom in wheels if not game.die()]
