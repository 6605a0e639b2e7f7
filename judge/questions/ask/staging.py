"""Turns each event of a story into plays, in every way that it may be meant. Activations are in `activating`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from judge.engine.definitions import Effect, Face
from judge.questions.ask.abilities import able, activated, doing, lingers, procedures, summons_itself, targets
from judge.questions.ask.draft import Draft, Move, phases_for
from judge.questions.ask.occasions import battles, special_summoner, tool_for, waits_for_battle
from judge.questions.ask.placing import STRONG, USUAL, WEAK, extra, home, put, put_paid
from judge.questions.ask.props import plainest, reach, understudies
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Misfit, Thing, Unread

Stager = Callable[[Draft, Event, bool], Iterable[Draft]]
STAGERS: dict[str, Stager] = {}
"""By verb. A verb that has none is only looked for in the ruling."""
_GUARDED = ("defense", "set", "piercing")


def stages(*verbs: str) -> Callable[[Stager], Stager]:
    def register(stager: Stager) -> Stager:
        STAGERS.update(dict.fromkeys(verbs, stager))
        return stager

    return register


def stage(draft: Draft, event: Event, asked: bool = False) -> Iterable[Draft]:
    if event.turn == "last" and not asked:
        return (each.wait() for each in stage(draft, replace(event, turn=None)))
    if event.turn in ("last", "next"):
        if event.turn == "last" or not draft.moves:
            raise Unread.part(f"{event.turn} turn")
        return stage(draft.wait(), replace(event, turn=None), asked)
    if event.verb in STAGERS:
        return STAGERS[event.verb](draft, event, asked)
    if not draft.moves:
        raise Unread("it does not say what is played first")
    return [draft.check(event, asked)]


def invent(draft: Draft, events: Iterable[Event]) -> Iterator[Draft]:
    """Any one of *events*. It is not the question's, so the ways in which it may go make no cases."""
    for event in events:
        try:
            yield from (replace(each, cases=draft.cases) for each in stage(draft, event))
        except Unread:
            continue


def soft_case(draft: Draft, text: str) -> Draft:
    """What "can" leaves open is the asker's to arrange; what "does" leaves open, the answer must hold for."""
    return draft if draft.story.mode == "can" else draft.case(text)


def is_quiet(draft: Draft) -> bool:
    """Whether the story so far has only put something in force."""
    return all(move.verb == "activate" and lingers(draft.face(move.thing)) for move in draft.moves)


def own_move(draft: Draft, event: Event, verb: str, thing: Thing, asked: bool, **keys: object) -> Draft:
    """A play that only the turn player makes."""
    phase = phases_for(draft.game, verb)[0]
    if verb not in draft.game.words.verbs:
        raise Unread(f"{draft.game.name} has no such play")
    if any(time not in draft.game.book.phases for time in event.times):
        raise Unread(f"I could not fit that play into the {event.times[0].replace('-', ' ')}")
    turn = event.turn if event.turn in OTHER else draft.controller(thing)
    may_wait = event.turn != "same" and (not asked or event.turn is not None)
    may_wait = may_wait or draft.has_waited
    others = [move for move in draft.moves if move.turn not in (None, turn)]
    if asked and not may_wait and others and (event.turn is None or all(move.thing.tacit for move in others)):
        raise Misfit("I could not tell in whose turn that is meant")
    move = Move(
        verb,
        thing,
        keys=keys,
        turn=turn,
        phase=event.times[0] if event.times else phase,
        asked=asked,
        may_wait=may_wait,
    )
    return draft.play(move)


def twice(draft: Draft, event: Event, asked: bool, again: Event) -> Iterator[Draft]:
    first = replace(event, flags=event.flags - {"twice"})
    is_done = any(check.event.verb == event.verb for check in draft.checks)
    if event.verb in ("use", "attack"):
        is_done = bool(draft.made("activate" if event.verb == "use" else "attack", by=event.agent))
    for done in [draft] if is_done else stage(draft, first):
        yield from stage(done, replace(again, flags=first.flags | {"again"}, turn="same"), asked)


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


@stages("set")
def _set(draft: Draft, event: Event, asked: bool) -> Iterator[Draft]:
    thing = event.patient
    assert thing is not None
    if "twice" in event.flags:
        raise Unread.part("twice")
    for named in each_name(draft, thing):
        ready, tributes = _tributes(put(named, thing, draft.game.hand), thing, event)
        yield own_move(ready, event, "set", thing, asked, tribute=tributes).check(event, asked)


