"""Places an activation among the plays: at a named time, in answer to something, or after the last thing told."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from judge.engine.state.definitions import Effect, Node
from judge.questions.ask.abilities import lingers
from judge.questions.ask.draft import Draft, Move, phases_for
from judge.questions.ask.occasions import (
    BATTLE,
    PHASE,
    SUMMON,
    announcer,
    family,
    points,
    track_of,
    whose_moment,
)
from judge.questions.ask.story import OTHER, Event, Misfit, Unread

SUMMONS = ("summon", "special_summon", "flip_summon", "peek")
URGENT = {"chained", "at-once", "on-summon", "priority"}


def timed(draft: Draft, event: Event, move: Move, is_invented: bool) -> Iterator[Draft]:
    effect, side = move.effect, str(move.thing.side)
    assert effect is not None
    turn = event.turn if event.turn in OTHER else {"you": side, "opponent": OTHER[side]}.get(effect.turn or "")
    is_bound = event.flags & URGENT or event.turn == "same" or event.answers
    move = replace(
        move, turn=turn, may_wait=draft.has_waited or (not is_bound and (not move.asked or event.turn in OTHER))
    )
    if "priority" in event.flags:
        yield from _with_priority(draft, event, move)
    elif event.times:
        yield from _at_times(draft, event, move)
    elif effect.kind == "trigger":
        yield from _floating(draft, move)
    elif event.answers and event.against in ("summon", "attack"):
        yield from _in_answer(draft, event, move)
    elif event.answers:
        yield draft.play(move).check(Event("chain", move.thing, event.answers), move.asked)
    elif (
        effect.speed < 2
        and not (event.flags & URGENT)
        and not (
            draft.spots[move.thing].position == "set" and move.effect and draft.game.face(effect.card).type.set_speed
        )
    ):
        is_ours = all(each.turn in (None, side) for each in draft.moves)
        if (
            move.asked
            and not is_ours
            and event.turn in (None, "same")
            and not ((event.patient and not event.turn) or draft.has_waited)
        ):
            raise Misfit("I could not tell in whose turn that is meant")
        yield draft.play(
            replace(move, turn=turn or side, phase=phases_for(draft.game, "slow")[0], may_wait=event.turn != "same")
        )
    elif "on-summon" in event.flags or (
        event.flags & URGENT and draft.checks and draft.checks[-1].event.verb == "summon"
    ):
        yield from _in_answer(draft, replace(event, against="summon"), move)
    else:
        yield from _next(draft, event, move, is_invented)


def _with_priority(draft: Draft, event: Event, move: Move) -> Iterator[Draft]:
    """Straight after the summon, before anything that the opponent does."""
    if move.effect and move.effect.kind == "trigger":
        raise Unread(f"{move.effect.card} has a trigger, which needs no priority")
    index = max((i for i, each in enumerate(draft.moves) if each.verb in SUMMONS), default=None)
    if index is not None and draft.moves[index].thing.side != move.thing.side:
        raise Unread("I can tell who acts first only for the player who summons. Ask whether they have priority")
    answers = [node for node in points(draft.game, SUMMON) if node.point.chains != "none"]
    if index is None or not answers:
        yield from _in_answer(draft, replace(event, against="summon"), move)
        return
    own = takewhile(lambda each: each.thing.side == move.thing.side, draft.moves[index + 1 :])
    index += sum(bool(each.effect and each.effect.kind == "trigger") for each in own)
    yield draft.play(replace(move, keys={**move.keys, "at": answers[-1].id}), index + 1)


def _at_times(draft: Draft, event: Event, move: Move) -> Iterator[Draft]:
    game = draft.game
    if event.answers and event.against == "effect":
        draft = draft.check(Event("chain", move.thing, event.answers), move.asked)
        answered = draft.made("activate", by=event.answers)[-1]
        if answered.keys.get("at") or (answered.effect and answered.effect.kind == "trigger"):
            yield draft.play(move).check(Event("use", move.thing, times=event.times), move.asked)
            return
    if move.effect and move.effect.kind == "trigger" and (draft.made("attack") or family(game, move.effect) == PHASE):
        yield from _floating(draft, move)
        return
    last = draft.moves[-1] if draft.moves else None
    if move.effect and move.effect.answers and last and last.verb == "activate" and last.keys.get("at"):
        yield draft.play(replace(move, keys={**move.keys, "at": last.keys["at"]}))
        return
    is_slow = move.effect and move.effect.speed < 2 and move.effect.kind != "trigger"
    turn = move.turn or (move.thing.side if is_slow and not draft.moves else None)
    if all(time in game.book.phases for time in event.times):
        yield draft.play(replace(move, phase=event.times[0], turn=turn))
        return
    for node in points(game, None, event.times):
        phase = node.point.phase if track_of(game, node) == PHASE else None
        yield draft.play(replace(move, keys={**move.keys, "at": node.id}, phase=phase, turn=turn))


def _floating(draft: Draft, move: Move) -> Iterator[Draft]:
    """A trigger goes wherever among the plays its moment comes."""
    assert move.effect is not None
    node, side = announcer(draft.game, move.effect), str(move.thing.side)
    if node and track_of(draft.game, node) == PHASE:
        turn = move.turn or {"you": side, "opponent": OTHER[side]}.get(whose_moment(move.effect))
        yield draft.play(replace(move, phase=node.point.phase, turn=turn, may_wait=True))
        return
    for index in range(len(draft.moves), 0, -1) or [0]:
        yield draft.play(replace(move, turn=None), index)


def _comes_later(draft: Draft, effect: Effect, declaration: Node) -> bool:
    """Whether *effect* belongs to a battle, but not to the point at which the attack is declared."""
    if family(draft.game, effect) != BATTLE:
        return False
    if effect.when:
        return not any(when.moment in declaration.point.announces for when in effect.when)
    return bool(effect.during and effect.during.isdisjoint(declaration.spans | declaration.names))


def _in_answer(draft: Draft, event: Event, move: Move) -> Iterator[Draft]:
    """At a point of the summon or of the attack's declaration."""
    game = draft.game
    summons = [check.event for check in draft.checks if check.event.verb == "summon"]
    if event.against == "summon" and summons and summons[-1].agent:
        assert move.effect is not None
        if "negate-summon" in move.effect.words or move.effect.answers:
            yield draft.play(move)
        else:
            yield from _after(draft, replace(move, settles=True), summons[-1], within=bool(draft.made("attack")))
        return
    nodes = [
        node for node in points(game, SUMMON if event.against == "summon" else BATTLE) if node.point.chains != "none"
    ]
    is_late = event.against != "summon" and bool(nodes and move.effect and _comes_later(draft, move.effect, nodes[0]))
    if is_late and "chained" in event.flags:
        raise Unread(
            f"{move.thing.name} is used later in an attack. Ask about the declaration or the step that you mean"
        )
    for node in nodes if event.against == "summon" or is_late else nodes[:1]:
        yield draft.play(replace(move, keys={**move.keys, "at": node.id}))


