"""Battles: the higher spirit wins, and only a berserk winner deals damage."""

from __future__ import annotations

from judge.engine.compile.words.grants import flag
from judge.engine.mechanics.combat import conclude, current, stop, target_gone
from judge.engine.state.board import Card
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import has, stat
from judge.games.starlight.words import FOLLOWER_DECK, WORDS

flag(
    WORDS.grants,
    "as-if-berserk",
    "deals battle damage as though its controller were berserk",
    "It deals damage as a berserk duelist's does.",
)


@WORDS.procedures.word("select-target")
def _select_target(duel: Duel) -> Flow[None]:
    """Coming back here with the target gone is a replay."""
    attack = current(duel)
    if target_gone(duel) and not attack.stopped:
        yield from WORDS.procedures["replay-attack"](duel) or ()
    elif attack.target:
        duel.note("target-selected", "point", card=attack.attacker.card.mention, target=attack.target.card.mention)


@WORDS.checks.word("lost-target")
def _lost_target(duel: Duel) -> bool:
    attack = duel.attack
    lost = attack and not attack.stopped and not attack.calculated and target_gone(duel)
    if lost and duel.option("lost-target") == "attack-ends":
        stop(duel, "battler-gone", "lost-target")
    return False


@WORDS.procedures.word("compare-spirit")
def _compare_spirit(duel: Duel) -> Flow[None]:
    attack = current(duel)
    if attack.stopped or target_gone(duel):
        return
    attacker, target = attack.attacker.card, attack.target.card if attack.target else None
    power, against = stat(duel, attacker, "spirit"), stat(duel, target, "spirit") if target else 0
    rule = "direct-attack" if target is None else "equal-spirit" if power == against else "spirit-against-spirit"
    late = ("late-arrival",) if target is None and attack.defenders_changed else ()
    duel.note(
        "compared", rule, *late, "point",
        card=attacker.mention, power=power, target=target and target.mention, against=against, stat="spirit",
    )  # fmt: skip
    if target is None:
        yield from conclude(duel, {attacker.controller.other: power}, [])
    elif power == against:
        both = duel.option("equal-spirit") == "both-destroyed"
        yield from conclude(duel, {}, [attacker, target] if both else [])
    else:
        winner, loser = (attacker, target) if power > against else (target, attacker)
        hurts = _deals_damage(duel, winner, defending=winner is target)
        yield from conclude(duel, {loser.controller: abs(power - against)} if hurts else {}, [loser])


def _deals_damage(duel: Duel, winner: Card, *, defending: bool) -> bool:
    by = has(duel, "as-if-berserk", winner)
    berserk = bool(by) or not winner.controller.zones[FOLLOWER_DECK]
    spared = berserk and defending and duel.option("berserk-defender") == "attacker-only"
    cites = ("berserk-defender",) * (berserk and defending) + ("card-text",) * bool(by)
    duel.note("berserk", *cites, player=winner.controller.label, berserk=berserk, by=by and by.mention, spared=spared)
    return berserk and not spared
