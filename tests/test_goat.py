"""What a scenario cannot say of the ruleset goat: its pool, its deck rules, and its place among the defaults."""

import pytest

import judge
from judge import games
from judge.cli.output import terminal
from judge.questions.deck import deck_sheet
from judge.rulebook.errors import InputError
from judge.wording import tables

_MAIN = "".join(f"3 {name}\n" for name in ("Battle Ox", "Gemini Elf", "Giant Rat", "Book of Moon", "Jar of Greed"))


def _warnings(text: str) -> list[str]:
    return deck_sheet(text, games.load("goat"))["warnings"]


@pytest.mark.parametrize("card", ["Ryko", "Gene-Warped Warwolf", "Exarion Universe"])
def test_a_later_card_is_refused_with_the_reason(card):
    (ruling,) = judge.run({"ruleset": "goat", "A": {"hand": [card]}})["rulings"]
    assert ruling["verdict"] == "error"
    assert "not in the Goat pool" in str(ruling)
    with pytest.raises(InputError, match="not in the Goat pool"):
        judge.when(card, "goat")


def test_the_pool_has_its_1698_cards():
    ruleset = games.load("goat").ruleset
    assert sum(map(ruleset.is_in_print, ruleset.pool.names())) == 1698


def test_a_secondary_ruleset_comes_last_and_only_adds_a_line():
    assert games.playable()[-1] == "goat"
    usual = tables.when(judge.when("Rush Recklessly", games.playable()[:-1]), terminal()).splitlines()
    every = tables.when(judge.when("Rush Recklessly"), terminal()).splitlines()
    added = " ".join(line for line in every if line not in usual)
    assert set(usual) <= set(every)
    assert added.strip().startswith("goat:")
    assert "goat" not in judge.when("Ryko")["rulesets"]


def test_a_deck_is_held_to_the_list_and_pool_of_2005():
    found = " ".join(_warnings(f"{_MAIN}2 Pot of Greed\n1 Raigeki\n1 Honest\nSide deck\n1 Sangan\n"))
    assert "Pot of Greed is limited to 1 by the April 2005 TCG list" in found
    assert "Raigeki is forbidden" in found
    assert "Honest cannot be played" in found
    assert "needs at least 15, or none" in found
    assert "side deck" not in " ".join(_warnings(_MAIN))


def test_a_deck_may_name_a_card_by_the_id_of_an_era():
    (entry,) = deck_sheet("#main\n504700118\n", games.load("goat"))["main"]
    assert (entry["name"], entry["ruled"]) == ("Black Luster Soldier - Envoy of the Beginning", True)


def test_the_default_deck_report_says_where_goat_differs():
    edison, others = games.load("edison"), [games.load("goat")]
    assert deck_sheet("1 Pot of Greed\n", edison, others=others)["elsewhere"] == []
    said = deck_sheet("1 Pot of Greed\n", edison, others=others, is_default=True)["elsewhere"]
    assert said == [{"ruleset": "goat", "warnings": 1}]


def test_a_failed_search_shows_the_deck():
    board = {"ruleset": "goat", "A": {"hand": ["Terraforming"]}, "play": [{"activate": "Terraforming"}]}
    kinds = [step["kind"] for step in judge.run(board)["rulings"][0]["steps"]]
    assert kinds.index("search-fails") + 1 == kinds.index("verified")
