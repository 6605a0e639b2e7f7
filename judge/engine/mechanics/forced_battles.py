"""Battles that an effect brings about: in a battle phase of their own, or with no attack declared."""

from __future__ import annotations

from judge.engine.flow.events import emit
from judge.engine.flow.walker import next_point, walk
from judge.engine.flow.windows import open_windows
from judge.engine.mechanics.combat import DeclareAttack, stop
from judge.engine.mechanics.turns import battle_phase
from judge.engine.state.acts import Act, Attack
from judge.engine.state.board import Card, seen
from judge.engine.state.definitions import Flow
from judge.engine.state.duel import Duel
from judge.engine.state.modifiers import forbidder, has


def force_battle(duel: Duel, attacker: Card, target: Card) -> Flow[bool]:
    """Say whether it took place. It cannot inside a chain, or for a player who has no battle phase in this turn."""
    phase, player = battle_phase(duel), attacker.controller
    if (
        phase is None
        or duel.chain
        or forbidder(duel, "battle", None, player)
        or has(duel, f"skip {phase}", None, player)
    ):
        return False
    outer = duel.phase, duel.node, duel.attack, duel.actor, duel.log.battle
    first, *later = (node for node in duel.game.nodes.values() if node.point.phase == phase)
    duel.phase, duel.node, duel.attack, duel.actor = phase, first, None, None
    duel.note("phase", "card-text", phase=phase, player=player.label)
    for each in first.announces:
        emit(duel, each.events(duel), answerable=False)
    plan = Act(duel, player, attacker)
    plan.verb = DeclareAttack.name
    plan.bind("attack-target", [target])
    yield from DeclareAttack().perform(plan)
    for node in later:
        duel.node = node
        yield from open_windows(duel, node, ())
    duel.phase, duel.node, duel.attack, duel.actor, duel.log.battle = outer
    return True


def battle_at_once(duel: Duel, attacker: Card, target: Card) -> Flow[bool]:
    """Join the track of an attack at its first point that lies in a step, and so after the declaration."""
    if duel.chain or (duel.attack and duel.attack.in_damage_step):
        return False
    if duel.attack and not duel.attack.stopped:
        stop(duel, "battle-ended")
    outer = duel.node, duel.attack, duel.actor, duel.log.battle
    plan = Act(duel, attacker.controller, attacker)
    plan.verb = DeclareAttack.name
    duel.attack = Attack(plan, seen(attacker), seen(target), frozenset(map(seen, duel.fighters(target.controller))))
    duel.actor, duel.log.battle = None, duel.stamp()
    duel.note("attack-continues", "card-text", card=attacker.mention, target=target.mention)
    node = next_point(duel, duel.game.called("attack"))
    while node and not node.point.within:
        node = next_point(duel, node.ways)
    yield from walk(duel, node, open_windows)
    for card in duel.field():
        card.doomed = False
    duel.node, duel.attack, duel.actor, duel.log.battle = outer
    duel.dirty = True
    return node is not None
