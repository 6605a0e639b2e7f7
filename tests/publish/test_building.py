"""Where a site is written, what it is made from, and the plugin in a site of one's own."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from judge import games
from judge.publish.catalogue import Catalogue
from judge.publish.project import Project

ROOT = Path(__file__).parents[2]
BOARD = "id: calm\ntitle: A calm board\nruleset: house\n"


@pytest.fixture
def project(write):
    write("rules/house.yaml", "ruleset: house\nextends: starlight\nrules: {house.manners: Shake hands.}\n")
    write("scenarios/boards.yaml", BOARD)


@pytest.mark.parametrize("options", [[], ["--markdown"]])
@pytest.mark.parametrize("out", ["notes", "notes/mine.txt", ".", "scenarios/public"])
def test_a_place_that_it_did_not_make_is_refused(judge, write, project, tmp_path, out, options):
    write("notes/mine.txt", "mine")
    before = sorted(tmp_path.rglob("*"))
    result = judge("site", "--out", out, *options)
    assert (result.code, "give --out" in result.err) == (2, True)
    assert sorted(tmp_path.rglob("*")) == before


def test_its_own_folder_is_replaced_but_for_hidden_files(judge, write, project, tmp_path):
    assert judge("site", "--markdown", "--out", "public").code == 0
    kept = write("public/.git/HEAD", "kept")
    write("scenarios/boards.yaml", BOARD.replace("id: calm", "id: still"))
    assert judge("site", "--markdown", "--out", "public", "--json").json["rulesets"] == ["house"]
    assert sorted(file.name for file in (tmp_path / "public/rulings").glob("*.md")) == ["index.md", "still.md"]
    assert kept.read_text() == "kept"


def test_a_bad_scenario_is_reported_and_stops_no_other(judge, write, project, tmp_path):
    write("scenarios/bad.yaml", "ruleset: house\nA: {followers: [Iron Sentinal]}\n---\ntitle: No ruleset\n")
    result = judge("site", "--markdown")
    assert result.code == 2
    assert 'bad.yaml:2: no card "Iron Sentinal"' in result.err
    assert "bad.yaml:4: the scenario needs" in result.err
    assert (tmp_path / "build/markdown/rulings/calm.md").is_file()


def test_a_template_can_be_replaced_and_a_broken_one_loses_nothing(judge, write, project, tmp_path):
    page = tmp_path / "build/markdown/rulings/calm.md"
    write("templates/ruling.md", '{% include "judge/ruling.md" %}\n\nAsk about "{{ title }}".')
    assert judge("site", "--markdown").code == 0
    text = page.read_text("utf-8")
    assert "# A calm board" in text
    assert text.endswith('Ask about "A calm board".\n')
    for fault in ("{{ titel }}", "{% if %}"):
        write("templates/ruling.md", f"Fine\n{fault}")
        result = judge("site", "--markdown")
        assert (result.code, "ruling.md:2: the template failed" in result.err) == (2, True)
        assert page.read_text("utf-8") == text


def test_cards_are_placed_by_the_rules_of_each_era(judge, write, tmp_path):
    write("scenarios/none.yaml", "ruleset: edison")
    assert judge("site", "--markdown", "-r", "edison", "-r", "modern").code == 0
    out = tmp_path / "build/markdown"
    kalut = (out / "cards/yugioh/blackwing-kalut-the-moon-shadow.md").read_text("utf-8")
    edison, modern = kalut.split("## Under ")[1:]
    assert "through damage calculation" in edison
    assert "until just before damage calculation" in modern
    point = "rulesets/{}/points/damage-calculation.md"
    assert "Kalut" in (out / point.format("edison")).read_text("utf-8")
    assert "Kalut" not in (out / point.format("modern")).read_text("utf-8")
    rows = [line.split("|")[1:3] for line in (out / "eras/yugioh.md").read_text("utf-8").splitlines() if "|" in line]
    assert ["points/flip.md" in old for old, new in rows if new.strip() == "–"] == [True]


def test_the_plugin_joins_a_site_of_ones_own_and_follows_its_rules(write, project, tmp_path):
    write("docs/about.md", "# About\n\n[Manners](rulesets/house/rules.md#house.manners)")
    settings = write("mkdocs.yml", "site_name: Mine\ntheme: {name: material, font: false}\nplugins: [search, judge]")
    config = load_config(str(settings), strict=True)
    build(config)
    assert "Shake hands." in (tmp_path / "site/rulesets/house/rules/index.html").read_text("utf-8")
    assert 'href="../about/"' in (tmp_path / "site/contents/index.html").read_text("utf-8")
    assert 'href="../rulesets/house/rules/"' in (tmp_path / "site/about/index.html").read_text("utf-8")
    assert "A calm board" in (tmp_path / "site/search/search_index.json").read_text("utf-8")

    watched = []
    config.plugins["judge"].on_serve(SimpleNamespace(watch=watched.append), config=config, builder=None)
    assert {str(tmp_path / "rules"), str(tmp_path / "scenarios")} <= set(watched)

    write("rules/house.yaml", "ruleset: house\nextends: starlight\nrules: {house.greeting: Bow.}\n")
    with pytest.raises(Abort, match="strict mode"):
        build(load_config(str(settings), strict=True))
    assert "Bow." in (tmp_path / "site/rulesets/house/rules/index.html").read_text("utf-8")


def test_a_site_of_ones_own_has_the_cards_that_it_uses_and_no_ignored_file(write, tmp_path):
    cards = games.load("edison").ruleset.cards
    used, unused = [name for name in cards if name not in cards.familiar and cards.folder.file(name)][:2]
    write("scenarios/kept.yaml", json.dumps({"ruleset": "edison", "A": {"graveyard": [used]}}))
    write("scenarios/draft-1.yaml", json.dumps({"ruleset": "edison", "A": {"graveyard": [unused]}}))
    write("scenarios/.siteignore", "draft-*.yaml\n")
    assert Catalogue(Project.find(tmp_path, ["edison"])).cards == {"yugioh": {*cards.familiar, used}}
    assert Catalogue(Project.find(tmp_path, ["edison"], all_cards=True)).cards["yugioh"] > set(cards)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_template_may_be_saved_as_windows_saves_it(judge, write, project, tmp_path, encoding):
    write("templates/ruling.md", "").write_text("The judge’s word on {{ title }}.\n", encoding, newline="\r\n")
    assert judge("site", "--markdown").code == 0
    assert "The judge’s word on A calm board." in (tmp_path / "build/markdown/rulings/calm.md").read_text("utf-8")
