"""Mistakes that people make with their own cards and rules, and the cure that each gets."""

import pytest

import pnp
from support.samples import castle, house

GHOSTS = {"theme": "ghosts"}
MUM = {"characters": "{nadya: Mum}"}
COCOA = {"card_types": "{cocoa: {like: first-aid, heals: 2}}", "deck": "{cocoa: 1, first-aid: 5}"}
SCARY = {"card_types": "{clown: {like: zombie, name: Scary}}"}


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        (house(**GHOSTS, deck="{ghost: 3}"), "deck:", "id, 'zombie'"),
        (house(**GHOSTS, deck="{روح: 3}"), "deck:", "id, 'zombie'"),
        (house(**GHOSTS, card_types="{boo: {like: Ghost King}}"), "card-types:", "'swamp-horror'"),
        (house(**GHOSTS, card_types="{torch: {name: Lamp}}"), "card-types:", "id, 'pistol'"),
        (house(**GHOSTS, characters="{max: {has: net}}"), "characters:", "id, 'knife'"),
        (house(deck="{machine gun: 1}"), "deck:", "id, 'rifle'"),
        (house(**SCARY, deck="{Scary: 1}"), "deck:", "id, 'clown'"),
        (house(deck="{clown: 3}"), "deck:", "under 'card-types'"),
        (house(card_types="{hound: {beaten-by: [axe, knife]}}"), "card-types:", "one id"),
        (house(**GHOSTS, **COCOA), "card-types:", "another name"),
        (house(card_types="{spider: Hound}"), "card-types:", "another name"),
        (house(lanterns="4"), "lanterns:", "'house-rules: {lanterns: ...}'"),
        (house(house_rules="{theme: ghosts}"), "house-rules:", "a line of its own"),
        (house(stairs="[B3 to F3]"), "stairs:", "with a hyphen"),
        (castle("bullets: 4"), "bullets:", "'house-rules: {bullets: ...}'"),
        (castle("theme: ghosts"), "theme:", "a layout with 'game: zombie-house'"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_mistake_in_a_layout(save, text, line, cure):
    [problem] = pnp.validate(save(text), play=False).problems
    assert text.splitlines()[problem.line - 1].startswith(line)
    assert cure in problem.hint


@pytest.mark.parametrize(
    ("keys", "only", "cure"),
    [
        (MUM, "Mum", "Did you mean nadya?"),
        (GHOSTS, "ghost", "Did you mean zombie?"),
        ({"cast": "[max, sasha]"}, "boris", "this kit has no boris"),
    ],
)
def test_a_piece_asked_for_by_its_printed_name_or_not_in_the_kit(save, keys, only, cure):
    with pytest.raises(pnp.PnpError) as caught:
        pnp.build(save(house(**keys)), play=False, only=only)
    assert cure in str(caught.value)


def test_a_picture_named_after_the_printed_name(save):
    save("", "art/Mum.jpg")
    [warning] = pnp.build(save(house(**MUM)), play=False, only="nadya", art="art").warnings
    assert warning.endswith("rename it to nadya.jpg")


def test_a_quick_kit_on_small_paper_is_not_sent_to_an_option_that_it_refuses():
    with pytest.raises(pnp.PnpError, match=r"Print it on A4 or Letter\.$"):
        pnp.build("pumpkin-cottage", play=False, quick=True, paper="150x210")
