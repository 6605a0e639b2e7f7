"""Words about chain links: which of them an effect `answers`, and negating them, a summon or an attack."""

from __future__ import annotations

from judge.engine.compile.selectors import card_test, selector
from judge.engine.compile.source import Source
from judge.engine.flow.instructions import candidates, certain
from judge.engine.flow.primitives import present
from judge.engine.mechanics.combat import stop
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, mentions
from judge.engine.state.definitions import Action
from judge.engine.state.vocabulary import GENERAL, LinkTest

word = GENERAL.link_filters.word


def link_test(source: Source) -> LinkTest:
    """A mapping must hold in all its keys; of a list, any one mapping."""
    table = source.game.words.link_filters
    alternatives = []
    for each in source:
        each.map.allow(table)
        alternatives.append([table[key](each[key]) for key in each.map])
    return lambda act, link: any(all(test(act, link) for test in tests) for tests in alternatives)


@word("kind")
def _kind(source: Source) -> LinkTest:
    """The kind of card that it was as it was activated: a fighter used as an equip acts as a spell."""
    game = source.game
    kinds = source.choices("kind", [name for name, kind in game.book.types.items() if kind.zone])
    as_equip = next((name for name, kind in game.book.types.items() if kind.zone == game.supports), None)
    return lambda _, link: (
        (as_equip if link.origin == game.supports != link.source.face.type.zone else link.source.face.kind) in kinds
    )


@word("card")
def _card(source: Source) -> LinkTest:
    test = card_test(source.of({**source.map, "hidden": True}), ("hidden",))
    return lambda act, link: test(act, link.source)


@word("card-activation")
def _card_activation(source: Source) -> LinkTest:
    wanted = source.flag()
    return lambda _, link: (link.effect is not None and link.effect.kind == "activation") == wanted


@word("by")
def _by(source: Source) -> LinkTest:
    players = source.players()
    return lambda act, link: link.player in players(act)


@word("from")
def _from(source: Source) -> LinkTest:
    """A spell or trap card is activated on the field, even out of the hand."""
    zones, supports = source.zones(), source.game.supports
    return lambda _, link: (supports if link.effect and link.effect.kind == "activation" else link.origin) in zones


@word("other")
def _other(_: Source) -> LinkTest:
    return lambda act, link: link.card is not act.card


@word("could")
def _could(source: Source) -> LinkTest:
    """The effect has one of these action words anywhere in it."""
    words = source.choices("action", source.game.words.actions)
    return lambda _, link: link.effect is not None and not words.isdisjoint(link.effect.words)


@word("moves-from")
def _moves_from(source: Source) -> LinkTest:
    """Whatever is picked, it will take a card out of these zones."""
    zones = source.zones()

    def test(_: Act, link: Act) -> bool:
        for instruction in certain(link.effect.steps if link.effect else ()):
            action = instruction.action
            if action and action.selector and (action.sends_to or action.room):
                there = [card.zone in zones for card in action.selector.cards(link)]
                if any(there) and (action.selector.is_reference or not action.selector.picks):
                    return True
        return False

    return test


@word("triggered-by")
def _triggered_by(source: Source) -> LinkTest:
    """`{MOMENT: HOW}`: it is a trigger of that moment."""
    source.map.allow(source.game.book.moments)
    wanted = {moment: source[moment].texts() for moment in source.map}
    return lambda _, link: any(
        wanted.get(each.moment, frozenset()) & set(each.facts.get("how", ())) for each in link.events
    )


@word("targets")
def _targets(source: Source) -> LinkTest:
    """`only: true` asks that it targets exactly one card."""
    only = source["only"].flag()
    matches = selector(source.of({key: value for key, value in source.map.items() if key != "only"})).matches

    def test(act: Act, link: Act) -> bool:
        targets = present(link.bound.get("target", ()))
        return any(matches(act, card) for card in targets) and not (only and len(link.bound["target"]) > 1)

    return test


@word("destroys")
def _destroys(source: Source) -> LinkTest:
    """As things stand it is certain to destroy `count` such cards, whatever its controller then picks."""
    needed = source["count"].number(1)
    matches = selector(source.of({key: value for key, value in source.map.items() if key != "count"})).matches

    def test(act: Act, link: Act) -> bool:
        total = 0
        for instruction in certain(link.effect.steps if link.effect else ()):
            action = instruction.action
            if instruction.word == "destroy" and action and action.selector:
                cards = [
                    card for card in candidates(link, action) if _would_be_there(link, card, action.selector.hidden)
                ]
                taken = min(action.selector.bounds(link)[0], len(cards)) if action.selector.picks else len(cards)
                total += max(0, taken - sum(not matches(act, card) for card in cards))
        return total >= needed

    return test


def _would_be_there(link: Act, card: Card, hidden: bool) -> bool:
    """A card whose summon or activation is negated was never on the field, and a hidden one is not known to fit."""
    answered = link.answered
    unplayed = answered and answered.card is card and answered.effect and answered.effect.kind == "activation"
    negates = link.effect is not None and "negate-activation" in link.effect.words
    return not (card.arriving or (unplayed and negates) or (hidden and card.position == SET))


def _negation(*, whole: bool) -> Action:
    def run(act: Act, _: list[Card]) -> bool:
        link = act.answered
        if link is None or link.resolved or link.number != act.number - 1 or link.activation_negated:
            return False
        link.activation_negated, link.effect_negated = whole, True
        if whole and link.here and link.effect and link.effect.kind == "activation":
            link.source.arriving = link.source.spent = True
        act.duel.note("negates-activation" if whole else "negates-effect", card=link.source.mention, number=link.number)
        return True

    return Action(run)


GENERAL.actions["negate-activation"] = lambda _: _negation(whole=True)
GENERAL.actions["negate-effect"] = lambda _: _negation(whole=False)


@GENERAL.actions.word("negate-summon")
def _negate_summon(_: Source) -> Action:
    def run(act: Act, _: list[Card]) -> bool:
        summon = act.duel.summon
        if summon is None or summon.failed:
            return False
        summon.failed = True
        act.duel.note("negates-summon", cards=mentions(summon.cards))
        return True

    return Action(run)


@GENERAL.actions.word("negate-attack")
def _negate_attack(_: Source) -> Action:
    def run(act: Act, _: list[Card]) -> bool:
        attack = act.duel.attack
        if attack is None or attack.stopped or attack.in_damage_step or attack.calculated:
            return False
        act.duel.record("attack-negated", attack.attacker.card)
        stop(act.duel, "attack-negated")
        return True

    return Action(run)


@GENERAL.actions.word("end-battle-phase")
def _end_battle_phase(_: Source) -> Action:
    def run(act: Act, _: list[Card]) -> bool:
        duel = act.duel
        duel.record("ends-battle-phase", None, duel.turn)
        duel.note("battle-ended")
        if duel.attack and not duel.attack.stopped:
            stop(duel, "battle-ended")
        return True

    return Action(run)
