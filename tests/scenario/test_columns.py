"""Columns that a scenario states, or leaves to be assumed."""

import pytest

BOARD = """
ruleset: edison
phase: battle
A: {monsters: [{card: Alien Infiltrator, %s}]}
B: {monsters: [{card: Summoned Skull, %s}]}
play: [{attack: Alien Infiltrator}]
"""


def test_a_column_that_is_read_but_not_stated_brings_a_warning(judge, write):
    result = judge("run", write("duel.yaml", BOARD % ("column: 2", "")))
    said = " ".join(result.out.split())
    assert 'No "column" is given for Summoned Skull, so the ruling takes 5' in said
    assert "given for Alien Infiltrator" not in said


def test_stated_columns_bring_none(rule):
    ruling = rule(BOARD % ("column: 2", "column: 3"))
    assert (ruling.verdict, ruling.warnings) == ("legal", [])
    assert ruling.final["B"]["monsters"][0]["column"] == 3


def test_a_board_that_never_asks_keeps_no_columns(rule):
    ruling = rule("ruleset: edison\nA: {hand: [Sangan]}\nplay: [{summon: Sangan}]")
    assert (ruling.duel.columns, ruling.warnings) == (None, [])
    assert "column" not in ruling.final["A"]["monsters"][0]


def test_a_card_whose_column_was_assumed_gives_way(rule):
    ruling = rule("ruleset: edison\nA: {hand: [Sangan], monsters: [Jinzo]}\nplay: [{summon: Sangan, column: 1}]")
    assert [each.get("column") for each in ruling.final["A"]["monsters"]] == [None, 1]


def test_a_column_that_nothing_takes_is_reported(rule):
    ruling = rule("ruleset: edison\nA: {spells: [Jar of Greed]}\nplay: [{activate: Jar of Greed, column: 1}]")
    assert [(each.kind, each.facts["key"]) for each in ruling.warnings] == [("unused", "column")]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("A: {monsters: [{card: Sangan, column: 6}]}", "a number from 1 to 5"),
        ("A: {monsters: [{card: Sangan, column: left}]}", "a number from 1 to 5"),
        ("A: {hand: [{card: Sangan, column: 1}]}", "only for cards on the field"),
        ("A: {spells: [{card: Umi, column: 1}]}", '"Umi" is in no column'),
        ("A: {monsters: [{card: Sangan, column: 2}, {card: Jinzo, column: 2}]}", 'is taken by "Sangan"'),
        ("A: {hand: [Sangan], monsters: [{card: Jinzo, column: 2}]}\nplay: {set: Sangan, column: 2}", "is taken by"),
    ],
)
def test_a_column_that_cannot_be_is_an_error(judge, write, board, cause):
    result = judge("run", write("duel.yaml", f"ruleset: edison\n{board}"))
    assert (result.code, cause in result.err + result.out) == (2, True)


def test_a_question_gets_no_direct_answer_from_assumed_columns(judge):
    asked = judge("ask", "can Alien Infiltrator attack directly if my opponent has Jinzo?", "-r", "edison", "--json")
    assert asked.json["answer"] not in ("yes", "no")
