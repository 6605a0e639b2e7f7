"""Why an answer may be the board's, and not the question's. An answer with a doubt is not given."""

from __future__ import annotations

from collections.abc import Iterator

from judge.questions.ask.cases import Case, cases_on
from judge.questions.ask.causes import Causes
from judge.questions.ask.clauses import Clause
from judge.questions.ask.deeds import able
from judge.questions.ask.describing import FIELD
from judge.questions.ask.fit import MARGIN
from judge.questions.ask.frame import ABLE, MEANT, PLAY, Frame
from judge.questions.ask.obstacles import culprit, is_for_lack, obstacle
from judge.questions.ask.record import Record, Use
from judge.questions.ask.shaking import Neighbour, neighbours
from judge.questions.ask.telling import Telling
from judge.rulebook.errors import InputError
from judge.scenario.answers import answer_to, named_by_steps
from judge.scenario.happenings import HAPPENINGS
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

TOO_LITTLE = "the answer would turn on something that you did not say"
UNCAUSED = "I could not tell why not, from what you said"
TWO_WAYS = "it can be read in two ways, and their answers differ"
_EMPTY = ("would-do-nothing", "no-target")
_TOLD = ("effect", "play", "side", "state")


def doubts(telling: Telling, case: Case) -> Iterator[str]:
    """Each completes "I cannot answer that:"."""
    record, frame, clause = case.record, case.frame, telling.asked
    if any(each.kind == "needs-history" for each in record.ruling.warnings):
        yield "it turns on a card's past"
    if frame and frame.use and clause:
        yield from _of_a_use(case, clause, frame.use)
    if frame and frame.kind == ABLE and case.answer.value == 0:
        yield UNCAUSED
    if isinstance(case.answer.value, list) and not case.is_cut:
        idle = (e.name for e in record.cards.values() if e.uid not in record.busy and able(e.face))
        yield from (f"I could not get {e} into the chain" for e in idle if e in telling.names - set(case.answer.value))
    if (blamed := culprit(case)) and blamed not in {*telling.names, *(record.cards[e].name for e in case.fit.cards)}:
        yield TOO_LITTLE
    hinderers = case.fit.cards_of(clause.hinderer) if clause and clause.hinderer and clause.mode == "can" else []
    if not case.answer.holds and any(able(record.face(e)) and e not in record.busy for e in hinderers):
        yield "I could not get it used on the boards that I tried"
    yield from _unused_replacements(telling, case)
    if clause and _is_either(telling, case, clause):
        yield TWO_WAYS
    if case.asks == "outcome":
        yield from _of_an_outcome(telling, case)
    if frame and frame.kind in (MEANT, ABLE) and case.is_nothing and _had_nothing_to_act_on(case, frame):
        yield TOO_LITTLE
    changed: list[Neighbour] = []
    yield from _shaken(telling, case, changed)
    if clause and clause.verb == "save" and case.happens and not changed:
        yield "I could not tell what it is saved from"
    if frame and clause and case.is_nothing and not Causes(case, clause, frame).suffice(changed):
        yield UNCAUSED


def _unused_replacements(telling: Telling, case: Case) -> Iterator[str]:
    """A player may have a card destroyed in the place of another, and does not unless the board says so."""
    record = case.record
    is_lost = any(HAPPENINGS["destroyed"].subjects(record.game, each) for each in record.steps)
    is_about_it = case.asks == "outcome" or (case.frame and case.frame.kind != PLAY)
    if is_lost and is_about_it and all(each.kind != "substituted" for each in record.steps):
        for face in (each.own_face for each in record.cards.values() if each.name in telling.names):
            terms = (term for each in face.effects if each.node for term in each.node.terms("grants", "instead"))
            if any(way["optional"] and way["of"] == "destruction" for term in terms for way in term.value):
                yield f"it may turn on whether {face.name} is used to save a card"


