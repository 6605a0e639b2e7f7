"""A package that was written against the release's modules still runs."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import judge as package

HELPERS = {
    "judge.engine.definitions": "Action Amount Flow Pick Face",
    "judge.engine.vocabulary": "GENERAL Verb Vocabulary",
    "judge.engine.primitives": "move change_resource",
    "judge.engine.acts": "Act Event Refusal",
    "judge.engine.continuous": "stat forbidder",
    "judge.engine.language.source": "Source",
    "judge.engine.language.selectors": "selector",
    "judge.engine.language.amounts": "amount",
    "judge.engine.language.conditions": "condition",
    "judge.publish.service": "Service",
}


@pytest.mark.parametrize("module", HELPERS)
def test_an_old_path_has_its_helpers(module):
    assert [name for name in HELPERS[module].split() if not hasattr(import_module(module), name)] == []
    assert not hasattr(import_module(module), "no_such_helper")


def test_a_path_that_never_was_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        import_module("judge.engine.no_such_module")


def test_the_releases_plain_game_runs_as_a_package(files, release, write):
    for source in (release / "judge/games/plain").glob("*.py"):
        write(f"site/old_plain/{source.name}", source.read_text("utf-8").replace("judge.games.plain", "old_plain"))
    write("site/old_plain-1.dist-info/METADATA", "Name: old-plain\nVersion: 1\n")
    write("site/old_plain-1.dist-info/entry_points.txt", "[judge.games]\nold-plain = old_plain:WORDS\n")
    write("old.yaml", "{extends: game/rules/game, game: old-plain}")
    paths = os.pathsep.join([str(files / "site"), str(Path(package.__file__).parents[1])])
    command = [sys.executable, "-m", "judge", "check", "game/scenarios", "--ruleset", "old.yaml"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert not done.stdout.startswith("0 passed")
