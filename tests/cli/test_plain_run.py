"""`judge run` and `judge ask` read their usual arguments without Typer, and must read them as Typer does."""

import shlex

import pytest
from typer.testing import CliRunner

from judge.cli import _plain, ask, rulings
from judge.cli.commands import app


@pytest.mark.parametrize(
    "line",
    ["run", "run a b --json", "run -r edison a --ruleset x.yaml b -v", "run --markdown --verbose a", "run -r run run"],
)
def test_the_usual_arguments_mean_what_they_mean_to_typer(line, monkeypatch):
    def arguments(files, ruleset=None, cards=(), *, verbose=False, markdown=False, as_json=False):
        read.append((list(files), ruleset or None, list(cards), verbose, markdown, as_json))
        return 0

    read = []
    monkeypatch.setattr(rulings, "print_rulings", arguments)
    assert CliRunner().invoke(app, line).exit_code == 0
    arguments(**_plain(line.split()))
    assert read[0] == read[1]


@pytest.mark.parametrize(
    "line",
    ["check a", "run -", "run a -r", "run -r --json", "run -h", "run *.yaml", "run -r ~/x", "run --json --markdown"],
)
def test_any_others_are_left_to_typer(line):
    assert _plain(shlex.split(line)) is None


@pytest.mark.parametrize("line", ["ask why?", "ask -r edison 'is it 50% [sic]?' more --json --ruleset goat", "ask ask"])
def test_those_of_a_question_do_too(line, monkeypatch):
    def arguments(question, ruleset=None, save=None, *, as_json=False):
        read.append((list(question), ruleset or None, save, as_json))

    read = []
    monkeypatch.setattr(ask, "print_reply", arguments)
    assert CliRunner().invoke(app, line).exit_code == 0
    arguments(**_plain(shlex.split(line)))
    assert read[0] == read[1]


@pytest.mark.parametrize(
    "line", ["ask", "ask ''", "ask --json", "ask why -r", "ask why --save x", "ask -h", "ask why -v"]
)
def test_any_others_of_a_question_are_left_to_typer(line):
    assert _plain(shlex.split(line)) is None
