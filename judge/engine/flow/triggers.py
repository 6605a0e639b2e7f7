"""Puts waiting triggers on a chain, in the order that the rules give, and says why any do not activate."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.flow.activation import stage_refusal
from judge.engine.flow.chains import add_link
from judge.engine.flow.events import heard_by, lapse, turn_fits
from judge.engine.flow.legality import refusal
from judge.engine.state.acts import Act, Ground, Refusal, Trigger
from judge.engine.state.board import SET, Card, Player
from judge.engine.state.decisions import Window, ordering
from judge.engine.state.definitions import Effect, Flow, Node
from judge.engine.state.duel import Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import is_active


def place_triggers(duel: Duel, node: Node) -> Flow[None]:
    """Mandatory triggers go first, then optional ones; within each, the turn player's first."""
    waiting, duel.triggers = [each for each in duel.triggers if not each.is_undrawn or _is_drawn(duel, each)], []
    waiting = [trigger for trigger in waiting if not _drop(duel, trigger, _timing_refusal(duel, node, trigger))]
    order = duel.option("trigger-order") if len({trigger.timing_group for trigger in waiting}) > 1 else "never"
    if len(waiting) > 1:
        cites = ("trigger-order",) if len({trigger.timing_group for trigger in waiting}) > 1 else ()
        duel.note("simultaneous", *cites, cards=[trigger.card.mention for trigger in waiting])

    def group(trigger: Trigger) -> tuple[int, bool, bool, int]:
        turn = (not trigger.effects[0].mandatory, trigger.player is not duel.turn)
        return (
            trigger.timing_group * (order == "across-groups"),
            *turn,
            trigger.timing_group * (order == "within-groups"),
        )

    while waiting:
        first = min(map(group, waiting))
        rivals = [trigger for trigger in waiting if group(trigger) == first]
        player = rivals[0].player
        window = Window(duel, node, player, "triggers")
        offered = {act: trigger for trigger in rivals for act in _offers(window, trigger)}
        window.offered = list(offered)
        window.forced = window.offered if rivals[0].effects[0].mandatory else ()
        plan: Act | None = (yield window) if offered else None
        live = list(dict.fromkeys(offered.values()))
        if plan is None:
            for trigger in live:
                _drop(duel, trigger, Refusal("declined", Ground.CONDITION))
            live = []
        else:
            live.remove(next(each for each in live if each.card is plan.card and each.events is plan.events))
            yield from add_link(duel, plan)
        waiting = [trigger for trigger in waiting if trigger in live or trigger not in rivals]


def _is_drawn(duel: Duel, trigger: Trigger) -> bool:
    return trigger.card.zone == duel.game.hand and trigger.card.version == trigger.version


def _drop(duel: Duel, trigger: Trigger, why: Refusal | None) -> bool:
    if why:
        lapse(duel, trigger.card, trigger.effects[0], why)
        duel.lapsed.update({(trigger.card, effect): why for effect in trigger.effects})
    return why is not None


def _timing_refusal(duel: Duel, node: Node, trigger: Trigger) -> Refusal | None:
    effect = trigger.effects[0]
    if effect.can_miss and trigger.timing_group < duel.timing_group:
        return Refusal("missed-timing", Ground.CONDITION)
    if node.point.triggers == "mandatory" and not (effect.mandatory or "mandatory" in effect.classes):
        return Refusal("mandatory-only", Ground.CONDITION, cites=("window",))
    return stage_refusal(duel, node, effect, Ground.CONDITION)


def _offers(window: Window, trigger: Trigger) -> list[Act]:
    """The options of *trigger* that can be activated. If there are none, the step says why."""
    duel, card = window.duel, trigger.card
    why = _place_refusal(duel, trigger)
    found = []
    for effect in () if why else trigger.effects:
        act = Act(duel, trigger.player, card, effect)
        act.events, act.version = trigger.events, trigger.version
        if promise := trigger.promise:
            act.version, act.bound = promise.version, dict(promise.bound)
            act.bound.pop("target" if effect.picks else "", None)
        window.offered = [act]
        if refused := _hand_refusal(duel, act, effect) or refusal(window, act):
            why = why or refused
        else:
            found.append(act)
    if not found:
        _drop(duel, trigger, why)
    return found


def _place_refusal(duel: Duel, trigger: Trigger) -> Refusal | None:
    card = trigger.card
    if trigger.promise:
        return None
    if card.version != trigger.version:
        if not trigger.about_self or duel.option("moved-trigger") != "activates":
            cites = ("moved-trigger",) if trigger.about_self else ()
            return Refusal("moved-on", Ground.CONDITION, {"zone": card.zone}, cites)
    elif (
        card.on_field
        and card.position == SET
        and trigger.events[0].moment != "flipped"
        and not trigger.effects[0].even_face_down
    ):
        return Refusal("not-face-up", Ground.CONDITION)
    return None


def _hand_refusal(duel: Duel, act: Act, effect: Effect) -> Refusal | None:
    """A player may have only one card summon itself from the hand in a chain."""

    def summons_itself(each: Act) -> bool:
        return each.effect is not None and "summons-itself" in each.effect.classes

    if act.source.zone == duel.game.hand and summons_itself(act):
        rivals = (link for link in duel.chain if link.player is act.player and link.origin == duel.game.hand)
        if rival := next(filter(summons_itself, rivals), None):
            return Refusal("one-from-hand", Ground.CONDITION, {"other": rival.source.mention})
    return None


def phase_effects(duel: Duel, node: Node, player: Player, events: Sequence[Event], done: set[object]) -> list[Act]:
    """The triggers of a moment that lasts, such as a phase, which *player* may now use, each in its own chain."""
    found = []
    for moment in dict.fromkeys(event.moment for event in events):
        for card, effect in duel.listeners.get(moment, ()):
            there = effect.zones is None or card.zone in effect.zones
            if effect.kind != "trigger" or not (card.controller is player or effect.either_player) or not there:
                continue
            act = Act(duel, player, card, effect)
            act.events = heard_by(act, effect, events)
            if act.events and (card.showing or not card.on_field or effect.even_face_down) and turn_fits(act, effect):
                why = Refusal("limit-reached", Ground.CONDITION, {"per": "phase"}) if phase_key(act) in done else None
                if why := why or refusal(Window(duel, node, player, "triggers", offered=[act]), act):
                    duel.lapsed[card, effect] = why
                else:
                    found.append(act)
    return found


def automatic_phase_effects(duel: Duel, events: Sequence[Event], done: set[object]) -> Flow[bool]:
    """Make one player's effects of a phase that start no chain, such as upkeep costs, fall due in their order."""
    for player in duel.in_turn_order:
        found: dict[Card, list[Act]] = {}
        for card, effect in (each for event in events for each in duel.listeners.get(event.moment, ())):
            if effect.kind == "automatic" and card.controller is player and is_active(duel, card, effect):
                act = Act(duel, player, card, effect)
                act.events = heard_by(act, effect, events)
                is_due = act.events and phase_key(act) not in done and turn_fits(act, effect)
                if is_due and (effect.condition is None or effect.condition(act)):
                    done.add(phase_key(act))
                    found.setdefault(card, []).append(act)
        if found:
            cards = list(found)
            if len({card.name for card in cards}) > 1:
                cards = yield ordering(player, None, cards, "upkeep")
            duel.due += [act for card in cards for act in found[card]]
            return True
    return False


def phase_key(act: Act) -> object:
    return act.card, act.source.face_up_epoch, act.effect
