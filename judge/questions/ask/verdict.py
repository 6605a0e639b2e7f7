"""Weighs the boards that fit a question, the stored ones and those that are built for it."""

from __future__ import annotations

from itertools import islice

from judge.engine.state.acts import Ground
from judge.engine.state.definitions import Effect
from judge.questions.ask.building import Builder, OutOfBoards
from judge.questions.ask.cases import Case
from judge.questions.ask.clauses import Unread
from judge.questions.ask.doubts import TWO_WAYS, UNCAUSED, doubts
from judge.questions.ask.fit import MARGIN, TOO_DEAR, UNLIKELY
from judge.questions.ask.known import Stored, known_cases
from judge.questions.ask.obstacles import UNTIMELY, is_for_lack, is_misplayed, obstacle
from judge.questions.ask.sureness import is_plain, is_sure
from judge.questions.ask.telling import Telling
from judge.questions.ask.trimming import on_the_other_side, plainer, smallest
from judge.questions.ask.using import IN_THE_DAMAGE_STEP

_MOST_CASES, _MOST_KNOWN = 4, 3
_DEAREST, _PLAIN, _RIVAL = 1.45, 0.5, 0.3


def verdict(telling: Telling, builder: Builder, stored: Stored) -> tuple[list[Case], bool]:
    """One case, or one for each thing that the question leaves open, and whether that is sure.

    A stored board is taken first. Those that are built can then only speak against it.
    """
    groups, unread = _built(telling, builder)
    known = list(known_cases(telling, stored(telling.names) if telling.names else ()))
    built = [max(group, key=lambda each: _weight(telling, each)) for group in groups]
    is_open = telling.question == "outcome" and len({each.result for each in built}) > 1
    found = [] if is_open else _of_the_stored(telling, known)
    if found[1:] or (found and _is_opposed(telling, found[0], built)):
        if not any(each.cost + _RIVAL <= found[0].cost and is_plain(telling, each) for each in built):
            raise Unread(TWO_WAYS)
        found = []  # they need something untold, which a built one does not
    found = found or _of_the_built(telling, built, groups, unread)
    return [smallest(telling, each) for each in found], is_sure(telling, found, [each[0] for each in known], stored)


def _is_opposed(telling: Telling, case: Case, built: list[Case]) -> bool:
    """A stored refusal may be that of a special case, so any built yes speaks against it. Else all must."""
    if case.is_refused and telling.question == "can" and any(e.happens and e.cost < UNLIKELY for e in built):
        return True
    return bool(built) and all(each.result != case.result and _is_a_rival(telling, each) for each in built)


def _of_the_stored(telling: Telling, known: list[list[Case]]) -> list[Case]:
    """The likeliest, and its rivals.

    One counts if it was written for this very point, or if the words leave no doubt of what is asked.
    """
    limit = _PLAIN if telling.question == "outcome" else TOO_DEAR
    near = sorted((each for each in known if each[0].cost < limit), key=lambda each: each[0].cost)
    near = [each for each in near if each[0].is_as_authored or each[0].frame is None or is_plain(telling, each[0])]
    sound = _likeliest(telling, list(islice(filter(None, (_if_sound(telling, each) for each in near)), _MOST_KNOWN)))
    return [*sound[:1], *(e for e in sound if e.result != sound[0].result and e.cost < sound[0].cost + _RIVAL)]


def _if_sound(telling: Telling, cases: list[Case]) -> Case | None:
    """A stored board counts if its answer holds without what the question does not tell."""
    case, *rivals = cases
    if rivals or any(doubts(telling, case)):
        return None
    plain = plainer(telling, case)
    return case if plain is case or all(each == UNCAUSED for each in doubts(telling, plain)) else None


