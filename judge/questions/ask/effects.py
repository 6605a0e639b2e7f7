"""Stages "use" and "works": which of a card's effects is meant, and against what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.engine.state.definitions import Effect
from judge.questions.ask.abilities import able, activated, harms, is_standing, negates, targets
from judge.questions.ask.activating import activate, was_summoned
from judge.questions.ask.draft import Draft
from judge.questions.ask.occasions import BATTLE, PHASE, SUMMON, family, whose_moment
from judge.questions.ask.placing import put
from judge.questions.ask.staging import each_name, is_quiet, stage, stages, twice
from judge.questions.ask.story import FIGHTER, SUPPORT, Event, Unread
from judge.wording.cardtext import effect_label


def meant_effects(draft: Draft, event: Event) -> list[Effect]:
    """The effects that a player would mean by a card's name alone, or by the aspect that is given."""
    game, agent = draft.game, event.agent
    assert agent is not None
    found = able(draft.face(agent), event.aspect or ("trigger" if event.verb in ("trigger", "miss") else "effect"))
    played = [move.effect for move in draft.made("activate", by=agent)]
    is_involved = any(agent in check.event.things and check.event.verb != "use" for check in draft.checks)
    zone = draft.spots[agent].zone if agent in draft.spots else agent.zone
    wishes = [
        lambda effect: (
            bool(effect.steps)
            or (event.verb == "use" and agent not in draft.story.standing and not any(map(negates, found)))
        ),
        lambda effect: effect.kind == "ignition" or "priority" not in event.flags,
        lambda effect: effect.kind == "activation" or event.verb != "use" or agent in draft.story.standing,
        lambda effect: effect in played or "again" in event.flags,
        lambda effect: family(game, effect) != PHASE or bool(event.times),
        lambda effect: effect.kind == "trigger" or not (is_involved and event.verb == "works"),
        lambda effect: (
            game.hand in (effect.zones or ()) or zone not in (None, game.hand) or is_involved or bool(event.patient)
        ),
        lambda effect: not effect.mandatory or event.verb != "use" or "answered" in event.flags,
        lambda effect: not event.paid or any(not pick.fixed and pick.role == "cost" for pick in effect.picks),
        lambda effect: any(cost.word == event.how for cost in effect.costs),
        lambda effect: not event.patient or targets(effect),
    ]
    for wish in wishes:
        found = list(filter(wish, found)) or found
    return found


def each_effect(draft: Draft, event: Event, effects: Sequence[Effect], asked: bool) -> Iterator[Draft]:
    """Each effect in turn. Effects of unlike kinds are cases, since the asker has one of them in mind."""
    are_cases = (
        asked and len({effect.index for effect in effects}) > 1 and event.verb in ("use", "works") and not event.patient
    )
    are_cases = are_cases and (
        len({effect.kind for effect in effects}) > 1 or event.verb == "works" and not draft.moves
    )
    are_cases = (
        are_cases and not event.times and not event.answers and all(effect.kind != "activation" for effect in effects)
    )
    for effect in effects:
        ready = (
            draft.case(f"the effect meant is number {effect.number} ({effect_label(effect)})") if are_cases else draft
        )
        yield from activate(ready, event, effect, asked)


