"""Raises events, and finds the effects that were waiting for them."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.state.acts import Act, Ground, Refusal, Trigger
from judge.engine.state.board import Card, Player
from judge.engine.state.definitions import Effect
from judge.engine.state.duel import Delayed, Duel
from judge.engine.state.log import Event
from judge.engine.state.modifiers import is_active, is_ready


def is_awaited(duel: Duel, moment: str) -> bool:
    """False if no effect waits for *moment*."""
    return moment in duel.listeners or bool(duel.delayed)


def raise_events(duel: Duel, events: Sequence[Event]) -> None:
    """*events* have happened, all at once. They are logged, and those that an effect waits for can be answered."""
    awaited = []
    for event in events:
        if is_awaited(duel, event.moment):
            awaited.append(event)
        else:
            duel.log.add(event)
    if awaited:
        emit(duel, awaited)


def emit(duel: Duel, events: Sequence[Event], *, answerable: bool = True, logged: bool = False) -> None:
    """The same for events that open a window whoever waits. Triggers start to wait, and automatic effects fall due."""
    if not events:
        return
    for event in () if logged else events:
        duel.log.add(event)
    if answerable:
        duel.recent += events
    if not (duel.listeners or duel.delayed):
        return
    batches: dict[str, list[Event]] = {}
    for event in events:
        if is_awaited(duel, event.moment):
            batches.setdefault(event.moment, []).append(event)
    for moment, batch in batches.items():
        unmet: list[tuple[Card, Effect]] = []
        met: set[Card] = set()
        for card, effect in duel.listeners.get(moment, ()):
            if effect.kind in ("trigger", "automatic"):
                outcome = _hear(duel, card, effect, batch, card.controller)
                if effect.either_player and not effect.lasting:
                    outcome = _hear(duel, card, effect, batch, card.controller.other) or outcome
                if outcome:
                    met.add(card)
                elif outcome is False:
                    unmet.append((card, effect))
        for card, effect in unmet:
            if card not in met:
                met.add(card)
                lapse(duel, card, effect, _unmet(Act(duel, card.controller, card, effect), effect, batch))
        for later in list(duel.delayed):
            fall_due(duel, later, batch)


def _unmet(act: Act, effect: Effect, batch: Sequence[Event]) -> Refusal:
    act.events = heard_by(act, effect, batch)
    fails = act.events and effect.condition and not effect.condition(act)
    return Refusal("condition-unmet", Ground.CONDITION, {"effect": effect, "part": act.unmet if fails else None})


def heard_by(act: Act, effect: Effect, events: Sequence[Event]) -> list[Event]:
    """Those of *events* that *effect* waits for."""
    return [event for event in events for when in effect.when if when.moment == event.moment and when.fits(act, event)]


def _hear(duel: Duel, card: Card, effect: Effect, batch: list[Event], player: Player) -> bool | None:
    """True if the effect is set off, False if only its condition fails, and None if the events are not its concern."""
    act = Act(duel, player, card, effect)
    act.events = events = heard_by(act, effect, batch)
    if not events:
        return None
    about_self = any(when.about_self for when in effect.when if when.moment == batch[0].moment)
    if effect.kind == "automatic":
        was = events[0].facts.get("was")
        left = about_self and was is not None
        if not (effect.always or "active" in (was or ()) if left else is_active(duel, card, effect)):
            return None
    elif duel.chain and not about_self and card.zone in duel.game.decks and _is_for_the_hand(duel, effect):
        if turn_fits(act, effect):  # nobody can tell that it came to the hand only later in the chain
            _wait(duel, Trigger(card, card.version + 1, [effect], events, duel.timing_group, False, is_undrawn=True))
        return None
    elif (effect.zones is not None and card.zone not in effect.zones) or (card.on_field and not is_ready(card, effect)):
        subject = events[0].card
        if about_self and subject and subject.here is None:
            lapse(
                duel, card, effect, Refusal("no-longer-there", Ground.CONDITION, {"zone": card.zone, "effect": effect})
            )
        elif about_self and not card.on_field:
            _pass_over(act, effect, "wrong-zone", zone=card.zone)
        return None
    if not turn_fits(act, effect) or (effect.condition and not effect.condition(act)):
        if effect.kind == "trigger" and (about_self or not card.on_field):
            return False
        if turn_fits(act, effect):
            _pass_over(act, effect, "condition-unmet", effect=effect, part=act.unmet)
        else:
            _pass_over(act, effect, "wrong-turn", turn=effect.turn)
        return None
    if effect.kind == "automatic":
        duel.due.append(act)
    else:
        is_opponents = player is not card.controller
        _wait(duel, Trigger(card, card.version, [effect], events, duel.timing_group, about_self, None, is_opponents))
    return True


def _pass_over(act: Act, trigger: Effect, kind: str, **facts: object) -> None:
    """Its event has come to nothing. That is worth no step, but a player who tries the effect is told why."""
    if trigger.kind == "trigger" and not trigger.lasting and act.player is act.source.controller:
        act.duel.lapsed.setdefault((act.source, trigger), Refusal(kind, Ground.TRIGGER, facts))


def _is_for_the_hand(duel: Duel, effect: Effect) -> bool:
    return effect.kind == "trigger" and effect.zones == frozenset([duel.game.hand])


def turn_fits(act: Act, effect: Effect) -> bool:
    return effect.turn is None or (act.duel.turn is act.player) == (effect.turn == "you")


def _is_other_option(one: Trigger, other: Trigger) -> bool:
    is_same = one.card is other.card and one.effects[0].index == other.effects[0].index
    return is_same and other.effects[0] not in one.effects and one.events[0].moment == other.events[0].moment


def _are_one_deed(first: Event, second: Event) -> bool:
    """Whether they are the two players' parts of one instruction."""
    one, other = first.act, second.act
    if first.moment != second.moment or not (one and other and one.principal):
        return False
    return one.principal is other.principal and one.player is not other.player