def _built(telling: Telling, builder: Builder) -> tuple[list[list[Case]], list[str]]:
    """The likeliest cases for each thing that is left open, and why they may not be all."""
    groups, unread = dict[tuple[str, ...], list[Case]](), [f'I do not know the word "{e}"' for e in telling.unknown]
    try:
        for group in () if unread else builder.cases():
            groups.setdefault(group[0].said, []).extend(group)
    except OutOfBoards as stop:
        is_found = any(each.happens or not is_for_lack(each) for group in groups.values() for each in group)
        unread += [] if is_found and len(groups) == 1 else [str(stop)]
    played = ([each for each in group if not is_misplayed(each)] for group in groups.values())
    kept = list(filter(None, played)) or list(groups.values())
    limit = min((each.cost for group in kept for each in group), default=0) + MARGIN
    return list(filter(None, ([each for each in group if each.cost <= limit] for group in kept))), unread


def _of_the_built(telling: Telling, built: list[Case], groups: list[list[Case]], unread: list[str]) -> list[Case]:
    checked = [_checked(telling, case, group) for case, group in zip(built, groups, strict=True)]
    distinct = list({case.result: case for case, _ in checked[::-1]}.values())[::-1]
    unread = [*unread, *(doubt for _, doubt in checked if doubt and not (distinct[1:] and doubt == UNCAUSED))]
    is_allowed = telling.question == "can" and all(each.happens for each in built)
    if not is_allowed and built and all(IN_THE_DAMAGE_STEP in each.said for each in built):
        unread.append(f"I could play it only if {IN_THE_DAMAGE_STEP}")
    if len(distinct) > _MOST_CASES or len({each.said for each in distinct}) < len(distinct):
        unread.append("it turns on more than you have said")
    found = distinct if distinct[1:] else _likeliest(telling, [case for case, _ in checked])[:1]
    if unread or not found:
        raise Unread(next(iter(unread), "I found no board on which all of that happens as it is told"))
    return found


def _checked(telling: Telling, case: Case, group: list[Case]) -> tuple[Case, str | None]:
    is_ambiguous = any(each.record is case.record and each.result != case.result for each in group)
    doubt = TWO_WAYS if is_ambiguous else next(doubts(telling, case), None)
    if doubt and (moved := on_the_other_side(telling, case)):
        return moved, next(doubts(telling, moved), None)
    return case, doubt


def _weight(telling: Telling, case: Case) -> tuple[bool, bool, int, int]:
    """Of several boards that say no, the one where the play got furthest tells why, and then the longer chain."""
    record, frame, is_hindered = case.record, case.frame, telling.asked and telling.asked.hinderer
    is_apt, why = not (case.happens is False and is_for_lack(case)), record.ruling.reason
    is_unusable = case.is_refused and case.asks.get("legal") and record.uses[-1] is not (frame and frame.use)
    is_sought = not case.happens and not is_unusable if is_hindered else bool(case.answer.holds)
    return is_sought, is_apt, why.ground if why else len(Ground) if is_apt else -1, len(record.ruling.chains)


def _likeliest(telling: Telling, cases: list[Case]) -> list[Case]:
    """What a player can do needs just one board and one moment, so a board where it comes too early does not count."""
    cases = [each for each in cases if each.fit.oddity < TOO_DEAR and each.cost < _DEAREST]
    limit = min((each.cost for each in cases), default=0) + 2 * MARGIN
    cases = [each for each in cases if each.cost <= limit]
    if telling.question != "can" or not any(each.happens for each in cases):
        return cases
    untimely = UNTIMELY | ({"not-admitted", "no-chain-here"} if telling.asked and telling.asked.times else set())
    used = {effect for each in cases if each.happens for effect in _effects(telling, each)}
    return [e for e in cases if e.happens or obstacle(e) not in untimely or not _effects(telling, e) <= used]


def _effects(telling: Telling, case: Case) -> set[Effect]:
    """Those of the named cards that are used."""
    record = case.record
    uses = (each for each in record.uses if each.link and record.cards[each.card].name in telling.names)
    return {effect for each in uses for effect in each.effects}


def _is_a_rival(telling: Telling, case: Case) -> bool:
    """It has a doubt, but is near enough to the words to be held against a stored board."""
    is_bare = telling.question == "can" and is_for_lack(case) and not any(e.is_past for e in telling.told)
    is_unready = obstacle(case) in UNTIMELY or is_misplayed(case) or is_bare
    return max(case.cost, case.fit.oddity) < _PLAIN and not is_unready
