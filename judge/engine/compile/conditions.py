"""Conditions. A list must hold in all its parts; a bare word is one of the graph's guards."""

from __future__ import annotations

from judge.engine.compile.amounts import amount
from judge.engine.compile.selectors import selector
from judge.engine.compile.source import Source
from judge.engine.state.acts import Act
from judge.engine.state.definitions import Condition
from judge.engine.state.modifiers import forbidder
from judge.engine.state.vocabulary import GENERAL

word = GENERAL.conditions.word


def condition(source: Source) -> Condition | None:
    parts = [_one(each) for each in source]
    if len(parts) > 1:
        return lambda act: all(part(act) for part in parts)
    return parts[0] if parts else None


def _one(source: Source) -> Condition:
    if isinstance(source.value, str) and source.value not in source.game.words.conditions:
        guard = source.game.guard(source.value, source.place)
        return lambda act: guard(act.duel)
    _, build, argument = source.word("condition", source.game.words.conditions)
    return build(argument)


@word("exists")
def _exists(source: Source) -> Condition:
    cards = selector(source).cards
    return lambda act: bool(cards(act))


@word("none")
def _none(source: Source) -> Condition:
    cards = selector(source).cards
    return lambda act: not cards(act)


@word("is")
def _is(source: Source) -> Condition:
    """This card is still where it was, and fits."""
    return _exists(source.of({"of": "self", **source.map}))


@word("compare", "min", "max")
def _compare(source: Source) -> Condition:
    value = amount(source)
    low, high = (amount(bound) if bound else None for bound in (source.beside("min"), source.beside("max")))
    return lambda act: (low is None or value(act) >= low(act)) and (high is None or value(act) <= high(act))


@word("not")
def _not(source: Source) -> Condition:
    inner = condition(source) or (lambda _: True)
    return lambda act: not inner(act)


@word("any")
def _any(source: Source) -> Condition:
    parts = [part for each in source if (part := condition(each))]
    return lambda act: any(part(act) for part in parts)


@word("turn")
def _turn(source: Source) -> Condition:
    players = source.players()
    return lambda act: act.duel.turn in players(act)


@word("during")
def _during(source: Source) -> Condition:
    spans = source.choices("phase or step", source.game.spans)
    return lambda act: act.duel.phase in spans or bool(act.duel.node and spans & set(act.duel.node.point.within))


@word("not-done")
def _not_done(source: Source) -> Condition:
    """You have done none of these in this turn: `normal-summon`, `attack`, `battle`, `activate` and so on."""
    deeds = source.texts()
    return lambda act: (
        not any(
            act.duel.log.times(
                act.player,
                *{"turn-summon": ("uses-normal-summon",), "battle": ("enters-battle-phase",)}.get(
                    deed, ("summoned", deed.split("-")[0])
                ),
            )
            for deed in deeds
        )
    )


@word("attack")
def _attack(source: Source) -> Condition:
    """An attack has been made: `direct`, `on-a-card`, or on one that began the battle in a given position."""
    positions = source.game.book.zones[source.game.fighters].positions
    wanted = source.choices("kind of attack", ["direct", "on-a-card", *positions])

    def holds(act: Act) -> bool:
        attack = act.duel.attack
        return bool(attack and wanted & ({"on-a-card", attack.target_was} if attack.target else {"direct"}))

    return holds


@word("battling-as")
def _battling_as(source: Source) -> Condition:
    """This card is, or was, the `attacker` or the `attack-target` of the present battle."""
    known = source.game.words.references[source.choice("part in a battle", ("attacker", "attack-target"))]
    return lambda act: any(each.card is act.card for each in known(act))


@word("room")
def _room(source: Source) -> Condition:
    zone = source.choice("zone", source.game.book.zones)
    return lambda act: act.duel.room(act.player, zone, act.leaving) > 0


@word("may")
def _may(source: Source) -> Condition:
    """Nothing forbids you that deed outright."""
    deed = source.text()
    return lambda act: forbidder(act.duel, deed, None, act.player) is None


@word("granted")
def _granted(source: Source) -> Condition:
    """A lingering effect of yours with that word is in force."""
    key = source.choice("word", source.game.words.grants)
    return lambda act: any(
        each.effect is None and each.act.player is act.player for each in act.duel.modifiers.get(key, ())
    )