def _after(draft: Draft, move: Move, anchor: Event | None, *, within: bool) -> Iterator[Draft]:
    """Later than *anchor*, and if *within*, before the attack is over."""
    use = Event("use", move.thing)
    for at in [node.id for node in points(draft.game, BATTLE)] if within else [None]:
        yield draft.play(replace(move, keys={**move.keys, "at": at})).check(use, move.asked, anchor)


def _next(draft: Draft, event: Event, move: Move, is_invented: bool) -> Iterator[Draft]:
    """A fast effect whose moment the question does not name: it follows the last thing that happened."""
    effect, last = move.effect, draft.checks[-1].event if draft.checks else None
    assert effect is not None
    previous = draft.moves[-1] if draft.moves else None
    is_link = previous is not None and previous.verb == "activate" and previous.effect is not None
    is_over = (
        "later" in event.flags
        or "again" in event.flags
        or bool(last and "over" in last.flags and not draft.made("attack"))
    )
    is_past = last and last.verb in ("flip", "damage", "replay") and draft.made("attack") and not is_invented
    if is_past and effect.when and family(draft.game, effect) == BATTLE:
        yield from _after(draft, move, last, within=True)
    elif last is None or previous is None or effect.when or effect.answers or is_invented:
        yield draft.play(replace(move, settles=is_over and not effect.when and not effect.answers))
    elif draft.made("attack") and not is_over and event.turn != "same":
        is_result = last.verb not in ("attack", "use", "chain") and not (
            last.agent and last.verb != "summon" and "fought" not in last.flags
        )
        if is_result and move.asked and not event.flags & URGENT and family(draft.game, effect) is None:
            yield from _after(draft.case("it is used during the attack"), move, last, within=True)
            yield draft.case("it is used once the attack is over").play(
                replace(move, keys={**move.keys, "at": _battle_end(draft)})
            )
        else:
            yield from _after(draft, move, last if is_result else None, within=True)
    elif not is_link or is_over:
        yield draft.play(replace(move, settles=is_over))
    elif last.verb == "target" and last.patient is event.patient:
        yield draft.play(move)
    elif lingers(draft.face(previous.thing)) and move.asked and not event.flags & URGENT:
        name = draft.spots[previous.thing].name
        if "past" not in last.flags and event.turn is None:
            yield draft.case(f"it is chained to {name}").play(move)
        yield draft.case(f"{name} has resolved").play(replace(move, settles=True))
    else:
        yield draft.play(move)
        if move.asked and not event.flags & URGENT or previous.thing.side == move.thing.side:
            yield draft.play(replace(move, settles=True))


def _battle_end(draft: Draft) -> str:
    return points(draft.game, PHASE, (phases_for(draft.game, "attack")[0],))[-1].id
