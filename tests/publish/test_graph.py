import json
import os
import sys
from xml.etree import ElementTree

import networkx as nx
import pygraphviz
import pytest

from judge import games
from judge.publish.diagrams import as_svg

ODD = '<b> "q" \\N a|b &amp; `c`'


@pytest.fixture
def house(write):
    point = {"after": "attack-target", "title": ODD, "chains": "one"}
    return write("house.json", json.dumps({"extends": "starlight", "timing": {"second-thoughts": point}}))


def test_text_gives_the_ways_on_with_their_conditions(judge):
    lines = judge("graph", "edison", "--track", "summon").out.splitlines()
    at = lines.index("  summon-negation: A monster would be summoned [one chain]")
    assert lines[at + 1 : at + 3] == ["    -> end if the summon has failed", "    -> summon-response"]
    assert not any("damage" in line for line in lines)


def test_an_inserted_point_is_in_the_graphml_the_dot_and_the_json(judge, house):
    graph = nx.parse_graphml(judge("graph", house, "--format", "graphml").out)
    assert graph.nodes["second-thoughts"]["title"] == ODD
    assert graph.has_edge("attack-target", "second-thoughts")
    dot = pygraphviz.AGraph(string=judge("graph", house, "--format", "dot").out)
    assert set(map(tuple, dot.edges())) == set(graph.edges())
    assert {(edge["from"], edge["to"]) for edge in judge("graph", house, "--json").json["edges"]} == set(graph.edges())


def test_svg_shows_a_title_as_typed(judge, house, tmp_path):
    assert judge("graph", house, "--out", "house.svg").code == 0
    texts = ElementTree.parse(tmp_path / "house.svg").iter("{http://www.w3.org/2000/svg}text")
    assert ODD in " ".join(text.text or "" for text in texts)


def test_mermaid_spells_out_what_it_would_take_as_markup(judge, house):
    assert '["#60;b#62; #34;q#34; #92;N a#124;b #38;amp#59; #96;c#96;"]' in judge("graph", house, "-f", "mermaid").out


def test_closing_a_point_changes_its_box(judge, write):
    write("shut.yaml", "extends: edison\ntiming: {damage-calculation: {chains: none}}")
    assert "damage-calculation: Damage calculation [one chain]" in judge("graph", "edison").out
    assert "damage-calculation: Damage calculation [triggers only]" in judge("graph", "shut.yaml").out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--track", "combbat"], 'Did you mean "combat"?'),
        (["--format", "png"], 'no format "png"'),
        (["--out", "graph.png"], "give --format"),
        (["--out", os.path.join(__file__, "graph.svg")], "cannot be written"),
    ],
)
def test_a_wrong_call_is_explained(judge, options, message):
    result = judge("graph", "edison", *options)
    assert (result.code, message in result.err) == (2, True)


def test_graphviz_can_rank_all_the_tracks_together(write, capfd):
    points = "{damage-calculation: {chains: none}, x: {after: attack-target, title: Second thoughts, chains: any}}"
    ruleset = games.load(str(write("house.yaml", f"extends: starlight\ntiming: {points}"))).ruleset
    assert "Second thoughts" in as_svg(ruleset, list(ruleset.book.tracks))
    assert "trouble" not in capfd.readouterr().err


def test_a_drawing_has_no_arrow_across_the_tracks_but_names_each_call(judge, write):
    points = {f"p{n}": {"after": f"p{n - 1}" if n else "attack-target", "chains": "any"} for n in range(40)}
    house = write("house.json", json.dumps({"extends": "starlight", "timing": points}))
    edges, drawing = judge("graph", house, "--json").json["edges"], judge("graph", house, "-f", "svg").out
    calls = [edge for edge in edges if edge["kind"] == "call"]
    assert drawing.count("⇢") == len(calls) > 80
    assert drawing.count('class="edge"') < len(edges) - len(calls) - 10


def test_without_graphviz_a_drawing_says_what_it_needs(judge, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = judge("graph", "starlight", "-f", "svg")
    assert (result.code, "needs Graphviz" in result.err) == (2, True)
