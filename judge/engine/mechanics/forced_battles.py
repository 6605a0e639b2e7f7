"""A battle phase of one attack, which an effect puts in the middle of whatever phase it is."""

from __future__ import annotations

from judge.engine.flow.events import emit
from judge.engine.flow.windows import open_windows
from judge.engine.mechanics.combat import DeclareAttack
from judge.engine.mechanics.turns import battle_phase
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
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
