"""What the engine can say of one card without a board."""

from __future__ import annotations

from typing import Any

from judge.engine.compile.timetable import timings
from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.questions.when import find_card, sentences
from judge.wording import cardtext
from judge.wording.grammar import sentence
from judge.wording.phrases import series

_NEVER_ACTIVATED = {
    "continuous": "It is continuous: it is never activated, and takes no chain link.",
    "automatic": "It applies by itself: it is never activated, and takes no chain link.",
    "procedure": "It is a way to summon the card: it is not activated, and takes no chain link.",
}


def card_facts(game: Game, name: str) -> dict[str, Any]:
    """The `card`, its `type`, its `limits` as sentences, and its `effects`. *name* is read as `find_card` reads it.

    Each effect has `effect` (its number, None if it is never activated), `label`, `text`, `when`, `targets`, `target`,
    `cost` (None if it has none), `chain_link`, `speed`, `mandatory`, `can_miss_timing`, and a `summary` of them all.
    """
    face = find_card(name, [game])[game]
    return {
        "card": face.name,
        "type": cardtext.type_line(game, face),
        "limits": cardtext.limits(face),
        "effects": [effect_facts(game, face, effect) for effect in cardtext.told(game, face)],
    }


def timing_facts(game: Game, face: Face, effect: Effect) -> tuple[str, bool]:
    """When it can be used, and whether it can miss the timing: what differs between eras even if the card does not."""
    if effect.kind not in ACTIVATED:
        return _NEVER_ACTIVATED[effect.kind], False
    ranges = sentences(game, face, effect, timings(game, face, effect))
    return " ".join(filter(None, ranges)), _can_miss(game, effect)


def effect_facts(game: Game, face: Face, effect: Effect) -> dict[str, Any]:
    activated, (when, can_miss) = effect.kind in ACTIVATED, timing_facts(game, face, effect)
    facts = {
        "effect": effect.number if activated else None,
        "label": cardtext.effect_label(effect),
        "text": cardtext.effect_text(game, effect),
        "when": when,
        "targets": bool(effect.node and effect.node.target),
        "target": cardtext.target(game, effect) or None,
        "cost": cardtext.cost(game, effect) or None,
        "chain_link": activated and (effect.node is None or effect.node.starts_chain),
        "speed": effect.speed if activated else None,
        "mandatory": effect.mandatory or effect.kind in ("continuous", "automatic"),
        "can_miss_timing": can_miss,
    }
    return facts | {"summary": f"{facts['when']} {_nature(face, effect, facts)}" if activated else facts["when"]}


def _can_miss(game: Game, effect: Effect) -> bool:
    """Only an event that can come in the middle of a chain or a payment can be followed by something else."""
    moments = [(when.moment, game.moment(when.moment)) for when in effect.when]
    if effect.kind != "trigger":
        return not effect.mandatory and any(moment.lingers for _, moment in moments)
    nested = {name for name, track in game.book.tracks.items() if set(track.called_by) - {"attack"}}
    in_chains = {name for point in game.book.timing.values() if point.track in nested for name in point.announces}
    return effect.can_miss and any(moment.about is None or name in in_chains for name, moment in moments)


def _nature(face: Face, effect: Effect, facts: dict[str, Any]) -> str:
    faster = effect.kind == "activation" and (face.type.set_speed or 0) > effect.speed
    parts = [f"takes a chain link at spell speed {effect.speed}" + f" ({face.type.set_speed} if it was set)" * faster]
    parts = parts if facts["chain_link"] else ["takes no chain link"]
    if effect.kind == "trigger" or effect.mandatory:
        parts.append("is mandatory" if effect.mandatory else "is optional")
    if effect.kind == "trigger" or facts["can_miss_timing"]:
        parts.append(f"{'can' if facts['can_miss_timing'] else 'does not'} miss the timing")
    parts.append(f"targets {facts['target']}" if facts["targets"] else "does not target")
    cost = f"its cost is to {facts['cost'].removeprefix('you ')}" if facts["cost"] else "it has no cost"
    return sentence(f"it {series(parts)}; {cost}")
