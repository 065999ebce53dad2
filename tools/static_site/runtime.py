"""Builds the site's python/ folder: Pyodide, and our package with its dependencies, compiled."""

import io
import json
import lzma
import tarfile
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

import pnp
from pnp._base.resources import ART, LAYOUTS
from static_site.fetching import HERE, Files, Package, read_folder, run, write_folder

_UNUSED_LIBRARY = (
    *("_pydecimal.py", "_pydatetime.py", "_pyio.py", "_pyrepl/*", "argparse.py", "dbm/*"),
    *("doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "multiprocessing/*", "optparse.py"),
    *("pdb.py", "pickletools.py", "pydoc.py", "pydoc_data/*", "smtplib.py", "sqlite3/*"),
    *("unittest/*", "wsgiref/*", "xmlrpc/*"),
)
_UNUSED_PACKAGES = (
    *("*.dist-info/*", "*-linux-gnu.so", "*_test.abi3.so", "_yaml/*", "pymupdf_fonts/*"),
    *("reportlab/fonts/*", "reportlab/graphics/samples/*", "pnp/_app/page/*", "pnp/_hosts/*"),
)
_RUN_PYTHON = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ indexURL: "./" });
python.mountNodeFS("/build", ".");
try {
  python.runPython(python.FS.readFile("/build/compiling.py", { encoding: "utf8" }));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def _without(patterns: Iterable[str], files: Files) -> Files:
    return {n: files[n] for n in files if not any(fnmatchcase(n, each) for each in patterns)}


def _zipped(files: Files) -> bytes:
    """Returns a zip without dates, so that an unchanged file is not downloaded again."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return stream.getvalue()


def _tar_xz(files: Files) -> bytes:
    """Returns a .tar.xz, which is a third smaller than a zip.

    Only the standard library has to be a zip, because Python starts from it.
    """
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return lzma.compress(stream.getvalue())


def _ours() -> Files:
    folders = {"pnp": Path(pnp.__file__).parent, "pnp/_data/art": ART, "pnp/_data/layouts": LAYOUTS}
    return read_folder(HERE / "worker") | {
        f"{place}/{name}": content
        for place, folder in folders.items()
        for name, content in read_folder(folder).items()
    }


def python_folder(pyodide: Package, wheels: list[Package], scratch: Path) -> Files:
    with zipfile.ZipFile(io.BytesIO(pyodide.files["python_stdlib.zip"])) as archive:
        library = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    library = _without(_UNUSED_LIBRARY, library)
    theirs = {name: content for wheel in wheels for name, content in wheel.files.items()}
    write_folder(pyodide.files | {"python_stdlib.zip": _zipped(library)}, scratch)
    write_folder({"compiling.py": (HERE / "compiling.py").read_bytes()}, scratch)
    write_folder(library, scratch / "library")
    write_folder(_without(_UNUSED_PACKAGES, theirs), scratch / "packages")
    write_folder(_without(_UNUSED_PACKAGES, _ours()), scratch / "app")
    run("node", "--input-type=module", "--eval", " ".join(_RUN_PYTHON.split()), folder=scratch)
    lock = json.loads(pyodide.files["pyodide-lock.json"]) | {"packages": {}}
    return {
        # Not every host knows that .mjs is JavaScript.
        "pyodide.js": pyodide.files["pyodide.mjs"],
        "pyodide.asm.js": pyodide.files["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide.files["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "library.zip": _zipped(read_folder(scratch / "library")),
        # These are two files, because most updates change only the app.
        **{f"{name}.xz": _tar_xz(read_folder(scratch / name)) for name in ("packages", "app")},
    }
