"""The English of `instead` and `immune`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.language.say import Say
from judge.language.tree import Term

Given = Mapping[str, Any]
_EVENTS = {  # of a card, and of a player
    "destruction": ("{subject} would be destroyed", "a card controlled by {subject} would be destroyed"),
    "damage": ("the controller of {subject} would take damage from its battle", "{subject} would take damage"),
    "gaining-life": ("{subject} would gain life",) * 2,
    "drawing": ("{subject} would draw",) * 2,
    "paying-life": ("life would be paid for {subject}", "{subject} would pay life"),
    "paying-counters": ("counters would be removed to pay for {subject}", "{subject} would pay with counters"),
    "keeping-a-roll": ("dice are rolled for {subject}", "{subject} would keep the result of a roll"),
    "keeping-a-toss": ("a coin is tossed for {subject}", "{subject} would keep the result of a coin toss"),
    "leaving-the-field": ("{subject} would leave the field",) * 2,
    **{f"going-to-{zone}": (f"{{subject}} would go to the {zone}",) * 2 for zone in ("graveyard", "hand", "deck")},
}
THREATS = {
    "destruction": "cannot be destroyed",
    "targeting": "cannot be targeted",
    "effects": "is unaffected",
    "negation": "cannot be negated",
    "control-change": "cannot change sides",
    "position-change": "cannot have its position changed",
    "going-to-deck": "cannot be returned to the deck",
}
_CAUSES = {"battle": "by battle", "effect": "by an effect", "cost": "as a cost", "rule": "by the rules"}


def _narrowing(keys: Given, say: Say, *, is_battle: bool = False) -> str:
    causes = [_CAUSES.get(each, f"as a {each}") for each in keys["cause"] if not (is_battle and each == "battle")]
    if keys["by-card"]:
        causes = [f"{'for' if keys.get('of') == 'paying-life' else 'by'} {say.link(keys['by-card'])}"]
    parts = [
        keys["counter"] and f"with {' or '.join(keys['counter'])} counters",
        keys["from"] and f"from the {' or '.join(keys['from'])}",
        keys["how"] and f"on being {' or '.join(keys['how'])}",
        " or ".join(causes),
        keys["by"] and f"by {say.value(keys['by'])}",
        keys["other"] and f"with {say.value(keys['other'], 'a')}",
    ]
    return "".join(f" {part}" for part in parts if part)


def _outcome(keys: Given, say: Say) -> str:
    may, parts = "you may " * keys["optional"], []
    if zone := keys["goes"]:
        name = f"{zone[:-1]} zone" if zone.endswith("s") else zone
        where = f"{'on top of' if keys['place'] == 'top' else 'in'} the {name}"
        parts.append("banish it" if zone == "banished" else f"put it {where}")
    if keys["reflected"]:
        parts.append("the other player takes it")
    if keys["amount"]:
        parts.append(f"it becomes {say.value(keys['amount'])}")
    if keys["do"]:
        parts.append(say.value(keys["do"]))
    return f"{may}{' and '.join(parts)} instead" if parts else "you may give that up" if may else "that does not happen"


def instead_text(term: Term, say: Say) -> str:
    def one(keys: Given) -> str:
        event = _EVENTS[keys["of"]][say.is_for_player]
        often = {None: "", 1: "once per turn", 2: "twice per turn"}.get(
            keys["per-turn"], f"{keys['per-turn']} times per turn"
        )
        often += " for each" * keys["each"] + ", " * bool(often)
        narrowing = _narrowing(keys, say, is_battle="its battle" in event) + ", however many" * keys["together"]
        rival = f", even if {say.value(keys['prevails-over'])} would banish it" if keys["prevails-over"] else ""
        return f"{often}if {event}{narrowing}, {_outcome(keys, say)}{rival}"

    return "; ".join(map(one, term.value)).replace("{subject}", say.fill("{subject}", term))


def immune_text(term: Term, say: Say) -> str:
    def one(keys: Given) -> str:
        threats = " and ".join(THREATS[each] for each in keys["against"])
        to = f" to {' or '.join(keys['position'])}" if keys["position"] else ""
        by = _narrowing(keys, say) or " by other cards' effects" * ("effects" in keys["against"])
        return threats + to + by + (", and none may be activated just to destroy it" if keys["outright"] else "")

    said = ", and ".join(map(one, term.value))
    return say.fill("each card controlled by {subject}", term) + f" {said}" if say.is_for_player else said
