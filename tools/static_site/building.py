"""Puts the whole site together, and lists its files for the service worker."""

import json
import re
import tempfile
import zlib
from pathlib import Path

from pnp import PnpError
from static_site.fetching import Files, from_npm, integrity, wheels
from static_site.licences import licence_page
from static_site.pages import is_on_demand, page_files
from static_site.runtime import python_folder

MOST_MEGABYTES = 16
_FOR_PYTHON = (".wasm", ".zip", ".xz", ".ttf", "-lock.json")
SERVICE_WORKER = "service-worker.js"


def site() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        pyodide, packages = from_npm("pyodide", scratch), wheels(scratch)
        licences = licence_page(pyodide, packages, from_npm("spdx-license-list", scratch))
        python = python_folder(pyodide, packages, scratch / "python")
    files = page_files() | {f"python/{name}": python[name] for name in python}
    # The progress bar needs these sizes, since a host that compresses does not send them.
    loaded = (name for name in files if name.endswith(_FOR_PYTHON))
    files["python/sizes.json"] = json.dumps({name: len(files[name]) for name in loaded}).encode()
    files = listed(files | {"licences.html": licences})
    if (size := first_visit_megabytes(files)) > MOST_MEGABYTES:
        raise PnpError(f"a first visit has grown to {size:.1f} MB; it may take {MOST_MEGABYTES}.")
    return files


def _constant(name: str) -> re.Pattern[bytes]:
    return re.compile(f"(?<=^const {name} = ).*(?=;$)".encode(), re.MULTILINE)


def _with_constant(script: bytes, name: str, value: object) -> bytes:
    return _constant(name).sub(lambda _: json.dumps(value).encode(), script)


def listed(files: Files) -> Files:
    """Writes the other files' hashes into the service worker, so that any change changes it."""
    hashes = {name: integrity(files[name]) for name in sorted(files) if name != SERVICE_WORKER}
    script = _with_constant(files[SERVICE_WORKER], "FILES", hashes)
    script = _with_constant(script, "ON_DEMAND", list(filter(is_on_demand, hashes)))
    return files | {SERVICE_WORKER: script}


def names_in(service_worker: bytes) -> set[str]:
    """Returns the files of the build that wrote this service worker, or none if it is not ours."""
    found = _constant("FILES").search(service_worker)
    return {SERVICE_WORKER, *json.loads(found[0])} if found else set()


def first_visit_megabytes(files: Files) -> float:
    """Measures what a first visit downloads from a host that compresses each file."""
    return sum(len(zlib.compress(files[name])) for name in files if not is_on_demand(name)) / 1e6
