"""Costs that one card lays on a deed with another, such as summoning it or playing it from the hand."""

from __future__ import annotations

from judge.engine.state.board import Card, Player
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import tolls


def pay_tolls(duel: Duel, deed: str, card: Card, player: Player) -> Flow[None]:
    """Call it while *card* is still where it is played from. That they can be paid is part of `forbidder`."""
    for act, toll in tolls(duel, deed, card, player):
        duel.note("toll", "card-text", player=player.label, card=card.mention, by=act.source.mention)
        yield from toll.pay(act)