def _is_either(telling: Telling, case: Case, clause: Clause) -> bool:
    """The "it" that dies may be either of two that battle, and "its effect" that of a tribute or of its summon."""
    uses = [each.use for said, each in case.fit.frames.items() if said is not clause and each.use][-1:]
    is_dying = clause.verb in ("die", "survive") or (clause.verb == "destroy" and clause.is_passive)
    if is_dying and any(each.pronoun == "it" for each in clause.subjects):
        cards = [uid for each in uses if each.verb == "attack" for uid in (each.card, *each.targets)]
    elif any(each.owner == "its" and each.part == "effect" for each in clause.nouns):
        cards = [
            uid for each in uses for uid in (each.card, *each.picks.get("tribute", ())) if able(case.record.face(uid))
        ]
    else:
        return False
    return sum(case.record.cards[each].name in telling.names for each in cards) > 1


def _had_nothing_to_act_on(case: Case, frame: Frame) -> bool:
    """Its effect applied and found a zone empty, which nobody said that it was."""
    duel, is_counted = case.record.ruling.duel, any(each.card is None for each in case.fit.states)
    if not duel or is_counted or case.is_refused or (frame.use and frame.use.targets):
        return False
    whys = (each.why for each in duel.omissions if each.actor.card and each.actor.card.uid in frame.by)
    return any(each.kind in _EMPTY and not each.facts.get("by") for each in whys)


def _of_a_use(case: Case, clause: Clause, use: Use) -> Iterator[str]:
    face, is_play = (
        case.record.face(use.card),
        case.frame and case.frame.kind == PLAY and "cost" not in case.frame.marks,
    )
    if is_play and case.happens and clause.mode == "can" and clause.verb != "activate" and case.record.is_negated(use):
        yield f"{face.name} can be activated, but it is negated"
    if "priority" in clause.flags and use.is_refused and any("intends" in each.flags for each in case.fit.frames):
        yield "I could not tell what comes before what"
    silences = any(any(each.node.terms("grants", "silence")) for each in face.effects if each.node)
    is_another = (
        (clause.hinderer or clause.verb == "save") and obstacle(case) == "not-triggered" and len(able(face)) > 1
    )
    if is_another or (silences and clause.verb == "negate" and obstacle(case) == "wrong-link"):
        yield "I could not tell which of its effects is meant"


def _of_an_outcome(telling: Telling, case: Case) -> Iterator[str]:
    """Each named card has its part in what is said, and none does more or less for cards that were not named."""
    record, told, duel = case.record, case.headline(), case.record.ruling.duel
    plays = [each.use.at for each in case.fit.frames.values() if each.use]
    since = record.touched(range(max(plays, default=0), len(record.steps)))
    if not plays or any(
        each.part or since.isdisjoint(case.fit.cards_of(each)) for each in telling.topics if not each.player
    ):
        yield "the board that I played does not show what you ask about"
    if case.said or not duel:
        return
    named = (each.name for each in record.cards.values() if each.name in telling.names and each.own_face.effects)
    yield from (f"{each} has no part in it on the boards that I tried" for each in named if each not in told)
    if all(each.kind != "target-gone" for each in record.steps):
        lacks = (each.why for each in duel.omissions if each.actor.source.name in telling.names)
        yield from (TOO_LITTLE for e in lacks if e.kind in _EMPTY and not e.facts.get("by"))
    fielded = {record.cards[uid].name for uid, spot in record.moments[0].spots.items() if spot.role == "fighters"}
    idle = fielded - named_by_steps(record.ruling) - telling.names
    for each in (each for each in neighbours(record, telling.names) if each.change == "card" and each.card in idle):
        if play_out(from_data(each.data), record.game).verdict == "legal" and case.headline(each.data) != told:
            yield TOO_LITTLE


