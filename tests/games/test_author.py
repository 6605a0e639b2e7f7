"""An author's ideas, as rules and cards of their own."""

from pathlib import Path

from judge.wording.rulings import to_json

FOLDER = Path(__file__).parent / "author"


def test_they_work(judge):
    result = judge("check", str(FOLDER / "scenarios.yaml"))
    assert result.code == 0, result.out


def test_lint_stages_them_all(judge):
    result = judge("lint", *map(str, (FOLDER / "rules").iterdir()))
    assert [line.rpartition(": ")[2] for line in result.out.splitlines()] == ["clean"] * 4


def test_the_steps_cite_the_rule_whose_effect_decides(rule):
    board = "phase: battle, A: {followers: [Dusk Colossus], follower_deck: 3}, B: {followers: [Lantern Page]}"
    play = "{attack: Dusk Colossus, target: Lantern Page}"
    steps = to_json(rule(f"{{ruleset: '{FOLDER / 'rules/house.yaml'}', {board}, play: [{play}]}}"))["steps"]
    assert [step["kind"] for step in steps if "house.desperate" in step["rules"]] == ["berserk"]
    assert [step["kind"] for step in steps if "house.mourning" in step["rules"]] == ["applies", "damage"]


def test_the_starter_with_blockers_and_a_stack(judge, monkeypatch):
    assert judge("init", "raids", "--starter", "stack", "--extends", "edison").code == 2
    assert judge("init", "raids", "--starter", "stack").code == 0
    monkeypatch.chdir("raids")
    checked = judge("check", "--json").json
    assert (checked["passed"], checked["failed"], checked["errors"]) == (8, 0, 0)
    assert judge("lint").out == "raids: clean\n"
