"""The ways in which a thing may have come about, when the question tells only that it did."""

from __future__ import annotations

from collections.abc import Iterator

from judge.questions.ask.draft import Draft, phases_for
from judge.questions.ask.occasions import tool_for, waits_for_battle
from judge.questions.ask.placing import extra
from judge.questions.ask.props import plainest, understudies
from judge.questions.ask.story import FIGHTER, OTHER, SUPPORT, Event, Thing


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
