from pathlib import Path

import pytest


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("extends", [None, "starlight", "ygo-2009", "edison", "modern"])
def test_a_new_project_passes_its_own_checks(judge, monkeypatch, extends):
    made = judge("init", "House Rules", "--json", *(["--extends", extends] if extends else []))
    assert made.json["ruleset"] == "house-rules"
    assert {*map(Path, made.json["written"])} == set(contents(Path("House Rules")))
    monkeypatch.chdir("House Rules")
    checked = judge("check", "--json").json
    assert checked["passed"] >= 3 and (checked["failed"], checked["errors"]) == (0, 0)
    assert judge("lint").code == 0
    assert extends or judge("coverage", "--fail-under", "100").code == 0


def test_a_game_of_ones_own_can_be_extended(judge, monkeypatch):
    judge("init", "first")
    assert judge("init", "second", "--extends", "first/rules/first").code == 0
    monkeypatch.chdir("second")
    assert judge("check").code == 0


def test_nothing_is_written_where_a_project_is(judge, tmp_path):
    judge("init", "duel")
    Path("duel/rules/duel/cards.yaml").write_text("cards: {}\n")
    Path("duel/README.md").unlink()
    before = contents(tmp_path)
    again = judge("init", "duel")
    assert again.code == 2 and "nothing was written" in again.err
    assert contents(tmp_path) == before


def test_other_files_are_kept(judge, write):
    readme = write("duel/README.md", "Mine.\n")
    made = judge("init", "duel")
    assert made.code == 0 and "kept  duel/README.md" in made.out
    assert readme.read_text() == "Mine.\n"


@pytest.mark.parametrize(
    ("folder", "name"),
    [("edison", "my-edison"), ("2010", "my-2010"), ("!!", "my-game"), ("null", "null"), ("星光", "星光")],
)
def test_any_folder_name_gives_a_ruleset_that_hides_no_other(judge, monkeypatch, folder, name):
    assert judge("init", folder, "--json").json["ruleset"] == name
    monkeypatch.chdir(folder)
    assert judge("check").code == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["duel", "--extends", "edisn"], 'Did you mean "edison"?'),
        (["duel", "--name", "../up"], "will not do as a name"),
        (["duel", "--name", "modern"], "already"),
        (["notes.txt"], "notes.txt: this is not a folder"),
    ],
)
def test_a_wrong_call_writes_nothing(judge, write, tmp_path, arguments, message):
    notes = write("notes.txt", "Mine.\n")
    result = judge("init", *arguments)
    assert result.code == 2 and message in result.err
    assert list(tmp_path.iterdir()) == [notes]
