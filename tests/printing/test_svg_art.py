"""Users' SVG files, as they print."""

import base64
import gzip
import io
import os
import signal
import subprocess
import sys
import threading

import pytest
from PIL import Image

from pnp._base.errors import PnpError
from pnp._base.resources import ART
from pnp._draw.svg_reader import read_plain
from pnp._draw.svg_tree import parse_svg
from pnp._games import GAMES
from support.art import BLUE, GROUND, RED, Printed, encoded, halves

GOLD = (242, 182, 50)
DISC = '<circle cx="50" cy="50" r="40" fill="#f2b632"/>'
SQUARE = 'width="100" height="100"'


def svg(body, size='viewBox="0 0 100 100"', head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{head}<svg {spaces} {size}>{body}</svg>".encode()


def data(kind, content):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def styled(sheet):
    return svg(f'<style>{sheet}</style><g id="g"><path/><rect class="a b" {SQUARE}/></g>')


# Each with the colours that it has at some places.
PLAIN = {
    "em size": (svg(DISC, 'width="1em" height="1em" viewBox="0 0 100 100"'), {(15, 50): GOLD}),
    "width only": (
        svg('<rect width="200" height="100" fill="red"/>', 'width="400" viewBox="0 0 200 100"'),
        {(97, 50): RED, (50, 20): GROUND},
    ),
    "tiny, off the origin": (
        svg('<path d="m1 1h.004v.01H1z" fill="rgb(0 0 255)"/>', 'viewBox="1 1 .01 .01"'),
        {(37, 50): BLUE, (43, 50): GROUND},
    ),
    "inherited and turned": (
        svg(
            '<g color="red" transform="rotate(90 50 50)">'
            '<rect width="50" height="100" fill="currentColor"/></g>'
        ),
        {(80, 20): RED, (20, 80): GROUND},
    ),
    "a line has no fill": (  # with one, a clear stroke would not be plain
        svg(
            '<g fill="red" stroke-opacity=".999">'
            '<line x2="100" y2="100" stroke="blue" stroke-width="9"/></g>'
        ),
        {(50, 50): BLUE, (80, 20): GROUND},
    ),
    "gzip": (gzip.compress(svg(DISC)), {(50, 50): GOLD}),
    "UTF-16": (svg(DISC).decode().encode("utf-16"), {(50, 50): GOLD}),
}
RICH = {
    "gradient": (
        svg(
            '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
            f'</linearGradient><rect {SQUARE} fill="url(#g)"/>'
        ),
        {(25, 50): (191, 0, 64), (75, 50): (64, 0, 191)},
    ),
    "clip": (
        svg(
            '<clipPath id="c"><path d="M50 8 92 88H8z"/></clipPath>'
            f'<rect {SQUARE} fill="red" clip-path="url(#c)"/>'
        ),
        {(50, 50): RED, (15, 15): GROUND},
    ),
    "embedded image": (
        svg(f'<image {SQUARE} xlink:href="{data("webp", encoded(halves(), "webp"))}"/>'),
        {(25, 50): RED, (75, 50): BLUE},
    ),
    "embedded SVG": (
        svg(f'<image {SQUARE} href="{data("svg+xml", svg(DISC))}"/>'),
        {(50, 50): GOLD},
    ),
    "layer opacity": (
        svg(f'{DISC}<g opacity=".2"><rect {SQUARE} style="opacity:1"/></g>'),
        {(50, 50): (194, 146, 40)},
    ),
    "symbol": (
        svg(
            '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="red"/></symbol>'
            '<use href="#s" x="10" y="10" width="80" height="80"/>'
        ),
        {(85, 50): RED, (5, 50): GROUND},
    ),
    "paint order": (
        svg(
            '<path d="M20 20H80V80z" fill="red" stroke="blue" stroke-width="18" '
            'paint-order="stroke"/>'
        ),
        {(75, 50): RED, (85, 50): BLUE},
    ),
    "blend": (
        svg(f'{DISC}<rect {SQUARE} fill="#9cf" style="mix-blend-mode:multiply"/>'),
        {(50, 50): (145, 146, 50)},
    ),
    "colour fallback": (
        svg(f'<rect {SQUARE} style="fill:#F2B632;fill:color(display-p3 .949 .714 .196)"/>'),
        {(50, 50): GOLD},
    ),
    "editor's entities": (
        svg(
            f'<switch><foreignObject requiredExtensions="&ns;">x</foreignObject>{DISC}</switch>',
            head='<!DOCTYPE svg [<!ENTITY ns "urn:example:editor">]>',
        ),
        {(50, 50): GOLD},
    ),
    "viewport units": (
        svg('<rect width="50vmin" height="50vmin" fill="blue"/>'),
        {(45, 45): BLUE, (55, 55): GROUND},
    ),
    "specificity": (styled("#g .a{fill:red}.a.b{fill:blue}rect{fill:blue}"), {(50, 50): RED}),
    "the last rule": (styled(".a{fill:red}.b{fill:blue}.a{fill:red}"), {(50, 50): RED}),
    "important": (styled("*{fill:red!important}/* } */.a{fill:blue}"), {(50, 50): RED}),
    "newer selector": (styled("g>:nth-child(2):not(.c){fill:red}"), {(50, 50): RED}),
    "long sheet": (styled(".a{fill:blue}" * 16_000 + ".a{fill:red}"), {(50, 50): RED}),
}


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("size", ['viewBox="0 0 100 100"', 'viewBox="-9 0 120 100"'])
def test_a_path_prints_alike_however_its_numbers_are_written(size, low_ink):
    tidy = "M10 10L90.25 20C70 50 -5 95.5 20 60ZM60 70L90 70L90 90Z"
    pictures = [
        Printed({"bat.svg": svg(f'<path d="{d}" fill="red"/>', size)}, low_ink=low_ink).picture
        for d in (tidy, tidy.replace(" ", ", "), "M0 0")
    ]
    assert pictures[0].tobytes() == pictures[1].tobytes() != pictures[2].tobytes()


@pytest.mark.parametrize(("far", "times"), [(60_000_000, 1), (99_999, 600)])
def test_a_path_that_runs_too_far_is_not_plain(far, times):
    lines = f"L{far} {far}" * times
    assert read_plain(parse_svg(svg(f'<path d="M0 0{lines}"/>'))) is None


@pytest.mark.parametrize("case", [*PLAIN, *RICH])
def test_it_is_drawn_rightly_with_no_warning(case):
    content, colours = (PLAIN | RICH)[case]
    printed = Printed({"bat.svg": content})
    assert {place: printed.at(*place) for place in colours} == colours
    assert printed.gallery.warnings == []
    assert printed.gallery.has_rasters == (case in RICH)


def test_text_is_drawn_even_if_its_font_is_missing():
    text = '<text y="90" font-size="120" font-family="No Such Font" fill="red">M</text>'
    assert RED in {c for _, c in Printed({"bat.svg": svg(text)}).picture.getcolors(100_000)}


def test_every_bundled_drawing_is_plain_and_needs_no_package_that_the_site_lacks(monkeypatch):
    monkeypatch.setitem(sys.modules, "svgelements", None)
    themes = (theme for game in GAMES.values() for theme in game.themes.values())
    files = [*ART.glob("*.svg"), *(file for theme in themes for file in theme.drawings().values())]
    read = {file: read_plain(parse_svg(file.read_bytes())) for file in files}
    assert [name for name, picture in read.items() if not (picture and picture.shapes)] == []


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"{DISC}<foreignObject>Hello</foreignObject>", "HTML"),
        (f'<rect {SQUARE} fill="var(--main)"/>', "CSS variable"),
        (f'<image {SQUARE} href="data:image/png;base64,AAAA"/>', "damaged"),
        ('<circle cx="500" r="5" opacity=".5"/>', "draws nothing"),
    ],
)
def test_what_is_left_out_gets_a_warning(body, words):
    [warning] = Printed({"bat.svg": svg(body)}).gallery.warnings
    assert words in warning


