"""The rules and terms that a question is about."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from judge.engine.state.game import Game
from judge.questions.replies.question import Question
from judge.questions.replies.words import terms
from judge.rulebook.names import fold
from judge.rulebook.schema import Reading
from judge.rulebook.statements import option_id
from judge.wording import because
from judge.wording.because import Ground

_LEAST_SHARE = 0.6
"""A rule is given beside the best one if it fits at least this well by comparison."""


def rules_for(question: Question) -> tuple[Game | None, list[Ground]]:
    """The game whose rules fit best, and up to three of them."""
    found = [(game, _scored(game, question)) for game in question.games]
    game, scored = max(found, key=lambda each: each[1][0][0] if each[1] else 0, default=(None, []))
    best = [name for score, name in scored if score >= _LEAST_SHARE * scored[0][0]][: because.MOST]
    return game if best else None, [because.of_rule(game, name) for name in best if game]


def shown_by(game: Game, rules: list[Ground], deciding: list[list[Ground]]) -> list[Ground]:
    """*rules* again, now that it is known what decides the rulings that fit best. One that both agree on goes first."""
    cited = [each for grounds in deciding for each in grounds[:2] if each.rule in game.ruleset.rules]
    cited = [each for each in cited if each == because.of_rule(game, each.rule)]
    return list(dict.fromkeys([*(each for each in rules if each in cited), *rules[:1], *cited[:1], *rules]))[
        : because.MOST
    ]


def _in_force(game: Game) -> Iterator[tuple[str, str]]:
    """Each rule with the words that lead to it. Of a reading, only the answer that is taken."""
    readings = {name: each for name, each in game.ruleset.options.items() if isinstance(each, Reading)}
    rivals = {
        option_id(name, each, answer)
        for name, each in readings.items()
        for answer in each.answers
        if answer != each.value
    }
    return ((name, f"{rule.statement} {rule.note}") for name, rule in game.ruleset.rules.items() if name not in rivals)


def _scored(game: Game, question: Question) -> list[tuple[float, str]]:
    """A rule gains by its rare words, by those in its id, and by a term of the glossary that points to it."""
    words = {name: (terms(text), terms(name.replace(".", " "))) for name, text in _in_force(game)}
    counts = Counter(term for said, _ in words.values() for term in said)
    glossary = [term for name, term in game.book.glossary.items() if _says(question, name, *term.also)]
    scored = []
    for name, (said, own) in words.items():
        score = sum(
            math.log(1 + len(words) / (counts[term] or 1)) * (1 + (term in own))
            for term in question.terms & (said | own)
        )
        score = score / (len(said) + 8) ** 0.25 + sum(name in term.rules for term in glossary)
        is_worded = not all(map(str.isdigit, question.terms & (said | own)))
        scored += [(score, name)] * (is_worded or any(name in term.rules for term in glossary))
    return sorted(scored, key=lambda each: -each[0])


def _says(question: Question, *phrases: str) -> bool:
    return any(f" {fold(phrase)}" in f" {fold(question.text)}" for phrase in phrases)