def _wait(duel: Duel, trigger: Trigger) -> None:
    effect, is_held = trigger.effects[0], trigger.events[0].moment in duel.holding
    queue = duel.held if is_held else duel.triggers
    own = [each for each in queue if each.card is trigger.card and each.player is trigger.player]
    for other in own:
        if other.events == trigger.events and other.effects[0].index == effect.index:
            other.effects.append(effect)  # another option of the same "choose one"
            return
    gathers = effect.limit is not None and effect.limit.per == "chain"
    for other in own:
        if effect in other.effects and (gathers or _are_one_deed(other.events[0], trigger.events[0])):
            other.events = [*other.events, *trigger.events]
            return
    if not trigger.card.on_field:  # of the options of one effect, that which was met last is left
        queue[:] = [each for each in queue if not _is_other_option(each, trigger)]
    queue.append(trigger)
    duel.lapsed.pop((trigger.card, effect), None)
    if is_held:
        duel.note("trigger-held", card=trigger.card.mention, moment=trigger.events[0].moment)


def fall_due(duel: Duel, later: Delayed, events: Sequence[Event]) -> bool:
    """Make *later* fall due if *events* are what it was waiting for."""
    heard = heard_by(later.act, later.effect, events)
    until = later.until
    if not heard or (later.waits_a_turn and later.made == duel.turn_number):
        return False
    if until and until.only_then and not until.counts(later.act, later.made):
        return False
    return count_occasion(duel, later, heard)


def count_occasion(duel: Duel, later: Delayed, heard: list[Event]) -> bool:
    """One more of the occasions that *later* waits for has come. Say whether it has fallen due."""
    if later.wait:
        later.wait -= 1
        return False
    act = later.act.copy()
    act.effect, act.events, act.ticket = later.effect, heard, None
    if later.effect.kind == "trigger":
        trigger = Trigger(act.source, act.source.version, [later.effect], heard, duel.timing_group, False, act)
        duel.triggers.append(trigger)
    else:
        duel.due.append(act)
    if not later.repeats:
        duel.delayed.remove(later)
    return True


def miss_occasion(duel: Duel, events: Sequence[Event]) -> None:
    """*events* are those of a skipped phase. It counts for whatever waits, and what was due in it never happens."""
    for later in list(duel.delayed):
        is_early = later.waits_a_turn and later.made == duel.turn_number
        if not (later.repeats or is_early) and heard_by(later.act, later.effect, events):
            if duel.option("skipped-occasion") != "is-lost":
                return
            later.wait -= 1
            if later.wait < 0:
                duel.delayed.remove(later)


def release(duel: Duel, names: Sequence[str]) -> None:
    """What was held back under *names* happens now, if its condition still holds."""
    duel.holding.difference_update(names)
    duel.dirty = True
    for trigger in [each for each in duel.held if each.events[0].moment in names]:
        duel.held.remove(trigger)
        act = Act(duel, trigger.player, trigger.card, effect := trigger.effects[0])
        act.events = trigger.events
        if effect.condition and not effect.condition(act):
            lapse(duel, trigger.card, effect, Refusal("condition-unmet", Ground.CONDITION, {"effect": effect}))
            continue
        trigger.timing_group = duel.timing_group
        duel.triggers.append(trigger)


def lapse(duel: Duel, card: Card, effect: Effect, refusal: Refusal) -> None:
    """An effect that a player would expect does not activate."""
    refusal.facts.setdefault("card", card.mention)
    duel.lapsed[card, effect] = refusal
    duel.note("does-not-activate", refusal.kind, *refusal.cites, card=card.mention, why=refusal, effect=effect)
