"""Answers a question under each ruleset, and says what the answers come to."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any

from judge.engine.state.game import Game
from judge.questions.ask import plays, results
from judge.questions.ask.barriers import barrier
from judge.questions.ask.clauses import parse
from judge.questions.ask.decline_checks import check_board
from judge.questions.ask.doubts import is_idle
from judge.questions.ask.facts import Fact, from_definition, meaning
from judge.questions.ask.implied import add_implied
from judge.questions.ask.lexicon import lexicon
from judge.questions.ask.reading import Reader
from judge.questions.ask.search import Attempt
from judge.questions.ask.sides import settle_sides
from judge.questions.ask.story import SUPPORT, Misfit, Story, Unread
from judge.questions.ask.telling import deciding_rules, deciding_steps, grounds, understood
from judge.questions.ask.tokens import Token, tokenize
from judge.questions.ask.verdict import Verdict, decide
from judge.rulebook.names import fold
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, rule
from judge.wording import because
from judge.wording.headline import headline
from judge.wording.phrases import series
from judge.wording.rulings import to_json
from judge.wording.trust import cautions

MAX_LENGTH = 400
_SHARED = ("answer", "summary", "understood", "rules", "because")
_LEADS = {"yes": "Yes.", "no": "No.", "depends": "It depends."}
_VERBS = {**plays.VERBS, **results.VERBS}
Result = dict[str, Any]


class _OtherRuleset(Unread):
    """The question is not about this ruleset, so its decline does not count against the others' answers."""


def ask(question: str, games: Iterable[Game], cards: Collection[str] = ()) -> Result:
    """Answer *question* under each of *games* that has its words, as plain data. No file of rules is read.

    `answer` is `yes`, `no`, `depends` or `decline`. A question with no yes or no, such as "what happens", gets `yes`
    when it is answered. It is declined unless each of *cards*, which it is known to name, has a part in the answer.
    """
    if len(question) > MAX_LENGTH:
        return declined(f"I read no more than {MAX_LENGTH} characters as a whole.")
    known = list(games)
    answers: dict[str, Result] = {}
    strangers: list[str] = []
    for game in [game for game in known if meaning(game, question)] or known:
        try:
            answers[game.name] = _answer(question, game, cards)
        except _OtherRuleset as other:
            strangers.append(str(other))
    result = _together(answers) if answers else _declined(min(strangers, key=_how_far, default="no ruleset was given"))
    return {key: result[key] for key in _SHARED} | {"rulesets": answers}


def declined(summary: str) -> Result:
    result = _result("decline", summary)
    return {key: result[key] for key in _SHARED} | {"rulesets": {}}


def _how_far(why: str) -> tuple[bool, int]:
    return not why.startswith("I do not know"), len(why)


def _result(answer: str, summary: str, said: str = "", rules: Sequence[str] = ()) -> Result:
    shown = {"answer": answer, "summary": summary, "understood": said, "rules": list(dict.fromkeys(rules))}
    return shown | {"because": [], "depends_on": [], "steps": [], "scenario": None}


def _declined(why: object, said: str = "") -> Result:
    return _result("decline", f"I cannot answer that: {why}.", said)


def _together(answers: dict[str, Result]) -> Result:
    groups: dict[str, list[str]] = {}
    for name, result in answers.items():
        groups.setdefault(result["answer"], []).append(name)
    first = answers[(groups.get("decline") or list(answers))[0]]
    if len(groups) == 1:
        return first
    verbs = {"yes": "yes", "no": "no", "depends": "it depends", "decline": "no answer"}
    told = "; ".join(f"{verbs[answer]} under {series(names)}" for answer, names in groups.items())
    rules = [each for result in answers.values() for each in result["rules"]]
    if "decline" in groups:
        return _declined(f"not under every ruleset ({told})", first["understood"])
    grounds = [answers[names[0]]["because"][:1] for names in groups.values()]
    result = _result("depends", f"It depends on the ruleset: {told}.", first["understood"], rules)
    return result | {"because": [each for some in grounds for each in some]}


def _without_era(tokens: list[Token], game: Game) -> list[Token]:
    eras = {token.value for token in tokens if token.kind == "era"}
    if eras and eras.isdisjoint(game.ruleset.lineage):
        raise _OtherRuleset(f"it names {series(sorted(eras))}, but was asked under {game.name}")
    is_era = [token.kind == "era" for token in tokens] + [False]
    return [
        each for i, each in enumerate(tokens) if not is_era[i] and not (is_era[i + 1] and each.kind == "preposition")
    ]


def read(question: str, game: Game, *, friendly: bool = False, rival: int = 0) -> Story:
    try:
        tokens = tokenize(question, lexicon(game))
    except Unread as unread:
        raise _OtherRuleset(str(unread)) from None
    reader = Reader(game, parse(_without_era(tokens, game)), _VERBS, still="still" in fold(question).split())
    reader.mentions.rival = rival
    story = reader.read()
    settle_sides(game, story, reader.mentions.alone, friendly=friendly)
    add_implied(game, story)
    return story


def _answer(question: str, game: Game, cards: Collection[str]) -> Result:
    result = _read_and_ruled(question, game, cards)
    by_id = [because.of_rule(game, name) for name in result["rules"]]
    return result | {"because": [each._asdict() for each in because.first(game, [*result["because"], *by_id])]}


