"""Works out which steps of the handicap ladder apply to one board."""

from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.rules import facts

Handicap = tuple[int, int]  # A handicap adds this many bullets and this many bats.


def ladder(board: Board, side: str) -> list[Handicap]:
    """Returns the handicaps that help this side and still leave both sides able to play."""
    games = [board.for_players(players) for players in facts.PLAYERS]
    return [
        (bullets, bats)
        for bullets, bats in facts.HANDICAPS[side]
        if all(game.bullets + bullets >= 0 and game.life + bats > 0 for game in games)
    ]


def handicapped(board: Board, players: int, step: Handicap) -> Board:
    (bullets, bats), game = step, board.for_players(players)
    return game.with_rules(
        {
            "bullets": game.bullets + bullets,
            "life": game.life + bats,
            "max-life": game.max_life(players) + bats,
        }
    )
