"""Answers a question under each ruleset, and says what the answers come to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from judge.engine.state.game import Game
from judge.questions.ask.building import Builder, OutOfBoards
from judge.questions.ask.cases import Case
from judge.questions.ask.clauses import Unread
from judge.questions.ask.facts import Fact, from_text, meaning
from judge.questions.ask.known import Stored
from judge.questions.ask.obstacles import is_telling
from judge.questions.ask.record import renamed
from judge.questions.ask.telling import Telling, tellings
from judge.questions.ask.trimming import smallest
from judge.questions.ask.verdict import verdict
from judge.questions.card_names import Mentioned, find_cards
from judge.questions.staging.sketch import Data, is_playable
from judge.rulebook.errors import InputError
from judge.rulebook.statements import option_id
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out, rule
from judge.wording import because
from judge.wording.headline import headline
from judge.wording.phrases import series
from judge.wording.rulings import to_json
from judge.wording.situation import situation

_SHARED = ("answer", "summary", "understood", "rules", "because", "value")
Result = dict[str, Any]


def ask(
    question: str,
    games: Iterable[Game],
    mentions: Sequence[Mentioned] | None = None,
    *,
    unnamed: bool = False,
    stored: Stored = lambda _: (),
) -> Result:
    """Answer *question* under each of *games*, as plain data. No file of rules is read.

    `answer` is `yes`, `no`, `depends` or `decline`. A question with no yes or no, such as "what happens", gets `yes`
    when it is answered. `guessed` is the scenario of an answer that is not sure, or of as much of a declined question
    as was read. `lenders` name the stored rulings that were played.

    Of rulesets that are `unnamed` a secondary one does not decide. Where it differs it is told last, as `elsewhere`.
    """
    known = list(games)
    mentions = find_cards(question, known) if mentions is None else mentions
    defining = [game for game in known if meaning(game, question)]
    having = [game for game in known if all(is_playable(game, each.name) for each in mentions)]
    answers = {game.name: _answer(question, game, mentions, stored, game in having[:1]) for game in defining or having}
    guessed = [each["scenario"] for each in answers.values() if not each.pop("is_sure", True)]
    sketches = [board for each in answers.values() if (board := each.pop("sketch", None))]
    lenders = [name for each in answers.values() if (name := each.pop("lender", None))]
    secondary = {game.name for game in known if game.book.secondary and unnamed}
    aside = {name: answers.pop(name) for name in secondary & set(answers)} if set(answers) - secondary else {}
    answered = {name: each for name, each in answers.items() if each["answer"] != "decline"}
    if not mentions and answered:
        answers = answered
    result = _together(answers) if answers else _declined("no one ruleset has all of its cards")
    given = {_result_of(each) for each in answers.values()}
    aside = {name: each for name, each in aside.items() if result["answer"] != "decline" != each["answer"]}
    aside = {name: each for name, each in aside.items() if {_result_of(each)} != given}
    summary = " ".join([result["summary"], *(f"Under {name}: {each['summary']}" for name, each in aside.items())])
    shared = {key: result[key] for key in _SHARED} | {"summary": summary}
    shared |= {"rulesets": answers, "elsewhere": aside}
    guessed += sketches if result["answer"] == "decline" else ()
    return shared | {"guessed": next(iter(guessed), None), "lenders": lenders}


def declined(summary: str) -> Result:
    result = _result("decline", summary)
    return {key: result[key] for key in _SHARED} | {
        "rulesets": {},
        "elsewhere": {},
        "guessed": None,
        "lenders": [],
    }


def _result(answer: str, summary: str, said: str = "", rules: Sequence[str] = ()) -> Result:
    shown = {"answer": answer, "summary": summary, "understood": said, "rules": list(dict.fromkeys(rules))}
    return shown | {"value": None, "because": [], "depends_on": [], "steps": [], "scenario": None}


def _declined(why: object) -> Result:
    return _result("decline", f"I cannot answer that: {why}.")


def _result_of(result: Result) -> tuple[str, str]:
    return result["answer"], repr(result["value"])


def _together(answers: dict[str, Result]) -> Result:
    groups: dict[tuple[str, str], list[str]] = {}
    for name, result in answers.items():
        groups.setdefault(_result_of(result), []).append(name)
    firsts = [answers[names[0]] for names in groups.values()]
    if len(groups) == 1:
        return firsts[0]
    if any(each["answer"] == "decline" for each in firsts):
        answered = [name for name, each in answers.items() if each["answer"] != "decline"]
        return _declined(f"not under every ruleset, but under {series(answered)}")
    told = " ".join(f"Under {series(e)}: {answers[e[0]]['summary']}" for e in groups.values())
    rules = [each for result in answers.values() for each in result["rules"]]
    result = _result("depends", f"It depends on the ruleset. {told}", firsts[0]["understood"], rules)
    return result | {"because": [ground for each in firsts for ground in each["because"][:1]]}


def _answer(question: str, game: Game, mentions: Sequence[Mentioned], stored: Stored, may_sketch: bool) -> Result:
    if fact := meaning(game, question):
        return _from_fact(game, fact)
    for telling in tellings(game, question, mentions):
        try:
            if not telling.unread and (fact := from_text(telling)):
                return _from_fact(game, fact)
            if not telling.unread:
                found, is_sure = verdict(telling, Builder(telling), stored)
                return _from_cases(game, question, found) | {"is_sure": is_sure}
        except (Unread, InputError) as stop:
            cause = isinstance(stop, InputError) and f"that board cannot exist: {stop.cause.rstrip('.')}"
            telling.unread.append(cause or str(stop))
    lacks_only_words = telling.unknown and telling.names and len(telling.unread) == 1
    is_sketched = may_sketch and lacks_only_words and not any(stored(telling.names))
    return _declined(telling.unread[0]) | {"sketch": _for_what_was_read(telling) if is_sketched else None}


def _for_what_was_read(telling: Telling) -> Data | None:
    """A board that all is true of but the words that are not known. It may mislead, so a stored ruling is better."""
    with suppress(Unread, OutOfBoards, InputError):
        if cases := list(filter(is_telling, next(Builder(telling).cases(), []))):
            return smallest(telling, min(cases, key=lambda each: (not each.happens, each.cost))).data
    return None


def _plainly(game: Game, value: Any) -> Any:
    """A filler with no more than its figures is written as one would by hand, without `define`."""
    if isinstance(value, list):
        return [_plainly(game, each) for each in value]
    if not isinstance(value, dict):
        return value
    figures = {key: each for key, each in value.get("define", {}).items() if key != "kind"}
    if figures.pop("subtype", ["normal"]) == ["normal"] and figures and figures.keys() <= set(game.book.stats):
        return {key: each for key, each in value.items() if key != "define"} | figures
    return {key: _plainly(game, each) for key, each in value.items()}


def _from_fact(game: Game, fact: Fact) -> Result:
    grounds = because.first(game, [*fact.texts, *(because.of_rule(game, name) for name in fact.rules)])
    return _result(fact.answer, fact.text, fact.understood, fact.rules) | {"because": [e._asdict() for e in grounds]}


def _from_cases(game: Game, question: str, found: list[Case]) -> Result:
    boards = [
        each.data if each.fit.me == "A" else renamed({"turn": "A", **each.data}, {"A": "B", "B": "A"}) for each in found
    ]
    rulings = [rule(from_data(boards[0]), game), *(play_out(from_data(each), game) for each in boards[1:])]
    told, ruling = [headline(each) for each in rulings], rulings[0]
    answer, summary = found[0].answer.yes_or_no or "yes", told[0].text
    if len(found) > 1:
        shared = set.intersection(*(set(each.said) for each in found))
        labels = [series([each for each in case.said if each not in shared]) for case in found]
        parts = [f"{f'If {e}' if e else 'Otherwise'}: {each.text}" for e, each in zip(labels, told, strict=True)]
        answer, summary = "depends", " ".join(["It depends.", *sorted(parts)])
    for name in ruling.depends_on:
        reading = game.book.readings[name]
        taken = game.ruleset.rules[option_id(name, reading, reading.value)]
        summary += f" It rests on a reading, {name}, which is taken so: {taken.statement}"
    grounds = because.first(game, [*(each.because[0] for each in told if each.because), *told[0].because])
    steps = [{key: step[key] for key in ("point", "text", "rules")} for step in to_json(ruling)["steps"]]
    return _result(answer, summary, situation(ruling), [each.rule for each in grounds]) | {
        "value": found[0].answer.value if len(found) == 1 and "where" not in found[0].asks else None,
        "because": [each._asdict() for each in grounds],
        "depends_on": ruling.depends_on,
        "lender": (authored := found[0].authored) and authored.get("id", authored.get("title")),
        "steps": steps,
        "cautions": list(dict.fromkeys(caution for each in told for caution in each.cautions)),
        "scenario": {"title": told[0].text, "question": question, "turn": "A", **_plainly(game, boards[0])},
    }
