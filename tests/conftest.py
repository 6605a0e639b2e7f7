import sys
from dataclasses import dataclass
from json import loads
from textwrap import dedent

import pytest

from judge.cli import main
from judge.scenario.reader import from_text
from judge.scenario.ruling import Library


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return loads(self.out)


@pytest.fixture
def judge(tmp_path, monkeypatch, capsys):
    """Runs the command line in an empty folder: `judge("run", "duel.yaml")`."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["judge", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    """Writes a file into that folder: `write("duel.yaml", text)`."""

    def put(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), "utf-8")
        return path

    return put


@pytest.fixture
def rule(tmp_path):
    """The ruling of one scenario, given as YAML. It may name a ruleset file made with `write`."""

    def ruled(text):
        (scenario,) = from_text(dedent(text).lstrip("\n"), str(tmp_path / "duel.yaml"))
        return next(Library().rulings(scenario))

    return ruled