def _shaken(telling: Telling, case: Case, changed: list[Neighbour]) -> Iterator[str]:
    """It fills *changed* with the neighbours that have another answer, and that the words rule out."""
    record, names, hinderer = case.record, telling.names, telling.asked and telling.asked.hinderer
    is_counted = any(each.card is None for each in case.fit.states)
    fielded = {
        record.cards[k].name for k, e in record.moments[0].spots.items() if e.role in FIELD and k in record.cards
    }
    for each in (each for each in neighbours(record, names) if _matters(case, each, bool(hinderer))):
        ruling = play_out(from_data(each.data), record.game)
        is_told = each.change in ("effect", "card") and each.card in names
        is_told |= bool(each.change == "play" and hinderer and each.card == hinderer.card)
        is_spoilt = each.change == "effect" and not is_told and ruling.verdict == "illegal" != record.ruling.verdict
        if is_spoilt and each.card not in fielded:
            continue  # it is only picked, and must be of a kind
        if is_spoilt:
            yield TOO_LITTLE
        is_open, is_spare = ruling.verdict == "incomplete" and not is_told, each.change == "more" and not is_counted
        if is_open and is_spare and case.is_nothing and _is_automatic(case):
            yield TOO_LITTLE
        if is_open and case.is_nothing and each.change == "stranger" and each.card in fielded:
            yield TOO_LITTLE
        if not _differs(case, each, ruling):
            continue
        others = [] if is_told else cases_on(telling, Record(record.game, each.data))
        others = [other for other in others if other.cost <= case.cost + MARGIN]
        is_felt = each.change == "side" and any((e.change, e.card) == ("effect", each.card) for e in changed)
        if not is_felt and each.change != "turned" and any(_dissents(case, other, each) for other in others):
            yield TOO_LITTLE
        if is_open and not case.happens and (is_spare or each.change in ("effect", "stranger")):
            yield TOO_LITTLE
        changed += [each] * (not others and not is_open)


def _is_automatic(case: Case) -> bool:
    """What is asked about takes no link, and so leaves no trace where it has nothing to act on."""
    doers = (e for e in (case.frame.by if case.frame and case.frame.kind == ABLE else ()) if isinstance(e, int))
    return any(each.kind == "automatic" for uid in doers for each in able(case.record.face(uid))) and not obstacle(case)


def _matters(case: Case, neighbour: Neighbour, is_hindered: bool) -> bool:
    """What does happen is not tried with other cards to pick, nor at another time."""
    frame = case.frame
    if isinstance(case.answer.value, list) or case.asks == "outcome":
        return neighbour.change in _TOLD
    if not case.happens:
        return case.is_refused or not (is_hindered and neighbour.change == "time")
    is_bodily = bool(frame and frame.kind != PLAY and not (frame.use and frame.use.is_effect))
    return neighbour.change in _TOLD or (neighbour.change == "figures" and is_bodily)


def _differs(case: Case, neighbour: Neighbour, ruling: Ruling) -> bool:
    """Whether the same `asks` has another answer there."""
    asks = case.asks.get("not", case.asks) if isinstance(case.asks, dict) else case.asks
    if ruling.error or (isinstance(asks, dict) and asks.get("legal") == neighbour.play):
        return False
    if asks == "outcome":
        return ruling.verdict == "legal" and neighbour.change in ("effect", "side")
    if "legal" in asks:
        asks = {"legal": asks["legal"] - (0 < neighbour.play < asks["legal"])}
    try:
        answer = answer_to(ruling, asks)
    except InputError:
        return False
    return (answer.holds, answer.value) not in ((case.happens, case.answer.value), (None, None))


def _dissents(case: Case, other: Case, neighbour: Neighbour) -> bool:
    """A yes holds with whatever it needs, so it is no dissent that a board without that says no."""
    is_unready = other.is_refused and obstacle(other) != "forbidden" and neighbour.change == "play"
    is_lacking = other.is_nothing and (is_for_lack(other) or is_unready) and neighbour.change not in ("effect", "side")
    return other.result != case.result and not (is_lacking and case.happens is not False)