@stages("use")
def _use(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    agent, patient = event.agent, event.patient
    assert agent is not None
    if "twice" in event.flags and agent.kind == SUPPORT and not draft.game.face(str(agent.name)).type.stays:
        if not (agent.names and draft.moves):
            raise Unread.part("twice")
        event = replace(event, flags=event.flags - {"twice"} | {"later"})  # "again" is "as before"
    if "twice" in event.flags:
        yield from twice(draft, event, asked, event)
        return
    for named in each_name(draft, agent):
        effects = meant_effects(named, event)
        face = named.face(agent)
        if not effects and (event.aspect not in (None, "effect") or not asked or face is None or face.effects):
            raise Unread(f"{agent.name or 'that card'} has no such effect that is activated")
        answering = [
            effect
            for effect in activated(named.face(agent))
            if negates(effect) and family(draft.game, effect) != BATTLE
        ]
        if (
            answering
            and "answered" not in event.flags
            and (patient or event.answers)
            and not any(map(targets, effects))
        ):
            yield from stage(
                named,
                replace(event, verb="negate", patient=patient or event.answers, flags=event.flags | {"tool"}),
                asked,
            )
            continue
        if "again" in event.flags and draft.made("activate", by=agent):
            effects = [effect for effect in effects if effect is draft.made("activate", by=agent)[-1].effect]
        meant = _aimed(named, event, effects)
        for ready in each_effect(named, meant, effects, asked) if effects else activate(named, event, None, asked):
            ready = ready.check(replace(event, patient=None), asked)
            must_hit = asked and _must_hit(named, event, effects)
            yield ready.check(Event("hit", agent, patient), asked) if must_hit else ready


def _must_hit(draft: Draft, event: Event, effects: Sequence[Effect]) -> bool:
    """To use a card that does not target "on" another is to affect it, but "on" an attack or a summon says when."""
    agent, patient = event.agent, event.patient
    if not (agent and patient) or event.against in ("summon", "attack"):
        return False
    if any(targets(each) or each.when for each in effects):
        return False
    if any(map(harms, effects)) or patient.side == agent.side and any(family(draft.game, each) for each in effects):
        return True
    if patient.kind == FIGHTER and any(family(draft.game, each) == BATTLE for each in effects):
        return False
    raise Unread(f"I could not tell what {agent.name} would do to that card. Ask whether it can be chained")


def _aimed(draft: Draft, event: Event, effects: Sequence[Effect]) -> Event:
    """To use a card "on" one that has just been activated is to chain it."""
    last = draft.moves[-1] if draft.moves else None
    if last and last.verb == "activate" and last.thing is event.patient and last.thing.kind == SUPPORT:
        return replace(event, flags=event.flags | {"at-once"})
    if event.patient and event.against == "damage" and not event.answers:
        return replace(event, answers=event.patient, patient=None, flags=event.flags | {"chained"})
    if event.patient and event.against in ("summon", "attack") and not event.answers:
        return replace(event, answers=event.patient, patient=event.patient if any(map(targets, effects)) else None)
    if (
        event.patient
        and all(family(draft.game, effect) == SUMMON and whose_moment(effect) != "self" for effect in effects)
        and not was_summoned(draft, event.patient)
        and (event not in draft.story.events or any(whose_moment(effect) != "any" for effect in effects))
    ) and (event.patient.position or was_summoned(draft) or not is_quiet(draft) and not draft.made("set")):
        raise Unread("I could not tell which summon is meant")
    return event


@stages("works", "trigger", "miss")
def _works(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    agent = event.agent
    assert agent is not None
    face, effects = draft.face(agent), meant_effects(draft, event)
    if "twice" in event.flags:
        raise Unread.part("twice")
    if event.verb == "works" and is_standing(face) and not any(effect.steps for effect in effects):
        if any(effect.kind in ("automatic", "procedure") for effect in face.effects) or draft.made("attack"):  # type: ignore[union-attr]
            raise Unread(f"I could not tell what it would mean for {agent.name} to work. Ask what it does")
        yield put(draft, agent, position="face-up").check(replace(event, verb="applies"), asked)
        return
    if not effects:
        raise Unread(
            f"{agent.name or 'that card'} has no {'trigger' if event.verb != 'works' else 'effect that is activated'}"
        )
    if (
        event.verb == "works"
        and agent.kind == FIGHTER
        and is_standing(face)
        and not event.aspect
        and asked
        and not any(effect.kind == "quick" or draft.game.hand in (effect.zones or ()) for effect in effects)
    ):
        raise Unread(f"I could not tell which effect of {agent.name} is meant. Ask what it does")
    for ready in each_effect(draft, event, effects, asked):
        yield ready.check(event, asked)
