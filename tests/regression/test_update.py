import json
import os

import pytest

BOARD = "ruleset: starlight\nA: {hand: [Fire Bolt]}  # one spell\nplay: [{activate: Fire Bolt}]\n"
ZERO_TIE = """\
ruleset: [edison, modern]
phase: battle
A: {monsters: [{card: Left, atk: 0}]}
B: {monsters: [{card: Right, atk: 0}]}
play: [{attack: Left, target: Right}]
"""


@pytest.fixture
def updated(judge, tmp_path):
    """The content of a file after --update, which must leave it passing and be needed only once."""

    def run(content, name="duel.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        assert judge("check", "--update", name).code == 0
        assert judge("check", "--update", name, "--json").json["updated"] == 0
        return path.read_bytes().decode() if isinstance(content, str) else path.read_bytes()

    return run


def test_a_missing_expectation_is_added_after_the_last_key(updated):
    text = updated(f"# héad\n{BOARD}\n# tail\n--- # next\n{BOARD}expect: {{verdict: legal}}\n")
    assert text.startswith(f"# héad\n{BOARD}expect:\n  verdict: legal\n")
    assert "B: {life: 3200, " in text
    assert text.endswith(f"  chains: [[Fire Bolt]]\n\n# tail\n--- # next\n{BOARD}expect: {{verdict: legal}}\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("expect:\n  # why\n  B: {life: 1}   # so\n", "expect:\n  # why\n  B: {life: 3200}   # so\n"),
        ("expect: {B: {life: 1, soul: 3}}", "expect: {B: {life: 3200, soul: 3}}"),
        (
            "expect:\n  A:\n    graveyard:\n      # inner\n      - Surge  # last\n    life: 4000\n",
            "expect:\n  A:\n    graveyard: # inner\n      [Fire Bolt]  # last\n    life: 4000\n",
        ),
    ],
)
def test_only_the_unmet_values_change(updated, before, after):
    assert updated(BOARD + before) == BOARD + after


@pytest.mark.parametrize(
    "expect", ["", "expect:\n", "expect: {A: {monsters: []}}\n", "expect: {A: {life: 1, monsters: [Left]}}\n"]
)
def test_rulesets_that_part_get_an_expectation_each(updated, expect):
    assert "under:" in updated(ZERO_TIE + expect)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encoding_and_line_endings_are_kept(updated, encoding):
    before = f"title: Ryko’s café\n{BOARD}".replace("\n", "\r\n").encode(encoding)
    after = updated(before)
    assert after.startswith(before)
    assert after.decode(encoding).count("\n") == after.decode(encoding).count("\r\n") > 3


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"```yaml\n{BOARD}", "```\n"),
        (f"%YAML 1.2\n---\n{BOARD}", "...\n%YAML 1.2\n---\n"),
        (BOARD.replace(" ", "\xa0"), ""),
        ("title: “One: two”\nruleset: starlight\nA: {hand: [Fire Bolt]}\nplay:\n  – {activate: Fire Bolt}\n", ""),
        ("ruleset: edison\nA: {hand: [Sasuke Samurai #4, Ryko, Lightsworn Hunter]}\n", ""),
    ],
)
def test_what_was_pasted_stays_as_it_was_typed(updated, before, after):
    text = updated(before + after)
    assert text.startswith(f"{before}expect:\n  verdict: legal\n")
    assert text.endswith(after)


def test_a_key_is_found_however_it_is_spelt(updated):
    assert updated(BOARD + "Expect: {b: {Life: 1}}\n") == BOARD + "Expect: {b: {Life: 3200}}\n"


def test_a_scenario_on_the_line_of_its_marker_keeps_the_marker(updated):
    assert updated("--- {ruleset: starlight}\n" * 2).count("--- {ruleset: starlight, expect: {") == 2


def test_a_name_that_the_encoding_lacks_is_not_lost(judge, write, tmp_path):
    write("house.yaml", "extends: edison\ncards: {Star ☆ Child: {kind: monster, level: 1, atk: 0, def: 0}}")
    before = "title: Ryko’s café\nruleset: ./house.yaml\nA: {monsters: [Star Child]}\n".encode("cp1252")
    (tmp_path / "duel.yaml").write_bytes(before)
    result = judge("check", "--update", "duel.yaml")
    assert (result.code, (tmp_path / "duel.yaml").read_bytes()) == (2, before)
    assert "Save it as UTF-8" in result.err


def test_json_stays_json(updated):
    scenario = {"ruleset": "starlight", "A": {"hand": ["Fire Bolt"]}, "play": [{"activate": "Fire Bolt"}]}
    both = json.loads(updated(json.dumps([scenario, scenario], indent=2), "duel.json"))
    assert [each["expect"]["B"]["life"] for each in both] == [3200, 3200]


def test_a_value_that_something_else_shares_is_not_touched(judge, write):
    path = write("duel.yaml", "ruleset: starlight\nexpect: {B: {life: &n 900}}\nA: {life: *n}\n")
    before = path.read_text()
    result = judge("check", "--update", path)
    assert (result.code, path.read_text()) == (2, before)
    assert "left as it was" in result.err


def test_a_failure_while_writing_loses_nothing(judge, write, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write("duel.yaml", BOARD)
    monkeypatch.setattr(os, "fsync", full)
    assert "no space left" in judge("check", "--update", path).err
    assert (path.read_text(), os.listdir(tmp_path)) == (BOARD, ["duel.yaml"])


def test_links_and_permissions_are_kept(judge, write, tmp_path):
    path = write("real.yaml", BOARD)
    path.chmod(0o640)
    (tmp_path / "link.yaml").symlink_to(path)
    judge("check", "--update", "link.yaml")
    assert "expect:" in path.read_text()
    assert (tmp_path / "link.yaml").is_symlink()
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("arguments", [(), ("-",), ("duel.yaml", "--ruleset", "edison")])
def test_what_cannot_be_updated_is_refused(judge, arguments):
    result = judge("check", "--update", *arguments)
    assert result.code == 2
    assert "--update" in result.err
