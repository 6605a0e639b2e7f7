"""The picks that an effect makes on activation: the cards of its cost, and its targets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.engine.flow.activation import unpaid
from judge.engine.flow.instructions import candidates
from judge.engine.flow.primitives import destination
from judge.engine.state.acts import Act, Ground, Refusal
from judge.engine.state.board import FACE_UP, Card
from judge.engine.state.definitions import Action, Instruction, Pick, Selector
from judge.engine.state.modifiers import shield


def cost_picks(costs: tuple[Instruction, ...]) -> list[Pick]:
    """The cards of a cost are picked before anything is paid, so that a play can be judged whole."""
    picks: list[Pick] = []
    for index, instruction in enumerate(costs):
        action = instruction.action
        if action is None:
            continue
        picks += action.picks
        if action.selector and not (
            instruction.condition or instruction.who or action.selector.uncover or action.selector.random
        ):
            instruction.picked = instruction.name or f"cost {index}"
            picks.append(_pick(instruction.picked, action, instruction))
    return picks


def _pick(name: str, action: Action, instruction: Instruction) -> Pick:
    chosen = action.selector
    assert chosen is not None
    options = partial(candidates, action=action)

    def refuses(act: Act, group: list[Card]) -> Refusal | None:
        whole = chosen.picks or (group and len(group) == len(chosen.cards(act)))
        if whole and (chosen.accepts is None or chosen.accepts(act, group)):
            return None
        return unpaid(act, instruction)

    bounds = chosen.bounds if chosen.picks else lambda act: (len(options(act)),) * 2
    return Pick(
        "cost",
        name,
        options,
        bounds,
        refuses,
        bool(action.sends_to),
        fixed=not chosen.picks,
        lacking=lambda act: unpaid(act, instruction),
    )


def target_pick(chosen: Selector, costs: Sequence[Instruction], *, mandatory: bool, name: str = "target") -> Pick:
    """A mandatory effect activates without a target if it has none.

    A card that is paid as the cost may be targeted where it lands, provided that there was a target without it.
    """
    payments = [
        (each.picked, each.action.sends_to) for each in costs if each.picked and each.action and each.action.sends_to
    ]

    def options(act: Act) -> list[Card]:
        played = act.card if act.effect and act.effect.kind == "activation" else None
        shielded = act.duel.attack is not None and act.duel.option("doomed-effects") == "stop"
        cards = [card for card in chosen.cards(act) if card is not played and card not in act.leaving]
        cards = [card for card in cards if not (card.doomed and shielded) and not shield(act, "targeting", card)]
        if name != "target":
            cards = [card for card in cards if card not in act.cards("target")]
        paid = [card for cost, zone in payments for card in act.cards(cost) if _fits_in(act, chosen, card, zone)]
        return cards + paid if cards else cards

    def bounds(act: Act) -> tuple[int, int]:
        low, high = chosen.bounds(act) if chosen.picks else (max(1, len(options(act))),) * 2
        return (0, 0) if mandatory and len(options(act)) < low else (low, high)

    def refuses(act: Act, group: list[Card]) -> Refusal | None:
        if not group or chosen.accepts is None or chosen.accepts(act, group):
            return None
        return Refusal("no-target", Ground.TARGET, {"role": "target", "low": len(group), "high": 0, "named": None})

    return Pick("target", name, options, bounds, refuses if chosen.accepts else None)


def _fits_in(act: Act, chosen: Selector, card: Card, zone: str) -> bool:
    """Whether *card* would fit once it has been sent to *zone*. It is put back before anything else sees it."""
    where = card.zone, card.controller, card.position, card.on_field
    card.zone = destination(act.duel, card, zone, act.player)[0]
    card.controller, card.position, card.on_field = card.owner, FACE_UP, False
    try:
        return bool(card.zone) and chosen.matches(act, card)
    finally:
        card.zone, card.controller, card.position, card.on_field = where
