"""Blocking: at a point that admits it, the defending player puts a fighter in the way of the attack."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import Granted
from judge.engine.mechanics.combat import retarget
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import SET
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import applying, forbidder, value_of
from judge.engine.state.vocabulary import Verb
from judge.games.plain.words import BLOCK_LIMIT, WORDS, number
from judge.language import grammar as g
from judge.language.tree import Term

WORDS.values["deed"] += ("block", "be-blocked")
WORDS.logged["has-blocked"] = "blocks"
WORDS.sentences.update({
    "steps.blocked": "{{ card | the | sentence }} blocks {{ attacker | the }}.",
    "refusals.nothing-to-block": "no opposing attack is under way",
    "refusals.already-blocked": "the attack is blocked already",
    "refusals.is-attack-target": "it is the target of the attack already",
    "refusals.blocks-used": "it has blocked as often as it may in this turn",
})  # fmt: skip


def _is_blocked(duel: Duel) -> bool:
    return any(duel.log.is_within(each, "battle") for each in duel.log.events.get("has-blocked", ()))


WORDS.guards["blocked"] = _is_blocked


@WORDS.grants.define("blocked-only-by", g.CARDS, "can be blocked only by {}")
def _blocked_only_by(term: Term, c: Compiler) -> Granted:
    """No other card may block it."""
    fits = c.cards(term.value).matches
    yield "blocked-only-by", lambda _: fits


@WORDS.verb
class Block(Verb):
    name = "block"
    at_any_window = True

    def refusal(self, act: Act) -> Refusal | None:
        duel, card, attack = act.duel, act.source, act.duel.attack
        if card.zone != duel.game.fighters:
            return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone})
        if attack is None or attack.stopped or attack.calculated or attack.plan.player is act.player:
            return Refusal("nothing-to-block", Ground.WINDOW)
        if card.position == SET:
            return Refusal("not-face-up", Ground.CONDITION, {"arriving": False})
        if _is_blocked(duel):
            return Refusal("already-blocked", Ground.CONDITION)
        if attack.target and attack.target.card is card:
            return Refusal("is-attack-target", Ground.CONDITION)
        if (limit := number(duel, BLOCK_LIMIT)) is not None and duel.log.count(card, "has-blocked") >= limit:
            return Refusal("blocks-used", Ground.CONDITION, cites=(BLOCK_LIMIT,))
        attacker = attack.attacker.card
        unmet = (each for each in applying(duel, "blocked-only-by", attacker) if not value_of(each)(each.act, card))
        by = forbidder(duel, "block", card, act.player) or forbidder(duel, "be-blocked", attacker, act.player)
        by = by or next((each.act.card for each in unmet), None)
        return Refusal("forbidden", Ground.CONDITION, {"by": by.mention}) if by else None

    def perform(self, plan: Act) -> None:
        duel, card = plan.duel, plan.source
        assert duel.attack is not None
        duel.log.recalled.add("has-blocked")
        duel.record("has-blocked", card).other = duel.attack.attacker
        duel.note("blocked", "point", card=card.mention, attacker=duel.attack.attacker.card.mention)
        retarget(duel, card, "blocked")
