import os
import pickle
from multiprocessing.reduction import ForkingPickler
from xml.etree import ElementTree

import pytest

from judge import games
from judge.regression import pool
from judge.regression.checking import Checker


@pytest.mark.parametrize("options", [("-k", "FIRE bolt"), ("-k", "tie"), ("--tag", "battle")])
def test_filters_pick_scenarios(judge, duels, options):
    assert judge("check", *options).out == "1 passed, 0 failed\n"


def test_a_filter_that_fits_nothing_is_an_error(judge, duels):
    result = judge("check", "-k", "bolt", "--tag", "battle")
    assert (result.code, result.err) == (2, "no scenario fits -k and --tag.\n")


def test_jobs_give_the_same_results_in_the_same_order(judge, duels, write):
    write("many.yaml", "---\n".join([duels.read_text().replace("3200", "1")] * 70 + ["{oops\n"]))
    write("empty.yaml", "# nothing\n")
    alone = judge("check", "many.yaml", "empty.yaml", "gone.yaml", "--json")
    assert [alone.json[key] for key in ("passed", "failed", "errors")] == [70, 70, 3]
    assert judge("check", "many.yaml", "empty.yaml", "gone.yaml", "--json", "--jobs", 2) == alone


def test_tasks_are_read_only_a_little_ahead():
    tasks = iter(range(1000))
    results = pool.in_order(abs, tasks, 2)
    assert next(results) == 0
    assert next(tasks) < 20
    results.close()


def test_work_can_be_sent_to_a_process_that_is_not_forked(duels):
    list(pool.in_order(abs, [], 2))
    assert pickle.loads(ForkingPickler.dumps(games.load("starlight"))).value("hand-limit") == 5
    checker = Checker(tags=["battle"])
    before = list(checker.results([duels]))
    assert list(pickle.loads(pickle.dumps(checker)).results([duels])) == before


def test_junit_is_well_formed_whatever_the_title(judge, duels, tmp_path):
    duels.write_text(duels.read_text().replace("3200", "1").replace("Fire Bolt deals 800", '"<b>&\\e]]>"') + "---\n[")
    assert judge("check", "--junit", "out/report.xml").code == 2
    suite = ElementTree.parse(tmp_path / "out/report.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert suite[1].get("name") == "bolt: <b>&\\x1b]]> [starlight]"
    assert "actual:   3200" in suite[1].find("failure").text
    assert {name for case in suite for name in case.attrib} == {"name", "classname"}  # the schema has no file or line


@pytest.mark.parametrize("name", ["duels.yaml", "duels.xml"])
def test_junit_never_takes_the_place_of_a_scenario(judge, duels, name):
    before, duels = duels.read_text(), duels.rename(duels.with_name(name))
    assert judge("check", duels, "--junit", duels).code == 2
    assert duels.read_text() == before
    assert os.listdir(duels.parent) == [name]
