"""Stages what cards do: which effect is meant by "use", "works", "negates" or "destroys", and against what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.engine.definitions import Effect
from judge.questions.ask.abilities import able, activated, doing, harms, is_standing, negates, summons_itself, targets
from judge.questions.ask.activating import activate, was_summoned
from judge.questions.ask.attacks import in_battle
from judge.questions.ask.causes import causes
from judge.questions.ask.draft import Draft, Move
from judge.questions.ask.occasions import BATTLE, PHASE, SUMMON, family, tool_for, whose_moment
from judge.questions.ask.placing import extra, put, put_victim
from judge.questions.ask.props import target_kinds
from judge.questions.ask.staging import each_name, invent, is_quiet, stage, stages, twice
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Misfit, Thing, Unread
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


def _each(draft: Draft, event: Event, effects: Sequence[Effect], asked: bool) -> Iterator[Draft]:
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
        for ready in _each(named, meant, effects, asked) if effects else activate(named, event, None, asked):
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
    for ready in _each(draft, event, effects, asked):
        yield ready.check(event, asked)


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
            used = _each(draft, Event("trigger", patient), waiting, False)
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
    is_fighting = any(agent in (move.thing, move.keys.get("target")) for move in draft.made("attack"))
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
        takes_it = bool(doing(effect, verb)) or verb == "mill" or verb in ("target", "hit") or targets(effect)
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
