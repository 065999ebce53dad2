"""The features that the bots weigh. `tools/fit_bots.py` writes their weights to weights.json."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class HunterWeights(NamedTuple):
    """In hits: a shot that is sure to hit is worth 1."""

    # Bullets
    finish: float = 0  # more for a hit, divided by the vampire's bats
    shot: float = 0  # the cost of firing
    scarce: float = 0  # more, by the bats and bat tokens for each bullet still in the game
    thrift: float = 0  # more for each round of a lull, up to four: there is time to be sure
    pickup: float = 0
    rearm: float = 0  # more, into an empty hand
    # Answers, by how evenly they split the belief
    clue: float = 0  # a radar's
    tip: float = 0  # more, for each armed friend still to play this round
    probe: float = 0  # a shot's, for each such friend
    # What it costs a pawn to stand somewhere
    bitten: float = 0  # the vampire can attack it without moving
    reached: float = 0  # or after a move
    far: float = 0  # each step from the vampire
    off_bullet: float = 0  # each step from a bullet token
    off_bullet_unarmed: float = 0
    off_radar: float = 0  # each step from the cells beside a radar
    view: float = 0  # less for each cell that a step and a shot can reach
    touching: float = 0  # each pawn within a step: one attack leads to the next
    close: float = 0  # each pawn two steps away
    by_bat: float = 0  # each bat token within a step
    urge: float = 0  # each step from a shot, or a bullet if unarmed, by the square of the lull
    # The belief
    floor: float = 0  # the share that is spread evenly, in case the vampire hides otherwise
    passed_up: float = 0  # the logarithm of the odds against sparing a pawn within reach
    lingers: float = 0  # the share that has settled down, for each further round of a lull
    # Guesses at the second activation
    aim: float = 0  # the share of a shot's worth that goes to the step before it
    own_clue: float = 0  # more for a clue that the hunter can still use
    # Expert hunters
    reply: float = 0  # the worth of the vampire's best reply, by its own weights
    plainer: float = 0  # the share of the belief that expects the skilled vampire's odds instead
    patience: float = 0  # the lull from which they take the vampire for a camper; 0 for never


class VampireWeights(NamedTuple):
    """In logarithms of odds: a cell that costs 1 more is drawn e times less often."""

    # What it costs to hide somewhere
    in_range: float = 0  # any hunter can fire there, after a step if need be
    shot: float = 0  # each hunter who can
    second_shot: float = 0  # each who can fire there twice
    tipped_off: float = 0  # more for each shot of a hunter who plays after another
    in_the_open: float = 0  # each cell from which it can be shot
    room: float = 0  # less for each cell that it can reach from there
    underfoot: float = 0  # each pawn on that cell
    prey: float = 0  # less for each pawn that it can reach from there
    staying: float = 0  # where it is, and so where the hunters look first
    one_step: float = 0  # or next to that
    off_bat: float = 0  # each step from a bat token, when hurt
    choosy: float = 0  # the share by which all these grow for the draw, not for choosing a raid
    start: float = 0  # the share of them that counts for its first cell
    # And after a turn without a raid
    close_in: float = 0  # each step from having a pawn beside it
    stalk: float = 0  # more for each round
    # What a raid is worth, against the cost of hiding after it
    kill: float = 0
    last_pawn: float = 0  # more for a hunter's last
    disarm: float = 0  # and for each bullet that leaves with it
    heal: float = 0
    spare_move: float = 0  # each move that is left to hide with
    unseen: float = 0  # for making no raid
    urge: float = 0  # less, for each round
    caution: float = 0  # the share by which the cost of hiding grows, divided by its bats
    # The expert vampire
    struck: float = 0  # each hit that it foresees on a cell
    decoy: float = 0  # less for each miss
    lethal: float = 0  # those hits would take every bat
    foresight: float = 0  # the times over that those three count in choosing a raid
    stepping_stone: float = 0  # a bat token that it has no room for; at 0 it never takes one


class Weights(NamedTuple):
    hunters: HunterWeights
    vampire: VampireWeights


def read_weights(text: str) -> dict[str, Weights]:
    return {
        level: Weights(HunterWeights(**sides["hunters"]), VampireWeights(**sides["vampire"]))
        for level, sides in json.loads(text)["levels"].items()
    }


@cache
def fitted() -> dict[str, Weights]:
    """For "skilled" and "expert"."""
    return read_weights(files(__package__).joinpath("weights.json").read_text("utf-8"))
