"""Whether an answer is sure, or only a guess at what the words mean.

A misreading makes a board that nobody argues over. So a stored ruling must bear the answer out, unless the words
leave no room for one.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from judge.questions.ask.cases import Case
from judge.questions.ask.fit import FAR_FETCHED, TOO_DEAR, UNLIKELY
from judge.questions.ask.known import Stored, known_cases, recast
from judge.questions.ask.obstacles import UNPAID, obstacle
from judge.questions.ask.telling import Telling

_NEAR, _SLACK = 0.45, 0.15


def is_sure(telling: Telling, found: Sequence[Case], known: Sequence[Case], stored: Stored) -> bool:
    """*known* are the stored rulings that the words are true of."""
    case = found[0]
    if telling.question == "outcome" and len(found) == 1 and telling.names:  # a bare board leaves half of it out
        return case.authored is not None
    if not telling.unknown and (not telling.names or is_plain(telling, case)):
        return True
    if case.cost >= (TOO_DEAR if case.authored else UNLIKELY + _SLACK):
        return False
    if (is_borne_out := _bear_out(known, found)) is not None or telling.question == "order":
        return is_borne_out is not False
    return case.cost < _NEAR and bool(
        _bear_out((e[0] for e in known_cases(telling, recast(telling, case, stored))), found)
    )


def _bear_out(known: Iterable[Case], found: Sequence[Case]) -> bool | None:
    """Whether one of those rulings is about that result, and none that is nearer to the words has another.

    None if none bears on it.
    """
    results, near = {each.result for each in found}, [each for each in known if each.cost < FAR_FETCHED]
    dissents = [each.cost + _SLACK for each in near if each.result not in results and not each.is_cut]
    nearest = (each for each in near if each.cost <= min([TOO_DEAR, *dissents]))
    about = (each for each in nearest if each.frame is None or each.is_as_authored or each.has_its_reason)
    if {_gist(each) for each in about} >= set(map(_gist, found)):
        return True
    return False if dissents else None


def _gist(case: Case) -> object:
    """A no for an unfit pick is borne out by no other kind of no."""
    return case.result, case.is_refused and obstacle(case) == "pick-unfit"


def is_plain(telling: Telling, case: Case) -> bool:
    """It is one clause that names all of its cards, and fits as it stands. A number may turn on any second card."""
    nouns = [noun for clause in telling.clauses for noun in clause.nouns]
    is_vague = any(e.pronoun not in (None, "any", "itself") or e.player == "he" or e.done for e in nouns)
    is_vague |= any(each.kinds and not each.card and each.article == "the" or each.maker for each in nouns)
    is_vague |= any(each.typed in ("vs", "versus") for each in telling.words)
    is_counted = case.answer.value is not None and (len(telling.names) > 1 or "how-many" in case.asks)
    is_short = sum(not (each.is_implied or each.head) for each in telling.clauses) == 1
    is_bare = obstacle(case) in UNPAID or (obstacle(case) == "would-do-nothing" and telling.question == "does")
    return is_short and case.cost < _NEAR and not (is_vague or is_counted or is_bare)
