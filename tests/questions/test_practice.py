import random

import pytest

from judge import games
from judge.questions.practice import Practice
from judge.questions.practice.posing import pose
from judge.rulebook.errors import InputError
from judge.scenario.reader import from_data
from judge.wording.headline import headline

MOON = {
    "title": "Book of Moon in an attack",
    "ruleset": "edison",
    "phase": "battle",
    "A": {"monsters": ["Sangan"]},
    "B": {"spells": ["Book of Moon"]},
    "asks": "legal",
}
TIE = {
    "ruleset": ["edison", "modern"],
    "phase": "battle",
    "A": {"monsters": [{"card": "Left", "atk": 0}]},
    "B": {"monsters": [{"card": "Right", "atk": 0}]},
    "play": [{"attack": "Left", "target": "Right"}],
    "asks": {"destroyed": "Left"},
}


def moon(point):
    return MOON | {"play": [{"attack": "Sangan"}, {"activate": "Book of Moon", "target": "Sangan", "at": point}]}


def put(data):
    return pose(data, games.load("edison"), random.Random(0))


def practice(*stored, name="edison"):
    family = [games.load(each) for each in ("edison", "modern")] if name == "edison" else [games.load(name)]
    return Practice(games.load(name), family, map(from_data, stored))


def test_a_play_in_doubt_reads_the_same_whether_it_is_legal_or_not():
    legal, illegal = put(moon("battle-step")), put(moon("damage-calculation"))
    assert (legal.answer, illegal.answer, legal.choices) == ("Yes", "No", ["Yes", "No"])
    assert all("B wants to activate Book of Moon on Sangan" in each.situation for each in (legal, illegal))


def test_the_order_of_triggers_is_asked_without_their_plays():
    side = {"monsters": ["Mystic Tomato"], "deck": ["Sangan"]}
    plays = [{"attack": "Mystic Tomato", "target": "UFO Turtle"}, {"activate": "Tomato"}, {"activate": "UFO Turtle"}]
    turtle = {"monsters": ["UFO Turtle"], "deck": ["UFO Turtle"]}
    question = put({"phase": "battle", "A": side, "B": turtle, "play": plays, "asks": "order"})
    assert "activates" not in question.situation and "chains" not in question.situation
    assert question.answer.startswith("Mystic Tomato is link 1") and len(question.choices) == 2


def test_nothing_is_asked_whose_answer_is_in_doubt():
    after_the_chain = {
        "A": {"hand": ["Heavy Storm"]},
        "B": {"spells": ["Waboku", "Mirror Force"]},
        "play": [{"activate": "Waboku"}, {"activate": "Heavy Storm"}],
        "asks": "legal",
    }
    assert put(after_the_chain) is None
    assert put(moon("battle-step") | {"expect": {"answer": "no"}}) is None
    starlight = {"phase": "battle", **{side: {"followers": ["Iron Sentinel"]} for side in "AB"}}
    disputed = starlight | {"play": [{"attack": "Iron Sentinel (1)", "target": "Iron Sentinel (2)"}]}
    assert pose(disputed | {"asks": {"destroyed": "any"}}, games.load("starlight"), random.Random(0)) is None


def test_a_board_that_asks_nothing_gets_a_question():
    question = put({key: value for key, value in TIE.items() if key != "asks"})
    assert question.text.startswith("Where does") and question.answer == "In the graveyard"


def test_a_topic_is_kept_to_and_a_question_is_not_repeated():
    deck = practice(moon("battle-step"), TIE)
    drawn = deck.draw("1", "eras", cards=[])
    assert drawn.other.ruleset == "modern" and drawn.topic == "eras"
    first = deck.draw("1", "battle")
    assert deck.draw("1", "battle", seen={first.id}).id != first.id
    with pytest.raises(InputError, match='Did you mean "costs"'):
        deck.draw("1", "cost")


@pytest.mark.parametrize("name", ["edison", "starlight"])
def test_without_stored_rulings_questions_are_staged_and_the_same_for_the_same_seed(name):
    for seed in "ab":
        drawn, again = (practice(name=name).draw(seed, "chains", strict=False) for _ in range(2))
        assert drawn.is_staged and (drawn.id, drawn.question[1:]) == (again.id, again.question[1:])
        assert headline(drawn.question.ruling).text.startswith(drawn.question.answer)


def test_questions_for_a_deck_have_one_of_its_cards():
    deck = practice(TIE)
    assert all(
        "Solemn Judgment" in deck.draw(seed, "chains", cards=["Solemn Judgment"], strict=False).question.situation
        for seed in "ab"
    )


def test_a_game_is_offered_only_the_topics_that_it_has():
    assert {"damage-step", "missing-the-timing", "eras", "summons"} <= practice().topics.keys()
    assert practice(name="starlight").topics.keys().isdisjoint({"damage-step", "eras"})
