import pytest

from judge import games
from judge.questions import references
from judge.questions.show import Reference
from judge.rulebook.files import built_in

HOUSE = """
ruleset: house
extends: starlight
settings: {starting-life: 5000}
unknowns: Team duels are not modelled.
rules:
  table.manners: {statement: Shake hands., formerly: etiquette}
"""
TIE = """
id: my-tie
title: A tie at my table
ruleset: starlight
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [{card: Twin, spirit: 1500}]}
play: [{attack: Sentinel, target: Twin}]
"""
TIE_RULE = "reading.equal-spirit.neither-destroyed"


@pytest.fixture(autouse=True)
def few_scenarios(tmp_path, monkeypatch, write):
    """Only the folder's own scenarios, and a cache of its own."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(references, "built_in", lambda name: tmp_path / name)
    write("scenarios/tie.yaml", TIE)
    write("scenarios/conformance/made.yaml", TIE.replace("my-tie", "made-001").replace("my table", "random"))


def entries(judge, *arguments):
    result = judge("show", *arguments, "--json")
    assert (result.code, result.err, result.json["format"]) == (0, "", 1)
    return result.json["entries"]


def citing(judge, name):
    return [ruling["name"] for ruling in entries(judge, name, "-r", "starlight")[0]["rulings"]]


@pytest.mark.parametrize(
    ("typed", "kind", "name", "shown"),
    [
        ("chain.speed", "rule", "chain.speed", "spell speed 2 or more"),
        ("battle-result", "point", "battle-result", "[window.battle-result]"),
        ("RFG", "term", "banish", "cards.banishing"),
        ("ryko", "card", "Ryko, Lightsworn Hunter", "Erratum: "),
        ("511003007", "card", "Ryko, Lightsworn Hunter", "Passcode: 21502796"),
        ("sentinel", "card", "Iron Sentinel", "A tie at my table"),
        ("equal-spirit", "reading", "equal-spirit", "neither-destroyed (taken)"),
        ("normal-summons", "setting", "normal-summons", "Value: 1"),
        ("edison", "ruleset", "edison", "Xyz"),
        ("my-tie", "ruling", "my-tie", "{attack: Sentinel, target: Twin}"),
        ("a tie at my table", "ruling", "my-tie", "neither is destroyed"),
        ("made-001", "ruling", "made-001", "A tie at random"),
    ],
)
def test_each_kind_of_entry(judge, typed, kind, name, shown):
    assert (kind, name) in [(entry["kind"], entry["name"]) for entry in entries(judge, typed)]
    assert shown in " ".join(judge("show", *typed.split()).out.split())


def test_a_rule_gives_its_source_once_for_the_rulesets_that_agree(judge):
    (version,) = entries(judge, "chain.speed")[0]["versions"]
    assert version["rulesets"] == ["edison", "modern", "ygo-2009", "goat"]
    assert f"Source: {version['source']}" in " ".join(judge("show", "chain.speed").out.split())
    versions = entries(judge, "setting.zero-atk-tie", "-r", "edison", "-r", "modern")[0]["versions"]
    assert [each["rulesets"] for each in versions] == [["edison"], ["modern"]]


def test_the_rule_of_an_answer_that_is_not_taken_says_so(judge):
    assert "not the default" not in " ".join(judge("show", TIE_RULE).out.split())
    for command in ("show", "search"):
        said = judge(command, "reading.equal-spirit.both-destroyed", "-r", "starlight").out
        assert "not the default" in " ".join(said.split()[:40])


def test_a_name_of_two_kinds_shows_both_unless_one_is_asked_for(judge):
    assert [entry["kind"] for entry in entries(judge, "hand-limit", "-r", "edison")][-2:] == ["point", "setting"]
    assert [entry["kind"] for entry in entries(judge, "hand-limit", "--kind", "setting")] == ["setting"]


def test_a_rule_lists_the_written_rulings_that_cite_it_and_no_other(judge):
    assert citing(judge, TIE_RULE) == citing(judge, "equal-spirit") == ["my-tie"]
    assert citing(judge, "attack-declaration") == ["my-tie"]
    assert citing(judge, "reading.equal-spirit.both-destroyed") == []


def test_the_list_follows_a_change_to_the_scenarios(judge, write):
    assert citing(judge, TIE_RULE) == ["my-tie"]
    write("scenarios/tie.yaml", f"{TIE}readings: {{equal-spirit: both-destroyed}}")
    assert citing(judge, TIE_RULE) == []


def test_the_list_follows_a_change_to_the_rules(judge, write):
    write("house.yaml", HOUSE)
    assert entries(judge, TIE_RULE, "-r", "house.yaml")[0]["rulings"]
    write("house.yaml", f"{HOUSE}readings: {{equal-spirit: both-destroyed}}")
    assert entries(judge, TIE_RULE, "-r", "house.yaml")[0]["rulings"] == []


def test_the_second_look_rules_nothing(judge, monkeypatch):
    first = citing(judge, TIE_RULE)
    monkeypatch.setattr(references, "play_out", None)
    assert citing(judge, TIE_RULE) == first


def test_a_spoilt_or_unwritable_cache_changes_nothing(judge, tmp_path, monkeypatch):
    citing(judge, TIE_RULE)
    (cache,) = (tmp_path / "cache").rglob("citations-*.json")
    cache.write_text('["half')
    assert citing(judge, TIE_RULE) == ["my-tie"]
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    assert citing(judge, TIE_RULE) == ["my-tie"]


def test_a_long_list_is_cut_unless_all_is_asked_for(judge, write):
    write("scenarios/tie.yaml", "---".join(TIE.replace("my-tie", f"tie-{number}") for number in range(11)))
    assert judge("show", TIE_RULE).out.count("[tie-") == 8
    assert "And 3 more" in judge("show", TIE_RULE).out
    assert judge("show", TIE_RULE, "--all").out.count("[tie-") == 11


def test_an_amendment_by_its_path(judge, write):
    write("house.yaml", HOUSE)
    assert "5000" in judge("show", "house.starting-life", "-r", "house.yaml").out
    assert entries(judge, "etiquette", "-r", "house.yaml")[0]["name"] == "table.manners"
    assert "Team duels are not modelled." in judge("show", "house", "-r", "house.yaml").out
    assert "Team duels are not modelled." in judge("show", "house.yaml").out
    assert judge("show", "house.starting-life").code == 2


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("shrnk", 'Did you mean "Shrink"?'),
        ("blackwing", "fits several cards"),
        ("qqqq", "judge search"),
        ("", "no entry"),
    ],
)
def test_an_unknown_name_gets_a_way_out(judge, typed, cause):
    result = judge("show", typed)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("ruleset", ["starlight", "ygo-2009", "edison", "modern"])
def test_every_rule_that_a_ruling_can_cite_is_shown_by_its_id(ruleset):
    game = games.load(str(built_in("rules") / ruleset))
    reference = Reference([game])
    for name, rule in game.ruleset.rules.items():
        (entry,) = reference.look_up(name, ["rule"])
        assert (entry.name, entry.versions[0]["statement"]) == (name, rule.statement)
