"""Stages an activation: what it answers, its occasion, its place, its target and its cost."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from judge.engine.state.definitions import Effect
from judge.questions.ask.abilities import activated, doing, targets
from judge.questions.ask.draft import Draft, Move
from judge.questions.ask.moments import SUMMONS, URGENT, timed
from judge.questions.ask.occasions import (
    BATTLE,
    FATE,
    LINK,
    PHASE,
    SUMMON,
    announcer,
    battles,
    family,
    occasions,
    points,
    track_of,
    waits_for_battle,
)
from judge.questions.ask.placing import put_paid, put_user, put_victim
from judge.questions.ask.props import cupboard, reach, target_selector
from judge.questions.ask.staging import invent, is_quiet, stage
from judge.questions.ask.story import FIGHTER, OTHER, Event, Thing, Unread

STRAIGHT_AWAY = "it is used straight away"


def was_summoned(draft: Draft, thing: Thing | None = None) -> bool:
    return any(check.event.verb == "summon" and thing in (None, check.event.patient) for check in draft.checks)


def activate(draft: Draft, event: Event, effect: Effect | None, asked: bool) -> Iterator[Draft]:
    """The agent of *event* activates *effect*, on the event's patient if it has one."""
    agent = event.agent
    assert agent is not None
    earlier = [move for move in draft.made("activate", by=agent) if move.effect is effect]
    if earlier and "again" not in event.flags and not (draft.has_waited and asked and event.verb == "use"):
        yield from _again_meant(draft, event, earlier[-1], asked)
        return
    if effect is None:
        for ready in put_user(draft, agent, None, None):
            yield ready.play(Move("activate", agent, asked=asked))
        return
    if _is_only_fetched(draft, agent, effect):
        for summoned in stage(draft, Event("summon", None, agent, turn="same"), asked):
            yield from activate(summoned, event, effect, asked)
        return
    for answered, meant in _answering(draft, event, effect):
        for prepared in _prepared(answered, meant, effect, asked):
            is_invented = len(prepared.moves) > len(answered.moves)
            for placed in put_user(prepared, agent, effect, _turn(prepared, meant, effect)):
                ready, keys = _keys(placed, meant, effect)
                yield from timed(ready, meant, Move("activate", agent, effect, keys, asked=asked), is_invented)


def _is_only_fetched(draft: Draft, thing: Thing, effect: Effect) -> bool:
    """Whether the story has put it in the hand, and *effect* is one for the field."""
    is_fetched = any(check.event.verb == "search" and check.event.patient is thing for check in draft.checks)
    is_for_field = effect.kind == "ignition" and draft.game.fighters in (effect.zones or ())
    return is_fetched and is_for_field and not was_summoned(draft, thing)


def _again_meant(draft: Draft, event: Event, move: Move, asked: bool) -> Iterator[Draft]:
    """The activation is in the story already, and the event says more of it."""
    assert move.effect is not None
    ready, keys = _keys(draft, event, move.effect)
    news = {key: value for key, value in keys.items() if key not in move.keys}
    if asked and (event.verb == "use" or (news and move is draft.moves[-1])):
        changed = replace(move, asked=True, keys=move.keys | news)
        checks = tuple(
            check._replace(asked=True) if check.event.agent is move.thing else check for check in ready.checks
        )
        yield replace(ready, moves=tuple(changed if each is move else each for each in ready.moves), checks=checks)
    else:
        yield ready.amend(move, **news)