@pytest.mark.parametrize("nested", [False, True])
@pytest.mark.parametrize(
    "body",
    [
        '<image {size} href="{folder}/mine.png"/>',
        '<image {size} xlink:href=" {folder}/mine.svg"/>',
        '<image {size} href="mine.png"/>',
        '<image {size} href="#mine.png"/>',
        '<filter id="f"><feImage href="{folder}/mine.png"/></filter>'
        '<rect {size} filter="url(#f)"/>',
        '<use href="{folder}/mine.svg#r"/>',
    ],
)
def test_no_link_is_opened(tmp_path, monkeypatch, body, nested):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.png", "#mine.png"):
        halves(right=RED).save(name)
    (tmp_path / "mine.svg").write_bytes(svg(f'<rect id="r" {SQUARE} fill="red"/>'))
    content = svg(body.format(size=SQUARE, folder=tmp_path))
    if nested:
        content = svg(f'<image {SQUARE} href="{data("svg+xml", content)}"/>')
    printed = Printed({"bat.svg": content})
    assert printed.at(50, 50) == GROUND
    assert "a link to another file" in printed.gallery.warnings[0]


def huge_picture():
    stream = io.BytesIO()
    Image.new("1", (6_100, 6_000)).save(stream, "png")
    return svg(f'<image href="{data("png", stream.getvalue())}"/>')


