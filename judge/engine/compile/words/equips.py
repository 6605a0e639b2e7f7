"""The words for cards that are attached to a fighter."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.mechanics.equips import could_equip, equip
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice
from judge.engine.state.definitions import Action, Flow, Test
from judge.engine.state.modifiers import shield
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.shapes import Default
from judge.language.tree import Term

GENERAL.moments["equipped"] = "is equipped"


@GENERAL.actions.define("equip", g.ONE_CARD, "equip {:from} to {to}", {"to": Default(g.CARDS, "self")}, done="equipped")
def _equip(term: Term, c: Compiler) -> Action:
    """The cards go to your spell zone, attached to `to`. If that is gone or face-down, they go to the graveyard.
    One that is there already stays there, even a trap, and leaves any other host. With a `count` in `to`,
    you pick the one host."""
    game, hosts = c.game, c.cards(term["to"])
    c.zone("supports", term)

    def run(act: Act, cards: list[Card]) -> Flow[bool]:
        found = [card for card in hosts.cards(act) if card.showing and card.zone == game.fighters]
        if hosts.picks and len(found) > 1:
            found = yield Choice("cards", act.player, act, found, purpose="equip")
        return equip(act, cards, next(iter(found), None))

    def able(act: Act, card: Card) -> bool:
        if card.zone == game.fighters and card.controller is not act.player and shield(act, "control-change", card):
            return False
        return card.zone == game.supports or act.duel.link is act or act.duel.room(act.player, game.supports) > 0

    return Action(run, c.cards(term.value), able, asks=hosts.picks)


@GENERAL.filters.define("equipped-by", g.REFERENCE, "was equipped by the effect of {}", recalls=("equipped",))
def _equipped_by(term: Term, c: Compiler) -> Test:
    """It is an equip by an effect of one of those cards."""
    known = c.reference(term.value)

    def test(act: Act, card: Card) -> bool:
        events = list(act.duel.log.of_card(card, "equipped")) if card.equipped else []
        doer = events[-1].act if events else None
        return doer is not None and any(each.card is doer.card for each in known(act))

    return test


@GENERAL.filters.define("could-equip", g.REFERENCE, "could be equipped to {}")
def _could_equip(term: Term, c: Compiler) -> Test:
    """Its own effect could attach it to one of those cards, other than the one that it is attached to."""
    known = c.reference(term.value)
    return lambda act, card: any(each.here and could_equip(act, card, each.card) for each in known(act))
