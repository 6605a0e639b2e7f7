import os
import subprocess
import sys
from pathlib import Path

import pytest

import judge

DUEL = """
title: {title}
tags: [{tag}]
ruleset: [edison, modern]
phase: battle
A: {{monsters: [Sangan]}}
play: [{{attack: Sangan}}]
expect: {{B: {{life: {life}}}}}
"""


@pytest.fixture
def run_pytest(tmp_path, write):
    right, wrong = DUEL.format(title="Right", tag="sound", life=7000), DUEL.format(title="Wrong", tag="odd", life=1)
    write("scenarios/duels.yaml", f"{right}---{wrong}")
    write("other/config.yaml", "services: {}")
    write("tests/test_own.py", "import sys\ndef test_own(): print('loaded:', 'judge.engine' in sys.modules)")
    environment = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(Path(judge.__file__).parent.parent)}

    def run(*arguments):
        command = [sys.executable, "-m", "pytest", "-p", "judge.regression.pytest_plugin", "-qs", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


def test_it_claims_and_loads_nothing_unless_asked(run_pytest):
    output = run_pytest()
    assert "1 passed in" in output
    assert "loaded: False" in output


def test_the_ini_key_adds_scenarios_to_the_test_paths(run_pytest, write):
    write("pytest.ini", "[pytest]\ntestpaths = tests\njudge_scenarios = scenarios")
    output = run_pytest()
    assert "2 failed, 3 passed" in output
    assert "duels.yaml::Wrong[modern]" in output
    assert "actual:   7000" in output


def test_the_option_opts_in_and_tags_are_keywords(run_pytest):
    assert "2 passed, 3 deselected" in run_pytest("--judge-scenarios=scenarios", "-k", "sound")


def test_a_missing_folder_is_an_error(run_pytest):
    assert "no scenario file or folder" in run_pytest("--judge-scenarios=senarios")


def test_from_the_parent_folder_a_project_has_its_own_rules(run_pytest, write):
    write("club/pytest.ini", "[pytest]\njudge_scenarios = scenarios")
    write("club/rules/house.yaml", "extends: edison\nsettings: {starting-life: 50}")
    write("club/scenarios/life.yaml", "ruleset: house\nexpect: {A: {life: 50}}")
    assert "1 passed in" in run_pytest("club")
