"""Turns each event of a story into plays, in every way that it may be meant. Each verb registers its stager."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from judge.questions.ask.abilities import lingers
from judge.questions.ask.draft import Draft, Move, phases_for
from judge.questions.ask.story import OTHER, Event, Misfit, Thing, Unread

Stager = Callable[[Draft, Event, bool], Iterable[Draft]]
STAGERS: dict[str, Stager] = {}
"""By verb. A verb that has none is only looked for in the ruling."""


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


def each_name(draft: Draft, thing: Thing) -> Iterator[Draft]:
    """A word such as "a spell" makes a case of each kind. The thing bears the name while its draft is being used."""
    if thing in draft.spots or len(thing.names) < 2:
        yield draft
        return
    for name in thing.names:
        thing.name = name
        yield draft.case(f"it is {name}")
    thing.name = thing.names[0]