def _answering(draft: Draft, event: Event, effect: Effect) -> Iterator[tuple[Draft, Event]]:
    """With what the event answers in the story, and the event saying whether that is a link, a summon or an attack."""
    thing, against = event.answers, event.against
    if thing is None:
        last = draft.moves[-1] if draft.moves else None
        if "chained" in event.flags and last:
            kind = "summon" if last.verb in SUMMONS else "attack" if last.verb == "attack" else "effect"
            is_result = kind != "effect" and draft.checks and draft.checks[-1].event.verb not in ("summon", "attack")
            event = event if is_result else replace(event, answers=last.thing, against=kind)
        elif "chained" in event.flags and event.times and effect.speed > 1 and family(draft.game, effect) != LINK:
            event = replace(event, flags=event.flags - {"chained"})
        elif "chained" in event.flags and family(draft.game, effect) != LINK:
            raise Unread("it does not say what that is chained to")
        yield draft, event
        return
    if thing is event.agent:
        raise Unread(f"I could not tell the two {thing.name} apart")
    effects = activated(draft.face(thing))
    ways = (
        [against if against in ("summon", "attack") else "effect"] if against else _ways_to_answer(draft, thing, effect)
    )
    for way in ways:
        meant = replace(event, against=way)
        if way == "summon":
            done = [draft] if was_summoned(draft, thing) else stage(draft, Event("summon", None, thing))
        elif way == "attack":
            done = [draft] if draft.made("attack", by=thing) else stage(draft, Event("attack", thing))
        elif draft.made("activate", by=thing):
            done = [draft]
        elif not effects:
            raise Unread(f"{thing.name or 'that card'} has no effect that is activated")
        else:
            victim = (
                event.patient
                if event.patient is not thing
                and event.verb == "use"
                and event.patient
                and event.patient.side != thing.side
                and any(prop.zone in draft.game.field_zones for prop in reach(draft.game, effect))
                else None
            )
            use = Event("use", thing, victim, aspect=against, times=event.times, turn=event.turn, flags={"answered"})
            before = [draft]
            if family(draft.game, effect) in (BATTLE, SUMMON) and is_quiet(draft):
                is_free = thing.kind != FIGHTER and not any(family(draft.game, each) for each in effects)
                if effect.when and is_free and not event.times and not event.patient and not victim:
                    raise Unread(f"that turns on when {thing.name} is used. Say what it answers")
                before += invent(draft, occasions(draft.game, effect, event, thing))
            done = [each for start in before for each in stage(start, use)]
            node = announcer(draft.game, effect)
            if node and track_of(draft.game, node) == BATTLE and not event.times:
                done += [each for start in before for each in invent(start, [replace(use, times=(node.id,))])]
        yield from ((each, meant) for each in done)


def _ways_to_answer(draft: Draft, thing: Thing, effect: Effect) -> list[str]:
    kind, effects = family(draft.game, effect), activated(draft.face(thing))
    if thing.kind != FIGHTER:
        return ["effect"]
    if kind == SUMMON:
        return ["summon"]
    if draft.made("activate", by=thing) or (kind == LINK and effects):
        return ["effect"]
    if draft.made("attack", by=thing) or (kind == BATTLE and effect.when and not effects):
        return ["attack"]
    return ["summon"] if was_summoned(draft, thing) or not effects else ["effect"]


def _has_occasion(draft: Draft, kind: str | None, event: Event, effect: Effect) -> bool:
    if any(when.about_self for when in effect.when):
        told = (check.event for check in draft.checks)
        if any(
            event.agent is each.patient
            or event.agent in each.paid
            or (each.verb == "attack" and each.agent is event.agent)
            for each in told
        ):
            return kind != BATTLE or not was_summoned(draft, event.agent) or bool(draft.made("attack"))
        return kind in (FATE, BATTLE) and not is_quiet(draft) and (kind == FATE or bool(draft.made("attack")))
    if kind == BATTLE:
        return bool(draft.made("attack"))
    if kind == SUMMON:
        return was_summoned(draft) or any(move.thing.kind == FIGHTER for move in draft.made("set"))
    if kind == LINK and draft.moves and not event.answers:
        return "over" not in draft.checks[-1].event.flags
    return bool(event.answers) or not is_quiet(draft)


def _subject(draft: Draft, user: Thing, kind: str | None) -> Thing | None:
    """The other player's card whose fate is asked, if it has no part yet: the summon or attack may be its own."""
    things = [event.patient for event in draft.story.asked if not event.agent and kind in (SUMMON, BATTLE)]
    things += [
        each.agent
        for each in draft.story.asked
        if kind == BATTLE and waits_for_battle(draft.game, draft.face(each.agent))
    ]
    unplaced = (each for each in things if each and each not in draft.spots and each not in draft.story.standing)
    return next(
        (each for each in unplaced if each.kind == FIGHTER and each.side != user.side and not each.position), None
    )


def _fixed_turn(draft: Draft, event: Event) -> str | None:
    """After "this turn", an occasion that the question does not tell of must not lie in the next."""
    is_fixed = event.turn == "same" or (event.turn is None and any(each.turn == "same" for each in draft.story.events))
    return next((move.turn for move in reversed(draft.moves) if move.turn), None) if is_fixed else None


