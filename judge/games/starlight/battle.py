"""Battles: the higher spirit wins, and only a berserk winner deals damage."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import flag
from judge.engine.flow.events import raise_events
from judge.engine.mechanics.combat import conclude, current, stop, target_gone
from judge.engine.state.board import Card, Player
from judge.engine.state.definitions import Condition, Flow
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import has, rules_on_stats, stat
from judge.games.starlight.words import FOLLOWER_DECK, WORDS
from judge.language import grammar as g
from judge.language.tree import Term

flag(
    WORDS.grants,
    "as-if-berserk",
    "deals battle damage as though its controller were berserk",
    "It deals damage as a berserk duelist's does.",
)
flag(WORDS.grants, "berserk", "is berserk", "The `player` is berserk, whatever is in their follower deck.")
_THRESHOLD = "berserk-threshold"


def _has_few_followers(duel: Duel, player: Player) -> bool:
    most: int = duel.option(_THRESHOLD) if _THRESHOLD in duel.game.ruleset.options else 0
    return len(player.zones[FOLLOWER_DECK]) <= most


@WORDS.states.word("berserk")
def _berserk(duel: Duel, player: Player) -> bool:
    return _has_few_followers(duel, player) or bool(has(duel, "berserk", None, player))


@WORDS.conditions.define(
    "berserk",
    g.YOU,
    lambda term, say: say.fill("you are berserk" if term.value.word == "you" else "{} is berserk", term),
)
def _is_berserk(term: Term, c: Compiler) -> Condition:
    """That player is berserk."""
    players = c.players(term.value)
    return lambda act: any(_berserk(act.duel, each) for each in players(act))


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
        "compared", rule, *late, "point", *rules_on_stats(duel, attacker, target),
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
    if "deals-battle-damage" not in duel.game.book.moments:  # else a point of the ruleset's announces it
        raise_events(duel, WORDS.subjects["damage-dealers"](duel, "deals-battle-damage"))


def _deals_damage(duel: Duel, winner: Card, *, defending: bool) -> bool:
    by = has(duel, "as-if-berserk", winner)
    player = winner.controller
    made = None if _has_few_followers(duel, player) else has(duel, "berserk", None, player)
    berserk = bool(by or made) or _has_few_followers(duel, player)
    spared = berserk and defending and duel.option("berserk-defender") == "attacker-only"
    cites = ("berserk-defender",) * (berserk and defending) + ("card-text",) * bool(by)
    cites += () if made or by else (_THRESHOLD,)
    duel.note(
        "berserk", *cites, player=player.label, berserk=berserk, by=by and by.mention, spared=spared,
        made=made and made.mention, left=len(player.zones[FOLLOWER_DECK]),
    )  # fmt: skip
    return berserk and not spared
