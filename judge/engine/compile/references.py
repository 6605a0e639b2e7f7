"""The words for particular cards. Each means a card only while it stays in the zone where the effect met it."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.state.acts import Act
from judge.engine.state.board import Player, Seen, seen
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.references.word


@word("self")
def _self(act: Act) -> Sequence[Seen]:
    return (Seen(act.card, act.version),) if act.card else ()


@word("host")
def _host(act: Act) -> Sequence[Seen]:
    """What this card is equipped or bound to; if it has just left the field, what it was."""
    card = act.source
    if card.host:
        return (seen(card.host),)
    return [event.host for event in act.events if event.host and event.card and event.card.card is card]


@word("answered")
def _answered(act: Act) -> Sequence[Seen]:
    return _self(act.answered) if act.answered else ()


@word("opposing-battler")
def _facing(act: Act) -> Sequence[Seen]:
    """What this card is battling."""
    attack = act.duel.attack
    other = attack and attack.facing(act.card)
    return (other,) if other else ()


@word("materials")
def _materials(act: Act) -> Sequence[Seen]:
    return [seen(card) for each in act.duel.log.of_card(act.source, "arrived") for card in each.cards]


def _battler_of(act: Act, player: Player) -> Sequence[Seen]:
    attack = act.duel.attack
    return () if attack is None else attack.battlers[:1] if player is attack.plan.player else attack.battlers[1:]


GENERAL.references.update({
    "target": lambda act: act.bound.get("target", ()),
    "paid": lambda act: act.bound.get("paid", ()),
    "subject": lambda act: [event.card for event in act.events if event.card],
    "victim": lambda act: [event.other for event in act.events if event.other],
    "being-summoned": lambda act: [seen(card) for card in act.duel.summon.cards] if act.duel.summon else (),
    "attacker": lambda act: act.duel.attack.battlers[:1] if act.duel.attack else (),
    "attack-target": lambda act: act.duel.attack.battlers[1:] if act.duel.attack else (),
    "battlers": lambda act: act.duel.attack.battlers if act.duel.attack else (),
    "your-battler": lambda act: _battler_of(act, act.player),
    "their-battler": lambda act: _battler_of(act, act.player.other),
})  # fmt: skip
