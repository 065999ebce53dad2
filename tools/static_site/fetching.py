"""Fetches the pinned packages with pip and npm, from wherever those are set to look."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import zipfile
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from pnp import PnpError

Files = dict[str, bytes]  # The keys are relative paths.

HERE = Path(__file__).parent
PYTHON = "3.14"  # This is the version inside the pinned Pyodide.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_NPM = {
    # Version 314.0.8 uses wasm-gc on iOS, where that crashes iOS 18. See docs/site.md.
    "pyodide": (
        "314.0.7",
        "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
    ),
    # Pyodide's package has no licence texts.
    "spdx-license-list": (
        "6.12.0",
        "sha512-+nUYqm3aZMSHbjsthK+i/HHI2okTElCvqwUd4k8QcSk+FTGgjq+fsdFj2wZOaX6XmR2JdWhf/NeflNnvKOjcnQ==",
    ),
}


class Package(NamedTuple):
    name: str
    version: str
    files: Files


def integrity(content: bytes, algorithm: str = "sha256") -> str:
    """Returns a hash in the Subresource Integrity format, which npm and browsers use."""
    return f"{algorithm}-{b64encode(hashlib.new(algorithm, content).digest()).decode()}"


def read_folder(folder: Path) -> Files:
    found = (file for file in sorted(folder.rglob("*")) if "__pycache__" not in file.parts)
    return {f.relative_to(folder).as_posix(): f.read_bytes() for f in found if f.is_file()}


def write_folder(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def run(program: str, *arguments: object, folder: Path | None = None) -> None:
    if not (path := shutil.which(program)):
        raise PnpError(f"building the site needs {program}. Install Node.js 20 or later.")
    done = subprocess.run([path, *map(str, arguments)], cwd=folder, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")[-3000:]
        raise PnpError(f"{Path(program).name} failed:\n{said}")


def from_npm(name: str, scratch: Path) -> Package:
    version, pinned = _NPM[name]
    run("npm", "pack", f"{name}@{version}", "--ignore-scripts", "--pack-destination", scratch)
    archive = scratch / f"{name}-{version}.tgz"
    if (found := integrity(archive.read_bytes(), "sha512")) != pinned:
        raise PnpError(f"{archive.name} is not the pinned package: its hash is {found}.")
    with tarfile.open(archive) as tar:
        files = {
            member.name.removeprefix("package/"): stream.read()
            for member in tar
            if (stream := tar.extractfile(member))
        }
    return Package(name, version, files)


def wheels(scratch: Path) -> list[Package]:
    run(
        sys.executable,
        *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--require-hashes"),
        *(f"--platform={platform}" for platform in _PLATFORMS),
        f"--python-version={PYTHON}",
        f"--requirement={HERE / 'requirements.txt'}",
        f"--dest={scratch}",
    )
    found = []
    for path in sorted(scratch.glob("*.whl")):
        name, version, *_ = path.name.split("-")
        with zipfile.ZipFile(path) as wheel:
            files = {each: wheel.read(each) for each in wheel.namelist() if each[-1] != "/"}
        found.append(Package(name.lower(), version, files))
    return found
