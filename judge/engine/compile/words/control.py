"""The words that change who controls a card."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words import filters
from judge.engine.flow import primitives
from judge.engine.flow.primitives import move
from judge.engine.mechanics.summons import summoning_room
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import USUAL_ENDS, Action, End, Grant
from judge.engine.state.modifiers import grant_to, shield
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.tree import Term

word = GENERAL.actions.define


def _can_cross(act: Act, card: Card) -> bool:
    """A fighter that is still a support may need a slot among those too."""
    duel = act.duel
    needs_two = card.being and card.being.still and duel.option("second-slot") == "kept"
    if needs_two and duel.room(card.controller.other, duel.game.supports, act.leaving) <= 0:
        return False
    return not shield(act, "control-change", card)


filters.flag(GENERAL.filters, "can-change-sides", "is not kept from changing sides", _can_cross)


@word(
    "take-control",
    g.CardsOf(count=1, side="opponent"),
    lambda term, say: say.fill(("give {player}" if term["player"] else "take") + " control of {}[ {until}]", term),
    {"until": g.DURATION, "player": g.PLAYER},
)
def _take_control(term: Term, c: Compiler) -> Action:
    """You take control of them, or that `player` does, for good unless it says otherwise."""
    game, until = c.game, c.duration(term["until"])
    players = c.players(term["player"]) if term["player"] else lambda act: (act.player,)
    claim = [Grant("control", lambda act: players(act)[0])]

    def room(act: Act) -> int:
        return summoning_room(act, players(act)[0], act.leaving, is_summon=False)

    def run(act: Act, cards: list[Card]) -> bool:
        if len(cards) > room(act):
            if act.duel.option("control-without-room") == "destroys":
                move(act.duel, cards, game.graveyard, "destroyed", "rule", None, "control-without-room")
            return False
        for card in cards:
            grant_to(act, claim, card, until, USUAL_ENDS - {End.FACE_DOWN})
            primitives.hand_over(act.duel, card, players(act)[0])
        return True

    def able(act: Act, card: Card) -> bool:
        return card.zone == game.fighters and card.controller is not players(act)[0] and _can_cross(act, card)

    return Action(run, c.cards(term.value), able, room=room)


@word("swap-control", g.CARDS, "swap control of {}")
def _swap_control(term: Term, c: Compiler) -> Action:
    """Each card goes to the other player for good. Neither needs a free slot."""
    claims = {
        "you": [Grant("control", lambda act: act.player)],
        "opponent": [Grant("control", lambda act: act.player.other)],
    }

    def run(act: Act, cards: list[Card]) -> bool:
        if len({card.controller for card in cards}) < 2:
            return False
        if columns := act.duel.columns:
            for card in cards:  # each may take the other's slot
                columns.release(card)
        for card in cards:
            grant_to(
                act,
                claims["opponent" if card.controller is act.player else "you"],
                card,
                None,
                USUAL_ENDS - {End.FACE_DOWN},
            )
            primitives.hand_over(act.duel, card, card.controller.other)
        return True

    return Action(run, c.cards(term.value), _can_cross)
