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


def test_the_headline_tells_the_soul_that_an_effect_moves_but_not_its_price(judge, write):
    effect = "{cost: {spend: {soul: 2}}, do: [{who: opponent, spend: {soul: 1}}, {receive: {soul: 1}}]}"
    card = f"{{card: Toll, define: {{kind: spell, subtype: ordinary, effects: {effect}}}}}"
    board = write("toll.yaml", f"ruleset: starlight\nA: {{hand: [{card}]}}\nplay: [{{activate: Toll}}]")
    headline = judge("run", board).out.partition("Because")[0]
    assert "B loses 1 soul" in headline
    assert "A gains 1 soul" in headline
    assert "2 soul" not in headline