def _prepared(draft: Draft, event: Event, effect: Effect, asked: bool) -> Iterator[Draft]:
    """With an occasion for the effect, and an attack if the time that is named lies in one."""
    game, agent, kind = draft.game, event.agent, family(draft.game, effect)
    assert agent is not None
    if event.flags & {"priority", "on-summon"} and not was_summoned(draft):
        draft_list = stage(
            draft,
            Event(
                "summon",
                None,
                agent if agent.kind == FIGHTER else event.patient or Thing(FIGHTER, side=OTHER[str(agent.side)]),
            ),
        )
        yield from draft_list
        return
    tracks = {track_of(game, node) for node in points(game, None, event.times)} if event.times else set()
    is_timed = tracks == {BATTLE} or "in-battle" in event.flags
    if kind in (None, PHASE) or _has_occasion(draft, kind, event, effect) or event.answers:
        found = [draft]
    else:
        if asked and not is_quiet(draft) and not event.times and event.turn is None:
            yield draft if event.flags & URGENT else draft.case(STRAIGHT_AWAY)
            if event.flags & URGENT:
                return
            draft = draft.case("it is kept until its moment comes")
        found = list(invent(draft, occasions(game, effect, event, event.patient or _subject(draft, agent, kind))))
        if asked and (turn := _fixed_turn(draft, event)):
            found = [
                each for each in found if all(move.turn in (None, turn) for move in each.moves[len(draft.moves) :])
            ]
            found = found or [draft]
    for each in found:
        if is_timed and not each.made("attack"):
            is_there = agent.kind == FIGHTER and game.fighters in (effect.zones or ())
            yield from invent(each, battles(agent, is_there, event.patient or _subject(each, agent, BATTLE)))
        elif tracks == {SUMMON} and not was_summoned(each):
            yield from invent(each, [Event("summon", None, Thing(FIGHTER, side=OTHER[str(agent.side)]))])
        else:
            yield each


def _turn(draft: Draft, event: Event, effect: Effect) -> str | None:
    """Whose turn it is, as far as that is settled."""
    side = str(event.agent and event.agent.side)
    turns = [event.turn, draft.story.turn, *(move.turn for move in reversed(draft.moves))]
    is_free = effect.speed < 2 and not event.times and "chained" not in event.flags
    return next((turn for turn in turns if turn in OTHER), side if is_free else None)


def _keys(draft: Draft, event: Event, effect: Effect) -> tuple[Draft, dict[str, Any]]:
    game, agent, patient = draft.game, event.agent, event.patient
    assert agent is not None
    face = draft.face(agent)
    keys: dict[str, Any] = {"effect": effect.word or effect.number} if len(activated(face)) > 1 else {}
    if "borrowed" in event.flags:
        keys["by"] = event.player
    if event.position and not any("position" in step.data for step in doing(effect, "summon")):
        keys["position"] = event.position
    if event.paid:
        draft, keys["cost"] = put_paid(draft, event.paid, effect, str(agent.side))
    if patient is None or event.verb in ("negate", "stop") and not targets(effect):
        return draft, keys
    draft = put_victim(draft, patient, effect, agent, event.verb)
    chosen = target_selector(game, effect)
    if chosen and event.verb != "mill" and not (patient is agent and event.verb == "summon" and not chosen.picks):
        wanted = (
            max(chosen.bounds(cupboard(game).act(effect))[0], len(event.paid) * ("paid" in str(effect.data["target"])))
            if chosen.picks
            else 1
        )
        fellows = [
            each.patient
            for each in (*draft.story.events, *draft.story.asked)
            if event.verb != "use"
            and (each.agent, each.verb) == (agent, event.verb)
            and each.patient
            and each.patient is not patient
        ]
        for each in fellows:
            draft = put_victim(draft, each, effect, agent, event.verb)
        if wanted > 1 and patient.single:
            raise Unread(f"{agent.name} takes {wanted} cards, and I could not tell whether there are others")
        draft, others = draft.supply(reach(game, effect)[:1] * (wanted - 1 - len(fellows)), str(agent.side))
        keys["target"] = [patient, *fellows, *others]
    elif effect.choices and patient is not agent and event.verb != "mill":
        keys["choose"] = [patient]
    return draft, keys
