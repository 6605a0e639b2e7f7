import json

import pytest

from judge import games
from judge.regression.diff import Comparison
from judge.regression.shrinking import named_cards, shrink
from judge.scenario.reader import from_data
from judge.scenario.ruling import rule

CHANGES = """
readings: {equal-spirit: both-destroyed}
cards: {Iron Sentinel: {spirit: 1600}}
timing: {damage-calculation: {chains: none}}
"""


@pytest.fixture
def search(judge, amend):
    return lambda *more, boards=12: judge(
        "diff", "starlight", amend(CHANGES), "--no-scenarios", "--search", boards, *more
    )


def lesser(scenario):
    plays = scenario.get("play", [])
    yield from ({**scenario, "play": plays[:index] + plays[index + 1 :]} for index in range(len(plays)))
    for label in "AB":
        for zone, cards in scenario.get(label, {}).items():
            for index in range(len(cards) if isinstance(cards, list) else 0):
                yield {**scenario, label: {**scenario[label], zone: cards[:index] + cards[index + 1 :]}}


def test_every_change_is_found_on_a_board_with_nothing_spare(search):
    found = search("--json", boards=120)
    sides = games.load("starlight"), games.load("house.yaml")

    def differs(data):
        old, new = (rule(from_data(data), game) for game in sides)
        result = Comparison(old.game, new.game).result
        return result(old) != result(new)

    assert found.code == 1
    kinds = {cause.split()[0] for causes in found.json["found_causes"].values() for cause in causes}
    assert kinds == {"reading", "card", "point"}
    for scenario in found.json["found"]:
        assert len(named_cards(scenario)) <= 5
        assert differs(scenario)
        assert not any(map(differs, lesser(scenario)))


def test_the_seed_alone_decides(search):
    first = search("--seed", 3)
    assert search("--seed", 3, "--jobs", 2) == first
    assert search("--seed", 4) != first


def test_what_is_found_can_be_checked_and_overwrites_nothing(judge, search, tmp_path):
    found = search("--out", "found", "--json").json["found"]
    assert judge("check", "found", "--json").json["passed"] == 2 * len(found) > 0
    (tmp_path / "one.json").write_text(json.dumps(found[0]))
    assert len(judge("run", "one.json", "--json").json["rulings"]) == 2
    edited = next((tmp_path / "found").iterdir())
    edited.write_text("mine")
    assert "Wrote 0 new files" in search("--out", "found").err
    assert edited.read_text() == "mine"


def test_a_card_goes_with_the_plays_that_name_it():
    def holds(data):
        hand, plays = data.get("A", {}).get("hand", []), [play["activate"] for play in data.get("play", [])]
        return hand == plays and "Surge" in hand

    data = {
        "phase": "main",
        "A": {"hand": ["Exile", "Surge"], "life": 5},
        "play": [{"activate": "Exile"}, {"activate": "Surge"}],
    }
    assert shrink(data, holds) == {"A": {"hand": ["Surge"]}, "play": [{"activate": "Surge"}]}


def test_a_change_to_every_board_hides_no_other(judge, amend):
    house = amend("settings: {starting-life: 5000}\ncards: {Fire Bolt: {effects: {do: {damage: 900}}}}")
    causes = judge("diff", "starlight", house, "--no-scenarios", "--search", 20, "--json").json["found_causes"]
    assert {cause.partition(":")[0] for (cause,) in causes.values()} == {"setting starting-life", "card Fire Bolt"}


def test_a_setting_that_needs_a_short_deck_is_found(judge, write):
    write("house.yaml", "extends: edison\nsettings: {short-draw: loses-by-choice}")
    causes = judge("diff", "edison", "house.yaml", "--no-scenarios", "--search", 24, "--json").json["found_causes"]
    assert "short-draw" in str(causes)
