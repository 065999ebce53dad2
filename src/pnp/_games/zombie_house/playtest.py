"""Offers the rules and the bots to the simulator, and says what its statistics count."""

from collections import Counter
from collections.abc import Mapping

from pnp._base.words import Words
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.bots.levels import make_bot
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import End, Move
from pnp._games.zombie_house.rules.narration import Narrator
from pnp._games.zombie_house.rules.notation import Notation
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.state import State
from pnp._games.zombie_house.rules.view import View
from pnp._play.protocol import ROUND_LIMIT, Counts, GameSummary, Playtest


def _counted_results(house: House) -> tuple[str, ...]:
    """Returns the results that have a heat map, each under its own name."""
    return "lantern-out" if house.has_lanterns else "eaten", "began-fight", "killed"


def _heat_maps(house: House) -> tuple[str, ...]:
    return *_counted_results(house), "visits"


def _summary(state: State) -> GameSummary:
    """Returns a finished game's counts, and the cells that each heat map marks."""
    results = [result for event in state.events for result in event.results]
    heat = {
        what: [result.cell for result in results if result.what == what]
        for what in _counted_results(state.setup.house)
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
    if lanterns := state.setup.house.lanterns:
        counts["lanterns_lost"] = {str(lanterns - state.position.lanterns): 1}
    return GameSummary(state.winner, state.ending, state.position.round, len(actions), heat, counts)


def _by_number(games: Mapping[str, int]) -> dict[int, float]:
    """Returns each number's share of the games, from the smallest number up."""
    return {n: games[str(n)] / sum(games.values()) for n in sorted(map(int, games))}


def _survival(house: House, counts: Counts, words: Words) -> dict[str, float]:
    """Returns how often each character got away, by name. Namesakes also get their ids."""
    played = counts["played"]
    names = {who.id: words.say(who.called) for who in house.in_cast() if who.id in played}
    uses = Counter(names.values())
    return {
        name if uses[name] == 1 else f"{name} ({id})": counts["survived"].get(id, 0) / played[id]
        for id, name in names.items()
    }


def _shares(house: House, counts: Counts, words: Words) -> dict[str, dict[str, float]]:
    """Returns how many lanterns a team lost, or else how many got away, and who."""
    topic = "lanterns-lost" if "lanterns_lost" in counts else "got-away"
    numbers = _by_number(counts[topic.replace("-", "_")])
    named = {words(f"shares.{topic}-count", n=n): share for n, share in numbers.items()}
    shares = {words(f"shares.{topic}"): named}
    if topic == "got-away":
        shares[words("shares.survival")] = _survival(house, counts, words)
    return shares


def _got_away(counts: Counts) -> float | None:
    """Returns the share of all players who got away, or None if they can only leave together."""
    if "lanterns_lost" in counts:
        return None
    return sum(counts.get("survived", {}).values()) / sum(counts["played"].values())


def _details(house: House, counts: Counts, words: Words) -> list[str]:
    """Returns the lines that `pnp simulate` prints for this game alone."""

    def in_games(topic: str, zero: str) -> str:
        shares = _by_number(counts[topic]).items()
        return ", ".join(f"{n or zero} in {share:.0%}" for n, share in shares) + " of games."

    if "lanterns_lost" in counts:
        return [f"Lanterns lost: {in_games('lanterns_lost', 'none')}"]
    survival = (f"{name} {share:.0%}" for name, share in _survival(house, counts, words).items())
    return [
        f"Got away: {in_games('got_away', 'nobody')}",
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
    heat_maps=_heat_maps,
    got_away=_got_away,
    details=_details,
    shares=_shares,
)
