"""Stages an attack, with each target and strength that the question leaves open."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.questions.ask.abilities import able, activated, doing
from judge.questions.ask.draft import Draft, Move
from judge.questions.ask.occasions import battles, tool_for
from judge.questions.ask.placing import STRONG, USUAL, WEAK, extra, put
from judge.questions.ask.staging import invent, own_move, soft_case, stage, stages, twice
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Misfit, Thing, Unread

_GUARDED = ("defense", "set", "piercing")


@stages("attack")
def _attack(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    attacker, target, story = event.agent, event.patient, draft.story
    assert attacker is not None
    if "twice" in event.flags and not asked and attacker.tacit:
        event = replace(event, flags=event.flags - {"twice"})
    if "twice" in event.flags:
        yield from twice(draft, replace(event, patient=None), asked, replace(event, patient=None))
        return
    if SUPPORT in (attacker.kind, target and target.kind):
        raise Unread("only a card that fights can attack or be attacked")
    if draft.made("attack", by=attacker) and "again" not in event.flags:
        yield draft.check(event, asked)
        return
    choices = [(draft, target)]
    if target and target.tacit and target in story.things:
        there = [thing for thing in story.things if thing.side == target.side and _may_defend(draft, thing)]
        direct = [(soft_case(draft, "the attack is direct"), None)]
        is_blocked = any(spot[1:3] == (target.side, draft.game.fighters) for spot in draft.spots.values())
        others = [*direct, (draft, target)] if not there or (asked and story.mode == "can" and is_blocked) else []
        choices = [*((draft, thing) for thing in there), *others]
    for chosen, defender in choices:
        for ready in _battlers(chosen, event, attacker, defender):
            yield own_move(ready, event, "attack", attacker, asked, target=defender).check(
                replace(event, patient=defender), asked
            )


def _may_defend(draft: Draft, thing: Thing) -> bool:
    game, story = draft.game, draft.story
    if thing in draft.spots:
        return draft.spots[thing].zone == game.fighters or bool(
            draft.made("summon", "set", "special_summon", by=thing) and thing.kind == FIGHTER
        )
    events = [*story.events, *story.asked]
    is_brought = any(each.verb == "summon" and each.patient is thing or thing in each.paid for each in events)
    is_elsewhere = any(
        effect.zones and game.fighters not in effect.zones and not any(when.about_self for when in effect.when)
        for effect in activated(draft.face(thing))
    )
    return thing.kind == FIGHTER and not (
        thing.tacit or is_brought or is_elsewhere or thing.zone not in (None, "field")
    )


def _battlers(draft: Draft, event: Event, attacker: Thing, defender: Thing | None) -> Iterator[Draft]:
    """Both on the field. One that is not described is tried weaker and stronger than the other."""
    if defender is None:
        yield put(draft, attacker)
        return
    game = draft.game
    faces = [face for face in map(draft.face, (attacker, defender)) if face]
    text = str([each.data for face in faces for each in face.effects if not doing(each, "summon")])
    positions: list[str | None] = [None]
    known = game.book.zones[game.fighters].positions
    if defender not in draft.spots and not defender.position and len(known) > 1:
        face = draft.face(defender)
        if defender.traits.keys() & game.book.stats == {"def"}:
            positions = ["defense"]
        elif able(face, "flip"):
            positions = ["set"]
        elif face and face.type.vanishes:
            positions = ["defense"]
        elif "head-on" not in event.flags and any(word in text for word in (*_GUARDED, "down")):
            positions = list(known)
    vague = [
        each
        for each in (defender, attacker)
        if each not in draft.spots and not (each.name or each.size or each.traits.keys() & game.book.stats)
    ]
    for position in positions:
        turned = soft_case(draft, f"the defender is in {position} position") if len(positions) > 1 else draft
        for strength in (WEAK, STRONG) if vague else (USUAL,):
            ready = turned
            if vague:
                role = "defender" if vague[0] is defender else "attacker"
                ready = soft_case(ready, f"the {role} is the {'weaker' if strength == WEAK else 'stronger'}")
                ready = put(
                    ready, vague[0], game.fighters, position if vague[0] is defender else None, strength=strength
                )
            yield put(put(ready, attacker), defender, game.fighters, position)


def in_battle(draft: Draft, event: Event) -> Iterator[Draft]:
    """With an attack between the agent and the patient of *event*, unless there is one."""
    agent, patient = event.agent, event.patient
    assert agent is not None
    if agent in draft.battlers:
        yield draft
    elif patient:
        yield from stage(draft, Event("attack", agent, patient))
    else:
        yield from invent(draft, battles(agent, True, None))


@stages("replay", "connect")
def _of_the_attack(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    answer = next((each.agent for each in draft.story.asked if each.verb == "use"), None)
    if event.verb == "replay" and not (asked or draft.moves) and answer:
        side = str(answer.side)
        if tool := tool_for(draft.game, "summon", side, fast=True):
            attacker, arrival = extra(OTHER[side]), extra(side)
            for attacked in invent(draft, [Event("attack", attacker)]):
                for each in invent(attacked, [Event("summon", tool, arrival, flags={"at-once"})]):
                    yield each.play(Move("attack", attacker, keys={"target": arrival})).check(event, asked)
            return
    if not draft.made("attack") or len(draft.moves) < 2:
        raise Unread("it does not say what happens during the attack")
    if draft.moves[-1].verb != "activate":
        raise Misfit("it does not say how that is done during the attack")
    yield draft.check(event, asked)
