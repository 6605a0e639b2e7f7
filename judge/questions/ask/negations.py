"""Stages "negates" and "stops": which of a card's effects answers which part of another."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.engine.state.definitions import Effect
from judge.questions.ask.abilities import able, activated, negates, targets
from judge.questions.ask.activating import activate, was_summoned
from judge.questions.ask.draft import Draft
from judge.questions.ask.effects import each_effect, meant_effects
from judge.questions.ask.props import target_kinds
from judge.questions.ask.staging import each_name, stages
from judge.questions.ask.story import SUPPORT, Event, Unread


@stages("negate", "stop")
def _negate(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    game, agent, patient = draft.game, event.agent, event.patient
    assert patient is not None
    if "twice" in event.flags:
        raise Unread.part("twice")
    effects = [effect for effect in activated(draft.face(agent)) if negates(effect)]
    if agent is None or draft.made("activate", by=agent):
        is_played = draft.made("activate", "attack", by=patient) or was_summoned(draft, patient)
        if not is_played and agent is None and draft.moves and (waiting := able(draft.face(patient), "trigger")):
            used = each_effect(draft, Event("trigger", patient), waiting, False)
            yield from (each.check(Event("use", patient), False).check(event, asked) for each in used)
            return
        if not is_played:
            raise Unread(f"it does not say when {patient.name or 'that card'} is played")
        yield draft.check(event, asked)
        return
    answer = replace(event, answers=patient, flags=event.flags | {"chained"})
    if not effects:
        effects = meant_effects(draft, replace(event, verb="use", aspect=None, patient=None))
        is_declared = event.against == "attack" and any(each.verb == "attack" for each in draft.story.events)
        is_lock = any("cannot" in str(effect.data) for effect in effects) and not (
            is_declared and all("declare-attack" in str(each.data) for each in effects)
        )
        if not effects or is_lock or any(effect.kind == "trigger" for effect in effects):
            raise Unread(
                f"I could not tell how {agent.name or 'that card'} would stop that. Say what is played, in order"
            )
        aim = patient if patient.kind == SUPPORT or any(map(targets, effects)) else None
        for effect in effects:
            is_aimed = aim and targets(effect) and aim.kind in target_kinds(game, [effect])
            for ready in activate(draft, replace(answer, verb="use", patient=aim if is_aimed else None), effect, False):
                yield ready.check(event, asked)
        return
    if agent not in draft.story.standing or agent.position == "set":
        effects = [effect for effect in effects if effect.kind == "activation"] or effects
    else:
        effects = [effect for effect in effects if effect.kind != "activation"] or effects
    summoner = next(
        (
            check.event.agent
            for check in draft.checks
            if check.event.verb == "summon" and check.event.patient is patient
        ),
        None,
    )
    for effect in _fitting(draft, effects, event):
        meant = answer
        if (
            effect.answers
            and summoner
            and summoner is not patient
            and event.against in (None, "summon")
            and not draft.made("activate", by=patient)
        ):
            if (
                event.verb == "negate"
                and "could" not in str(effect.data["answers"])
                and (event.against or len(effects) > 1)
            ):
                continue
            meant = replace(answer, answers=summoner, against="effect") if len(effects) > 1 or event.against else answer
        for named in each_name(draft, patient):
            try:
                for ready in activate(named, meant, effect, asked):
                    yield ready.check(
                        replace(event, patient=meant.answers)
                        if "tool" not in event.flags or asked
                        else Event("use", agent),
                        asked,
                    )
            except Unread:
                if len(effects) == 1:
                    raise


def _fitting(draft: Draft, effects: list[Effect], event: Event) -> list[Effect]:
    """Of a card's ways to negate, those for the part of the patient that is asked about."""
    assert event.patient is not None
    is_link = event.against not in (None, "summon", "attack") or event.patient.kind == SUPPORT
    is_link = is_link or bool(not event.against and draft.made("activate", by=event.patient))
    return [effect for effect in effects if effect.answers or not is_link] or effects
