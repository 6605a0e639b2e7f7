"""Whether the events of a fit came in the order, and in the turns, that the words say."""

from __future__ import annotations

from itertools import pairwise

from judge.questions.ask.binding import Binder
from judge.questions.ask.clauses import Clause
from judge.questions.ask.fit import Fit
from judge.questions.ask.frame import DONE, PAST, PLAY, Frame
from judge.questions.ask.plain import NUMBERS


def is_in_order(board: Binder, fit: Fit) -> bool:
    events = [
        e for e in board.order if e in fit.frames and ("first-of-all" in e.flags or not e.is_loose) and not e.head
    ]
    events.sort(key=lambda each: "first-of-all" not in each.flags)
    if not all(_follows(board, fit, *pair) and _is_in_turn(board, fit, *pair) for pair in pairwise(events)):
        return False
    for clause, aside in pairwise(each for each in board.telling.clauses if each in fit.frames):
        first, then = fit.frames[aside], fit.frames[clause]  # "he banishes the card that I targeted"
        if aside.link == "that" and aside.is_past and first.kind == then.kind == PLAY and then.at < first.at:
            return False
    asked = fit.frames.get(board.telling.asked) if board.telling.asked else None
    for clause, frame in fit.frames.items():
        if frame.use and frame.use.is_refused and not (asked and asked.use is frame.use):
            return False
        whose = next((board.sides(e.removeprefix("whose=")) for e in clause.flags if e.startswith("whose")), "AB")
        if any(board.cards[each].owner.label not in whose for each in fit.cards_of(*clause.nouns[-1:])):
            return False
    return board.telling.question not in NUMBERS or board.record.ruling.verdict == "legal"


def _follows(board: Binder, fit: Fit, one: Clause, two: Clause) -> bool:
    """Triggers may be told in any order, and what comes of a play is asked after the answers to it."""
    first, then = fit.frames[one], fit.frames[two]
    if first.kind == DONE and then.kind == PLAY and then.step < first.step and two.mode:
        return False
    is_free = board.telling.question == "order" or (_is_triggered(first) and _is_triggered(then))
    is_result = two.mode not in (None, "can") and then.kind == DONE and "later" not in two.flags
    is_free |= bool(is_result and first.use and then.use in first.use.occasions)
    if then.kind in (PLAY, DONE) and then.step < first.at and not is_free:
        return False
    is_answer = (
        then.use and first.use in then.use.occasions and two.link == "then" and not (two.mode or "apart" in two.flags)
    )
    is_later = "later" in two.flags and "chained" not in two.flags and not (is_answer and one.verb != "hit")
    lasts = first.use and (first.use.is_effect or one.verb == "hit") and first.use is not then.use
    end = max(first.use.steps, default=first.at) if first.use and lasts else first.at
    return not (is_later and then.kind == PLAY and then.step < end)


def _is_triggered(frame: Frame) -> bool:
    return bool(frame.kind == PLAY and frame.use and any(each.kind == "trigger" for each in frame.use.effects))


def _is_in_turn(board: Binder, fit: Fit, one: Clause, two: Clause) -> bool:
    """What follows a fast effect is in the same turn, unless another is said."""
    first, then = fit.frames[one], fit.frames[two]
    was, now = (e.step if e.kind == PAST else board.record.before(e.step + 1).turn for e in (first, then))
    if "last-turn" in one.flags or "next-turn" in two.flags:
        return was < now and "this-turn" not in one.flags | two.flags
    is_summon = then.kind == PLAY and then.use and then.use.verb in ("summon", "special_summon")
    is_prompt = (
        "hand-limit" in one.times
        or (first.use and first.use.is_fast)
        or (two.mode and first.kind == DONE and is_summon)
    )
    is_same = is_prompt and then.kind in (PLAY, DONE) and not (two.times or two.turn)
    return was == now or not (is_same or "this-turn" in one.flags | two.flags)
