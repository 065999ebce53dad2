"""Draws a house in the middle of a game between bots, from the real pieces to scale."""

import io
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image

from pnp._base.words import Words
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.png import render_pngs
from pnp._draw.scene import Group, Page, Shape, placed
from pnp._draw.shapes import box
from pnp._games import GAMES
from pnp._games.loading import load_text
from pnp._games.zombie_house.print import placements
from pnp._games.zombie_house.print.style import CELL
from pnp._play.match import Match
from pnp._press import panels
from pnp._press.options import Options
from pnp._press.table import laid_out

GAME = GAMES["zombie-house"]
ROOT = Path(__file__).resolve().parents[1]
PLAYERS = 5
LEFT, TOP, WIDTH, HEIGHT = 120, 12, 760, 488  # mm; the first two are where the board begins
DPI = 58


def is_telling(table):
    """Whether the moment shows every sort of piece, and none stands on another."""
    held = [card for character in table.living.values() for card in character.hand]
    return (
        len(table.eaten) == 1
        and table.planks
        and "key" in held
        and {"zombie", "hound", "swamp-horror"} <= set(table.monsters.values())
        and all(len(character.hand) <= 4 for character in table.living.values())
        and len(table.pawns() - set(table.monsters)) == len(table.living)
    )


def telling_moment(house):
    playtest = GAME.playtest
    setup = playtest.setup(house, PLAYERS)
    for seed in count():
        match, rng = Match(playtest, setup, seed), Random(seed)
        bots = {seat: playtest.bot("skilled", setup, seat, rng) for seat in setup.seats}
        while (seat := match.state.to_act) and len(match.state.position.face_down) > 24:
            match.apply(bots[seat].choose(match.state.view(seat)))
            if is_telling(match.state.position):
                return match.state


def table():
    file = ROOT / f"layouts/{GAME.parts.default_layout}.yaml"
    house, options = load_text(file.read_text("utf-8"), file.name), Options()
    batches = GAME.kit.kit(house, options, Words("en", GAME.folder)).batches
    pieces = placements.pieces_in(house, telling_moment(house), batches, CELL)
    game = laid_out(batches, [*panels.placements(house.grid, CELL, options), *pieces])
    scene = Group([Shape(box(0, 0, WIDTH, HEIGHT), "#3b2f3a"), placed([game], LEFT, TOP)])
    [png] = render_pngs(render_pdf([Page(WIDTH, HEIGHT, scene)], Gallery()), 2 * DPI)
    return Image.open(io.BytesIO(png)).convert("RGB").reduce(2)
