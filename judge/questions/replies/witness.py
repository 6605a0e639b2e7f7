"""A second witness to how a question was read.

A misreading makes a board that nobody would argue over. So where the words could be misread, the board must be a
dispute that is known: on some stored ruling the same cards do the same, and the same one is asked about.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import islice

from judge.questions.references import cards_in
from judge.questions.replies.question import Question
from judge.questions.replies.stored import Collection
from judge.questions.staging.sketch import Data
from judge.scenario.names import Named
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

_MOST = 60
"""How many stored rulings are run."""
_THWARTED = ("negates-activation", "negates-effect", "effect-negated", "no-result", "must-remain", "target-gone")


def is_known(question: Question, board: Data, collection: Collection) -> bool:
    """A case that a program made is no dispute, unless somebody asked its `question`."""
    game = next(each for each in question.games if each.name == board["ruleset"])
    ours = play_out(from_data(board), game)
    cards = set(question.cards) & set(cards_in(ours.scenario, game))
    disputes = (each for each in collection.entries if not each.generated or "question" in each.data)
    entries = [each for each in disputes if cards <= set(each.cards)]
    entries.sort(key=lambda each: (len(cards ^ set(each.named)), len(each.cards)))
    for theirs in (play_out(each.scenario(), game) for each in islice(entries, _MOST)):
        is_alike = not theirs.error and set(_course(theirs, cards)) == set(_course(ours, cards))
        if is_alike and _subject(ours, cards) in (_subject(theirs, cards), None):
            return True
    return False


def _course(ruling: Ruling, cards: set[str]) -> Iterator[Hashable]:
    """Which effects of the cards are used, which of those are thwarted, and why the others are not used."""
    for step in ruling.steps:
        facts, why = step.facts, step.facts.get("why")
        card = facts["play"].card if step.kind == "illegal" and facts.get("play") else facts.get("card")
        if card is None or card.name not in cards:
            yield from [why.kind] if step.kind == "illegal" and why else ()
        elif step.kind == "activated":
            yield card.name, facts["effect"].index
        elif step.kind in _THWARTED:
            yield card.name, "thwarted"
        elif step.kind in ("illegal", "does-not-activate") and why and why.kind != "declined":
            yield card.name, why.kind


def _subject(ruling: Ruling, cards: set[str]) -> str | None:
    """The one of *cards* whose doing or fate is asked about."""
    asked = ruling.asked
    while asked and asked.inner:
        asked = asked.inner[0]
    if asked is None or asked.word != "legal":
        named = [each.name for each in ((asked.by, asked.card) if asked else ()) if isinstance(each, Named)]
    else:
        named = [each.card.name for each in ruling.plays[: asked.number or ruling.stopped_at or None] if each.card][-1:]
    return next((each for each in named if each in cards), None)
