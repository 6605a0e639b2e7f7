"""A question under the era that the reader has chosen."""

import json

import pytest

from judge import games
from judge.hosts.knowledge import pack
from judge.hosts.service import Service
from judge.scenario.reader import from_data

BOARD = {"id": "frog", "title": "Treeborn Frog returns", "ruleset": "edison", "A": {"graveyard": ["Treeborn Frog"]}}
HONEST = "can i use honest in damage calc?"


@pytest.fixture(scope="module", params=[False, True])
def call(request):
    known = {name: games.load(name) for name in ("starlight", "edison", "modern")}
    service = Service(pack(known, [from_data(BOARD)], indexed=request.param))
    return lambda **asked: json.loads(service.answer(json.dumps(asked)))


def test_the_chosen_era_answers_and_another_that_differs_is_told(call):
    found = call(do="ask", question=HONEST, ruleset="modern")
    assert (found["answer"], found["ruleset"]) == ("no", "modern")
    assert [(each["rulesets"], each["headline"][:4]) for each in found["eras"]] == [(["edison"], "Yes.")]


def test_the_question_may_name_another_era_or_have_the_cards_of_another_game(call):
    assert call(do="ask", question=f"In Edison, {HONEST}", ruleset="modern")["answer"] == "yes"
    assert call(do="ask", question=HONEST, ruleset="starlight")["ruleset"] == "edison"


def test_a_stored_ruling_is_found_by_the_words_of_its_title(call):
    assert [each["name"] for each in call(do="ask", question="zzz returns", ruleset="edison")["nearest"]] == ["frog"]


def test_between_sets_the_chosen_era_against_the_others(call):
    assert call(do="between", cards=["Honest"], ruleset="modern", compare=True)["rulesets"] == ["modern", "edison"]


def test_a_card_that_the_chosen_era_lacks_is_ruled_under_the_usual_one():
    service = Service(pack({name: games.load(name) for name in ("goat", "ygo-2009", "edison")}, [from_data(BOARD)]))
    asked = {"do": "ask", "question": HONEST}, {"do": "between", "cards": ["Honest"], "compare": True}
    answer, ways = (json.loads(service.answer(json.dumps(each | {"ruleset": "goat"}))) for each in asked)
    assert (answer["ruleset"], ways["rulesets"][0]) == ("edison", "edison")
