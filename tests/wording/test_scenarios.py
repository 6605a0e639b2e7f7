"""Every stored scenario gets the ruling that it expects, in sentences that can be read out."""

import re

import pytest

from judge.rulebook.files import built_in, data_files
from judge.scenario.reader import read
from judge.scenario.ruling import Library
from judge.wording.checks import check_ruling
from judge.wording.headline import headline
from judge.wording.rulings import to_json

FOLDER = built_in("scenarios")
UNWORDED = re.compile(r"[{}<>]|\['|\bNone\b|  | [.,;]|\(\)|\.\.$")
SENTENCE_END = re.compile(r"(?<!\b[A-Z])\.(?: |$)|(?<= [AB])\.(?: |$)|(?<=\.[A-Z])\.$")


def failures(rulings):
    return [str(checked) for checked in map(check_ruling, rulings) if checked.status != "passed"]


def faults(ruling):
    told, ruleset = to_json(ruling), ruling.game.ruleset
    if (told["verdict"] == "legal") == bool(told["reason"]):
        yield f"{told['id']}: {told['verdict']} with the reason {told['reason']}"
    for step in told["steps"]:
        text = re.sub(r"as in \{.*?\}", "as in this play", step["text"])
        checks = {
            "has no point": step["point"] in ("start", *ruleset.book.timing),
            "cites no rule, or one that does not exist": step["rules"] and set(step["rules"]) <= set(ruleset.rules),
            "is no sentence": re.fullmatch(r"[^a-z].* .*\.", text) and not UNWORDED.search(text),
        }
        yield from (f"{told['id']}, {told['ruleset']}: {text!r} {fault}" for fault, ok in checks.items() if not ok)


def headline_faults(ruling, said, file):
    scenario = ruling.scenario
    text, first = said.text.removeprefix(said.lead), said.because and said.because[0]
    for name in {card.name for card in ruling.duel.cards if ". " in card.name}:
        text = text.replace(name, "it")
    keys = ("answer", "value", *["verdict"] * (scenario.data.get("asks") == "legal"))
    expected = str(scenario.data.get("expect"))
    is_answered = ruling.asked and (ruling.asked.kind == "outcome" or any(f"'{key}'" in expected for key in keys))
    checks = {
        "is too long": len(said.text.split()) <= 60,
        "has more than two sentences after the answer": len(SENTENCE_END.findall(text)) <= 2,
        "rests on no rule with a source": first
        and first.statement
        and first.source
        and first.rule in ruling.game.ruleset.rules,
        "answers no question": is_answered if scenario.text("question") else "conformance" in file.parts,
    }
    yield from (f"{scenario.place}: {said.text!r} {fault}" for fault, ok in checks.items() if not ok)


@pytest.mark.parametrize("file", data_files(FOLDER), ids=lambda file: str(file.relative_to(FOLDER)))
def test_scenarios_are_ruled_as_expected_and_every_step_is_worded_and_cited(file, sample, monkeypatch):
    library = Library()
    rulings = [ruling for scenario in read([file]) for ruling in library.rulings(scenario)]
    assert [ruling.scenario.title for ruling in rulings if "expect" not in ruling.scenario.data] == []
    assert failures(rulings) == []
    worded = sample(rulings)
    said = {id(ruling): headline(ruling) for ruling in worded}
    monkeypatch.setattr("judge.wording.rulings.headline", lambda ruling: said[id(ruling)])  # so that it is written once
    assert [fault for ruling in worded for fault in faults(ruling)] == []
    if not file.match("conformance/cards-*"):  # the generated cases of single cards
        assert [fault for ruling in worded for fault in headline_faults(ruling, said[id(ruling)], file)] == []


def test_a_wrong_expectation_is_a_failure(rule):
    assert "expected: 1" in failures([rule("ruleset: edison\nexpect: {A: {life: 1}}")])[0]
