"""A question under the era that the reader has chosen."""

import json

import pytest

from judge import games
from judge.hosts import indexing
from judge.hosts.knowledge import Knowledge, pack
from judge.hosts.service import Service
from judge.questions.replies.stored import index
from judge.rulebook.files import built_in
from judge.scenario.reader import from_data, read

BOARD = {"id": "frog", "title": "Treeborn Frog returns", "ruleset": "edison", "A": {"graveyard": ["Treeborn Frog"]}}
HONEST = "can i use honest in damage calc?"


def serving(names, scenarios, indexed=False):
    service = Service(pack({name: games.load(name) for name in names}, scenarios, indexed=indexed))
    return lambda **asked: json.loads(service.answer(json.dumps(asked)))


@pytest.fixture(scope="module")
def call():
    return serving(("starlight", "edison", "modern"), [from_data(BOARD)], indexed=True)


def test_the_chosen_era_answers_and_another_that_differs_is_told(call):
    found = call(do="ask", question=HONEST, ruleset="modern")
    assert (found["answer"], found["ruleset"]) == ("no", "modern")
    assert [(each["rulesets"], each["headline"][:4]) for each in found["eras"]] == [(["edison"], "Yes.")]


def test_the_question_may_name_another_era_or_have_the_cards_of_another_game(call):
    assert call(do="ask", question=f"In Edison, {HONEST}", ruleset="modern")["answer"] == "yes"
    assert call(do="ask", question=HONEST, ruleset="starlight")["ruleset"] == "edison"


def test_a_stored_ruling_is_found_by_the_words_of_its_title(call):
    assert [each["name"] for each in call(do="ask", question="zzz returns", ruleset="edison")["nearest"]] == ["frog"]


@pytest.mark.parametrize("indexed", [False, True])
def test_only_a_changed_built_in_ruling_is_indexed_anew(indexed, monkeypatch):
    game, anew = games.load("starlight"), []
    changed, *rest = read([built_in("scenarios") / "starlight" / "readings.yaml"])
    changed = from_data(dict(changed.data, title="Zanzibar"), changed.place)
    monkeypatch.setattr(indexing, "index", lambda known, some: anew.extend(some) or index(known, some))
    entries = list(Knowledge(pack({"starlight": game}, [changed, *rest], indexed=indexed)).entries())
    assert rest and entries == list(index([game], [changed, *rest]))
    assert [each.title for each in anew] == ["Zanzibar"]


def test_between_sets_the_chosen_era_against_the_others(call):
    assert call(do="between", cards=["Honest"], ruleset="modern", compare=True)["rulesets"] == ["modern", "edison"]


def test_a_card_that_the_chosen_era_lacks_is_ruled_under_the_usual_one():
    call = serving(("goat", "ygo-2009", "edison"), [from_data(BOARD)])
    answer = call(do="ask", question=HONEST, ruleset="goat")
    ways = call(do="between", cards=["Honest"], compare=True, ruleset="goat")
    assert (answer["ruleset"], ways["rulesets"][0]) == ("edison", "edison")