def each_name(draft: Draft, thing: Thing) -> Iterator[Draft]:
    """A word such as "a spell" makes a case of each kind. The thing bears the name while its draft is being used."""
    if thing in draft.spots or len(thing.names) < 2:
        yield draft
        return
    for name in thing.names:
        thing.name = name
        yield draft.case(f"it is {name}")
    thing.name = thing.names[0]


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
    if len(event.paid) > 1:
        for each in event.paid:
            draft = put(draft, each)
        return draft, event.paid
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


def causes(draft: Draft, event: Event) -> Iterator[tuple[str, Event]]:
    """The ways in which something may be done to a card, when the question names no card that does it."""
    game, thing, verb, how = draft.game, event.patient, event.verb, event.how
    if verb == "damage":
        side = event.player or "A"
        if how != "effect":
            guards = [each for each, spot in draft.spots.items() if (spot.side, spot.zone) == (side, game.fighters)]
            foe = extra(OTHER[side])
            foe.size = "bigger" if guards else None
            yield "", Event("attack", foe, next(iter(guards), None))
        elif found := plainest(game, lambda _, effect: effect.kind == "activation" and effect.words == {"damage"}):
            yield "", Event("use", extra(OTHER[side], found[0].name, SUPPORT))
        return
    if thing is None:
        return
    side = str(draft.controller(thing))
    other = OTHER[side]
    if verb == "flip" and how != "battle" and not any(time not in phases_for(game, "slow") for time in event.times):
        yield "it is flip summoned", Event("summon", None, thing, how="flip")
    if (
        verb in ("flip", "destroy", "lose", "send")
        and how != "effect"
        and thing.kind != SUPPORT
        and thing.zone in (None, "field")
    ):
        foe = _foe(draft, thing) or extra(other)
        foe.size = foe.size or (None if verb == "flip" or foe.name else "bigger")
        yield "that is by battle", Event("attack", foe, thing)
    if verb in ("tribute", "send") and how is None and "summon" in game.words.verbs and thing.zone in (None, "field"):
        yield "it is tributed for a summon", Event("summon", None, extra(side), how="tribute", paid=[thing])
    if verb in ("discard", "tribute") or (verb == "send" and thing.zone == "hand"):
        word = "tribute" if verb == "tribute" else "discard"
        found = plainest(
            game,
            lambda _, effect: (
                effect.kind == "activation"
                and not effect.answers
                and not effect.when
                and [cost.word for cost in effect.costs] == [word]
                and not understudies(game, effect)
            ),
        )
        if found and how != "effect" and (verb != "tribute" or how == "cost"):
            yield "that is as a cost", Event("use", extra(side, found[0].name, SUPPORT), paid=[thing])
    elif how not in ("battle", "cost") and verb not in ("flip", "lose", "target"):
        deed = "mill" if verb == "send" and thing.zone == "deck" else "destroy" if verb in ("send", "leave") else verb
        deed = "bounce" if verb == "leave" and draft.made("attack") else deed
        if tool := tool_for(
            game, deed, side if deed in ("mill", "transform") else other, fast=bool(draft.made("attack"))
        ):
            yield "that is by an effect", Event(deed, tool, thing, times=event.times if draft.made("attack") else ())


def _foe(draft: Draft, thing: Thing) -> Thing | None:
    """The other player's fighter that is asked about and has no other part: it is the one that *thing* battles."""
    story = draft.story
    told = [each for event in story.events for each in event.things]
    asked = [event.patient for event in story.asked if event.verb != "summon" and event.patient]
    asked += [each.agent for each in story.asked if each.agent and waits_for_battle(draft.game, draft.face(each.agent))]
    free = (each for each in asked if each not in (*draft.spots, *told, *story.standing) and each.kind == FIGHTER)
    return next((each for each in free if each.side != thing.side and each.zone in (None, "field")), None)


def in_battle(draft: Draft, event: Event) -> Iterator[Draft]:
    """With an attack between the agent and the patient of *event*, unless there is one."""
    agent, patient = event.agent, event.patient
    assert agent is not None
    if any(agent in (move.thing, move.keys.get("target")) for move in draft.made("attack")):
        yield draft
    elif patient:
        yield from stage(draft, Event("attack", agent, patient))
    else:
        yield from invent(draft, battles(agent, True, None))
