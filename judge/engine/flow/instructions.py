"""Runs the instructions of an effect, and the automatic effects that fall due between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from judge.engine.flow.obstacles import futility
from judge.engine.flow.primitives import check_losses, move
from judge.engine.flow.searches import close_search, may_find_nothing
from judge.engine.state.acts import Act, Ground, Omission, Refusal
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice, distinct_groups
from judge.engine.state.definitions import AFTER_LINK, Action, Effect, Flow, Instruction
from judge.engine.state.duel import Duel
from judge.engine.state.guises import as_one_kind, could_target, has_two_kinds
from judge.engine.state.modifiers import applying, forbidder, is_active, settle_negation, shield


def candidates(act: Act, action: Action) -> list[Card]:
    """The cards that *action* could now be done to."""
    assert action.selector is not None
    cards = action.selector.cards(act)
    if act.resolved and "cannot leave-graveyard" in act.duel.modifiers:
        cards = [card for card in cards if not _is_kept_in_graveyard(act, card)]
    if act.paying and "cannot pay-with" in act.duel.modifiers:
        cards = [card for card in cards if not forbidder(act.duel, "pay-with", card, act.player)]
    if act.replacing and action.sends_to and not act.breaks_timing:  # what follows later may take them after all
        cards = [card for card in cards if card not in act.replacing]
    return [card for card in cards if action.able(act, card)] if action.able else cards


def _is_kept_in_graveyard(act: Act, card: Card) -> bool:
    """The ban is on effects, so it does not bind that of a card which is immune to it."""
    bans = applying(act.duel, "cannot leave-graveyard", card, act.player)
    return any(not (act.here and shield(each.act, "effects", act.source)) for each in bans)


def bounds(act: Act, action: Action, available: int) -> tuple[int, int]:
    assert action.selector is not None
    if action.selector.variety:
        available = action.selector.variety(act, candidates(act, action))
    room = action.room(act) if action.room else available
    if action.selector.as_many:
        return max(1, min(room, available)), min(room, available)
    low, high = action.selector.bounds(act)
    return low, min(high, room, available)


def is_possible(act: Act, instruction: Instruction) -> bool:
    """One that several players carry out is possible if it is for any of them."""
    if instruction.who:
        return any(_can_do(part, instruction) for part in doers(act, instruction))
    return _can_do(act, instruction)


def _can_do(act: Act, instruction: Instruction) -> bool:
    action = instruction.action
    if action is None:
        return True
    if action.possible and not action.possible(act):
        return False
    selector = action.selector
    if selector is None or instruction.picked:
        return True
    if selector.is_deep_enough and not selector.is_deep_enough(act):
        return False
    cards = candidates(act, action)
    if not selector.picks:
        everything = not selector.is_target or len(cards) == len(act.bound.get("target", ()))
        empty_by_choice = selector.is_target and not act.bound.get("target")
        return empty_by_choice or (bool(cards) and everything and (not action.room or action.room(act) >= len(cards)))
    low, high = bounds(act, action, len(cards))
    if selector.accepts:
        return any(selector.accepts(act, group) for group in distinct_groups(cards, low, high))
    return low <= high or bool(instruction.searches and len(cards) < low and may_find_nothing(act, instruction, action))


def first_impossible(act: Act, instructions: Sequence[Instruction], *, nested: bool = False) -> Instruction | None:
    """The first instruction that an effect needs and could not carry out.

    It needs those that depend on nothing: not the optional or conditional ones, nor those that follow from another.
    """
    for instruction in instructions:
        needed = instruction.required
        if needed is None:
            needed = not (nested or instruction.optional or instruction.condition)
        if needed and not is_possible(act, instruction):
            return instruction
        for part in doers(act, instruction) if instruction.also or instruction.then else ():
            if found := first_impossible(part, (*instruction.also, *instruction.then), nested=True):
                return found
    return None


def tried(act: Act, instructions: Sequence[Instruction], *, maybe: bool = False) -> Iterator[tuple[Act, Instruction]]:
    """The instructions that will be tried whatever anybody chooses, or *maybe* will, each with whoever does it."""
    for instruction in instructions:
        for part in doers(act, instruction) if maybe or not instruction.optional else ():
            if not maybe and instruction.condition and not instruction.condition(part):
                continue
            yield part, instruction
            copy = instruction.action.stands_for(part) if instruction.action and instruction.action.stands_for else None
            yield from tried(copy, copy.effect.steps, maybe=maybe) if copy and copy.effect else ()
            if not maybe and instruction.action and instruction.action.by_chance:
                continue
            inner = instruction.action.inner if instruction.action and (maybe or instruction.word == "do") else ()
            following = (*inner, *instruction.also, *instruction.then, *(instruction.otherwise if maybe else ()))
            yield from tried(_with_name(part, instruction), following, maybe=maybe) if following else ()


def _with_name(act: Act, instruction: Instruction) -> Act:
    """The act as it will be once *instruction* has named its cards, where nobody has yet to pick them."""
    action = instruction.action
    if not (instruction.name and action and action.selector) or action.selector.picks or action.selector.uncover:
        return act
    act = act.copy()
    act.bind(instruction.name, candidates(act, action))
    return act


def every(instructions: Sequence[Instruction]) -> Iterator[Instruction]:
    for each in instructions:
        yield each
        yield from every((*each.also, *each.then, *each.otherwise, *(each.action.inner if each.action else ())))


def _select(act: Act, instruction: Instruction, action: Action) -> Flow[list[Card]]:
    selector = action.selector
    if instruction.picked:
        return act.cards(instruction.picked)
    if selector is None:
        return []
    if selector.uncover:
        yield from selector.uncover(act)
    cards = candidates(act, action)
    if not selector.picks:
        return cards
    low, high = bounds(act, action, len(cards))
    if low > high or high == 0:
        return []
    accepts = selector.accepts
    choice = Choice(
        "random" if selector.random else "cards",
        selector.chooser(act)[0] if selector.chooser else act.player,
        *(act, cards, low, high, (lambda group: accepts(act, group)) if accepts else None),
        purpose=instruction.word,
    )
    if accepts and next(choice.answers(), None) is None:
        return []
    picked: list[Card] = yield choice
    return picked


def doers(act: Act, instruction: Instruction) -> Sequence[Act]:
    """The act as each player has it who is to carry out *instruction*, the turn player's first."""
    if instruction.who is None:
        return (act,)
    players = instruction.who(act)
    return [act.done_by(player) for player in act.duel.in_turn_order if player in players]


