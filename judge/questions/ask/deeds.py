"""Stages what is done to a card or a player, by the card that is named or by any that could."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.questions.ask.abilities import able, activated, doing, is_standing, summons_itself, targets
from judge.questions.ask.activating import activate
from judge.questions.ask.attacks import in_battle
from judge.questions.ask.causes import causes
from judge.questions.ask.draft import Draft
from judge.questions.ask.effects import meant_effects
from judge.questions.ask.occasions import BATTLE, PHASE, family
from judge.questions.ask.placing import extra, put, put_victim
from judge.questions.ask.staging import invent, is_quiet, stage, stages
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Thing, Unread


@stages(
    "destroy", "banish", "bounce", "spin", "steal", "target", "discard", "tribute", "send", "mill", "search", "draw"
)
@stages("finish", "heal", "hit", "flip", "lose", "damage", "transform", "leave", "perish", "equip", "boost")
def _done(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    agent, patient, verb = event.agent, event.patient, event.verb
    if "twice" in event.flags and asked and draft.story.mode == "can" and not patient and able(draft.face(agent), verb):
        yield from stage(draft, replace(event, verb="use", aspect=verb), asked)
        return
    if "twice" in event.flags:
        raise Unread.part("twice")
    if agent is None:
        yield from _by_nobody(draft, event, asked)
        return
    face = draft.face(agent)
    effects = meant_effects(draft, replace(event, verb="use")) if verb == "hit" else able(face, event.aspect or verb)
    if (
        not effects
        and patient
        and (paying := [each for each in activated(face) if any(c.word == verb for c in each.costs)])
    ):
        for ready in activate(
            put_victim(draft, patient, paying[0], agent, verb),
            replace(event, verb="use", patient=None),
            paying[0],
            asked,
        ):
            yield ready.check(replace(event, agent=None, how="cost"), asked)
        return
    if verb == "summon" and patient:
        effects = [
            each
            for each in effects
            if summons_itself(each) == (patient is agent) or (targets(each) and patient is agent)
        ] or effects
    played = [move.effect for move in draft.made("activate", by=agent)]
    effects = (
        [effect for effect in effects if effect in played]
        or [each for each in effects if family(draft.game, each) != PHASE]
        or effects
    )
    is_fighting = agent in draft.battlers
    may_fight = (
        agent.kind == FIGHTER
        and verb in ("destroy", "damage", "lose", "flip")
        and event.how != "effect"
        and patient is not agent
    )
    if may_fight and (event.how == "battle" or not effects or (is_fighting and not any(map(targets, effects)))):
        fought = replace(event, flags=event.flags | {"fought"})
        yield from (ready.check(fought, asked) for ready in in_battle(draft, event))
    if event.how == "battle" or (may_fight and not effects):
        return
    if not effects and patient is agent and is_standing(face) and (draft.moves or draft.story.barred):
        there = [draft] if draft.moves else invent(draft, [Event("summon", None, agent)])
        yield from (each.check(event, asked) for each in there)
        return
    if not effects and is_standing(face) and agent.name:
        raise Unread(f"I could not tell how {agent.name} would do that. Say what is played, in order")
    if not effects and verb in ("destroy", "banish", "target", "damage") and agent.kind == SUPPORT:
        effects = meant_effects(draft, replace(event, verb="use"))
    if not effects:
        raise Unread(f"{agent.name or 'that card'} has no effect that would do that")
    if (
        may_fight
        and not asked
        and not is_fighting
        and patient
        and all(family(draft.game, each) == BATTLE for each in effects)
    ):
        fought = replace(event, how="battle", flags=event.flags | {"fought"})
        yield from (ready.check(fought, asked) for ready in in_battle(draft.case("it does so by battle"), event))
        draft = draft.case("it does so by its effect")
    is_forced = draft.story.mode == "must" and asked
    if is_forced and patient is None:
        raise Unread("I could not tell what must be done. Ask whether it happens, or whether the effect is mandatory")
    for effect in effects:
        if is_forced and effect.mandatory and draft.moves:
            yield draft.check(event, asked)
            continue
        if is_forced:
            raise Unread("I can tell whether something must happen only once the question says what is played")
        takes_it = bool(doing(effect, verb)) or verb in ("mill", "target", "hit") or targets(effect)
        for ready in activate(draft, event if takes_it else replace(event, patient=None), effect, asked):
            yield (put(ready, patient) if patient else ready).check(event, asked)


def _copies(draft: Draft, thing: Thing) -> list[Thing]:
    return [each for each in draft.story.things if each.name == thing.name and each.side == thing.side]


def _diverted(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    """A card that is to be banished in place of the graveyard must first be on its way there."""
    patient = event.patient
    assert patient is not None
    if patient.kind == SUPPORT:
        causes = [Event("use", patient)]
    else:
        causes = [Event("send", None, patient, how="effect" if patient.zone in (None, "field") else None)]
    yield from (each.check(event, asked) for each in invent(draft, causes))


def _by_nobody(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    patient = event.patient
    if "diverted" in event.flags and patient and patient not in draft.spots:
        yield from _diverted(draft, event, asked)
        return
    is_told = patient is None or any(
        patient in check.event.things for check in draft.checks if check.event.verb not in ("summon", "set")
    )
    if asked and draft.story.mode == "can" and event.verb in ("discard", "send") and not is_quiet(draft):
        raise Unread("it does not say for what that card is given up")
    bringers = [
        each.event.agent for each in draft.checks if each.event.verb == "summon" and each.event.patient is patient
    ]
    may_follow = not is_quiet(draft) and (
        asked or is_told or any(each.thing not in bringers for each in draft.made("activate"))
    )
    is_taken_away = (
        not asked and event.verb in ("banish", "bounce", "leave") and draft.moves and draft.moves[-1].verb == "attack"
    )
    if is_taken_away and not any(each.name for each in draft.story.things):
        event, may_follow = replace(event, verb="leave", how="effect"), False
    is_second = patient and not asked and patient not in draft.spots and len(_copies(draft, patient)) > 1
    if (
        may_follow
        and not (is_second and patient and patient.name)
        and not (event.how == "battle" and not draft.made("attack"))
        and not (event.verb == "tribute" and asked and draft.story.mode == "can")
    ):
        yield (put(draft, patient) if patient else draft).check(event, asked)
        return
    is_play = draft.story.mode == "can" and event.verb in ("tribute", "discard")
    if asked and not (is_play or (event.verb in ("destroy", "damage") and event.how)):
        if not draft.moves or patient is None:
            raise Unread("it does not say what is played first")
        yield put(draft, patient).check(event, asked)
        return
    if is_play and asked and len(draft.story.asked) > 1:
        raise Unread("I could not tell for what that card is given up")
    ways = list(causes(draft, event))
    for text, cause in ways:
        ready = draft.case(text) if len(ways) > 1 and not asked else draft
        cause.flags |= {"later"} if bringers else set()
        if cause.verb == "attack" and cause.patient and event.verb == "flip":
            ready = put(ready, cause.patient, position="set")
        yield from (each.check(event, asked) for each in stage(ready, cause, is_play and asked))


@stages("pierce")
def _pierce(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    agent = event.agent
    if agent is None or draft.made("attack"):
        yield from stage(draft, replace(event, verb="pierced"), asked)
        return
    wall = event.patient or extra(OTHER[str(agent.side)])
    ready = put(draft, wall, position="defense", strength=100)
    yield from (each.check(event, asked) for each in invent(ready, [Event("attack", agent, wall)]))


@stages("boosted", "weakened")
def _boosted(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    if not draft.moves or event.patient not in draft.spots:
        raise Unread("it does not say what is played first")
    yield draft.check(event, asked)
