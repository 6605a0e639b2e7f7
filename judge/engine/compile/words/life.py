"""The words that change a player's life without damage, payment or gain."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Action
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.tree import Term


def _change(term: Term, c: Compiler) -> Action:
    amount, players = c.amount(term.value), c.players(term["player"])

    def run(act: Act, _: list[Card]) -> bool:
        value = amount(act)
        for player in players(act):
            player.life, act.duel.dirty = max(0, value if term.word == "set-life" else player.life - value), True
            act.duel.note("life-set", player=player.label, life=player.life)
        return True

    return Action(run)


for _name, _text, _doc in (
    ("set-life", "make {player:'s} life {}", "That player's life becomes so much."),
    ("lose-life", "lower {player:'s} life by {}", "That player loses so much life."),
):
    GENERAL.actions.define(_name, g.AMOUNT, _text, {"player": g.YOU}, doc=f"{_doc} It is no damage.")(_change)
