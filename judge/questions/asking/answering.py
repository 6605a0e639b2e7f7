"""Answers a question under each ruleset, and says what the answers come to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from judge.engine.state.game import Game
from judge.questions.asking.clauses import Unread
from judge.questions.asking.facts import Fact, from_text, meaning
from judge.questions.asking.doubts import doubts
from judge.questions.asking.playing import MAX_BOARDS, OutOfBoards, Player
from judge.questions.asking.reading import read
from judge.questions.asking.story import Story
from judge.questions.asking.verdict import Case, cases, smallest
from judge.questions.card_names import Mentioned, find_cards
from judge.rulebook.errors import InputError
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out, rule
from judge.wording import because
from judge.wording.headline import headline
from judge.wording.phrases import series
from judge.wording.rulings import to_json
from judge.wording.situation import situation

_SHARED = ("answer", "summary", "understood", "rules", "because", "value")
_MOST_CASES = 4
Result = dict[str, Any]


def ask(question: str, games: Iterable[Game], mentions: Sequence[Mentioned] | None = None) -> Result:
    """Answer *question* under each of *games*, as plain data. No file of rules is read.

    `answer` is `yes`, `no`, `depends` or `decline`. A question with no yes or no, such as "what happens", gets `yes`
    when it is answered. `boards` are scenarios for as much of a declined question as was read.
    """
    known = list(games)
    mentions = find_cards(question, known) if mentions is None else mentions
    defining = [game for game in known if meaning(game, question)]
    having = [game for game in known if all(_has(game, each.name) for each in mentions)]
    answers = {game.name: _answer(question, game, mentions) for game in defining or having}
    boards = next((each["boards"] for each in answers.values() if each["boards"]), [])
    for each in answers.values():
        del each["boards"]
    answered = {name: each for name, each in answers.items() if each["answer"] != "decline"}
    if not mentions and answered:
        answers = answered
    result = _together(answers) if answers else _declined("no one ruleset has all of its cards")
    return {key: result[key] for key in _SHARED} | {"rulesets": answers, "boards": boards}


def declined(summary: str) -> Result:
    result = _result("decline", summary)
    return {key: result[key] for key in _SHARED} | {"rulesets": {}, "boards": []}


def _has(game: Game, name: str) -> bool:
    printed = game.ruleset.printed(name)
    return name in game.ruleset.cards or bool(printed and printed.is_effectless)


def _result(answer: str, summary: str, said: str = "", rules: Sequence[str] = ()) -> Result:
    shown = {"answer": answer, "summary": summary, "understood": said, "rules": list(dict.fromkeys(rules))}
    return shown | {"value": None, "because": [], "depends_on": [], "steps": [], "scenario": None, "boards": []}


def _declined(why: object) -> Result:
    return _result("decline", f"I cannot answer that: {why}.")


def _together(answers: dict[str, Result]) -> Result:
    groups: dict[tuple[str, str], list[str]] = {}
    for name, result in answers.items():
        groups.setdefault((result["answer"], repr(result["value"])), []).append(name)
    firsts = [answers[names[0]] for names in groups.values()]
    if len(groups) == 1:
        return firsts[0]
    if any(each["answer"] == "decline" for each in firsts):
        answered = [name for name, each in answers.items() if each["answer"] != "decline"]
        return _declined(f"not under every ruleset, but under {series(answered)}")
    told = " ".join(f"Under {series(names)}: {each['summary']}" for names, each in zip(groups.values(), firsts, strict=True))
    rules = [each for result in answers.values() for each in result["rules"]]
    result = _result("depends", f"It depends on the ruleset. {told}", firsts[0]["understood"], rules)
    return result | {"because": [ground for each in firsts for ground in each["because"][:1]]}


def _answer(question: str, game: Game, mentions: Sequence[Mentioned]) -> Result:
    if fact := meaning(game, question):
        return _from_fact(game, fact)
    story, found = Story(game), list[Case]()
    try:
        story = read(game, question, mentions)
        if not story.unread and (fact := from_text(story)):
            return _from_fact(game, fact)
        player = Player(story)
        every = cases(player)
        found = list({_gist(story, each): each for each in reversed(every)}.values())[::-1]
        if len(found) > _MOST_CASES or (len(found) > 1 and len({each.said for each in found}) < len(found)):
            raise Unread("it turns on more than you have said")
        why = next(iter(story.unread), None) or next(doubts(player, every), None)
        found = [smallest(player, each) for each in found]
    except Unread as unread:
        why = str(unread)
    except OutOfBoards:
        why = f"the search reached its bound of {MAX_BOARDS} boards"
    except InputError as error:
        why = f"that board cannot exist: {error.cause.rstrip('.')}"
    if why:
        return _declined([*story.unread, why][0]) | {"boards": [each.data for each in found[:2]]}
    return _from_cases(game, question, found)


def _gist(story: Story, case: Case) -> object:
    """Cases that come to the same are one. For an outcome, that is where the told cards end, and the life totals."""
    if case.data["asks"] != "outcome" or case.ruling.duel is None:
        return case.result
    named = {each.face.name for each in story.things if each.face}
    duel = case.ruling.duel
    return tuple(sorted((e.name, e.zone or "") for e in duel.cards if e.name in named)), *(e.life for e in duel.players)


def _from_fact(game: Game, fact: Fact) -> Result:
    grounds = because.first(game, [because.of_rule(game, name) for name in fact.rules])
    return _result(fact.answer, fact.text, fact.understood, fact.rules) | {"because": [e._asdict() for e in grounds]}


def _from_cases(game: Game, question: str, found: list[Case]) -> Result:
    rulings = [rule(from_data(found[0].data), game), *(play_out(from_data(each.data), game) for each in found[1:])]
    told, ruling = [headline(each) for each in rulings], rulings[0]
    answer, summary = found[0].answer.yes_or_no or "yes", told[0].text
    if len(found) > 1:
        shared = set.intersection(*(set(each.said) for each in found))
        labels = [series([each for each in case.said if each not in shared]) for case in found]
        parts = [f"{f'If {label}' if label else 'Otherwise'}: {each.text}" for label, each in zip(labels, told, strict=True)]
        answer, summary = "depends", " ".join(["It depends.", *sorted(parts)])
    for name in ruling.depends_on:
        reading = game.book.readings[name]
        summary += f" The ruling rests on a reading, {name}: {reading.question} It is taken as {reading.value}."
    grounds = because.first(game, [*(each.because[0] for each in told if each.because), *told[0].because])
    steps = [{key: step[key] for key in ("point", "text", "rules")} for step in to_json(ruling)["steps"]]
    return _result(answer, summary, situation(ruling), [each.rule for each in grounds]) | {
        "value": found[0].answer.value if len(found) == 1 else None,
        "because": [each._asdict() for each in grounds],
        "depends_on": ruling.depends_on,
        "steps": steps,
        "scenario": {"title": question, **found[0].data},
    }
