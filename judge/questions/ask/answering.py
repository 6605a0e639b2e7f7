"""Answers a question under each ruleset, and says what the answers come to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from judge.engine.state.game import Game
from judge.questions.ask.clauses import Unread
from judge.questions.ask.doubts import doubts
from judge.questions.ask.facts import Fact, from_text, meaning
from judge.questions.ask.of_cards import OF_A_CARD
from judge.questions.ask.playing import OutOfBoards, Player
from judge.questions.ask.readback import spans_turns, unheard
from judge.questions.ask.reading import tellings
from judge.questions.ask.story import Story
from judge.questions.ask.verdict import Case, NoBoard, cases, smallest
from judge.questions.card_names import Mentioned, find_cards
from judge.questions.staging.sketch import Data, is_playable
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


def ask(
    question: str, games: Iterable[Game], mentions: Sequence[Mentioned] | None = None, *, unnamed: bool = False
) -> Result:
    """Answer *question* under each of *games*, as plain data. No file of rules is read.

    `answer` is `yes`, `no`, `depends` or `decline`. A question with no yes or no, such as "what happens", gets `yes`
    when it is answered. `boards` are scenarios for as much of a declined question as was read.
    `guessed` is the scenario of an answer whose question was not plain.

    Of rulesets that are `unnamed` a secondary one does not decide. Where it differs it is told last, as `elsewhere`.
    """
    known = list(games)
    mentions = find_cards(question, known) if mentions is None else mentions
    defining = [game for game in known if meaning(game, question)]
    having = [game for game in known if all(is_playable(game, each.name) for each in mentions)]
    answers = {game.name: _answer(question, game, mentions, game in having[:1]) for game in defining or having}
    boards: list[Data] = next((each["boards"] for each in answers.values() if each["boards"]), [])
    guessed = [each["scenario"] for each in answers.values() if not each.pop("is_plain", True)]
    for each in answers.values():
        del each["boards"]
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
    return shared | {"rulesets": answers, "elsewhere": aside, "boards": boards, "guessed": next(iter(guessed), None)}


def declined(summary: str) -> Result:
    result = _result("decline", summary)
    return {key: result[key] for key in _SHARED} | {"rulesets": {}, "elsewhere": {}, "boards": [], "guessed": None}


def _result(answer: str, summary: str, said: str = "", rules: Sequence[str] = ()) -> Result:
    shown = {"answer": answer, "summary": summary, "understood": said, "rules": list(dict.fromkeys(rules))}
    return shown | {"value": None, "because": [], "depends_on": [], "steps": [], "scenario": None, "boards": []}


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


def _answer(question: str, game: Game, mentions: Sequence[Mentioned], wants_boards: bool) -> Result:
    if fact := meaning(game, question):
        return _from_fact(game, fact)
    for stories in tellings(game, question, mentions):
        story = next(stories)
        try:
            if not story.unread and (fact := from_text(story)):
                return _from_fact(game, fact)
            if not story.unread:
                return _from_cases(game, question, _agreed(story, stories)) | {"is_plain": story.is_plain}
        except (Unread, OutOfBoards, InputError) as stop:
            cause = isinstance(stop, InputError) and f"that board cannot exist: {stop.cause.rstrip('.')}"
            story.unread.append(cause or str(stop))
            if not isinstance(stop, NoBoard):
                break
    return _declined(story.unread[0]) | {"boards": _boards(story) if wants_boards else []}


def _agreed(story: Story, rivals: Iterable[Story]) -> list[Case]:
    """Its cases, if no rival reading that can be played comes to others."""
    player = Player(story)
    found = _settled(player)
    for rival in filter(_is_plausible, rivals):
        try:
            others = cases(Player(rival, player.boards))
        except (Unread, InputError):
            continue
        if {_gist(rival, each) for each in others} != {_gist(story, each) for each in found}:
            raise Unread("it can be read in two ways, and their answers differ")
    return [smallest(player, each) for each in found]


def _is_plausible(story: Story) -> bool:
    """It is read whole, and does not ask for what it has told to be done already."""
    done = [(each.verb, each.doer) for each in story.told]
    again = [(each.verb, each.doer) for each in story.asked if each.mode == "can"]
    again += [("summon", each.patient) for each in story.asked if each.deed == "revive"]
    return not story.unread and set(done).isdisjoint(again)


def _settled(player: Player) -> list[Case]:
    every = cases(player)
    found = _distinct(player, every)
    if len(found) > _MOST_CASES or len({each.said for each in found}) < len(found):
        raise Unread("it turns on more than you have said")
    if doubt := next(chain(unheard(player.story, every), doubts(player, every)), None):
        raise Unread(doubt)
    return found


def _distinct(player: Player, found: list[Case]) -> list[Case]:
    return list({_gist(player.story, each): each for each in reversed(found)}.values())[::-1]


def _boards(story: Story) -> list[Data]:
    """For as much as was read: with what it asks if that can be played, and else with what happens."""
    told = story.told + [replace(each, mode=None) for each in story.asked if each.verb in ("use", "summon", "attack")]
    for each in (story, replace(story, told=told, asked=[], question="outcome", topic=None)):
        player = Player(each)
        with suppress(Unread, OutOfBoards, InputError):
            if all(claim.verb not in OF_A_CARD for claim in each.claims):
                found = [case for case in cases(player) if not spans_turns(story, case)]
                return [smallest(player, case).data for case in _distinct(player, found)[:2]]
    return []


def _gist(story: Story, case: Case) -> object:
    """Cases that come to the same are one. For an outcome, that is where the told cards end, and the life totals."""
    if case.data["asks"] != "outcome" or case.ruling.duel is None:
        return case.result
    named = {each.face.name for each in story.things if each.face}
    duel = case.ruling.duel
    return tuple(sorted((e.name, e.zone or "") for e in duel.cards if e.name in named)), *(e.life for e in duel.players)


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
    grounds = because.first(game, [because.of_rule(game, name) for name in fact.rules])
    return _result(fact.answer, fact.text, fact.understood, fact.rules) | {"because": [e._asdict() for e in grounds]}


def _from_cases(game: Game, question: str, found: list[Case]) -> Result:
    rulings = [rule(from_data(found[0].data), game), *(play_out(from_data(each.data), game) for each in found[1:])]
    told, ruling = [headline(each) for each in rulings], rulings[0]
    answer, summary = found[0].answer.yes_or_no or "yes", told[0].text
    if len(found) > 1:
        shared = set.intersection(*(set(each.said) for each in found))
        labels = [series([each for each in case.said if each not in shared]) for case in found]
        parts = [f"{f'If {e}' if e else 'Otherwise'}: {each.text}" for e, each in zip(labels, told, strict=True)]
        answer, summary = "depends", " ".join(["It depends.", *sorted(parts)])
    for name in ruling.depends_on:
        reading = game.book.readings[name]
        summary += f" The ruling rests on a reading, {name}: {reading.question} It is taken as {reading.value}."
    grounds = because.first(game, [*(each.because[0] for each in told if each.because), *told[0].because])
    steps = [{key: step[key] for key in ("point", "text", "rules")} for step in to_json(ruling)["steps"]]
    return _result(answer, summary, situation(ruling), [each.rule for each in grounds]) | {
        "value": found[0].answer.value if len(found) == 1 and "where" not in found[0].asks else None,
        "because": [each._asdict() for each in grounds],
        "depends_on": ruling.depends_on,
        "steps": steps,
        "cautions": list(dict.fromkeys(caution for each in told for caution in each.cautions)),
        "scenario": {"title": told[0].text, "question": question, "turn": "A", **_plainly(game, found[0].data)},
    }
