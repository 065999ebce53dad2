"""Holds the face-down cards for players at a printed board."""

from random import Random

from pnp._app.play.lobby import checked_setup
from pnp._app.play.presenter import to_json
from pnp._app.request import Json, Request
from pnp._games import GAMES
from pnp._jobs.handicapping import handicap_at, handicap_in_words


def cards(request: Request) -> Json:
    """Returns the cells of the deal that `seed` gives, and the cards on the `turned` ones."""
    layout = request.layout()
    handicap, words = handicap_at(layout, request.get("rung", int)), request.words.of(layout)
    setup = checked_setup(layout, request.get("players", int), handicap)
    rng, turned = Random(request.get("seed", str)), request.get("turned", list)
    dealt = GAMES[layout.game].screen.dealt_cards(setup, rng, words)
    return {
        "handicap": handicap_in_words(layout, handicap, words),
        "cells": sorted(dealt),
        "faces": {cell: to_json(card) for cell, card in dealt.items() if cell in turned},
    }