def carry_out(act: Act, instructions: Sequence[Instruction]) -> Flow[bool]:
    """Say whether anything was done. A `then` breaks the timing only if something does follow it."""
    duel, anything = act.duel, False
    outer, duel.actor = duel.actor, act.whole
    for instruction in instructions:
        if instruction.action is None:
            act.breaks_timing = True
            continue
        if instruction.who:
            anything |= yield from _by_each(act, instruction, instruction.action)
        else:
            done = yield from _attempt(act, instruction, instruction.action)
            anything |= yield from _follow(act, instruction, done=done)
        if duel.due or duel.dirty:
            duel.actor = None
            yield from run_due(duel)
            duel.actor = act.whole
    duel.actor = outer
    return anything


def _attempt(act: Act, instruction: Instruction, action: Action) -> Flow[bool]:
    """The action itself, without what follows from it."""
    duel = act.duel
    done = met = instruction.condition is None or instruction.condition(act)
    if done and instruction.optional:
        about = candidates(act, action) if action.selector and action.selector.picks else ()
        done = _can_do(act, instruction)
        done = (
            done and (yield Choice("agree", act.player, act, (True, False), about=about, purpose=instruction.word))[0]
        )
    if done:
        cards = yield from _select(act, instruction, action)
        if instruction.searches:
            close_search(act, instruction, action, cards)
        if action.affects and "immune effects" in duel.modifiers:
            cards = [card for card in cards if _is_exposed(act, action, card) or not is_unaffected(act, card)]
        done = action.selector is None or bool(cards)
    if done:
        if act.breaks_timing:
            act.breaks_timing = False
            duel.break_timing()
        act.affected = cards
        outcome = action.run(act, cards)
        done = outcome if isinstance(outcome, bool) else (yield from outcome)
    if instruction.name and (action.selector or instruction.name not in act.bound):
        act.bind(instruction.name, act.affected if done else ())
    if not done and act is duel.link and not (instruction.optional or instruction.otherwise):
        why = futility(act, instruction) if met else Refusal("part-unmet", Ground.EFFECT, {"instruction": instruction})
        duel.omissions.append(Omission(len(duel.steps), act, why))
    return done


def _is_exposed(act: Act, action: Action, card: Card) -> bool:
    """A card of two kinds that is immune as one of them may be reached as the other."""
    chosen = action.selector
    if chosen is None or not has_two_kinds(card):
        return False

    def is_reached() -> bool:
        is_taken = could_target(act, card) if chosen.is_target else not chosen.is_reference
        return is_taken and chosen.matches(act, card) and not shield(act, "effects", card)

    return as_one_kind(card, is_reached)


