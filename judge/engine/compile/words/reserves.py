"""The word for a zone of a ruleset's own making."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.flow.primitives import move
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.shapes import OneOf
from judge.language.tree import Term
from judge.rulebook.errors import InputError

_RESERVE = OneOf(
    "reserve zone", lambda scope: [name for name, zone in scope.book.zones.items() if zone.role == "reserve"]
)


@GENERAL.actions.define("move", g.ONE_CARD, "move {:from} to {to}", {"to": _RESERVE}, done="moved")
def _move(term: Term, c: Compiler) -> Action:
    """The cards go `to` their owners' zone of that name, a `reserve`, if it holds them and has room."""
    if (zone := term["to"]) is None:
        raise InputError(term.place, 'this needs "to", a zone with the role "reserve".')
    holds = c.game.book.zones[zone].holds

    def able(act: Act, card: Card) -> bool:
        return card.zone != zone and (not holds or card.face.kind in holds) and act.duel.room(card.owner, zone) > 0

    def run(act: Act, cards: list[Card]) -> bool:
        room = {player: act.duel.room(player, zone) for player in act.duel.players}
        fitting = [card for owner, free in room.items() for card in [c for c in cards if c.owner is owner][:free]]
        act.affected = move(act.duel, fitting, zone, "sent", act.cause, act)
        return bool(fitting)

    return Action(run, c.cards(term.value), able, sends_to=zone)
