"""Adapts Zombie House to a virtual table."""

from pnp._base.words import Words
from pnp._draw.scene import placed
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import die
from pnp._games.zombie_house.print.picture import cell_size
from pnp._games.zombie_house.print.spinner import WHEEL
from pnp._games.zombie_house.print.style import SECTOR_COLOURS
from pnp._games.zombie_house.print.variants import name_of
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.setup import Setup
from pnp._press.maps import middle
from pnp._press.online import DieFace, VirtualTableExtras


def online(layout: House, players: int, words: Words, cell: float | None) -> VirtualTableExtras:
    setup, cell = Setup(layout, players), cell_size(layout, cell)
    names = {token: words(f"online.{token}") for token in ("heart", "lantern", "planks")}
    names |= {"lantern-card": words("lantern-card.title"), "turn-card": words("pieces.turn-card")}
    names |= {card.id: words.say(card.called) for card in layout.in_deck()}
    names |= {who: name_of(layout, who, words) for who in layout.cast}
    return VirtualTableExtras(
        names=names,
        fixed=("panel",),
        omitted=(("spinner", "wheel"), ("spinner", "arrow"), ("die", "die")),
        advice=words.lines("online.advice"),
        deal_points=[middle(layout.grid, each, cell) for each in setup.card_cells],
        outcomes=[
            DieFace(
                f"{words(f'sectors.{sector}')} ({words.number(facts.STEPS[sector])})",
                weight,
                words.theme.colour(SECTOR_COLOURS[sector]),
                placed([die.face(sector, words)], scale=1 / die.FACE),
            )
            for sector, weight in zip(facts.SECTORS, setup.house.weights, strict=True)
        ],
        die_at=(-0.65 * WHEEL, WHEEL / 2),
    )
