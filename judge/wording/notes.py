"""Says what a card's note to itself means, by finding the instruction that makes it.

A definition remembers things under names of its own (`note: absorbed`). A reader wants the deed that is remembered.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.engine.state.definitions import Effect
from judge.rulebook.yamlfile import listed
from judge.wording.grammar import phrases
from judge.wording.phrases import series


class Origin(NamedTuple):
    """A note made by *grant*: after *deed* (a participle) was done, or else when *when* came. *own*: to this card."""

    grant: dict[str, Any]
    deed: str = ""
    own: bool = True
    when: Any = None
    paid: bool = False


def names(value: Any) -> list[str]:
    return [str(each) for each in (value if isinstance(value, dict) else listed(value))]


def is_bookkeeping(effect: Effect) -> bool:
    """Whether all that *effect* does is to remember that something happened to its own card."""
    steps = listed(effect.data.get("do"))
    grant = steps[0].get("apply") if len(steps) == 1 and isinstance(steps[0], dict) else None
    if effect.kind != "automatic" or not effect.when or not isinstance(grant, dict) or len(steps[0]) > 1:
        return False
    only_notes = "note" in grant and grant.keys() <= {"note", "to", "until", "anywhere"}
    return only_notes and grant.get("to", "self") == "self" and all(when.about_self for when in effect.when)


def _deed(step: dict[str, Any]) -> tuple[str, Any]:
    """The participle of *step*, and what it was done to."""
    word = next((key for key in step if key in phrases()["done-to"]), None)
    if word is None:
        return "", None
    cards = step[word]
    return phrases()["done-to"][word], cards.get("of") if isinstance(cards, dict) else cards


def _made(effect: Effect, steps: Any, parent: dict[str, Any]) -> Iterator[Origin]:
    for step in (each for each in listed(steps) if isinstance(each, dict)):
        deed, cards = _deed(step)
        for grant in listed(step.get("with")):
            yield Origin(grant, deed if cards == "self" else "")
        for grant in listed(step.get("apply")):
            to = grant.get("to", "self")
            to = to.get("of") if isinstance(to, dict) else to
            costs = [each.data for each in effect.costs]
            if is_bookkeeping(effect):
                yield Origin(grant, when=effect.data)
            elif to == "paid" and len(costs) == 1 and _deed(costs[0])[1] == "self":
                yield Origin(grant, _deed(costs[0])[0], paid=True)
            elif to and to == parent.get("as"):
                yield Origin(grant, _deed(parent)[0], own=_deed(parent)[1] == "self")
            else:
                yield Origin(grant, "damage" if to == "self" and "damage" in parent else "")
        for key in ("and", "then"):
            yield from _made(effect, step.get(key), step)
        yield from _made(effect, [*listed(step.get("else")), *listed(step.get("do"))], {})
        yield from _made(effect, step.get("later", {}).get("do"), {})


def origins(effects: Sequence[Effect]) -> dict[str, list[Origin]]:
    """Each name that *effects* note, with every way in which they do."""
    found: dict[str, list[Origin]] = {}
    for effect in effects:
        for origin in _made(effect, [*listed(effect.data.get("pledge")), *listed(effect.data.get("do"))], {}):
            for name in names(origin.grant.get("note")):
                found.setdefault(name, []).append(origin)
    return found


def period(ways: Sequence[Origin]) -> str | None:
    """` this turn`; None if the note lasts in a way that has no short name."""
    until = ways[0].grant.get("until")
    if isinstance(until, dict) or any(each.grant.get("until") != until for each in ways):
        return None
    return {None: "", "turn": " this turn"}.get(until, f" in this {until}".replace("-", " "))


def meaning(name: str, ways: Sequence[Origin]) -> str | None:
    """`was equipped by its own effect this turn`, or None if no one deed accounts for the note."""
    lasts = period(ways) if ways else None
    if lasts is None or not all(each.deed for each in ways) or len({(each.own, each.paid) for each in ways}) > 1:
        return None
    first, deeds = ways[0], series(list(dict.fromkeys(each.deed for each in ways)), "or")
    if "damage" in deeds:
        return f"has dealt damage by its own effect{lasts}" if deeds == "damage" else None
    if first.paid:
        return f"was {deeds}{lasts} for its own effect, which resolved"
    value = first.grant["note"][name] if isinstance(first.grant["note"], dict) else None
    if value is not None and not (isinstance(value, dict) and value.get("that-much")):
        return None
    after = f" after {value['that-much']} damage" if value else ""
    whose = "its own" if first.own else "this card's"
    return f"was {deeds} by {whose} effect{after}{lasts}"
