"""The workflow that `init` writes and the one in the manual, run step by step on the pull request that adds them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from judge import __version__
from judge.publish import install_source
from judge.rulebook.files import built_in

ON_NODE_24 = {"actions/checkout": 5, "actions/setup-python": 6, "actions/upload-artifact": 6}


def git(*commands):
    for command in commands:
        subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *command.split()], check=True)


def in_the_manual():
    return re.search(r"```yaml\n(name: Rules.*?)```", (built_in("site") / "ci.md").read_text("utf-8"), re.DOTALL)[1]


@pytest.mark.skipif(os.name == "nt", reason="the steps are for bash")
@pytest.mark.parametrize(
    ("options", "summary"), [([], "0 of "), (["--extends", "starlight"], "New card: Signal Archer")]
)
def test_every_step_passes(judge, tmp_path, monkeypatch, options, summary):
    monkeypatch.setattr("judge.publish.edition_pages.MOST_PLAYED", 20)
    git("init -q", "commit -q --allow-empty -m first", "update-ref refs/remotes/origin/main HEAD")
    judge("init", ".", "--name", "house", *options)
    git("add .", "commit -qm rules")
    commands = {}
    for workflow in map(yaml.safe_load, (Path(".github/workflows/rules.yml").read_text(), in_the_manual())):
        (job,) = workflow["jobs"].values()
        assert workflow["env"] == {"RULESET": "rules/house"}
        for action, _, version in (step["uses"].partition("@v") for step in job["steps"] if "uses" in step):
            assert int(version) >= ON_NODE_24[action]
        commands |= {step["run"]: None for step in job["steps"] if "run" in step}
    del commands["pip install -r requirements.txt"]
    assert {command.split()[1] for command in commands} == {"lint", "check", "coverage", "site", "diff"}
    env = {"RULESET": "rules/house", "GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": "summary.md"}
    for command in commands:
        if "$" in command:
            script = f'judge() {{ "{sys.executable}" -m judge "$@"; }}\n{command}'
            assert subprocess.run(["bash", "-e", "-c", script], env=os.environ | env).returncode == 0
        else:
            result = judge(*command.split()[1:])
            assert result.code == 0, (command, result)
    assert summary in (tmp_path / "summary.md").read_text("utf-8")


def test_coverage_counts_what_an_amendment_adds(judge, write):
    judge("init", ".", "--name", "house", "--extends", "edison")
    assert judge("coverage", "--fail-under", "90").code == 0
    write("rules/house/more.yaml", "cards: {Idle: {kind: spell, effects: {do: {damage: 1}}}}")
    result = judge("coverage", "--fail-under", "90", "--json")
    assert (result.code, result.json["rulesets"]["house"]["effects"]["missing"]) == (1, ["Idle, effect 1 (activation)"])


@pytest.mark.parametrize(
    ("origin", "line"),
    [
        (None, f"tcg-judge=={__version__}"),
        (
            {"url": "https://me:secret@example.org/judge.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "tcg-judge @ git+https://example.org/judge.git@abc",
        ),
        ({"url": "https://example.org/j.whl", "archive_info": {}}, "tcg-judge @ https://example.org/j.whl"),
    ],
)
def test_ci_installs_judge_from_where_it_came(judge, monkeypatch, origin, line):
    installed = SimpleNamespace(read_text=lambda name: origin and json.dumps(origin))
    monkeypatch.setattr(install_source.metadata, "distribution", lambda name: installed)
    assert judge("init", "duel").err == ""
    assert Path("duel/requirements.txt").read_text().splitlines()[-1] == line


def test_a_wheel_on_disk_goes_into_the_project(judge, write):
    wheel = write("tcg_judge-1-py3-none-any.whl", "wheel")
    assert judge("init", "duel", "--judge-from", wheel).err == ""
    assert Path("duel", Path("duel/requirements.txt").read_text().splitlines()[-1]).read_text() == "wheel"


def test_a_checkout_stands_for_its_remote_once_it_is_pushed(judge):
    git("init -q", "commit -q --allow-empty -m first", "remote add origin git@example.org:me/judge.git")
    assert "Before you push" in judge("init", "one", "--judge-from", ".").err
    git("update-ref refs/remotes/origin/main HEAD")
    assert judge("init", "two", "--judge-from", ".").err == ""
    assert "tcg-judge @ git+https://example.org/me/judge.git@" in Path("two/requirements.txt").read_text()


def test_a_token_in_a_given_address_is_not_written_down(judge, tmp_path):
    judge("init", "duel", "--judge-from", "git+https://me:secret@example.org/judge.git@v1")
    assert "tcg-judge @ git+https://example.org/judge.git@v1" in (tmp_path / "duel/requirements.txt").read_text()
