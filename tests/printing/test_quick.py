"""What every game's quick kit shares: its file, and the options that it follows or refuses."""

from pathlib import Path

import pytest

from support.samples import CASTLE_KIT


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("--only rules", "printed whole"),
        ("--split", "needs no card"),
        ("--backs duplex", "no backs"),
        ("--flip short", "no backs"),
        ("--back-offset 1,1", "no backs"),
        ("--bleed 3", "is cut out"),
        ("--cell 30", "larger --paper"),
        ("--cutter cricut", "is cut out"),
        ("--cut-lines", "is cut out"),
    ],
)
def test_an_option_for_cutting_is_refused_with_the_reason(run, option, reason):
    said = run("build", CASTLE_KIT, "--quick", *option.split(), status=2).output
    assert f"--quick cannot go with {option.split()[0]}" in said
    assert reason in " ".join(said.split())
    assert not Path("output").exists()
