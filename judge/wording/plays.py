"""What a player may do, as sentences. Searches word every move, so these use no templates."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.decisions import Choice, Window
from judge.engine.state.duel import Duel
from judge.wording import grammar
from judge.wording.phrases import series, zone_name

_DEEDS = {
    "activate": "activate{s} {card}",
    "attack": "attack{s} with {card}",
    "summon": "normal summon{s} {card}",
    "set": "set{s} {card}",
    "special_summon": "special summon{s} {card}",
    "flip_summon": "flip summon{s} {card}",
    "change_position": "change{s} the position of {card}",
    "block": "block{s} with {card}",
    "transform": "transform{s} {card}",
    "release": "release{s}",
    "peek": "peek{s}",
}
_ROLES = {"target": "targeting", "cost": "paying with", "choose": "declaring"}
_OWN_ROLES = {
    ("attack", "target"): "against",
    ("summon", "cost"): "tributing",
    ("set", "cost"): "tributing",
    ("special_summon", "cost"): "using",
    ("release", "cost"): "",
}


def card_name(duel: Duel, card: Card) -> str:
    """A card, with as much of its player, its zone and its place there as tells it from its copies."""
    if card.face.kind is None:
        return card.name if card.face.rule else "an unknown card"
    copies = [each for each in duel.cards if each.name == card.name and each.zone]
    text = (
        card.name
        if all(each.controller is card.controller for each in copies)
        else f"{card.controller.label}'s {card.name}"
    )
    copies = [each for each in copies if each.controller is card.controller]
    if card.label:
        return f"{text} ({card.label})"
    beside = [each for each in copies if each.zone == card.zone]
    if card.on_field and len(beside) > 1:
        return f"{text} (no. {beside.index(card) + 1} in {zone_name(card.zone)})"
    shown = [each for each in copies if each.zone not in duel.game.decks or each.zone == card.zone]
    return f"{text} (in {zone_name(card.zone)})" if len(shown) > len(beside) else text


def _group(duel: Duel, options: Sequence[Any]) -> str:
    counted = Counter(card_name(duel, each) if isinstance(each, Card) else str(each) for each in options)
    return series([grammar.copies(name, count) for name, count in counted.items()]) or "nothing"


def _deed(act: Act, ending: str) -> str:
    card, effect = act.card, act.effect
    pattern = _DEEDS.get(act.verb, 'make{s} the play "{verb}"' + " with {card}" * bool(card))
    deed = pattern.format(s=ending, verb=act.verb, card=card and card_name(act.duel, card))
    if act.verb == "activate" and card and effect and sum(bool(each.number) for each in card.face.effects) > 1:
        deed += f" (effect {act.effect_number}{', ' + effect.word if effect.word else ''})"
    return f"{deed} ({act.mode})" if act.mode else deed


def attempt(act: Act) -> str:
    """A play without its picks: `A activates NAME (effect 2, control)`."""
    return f"{act.player.label} {_deed(act, 's')}"


def cannot(act: Act) -> str:
    """`A cannot activate NAME`"""
    return f"{act.player.label} cannot {_deed(act, '')}"


def play(plan: Act) -> str:
    parts = [attempt(plan)]
    for role, group in plan.picked:
        if group:
            parts.append(
                f"{_OWN_ROLES.get((plan.verb, role), _ROLES.get(role, role))} {_group(plan.duel, group)}".strip()
            )
        elif (plan.verb, role) == ("attack", "target"):
            parts.append("directly")
    if plan.verb == "activate" and plan.duel.chain:
        parts.append(f"as chain link {len(plan.duel.chain) + 1}")
    return (", " if plan.verb == "activate" else " ").join(parts) + "."


def many_ways(act: Act) -> str:
    return f"{attempt(act)}, in one of too many ways to list."


def one_more(duel: Duel, player: str, option: Any, role: str | None = None) -> str:
    """One pick of several. *role* is what it is for, in a play."""
    purpose = {"target": " as a target", "cost": " for the cost"}.get(role or "", "")
    return f"{player} picks {_group(duel, [option])}{purpose}."


def no_more(player: str) -> str:
    return f"{player} picks no more."


def passing(window: Window) -> str:
    if window.kind == "triggers" and window.offered:
        cards = list(dict.fromkeys(act.source for act in window.offered))
        return f"{window.player.label} does not activate {_group(window.duel, cards)}."
    return f"{window.player.label} {'calls the attack off' if window.kind == 'replay' else 'passes'}."


def choice(duel: Duel, asked: Choice, answer: Sequence[Any]) -> str:
    player, card = asked.player.label, asked.card
    source = f" for {card.name}" if card else ""
    if asked.kind == "agree":
        purpose = f" ({asked.purpose.replace('-', ' ')})" if asked.purpose else ""
        return f"{player} {'takes' if answer[0] else 'declines'} the option{source}{purpose}."
    if asked.kind == "toss":
        return f"The coin toss{source} is {answer[0]}."
    if asked.kind == "die":
        return f"The die{source} shows {answer[0]}."
    if asked.kind == "order":
        return f"{player} orders the cards{source}: {', then '.join(card_name(duel, each) for each in answer)}."
    if asked.kind == "position":
        if card and asked.act and asked.act.verb == "activate" and not asked.purpose:
            source = f" for what {card.name} summons"
        return f"{player} chooses {answer[0]} position{source}."
    if asked.kind == "random":
        return f"Chance picks {_group(duel, answer)}{source}."
    return f"{player} {'discards' if asked.kind == 'discard' else 'chooses'} {_group(duel, answer)}{source}."


def phase(duel: Duel, name: str | None, *, next_turn: bool = False) -> str:
    """Going on to the phase *name*, or staying in this one."""
    title = duel.game.book.phases[name or duel.phase].title
    where = f"{'' if title[-1:].isdigit() else 'the '}{title[:1].lower()}{title[1:]}"
    if name is None:
        return f"Play stays in {where}."
    return f"Play goes on to {where}{' of the next turn' if next_turn else ''}."
