"""Boards that once left a session without a move, or made it list every subset. Work is counted, never timed."""

from pathlib import Path

import pytest
import yaml

import judge as api
from judge.engine.flow import picks


def board(name):
    return yaml.safe_load((Path(__file__).parent / "stress" / f"{name}.yaml").read_text(encoding="utf-8"))


def ruled(scenario):
    (ruling,) = api.run(scenario)["rulings"]
    return ruling


@pytest.fixture
def tried(monkeypatch):
    """Each group of picks that the planner looks at."""
    groups, completions = [], picks.completions
    monkeypatch.setattr(picks, "completions", lambda *given: (groups.append(1) or each for each in completions(*given)))
    return groups


def take(session, words):
    session.take(next(move for move in session.moves if words in move.text))


def test_the_opponent_picks_for_an_effect_that_no_play_names():
    session = api.play(board("machina-caius"))
    while session.moves[-1].kind == "pass":
        session.take(session.moves[-1])
    assert {move.player for move in session.moves} == {"B"}
    take(session, "Honest")
    session.finish()
    assert "Honest" in session.board()["A"]["graveyard"]
    assert ruled(session.scenario())["final"] == session.board()


def test_a_number_and_the_cards_off_a_shuffled_deck_share_one_choose():
    assert ruled(board("trooper-saved-line"))["final"]["A"]["deck"] == 1
    found = api.explore(board("trooper-after-shuffle"))
    assert (found["complete"], len(found["outcomes"])) == (True, 138)


@pytest.mark.parametrize(
    "last",
    [
        [{"phase": "draw", "choose": "Fiend"}],
        [{"phase": "draw"}, {"choose": "Fiend", "by": "A", "for": "Rivalry"}],
        [{"choose": "Fiend"}, {"phase": "draw"}],
    ],
)
def test_choose_settles_which_race_stays(last):
    scenario = board("rivalry-trap-stun")
    ruling = ruled(scenario | {"play": scenario["play"][:2] + last})
    assert [each["card"] for each in ruling["final"]["A"]["monsters"]] == ["Sangan"]
    assert (ruling["verdict"], ruling["warnings"]) == ("legal", [])


def side_a(scenario):
    return api.options(scenario)["players"]["A"]


def test_targets_that_are_all_in_vain_are_not_tried_in_every_group(tried):
    refused = [row["reason"] for row in side_a(board("soul-release"))["cannot"] if row["card"] == "Soul Release"]
    assert any("Imperial Iron Wall" in reason for reason in refused)
    assert len(tried) < 2000


def test_any_five_of_forty_targets_can_be_picked_one_at_a_time(tried):
    scenario = board("soul-release")
    del scenario["B"]["spells"]
    session, wanted = api.play(scenario), ["Ehren", "Jain", "Breaker", "Airknight", "Yomi Ship"]
    for words in ("A activates Soul Release", *wanted):
        assert len(session.moves) <= 41
        take(session, words)
    session.finish()
    assert len(session.board()["A"]["banished"] + session.board()["B"]["banished"]) == 5
    assert ruled(session.scenario())["final"] == session.board()
    assert len(tried) < 2000


def test_a_cost_that_must_add_up_is_offered_from_a_large_hand(tried):
    rows = [row for row in side_a(board("machina-24"))["can"] if row["verb"] == "special_summon"]
    assert len(tried) < 5000
    assert rows and ruled(board("machina-24") | {"play": rows[-1]["line"]})["verdict"] == "legal"


def test_a_search_that_gives_up_names_its_limit(monkeypatch):
    monkeypatch.setattr(picks, "MOST_REFUSED", 20)
    ruling = ruled(board("soul-release") | {"play": [{"activate": "Soul Release"}]})
    assert ruling["verdict"] == "incomplete"
    assert "limit of 20 tries" in ruling["reason"]


def test_exploring_a_full_board_lists_few_picks_for_each_line(tried):
    found = api.explore(board("full-board"), limit=50)
    assert len(found["outcomes"]) > 30
    assert len(tried) < 50 * 400
