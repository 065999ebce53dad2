"""Offers the rules and the bots to the simulator, and says what its statistics count."""

from itertools import chain

from pnp._games.vampire_radar.bots.levels import make_bot
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, End, Move, Shoot
from pnp._games.vampire_radar.rules.narration import Narrator
from pnp._games.vampire_radar.rules.notation import Notation
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from pnp._play.protocol import ROUND_LIMIT, GameSummary, Playtest


def _summary(state: State) -> GameSummary:
    """Summarises a finished game, with the cells that each heat map counts."""
    visits, deaths, hides, hits = list(chain(*state.setup.pawns.values())), [], [], []
    starts, shots, vampire = len(visits) + 1, 0, 0
    is_hiding = False
    for by, action, _, hit in state.events:
        if is_hiding and by != VAMPIRE:
            hides.append(vampire)
        is_hiding = by == VAMPIRE
        if isinstance(action, Move):
            visits.append(action.to)
        elif isinstance(action, Shoot):
            shots += 1
            if hit:
                hits.append(vampire)
        elif not isinstance(action, End) and action.to is not None:
            visits.append(vampire := action.to)
            if isinstance(action, Attack):
                deaths.append(vampire)
    heat = {"deaths": deaths, "hides": hides, "hits": hits, "visits": visits}
    actions = len(visits) - starts + shots  # Every action but a shot enters a cell.
    return GameSummary(state.winner, state.ending, state.round, actions, heat)


def _side(view: View) -> str:
    hunters, vampire = facts.TEAMS
    return vampire if view.seat == VAMPIRE else hunters


def _heat_maps(board: object) -> tuple[str, ...]:
    return "deaths", "hides", "hits", "visits"


PLAYTEST = Playtest(
    setup=Setup,
    new_state=State,
    notation=Notation,
    narrator=Narrator,
    bot=make_bot,
    side=_side,
    summary=_summary,
    sides=facts.TEAMS,
    must_win=facts.TEAMS,
    players=facts.PLAYERS,
    usual_players=facts.PLAYERS[-1],
    endings=("slain", "no-pawns", "no-bullets", ROUND_LIMIT),
    heat_maps=_heat_maps,
)
