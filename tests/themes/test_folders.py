"""A theme is a folder of words, drawings and colours, and needs no code."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pnp
from pnp._base.resources import ART, LAYOUTS
from pnp._draw.reading import bundled
from pnp._games import GAMES
from support import pdf

COTTAGE = (LAYOUTS / "pumpkin-cottage.yaml").read_text("utf-8")
THEMES = [theme for game in GAMES.values() for theme in game.themes.values()]
GREEN_SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M0 0H100V100H0Z" fill="#00ff00"/></svg>"""


def test_a_new_folder_is_a_new_theme(save):
    shutil.copytree(Path(pnp.__file__).parent, "src/pnp")
    shutil.copytree(ART, "art")
    folder = "src/pnp/_games/zombie_house/themes/frogs"
    save("game: {title: Frog Pond}\ncards: {zombie: Frog}", f"{folder}/languages/en.yaml")
    save("game: {title: برکه}\ncards: {zombie: قورباغه}", f"{folder}/languages/fa.yaml")
    save(GREEN_SQUARE, f"{folder}/art/zombie.svg")
    save('"#c2b8ea": "#ff00ff"', f"{folder}/colours.yaml")
    shutil.copytree(LAYOUTS, "layouts")
    file = save(COTTAGE.replace("theme: ghosts", "theme: frogs"))

    command = [sys.executable, "-m", "pnp", "build", file, "--no-play", "--only", "cards"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": "src"})

    [text], [picture] = pdf.texts("output/board.pdf"), pdf.pictures("output/board.pdf")
    assert "Frog Pond" in text
    assert "Frog Frog" in text
    assert "Hound" in text
    assert {(0, 255, 0), (255, 0, 255)} <= {colour for _, colour in picture.getcolors(10**6)}


def test_an_unknown_theme_gets_its_line_and_the_cure(run, save):
    file = save(COTTAGE.replace("theme: ghosts", "theme: gosts"))
    line = COTTAGE[: COTTAGE.index("theme: ghosts")].count("\n") + 1
    said = run("validate", file, status=None).output
    assert "unknown theme 'gosts'" in said
    assert f"board.yaml:{line}:" in said
    assert "did you mean ghosts?" in said


def test_a_themes_drawing_replaces_one_of_the_same_size():
    for file in (file for theme in THEMES for file in theme.drawings().values()):
        assert bundled(file)[:2] == bundled(ART / file.name)[:2], file


def test_a_theme_replaces_only_colours_that_the_source_still_paints():
    source = " ".join(file.read_text("utf-8") for file in Path(pnp.__file__).parent.rglob("*.py"))
    painted = set(re.findall("#[0-9a-f]{6}", source))
    assert {colour for theme in THEMES for colour in theme.colours()} <= painted
