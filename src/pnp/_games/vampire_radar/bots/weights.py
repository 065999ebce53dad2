"""The features that the bots weigh. `tools/fit_bots.py` writes their weights to weights.json."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class HunterWeights:
    """The weights of the hunters' linear evaluation. One hit on the vampire is worth 1.

    An ally is an armed hunter who is still to play in this round. Spare bullets are those in hands
    and on the board, less one for each bat that the vampire holds.
    """

    # These value a shot.
    finishing: float = 0  # A hit gains this much more, divided by the vampire's bats.
    shot_cost: float = 0  # Every shot costs this.
    scarcity: float = 0  # It costs this more, times all bats and bat tokens for each bullet left.
    quiet_shot_cost: float = 0  # It costs this more for each quiet round, up to four.
    # These value a bullet token.
    pickup: float = 0
    pickup_unarmed: float = 0  # This is added if the hunter's hand is empty.
    # These value information, and are multiplied by how evenly it splits the belief.
    radar: float = 0
    radar_per_ally: float = 0
    shot_per_ally: float = 0
    # These are the costs of a pawn's cell. Those named "from" count for each step of distance.
    beside_vampire: float = 0  # The vampire can attack the cell without moving.
    in_vampire_reach: float = 0  # The vampire can attack the cell after one move.
    from_vampire: float = 0
    from_bullet: float = 0
    from_bullet_unarmed: float = 0
    from_radar: float = 0  # The distance is to the nearest cell beside a radar.
    cells_in_range: float = 0  # This is taken off for each cell that a step and a shot can hit.
    pawn_beside: float = 0  # This counts for each pawn within one step.
    pawn_near: float = 0  # This counts for each pawn two steps away.
    bat_beside: float = 0  # This counts for each bat token within one step.
    # This counts for each step from a shot, or from a bullet token if the hunter is unarmed. It is
    # multiplied by the square of the quiet rounds after the first.
    pressure: float = 0
    # These shape the Bayes filter's motion model.
    uniform_share: float = 0  # This share is spread evenly, in case the vampire hides otherwise.
    missed_attack: float = 0  # These are the log odds against sparing a pawn within reach.
    staying_share: float = 0  # This share stops moving in each further quiet round.
    # These estimate what a first activation adds to the second.
    next_shot: float = 0  # A step earns this share of the shot that it makes possible.
    radar_for_self: float = 0  # A reading gains this more if the hunter can still fire.

    # Only expert hunters use the rest.
    miss_cost: float = 0  # A miss costs this many hits, divided by one more than the spare bullets.
    miss_cost_per_bat: float = 0  # This is added to that for each bat token on the board.
    bullets_at_risk: float = 0  # A miss costs less by this if few pawns carry the hunter's bullets.
    reply: float = 0  # This multiplies the value of the vampire's best reply.
    skilled_share: float = 0  # This share of the belief expects the skilled vampire's odds.
    camper_rounds: float = 0  # After so many quiet rounds they assume a camper. With 0, never.


@dataclass(frozen=True, slots=True)
class VampireWeights:
    """The vampire's weights, in log odds: a cell that costs 1 more is drawn e times less often."""

    # These are the costs of a hiding place. Those named "from" count for each step of distance.
    in_range: float = 0  # This counts once if any hunter can fire there, after at most a step.
    first_shot: float = 0  # This counts for each hunter who can.
    second_shot: float = 0  # This counts for each hunter who can fire there twice.
    later_shot: float = 0  # This is added to both for each hunter who plays after another.
    exposure: float = 0  # This counts for each cell from which a shot can hit it.
    room: float = 0  # This is taken off for each cell that the vampire can reach from there.
    pawn_on_cell: float = 0
    pawn_in_reach: float = 0  # This is taken off for each pawn that it can reach from there.
    staying: float = 0  # This is the cost of not moving, since the hunters look there first.
    one_step: float = 0  # This is the cost of moving only one cell.
    from_bat: float = 0  # This counts only while the vampire is hurt.
    sharpness: float = 0  # The softmax has an inverse temperature of one plus this.
    start_sharpness: float = 0  # The odds of its first cell are raised to this power.
    # These two costs count only in a turn without a chain.
    from_pawn: float = 0
    from_pawn_per_round: float = 0
    # These value a chain.
    kill: float = 0
    last_pawn: float = 0  # This is added for a hunter's last pawn.
    lost_bullet: float = 0  # This is added for each bullet that leaves the game with that pawn.
    heal: float = 0
    spare_move: float = 0  # This counts for each move that is left to hide with.
    quiet_turn: float = 0  # This is the value of the empty chain, which gives nothing away.
    quiet_turn_per_round: float = 0  # This is taken off that value for each round.
    caution: float = 0  # Hiding counts more by this share, divided by the vampire's bats.

    # Only the expert vampire uses the rest.
    expected_hit: float = 0  # This is the cost of each hit that the lookahead predicts on a cell.
    expected_miss: float = 0  # This is taken off for each predicted miss.
    expected_death: float = 0  # This is added if the predicted hits would take every bat.
    lookahead: float = 0  # This multiplies those three when the vampire chooses a chain.
    wasted_heal: float = 0  # This values a bat token taken at full life. With 0, it takes none.


@dataclass(frozen=True, slots=True)
class Weights:
    """The weights of both sides at one level."""

    hunters: HunterWeights
    vampire: VampireWeights


def read_weights(text: str) -> dict[str, Weights]:
    """Return the weights of each level from the text of a file like weights.json."""
    return {
        level: Weights(HunterWeights(**sides["hunters"]), VampireWeights(**sides["vampire"]))
        for level, sides in json.loads(text)["levels"].items()
    }


@cache
def fitted() -> dict[str, Weights]:
    """Return the stored weights of the levels "skilled" and "expert"."""
    return read_weights(files(__package__).joinpath("weights.json").read_text("utf-8"))
