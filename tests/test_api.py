import doctest
import inspect
import json
from dataclasses import asdict, fields
from pathlib import Path

import pytest

import pnp
from pnp._press.options import Options
from support.samples import CASTLE, CASTLE_KIT, castle


def as_json(result):
    return json.loads(json.dumps(asdict(result)))


def test_the_public_names():
    assert all(getattr(pnp, name).__name__ == name for name in pnp.__all__)
    assert [path.name for path in Path(pnp.__file__).parent.glob("[!_]*")] == ["py.typed"]


@pytest.mark.parametrize("name", [name for name in pnp.__all__ if name.islower()])
def test_each_function_has_an_example_that_runs(name):
    [example] = doctest.DocTestFinder().find(getattr(pnp, name), globs={})
    failed, tried = doctest.DocTestRunner().run(example)
    assert (failed, tried > 1) == (0, True)


def test_results_equal_the_commands(run, save):
    path = save(CASTLE)
    assert [as_json(pnp.validate(pnp.load(path)))] == run("validate", path, "--json")
    assert [as_json(pnp.build(path, only=["tiles"]))] == run(
        "build", path, "--only", "tiles", "--json"
    )
    played = as_json(pnp.simulate(path, games=20)) | {"seconds": 0}
    assert played == run("simulate", path, "--games", 20, "--json") | {"seconds": 0}


def test_build_takes_every_print_option():
    defaults = {name: p.default for name, p in inspect.signature(pnp.build).parameters.items()}
    assert {field.name: field.default for field in fields(Options)}.items() <= defaults.items()


@pytest.mark.parametrize("name", [name for name in pnp.__all__ if name.islower()])
def test_an_argument_of_the_wrong_type_is_named(name):
    function = getattr(pnp, name)
    first, *_ = parameters = inspect.signature(function).parameters
    good = {"layout": CASTLE_KIT, "game": "vampire-radar", "level": "skilled"}[first]
    for argument in parameters:
        for wrong in (object(), [[1]], b"1"):
            with pytest.raises(pnp.PnpError, match=f"argument '{argument}' must be"):
                function(**{first: good, argument: wrong})


def test_wrong_types_in_a_match_are_named():
    with pytest.raises(TypeError, match="argument 'action'"):
        pnp.play(CASTLE_KIT).apply("end")
    with pytest.raises(TypeError, match="argument 'view'"):
        pnp.bot().choose({})


def test_values_that_mean_the_right_type_are_taken():
    assert pnp.simulate(CASTLE_KIT, games=2.0, seed="mine", bots=None).games == 2
    assert pnp.build(CASTLE_KIT, play=0, only=iter(["bat"]), back_offset=[0, 0], cutter=None).pages


def test_errors(save):
    with pytest.raises(pnp.LayoutError, match=r"board\.yaml:4:3: corner-blank") as raised:
        pnp.build(save(castle(A1="bullet", E1=".")))
    assert raised.value.problems[0].cells == ("A1",)
    with pytest.raises(pnp.LayoutError):
        pnp.load("nowhere.yaml")
    assert not pnp.validate("nowhere.yaml").ok
    with pytest.raises(pnp.PnpError, match="unknown paper"):
        pnp.build(CASTLE_KIT, paper="a5")
