import sys

import pytest

from judge import games
from judge.questions.references import scenario_files, stored
from judge.questions.search import Index
from judge.scenario.reader import from_text


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture(scope="module")
def known():
    return [games.load(name) for name in ("edison", "modern", "starlight")]


@pytest.fixture(scope="module")
def scenarios():
    return stored(scenario_files())


@pytest.fixture(scope="module")
def index(known, scenarios):
    return Index(known, scenarios)


def names(found):
    return [hit.name for hit in found.hits]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("ddwl", "D.D. Warrior Lady"),
        ("d.d. crow", "D.D. Crow"),
        ("HONEST", "Honest"),
        ("chain.speed", "chain.speed"),
        ("remove from play", "banish"),
        ("missing the timing", "missing the timing"),
        ("equal-spirit", "equal-spirit"),
    ],
)
def test_what_the_query_names_comes_first(index, query, first):
    assert names(index.search(query))[0] == first


def test_a_nickname_finds_the_rulings_on_its_card(index):
    assert "edison-09" in names(index.search("bom damage step", 3))


def test_a_statement_that_not_every_ruleset_shares_says_whose_it_is(index):
    first, *others = index.search("first-turn-draw").hits
    assert first.summary.startswith("Under edison: The first player draws")
    assert "setting.first-turn-draw" not in [hit.name for hit in others]


def test_word_endings_do_not_matter(index):
    assert "attack.replay" in names(index.search("replayed attacks", 30))


def test_a_slip_is_corrected_and_said(index):
    found = index.search("torential")
    assert found.corrected == {"torential": "torrential"}
    assert "Torrential Tribute" in names(found)


def test_entries_with_only_some_of_the_words_are_marked(index):
    assert index.search("honest calculation").complete
    found = index.search("honest zzzzzz")
    assert not found.complete
    assert "Honest" in names(found)


@pytest.mark.parametrize("query", ['"honest', "honest*", "-honest", "(honest", "^honest:", "{honest}'; --", "honest\0"])
def test_query_syntax_is_only_text(index, query):
    assert names(index.search(query)) == names(index.search("honest"))


def test_operators_are_only_words(index):
    assert "Kuriboh" in names(index.search("honest NOT kuriboh", 200))


@pytest.mark.parametrize("query", ["", " ", "*", '""', "\udcff", "決闘", "z" * 100_000])
def test_a_query_without_known_words_finds_nothing(index, query):
    assert index.search(query).hits == []


def test_generated_cases_stay_out(known):
    text = "id: {}\ntitle: Zebra attacks\nruleset: modern"
    given = [*from_text(text.format("made"), "conformance/a.yaml"), *from_text(text.format("written"), "a.yaml")]
    assert [hit.name for hit in Index(known, given, ["ruling"]).search("zebra").hits] == ["written"]


@pytest.mark.parametrize("sqlite", [True, False])
def test_the_nearest_rulings_to_a_question(known, scenarios, monkeypatch, sqlite):
    if not sqlite:
        monkeypatch.setitem(sys.modules, "sqlite3", None)
    hits = Index(known, scenarios, ["ruling"]).search("can i use bom in the damage step?", 3).hits
    assert len(hits) == 3
    assert "edison-09" in [hit.name for hit in hits]


def test_the_command_narrows_by_kind_ruleset_and_number(judge, few_rulings):
    result = judge("search", "hand", "limit", "-r", "starlight", "-k", "rule", "-n", "2", "--json").json
    assert [(hit["kind"], hit["rulesets"]) for hit in result["results"]] == [("rule", ["starlight"])] * 2
    assert result["results"][0]["name"] == "setting.hand-limit"


def test_the_command_finds_a_folders_own_rulings_and_says_when_there_is_nothing(judge, write, few_rulings):
    write("scenarios/mine.yaml", 'id: mine\ntitle: "Zebra \\e[2J"\nruleset: starlight')
    assert judge("search", "zebra", "-r", "starlight").out == "mine (ruling: starlight)\n  Zebra \\x1b[2J\n"
    write("scenarios/mine.yaml", "id: mine\ntitle: Horse\nruleset: starlight")
    result = judge("search", "zebra", "-r", "starlight")
    assert (result.code, result.out) == (0, "Nothing was found.\n")
