"""Words about chain links: which of them an effect `answers`, and negating them, a summon or an attack."""

from __future__ import annotations

from judge.engine.compile.compiler import Compiler
from judge.engine.compile.expressions import MANY
from judge.engine.compile.words.filters import kind_in
from judge.engine.flow.instructions import candidates, certain
from judge.engine.flow.primitives import present
from judge.engine.mechanics.combat import stop
from judge.engine.state.acts import Act
from judge.engine.state.board import SET, Card, mentions
from judge.engine.state.definitions import Action, Effect
from judge.engine.state.vocabulary import GENERAL, LinkTest
from judge.language import grammar as g
from judge.language.say import Say
from judge.language.shapes import FLAG, NOTHING, Each, Many, OneOf, Value
from judge.language.tree import Term

word = GENERAL.link_filters.define


@word("kind", Many(g.KIND))
def _kind(term: Term, c: Compiler) -> LinkTest:
    """The kind of card that it was as it was activated: a fighter used as an equip acts as a spell."""
    kind = kind_in(c.game)
    return lambda _, link: kind(link.source, link.origin) in term.value


@word("card", g.HIDDEN_FILTERS, "of {}")
def _card(term: Term, c: Compiler) -> LinkTest:
    """Its card fits."""
    test = c.filters(term.value)
    return lambda act, link: test(act, link.source)


@word("card-activation", FLAG)
def _card_activation(term: Term, c: Compiler) -> LinkTest:
    """It is the activation of a card itself."""
    wanted: bool = term.value
    return lambda _, link: (link.effect is not None and link.effect.kind == "activation") == wanted


@word("by", g.YOU, "by {}")
def _by(term: Term, c: Compiler) -> LinkTest:
    """It is that player's."""
    players = c.players(term.value)
    return lambda act, link: link.player in players(act)


@word("from", g.ZONES)
def _from(term: Term, c: Compiler) -> LinkTest:
    """It was activated there. A support itself is activated on the field, even out of the hand."""
    zones, supports = term.value, c.game.supports
    return lambda _, link: (supports if link.effect and link.effect.kind == "activation" else link.origin) in zones


@word("other", NOTHING)
def _other(_: Term, __: Compiler) -> LinkTest:
    """It is another card's."""
    return lambda act, link: link.card is not act.card


@word("could", Many(OneOf("action", lambda scope: scope.words.actions)), "that could {}")
def _could(term: Term, c: Compiler) -> LinkTest:
    """The effect has one of these action words anywhere in it."""
    words = {*term.value, *(["summon-token"] if "special-summon" in term.value else [])}
    return lambda _, link: link.effect is not None and not words.isdisjoint(link.effect.words)


@word("moves-from", g.ZONES, "that would move a card out of {}")
def _moves_from(term: Term, c: Compiler) -> LinkTest:
    """Whatever is picked, it will take a card out of these zones."""
    zones = term.value

    def test(_: Act, link: Act) -> bool:
        for instruction in certain(link.effect.steps if link.effect else ()):
            action = instruction.action
            if action and action.selector and (action.sends_to or action.room):
                there = [card.zone in zones for card in action.selector.cards(link)]
                if any(there) and (action.selector.is_reference or not action.selector.picks):
                    return True
        return False

    return test


def _triggering(term: Term, say: Say) -> str:
    return "that triggers on being " + " or ".join(f"{say.value(how)} {moment}" for moment, how in term.value.items())


@word("triggered-by", Each(OneOf("moment", lambda scope: scope.book.moments), Many(Value("how"))), _triggering)
def _triggered_by(term: Term, c: Compiler) -> LinkTest:
    """It is a trigger of that moment, which came about in that way."""
    wanted = {moment: frozenset(how) for moment, how in term.value.items()}
    return lambda _, link: any(
        wanted.get(each.moment, frozenset()) & set(each.facts.get("how", ())) for each in link.events
    )


@word("targets", g.CARDS, "that targets {:a}")
def _targets(term: Term, c: Compiler) -> LinkTest:
    """It targets a card that fits."""
    matches = c.cards(term.value).matches
    return lambda act, link: any(matches(act, card) for card in present(link.bound.get("target", ())))


@word("target-count", g.SPAN, "with {:target(s)}")
def _target_count(term: Term, c: Compiler) -> LinkTest:
    """It targets so many cards."""
    bounds = c.span(term.value, 0, MANY)
    return lambda act, link: bounds(act)[0] <= len(link.bound.get("target", ())) <= bounds(act)[1]


@word("destroys", g.ONE_CARD, "that is certain to destroy {:at-least}")
def _destroys(term: Term, c: Compiler) -> LinkTest:
    """As things stand it is certain to destroy `count` such cards, whatever its controller then picks."""
    chosen = c.cards(term.value)
    matches = chosen.matches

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
        return total >= chosen.bounds(act)[0]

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


for _name, _what in (("negate-activation", "activation"), ("negate-effect", "effect")):
    _define = GENERAL.actions.define(
        _name, NOTHING, f"negate that {_what}", doc=f"Negates the answered link's {_what}."
    )
    _define(lambda term, _: _negation(whole=term.word == "negate-activation"))


@GENERAL.actions.define("negate-summon", NOTHING, "negate the summon")
def _negate_summon(_: Term, __: Compiler) -> Action:
    """Of the one under way."""

    def run(act: Act, _: list[Card]) -> bool:
        summon = act.duel.summon
        if summon is None or summon.failed:
            return False
        summon.failed = True
        act.duel.note("negates-summon", cards=mentions(summon.cards))
        return True

    return Action(run)


@GENERAL.actions.define("negate-attack", NOTHING, "negate the attack")
def _negate_attack(_: Term, __: Compiler) -> Action:
    """Of the one under way."""

    def run(act: Act, _: list[Card]) -> bool:
        attack = act.duel.attack
        if attack is None or attack.stopped or attack.in_damage_step or attack.calculated:
            return False
        act.duel.record("attack-negated", attack.attacker.card)
        stop(act.duel, "attack-negated")
        return True

    return Action(run)


@GENERAL.actions.define("end-battle-phase", NOTHING, "end the battle phase")
def _end_battle_phase(_: Term, __: Compiler) -> Action:
    """Of the one under way."""

    def run(act: Act, _: list[Card]) -> bool:
        duel = act.duel
        duel.record("ends-battle-phase", None, duel.turn)
        duel.note("battle-ended")
        if duel.attack and not duel.attack.stopped:
            stop(duel, "battle-ended")
        return True

    return Action(run)


def _acts_on_itself(effect: Effect, word: str) -> bool:
    return any(each.word == word and each.node.cards and each.node.cards.is_self for each in effect.steps)


GENERAL.classes.update({
    "ignition": lambda _, effect: effect.kind == "ignition",
    "summons-itself": lambda _, effect: effect.kind == "trigger" and _acts_on_itself(effect, "special-summon"),
    "self-destruction": lambda _, effect: effect.kind == "automatic" and _acts_on_itself(effect, "destroy"),
})  # fmt: skip
