"""A card that is known to be ruled wrongly in some situation, and the cautions that come of it."""

import jsonschema_rs
import pytest
import yaml

from judge import games
from judge.publish.pages import Site
from judge.publish.project import Project

ALONE, PAIRED = "It picks the wrong monster on a tie.", "It should not destroy Kozaky."
HOUSE = f"""
format: 2
extends: edison
cards:
  Fissure:
    known-wrong: [{ALONE}, {{with: [Kozaky, Book of Moon], says: {PAIRED}}}]
"""


@pytest.fixture
def said(judge, write):
    """The cautions on Fissure of a ruling under `house`."""
    write("rules/house.yaml", HOUSE)

    def run(board, ruleset="house"):
        write("duel.yaml", f"ruleset: {ruleset}\n{board}")
        (ruling,) = judge("run", "duel.yaml", "--json").json["rulings"]
        assert not any(ALONE in each for each in ruling["warnings"])
        start = "This may be wrong for Fissure. "
        return [each.removeprefix(start) for each in ruling["cautions"] if each.startswith(start)]

    return run


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("B: {monsters: [Sonic Duck]}\nplay: {activate: Fissure}", [ALONE]),
        ("B: {monsters: [Kozaky]}\nplay: {activate: Fissure}", [ALONE, PAIRED]),
        ("phase: battle\nplay: {activate: Fissure}", [ALONE]),
        ("B: {monsters: [Kozaky]}\nplay: {set: Fissure}", []),
        ("B: {monsters: [Sonic Duck], hand: [Book of Moon]}\nturn: B\nplay: {activate: Book of Moon}", [PAIRED]),
    ],
    ids=["used", "with the other card", "refused", "not used", "the other card is used"],
)
def test_a_ruling_has_the_sentences_that_it_may_meet(said, board, expected):
    assert said(f"A: {{hand: [Fissure]}}\n{board}") == expected


def test_a_card_whose_effects_are_ignored_has_none(said):
    board = "A: {hand: [{card: Fissure, effects: ignored}, Book of Moon]}\nB: {monsters: [Kozaky]}"
    assert said(f"{board}\nplay: {{activate: Book of Moon}}") == []


def test_an_amendment_removes_it_and_neither_check_nor_diff_minds(said, judge, write):
    write("rules/mended.yaml", "extends: house\ncards: {Fissure: {known-wrong: null}}")
    board = "A: {hand: [Fissure]}\nB: {monsters: [Kozaky]}\nplay: {activate: Fissure}\nexpect: {verdict: legal}"
    assert (said(board, "mended"), said(board)) == ([], [ALONE, PAIRED])
    assert judge("check", "duel.yaml").out.strip() == "1 passed, 0 failed"
    assert judge("diff", "house", "mended", "duel.yaml", "--json").json["changed"] == []


def test_it_holds_only_in_the_eras_of_its_dates(judge, write):
    board = "A: {spells: [Pitch-Black Power Stone]}\nB: {spells: [Royal Decree]}"
    write("duel.yaml", f"{board}\nplay: [{{activate: Pitch-Black Power Stone}}, {{activate: Royal Decree}}]")
    caution = "Caution: This may be wrong for Pitch-Black Power Stone."
    assert caution in judge("run", "duel.yaml", "-r", "edison").out
    assert caution not in judge("run", "duel.yaml", "-r", "modern").out


def test_between_ask_and_show_give_it(said, judge, few_rulings):
    assert PAIRED in " ".join(judge("between", "Fissure", "Kozaky", "-r", "house").out.split())
    assert ALONE in " ".join(judge("ask", "can I activate Fissure in the battle phase?", "-r", "house").out.split())
    assert f"Caution: {ALONE}\n  Caution: {PAIRED}\n" in judge("show", "Fissure", "-r", "house").out


@pytest.mark.parametrize(
    ("value", "cause"),
    [("{with: Kozaky}", 'needs "says"'), ("{with: Kozakyy, says: No.}", '"Kozaky"'), ("{say: No.}", '"says"')],
)
def test_a_slip_is_reported_with_its_place(judge, write, value, cause):
    write("rules/house.yaml", f"format: 2\nextends: edison\ncards:\n  Fissure: {{known-wrong: {value}}}")
    error = judge("show", "Fissure", "-r", "house").err
    assert "house.yaml:4" in error and cause in error


def test_the_schema_has_it(judge):
    schema = judge("schema", "ruleset", "--ruleset", "edison").json
    jsonschema_rs.validate(schema, yaml.safe_load(HOUSE))
    with pytest.raises(jsonschema_rs.ValidationError):
        jsonschema_rs.validate(schema, yaml.safe_load(HOUSE.replace("says", "say")))


def test_a_built_in_card_names_real_cards_and_admits_no_fault_in_a_note():
    game = games.load("edison")
    for name, card in game.ruleset.cards.items():
        assert "wrongly" not in card.get("note", ""), name
        for fault in game.face(name).known_wrong if "known-wrong" in card else ():
            assert all(other in game.ruleset.cards or game.ruleset.printed(other) for other in fault.others), name


def test_the_site_has_it_on_the_card_and_in_a_list(write, tmp_path):
    write("rules/house.yaml", "extends: starlight\ncards: {Iron Sentinel: {known-wrong: It should win a tie.}}")
    pages = {page.path: page.text for page in Site(Project.find(tmp_path, ["starlight", "house"], [])).pages()}
    assert "Caution: It should win a tie." in pages["cards/starlight/iron-sentinel.md"]
    assert "iron-sentinel.md), under house: It should win a tie." in pages["cards/known-wrong.md"]
