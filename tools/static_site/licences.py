"""One page with the licence of every part that the site carries."""

import json
from html import escape
from importlib.metadata import version

from static_site.fetching import HERE, PYTHON, Package

# What is compiled into Pyodide and uharfbuzz: each part, its licence's SPDX id, and its holders.
_INSIDE = (
    (f"Python {PYTHON}", "Python-2.0.1", "Python Software Foundation"),
    ("Emscripten", "MIT", "the Emscripten authors"),
    ("musl", "MIT", "Rich Felker and others"),
    ("LLVM's runtime libraries", "Apache-2.0", "the LLVM Project, with LLVM Exceptions"),
    ("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers"),
    ("libffi", "MIT", "Anthony Green, Red Hat, Inc. and others"),
    ("HACL*", "MIT", "INRIA, CMU, Microsoft Corporation and HACL* contributors"),
    ("mpdecimal", "BSD-2-Clause", "Stefan Krah"),
    ("zlib", "Zlib", "Jean-loup Gailly and Mark Adler"),
    ("bzip2", "bzip2-1.0.6", "Julian Seward"),
    ("liblzma", "0BSD", "the XZ Utils authors"),
    ("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
    ("SQLite", "blessing", "nobody: it is in the public domain"),
    ("HarfBuzz", "MIT-Modern-Variant", "Google, Red Hat, Behdad Esfahbod and others"),
)
_PYODIDE = (
    "By the Pyodide contributors and Mozilla. Its source is at github.com/pyodide/pyodide. "
    "Here its standard library is partly compiled, and lacks modules that the app does not use."
)
_FONTS = {"pymupdf_fonts": "FiraGO, from ", "fontpkg_lilita_one": "Lilita One, from "}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Licences</title>
<link rel="icon" href="art/bat.svg">
<link rel="stylesheet" href="shell/base.css">
<link rel="stylesheet" href="host/site.css">
<main class="licences stack">
<a href="./">Back to the app</a>
<h1>Licences</h1>
{}
</main>
</html>
"""


def _of_wheel(wheel: Package) -> tuple[str, str]:
    [text] = (
        content.decode()
        for name, content in wheel.files.items()
        if ".dist-info/" in name and "LICENSE" in name.upper()
    )
    return f"{_FONTS.get(wheel.name, '')}{wheel.name} {wheel.version}", text


def licence_page(pyodide: Package, wheels: list[Package], spdx: Package) -> bytes:
    def standard(licence: str) -> str:
        return str(json.loads(spdx.files[f"licenses/{licence}.json"])["licenseText"])

    parts = [
        (f"pnp {version('pnp-kits')}", (HERE.parents[1] / "LICENSE").read_text("utf-8")),
        (f"Pyodide {pyodide.version}", f"{_PYODIDE}\n\n{standard('MPL-2.0')}"),
        *map(_of_wheel, wheels),
        *((name, f"Copyright {by}.\n\n{standard(licence)}") for name, licence, by in _INSIDE),
    ]
    sections = (
        f"<details><summary>{escape(name)}</summary><pre>{escape(text)}</pre></details>"
        for name, text in parts
    )
    return _PAGE.format("\n".join(sections)).encode()
