"""Cards that are attached to a fighter."""

from __future__ import annotations

from judge.engine.flow.primitives import move, put
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import settle_negation


def equip(act: Act, cards: list[Card], host: Card | None) -> bool:
    """The cards go to the player's support zone. With no host or no room they go to the graveyard."""
    duel, game = act.duel, act.duel.game
    for card in cards:
        is_placed = card.zone == game.supports
        if host is None or not (is_placed or duel.room(act.player, game.supports) > 0):
            if not is_placed:
                move(duel, [card], game.graveyard, "sent", "rule", None, "equip-lost")
            return False
        if not is_placed:
            face_down = card.position == SET
            put(duel, card, act.player, game.supports)
            card.printed = {} if face_down else card.printed
        card.host, card.equipped, card.stamp, duel.dirty = host, True, duel.stamp(), True
        duel.note("equipped", card=card.mention, host=host.mention)
    settle_negation(duel)
    return True


def assume_attached(duel: Duel, card: Card) -> None:
    """Give a card that starts the scenario attached what the effect that attached it would have left behind."""
    host = card.host
    assert host is not None
    if any(grant.key == "control" for effect in card.face.effects for grant in effect.grants):
        host.base_controller = host.owner
    owners = (card, host) if card.owner is card.controller else (host, card)
    for owner in owners if card.face.type.zone == duel.game.fighters else ():
        equipping = [step for effect in owner.face.effects for step in effect.steps if step.word == "equip"]
        for mark in equipping[0].also if equipping else ():
            if mark.node.action and mark.word == "apply" and mark.action and not mark.node.action.value.until:
                mark.action.run(Act(duel, card.controller, owner), [card])
        if equipping:
            return
