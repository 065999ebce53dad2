"""Offers the rules and the bots to the simulator, and says what its statistics count."""

from collections import Counter
from collections.abc import Mapping

from pnp._base.words import Words
from pnp._games.zombie_house.bots.levels import make_bot
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.actions import End, Move
from pnp._games.zombie_house.rules.narration import Narrator
from pnp._games.zombie_house.rules.notation import Notation
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._games.zombie_house.rules.view import View
from pnp._play.protocol import ROUND_LIMIT, GameSummary, Playtest


def _summary(state: State) -> GameSummary:
    """Returns a finished game's counts, and the cells that each heat map marks."""
    results = [result for event in state.events for result in event.results]
    heat = {
        name: [result.cell for result in results if result.what == what]
        for name, what in (
            ("eaten", "lantern-out" if state.setup.house.lanterns else "eaten"),
            ("began-fight", "began-fight"),
            ("killed", "killed"),
        )
    }
    actions = [event.action for event in state.events if not isinstance(event.action, End)]
    heat["visits"] = list(state.setup.house.start[: state.setup.players])
    heat["visits"] += [
        cell for action in actions if isinstance(action, Move) for cell in action.path[1:]
    ]
    characters = state.deal.characters
    counts = {
        "events": Counter([result.what for result in results]),
        "got_away": {str(len(state.escaped)): 1},
        "played": dict.fromkeys(characters, 1),
        "survived": {characters[seat - 1]: 1 for seat in state.escaped},
    }
    return GameSummary(state.winner, state.ending, state.position.round, len(actions), heat, counts)


def _shares(counts: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, float]]:
    """Returns how often each number of players got away, and how often each character did."""
    got_away, played = counts["got_away"], counts["played"]
    return {
        "got-away": {n: got_away[n] / sum(got_away.values()) for n in sorted(got_away)},
        "survival": {
            name: counts["survived"].get(name, 0) / played[name]
            for name in dict.fromkeys([*content.CHARACTERS, *sorted(played)])
            if name in played
        },
    }


def _got_away(counts: Mapping[str, Mapping[str, int]]) -> float:
    """Returns the share of all players who got away."""
    return sum(counts.get("survived", {}).values()) / sum(counts["played"].values())


def _details(counts: Mapping[str, Mapping[str, int]], words: Words) -> list[str]:
    """Returns the lines that `pnp simulate` prints for this game alone."""
    got_away, survived = _shares(counts).values()
    away = (f"{n if n != '0' else 'nobody'} in {share:.0%}" for n, share in got_away.items())
    survival = (f"{name.title()} {share:.0%}" for name, share in survived.items())
    return [
        f"Got away: {', '.join(away)} of games.",
        f"{words('shares.survival')}: {', '.join(survival)}.",
    ]


def _side(view: View) -> str:
    return facts.TEAMS[view.seat in view.position.eaten]


PLAYTEST = Playtest(
    setup=Setup,
    new_state=State,
    notation=Notation,
    narrator=Narrator,
    bot=make_bot,
    side=_side,
    summary=_summary,
    sides=facts.TEAMS,
    must_win=facts.TEAMS[:1],
    players=facts.PLAYERS,
    usual_players=facts.USUAL_PLAYERS,
    endings=("escaped", "all-eaten", "lanterns-out", "stalemate", ROUND_LIMIT),
    heat_maps=("eaten", "began-fight", "killed", "visits"),
    got_away=_got_away,
    details=_details,
    shares=_shares,
)
