"""The words for conditions."""

from __future__ import annotations

from operator import eq, ge, gt, le, lt

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.words.grants import DEED
from judge.engine.state.acts import Act
from judge.engine.state.definitions import Condition
from judge.engine.state.modifiers import forbidder
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.shapes import Many, OneOf
from judge.language.tree import Term

word = GENERAL.conditions.define
_COMPARISONS = {"min": ge, "max": le, "above": gt, "below": lt, "equals": eq}


@word("guard", g.GUARD)
def _guard(term: Term, c: Compiler) -> Condition:
    """That guard of the timing graph holds. It may be written bare, without this word."""
    guard = c.game.guard(term.value, term.place)
    return lambda act: guard(act.duel)


@word("exists", g.CARDS)
def _exists(term: Term, c: Compiler) -> Condition:
    """There is such a card."""
    cards = c.cards(term.value).cards
    return lambda act: bool(cards(act))


@word("none", g.CARDS)
def _none(term: Term, c: Compiler) -> Condition:
    """There is no such card."""
    cards = c.cards(term.value).cards
    return lambda act: not cards(act)


word("is", g.CardsOf(of="self"), doc="This card is still where it was, and fits.")(_exists)


@word("compare", g.AMOUNT, keys=dict.fromkeys(_COMPARISONS, g.AMOUNT))
def _compare(term: Term, c: Compiler) -> Condition:
    """The amount is within those bounds. `min` and `max` are within them, and `above` and `below` are not."""
    value = c.amount(term.value)
    bounds = [(holds, c.amount(term[key])) for key, holds in _COMPARISONS.items() if term[key] is not None]
    return lambda act: all(holds(value(act), bound(act)) for holds, bound in bounds)


@word("not", g.CONDITION)
def _not(term: Term, c: Compiler) -> Condition:
    """The condition does not hold."""
    inner = c.condition(term.value) or (lambda _: True)
    return lambda act: not inner(act)


@word("any", Many(g.CONDITION))
def _any(term: Term, c: Compiler) -> Condition:
    """One of the conditions holds."""
    parts = [part for each in term.value if (part := c.condition(each))]
    return lambda act: any(part(act) for part in parts)


@word("turn", g.YOU, "it is {:'s} turn")
def _turn(term: Term, c: Compiler) -> Condition:
    """It is that player's turn."""
    players = c.players(term.value)
    return lambda act: act.duel.turn in players(act)


@word("during", Many(g.STAGE), "it is {}")
def _during(term: Term, _: Compiler) -> Condition:
    """It is that phase or step."""
    spans = frozenset(term.value)
    return lambda act: act.duel.node.is_during(spans, act.duel.phase) if act.duel.node else act.duel.phase in spans


@word("attack", Many(OneOf("kind of attack", lambda scope: ["direct", "on-a-card", *g.POSITION.among(scope)])))
def _attack(term: Term, _: Compiler) -> Condition:
    """The attack is `direct`, `on-a-card`, or on one that began the battle in that position."""

    def holds(act: Act) -> bool:
        attack = act.duel.attack
        return bool(attack and set(term.value) & ({"on-a-card", attack.target_was} if attack.target else {"direct"}))

    return holds


@word("battling-as", OneOf("part in a battle", ("attacker", "attack-target")))
def _battling_as(term: Term, c: Compiler) -> Condition:
    """This card has, or had, that part in the present battle."""
    known = c.reference([term.value])
    return lambda act: any(each.card is act.card for each in known(act))


@word("room", g.ZONE, "you have a free slot in {}", opposite="you have no free slot in {}")
def _room(term: Term, _: Compiler) -> Condition:
    """You have a free slot there."""
    return lambda act: act.duel.room(act.player, term.value, act.leaving) > 0


@word(
    "may",
    DEED,
    lambda term, say: say.fill(
        "you are allowed to {}" + " cards" * ("-" not in term.value and term.value != "battle"), term
    ),
)
def _may(term: Term, _: Compiler) -> Condition:
    """Nothing forbids you that deed outright."""
    return lambda act: forbidder(act.duel, term.value, None, act.player) is None


@word(
    "granted",
    OneOf("grant", lambda scope: [*scope.words.grants, *scope.words.values["replacement"]]),
    lambda term, say: (
        f"an effect of yours is already acting {term.value.replace('-', ' ')}"
        if term.value.startswith("instead-of-")
        else say.fill("you have been granted {:a}", term)
    ),
)
def _granted(term: Term, _: Compiler) -> Condition:
    """A lingering effect of yours with that grant is in force."""
    return lambda act: any(
        each.effect is None and each.act.player is act.player and each.holds
        for key, modifiers in act.duel.modifiers.items()
        if key.partition(" ")[0] == term.value
        for each in modifiers
    )