def is_unaffected(act: Act, card: Card, threat: str = "effects") -> bool:
    """Whether *card* is immune to what *act* is doing to it. If it is, a step says so."""
    by = shield(act, threat, card)
    if by:
        act.duel.note("unaffected", card=card.mention, by=by.mention, threat=threat)
    return by is not None


def _follow(act: Act, instruction: Instruction, *, done: bool, breaks: bool = True) -> Flow[bool]:
    if not done:
        return bool(instruction.otherwise) and (yield from carry_out(act, instruction.otherwise))
    if instruction.also:
        yield from carry_out(act, instruction.also)
    if instruction.then:
        act.breaks_timing = breaks
        yield from carry_out(act, instruction.then)
        act.breaks_timing = False
    return True


def _by_each(act: Act, instruction: Instruction, action: Action) -> Flow[bool]:
    """The players act at the same time. Each has their own names meanwhile; afterwards a name means both's cards."""
    parts, outcomes, anything = doers(act, instruction), [], False
    began, newcomers = act.duel.clock, []
    for part in parts:
        part.breaks_timing = act.breaks_timing
        outcomes.append((yield from _attempt(part, instruction, action)))
        act.breaks_timing = part.breaks_timing
        if part is not parts[-1] and action.room:  # what one player summons does not yet hinder the other
            newcomers = [card for card in part.affected if card.on_field and card.live and card.stamp > began]
            for card in newcomers:
                card.live = False
    for card in newcomers:
        card.live = act.duel.dirty = True
    if newcomers:
        settle_negation(act.duel)
    timing = act.duel.timing_group
    for part, done in zip(parts, outcomes, strict=True):
        anything |= yield from _follow(part, instruction, done=done, breaks=act.duel.timing_group == timing)
    named: dict[str, Any] = {}
    for part in parts:
        for name, value in part.bound.items():
            if value is not act.bound.get(name):
                are_cards = isinstance(value, list) and isinstance(named.get(name), list)
                named[name] = named[name] + value if are_cards else value
    act.bound.update(named)
    return anything


def is_held(duel: Duel, card: Card, effect: Effect | None) -> bool:
    held = effect and duel.holding & effect.classes
    return bool(held) and (held != {"self-destruction"} or _destruction_waits(duel, card))


def _destruction_waits(duel: Duel, card: Card) -> bool:
    """Whether a point that holds self-destruction back does so for *card*."""
    return card.zone == duel.game.fighters or duel.option("waiting-destruction") == "any-card"


def fall_due_by_state(duel: Duel, *, first: bool = False) -> bool:
    """An automatic effect that waits for no moment happens whenever its condition holds."""
    for card, effect in duel.watchers:
        if is_active(duel, card, effect) and not is_held(duel, card, effect):
            act = Act(duel, card.controller, card, effect)
            if (effect.condition is None or effect.condition(act)) and not _is_spared(act):
                duel.due.insert(0 if first else len(duel.due), act)
                return True
    return False


def _is_spared(act: Act) -> bool:
    """A card that cannot be destroyed does not keep trying to destroy itself."""
    return bool(act.effect and "self-destruction" in act.effect.classes and shield(act, "destruction", act.source))


def run_due(duel: Duel) -> Flow[None]:
    """Carry out the automatic effects that have fallen due, and destroy what is attached to nothing."""
    check_losses(duel)
    while duel.due and (act := next((each for each in duel.due if not is_held(duel, each.source, each.effect)), None)):
        duel.due.remove(act)
        assert act.effect is not None
        if "self-destruction" in act.effect.classes and not (act.here and is_active(duel, act.source, act.effect)):
            continue
        if AFTER_LINK not in act.effect.classes:
            yield from _apply(duel, act, act.effect)
            continue
        duel.holding.add(AFTER_LINK)  # it is whole, as a link is, and what holds by a state comes before the next such
        yield from _apply(duel, act, act.effect)
        duel.holding.discard(AFTER_LINK)
        if duel.due:
            fall_due_by_state(duel, first=True)
    if (
        duel.has_equips
        and duel.dirty
        and (loose := [card for card in duel.field() if card.equipped and card.host is None])
    ):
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
        and _destruction_waits(duel, act.source)
        else ()
    )
    duel.note("applies", *late, "point", card=act.source.mention, effect=effect)
    count = len(duel.steps)
    yield from carry_out(act, effect.steps)
    if len(duel.steps) == count:
        duel.steps.pop()
