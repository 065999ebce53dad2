"""Builds one page with the licence of every part that the site carries."""

import io
import json
import re
import zipfile
from html import escape
from importlib.metadata import version

from static_site.fetching import HERE, PYTHON, Files, Package

# These parts lie inside the pinned packages, which carry no licence for them. Each row has the
# part, the SPDX id of its licence, and who holds its copyright.
_INSIDE = {
    "Pyodide": (
        ("Emscripten", "MIT", "the Emscripten authors"),
        ("error-stack-parser and stackframe", "MIT", "Eric Wendelin and other contributors"),
        ("MiniLZ4", "MIT", "Pierre Curto"),
        ("Node.js's path functions", "MIT", "Joyent, Inc. and other Node contributors"),
        ("musl", "MIT", "Rich Felker and others"),
        ("musl's mathematical functions", "SunPro", "Sun Microsystems, Inc."),
        ("dlmalloc", "CC0-1.0", "waived by Doug Lea"),
        ("LLVM's runtime libraries", "Apache-2.0", "the LLVM Project, with LLVM Exceptions"),
        ("libffi", "MIT", "Anthony Green, Red Hat, Inc. and others"),
        ("zlib", "Zlib", "Jean-loup Gailly and Mark Adler"),
        ("bzip2", "bzip2-1.0.6", "Julian Seward"),
        ("liblzma", "0BSD", "the XZ Utils authors"),
        ("Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
        ("SQLite", "blessing", "disclaimed by its authors"),
        (f"Python {PYTHON}", "Python-2.0.1", "Python Software Foundation"),
    ),
    "Python": (
        ("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and others"),
        ("HACL*", "MIT", "INRIA, CMU, Microsoft Corporation and HACL* contributors"),
        ("mpdecimal", "BSD-2-Clause", "Stefan Krah"),
        ("Mersenne Twister", "BSD-3-Clause", "Makoto Matsumoto and Takuji Nishimura"),
        ("SipHash", "MIT", "Marek Majkowski"),
        ("strtod and dtoa", "dtoa", "Lucent Technologies"),
        ("cfuhash", "BSD-3-Clause", "Don Owens"),
        ("Socket functions", "BSD-3-Clause", "WIDE Project"),
        ("UUencode and UUdecode", "HPND", "Lance Ellinghouse"),
        ("Parts of asyncio, from uvloop", "MIT", "MagicStack Inc."),
        ("Zstandard bindings, from pyzstd", "BSD-3-Clause", "Ma Lin and contributors"),
        ("Global unbounded sequences, from FreeBSD", "BSD-2-Clause", "Jeffrey Roberson"),
        ("tomllib", "MIT", "Taneli Hukkinen"),
        ("Unicode Character Database", "Unicode-3.0", "Unicode, Inc."),
    ),
    "uharfbuzz": (
        ("HarfBuzz", "MIT-Modern-Variant", "Google, Red Hat, Behdad Esfahbod and others"),
        ("Universal Shaping Engine data", "MIT", "Microsoft Corporation"),
        ("Cython's runtime", "Apache-2.0", "the Cython authors"),
    ),
    "reportlab": (("QR encoder", "MIT", "Kazuhiko Arase and Open End AB"),),
}
_PYODIDE = (
    "By the Pyodide contributors and Mozilla. Its source is at github.com/pyodide/pyodide, "
    "and that of its part hiwire at github.com/hoodmane/hiwire. "
    "Here its standard library is partly compiled, and lacks modules that the app does not use."
)
_BLANK_COPYRIGHT = re.compile(
    r"^Copyright (\(c\) )?(<year>|YEAR).*\n+", re.MULTILINE | re.IGNORECASE
)
# This matches a run of comment lines, or a docstring.
_REMARK = re.compile(r'(?:^#.*\n)+|^"""(?s:.*?)"""', re.MULTILINE)
_TERMS = re.compile(r"permission\s+(is|to)\s|redistribut|licensed under", re.IGNORECASE)
_FONTS = {"pymupdf_fonts": "FiraGO, from ", "fontpkg_lilita_one": "Lilita One, from "}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>pnp</title>
<link rel="icon" href="art/bat.svg">
<link rel="stylesheet" href="shell/base.css">
<link rel="stylesheet" href="host/site.css">
<script type="module" src="host/licences.js"></script>
<main class="licences stack">
<header class="stack"></header>
<div class="stack" lang="en" dir="ltr">
{}
</div>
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


def _notices(files: Files) -> str:
    """Collects the licence notices in Python source files, since compiling removes them."""
    found: dict[str, list[str]] = {}
    for name in sorted(name for name in files if name.endswith(".py")):
        for remark in _REMARK.findall(files[name].decode(errors="replace")):
            if "copyright" in remark.lower() and _TERMS.search(remark):
                found.setdefault(remark, []).append(name)
    return "\n\n".join(f"{', '.join(names)}:\n\n{notice}" for notice, names in found.items())


def _source_files(pyodide: Package, wheels: list[Package]) -> Files:
    with zipfile.ZipFile(io.BytesIO(pyodide.files["python_stdlib.zip"])) as library:
        files = {name: library.read(name) for name in library.namelist()}
    return files | {name: content for wheel in wheels for name, content in wheel.files.items()}


def licence_page(pyodide: Package, wheels: list[Package], spdx: Package) -> bytes:
    def standard(licence: str, holder: str = "") -> str:
        """Returns a licence's standard text, without the blanks for its holder's name."""
        text = json.loads(spdx.files[f"licenses/{licence}.json"])["licenseText"]
        return _BLANK_COPYRIGHT.sub("", text).replace("<copyright holder>", holder)

    parts = [
        (f"pnp-kits {version('pnp-kits')}", (HERE.parents[1] / "LICENSE").read_text("utf-8")),
        (f"Pyodide {pyodide.version}", f"{_PYODIDE}\n\n{standard('MPL-2.0')}"),
        *map(_of_wheel, wheels),
        *(
            (f"{name}, in {package}", f"Copyright {by.rstrip('.')}.\n\n{standard(licence, by)}")
            for package, inside in _INSIDE.items()
            for name, licence, by in inside
        ),
        ("Notices in the Python source files", _notices(_source_files(pyodide, wheels))),
    ]
    sections = (
        f"<details><summary>{escape(name)}</summary><pre>{escape(text)}</pre></details>"
        for name, text in parts
    )
    return _PAGE.format("\n".join(sections)).encode()
