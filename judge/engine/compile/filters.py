"""The words that narrow a selector."""

from __future__ import annotations

from collections.abc import Callable

from judge.engine.compile.amounts import span
from judge.engine.compile.selectors import card_test, reference, shares
from judge.engine.compile.source import Source
from judge.engine.mechanics.summons import special_summon_refusal
from judge.engine.state.acts import Act
from judge.engine.state.board import DEFENSE, SET, Card
from judge.engine.state.definitions import Test
from judge.engine.state.modifiers import applying, has, noted, stat, traits
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.filters.word
_HUGE = 10**9


def _flag(name: str, holds: Callable[[Act, Card], object]) -> None:
    def build(source: Source) -> Test:
        wanted = source.flag()
        return lambda act, card: bool(holds(act, card)) == wanted

    GENERAL.filters[name] = build


def _stood(act: Act, card: Card) -> bool:
    return act.duel.log.count(card, "attack-declared") > act.duel.log.count(card, "attack-negated")


def _has_attacked(act: Act, card: Card) -> bool:
    return _stood(act, card) or bool(
        act.duel.log.count(card, "attack-declared") and act.duel.option("negated-attack") == "counts"
    )


_flag("attacked", _has_attacked)
_flag(
    "attacking", lambda act, card: (attack := act.duel.attack) and not attack.stopped and attack.attacker.here is card
)
_flag("attacked-unnegated", _stood)
_flag("being-tributed", lambda act, card: (by := act.duel.judged) and by.verb == "summon" and card in by.leaving)
_flag("banishes-itself", lambda act, card: has(act.duel, "banish-on-leaving", card))
_flag(
    "battled",
    lambda act, card: any(
        act.duel.log.is_within(each, "face-up") for each in act.duel.log.of_card(card, "battled", "turn")
    ),
)
_flag("doomed", lambda _, card: card.doomed)
_flag("equipped", lambda _, card: card.equipped)
_flag("negated", lambda _, card: card.negated)
_flag("spent", lambda _, card: card.spent)
_flag("yours", lambda act, card: card.controller is act.player)
_flag("summonable", lambda act, card: special_summon_refusal(act, card) is None)
_flag("normal-summonable", lambda _, card: not {"no-normal-summon"} & card.face.limits and not card.face.type.vanishes)


@word("kind")
def _kind(source: Source) -> Test:
    """A fighter that is used as an equip counts as whatever the ruleset's attaching type is."""
    game = source.game
    kinds = source.choices("kind", [name for name, kind in game.book.types.items() if kind.zone])
    as_equip = next((name for name, kind in game.book.types.items() if kind.zone == game.supports), None)
    supports = game.supports
    return lambda _, card: (as_equip if card.zone == supports != card.face.type.zone else card.face.kind) in kinds


@word("subtype")
def _subtype(source: Source) -> Test:
    wanted = source.choices("subtype", source.game.book.types)
    return lambda act, card: not wanted.isdisjoint(traits(act.duel, card, "subtype"))


def _values(source: Source) -> Callable[[Act], frozenset[str]]:
    """Words as written; one that the effect has bound stands for what was declared."""
    texts = source.texts()
    bound = texts & source.names
    return (lambda act: texts - bound | {act.bound[name] for name in bound}) if bound else lambda _: texts


def _trait(name: str, source: Source) -> Test:
    values = _values(source)
    return lambda act, card: not values(act).isdisjoint(traits(act.duel, card, name))


GENERAL.filters["name"] = lambda source: _trait("name", source)
GENERAL.filters["archetype"] = lambda source: _trait("archetype", source)
GENERAL.filters["declared-kind"] = lambda source: _trait("kind", source)
GENERAL.filters["property"] = lambda source: _trait(*source.value)


@word("stat")
def _stat(source: Source) -> Test:
    """A "?" is no number, except on the field."""
    name, wanted = source.value
    bounds = span(wanted, least=0, most=_HUGE)

    def test(act: Act, card: Card) -> bool:
        if name not in card.printed or (card.printed[name] is None and not card.showing):
            return False
        low, high = bounds(act)
        return low <= stat(act.duel, card, name) <= high

    return test


@word("face")
def _face(source: Source) -> Test:
    down = source.choice("face", ("up", "down")) == "down"
    return lambda _, card: (card.position == SET) == down


@word("position")
def _position(source: Source) -> Test:
    """`defense` includes a set fighter; add `face: up` to leave it out."""
    game = source.game
    wanted = source.choices("position", game.book.zones[game.fighters].positions)
    wanted |= {SET} if DEFENSE in wanted else set()
    return lambda _, card: card.zone == game.fighters and card.position in wanted


@word("form")
def _form(source: Source) -> Test:
    wanted = source.texts()
    return lambda _, card: card.form in wanted


@word("summoned")
def _summoned(source: Source) -> Test:
    wanted = source.texts()
    return lambda act, card: any(
        each.has("how", how) for each in act.duel.log.of_card(card, "arrived") for how in wanted
    )


@word("counters")
def _counters(source: Source) -> Test:
    kind = source.text()
    return lambda _, card: kind in card.counters


@word("noted")
def _noted(source: Source) -> Test:
    name = source.text()
    return lambda act, card: bool(noted(act.duel, card, name))


@word("noted-here")
def _noted_here(source: Source) -> Test:
    """The note was made by this very link."""
    key = f"note {source.text()}"
    return lambda act, card: any(each.act is act for each in applying(act.duel, key, card))


@word("attached-to")
def _attached_to(source: Source) -> Test:
    hosts = reference(source)
    return lambda act, card: card.host is not None and any(each.here is card.host for each in hosts(act))


@word("equipped-with")
def _equipped_with(source: Source) -> Test:
    test = card_test(source.of({**source.map, "hidden": True}), ("hidden",))
    return lambda act, card: any(each.host is card and each.equipped and test(act, each) for each in act.duel.field())


@word("except")
def _except(source: Source) -> Test:
    known = reference(source)
    return lambda act, card: (card, card.version) not in known(act)


@word("same")
def _same(source: Source) -> Test:
    """`same: {name: target}`: it shares that stat or property with those cards, wherever they now are."""
    book = source.game.book
    source.map.allow(["name", *book.stats, *book.properties])
    pairs = [(name, reference(source[name])) for name in source.map]
    return lambda act, card: all(shares(act, card, [each.card for each in known(act)], name) for name, known in pairs)


@word("not")
def _not(source: Source) -> Test:
    tests = [card_test(each.of({**each.map, "hidden": True}), ("hidden",)) for each in source]
    return lambda act, card: not any(test(act, card) for test in tests)


@word("any")
def _any(source: Source) -> Test:
    tests = [card_test(each, ("hidden",)) for each in source]
    return lambda act, card: any(test(act, card) for test in tests)