def _read_and_ruled(question: str, game: Game, cards: Collection[str]) -> Result:
    if term := meaning(game, question):
        return _result("yes", term[1].text, f'What does "{term[0]}" mean?', term[1].rules)
    said = ""
    try:
        story = read(question, game)
        said = understood(game, story)
        if unused := next((card for card in cards if all(each.name != card for each in story.things)), None):
            raise Unread(f"I could not tell what part {unused} plays")
        if fact := from_definition(game, story):
            return _from_fact(fact, said)
        story, verdict = _decided(question, game, story)
        said = understood(game, story)
        for attempt in verdict.cases.values():
            check_board(story, attempt)
        return _from_verdict(game, story, verdict, question, said)
    except _OtherRuleset:
        raise
    except Unread as unread:
        return _declined(unread, said)


def _decided(question: str, game: Game, story: Story) -> tuple[Story, Verdict]:
    """Cards that nobody claims are the opponent's or, if the story cannot happen so, the asker's.

    A spell or trap that is simply in force is as likely the one's as the other's, so both must give one answer.
    """
    other = read(question, game, friendly=True)
    moved = [ours for ours, theirs in zip(story.things, other.things, strict=False) if ours.side != theirs.side]
    try:
        verdict = decide(game, story)
    except Misfit as misfit:
        if moved and (found := _if_decided(game, lambda: other)):
            return other, found
        raise misfit from None
    in_force = [*story.standing, *(each.agent for each in story.events if "over" in each.flags and not each.patient)]
    unclear = next((each for each in moved if each.kind == SUPPORT and each in in_force), None)
    if unclear and (found := _if_decided(game, lambda: other)) and found.answer != verdict.answer:
        raise Unread(f'the answer turns on whose {unclear.name} it is. Say "my" or "their"')
    if verdict.answer == "no" and any(map(is_idle, verdict.cases.values())):
        for number, word in enumerate(story.rivals[:4], 1):
            if (found := _if_decided(game, partial(read, question, game, rival=number))) and found.answer == "yes":
                raise Unread(f'the answer turns on which card "{word}" is. Name it')
    return story, verdict


def _if_decided(game: Game, story: Callable[[], Story]) -> Verdict | None:
    try:
        return decide(game, story())
    except Unread:
        return None


def _from_fact(fact: Fact, said: str) -> Result:
    lead = "It depends on which effect is meant." if fact.answer == "depends" else _LEADS[fact.answer]
    return _result(fact.answer, f"{lead} {fact.text}", said, fact.rules)


def _ruled(game: Game, attempt: Attempt, question: str, said: str) -> tuple[dict[str, Any], Ruling]:
    """The line as a scenario that `run` accepts, and its whole ruling."""
    data = {"title": said, "question": question, **attempt.line.draft.scenario(brief=True)[0]}
    return data, rule(from_data(data), game)


def _outcome(story: Story, ruling: Ruling) -> str:
    if story.mode == "outcome":
        return headline(ruling).text
    names = list(dict.fromkeys(step.facts["card"].name for step in ruling.steps if step.kind == "resolves"))
    if len(names) < 2 or any(thing.name not in names for thing in story.standing[-2:] if story.mode == "order"):
        raise Unread("I found no board on which two such effects resolve")
    return f"{names[0]} resolves first, then {', then '.join(names[1:])}."


def _from_verdict(game: Game, story: Story, verdict: Verdict, question: str, said: str) -> Result:
    answer, cases = verdict.answer, verdict.cases
    if story.asked:
        found = {key: grounds(each) for key, each in cases.items()}
        told = {key: f"{_LEADS['yes' if verdict.holds(each) else 'no']} {found[key][0]}" for key, each in cases.items()}
        cited = [rules for _, rules in found.values()]
    else:
        if not story.events:
            raise Unread("it does not say what is played")
        told = {key: _outcome(story, each.line.ruling) for key, each in cases.items()}
        cited = [deciding_rules(each) for each in cases.values()]
        answer = "depends" if len(set(told.values())) > 1 else "yes"
    shown = next(iter(cases.values()))
    summary = next(iter(told.values()))
    if answer == "depends":
        shared = set.intersection(*map(set, cases))
        parts = {
            series([each for each in key if each not in shared]) or "nothing more is done": text
            for key, text in told.items()
        }
        summary = " ".join([_LEADS[answer], *(f"If {case}: {text}" for case, text in list(parts.items())[:6])])
    rules = [name for each in (cited if answer == "depends" else cited[:1]) for name in each]
    data, ruling = _ruled(game, shown, question, said)
    for name in ruling.depends_on:
        reading = game.book.readings[name]
        summary += f" The ruling rests on a reading, {name}: {reading.question} It is taken as {reading.value}."
    steps = [{key: step[key] for key in ("point", "text", "rules")} for step in to_json(ruling)["steps"]]
    deciding = [shown.line.ruling.steps[index] for index in deciding_steps(shown)] if not barrier(shown) else []
    why = [each for step in deciding[::-1] for each in because.Grounds(shown.line.ruling).of_step(step)]
    more = {"because": why, "depends_on": ruling.depends_on, "steps": steps, "scenario": data}
    return _result(answer, summary, said, rules) | more | {"cautions": cautions(ruling)}