MASKS = "".join(
    f'<mask id="m{n + 1}">' + f'<g mask="url(#m{n})"/>' * 10 + "</mask>" for n in range(9)
)


@pytest.mark.parametrize(
    "content",
    [
        svg(f'<mask id="m0"/>{MASKS}'),
        svg(f"<style>{'g ' * 20}path{{fill:red}}</style>{'<g>' * 50}<path/>{'</g>' * 50}"),
        svg("&b;", head='<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'),
        gzip.compress(svg(" " * 11_000_000), 1),
        huge_picture(),
    ],
    ids=["masks", "selector", "entities", "gzip", "picture"],
)
def test_what_would_take_too_long_is_refused(content):
    with pytest.raises(PnpError, match=r"bat\.svg: .*limit"):
        Printed({"bat.svg": content})


def filtered(primitives):
    return (
        f'<svg viewBox="0 0 100 100"><filter id="f">{primitives}</filter>'
        '<rect width="100" height="100" filter="url(#f)"/></svg>'
    ).encode()


SLOW_FILTER = filtered('<feMorphology operator="dilate" radius="90"/>' * 400)


@pytest.mark.parametrize(
    "primitives",
    ['<feTurbulence baseFrequency=".1" numOctaves="1e6"/>', '<feOffset dx="1"/>' * 501],
    ids=["octaves", "primitives"],
)
def test_a_filter_of_too_many_steps_is_refused(primitives):
    with pytest.raises(PnpError, match=r"bat\.svg: a filter in it passes the limit of 500 steps"):
        Printed({"bat.svg": filtered(primitives)})


def test_a_slow_filter_is_stopped(monkeypatch):
    monkeypatch.setattr("pnp._base.limits.SVG_FILTER_SECONDS", 0.2)
    with pytest.raises(PnpError, match=r"bat\.svg: drawing it passes .* Remove its filters"):
        Printed({"bat.svg": SLOW_FILTER})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_interrupts_a_slow_filter(monkeypatch):
    started = []

    class Interrupted(subprocess.Popen):
        def communicate(self, *arguments):
            started.append(self)
            threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
            return super().communicate(*arguments)

    monkeypatch.setattr("pnp._draw.svg_raster.Popen", Interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            Printed({"bat.svg": SLOW_FILTER})
    finally:
        signal.signal(signal.SIGINT, before)
    assert [process.returncode for process in started] == [-signal.SIGKILL]
