"""The whole site, and writing it into a folder."""

import json
import re
import tempfile
import zlib
from pathlib import Path

from pnp import PnpError
from static_site.fetching import Files, from_npm, integrity, wheels, write_folder
from static_site.licences import licence_page
from static_site.pages import page_files
from static_site.runtime import python_folder

MOST_MEGABYTES = 16
_FOR_PYTHON = (".wasm", ".zip", ".xz", ".ttf", "-lock.json")
_KEEPER = "service-worker.js"
_LISTING = re.compile(rb"^const FILES = (.*);$", re.MULTILINE)


def site() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        pyodide, packages = from_npm("pyodide", scratch), wheels(scratch)
        licences = licence_page(pyodide, packages, from_npm("spdx-license-list", scratch))
        python = python_folder(pyodide, packages, scratch / "python")
    files = page_files() | {f"python/{name}": python[name] for name in python}
    # For the progress bar: a host that compresses tells no length, or another.
    loaded = (name for name in files if name.endswith(_FOR_PYTHON))
    files["python/sizes.json"] = json.dumps({name: len(files[name]) for name in loaded}).encode()
    files = listed(files | {"licences.html": licences})
    if (size := megabytes(files)) > MOST_MEGABYTES:
        raise PnpError(f"the site has grown to {size:.1f} MB; it may have {MOST_MEGABYTES}.")
    return files


def listed(files: Files) -> Files:
    """The service worker names every other file with its hash, so any change changes it."""
    hashes = {name: integrity(files[name]) for name in sorted(files) if name != _KEEPER}
    line = f"const FILES = {json.dumps(hashes)};".encode()
    return files | {_KEEPER: _LISTING.sub(lambda _: line, files[_KEEPER])}


def megabytes(files: Files) -> float:
    """As a host that compresses each file sends them."""
    return sum(len(zlib.compress(content)) for content in files.values()) / 1e6


def _earlier_build(folder: Path) -> set[str]:
    keeper = folder / _KEEPER
    found = keeper.is_file() and _LISTING.search(keeper.read_bytes())
    return {_KEEPER, *json.loads(found[1])} if found else set()


def write(files: Files, folder: Path) -> None:
    """It replaces an earlier build, and leaves all else in the folder as it is."""
    earlier = _earlier_build(folder)
    if taken := [name for name in sorted(files.keys() - earlier) if (folder / name).exists()]:
        raise PnpError(f"{folder / taken[0]} is not from an earlier build. Use another folder.")
    for name in earlier - files.keys():
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    write_folder(files, folder)
