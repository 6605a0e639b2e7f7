"""The words for numbers that an effect works out."""

from __future__ import annotations

from collections.abc import Callable

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.expressions import trait_or_stat
from judge.engine.compile.words.each_card import departure
from judge.engine.state.acts import Act
from judge.engine.state.board import Card, Seen
from judge.engine.state.definitions import Amount
from judge.engine.state.modifiers import applying, original, stat, stat_without, traits, value_of
from judge.engine.state.vocabulary import GENERAL
from judge.language import grammar as g
from judge.language.scope import Scope
from judge.language.shapes import FLAG, Default, OneOf, Shape, Value, Written
from judge.language.tree import Cards, Term
from judge.rulebook.errors import InputError

word = GENERAL.amounts.define
_WHICH = Default(OneOf("value", ("current", "original", "printed", "last", "highest", "without")), "current")


class _Distinct(Shape):
    label = f"`true` (names), or {g.COMPARED.label}"

    def parse(self, written: Written, scope: Scope) -> str | None:
        if written.value in (True, False, "yes", "no"):
            return "name" if written.value in (True, "yes") else None
        return g.COMPARED.parse(written, scope)


def _as_last_known(node: Cards, c: Compiler, name: str, now: Callable[[Act, Card], int]) -> Amount:
    known = c.cards(node).known
    if known is None:
        raise InputError(node.place, '"value: last" needs particular cards, such as target or paid, with no filter.')
    c.recalls.add("leaves-field")

    def last(act: Act, each: Seen) -> int:
        left = departure(act, each)
        return left.numbers.get(name, 0) if left and left.numbers else now(act, each.card)

    return lambda act: sum(last(act, each) for each in known(act))


@word("stat", g.CARDS, keys={"value": _WHICH}, family=lambda book: book.stats)
def _stat(term: Term, c: Compiler) -> Amount:
    """The sum of that stat over the cards. With `value: last`, one that has left the field counts as it was there.
    With `highest` it is no sum, but the most that any has. `without` leaves out this card's continuous effects,
    and those of its copies."""
    if term["value"] == "last":
        return _as_last_known(term.value, c, term.name, lambda act, card: stat(act.duel, card, term.name))
    cards, name = c.counted(term.value), term.name
    if term["value"] == "highest":
        return lambda act: max((stat(act.duel, card, name) for card in cards(act)), default=0)
    if term["value"] == "without":
        return lambda act: sum(stat_without(act.duel, card, name, act.source.face.effects) for card in cards(act))
    if term["value"] == "printed":
        return lambda act: sum(card.printed.get(name) or 0 for card in cards(act))
    measure = stat if term["value"] == "current" else original
    return lambda act: sum(measure(act.duel, card, name) for card in cards(act))


@word(
    "count",
    g.CARDS,
    "the number of [different {distinct}s among ]{:plural}[, as printed{printed:?}]",
    {"distinct": _Distinct(), "printed": FLAG},
)
def _count(term: Term, c: Compiler) -> Amount:
    """How many there are; with `distinct`, how many different names, or values of that stat or property,
    which may be those `printed`."""
    cards, name = c.counted(term.value), term["distinct"]
    if name and term["printed"]:
        return lambda act: len({card.face.traits.get(name, card.printed.get(name)) for card in cards(act)})
    if name == "name":  # a card may have two
        return lambda act: len({each for card in cards(act) for each in traits(act.duel, card, name)})
    if term["distinct"]:
        return lambda act: len({trait_or_stat(act, card, term["distinct"]) for card in cards(act)})
    return lambda act: len(cards(act))


@word(
    "counters",
    Value("counter"),
    "the number of {} counters[ that were last{value:?}] on {on:plural}",
    {"on": Default(g.CARDS, "self"), "value": OneOf("value", ("last",))},
)
def _counters(term: Term, c: Compiler) -> Amount:
    """How many counters of that kind are on the cards; with `value: last`, or were as they left the field."""
    if term["value"]:
        return _as_last_known(term["on"], c, term.value, lambda _, card: card.counters.get(term.value, 0))
    cards = c.counted(term["on"])
    return lambda act: sum(card.counters.get(term.value, 0) for card in cards(act))


@word("life", g.YOU, "{:'s} life")
def _life(term: Term, c: Compiler) -> Amount:
    """That player's life."""
    players = c.players(term.value)
    return lambda act: sum(player.life for player in players(act))


def _is_same_use(one: Act, other: Act) -> bool:
    return one.card is other.card and one.version == other.version


@word(
    "noted",
    Value("note"),
    "the number noted as {}[ for {player}][ by this card{own}]",
    {"player": g.PLAYER, "own": FLAG},
)
def _noted(term: Term, c: Compiler) -> Amount:
    """What was noted on this card, as last known; or on that `player`, and with `own` only by this use of the card."""
    if term["player"]:
        players = c.players(term["player"])

        def of_player(act: Act) -> int:
            notes = applying(act.duel, f"note {term.value}", None, players(act)[0])
            notes = [each for each in notes if not term["own"] or _is_same_use(each.act, act)]
            return int(value_of(notes[-1])) if notes else 0

        return of_player

    def value(act: Act) -> int:
        notes = [each for each in act.duel.modifiers.get(f"note {term.value}", ()) if each.card is act.card]
        return int(notes[-1].value) if notes else 0

    return value


@word("setting", OneOf("setting", lambda scope: scope.ruleset.options))
def _setting(term: Term, _: Compiler) -> Amount:
    """That setting's value."""
    return lambda act: int(act.duel.option(term.value))


@word("number", g.AMOUNT, "{}")
def _number(term: Term, c: Compiler) -> Amount:
    """That amount itself, for `times`, `plus` and `half` to work on."""
    return c.amount(term.value)


@word("battle-damage", g.YOU, "the battle damage that {} took")
def _battle_damage(term: Term, c: Compiler) -> Amount:
    """What that player took in this battle."""
    players = c.players(term.value)
    return lambda act: sum(act.duel.attack.damage.get(player, 0) for player in players(act)) if act.duel.attack else 0


@GENERAL.amounts.define("resource", g.RESOURCE, "{player:'s} {}", {"player": g.YOU})
def _resource(term: Term, c: Compiler) -> Amount:
    """What that player has of it."""
    name, players = term.value, c.players(term["player"])
    return lambda act: sum(player.resources[name] for player in players(act))
