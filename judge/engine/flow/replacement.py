"""Effects that let one card be destroyed in the place of another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from judge.engine.flow.primitives import move
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Flow
from judge.engine.state.modifiers import applying, value_of


class Substitute(NamedTuple):
    cards: Callable[[Act], list[Card]]
    causes: frozenset[str]
    optional: bool


def unspared(act: Act, cards: Sequence[Card], cause: str) -> Flow[list[Card]]:
    """Those of *cards* that *act* really destroys. A card that is itself being destroyed stands in for no other."""
    if "substitute" not in act.duel.modifiers:
        return list(cards)
    left = []
    for card in cards:
        if not (yield from _spare(act, card, cards, cause)):
            left.append(card)
    return left


def _spare(act: Act, card: Card, victims: Sequence[Card], cause: str) -> Flow[bool]:
    duel = act.duel
    for modifier in applying(duel, "substitute", card):
        offer: Substitute = value_of(modifier)
        others = [each for each in offer.cards(modifier.act) if each not in victims]
        if cause not in offer.causes or not others:
            continue
        player = modifier.act.player
        if offer.optional:
            asked = partial(Choice, player=player, act=act, purpose="substitute", source=modifier.act.card)
            if not (yield asked("agree", options=(True, False), about=others))[0]:
                continue
            others = yield asked("cards", options=others)
        duel.note("substituted", card=card.mention, instead=others[0].mention)
        move(
            duel, others[:1], duel.game.graveyard, "sent" if offer.optional else "destroyed", "substitute", modifier.act
        )
        return True
    return False
