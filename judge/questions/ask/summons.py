"""Stages summons, sets and changes of position, with the tributes and materials that they take."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.engine.state.definitions import Effect, Face
from judge.questions.ask.abilities import activated, doing, procedures, summons_itself, targets
from judge.questions.ask.causes import causes
from judge.questions.ask.draft import Draft
from judge.questions.ask.occasions import special_summoner, tool_for
from judge.questions.ask.placing import extra, home, put, put_paid
from judge.questions.ask.props import plainest, reach
from judge.questions.ask.staging import STAGERS, each_name, invent, is_quiet, own_move, stage, stages, twice
from judge.questions.ask.story import FIGHTER, SUPPORT, Event, Thing, Unread


@stages("set")
def _set(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    thing = event.patient
    assert thing is not None
    if "twice" in event.flags:
        raise Unread.part("twice")
    for named in each_name(draft, thing):
        ready, tributes = _tributes(put(named, thing, draft.game.hand), thing, event)
        yield own_move(ready, event, "set", thing, asked, tribute=tributes).check(event, asked)


@stages("position")
def _position(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    assert event.patient is not None
    if "twice" in event.flags:
        yield from twice(draft, event, asked, event)
    elif (
        "change_position" in draft.game.words.verbs
        and event.patient.position != "set"
        and not draft.made("set", by=event.patient)
    ):
        yield own_move(put(draft, event.patient), event, "change_position", event.patient, asked)


def _tributes(draft: Draft, thing: Thing, event: Event) -> tuple[Draft, list[Thing | str]]:
    game, face = draft.game, draft.face(thing)
    level = dict(draft.spots[thing].traits).get("level") or (face and face.stats.get("level")) or 0
    needed = sum(level >= game.value(each) for each in ("one-tribute-level", "two-tribute-level") if level)
    needed = 0 if "free" in event.flags else needed
    there = [
        each
        for each in draft.story.standing
        if each.side == thing.side and each.kind == FIGHTER and not each.name and each.zone in (None, "field")
    ]
    paid = [*event.paid, *there, *(extra(thing.side) for _ in range(needed))][: max(needed, len(event.paid))]
    named: list[Thing | str] = []
    for each in paid:
        if (given := draft.face(each)) and given.type.vanishes:
            draft = _with_token(draft, each, event)
            named.append(given.name)
        else:
            draft = put(draft, each)
            named.append(each)
    return draft, named


def _with_token(draft: Draft, token: Thing, event: Event) -> Draft:
    """What a token may be tributed for turns on the effect that made it, so that effect is played first."""
    found = plainest(
        draft.game, lambda _, effect: any(token.name in step.data.values() for step in doing(effect, "token"))
    )
    if token in draft.spots or found is None or found[1].kind != "activation" or event.turn == "same":
        raise Unread("what a token may be tributed for turns on the effect that made it. Say when that was")
    token.tacit = True
    made = next(invent(draft, [Event("use", extra(token.side, found[0].name, SUPPORT))]))
    return made.wait()


def _ways(draft: Draft, event: Event, face: Face | None) -> list[str]:
    """How a fighter is summoned when no effect is named."""
    game, how, thing = draft.game, event.how, event.patient
    own = [effect for effect in activated(face) if summons_itself(effect)]
    from_hand = any(game.hand in (effect.zones or ()) for effect in own)
    is_buried = how == "revive" or (thing and thing.zone in ("graveyard", "banished"))
    if how in ("normal", "tribute", "flip"):
        return [how]
    if is_buried:
        return ["own" if own and not from_hand else "revived"]
    if own and thing and any(check.event.patient is thing for check in draft.checks):
        return ["own"]
    if procedures(face):
        is_small = face and "no-normal-summon" not in face.limits and (face.stats.get("level") or 0) < 5
        return ["normal", "procedure"] if is_small and how is None else ["procedure"]
    if from_hand or (own and how):
        return ["own"]
    if how == "special":
        return ["revived"] if face or "special_summon" not in game.words.verbs else ["procedure", "revived"]
    return ["procedure"] if how else ["normal"]


_WAYS = {
    "normal": "normal summoned",
    "procedure": "special summoned without a chain",
    "revived": "special summoned by an effect",
}


@stages("summon")
def _summon(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    thing = event.patient
    if "twice" in event.flags and thing and not thing.name and event.how in (None, "normal"):
        yield from twice(draft, event, asked, replace(event, patient=extra(thing.side)))
        return
    if "twice" in event.flags and asked and thing and event.agent is thing:
        yield from _returns_again(draft, event, thing)
        return
    if "twice" in event.flags or (thing and thing.kind == SUPPORT):
        raise Unread("I could not tell what is summoned")
    if event.agent or thing is None:
        yield from STAGERS["destroy"](draft, event, asked)
        return
    is_under_way = any(check.event.verb == "summon" and check.event.patient is thing for check in draft.checks)
    if is_under_way and asked and event.paid:
        raise Unread("I could not tell which card was summoned before")
    if is_under_way and event.how not in ("flip", "revive"):
        yield draft.check(replace(event, flags={"succeeds"}), asked)
        return
    if (
        asked
        and draft.story.mode == "does"
        and not is_quiet(draft)
        and not any(map(summons_itself, activated(draft.face(thing))))
    ):
        yield draft.check(replace(event, flags={"succeeds"}), asked)
        return
    ways = _ways(draft, event, draft.face(thing))
    is_barred = (face := draft.face(thing)) and any("special" in each for each in face.limits)
    if asked and ways == ["revived"] and thing.name and not is_barred:
        raise Unread(f"it does not say with which card {thing.name} is special summoned")
    for way in ways:
        ready = draft.case(f"it is {_WAYS[way]}") if len(ways) > 1 else draft
        if way in ("own", "revived"):
            if (
                agent := thing
                if way == "own"
                else tool_for(draft.game, "summon", str(thing.side), fast=_is_mid_attack(draft))
            ):
                yield from STAGERS["destroy"](ready, replace(event, agent=agent), asked)
        else:
            yield from (
                _with_bystander(each, thing).check(event, asked) for each in _summoned(ready, event, thing, way, asked)
            )


def _is_mid_attack(draft: Draft) -> bool:
    return bool(draft.made("attack")) and any(each.verb in ("replay", "connect") for each in draft.story.asked)


def _returns_again(draft: Draft, event: Event, thing: Thing) -> Iterator[Draft]:
    """A card that summons itself can do so again only if the story has it summoned and then given up."""
    if not draft.moves and any(effect.data.get("repeatable") for effect in activated(draft.face(thing))):
        first = stage(draft, replace(event, flags=set(), turn=None))
        given_up = Event("tribute", None, thing, how="cost", times=event.times, flags={"later"})
        for ready in first:
            for _, cause in causes(ready, given_up):
                for gone in invent(ready, [replace(cause, flags={"later"})]):
                    yield from _returns_again(gone, event, thing)
        return
    if not any(move.effect for move in draft.made("activate", by=thing)) or draft.moves[-1].thing is thing:
        raise Unread(f"it does not say how {thing.name} is summoned and leaves the field in between")
    yield from stage(draft, replace(event, flags=event.flags - {"twice"} | {"again"}, turn="same"), True)


def _summoned(draft: Draft, event: Event, thing: Thing, way: str, asked: bool) -> Iterator[Draft]:
    game = draft.game
    if "summon" not in game.words.verbs:
        if way == "normal" and "peek" in game.words.verbs:
            ready = put(draft, thing, home(draft, thing), on_top=True)
            yield own_move(ready, event, "peek", thing, asked, peek="summon", by=thing.side)
    elif way == "flip":
        yield own_move(put(draft, thing, game.fighters, "set"), event, "flip_summon", thing, asked)
    elif way == "procedure":
        found = plainest(
            game, lambda face, effect: effect.data.get("procedure") == event.how and effect in procedures(face)
        )
        name = thing.name or (found[0].name if found else special_summoner(game))
        for effect in procedures(game.face(name)) if name and not thing.traits else ():
            if event.how in (None, "special", effect.data.get("procedure")):
                ready = put(
                    draft, thing, min(effect.zones or [game.hand], key=lambda zone: zone != game.hand), name=name
                )
                ready, paid = _materials(ready, event, thing, effect)
                move = own_move(ready, event, "special_summon", thing, asked, cost=paid)
                yield replace(move, moves=(*move.moves[:-1], replace(move.moves[-1], effect=effect)))
    else:
        level = 5 + 2 * (len(event.paid) > 1) if way == "tribute" else None
        name = game.ruleset.stand_in_named(f"a level {level} monster") if level else None
        ready = put(draft, thing, home(draft, thing), name=name)
        if name and not thing.name and not thing.traits:
            ready = ready.at(thing, ready.spots[thing]._replace(traits=((game.book.stats[0], 2400),)))
        ready, tributes = _tributes(ready, thing, event)
        yield own_move(ready, event, "summon", thing, asked, tribute=tributes)


def _materials(draft: Draft, event: Event, thing: Thing, effect: Effect) -> tuple[Draft, list[Thing]]:
    if not any(not pick.fixed for pick in effect.picks):
        return draft, []
    listed = [each for each in draft.story.standing if each.side == thing.side and each.kind == FIGHTER]
    listed = [each for each in listed if each.zone in (None, "field") and event.how == "synchro"]
    if len(named := event.paid or listed) > 1:
        for each in named:
            draft = put(draft, each)
        return draft, named if event.paid else []
    ready, paid = put_paid(draft, event.paid, effect, str(thing.side))
    face, given = draft.face(thing), draft.face(next(iter(event.paid), None))
    if (
        len(paid) == 1
        and face
        and given
        and (left := (face.stats.get("level") or 0) - (given.stats.get("level") or 0)) > 0
    ):
        # No partner makes a legal summon. One of the right level lets the engine say what else is wrong.
        partner = extra(
            thing.side,
            draft.game.ruleset.stand_in_named(f"a level {left} {'monster' if 'tuner' in given.types else 'tuner'}"),
        )
        return put(ready, partner), [*paid, partner]
    return ready, paid


def _with_bystander(draft: Draft, thing: Thing) -> Draft:
    """Give an effect that must take a target on arrival one that the question is not about."""
    for effect in activated(draft.face(thing)):
        if effect.mandatory and targets(effect) and (props := reach(draft.game, effect)):
            supplied, _ = draft.supply(props[:1], str(thing.side))
            return supplied if supplied.is_allowed() else draft
    return draft
