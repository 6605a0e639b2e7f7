"""The Python API and the entry points."""

import inspect
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest

import judge as api

CALLS = {
    "run": lambda: api.run("scenarios/yugioh.yaml"),
    "ask": lambda: api.ask("can I book of moon in dmg step?", "edison"),
    "when": lambda: api.when("Honest", ["edison", "modern"]),
    "options": lambda: api.options("duel.yaml", at="attack-declaration", id="duel"),
    "explore": lambda: api.explore(Path("duel.yaml"), "modern", limit=100, pending=True, id="duel"),
    "search": lambda: api.search("damage step", "edison", limit=3),
    "show": lambda: api.show("Mirror Force", "edison"),
}


def signature(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        yield f"{name} takes {each.name}"
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{name} takes {each.name} at {place}"
        if each.default is not each.empty:
            yield f"{name} takes {each.name}, by default {each.default!r}"


def test_the_names_and_their_signatures(pinned):
    facts = list(api.__all__)
    for name in api.__all__:
        if inspect.isfunction(function := getattr(api, name)):
            facts += signature(name, function)
    pinned("python", facts)


@pytest.mark.parametrize("name", CALLS)
def test_the_keys_of_a_result(files, pinned, shape, name):
    pinned(f"python-{name}", shape(CALLS[name]()))


def test_bad_input_raises_input_error(files):
    with pytest.raises(api.InputError):
        api.when("Zzyzx Qwerty", "edison")
    assert api.run({"ruleset": "edison", "A": {"hand": ["Zzyzx Qwerty"]}})["rulings"][0]["verdict"] == "error"


def test_a_session(files, pinned, shape):
    session = api.play("duel.yaml", "modern", id="duel")
    assert [(move.player, move.kind) for move in session.moves] == [("B", "play"), ("B", "pass")]
    assert "Mirror Force" in session.moves[0].text
    assert (session.at_rest, session.over) == (False, False)
    session.take(session.moves[0])
    assert session.at_rest
    assert session.plays() == [{"attack": "a 1900 attacker"}, {"activate": "Mirror Force"}]
    assert api.run(session.scenario())["rulings"][0]["final"] == session.board()
    pinned("python-session", shape({"board": session.board(), "scenario": session.scenario()}))
    session.undo()
    session.finish()
    assert (session.over, session.board()["winner"]) == (True, "A")


def test_the_entry_points(pinned):
    project = tomllib.loads((Path(api.__path__[0]).parent / "pyproject.toml").read_text("utf-8"))["project"]
    facts = [f"package {project['name']}", *(f"extra {name}" for name in project["optional-dependencies"])]
    for group, points in {"scripts": project["scripts"], **project["entry-points"]}.items():
        facts += [f"{group} {name}" for name, target in points.items() if resolve_name(target)]
    pinned("entry-points", facts)
