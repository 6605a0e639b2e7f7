"""Files of format 1 keep their meaning."""

import json
import sys

import pytest


def outcomes(rulings):
    for ruling in rulings:
        assert ruling["verdict"] != "error", ruling["reason"]
        name = f"{ruling['id'] or ruling['title']} under {ruling['ruleset']}"
        for key in ("verdict", "stopped_at", "chains", "depends_on"):
            yield f"{name}: {key} = {json.dumps(ruling[key])}"
        yield from values(ruling["final"], f"{name}: final")


def values(value, path):
    """Each value by its path, so that a mapping may gain keys, but a list no entries."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from values(each, f"{path}.{key}")
    elif isinstance(value, list) and any(isinstance(each, dict) for each in value):
        yield f"{path} has {len(value)}"
        for number, each in enumerate(value):
            yield from values(each, f"{path}[{number}]")
    else:
        yield f"{path} = {json.dumps(value)}"


@pytest.mark.parametrize("name", ["yugioh", "starlight", "own-rules"])
def test_scenarios_are_ruled_as_they_were(files, judge, pinned, name):
    pinned(f"rulings-{name}", outcomes(judge("run", f"scenarios/{name}.yaml", "--json").json["rulings"]))
    checked = judge("check", f"scenarios/{name}.yaml")
    assert checked.code == 0, checked.out + checked.err


def test_a_users_rulesets_are_sound(files, judge):
    linted = judge("lint", "amended", "local")
    assert linted.code == 0, linted.out + linted.err


@pytest.mark.parametrize("project", ["game", "house"])
def test_a_project_from_init_still_checks_and_lints(files, judge, pinned, monkeypatch, project):
    monkeypatch.chdir(project)
    for command in ("check", "lint"):
        result = judge(command)
        assert result.code == 0, result.out + result.err
    pinned(f"rulings-{project}", outcomes(judge("run", "--json").json["rulings"]))


def test_a_package_adds_a_word(files, judge, write, monkeypatch, request):
    write("package/judge_mirrors-1.dist-info/METADATA", "Name: judge-mirrors\nVersion: 1\n")
    write("package/judge_mirrors-1.dist-info/entry_points.txt", "[judge.games]\nmirrors = mirrors:WORDS\n")
    monkeypatch.syspath_prepend(files / "package")
    request.addfinalizer(lambda: sys.modules.pop("mirrors", None))
    cards = "{Mirror: {kind: tactic, effects: {do: swap-life}}}"
    write("mine.yaml", f"{{extends: game/rules/game, game: mirrors, cards: {cards}}}")
    write("swap.yaml", "{ruleset: mine.yaml, A: {life: 3, hand: [Mirror]}, play: [{activate: Mirror}]}")
    (ruling,) = judge("run", "swap.yaml", "--json").json["rulings"]
    assert (ruling["final"]["A"]["life"], ruling["final"]["B"]["life"]) == (20, 3)
    assert "A swaps life with the opponent, and has 20." in [step["text"] for step in ruling["steps"]]
    assert judge("show", "Mirror", "--ruleset", "mine.yaml").code == 0
