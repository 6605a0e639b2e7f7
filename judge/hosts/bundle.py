"""Adds the engine and a service worker to a built site, so that any static host serves the editor, offline too."""

from __future__ import annotations

import gzip
import hashlib
import json
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from judge.engine.state.game import Game
from judge.hosts import pyodide as runtime
from judge.hosts.knowledge import pack
from judge.hosts.media import media_type
from judge.scenario.reader import Scenario

ASSETS = "assets/editor"
_STORE = "offline.bin"


def add_engine(
    site_dir: Path, games: Mapping[str, Game], scenarios: Iterable[Scenario], pyodide: Path | None = None
) -> None:
    """*pyodide* is a folder that holds Pyodide; without it, the pinned version is fetched."""
    source, engine = runtime.runtime(pyodide), site_dir / "engine"
    engine.mkdir(exist_ok=True)
    for name in runtime.RUNTIME:
        shutil.copyfile(source / name, engine / name)
    with zipfile.ZipFile(engine / "judge.zip", "w") as archive:
        for name, content in runtime.libraries(source):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    (engine / "knowledge.json").write_text(pack(games, scenarios), "utf-8")
    (site_dir / ASSETS / "host.js").write_text('export default "browser";\n', "utf-8")
    _add_service_worker(site_dir)


def _add_service_worker(site_dir: Path) -> None:
    """The pages go into one file, each compressed apart, so that a visitor stores them all in a single request."""
    index: dict[str, tuple[int, int, str]] = {}
    whole: list[str] = []
    version = hashlib.sha256()
    files = sorted(file for file in site_dir.rglob("*") if file.is_file() and file.suffix not in (".map", ".gz"))
    with (site_dir / _STORE).open("wb") as store:
        for file in files:
            name = file.relative_to(site_dir).as_posix()
            if name in (_STORE, "sw.js"):
                continue
            content = _registering(file, name.count("/")) if file.suffix == ".html" else file.read_bytes()
            version.update(name.encode() + content)
            if name.startswith("engine/"):
                whole.append(name)
            else:
                start = store.tell()
                store.write(gzip.compress(content, 6, mtime=0))
                index[name] = start, store.tell(), media_type(file)
    site = {"version": version.hexdigest()[:16], "store": _STORE, "whole": whole, "index": index}
    script = (site_dir / ASSETS / "service-worker.js").read_text("utf-8")
    (site_dir / "sw.js").write_text(f"const SITE = {json.dumps(site, separators=(',', ':'))};\n{script}", "utf-8")


def _registering(page: Path, depth: int) -> bytes:
    """Have *page* start the service worker, so that a visit to any page is enough."""
    content = page.read_bytes()
    tag = f'<script type="module" src="{"../" * depth}{ASSETS}/offline.js"></script>'.encode()
    before, end, after = content.rpartition(b"</body>")
    if end and tag not in content and page.name != "404.html":
        content = before + tag + end + after
        page.write_bytes(content)
    return content
