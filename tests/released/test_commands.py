"""The commands, their options, their exit codes and the keys of their JSON."""

import shlex

import pytest
import typer

from judge.cli.commands import app

# By name: the folder to run in, and the command.
COMMANDS = {
    "run": (".", "run scenarios"),
    "ask": (".", "ask 'can I book of moon in dmg step?' -r edison -r modern"),
    "ask-declined": (".", "ask 'Shura Ryko blorp the wibble' -r edison"),
    "when": (".", "when Honest -r edison -r modern"),
    "when-continuous": (".", "when Jinzo -r edison"),
    "options": (".", "options duel.yaml"),
    "explore": (".", "explore duel.yaml"),
    "show-card": (".", "show Honest -r edison --kind card"),
    "show-point": (".", "show damage-calculation -r edison --kind point"),
    "show-reading": (".", "show equal-spirit -r starlight --kind reading"),
    "show-setting": (".", "show starting-life -r starlight --kind setting"),
    "show-ruleset": (".", "show edison -r edison --kind ruleset"),
    "show-ruling": (".", "show short-names -r edison --kind ruling"),
    "search": (".", "search 'mirorr force' -r edison"),
    "deck": (".", "deck deck.ydk"),
    "graph": (".", "graph edison"),
    "check": (".", "check scenarios/starlight.yaml faulty/scenario.yaml"),
    "diff": (".", "diff starlight amended scenarios/starlight.yaml"),
    "diff-search": ("house", "diff edison house --no-scenarios --search 5 --seed 1"),
    "coverage": ("game", "coverage"),
    "mutate": ("game", "mutate --kind setting --proposals 1 --search 3"),
    "lint": (".", "lint faulty/ruleset.yaml"),
    "init": (".", "init new"),
}


def test_every_command_with_its_options_and_arguments(pinned):
    group, facts = typer.main.get_command(app), []
    for name, command in {"judge": group, **group.commands}.items():
        facts.append(name)
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            words = [f"argument {arguments.index(each)}"] if each in arguments else each.opts + each.secondary_opts
            traits = {
                "exists": True,
                "may be left out": not each.required,
                "may be repeated": each.multiple or each.nargs == -1,
                "is a flag": getattr(each, "is_flag", False),
                f"is by default {each.default}": each.default is not None,
            }
            facts += [f"{name} {word} {trait}" for word in words for trait, holds in traits.items() if holds]
    pinned("commands", facts)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_keys_of_the_json(files, judge, pinned, shape, monkeypatch, name):
    folder, line = COMMANDS[name]
    monkeypatch.chdir(folder)
    monkeypatch.setattr("judge.regression.overview.BOARDS", 10)
    result = judge(*shlex.split(line), "--json")
    assert result.code != 2, result.err
    assert result.json["format"] == 1
    pinned(f"json-{name}", [f"exit code {result.code}", *shape(result.json)])


def test_the_schemas_keep_their_top_keys(judge, pinned):
    schemas = judge("schema", "--json", "--ruleset", "edison").json
    tops = {"scenario": schemas["scenario"]["definitions"]["scenario"], "ruleset": schemas["ruleset"]}
    pinned("json-schema", [f"{name} {key}" for name, top in tops.items() for key in top["properties"]])


def test_bad_input_exits_with_2(judge):
    assert judge("run", "missing.yaml").code == 2
