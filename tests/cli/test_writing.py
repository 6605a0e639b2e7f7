"""No command overwrites what it read, and one that could not write says so."""

import pytest

HOUSE = "extends: starlight\n"


@pytest.mark.parametrize("out", ["house.rules", "./base.yaml", "link.dot", "duel.yaml"])
def test_graph_overwrites_no_rules_or_scenarios(judge, write, tmp_path, out):
    files = [write("base.yaml", HOUSE), write("house.rules", "extends: ./base.yaml"), write("duel.yaml", "turn: B")]
    (tmp_path / "link.dot").symlink_to("house.rules")
    before = [file.read_text() for file in files]
    result = judge("graph", "./house.rules", "--format", "dot", "--out", out)
    assert (result.code, "not overwritten" in result.err) == (2, True)
    assert [file.read_text() for file in files] == before


def test_graph_replaces_an_earlier_drawing(judge, write):
    drawing = write("graph.dot", "old")
    assert judge("graph", "starlight", "--out", drawing).code == 0
    assert drawing.read_text("utf-8").startswith("digraph")


@pytest.mark.parametrize(
    "command", [("graph", "starlight", "--out"), ("check", "duel.yaml", "--junit"), ("init", "--name", "club")]
)
@pytest.mark.parametrize("path", ["duel.yaml/out.dot", "x" * 300 + "/out.dot"], ids=["under a file", "too long"])
def test_a_path_that_cannot_be_written_exits_2(judge, write, command, path):
    write("duel.yaml", "ruleset: starlight\nexpect: {verdict: legal}")
    result = judge(*command, path)
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert path.partition("/")[0] in result.err
