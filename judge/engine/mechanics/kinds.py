"""Cards that are put on the field as another kind, and what sends one that is `still` a support back among those."""

from __future__ import annotations

from dataclasses import replace

from judge.engine.flow.chains import clear_slot
from judge.engine.flow.events import raise_events
from judge.engine.flow.primitives import move, put, shuffle
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, seen
from judge.engine.state.definitions import Being
from judge.engine.state.duel import Duel
from judge.engine.state.guises import become
from judge.engine.state.log import Event
from judge.engine.state.modifiers import applying, settle_negation
from judge.engine.state.vocabulary import GENERAL


def has_room(act: Act) -> bool:
    """Whether a slot among the supports is free, once the card of *act* has taken one if it is yet to."""
    is_unplayed = act.effect and act.effect.kind == "activation" and act.here and not act.source.on_field
    return act.duel.room(act.player, act.duel.game.supports, act.leaving) > bool(is_unplayed)


def place(act: Act, card: Card, being: Being | None) -> None:
    """Put *card* face-up among the supports of the player of *act*."""
    duel, holder, origin = act.duel, card.controller, card.zone
    clear_slot(duel, card, act.player)
    put(duel, card, act.player, duel.game.supports)
    if being:
        become(duel, card, being)
    if origin in duel.game.decks:
        shuffle(holder, origin)
    duel.note("placed", player=act.player.label, card=card.mention, types=being and [*being.subtypes, being.kind])
    settle_negation(duel)
    raise_events(duel, [Event("placed", seen(card), act.player, act.player, act=act)])


def _is_negated_as_support(duel: Duel, card: Card, being: Being) -> bool:
    """Whether something negates it that would not reach a mere fighter."""
    reaching = applying(duel, "negated", card)
    card.being = replace(being, still=False)
    try:
        return reaching != applying(duel, "negated", card)
    finally:
        card.being = being


@GENERAL.checks.word("kinds")
def _back_to_supports(duel: Duel) -> bool:
    for card in duel.field() if duel.has_guises else ():
        being = card.being
        if being and being.still and (card.position == SET or _is_negated_as_support(duel, card, being)):
            _revert(duel, card)
            return True
    return False


def _revert(duel: Duel, card: Card) -> None:
    game, player, is_set = duel.game, card.controller, card.position == SET
    if any(claim.effect for claim in applying(duel, "control", card)):
        player = card.base_controller  # what held it cannot hold a support
    if duel.room(player, game.supports, frozenset([card])) <= 0:
        move(duel, [card], game.graveyard, "sent", "rule", None, "reverted")
        return
    put(duel, card, player, game.supports)
    if is_set:
        card.position = SET
        duel.record("arrived", card, how="set")
    duel.note("reverted", card=card.mention, is_set=is_set)
    settle_negation(duel)
