"""The grants that stand between an event and its happening: `instead` and `immune`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.filters import flag
from judge.engine.compile.words.grants import Granted
from judge.engine.compile.words.protection_text import THREATS, immune_text, instead_text
from judge.engine.flow import proposals
from judge.engine.flow.proposals import Replacement
from judge.engine.state.acts import Act
from judge.engine.state.definitions import Effect
from judge.engine.state.log import Event
from judge.engine.state.modifiers import shield
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language import tree
from judge.language.scope import ANYWHERE
from judge.language.shapes import FLAG, NUMBER, Keys, Many, OneOf, Shape
from judge.language.tree import Term
from judge.rulebook.errors import InputError

GENERAL.moments.update({
    "about-to-draw": "is about to draw for the turn",
    "chain-resolved": "has resolved as the last of its chain",
    "silenced": "has an effect negated",
})  # fmt: skip

_MOVES = {key.removeprefix("instead-of-"): key for key in (proposals.LEAVING, *proposals.GOING.values())}
_MOVE_KEYS = ("goes", "position", "place", "prevails-over", "do", "optional")
_EVENTS: dict[str, tuple[str, ...]] = {
    "destruction": ("do", "optional", "together"),
    "damage": ("do", "amount", "reflected"),
    "gaining-life": ("do",),
    "drawing": ("do", "optional"),
    "paying-life": ("do", "optional"),
    "paying-counters": ("do", "optional"),
    "keeping-a-toss": ("optional",),
    "keeping-a-roll": ("optional",),
    **dict.fromkeys(_MOVES, _MOVE_KEYS),
}
"""What can be replaced, each with the keys that may say by what."""
GENERAL.values["replacement"] = tuple(f"instead-of-{each}" for each in _EVENTS)

_NARROWING: dict[str, Shape] = {
    **{key: g.EVENT_FACTS[key] for key in ("cause", "how", "from")},
    "counter": g.EVENT_FACTS["counter"],
    "by": g.PLAYER,
    "by-card": g.LINK,
    "other": g.CardsOf(ANYWHERE, side="both"),
}
_OUTCOMES: dict[str, Shape] = {
    "do": g.STEPS,
    "optional": FLAG,
    "together": FLAG,
    "goes": g.ZONE,
    "position": g.POSITION,
    "place": OneOf("place", ("top", "shuffled")),
    "prevails-over": g.HIDDEN_FILTERS,
    "amount": g.AMOUNT,
    "reflected": FLAG,
}
_INSTEAD = Keys(
    {"of": OneOf("event", tuple(_EVENTS)), **_NARROWING, **_OUTCOMES, "per-turn": NUMBER, "each": FLAG}, ("of",)
)


def _narrowed(
    term: Term, keys: Mapping[str, Any], c: Compiler, **more: tuple[str, ...]
) -> Callable[[Act, Event], bool]:
    facts = {key: keys[key] for key in ("cause", "how", "from", "counter")} | more
    pattern = tree.When(
        place=term.place, moment="", who="any", facts={key: value for key, value in facts.items() if value},
        by=keys["by"], player=None, by_card=keys["by-card"], other=keys["other"], within=(),
    )  # fmt: skip
    return c.when(pattern).fits


def _is_given(value: object) -> bool:
    return value is not None and value is not False and value != ()


@GENERAL.grants.define("instead", Many(_INSTEAD), instead_text)
def _instead(term: Term, c: Compiler) -> Granted:
    """That event does not befall the cards or players. `do` happens in its place, without a chain, if it can; with no
    `do` nothing does. In `do`, `subject` and `that-much` are the event's. `cause`, `how`, `from`, `by` and `by-card`
    narrow it as they do any event, and `other` is the opposing card of a battle. It applies `per-turn` times in a turn,
    with `each` for each card; with `together`, once for all the cards that would be destroyed at once.
    A card that is destroyed in the place of another is spared only if `cause` names `substitute`.
    A card that would move `goes` elsewhere, and `do` follows that. Of two other cards' effects that would divert it,
    one that banishes prevails, unless the other `prevails-over` such a card.
    Damage is `reflected`, or is of another `amount`; a card's battle damage is that which its controller takes from its
    battles. A card's payments are its costs.
    A toss or a roll that is not kept is made again."""
    for keys in term.value:
        yield f"instead-of-{keys['of']}", _constant(_replacement(term, keys, c))


def _constant(value: object) -> Callable[[Act], object]:
    return lambda _: value


def _replacement(term: Term, keys: Mapping[str, Any], c: Compiler) -> Replacement:
    event = keys["of"]
    if stray := next((key for key in _OUTCOMES if _is_given(keys[key]) and key not in _EVENTS[event]), None):
        raise InputError(term.place, f'"{stray}" cannot replace {event}. It takes {", ".join(_EVENTS[event])}.')
    if event in _MOVES and not keys["goes"]:
        raise InputError(term.place, 'this needs "goes", the zone that the card goes to instead.')
    return Replacement(
        _narrowed(term, keys, c),
        Effect("automatic", None, steps=c.steps(keys["do"])),
        optional=keys["optional"],
        times=keys["per-turn"] or 0,
        for_each_card=keys["each"],
        together=keys["together"],
        goes=keys["goes"],
        position=keys["position"],
        on_top=keys["place"] == "top",
        prevails_over=c.filters(keys["prevails-over"]) if keys["prevails-over"] else None,
        amount=None if keys["amount"] in (None, 0) else c.amount(keys["amount"]),
        reflects=keys["reflected"],
        spares_substitutes="substitute" in keys["cause"],
    )


flag(GENERAL.filters, "affected", "is affected by this effect", lambda act, card: not shield(act, "effects", card))

_IMMUNE = Keys(
    {"against": Many(OneOf("threat", tuple(THREATS))), **_NARROWING, "position": Many(g.POSITION), "outright": FLAG},
    ("against",),
)


@GENERAL.grants.define("immune", Many(_IMMUNE), immune_text)
def _immune(term: Term, c: Compiler) -> Granted:
    """None of that can be done to the cards. It is narrowed as `instead` is, and a change of position also by the
    `position` that it is to. Against `effects`, other cards' effects do nothing to them, though they may target them,
    and costs may be paid with them. Against `negation`, neither their effects nor their activations are negated.
    If they cannot be destroyed `outright`, an effect that has nothing else to destroy cannot be activated."""
    for keys in term.value:
        fits = _constant(_narrowed(term, keys, c, to=keys["position"]))
        yield from ((f"immune {threat}", fits) for threat in keys["against"])
        if keys["outright"]:
            yield f"immune {proposals.ATTEMPT}", fits
