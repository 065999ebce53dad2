"""Every illegal action is refused with its rule, which can be told in each language."""

import re
from random import Random

import pytest

from pnp._base.catalogues import LANGUAGES
from pnp._base.words import Message, Words
from pnp._games import GAMES
from pnp._jobs.bundled_layouts import load_bundled
from pnp._play.protocol import IllegalAction
from pnp._play.replay import Replay
from pnp._play.series import among_equals


def beginners(game):
    layout = load_bundled(game.parts.default_layout)
    return among_equals(game.playtest, layout, 4, seed=1, level="beginner")


def assert_translated(message):
    assert isinstance(message, Message)
    told = {language: Words(language).say(message) for language in LANGUAGES}
    assert not re.search("[a-z]{2}", told["fa"]), told["fa"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_action_has_an_objection_exactly_if_it_is_illegal(game):
    series, rng, objections = beginners(game), Random(1), {}
    actions = [event.action for match in series.play(range(3)) for event in match.state.events]
    match, bots = series.start(0)
    for _ in match.playing(bots):
        legal = match.state.legal()
        for action in rng.sample(actions, 20):
            objection = match.state.objection(action)
            assert (objection is None) == (action in legal), action
            if objection:
                objections[objection.id] = objection
    assert len(objections) >= 6
    for objection in objections.values():
        assert_translated(objection)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_refused_record_names_seats_and_winners_in_the_readers_language(game):
    (match,) = beginners(game).play([0])
    record = match.record()
    loser = next(side for side in game.playtest.sides if side != record["winner"])
    for change, expected in [
        ({"winner": loser}, "the winner is"),
        ({"winner": None}, "not nobody"),
        ({"turns": record["turns"][1:]}, "turn 1: it is the turn of"),
    ]:
        with pytest.raises(IllegalAction, match=expected) as refusal:
            list(Replay(game.playtest, match.setup, record | change).turns())
        assert_translated(refusal.value.message)
