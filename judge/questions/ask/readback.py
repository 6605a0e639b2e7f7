"""Holds the board that was played against the words of the question, without asking how they were read.

A word that left no trace on the board was dropped or misread, and what happens there unsaid may cause the answer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from judge.questions.ask.casting import SUMMONS
from judge.questions.ask.lines import TOLD
from judge.questions.ask.story import DEEDS, Story, Thing, able, cards_of
from judge.questions.ask.tokens import traces_of
from judge.questions.ask.verdict import Case
from judge.scenario.answers import named_by_steps
from judge.scenario.asks import Asked

UNTIMELY = ("moment-not-now", "nothing-to-answer", "not-triggered")
_WAITS = {"later", "twice", "turn", "time"}
"""The meanings of words by which time passes."""


def unheard(story: Story, found: Sequence[Case]) -> Iterator[str]:
    """What is amiss, as the end of "I cannot answer that:"."""
    shown = {trace for case in found for trace in _traces(story, case)}
    for word in story.words:
        if (wanted := traces_of(word)) and shown.isdisjoint(wanted):
            yield f'I found no board on which "{word.typed}" has its part'
    for case in found:
        yield from (*_at_another_time(story, case), *_with_other_cards(story, case), *_with_more_plays(story, case))
    assumed = set.intersection(*(set(each.played.line.cases) for each in found))
    if assumed and not (story.question == "can" and all(each.answer.holds for each in found)):
        yield f"I could play it only if {min(assumed)}"


def _at_another_time(story: Story, case: Case) -> Iterator[str]:
    """A turn that passes untold must not be why a play is too late, or why something no longer applies."""
    steps, why = Counter(each.kind for each in case.ruling.steps), case.ruling.reason
    meanings = {"time" if each.terminal == "TIME" else each.meaning for each in story.words}
    is_late = (steps["expired"] and meanings.isdisjoint(_WAITS)) or (why and why.kind in UNTIMELY)
    is_far = steps["turn-begins"] > 1 and case.answer.holds is False and any("end" in e.times for e in story.asked)
    if is_far or (is_late and steps["turn-begins"] > sum(each.verb == "wait" for each in story.told)):
        yield "I could not tell in whose turn that is"
    if steps["replay"] and "replay" not in meanings and any(each.verb == "attack" for each in story.asked):
        yield "I could not tell whether the first attack is over"
    if spans_turns(story, case):
        yield "I could not play all of it in one turn"


def _with_other_cards(story: Story, case: Case) -> Iterator[str]:
    line = case.played.line
    there = [each.name for each in line.sketch.pieces]
    absent = (each.face for each in story.things if each.face and each.face.name not in there)
    yield from (f"I found no board on which {each.name} has its part" for each in absent if not each.type.vanishes)
    acting = named_by_steps(case.ruling)
    acting |= {each.card.name for each in case.ruling.plays if each.card}
    about = [*(each for claim in story.asked for each in claim.things), *(story.topic or ())]
    for thing in (each for each in about if isinstance(each, Thing) and each.is_known and not each.face):
        is_spared = any(each.patient is thing and each.verb == "use" for each in story.asked)
        if story.told and not is_spared and thing in line.pieces and line.piece(thing).name not in acting:
            yield "I could not tell which card is meant"
    for claim in (each for each in story.asked if each.patient and not (case.answer.holds or each.position)):
        is_aimed = any((each.doer, each.patient) == (claim.doer, claim.patient) for each in story.told)
        by = line.pieces.get(claim.doer) if claim.doer and claim.patient is not claim.doer and not is_aimed else None
        if by and claim.deed in DEEDS and case.played.answer({DEEDS[claim.deed].shown_by: "any", "by": by}).holds:
            yield "I could play it only on another card than you asked about"
    for thing in (each for each in story.bystanders if not (each.face or each.zone) and each in line.pieces):
        own = line.piece(thing)
        for filler in (e for e in line.sketch.pieces if e.side == own.side and e.role not in ("", TOLD, "tool")):
            is_its_part = thing.is_known and filler.zone == own.zone and line.sketch.has_played(filler)
            if is_its_part or (filler.wanted.keys() & thing.wanted.keys()) - {"kind"}:
                yield "I could play it only with another card in the part of one that you told of"
    summoned = ((each.doer, each.side) for each in story.asked if each.verb == "summon" and each.side)
    if any(thing and thing in line.pieces and line.piece(thing).side != side for thing, side in summoned):
        yield "I could play it only for the other player"
    fielded = [each.name for each in line.sketch.pieces if each.zone in story.game.field_zones]
    named = [each.face.name for each in story.things if each.face]
    for name in (each for each in named if fielded.count(each) > named.count(each)):
        yield f"I could play it only with one more {name} than you told of"
    for word, then in pairwise(story.words):
        if word.meaning == "another" and there.count(then.meaning) == 1:
            yield f"I found no board with a second {then.meaning}"


def _with_more_plays(story: Story, case: Case) -> Iterator[str]:
    line, steps = case.played.line, case.ruling.steps
    used = Counter(each.facts["effect"] for each in steps if each.kind == "activated")
    told = Counter(each.doer.face for each in story.told if each.verb == "use" and each.doer and each.doer.face)
    if story.question == "does" and all("twice" not in each.flags for each in story.claims):
        again = (face for face, count in told.items() if any(used[each] > count for each in face.effects))
        yield from (f"I could play it only with {face.name} used once more than you told of" for face in again)
    for face in (each.doer.face for each in story.asked if each.verb == "use" and "twice" in each.flags and each.doer):
        if face and case.answer.holds and sum(used[each] for each in face.effects) < 2:
            yield f"I found no board on which {face.name} is used again"
    tools = {each.name for each in line.sketch.pieces if each.role == "tool"}
    standing = {line.piece(each).name for each in story.bystanders if each in line.pieces}
    by_tools = (each for each in steps if each.kind == "moved" and each.actor and each.actor.source.name in tools)
    if case.answer.holds and any(card.name in standing for each in by_tools for card in each.facts["cards"]):
        yield "I could play it only with a card that you did not tell of"
    is_buried = any(role == "graveyard" for _, role in story.counts) and case.answer.holds and line.plays("attack")
    if is_buried and not any(each.verb in ("attack", "befall") for each in story.claims):
        yield "I could play it only with a battle that you did not tell of"
    for verbs in (("attack",), SUMMONS):
        said = sum(1 + ("twice" in each.flags) for each in story.claims if each.verb == verbs[0])
        if 0 < said < sum(not each.keys().isdisjoint(verbs) for each in line.plays()):
            yield f"I could play it only with one more {verbs[0]} than you told of"


def spans_turns(story: Story, case: Case) -> bool:
    """The question speaks of this turn and of no other, but the board goes on to the next."""
    meanings = {each.meaning for each in story.words}
    return "this-turn" in meanings and meanings.isdisjoint(("last-turn", "next-turn", "turn")) and _changes_turn(case)


def _changes_turn(case: Case) -> bool:
    return any(each.kind == "turn-begins" for each in case.ruling.steps)


def _traces(story: Story, case: Case) -> Iterator[str]:
    """The plays, times, places, kinds of step and things asked, in the words of TRACES in `words.yaml`."""
    game, ruling, sketch = story.game, case.ruling, case.played.line.sketch
    for play in ruling.plays:
        yield play.verb
        yield from ["direct"] * (play.verb == "attack" and "target" not in play.data)
    made = [each for each in ruling.plays if each.card]
    yield from ["answer"] * (len(made) > 1 or any(len(each) > 1 for each in ruling.chains))
    points = [*(each.point for each in ruling.steps), *(each.data.get("at") for each in made)]
    for node in (game.nodes[each] for each in points if each in game.nodes):
        yield from (*node.names, *node.spans, node.point.phase or "")
    yield from (each.facts["phase"] for each in ruling.steps if each.kind in ("start", "phase"))
    acting = named_by_steps(ruling)
    for piece in sketch.pieces:
        if piece.role in ("", TOLD) or piece.name in acting:
            yield from (game.role[piece.zone], f"position={piece.state.get('position')}")
    for step in ruling.steps:
        yield from (step.kind, game.role.get(step.facts.get("zone") or "", ""))
        yield from ["cost"] * (step.facts.get("cause") == "cost" or step.kind == "paid-life")
    yield from ["cost"] * bool(ruling.reason and ruling.reason.kind in ("cannot-pay", "no-cost"))
    yield from (role for _, role in story.counts)
    for claim in story.asked if not case.answer.holds else ():  # it would have reached into these
        yield from (game.role.get(zone, "") for each in cards_of(claim.doer) for zone in each.zones)
        yield from (word for each in able(claim.doer) for word in each.words)
    yield from _words(case.played.answer(case.asks).parts)
    yield from (key for each in story.sides.values() for key in each)


def _words(parts: Sequence[tuple[Asked, object]]) -> Iterator[str]:
    for asked, _ in parts:
        yield from (asked.word, asked.at or "", *(each.word for each in asked.inner))
