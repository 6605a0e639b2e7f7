"""What happens by itself between one thing and the next: automatic effects, the rules' own checks, and winning."""

from __future__ import annotations

from judge.engine.acts import Act
from judge.engine.board import Card, Player
from judge.engine.continuous import applying, in_force, is_active, value_of
from judge.engine.definitions import Effect, Flow
from judge.engine.duel import Duel
from judge.engine.instructions import carry_out
from judge.engine.primitives import check_losses, hand_over, move
from judge.engine.vocabulary import GENERAL


def is_held(duel: Duel, effect: Effect | None) -> bool:
    return bool(effect and duel.holding & effect.classes)


def run_due(duel: Duel) -> Flow[None]:
    """Carry out the automatic effects that have fallen due, and destroy what is attached to nothing."""
    check_losses(duel)
    while duel.due and (act := next((each for each in duel.due if not is_held(duel, each.effect)), None)):
        duel.due.remove(act)
        assert act.effect is not None
        if "self-destruction" in act.effect.classes and not (act.here and is_active(duel, act.source, act.effect)):
            continue
        yield from _apply(duel, act, act.effect)
    if duel.dirty and (loose := [card for card in duel.field() if card.equipped and card.host is None]):
        move(duel, loose, duel.game.graveyard, "destroyed", "rule", None, "equip-lost")
        yield from run_due(duel)


def _apply(duel: Duel, act: Act, effect: Effect) -> Flow[None]:
    """The step that announces an automatic effect is withdrawn if nothing comes of it."""
    duel.exercised.add(effect)
    late = (
        ("held-self-destruction",)
        if "self-destruction" in effect.classes
        and duel.node
        and "self-destruction" in duel.node.point.releases
        and not duel.chain
        and not (act.events and act.events[0].attached)
        else ()
    )
    duel.note("applies", *late, "point", card=act.source.mention, effect=effect)
    count = len(duel.steps)
    yield from carry_out(act, effect.steps)
    if len(duel.steps) == count:
        duel.steps.pop()


def settle(duel: Duel) -> Flow[None]:
    """Go on until nothing more happens by itself."""
    while duel.dirty or duel.due:
        yield from run_due(duel)
        duel.dirty = False
        for check in duel.game.checks:
            changed = check(duel)
            if changed is True or (changed is not False and (yield from changed)):
                duel.dirty = True
                break
        if not duel.dirty:
            return
        duel.tick()


@GENERAL.checks.word("states")
def _states(duel: Duel) -> bool:
    """An automatic effect that waits for no moment happens whenever its condition holds."""
    for card, effect in duel.watchers:
        if is_active(duel, card, effect) and not is_held(duel, effect):
            act = Act(duel, card.controller, card, effect)
            if effect.condition is None or effect.condition(act):
                duel.due.append(act)
                return True
    return False


@GENERAL.checks.word("conditions")
def _stamp_conditions(duel: Duel) -> bool:
    """A change of a stat that holds only on a condition dates from when that became true."""
    for modifier in duel.conditional:
        modifier.since = (modifier.since or duel.stamp()) if in_force(duel, modifier) else None
    return False


def rightful_controller(duel: Duel, card: Card) -> Player:
    claims = applying(duel, "control", card)
    controller: Player = value_of(max(claims, key=lambda claim: claim.stamp)) if claims else card.keeper
    return controller


@GENERAL.checks.word("control")
def _control(duel: Duel) -> bool:
    if "control" not in duel.modifiers:
        return False
    zone = duel.game.fighters
    astray = [
        card for card in duel.field() if card.zone == zone and rightful_controller(duel, card) is not card.controller
    ]
    for card in astray:
        leaving = frozenset(each for each in astray if each.controller is not card.controller)
        if duel.room(card.controller.other, zone, leaving) > 0:
            hand_over(duel, card, card.controller.other)
        else:
            move(duel, [card], duel.game.graveyard, "destroyed", "rule", None, "control-no-room")
    return bool(astray)
