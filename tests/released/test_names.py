"""A name, nickname or passcode keeps its card, however many cards are added."""

from pathlib import Path

from judge.scenario.ruling import Library

FROZEN = Path(__file__).parent / "frozen" / "card-names.txt"


def test_a_released_spelling_means_the_same_card(pinned):
    ruleset = Library().game("edison").ruleset
    spellings = [line.partition(" means ")[0] for line in FROZEN.read_text("utf-8").splitlines()]
    pinned("card-names", (f"{each} means {ruleset.card_named(each)}" for each in spellings))


def test_only_the_printed_spelling_of_a_new_card_comes_before_a_nickname():
    ruleset = Library().game("edison").ruleset
    assert [ruleset.card_named(each) for each in ("Man Eater", "Man-Eater")] == ["Man Eater", "Man-Eater Bug"]
