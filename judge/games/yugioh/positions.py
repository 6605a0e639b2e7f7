"""Flip summons and changes of position."""

from __future__ import annotations

from judge.engine.flow.primitives import turn_to
from judge.engine.mechanics.summons import summon
from judge.engine.state.acts import Act, Ground, Refusal, Summon
from judge.engine.state.board import ATTACK, DEFENSE, SET
from judge.engine.state.definitions import Flow
from judge.engine.state.modifiers import forbidder
from judge.engine.state.vocabulary import Verb
from judge.games.yugioh.words import WORDS


def _turning_refusal(act: Act, *, face_down: bool) -> Refusal | None:
    duel, card = act.duel, act.source
    if card.zone != duel.game.fighters:
        return Refusal("wrong-zone", Ground.PLACE, {"zone": card.zone}, ("position-change",))
    if (card.position == SET) != face_down:
        return Refusal("not-face-down" if face_down else "needs-flip-summon", Ground.CONDITION)
    by_hand = any(each.has("cause", "rule") for each in duel.log.of_card(card, "changes-position", "turn"))
    arrival = next(duel.log.of_card(card, "arrived", "turn"), None)
    is_fixed = arrival and (arrival.player is act.player or duel.option("new-fighter-position") == "fixed")
    done = {"arrived": is_fixed, "turned": by_hand, "attacked": duel.log.count(card, "attack-declared")}
    if why := next((each for each in done if done[each]), None):
        is_theirs = why == "arrived" and arrival and arrival.player is not act.player
        return Refusal("position-fixed", Ground.CONDITION, {"why": why}, ("new-fighter-position",) * bool(is_theirs))
    by = forbidder(duel, "change-position", card, act.player)
    if by := by or (forbidder(duel, "flip-summon", card, act.player, act) if face_down else None):
        return Refusal("forbidden", Ground.CONDITION, {"by": by.mention})
    return None


@WORDS.verb
class FlipSummon(Verb):
    name = "flip_summon"

    def refusal(self, act: Act) -> Refusal | None:
        return _turning_refusal(act, face_down=True)

    def perform(self, plan: Act) -> Flow[None]:
        yield from summon(plan.duel, Summon(plan, [plan.source], frozenset({"flip"}), [ATTACK], in_place=True))


@WORDS.verb
class ChangePosition(Verb):
    name = "change_position"

    def refusal(self, act: Act) -> Refusal | None:
        return _turning_refusal(act, face_down=False)

    def perform(self, plan: Act) -> None:
        card = plan.source
        cites = ("position-change", *("new-fighter-position",) * plan.duel.log.is_new(card))
        turn_to(plan.duel, [card], [DEFENSE if card.position == ATTACK else ATTACK], *cites)
