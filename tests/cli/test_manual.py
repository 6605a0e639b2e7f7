"""The manual's pages on commands, scenarios and decks say what the program does."""

import re
import shlex

import pytest
import typer

from judge.cli.commands import app
from judge.rulebook.files import built_in
from judge.scenario.board import CARD_KEYS
from judge.scenario.expect import KEYS as EXPECT_KEYS
from judge.scenario.reader import KEYS

COMMANDS = typer.main.get_command(app).commands


def page(name):
    return (built_in("site") / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\b[^\n]*\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def sections():
    return dict(part.split("\n", 1) for part in page("commands.md").split("\n## ")[1:])


def test_the_page_has_a_section_and_a_link_for_each_command_and_no_other():
    assert set(sections()) - {"What they share"} == set(COMMANDS)
    assert set(re.findall(r"\]\(#([\w-]+)\)", page("commands.md"))) == set(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_section_has_every_option_of_its_command_and_no_other(name):
    own, shared = (set(re.findall(r"(?<=`)--?[a-z][\w-]*", sections()[each])) for each in (name, "What they share"))
    options = [set(each.opts) for each in COMMANDS[name].params if each.param_type_name == "option"]
    assert [spellings for spellings in options if not spellings & (own | shared)] == []
    assert own <= set().union(*options)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_uses_only_real_options(judge, name):
    result = judge(name, "--help")
    (example,) = re.findall(rf"Example: judge {name}\b(.*?)\n\n", result.out, re.DOTALL)
    used = {word for word in shlex.split(re.sub(r"-\n\s*", "-", example)) if re.match("--?[a-z]", word)}
    assert result.code == 0
    assert used <= {spelling for each in COMMANDS[name].params for spelling in each.opts}


def test_the_scenario_page_has_every_key():
    assert [
        key for key in (*KEYS, *CARD_KEYS, *EXPECT_KEYS) if not re.search(f"`{key}[`:]", page("scenarios.md"))
    ] == []


def test_the_scenario_pages_examples_pass(judge, write):
    examples = blocks("scenarios.md", "yaml")
    result = judge("check", write("examples.yaml", "---\n".join(examples)), "--json")
    assert result.code == 0, result.out
    assert result.json["passed"] >= len(examples) > 0


def test_the_deck_pages_examples_work(judge, write):
    (link,) = re.findall(r"'(ydke://.*)'", page("decks.md"))
    write("club.yaml", *blocks("decks.md", "yaml"))
    report = judge("deck", link, "-r", "club.yaml", "--json").json
    assert (report["checked"], report["ruled"], report["slots"]) == ("the club list", 3, 3)
