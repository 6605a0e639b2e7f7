"""Gathers what a browser needs to run this package: Pyodide, and the libraries that the engine imports."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from judge.rulebook.errors import InputError, Place

VERSION = "314.0.8"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_PURE = {
    "annotated-types": "annotated_types",
    "chardet": "chardet",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "networkx": "networkx",
    "pydantic": "pydantic",
    "lark": "lark",
    "pyyaml": "yaml",
    "typing-extensions": "typing_extensions",
    "typing-inspection": "typing_inspection",
}
"""Distributions, with their modules, that run without their compiled parts. They are copied from this environment."""
_UNUSED = {"__pycache__", "tests", "_data", "v1"}
_PATIENCE = 300


def runtime(folder: Path | None = None) -> Path:
    """A folder with the `RUNTIME` files: *folder*, or else the pinned npm package, which is fetched once."""
    if folder is None:
        way_out = f"Or unpack Pyodide {VERSION} into a folder and give --pyodide FOLDER."
        return from_npm("pyodide", VERSION, RUNTIME, way_out)
    if missing := [name for name in RUNTIME if not (folder / name).is_file()]:
        raise InputError(Place(str(folder)), f"no {missing[0]} here. Unpack Pyodide {VERSION} into this folder.")
    return folder


def libraries(folder: Path) -> Iterator[tuple[str, bytes]]:
    """The files of this package and of its libraries, with their licences, for the Pyodide in *folder*."""
    with zipfile.ZipFile(_core_wheel(folder)) as wheel:
        yield from ((name, wheel.read(name)) for name in wheel.namelist() if not name.endswith("/"))
    yield from own_files()
    for distribution, module in _PURE.items():
        yield from _files(module, (".py", ".bin"))  # chardet's models
        for file in metadata.files(distribution) or ():
            if file.name.upper().startswith(("LICEN", "COPYING")) and Path(file.locate()).exists():
                yield f"licences/{distribution}/{file.name}", file.read_binary()


def own_files() -> Iterator[tuple[str, bytes]]:
    return _files("judge", (".py", ".yaml", ".txt", ".md", ".lark"))


def _files(module: str, suffixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(module)
    assert spec and spec.origin, f"{module} is a dependency"
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        yield origin.name, origin.read_bytes()
        return
    for file in sorted(origin.parent.rglob("*")):
        name = file.relative_to(origin.parent.parent)
        if file.suffix in suffixes and _UNUSED.isdisjoint(name.parts):
            yield name.as_posix(), file.read_bytes()


def _cache() -> Path:
    return user_cache_path("tcg-judge", appauthor=False, ensure_exists=True)


def from_npm(package: str, version: str, files: Sequence[str], way_out: str = "") -> Path:
    """A folder in the user's cache with these *files* of an npm package, which is fetched only if they are missing."""
    folder = _cache() / f"{package}-{version}"
    if all((folder / name).is_file() for name in files):
        return folder
    if not (npm := shutil.which("npm")):
        raise InputError(None, f"npm is needed to fetch {package}; it comes with Node.js. {way_out}")
    with tempfile.TemporaryDirectory(dir=_cache()) as scratch:
        _run([npm, "pack", f"{package}@{version}"], scratch, f"npm could not fetch {package}", way_out)
        folder.mkdir(exist_ok=True)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for name in files:
                member = archive.extractfile(f"package/{name}")
                assert member
                Path(scratch, name).write_bytes(member.read())
                Path(scratch, name).replace(folder / name)
    return folder


def _core_wheel(folder: Path) -> Path:
    """pydantic's compiled core for this Pyodide, in the very version that the installed pydantic demands."""
    version = metadata.version("pydantic-core")
    try:
        info = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]
        abi, python = info["abi_version"], ".".join(info["python"].split(".")[:2])
    except (ValueError, LookupError, TypeError):
        raise InputError(Place(str(folder / "pyodide-lock.json")), "this is not Pyodide's lock file.") from None
    pattern = f"pydantic_core-{version}-*_{abi}_wasm32.whl"
    if found := next(folder.glob(pattern), None) or next(_cache().glob(pattern), None):
        return found
    with tempfile.TemporaryDirectory(dir=_cache()) as scratch:
        download = ["download", "--no-deps", "--only-binary=:all:", f"pydantic-core=={version}"]
        target = [f"--platform=pyemscripten_{abi}_wasm32", f"--python-version={python}"]
        _run(
            [sys.executable, "-m", "pip", "--disable-pip-version-check", *download, *target],
            scratch,
            f"pip could not fetch pydantic-core {version} for Pyodide",
            f"Upgrade pydantic, or put {pattern} in {folder}.",
        )
        wheel = next(Path(scratch).glob("*.whl"))
        return wheel.replace(_cache() / wheel.name)


def _run(command: list[str], folder: str, failure: str, way_out: str) -> None:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=_PATIENCE)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(None, f"{failure} ({error}). {way_out}") from None
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if line.strip()]
        cause = next((line for line in said if "error" in line.lower()), said[-1] if said else "no reason given")
        raise InputError(None, f"{failure} ({cause.strip()}). {way_out}")
