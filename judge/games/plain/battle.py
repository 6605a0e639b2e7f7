"""Attacks, and two kinds of battle: the higher stat wins, or each fighter strikes the other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.engine.mechanics.combat import DeclareAttack, conclude, current, stop, target_gone
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import Card, Player
from judge.engine.state.definitions import Flow, Pick
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import rules_on_stats, stat
from judge.engine.state.vocabulary import GENERAL
from judge.games.plain.words import STAT_SETTINGS, WORDS, battle_stats, choice

WORDS.sentences.update({
    "steps.strikes": (
        "{{ card | the | sentence }}, with {{ power }} {{ with_stat | stat }},"
        "{% if target %} meets {{ target | the }}, with {{ against }} {{ against_stat | stat }}"
        "{% else %} hits directly{% endif %}."
    ),
    "steps.tie": "The battle is a tie.",
    "refusals.attacks-players-only": "an attack is made on a player, and not on a card",
    "refusals.just-arrived": "it came to the field in this turn",
})  # fmt: skip


@WORDS.verb
class Attack(DeclareAttack):
    def refusal(self, act: Act) -> Refusal | None:
        if found := super().refusal(act):
            return found
        if act.duel.log.is_new(act.source) and choice(act.duel, "fresh-attackers") == "forbidden":
            return Refusal("just-arrived", Ground.CONDITION, cites=("fresh-attackers",))
        return None

    def picks(self, act: Act) -> Sequence[Pick]:
        *costs, target = super().picks(act)
        rule = choice(act.duel, "direct-attacks")
        refuses = {"always": None, "only": _only_players}.get(rule, target.refuses)
        return (*costs, replace(target, refuses=refuses))


def _only_players(_: Act, picked: list[Card]) -> Refusal | None:
    return Refusal("attacks-players-only", Ground.TARGET, cites=("direct-attacks",)) if picked else None


@WORDS.checks.word("attack")
def _watch_attack(duel: Duel) -> bool:
    """Where a direct attack is always open, defenders do not disturb one."""
    GENERAL.checks["attack"](duel)
    if duel.attack and duel.attack.target is None and choice(duel, "direct-attacks") != "when-undefended":
        duel.attack.defenders_changed = False
    return False


def _margin(duel: Duel, card: Card, foe: Card | None) -> int:
    """By how much *card*'s blow exceeds what *foe* withstands."""
    strikes, withstands = battle_stats(duel)
    power, against = stat(duel, card, strikes), stat(duel, foe, withstands) if foe else 0
    duel.note(
        "strikes", "point", *(STAT_SETTINGS if foe else ("direct-attack",)), *rules_on_stats(duel, card, foe),
        card=card.mention, power=power, with_stat=strikes,
        target=foe and foe.mention, against=against, against_stat=withstands,
    )  # fmt: skip
    return power - against


def _battlers(duel: Duel) -> Flow[tuple[Card, Card] | None]:
    """The two that are to battle. An attack on a card that has gone ends here, and a direct one lands."""
    attack = current(duel)
    if attack.stopped or attack.calculated:
        return None
    attacker = attack.attacker.card
    if attack.target is None:
        yield from conclude(duel, {attack.plan.player.other: _margin(duel, attacker, None)}, [])
    elif target_gone(duel):
        stop(duel, "battler-gone", "point")
    else:
        attack.target_was = attack.target.card.position
        return attacker, attack.target.card
    return None


def _defeat(duel: Duel, excess: dict[Card, int]) -> Flow[None]:
    """*excess* holds the losers, each with how much more it was struck for than it could stand."""
    losses: dict[Player, int] = {}
    for card, amount in excess.items():
        rule = choice(duel, "excess-damage") if amount else "none"
        if rule == "to-either" or (rule == "to-defender" and card.controller is not current(duel).plan.player):
            losses[card.controller] = amount
    yield from conclude(duel, losses, list(excess))


@WORDS.procedures.word("compare-stats")
def _compare_stats(duel: Duel) -> Flow[None]:
    if not (pair := (yield from _battlers(duel))):
        return
    attacker, target = pair
    if margin := _margin(duel, attacker, target):
        yield from _defeat(duel, {target if margin > 0 else attacker: abs(margin)})
        return
    duel.note("tie", "tied-battle", "point")
    losers = {"both-destroyed": pair, "attacker-wins": (target,), "defender-wins": (attacker,)}
    yield from _defeat(duel, dict.fromkeys(losers.get(choice(duel, "tied-battle"), ()), 0))


@WORDS.procedures.word("trade-blows")
def _trade_blows(duel: Duel) -> Flow[None]:
    """Each loses if the other strikes for as much as it withstands. Wounds do not last beyond the battle."""
    if pair := (yield from _battlers(duel)):
        margins = {foe: _margin(duel, card, foe) for card, foe in (pair, pair[::-1])}
        yield from _defeat(duel, {card: margin for card, margin in margins.items() if margin >= 0})
