from random import Random

import pnp
from pnp._play.history import History


def test_a_history_stays_equal_to_its_tuple_however_others_branch_from_it():
    rng, pairs = Random(1), [(History([]), ())]
    for item in range(300):
        history, items = rng.choice(pairs[-4:])
        pairs.append((history.plus(item), (*items, item)))
    for history, items in pairs[1:]:
        assert history == items
        assert (len(history), history[-1], hash(history)) == (len(items), items[-1], hash(items))
        for part in (slice(3), slice(-2, None), slice(None, None, -1), slice(999), slice(0)):
            assert history[part] == items[part]
        other, other_items = rng.choice(pairs)
        assert (history[: len(other)] == other) == (items[: len(other)] == other_items)


def test_the_states_that_are_kept_for_undo_share_one_list_of_events():
    match, bot = pnp.play("hollow-oak-farm", seed=1), pnp.bot("random", seed=1)
    for _ in range(50):
        match.apply(bot.choose(match.view(match.to_act)))
    assert len({id(state.events._items) for state in match._match.states}) == 1
