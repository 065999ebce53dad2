"""Answers the requests before a game: describing the board, seating players and spinning."""

from random import Random

from pnp._app import pictures
from pnp._app.cells import describe_cells
from pnp._app.play.presenter import to_json
from pnp._app.play.session import Session, replayed
from pnp._app.request import Json, Request
from pnp._base.chance import new_seed
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games import GAMES, checking
from pnp._games.handicaps import NO_HANDICAP, Handicap
from pnp._jobs.handicapping import handicap_at, handicap_of, handicapped
from pnp._layouts.layout import Layout
from pnp._play.match import Match
from pnp._play.protocol import LEVELS, USUAL_LEVEL, Setup


def _require_legal(layout: Layout) -> None:
    if not checking.is_legal(checking.problems(layout)):
        raise PnpError(Message("play.not-legal"))


def checked_setup(layout: Layout, players: int, handicap: Handicap = NO_HANDICAP) -> Setup:
    """Returns the game's setup, or refuses a board or a number of players that cannot be played."""
    _require_legal(layout)
    if players not in layout.player_counts:
        raise PnpError(Message("play.bad-seats"))
    return GAMES[layout.game].playtest.setup(handicapped(layout, players, handicap), players)


def board(request: Request) -> Json:
    """Returns everything that stays the same in every game on this board."""
    layout = request.layout()
    game, words = GAMES[layout.game], request.words.of(layout)
    screen, grid = game.screen, layout.grid
    _require_legal(layout)
    setups = [game.playtest.setup(layout, players) for players in layout.player_counts]
    return {
        "game": game.id,
        "name": layout.name,
        "width": grid.width,
        "height": grid.height,
        "cells": grid.names(grid.squares),
        "descriptions": describe_cells(layout, request.words),
        "numbers": screen.numbers(setups[0]),
        "picture": pictures.sketch(pictures.board(layout), layout),
        "icons": pictures.own_icons(layout, words),
        "hasCards": screen.HAS_CARDS,
        "hasHiddenSeat": screen.HIDDEN_SEAT is not None,
        "levels": LEVELS,
        "usualLevel": USUAL_LEVEL,
        "usualPlayers": layout.nearest_player_count(game.playtest.usual_players),
        "setups": {
            setup.players: {
                "seatOptions": [
                    to_json(options) | {"isHidden": seat == screen.HIDDEN_SEAT}
                    for seat, options in zip(
                        setup.seats, screen.seat_options(setup, words), strict=True
                    )
                ],
                "wheel": to_json(screen.wheel(setup, words)),
            }
            for setup in setups
        },
    }


def new_session(request: Request) -> Session:
    """Returns a new session, which continues the request's `record` if it has one.

    The request's `seats` has a person's number or a bot's level for each seat, and its `rung` is a
    place on the handicap ladder.
    """
    layout, seed = request.layout(), f"{new_seed():032x}"
    game, seats = GAMES[layout.game], request.get("seats", list)
    if record := request.get("record", dict, {}):
        match, handicap = replayed(layout, record), handicap_of(record)
    else:
        handicap = handicap_at(layout, request.get("rung", int, 0))
        setup = checked_setup(layout, request.get("players", int), handicap)
        roles = request.get("roles", list)
        seat_options = game.screen.seat_options(setup, request.words.of(layout))
        offered = ([role.id for role in options.roles] for options in seat_options)
        if len(roles) != len(seat_options) or not all(map(list.__contains__, offered, roles)):
            raise PnpError(Message("play.bad-seats"))
        match = Match(game.playtest, setup, seed, game.screen.deal(setup, roles, Random(seed)))
    count = len(match.setup.seats)
    if len(seats) != count or any(each not in (*range(1, count + 1), *LEVELS) for each in seats):
        raise PnpError(Message("play.bad-seats"))
    printed, given = request.get("printed", bool, False), len(match.state.events)
    return Session(layout, match, seed, seats, printed, [0] * count, given, handicap=handicap)


def spin(request: Request) -> Json:
    """Spins for players at a printed board."""
    layout = request.layout()
    setup = checked_setup(layout, request.get("players", int))
    wheel = GAMES[layout.game].screen.wheel(setup, request.words.of(layout))
    if not wheel:
        raise PnpError(Message("play.no-spinner"))
    weights = [sector.weight for sector in wheel]
    return {"sector": Random(new_seed()).choices(range(len(wheel)), weights)[0]}
