"""A site takes the place of the last one, and of nothing else."""

import os
from pathlib import Path

import pytest

from judge.publish.out_folder import MARK, publishing
from judge.rulebook.errors import InputError


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def publish(out, files):
    faults = []
    with publishing(out, [], faults) as fresh:
        put(fresh, files)
    return faults


def test_only_its_own_files_are_replaced(tmp_path):
    mine = {"CNAME": "example.org", "robots.txt": "", ".git/HEAD": "main"}
    put(tmp_path, mine)
    publish(tmp_path, {"index.html": "1", "rulings/old.html": "1", "gone/deep/page.html": "1"})
    put(tmp_path, more := {"rulings/notes.html": "mine", "photos/hall.png": "mine"})
    assert publish(tmp_path, new := {"index.html": "2", "rulings/new.html": "2"}) == []
    assert {**contents(tmp_path), MARK: ""} == {**mine, **more, **new, MARK: ""}
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize("name", ["cards/a.html", "cards"])
def test_a_file_in_the_place_of_a_page_stays_and_is_named(tmp_path, name):
    put(tmp_path, {MARK: "", name: "mine"})
    for _ in range(2):
        (fault,) = publish(tmp_path, {"index.html": "1", "cards/a.html": "1"})
        assert fault.startswith(f"{tmp_path / name}: judge did not write this")
        assert (tmp_path / name).read_text() == "mine"


def test_a_site_of_an_earlier_version_is_replaced(tmp_path):
    mark = "judge site replaces everything in this folder but hidden files.\n"
    put(tmp_path, {MARK: mark, "index.html": "1", "rulings/old.html": "1", "sw.js": "1", "CNAME": "mine"})
    assert publish(tmp_path, {"index.html": "2"}) == []
    assert contents(tmp_path).keys() == {MARK, "index.html", "CNAME"}


def test_the_mark_cannot_name_a_file_outside(tmp_path):
    publish(out := tmp_path / "public", {"index.html": "1"})
    put(tmp_path, {"notes.txt": "mine", f"public/{MARK}": (out / MARK).read_text() + "../notes.txt\n"})
    publish(out, {"index.html": "2"})
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("failing", range(4))
def test_a_move_that_fails_leaves_the_old_site_whole(tmp_path, monkeypatch, failing):
    publish(tmp_path, {"index.html": "1", "a/old.html": "1"})
    before, replace, moves = contents(tmp_path), os.replace, []

    def full(source, target):
        if Path(target).name != MARK:
            moves.append(target)
            if len(moves) == failing + 1:
                raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(InputError, match="No space left"):
        publish(tmp_path, {"index.html": "2", "b/new.html": "2"})
    assert contents(tmp_path) == before


def test_an_engine_that_cannot_be_added_leaves_the_old_site_whole(judge, write, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    write("rules/house.yaml", "extends: starlight")
    write("scenarios/one.yaml", "ruleset: house")
    publish(tmp_path / "public", {"index.html": "1"})
    before = contents(tmp_path / "public")
    monkeypatch.setattr("mkdocs.commands.build.build", lambda config: put(Path(config.site_dir), {"index.html": "2"}))
    monkeypatch.setattr("judge.hosts.pyodide.runtime", lambda folder: folder)
    monkeypatch.setattr("judge.hosts.bundle.add_engine", fail)
    assert judge("site", "--engine", "--out", "public").code == 2
    assert contents(tmp_path / "public") == before
