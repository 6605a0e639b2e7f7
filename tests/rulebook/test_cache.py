"""What is kept between runs saves time, and can change no ruling."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import judge as package
from judge import games
from judge.rulebook import cache, snapshot
from judge.rulebook.files import built_in
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.yamlfile import Map, Seq


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def places(value):
    if isinstance(value, Map | Seq):
        for key in value if isinstance(value, Map) else range(len(value)):
            yield value.place(key)
            yield from places(value[key])


@pytest.mark.parametrize("name", ["edison", "modern", "ygo-2009", "starlight"])
def test_a_kept_ruleset_is_the_one_that_was_read(name):
    path = built_in("rules") / name
    assert snapshot.recall(path) is None
    read, kept = Ruleset.read(path), snapshot.recall(path)
    assert (kept.data, kept.book, tuple(kept.paths)) == (read.data, read.book, read.paths)
    assert list(places(kept.data)) == list(places(read.data))


@pytest.mark.parametrize(
    "damage", [lambda text: text[:40], lambda text: text.replace(b"8000", b"9000"), lambda _: b"\xff", lambda _: b"[]"]
)
def test_a_damaged_cache_is_passed_over(folder, tmp_path, damage):
    cache.keep("life", tmp_path, "key", {"life": 8000, "of": "each player"})
    assert cache.recall("life", tmp_path, "key")["life"] == 8000
    assert cache.recall("life", tmp_path, "another key") is None
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.recall("life", tmp_path, "key") is None


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file in the folder's place")
    assert Ruleset.read(built_in("rules") / "edison").pool.named("Sangan")


WATCHED = """
import sys
sys.addaudithook(lambda event, args: event in ("open", "os.scandir") and "cards" in str(args[0]) and print(args[0]))
from judge import games
ruleset = games.load("edison").ruleset
shura = ruleset.cards[ruleset.card_named("shura")]
print(shura["atk"], ruleset.options["starting-life"].value, "networkx" in sys.modules)
"""


def test_an_installed_package_starts_from_what_it_came_with(familiar_rules, tmp_path):
    data = (
        shutil.copytree(Path(package.__file__).parent, tmp_path / "judge", ignore=shutil.ignore_patterns("_data"))
        / "_data"
    )
    shutil.copytree(familiar_rules, data / "rules")

    def run(code):
        env = os.environ | {"PYTHONPATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=env, text=True).splitlines()

    run("import judge.rulebook.ruleset as r; r.write_shipped_cache(r.built_in('cache'))")
    *opened, answer = run(WATCHED)
    assert answer == "1800 8000 False"
    inside = {Path(each).name for each in opened if Path(each).is_relative_to(data / "rules/yugioh/cards")}
    assert inside == {"pool.csv", "tokens.csv", "blackwing-shura-the-blue-flame.yaml"}
    assert not (tmp_path / "cache").exists()
    settings = data / "rules/yugioh/settings.yaml"
    settings.write_text(settings.read_text("utf-8").replace("8000", "7000"), "utf-8")
    assert run(WATCHED)[-1] == "1800 7000 False"


def test_a_change_to_one_ruleset_leaves_the_others_loaded(write):
    kept = games.load("starlight")
    for life in (10, 2000):
        path = write("house.yaml", f"extends: starlight\nsettings: {{starting-life: {life}}}")
        assert games.load(str(path)).value("starting-life") == life
    assert games.load("starlight") is kept
