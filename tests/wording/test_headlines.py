"""The headline settles a dispute, is short, and rests on a rule that a player can be shown."""

import re
from pathlib import Path
from statistics import median

import pytest

from judge.rulebook.files import data_files
from judge.scenario.reader import read
from judge.scenario.ruling import Library
from judge.wording.headline import headline

HERE = Path(__file__).parent
STORED = HERE.parents[1] / "scenarios"


@pytest.fixture(scope="module")
def stored():
    """But for the generated cases of single cards, which are thousands."""
    library, files = Library(), [file for file in data_files(STORED) if not file.match("conformance/cards-*")]
    return [(ruling, headline(ruling)) for scenario in read(files) for ruling in library.rulings(scenario)]


@pytest.mark.parametrize(
    ("number", "settling"),
    [
        (0, ["Alius (", "destroys", "battle damage"]),
        (1, ["Solemn Judgment negates and destroys Starlight Road", "Black Rose Dragon destroys"]),
        (2, ["negates Treeborn Frog four times", "Treeborn Frog special summons itself"]),
        (3, ["Pulling the Rug"]),
        (4, ["D.D. Crow cannot be activated in the damage step"]),
    ],
)
def test_a_dispute_is_settled(number, settling):
    text = headline(next(Library().rulings(list(read([str(HERE / "disputes.yaml")]))[number]))).text
    assert [each for each in settling if each not in text] == [], text


@pytest.mark.parametrize(
    ("board", "said", "unsaid"),
    [
        (
            "A: {hand: [Miracle Fusion], graveyard: [Stratos, Swap Frog], extra: [Absolute Zero]}\n"
            "B: {monsters: [Kycoo]}\nplay: [{activate: Miracle Fusion}]",
            "since Kycoo the Ghost Destroyer applies",
            "would do nothing",
        ),
        (
            "A: {hand: [Cyber Dragon]}\nB: {monsters: [Sangan], spells: [Trap Hole]}\n"
            "play: [{special_summon: Cyber Dragon}, {activate: Trap Hole}]",
            "normal",
            "first chance",
        ),
        (
            "A: {spells: [Call of the Haunted], graveyard: [Sangan]}\nB: {monsters: [Thunder King Rai-Oh]}\n"
            "play: [{activate: Call of the Haunted}, {activate: Rai-Oh}]",
            "the effect of Call of the Haunted makes the summon",
            "just happened",
        ),
        (
            "A: {hand: [Smashing Ground]}\nB: {monsters: [Sangan]}\nplay: [{activate: Smashing Ground}]",
            "Sangan resolves but cannot",
            ", so ",
        ),
        ("A: {monsters: [Exiled Force]}\nB: {monsters: [Ryko]}\nplay: [{activate: Exiled Force}]", "Ryko", "Itself"),
        ("A: {hand: [Fissure]}\nB: {monsters: [T.A.D.P.O.L.E.]}\nplay: [{activate: Fissure}]", "L.E.", ".."),
    ],
)
def test_it_gives_the_cause_and_no_false_one(rule, board, said, unsaid):
    text = headline(rule(f"ruleset: edison\n{board}")).text
    assert said in text and unsaid not in text


def test_headlines_are_short(stored):
    lengths = [len(said.text.split()) for _, said in stored]
    assert len(lengths) > 2000 and median(lengths) <= 30 and max(lengths) <= 60


def test_at_most_two_sentences_follow_the_answer(stored):
    def sentences(ruling, said):
        text = said.text.removeprefix(said.lead)
        for name in {card.name for card in ruling.duel.cards if ". " in card.name}:
            text = text.replace(name, "it")
        return len(re.findall(r"(?<!\b[A-Z])\.(?: |$)|(?<= [AB])\.(?: |$)|(?<=\.[A-Z])\.$", text))

    assert [said.text for ruling, said in stored if sentences(ruling, said) > 2] == []


def test_each_rests_on_a_rule_with_a_statement_and_a_source(stored):
    def is_grounded(ruling, said):
        first = said.because[0]
        return first.statement and first.source and first.rule in ruling.game.ruleset.rules

    assert [said.text for ruling, said in stored if not (said.because and is_grounded(ruling, said))] == []


def test_every_written_ruling_has_a_question_that_the_engine_answers(stored):
    def is_answered(ruling):
        scenario, expected = ruling.scenario, str(ruling.scenario.data.get("expect"))
        if not scenario.text("question"):
            return "conformance" in Path(scenario.place.file).parts
        keys = ("answer", "value", *["verdict"] * (scenario.data.get("asks") == "legal"))
        return ruling.asked and (ruling.asked.kind == "outcome" or any(f"'{key}'" in expected for key in keys))

    assert sorted({str(ruling.scenario.place) for ruling, _ in stored if not is_answered(ruling)}) == []
