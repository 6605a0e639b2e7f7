"""A diff neither hides a change nor invents one, and says each in an author's words."""

import subprocess

import pytest

from judge import games
from judge.regression.diff import diff
from judge.regression.inherited import inherited
from judge.rulebook.files import built_in
from judge.scenario.reader import read

BOTH = "readings: {equal-spirit: both-destroyed}\n"


@pytest.fixture
def report(judge, duels, amend):
    """Against the two scenarios alone."""
    return lambda text: judge("diff", "starlight", amend(f"format: 2\n{text}"), "scenarios", "--json")


@pytest.mark.parametrize(
    "unused",
    [
        "zones: {sanctuary: {role: reserve}}",
        "resources: {favour: {start: 2}}",
        "resources: {level: {shown: true}, soul: {shown: false}}",
        "shown: [form]",
        "zones: {followers: {positions: [face-up, set]}}",
    ],
)
def test_what_nothing_uses_overturns_nothing(duels, amend, judge, unused):
    old, new = games.load("starlight"), games.load(amend(unused))
    for found in (diff(old, new, read([duels])), diff(new, old, read([duels]))):
        assert (found.ruled, found.changed) == (2, [])


def test_a_new_resource_that_is_used_counts(report):
    effect = "{cost: {spend: {favour: 1}}, do: {damage: 800}}"
    result = report(f"resources: {{favour: {{start: 2}}}}\ncards: {{Fire Bolt: {{effects: {effect}}}}}")
    assert [each["id"] for each in result.json["changed"]] == ["bolt"]


def test_a_rule_with_effects_is_a_cause(report):
    rule = "{statement: Damage hurts., effects: {when: {takes-damage: you}, do: {draw: 1}}}"
    result = report(
        f"rules: {{house.pain: {rule}}}\nsettings: {{hand-limit: 9}}\nmoments: {{takes-damage: {{text: is hurt}}}}"
    ).json
    assert [each["causes"] for each in result["changed"]] == [["rule house.pain added"]]
    assert ("Damage hurts.", 1) in [(each["now"], each["overturns"]) for each in result["summary"]]


def test_a_project_is_held_to_the_rulings_that_it_inherits(judge, write):
    judge("init", ".", "--name", "p", "--extends", "starlight")
    write("v2.yaml", f"extends: p\n{BOTH}")
    result = judge("diff", "p", "v2.yaml", "--json")
    assert result.code == 1
    assert result.json["ruled"] == result.json["inherited"] + 3
    assert result.json["changed"] and all(each["inherited"] for each in result.json["changed"])


def test_rulings_are_inherited_from_another_project(judge, write, monkeypatch):
    judge("init", "first")
    judge("init", "second", "--extends", "first/rules/first")
    monkeypatch.chdir("second")
    assert any(each["inherited"] for each in judge("diff", "../first/rules/first", "second", "--json").json["changed"])


def test_no_shortcut_hides_a_ruling(judge, amend):
    old = games.load("starlight")
    new = games.load(amend(f"{BOTH}settings: {{paying-last-life: allowed}}\ncards: {{Iron Sentinel: {{spirit: 900}}}}"))
    scenarios = list(inherited([built_in("scenarios") / "starlight"], [old]))
    found = diff(old, new, [], scenarios)
    assert [each.scenario for each in found.changed] == [
        each for each in scenarios if found.comparison.overturned(each)
    ]
    assert found.changed


def test_the_report_opens_with_each_change_and_two_headlines(judge, duels, amend):
    lines = judge("diff", "starlight", amend(BOTH), "scenarios").out.splitlines()
    assert lines[2:5] == [
        "1. When followers of equal spirit battle, both are destroyed.",
        "   Was: When followers of equal spirit battle, neither is destroyed.",
        "   It overturns 1 ruling. For example: Equal spirit destroys nobody",
    ]
    assert [line.split()[0] for line in lines[5:7]] == ["Before:", "After:"]


@pytest.mark.parametrize(
    "change",
    [
        "cards: {Surge: {effects: {do: {damage: 1}}}}",
        "settings: {hand-limit: 4}",
        "timing: {last-stand: {after: during-combat, chains: one}}",
        "cards: {Ember: {kind: spell, subtype: ordinary, effects: {do: {damage: 100}}}}",
    ],
)
def test_a_board_is_staged_for_a_change_that_no_ruling_notices(report, rule, change):
    result = report(change)
    (item,) = result.json["summary"]
    assert (result.code, item["overturns"]) == (0, 0)
    assert item["example"]["before"] != item["example"]["after"]
    assert rule(str({**item["example"]["staged"], "ruleset": "house.yaml"})).verdict != "error"


def test_a_revision_keeps_its_card_files(judge, write):
    write("rules/house/ruleset.yaml", "format: 2\nextends: starlight\ncard-files: {folder: cards}")
    card = write("rules/house/cards/e/ember.yaml", "{name: Ember, kind: spell, effects: {do: {damage: 100}}}")
    write("ember.yaml", "ruleset: house\nA: {hand: [Ember]}\nplay: [{activate: Ember}]")
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm first"):
        subprocess.run(["git", *command.split()], check=True)
    card.write_text(card.read_text().replace("100", "200"))
    (item,) = judge("diff", "HEAD:rules/house", "house", "ember.yaml", "--json").json["summary"]
    assert (item["overturns"], "100" in item["was"], "200" in item["now"]) == (1, True, True)
