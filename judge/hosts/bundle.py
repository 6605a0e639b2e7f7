"""Adds the engine to a built site, so that on any static host it answers questions and has its editor, offline too."""

from __future__ import annotations

import shutil
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from judge.engine.state.game import Game
from judge.hosts import pyodide as runtime
from judge.hosts.knowledge import pack
from judge.publish import offline
from judge.scenario.reader import Scenario

ASSETS = "assets/editor"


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
    (engine / "knowledge.json").write_text(pack(games, scenarios, indexed=True), "utf-8")
    (site_dir / ASSETS / "host.js").write_text('export default "browser";\n', "utf-8")
    offline.add_files(site_dir, [f"{ASSETS}/host.js", *(f"engine/{file.name}" for file in engine.iterdir())])
