"""What kept the deed that is asked about from being done."""

from __future__ import annotations

from judge.engine.state.acts import Refusal
from judge.questions.ask.cases import Case
from judge.questions.ask.fit import UNLIKELY
from judge.questions.ask.frame import ABLE, MEANT
from judge.questions.staging.playing import OF_THE_STAGING

UNTIMELY = {"moment-not-now", "nothing-to-answer", "not-triggered", "wrong-link", "wrong-stage", "wrong-turn"}
UNPAID = {"cannot-pay", "too-few-tributes", "no-materials", "levels-differ", "tributes-unfit"}
LACKING = {"no-target", "would-do-nothing", "condition-unmet", "pick-unfit", "no-room", *UNPAID}
EVIDENT = {
    *("not-admitted", "too-slow", "summon-limit", "forbidden", "untargetable", "set-this-turn", "just-arrived"),
    *("already-attacked", "position-fixed", "limit-reached", "summon-used", "unanswerable", "missed-timing"),
    *("no-chain-here", "first-turn", "not-attack-position", "no-direct-attack", "mandatory-only", "not-open"),
    *("trigger-waits", "no-longer-there", "moved-on", "diverted", "not-in-graveyard", "not-by-battle"),
    *("one-from-hand", "must-be-set", "not-from-hand", "target-doomed", "not-face-up", "hemmed-in", "must-battle"),
    *("starts-a-loop", "other-position", "play-not-admitted", "window-closed"),
}
"""Refusals whose cause is a rule or a card, whatever else is on the board."""


def _why(case: Case) -> Refusal | None:
    record, frame = case.record, case.frame
    if frame is None:
        return None
    own = [e.facts["why"] for e in record.steps if e.kind == "does-not-activate" and e.facts["card"].uid in frame.by]
    return record.ruling.reason if case.is_refused else own[-1] if own and not frame.use else None


def obstacle(case: Case) -> str | None:
    """The kind of the refusal, or of the step that says why not. It is `forbidden` if a card is to blame."""
    if not (why := _why(case)):
        return None
    return "forbidden" if why.facts.get("by") or why.facts.get("limited") else str(why.kind)


def culprit(case: Case) -> str | None:
    """The name of the card that is to blame."""
    name = getattr((why := _why(case)) and why.facts.get("by"), "name", None)
    return name if any(each.name == name for each in case.record.cards.values()) else None


def is_misplayed(case: Case) -> bool:
    """Its refusal shows only that the board does not fit the play."""
    return obstacle(case) in (*OF_THE_STAGING, "already-activated", "declined", "not-your-turn")


def is_for_lack(case: Case) -> bool:
    """Nothing forbids it: it had no occasion, or not all that it needs."""
    if kind := obstacle(case):
        return kind not in EVIDENT
    return bool(case.frame and case.frame.kind in (ABLE, MEANT) and "chained" not in case.asks)


def is_telling(case: Case) -> bool:
    """It is worth offering though it is no answer: it is near the words, and no "no" that a bare board gives."""
    return case.cost < UNLIKELY and (not case.is_nothing or obstacle(case) in EVIDENT)
