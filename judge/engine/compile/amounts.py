"""Numbers that an effect works out: a literal, a name bound with `as`, or one word with `times`, `plus` and `half`."""

from __future__ import annotations

from collections.abc import Callable

from judge.engine.compile.selectors import selector
from judge.engine.compile.source import Source
from judge.engine.state.acts import Act
from judge.engine.state.board import Card
from judge.engine.state.definitions import Amount
from judge.engine.state.modifiers import original, stat
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.amounts.word
_SHARED = ("times", "plus", "half")


def amount(source: Source) -> Amount:
    value, stats = source.value, source.game.book.stats
    if type(value) is int:
        return lambda _: value
    if isinstance(value, str) and value in source.names:
        return lambda act: int(act.bound.get(value) or 0)
    if isinstance(value, dict) and (name := next((key for key in value if key in stats), None)):
        source.map.allow([name, "value", *_SHARED])
        base = _stat(source, name)
    else:
        _, build, argument = source.word("amount", source.game.words.amounts, _SHARED)
        base = build(argument)
    if not isinstance(value, dict) or value.keys().isdisjoint(_SHARED):
        return base
    times, half = source["times"].number(1), source["half"].flag()
    plus = amount(source["plus"] or source.of(0))
    return lambda act: ((base(act) + 1) // 2 if half else base(act)) * times + plus(act)


def span(source: Source, *, least: int, most: int) -> Callable[[Act], tuple[int, int]]:
    """An amount, or `{min, max}`."""
    if isinstance(source.value, dict) and source.value.keys() & {"min", "max"}:
        source.map.allow(("min", "max"))
        low, high = amount(source["min"] or source.of(least)), amount(source["max"] or source.of(most))
        return lambda act: (low(act), high(act))
    exact = amount(source)
    return lambda act: (exact(act),) * 2


def _counted(source: Source) -> Callable[[Act], list[Card]]:
    """A bare reference counts wherever its cards now are: a cost is gone by the time that it is measured."""
    chosen = selector(source)
    known = chosen.known
    return (lambda act: [each.card for each in known(act)]) if known else chosen.cards


def _stat(source: Source, name: str) -> Amount:
    """The sum over the cards. `value` is `current`, `original` or `printed`."""
    cards = _counted(source[name])
    which = source["value"].choice("value", ("current", "original", "printed")) if source["value"] else "current"
    if which == "printed":
        return lambda act: sum(card.printed.get(name) or 0 for card in cards(act))
    measure = stat if which == "current" else original
    return lambda act: sum(measure(act.duel, card, name) for card in cards(act))


@word("count", "distinct")
def _count(source: Source) -> Amount:
    cards = _counted(source)
    if source.beside("distinct").flag():
        return lambda act: len({card.name for card in cards(act)})
    return lambda act: len(cards(act))


@word("counters", "on")
def _counters(source: Source) -> Amount:
    kind, cards = source.text(), _counted(source.beside("on") or source.of("self"))
    return lambda act: sum(card.counters.get(kind, 0) for card in cards(act))


@word("life")
def _life(source: Source) -> Amount:
    players = source.players()
    return lambda act: sum(player.life for player in players(act))


@word("that-much")
def _that_much(source: Source) -> Amount:
    """The amount of the event that set this off; given a cause, only if it had that cause."""
    cause = source.text() if source else None
    return lambda act: sum(each.amount for each in act.events if cause is None or cause in each.facts.get("cause", ()))


GENERAL.amounts["last-strength"] = _that_much  # the amount of a battle's loss is the loser's first stat


@word("noted")
def _noted(source: Source) -> Amount:
    """What was noted on this card, as last known."""
    key = f"note {source.text()}"

    def value(act: Act) -> int:
        notes = [each for each in act.duel.modifiers.get(key, ()) if each.card is act.card]
        return int(notes[-1].value) if notes else 0

    return value


@word("setting")
def _setting(source: Source) -> Amount:
    name = source.choice("setting", source.game.ruleset.options)
    return lambda act: int(act.duel.option(name))


@word("number")
def _number(source: Source) -> Amount:
    return amount(source)


@word("this-turn", "that-were")
def _this_turn(source: Source) -> Amount:
    """How many cards you have `discarded` or `tributed` in this turn, `that-were` of some property values."""
    deeds, wanted = source.choices("deed", ("discarded", "tributed")), source.beside("that-were").texts()
    return lambda act: sum(
        (each.by if deed == "tributed" else each.player) is act.player
        and each.turn == act.duel.turn_number
        and wanted <= set(each.facts.get("had", ()))
        for deed in deeds
        for each in act.duel.log.events.get(deed, ())
    )


@word("own-turns")
def _own_turns(_: Source) -> Amount:
    """How many turns of yours have begun since the one in which you activated this card."""
    return lambda act: sum(
        (act.duel.turn_number - each.turn) // 2
        for each in act.duel.log.of_card(act.source, "activated")
        if each.has("how", "activation")
    )


@word("battle-damage")
def _battle_damage(source: Source) -> Amount:
    players = source.players()
    return lambda act: sum(act.duel.attack.damage.get(player, 0) for player in players(act)) if act.duel.attack else 0
