"""Weighs the lines that the search finds: yes if it is so in every case, no if in none, and otherwise it depends."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from judge.engine.state.game import Game
from judge.questions.ask.abilities import (
    activated,
    face_of,
    is_standing,
    lingers,
    negates,
    procedures,
)
from judge.questions.ask.activating import STRAIGHT_AWAY
from judge.questions.ask.decline_checks import lacks_hidden_cards
from judge.questions.ask.doubts import MISSTAGED, check_no, check_yes
from judge.questions.ask.lines import Line, Unclear
from judge.questions.ask.occasions import BATTLE, family
from judge.questions.ask.repairs import LACKS
from judge.questions.ask.search import USED, Attempt, Search, drafts
from judge.questions.ask.story import SUPPORT, Event, Misfit, Story, Unread
from judge.questions.ask.telling import refusal


@dataclass
class Verdict:
    """`cases` has the line that settles each case. If `reversed`, the lines answer the opposite question."""

    answer: str
    cases: dict[tuple[str, ...], Attempt] = field(default_factory=dict)
    reversed: bool = False

    def holds(self, attempt: Attempt) -> bool:
        return attempt.holds != self.reversed


def _as_opposite(game: Game, story: Story) -> Story | None:
    """Whether a card that is simply there stops another is whether that one fails to work beside it."""
    event = story.asked[-1] if len(story.asked) == 1 else None
    if event and event.verb == "works" and event.inverted:
        return replace(story, asked=[replace(event, inverted=False)])
    if not (event and event.verb in ("negate", "stop") and event.agent and event.patient):
        return None
    face, victim = face_of(game, event.agent), face_of(game, event.patient)
    is_played = any(each.verb == "use" and each.agent is event.agent for each in story.events)
    answers = [effect for effect in activated(face) if negates(effect)]
    if event.verb == "stop" and event.against != "summon" and activated(victim) and not procedures(victim):
        answers = [effect for effect in answers if effect.answers or "negate-summon" not in effect.words]
    is_there = event.patient.kind == SUPPORT and event.patient.position == "face-up" and is_standing(victim)
    if is_there and not story.events and lingers(face) and "negated" in str([each.data for each in activated(face)]):
        played = Event("use", event.agent, flags={"over"})
        return replace(story, events=[played], asked=[Event("works", event.patient)], mode="does")
    if face is None or is_played or not is_standing(face) or answers:
        return None
    text = str([effect.data for effect in face.effects if effect.kind == "continuous"])
    if event.verb == "negate" and "negated" not in text and "silence" not in text:
        raise Unread(f'{face.name} negates nothing, but may get in the way. Ask whether it "stops" it')
    if event.against == "summon" or (
        not event.against and procedures(victim) and ("special-summon" in text or not activated(victim))
    ):
        opposite = Event("summon", None, event.patient, how="special" if procedures(victim) else None)
        opposite = next(
            (each for each in story.events if each.verb == "summon" and each.patient is event.patient), opposite
        )
    elif event.against == "attack":
        raise Unread(f"I could not tell how {face.name} would stop an attack")
    else:
        opposite = Event("works", event.patient, aspect=event.against, times=event.times)
    events = [each for each in story.events if each is not opposite]
    if not events and any(each.kind == "automatic" and family(game, each) == BATTLE for each in face.effects):
        events = [Event("destroy", event.agent, event.patient, how="battle", flags={"fought"})]
    return replace(story, standing=[*story.standing, event.agent], events=events, asked=[opposite], mode="does")


def _nearness(attempt: Attempt) -> tuple[bool, bool, int, bool]:
    """Of the lines in which it is not so, the one that came nearest gives the reason."""
    why = attempt.line.ruling.reason
    is_lapse = bool(
        why and attempt.line.ruling.duel and why in attempt.line.ruling.duel.lapsed.values() and why.kind != "declined"
    )
    is_sound = why.kind not in MISSTAGED if why else not (attempt.failed and attempt.failed.after)
    return (
        is_sound and not lacks_hidden_cards(attempt),
        why is None,
        (why.ground if why and why.kind not in ("declined", "no-chain-here") else 0),
        is_lapse and why is not None and why.kind not in LACKS,
    )


def _settle(game: Game, story: Story) -> dict[tuple[str, ...], Attempt]:
    search, cases = Search(story), dict[tuple[str, ...], Attempt]()
    for draft in drafts(game, story):
        if story.mode == "can" and draft.cases in cases and cases[draft.cases].holds:
            continue
        for attempt in search.attempts(draft):
            key = attempt.line.draft.cases
            known = cases.get(key)
            if story.mode == "must" and known:
                cases[key] = attempt if known.holds else known
            elif not story.asked and known:
                cases[key] = max(known, attempt, key=lambda each: len(each.line.draft.moves))
            elif known is None or (not known.holds and (attempt.holds or _nearness(attempt) > _nearness(known))):
                cases[key] = attempt
            if attempt.holds and story.mode == "can":
                break
    if not cases:
        raise Misfit(_obstacle(search.obstacle))
    return cases


def _with_triggers_used(cases: dict[tuple[str, ...], Attempt]) -> dict[tuple[str, ...], Attempt]:
    """To ask whether something happens that an optional trigger would do is to ask what it does if it is used."""

    def is_by_trigger(attempt: Attempt) -> bool:
        line = attempt.line
        event, user = line.draft.story.asked[0], line.draft.made("activate")[-1].thing
        return attempt.holds and not event.inverted and bool({*line.find(event)} & {*line.results(user)})

    unused = {key[:-1] for key, each in cases.items() if key and key[-1].endswith(USED) and is_by_trigger(each)}
    return {key: each for key, each in cases.items() if key not in unused}


def _obstacle(line: Line | None) -> str:
    why = line and not line.ruling.error and refusal(line.ruling)
    if why and line and line.ruling.reason and line.ruling.reason.kind not in MISSTAGED:
        return f"I found no board on which it happens as told. {why}".rstrip(".")
    return "I found no board on which it happens as told"


def decide(game: Game, story: Story) -> Verdict:
    """What a play is for makes no difference if it cannot be made, so that is tried where the whole is unclear."""
    if story.asked and "ahead" in story.asked[0].flags:
        rival = Event("use", story.events[0].patient, flags={"priority"})
        first = _decide(game, replace(story, asked=[rival], mode="can", reverses=True))
        if first.answer != "yes":
            return first
    try:
        return _decide(game, story)
    except Unread as unread:
        if story.mode != "can" or len(story.asked) < 2 or story.asked[0].verb not in ("use", "summon"):
            raise
        try:
            return _decide(game, replace(story, asked=story.asked[:1], doubted=True))
        except Unread:
            raise unread from None


def _decide(game: Game, story: Story) -> Verdict:
    opposite = _as_opposite(game, story)
    try:
        cases = _settle(game, opposite or story)
    except Unclear as unclear:
        raise Unread(str(unclear)) from None
    verdict = Verdict("", _with_triggers_used(cases), (opposite is not None) != story.reverses)
    cases = verdict.cases
    for attempt in cases.values():
        if attempt.holds:
            check_yes(story, attempt)
        elif not any(each.holds for each in cases.values()) or len(cases) > 1:
            check_no(game, opposite or story, attempt)
    truths = {verdict.holds(attempt) for attempt in cases.values()}
    verdict.answer = "depends" if len(truths) > 1 else "yes" if True in truths else "no"
    if verdict.answer == "depends" and any(STRAIGHT_AWAY in key for key in cases):
        raise Unread("I could not tell whether the card is used straight away or once its moment comes. Say when")
    if story.doubted and verdict.answer != "no":
        raise Unread("I found nothing that forbids the play, but could not follow all that is said of it")
    return verdict
