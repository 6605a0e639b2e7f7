"""Adds to a board what a play that failed may lack: a cost, a target, a card of the right kind."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.engine.flow.instructions import every
from judge.questions.ask.abilities import targets
from judge.questions.ask.draft import Check, Draft, Move
from judge.questions.ask.lines import Line
from judge.questions.ask.needs import needs
from judge.questions.ask.placing import extra, put
from judge.questions.ask.props import reach, understudies
from judge.questions.ask.story import FIGHTER

LACKS = frozenset(
    ("condition-unmet", "no-cost", "cannot-pay", "no-target", "would-do-nothing", "wrong-link", "pick-unfit")
)
LACKS |= {"not-triggered", "moment-not-now", "no-soul", "no-materials", "declined"}
"""The refusals that another card on the board might lift."""


def repairs(line: Line, unmet: Check | None) -> Iterator[Draft]:
    """Drafts with one more thing that the play which failed, or the link that it answers, may lack."""
    draft, why, move = line.draft, line.ruling.reason, line.stopped
    if unmet is None and (move is None or why is None or why.kind not in LACKS):
        return
    if unmet:
        moves = [
            each
            for each in draft.moves
            if each.thing is unmet.event.agent
            or (unmet.event.verb in ("negate", "stop") and each.thing is unmet.event.patient)
        ]
    else:
        assert move is not None and why is not None
        index = draft.moves.index(move)
        moves = [move, *(draft.moves[index - 1 : index] if move.effect and move.effect.answers else ())]
    for each in moves:
        if each.verb == "attack" and unmet is None and not draft.supplied:
            yield replace(put(draft, extra(each.thing.side)), supplied=(each.thing,))
        if each.effect:
            is_condition = (
                each.asked
                and why is not None
                and (why.kind in ("condition-unmet", "wrong-link") or each.verb == "special_summon")
            )
            for ready in _supplied(draft, each):
                yield replace(ready, is_padded=True) if is_condition and _adds_to_told(draft, ready) else ready
            yield from _recast(draft, each)


def _adds_to_told(draft: Draft, ready: Draft) -> bool:
    """Whether *ready* has a new card in a zone of which the question said what it holds."""
    told = {(spot.side, spot.zone) for thing, spot in draft.spots.items() if thing in draft.story.standing}
    return any((spot.side, spot.zone) in told for thing, spot in ready.spots.items() if thing not in draft.spots)


def _supplied(draft: Draft, move: Move) -> Iterator[Draft]:
    effect, side = move.effect, str(move.thing.side)
    assert effect is not None
    uses = sum(each.effect is effect for each in draft.moves)
    for need in needs(draft.game, effect):
        if draft.supplied.count((move.thing, need)) < uses:
            for props in need:
                ready, things = replace(draft, supplied=(*draft.supplied, (move.thing, need))).supply(props, side)
                yield ready
                if any(step.optional for step in every(effect.steps)) and "choose" not in move.keys:
                    yield ready.amend(move, choose=things)
    may_pass = targets(effect) and "'min': 0" in str(effect.data.get("target"))
    for prop in reach(draft.game, effect) if may_pass and "target" not in move.keys else ():
        ready, things = replace(draft, supplied=(*draft.supplied, prop)).supply((prop,), side)
        yield ready.amend(move, target=things)


def _recast(draft: Draft, move: Move) -> Iterator[Draft]:
    """A fighter that the question does not describe may be one of the kind that the effect asks for."""
    assert move.effect is not None
    played = {*(each.thing for each in draft.moves), *draft.battlers}
    for thing, spot in draft.spots.items():
        is_vague = thing.kind == FIGHTER and not thing.name and spot.name not in draft.game.ruleset.cards
        is_vague = is_vague and thing.traits.keys().isdisjoint(draft.game.book.stats)
        if (
            is_vague
            and (thing in played or thing in draft.story.things)
            and not (thing.size and thing in draft.story.things)
        ):
            is_battler = thing.tacit and spot.zone == draft.game.fighters
            faces = map(draft.game.face, understudies(draft.game, move.effect, on_field=is_battler))
            for name in (each.name for each in faces if thing.traits.items() <= each.data.items()):
                yield replace(draft.at(thing, spot._replace(name=name, traits=())), supplied=(*draft.supplied, name))
