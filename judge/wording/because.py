"""The rules, or the words of a card, that decide a step. They are found from what the engine did."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile
from typing import NamedTuple

from judge.engine.state.acts import Act, Refusal, Step
from judge.engine.state.board import Card
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.game import Game
from judge.rulebook.superseding import as_source
from judge.scenario.ruling import Ruling
from judge.wording import cardtext
from judge.wording.refusals import attack_rights, charger, leave_from_hand

MOST = 3
_BY_OWN_TEXT = (
    *("condition-unmet", "limit-reached", "wrong-turn", "wrong-stage", "moment-not-now", "not-triggered"),
    *("wrong-link", "nothing-to-answer", "pick-unfit", "pick-count", "no-target", "no-cost", "cannot-pay"),
    *("no-materials", "would-do-nothing", "part-unmet", "wrong-zone"),
)
_RULE_BEFORE_TEXT = (
    *("target-gone", "must-remain", "effect-negated", "negates-summon", "replay", "attack-stops", "won"),
    "substituted",
)


class Ground(NamedTuple):
    rule: str
    statement: str
    basis: str
    source: str


def of_rule(game: Game, name: str) -> Ground:
    rule = game.ruleset.rules[name]
    return Ground(name, rule.statement, rule.basis, rule.source or as_source(game.ruleset.data))


def of_text(game: Game, face: Face, text: str) -> Ground:
    """It is cited under the rule that lets a card's text decide."""
    source = face.about("source") or game.ruleset.pool.rulings_address(face.name)
    (rule, *_) = game.ruleset.cite(("card-text",), None, None, {})
    return Ground(rule, f"{face.name}: {text}", "stated", source or f"The cards of {game.ruleset.title}")


def of_effect(game: Game, face: Face, effect: Effect, readings: Mapping[str, str] | None = None) -> Ground:
    return of_text(game, face, cardtext.effect_text(game, effect, readings=readings))


def first(game: Game, grounds: Iterable[Ground]) -> list[Ground]:
    """The rule that lets a card's text decide is left out once such a text stands under its id."""
    found: list[Ground] = []
    for ground in grounds:
        is_bare = ground.statement == game.ruleset.rules[ground.rule].statement
        if ground not in found and not (is_bare and any(each.rule == ground.rule for each in found)):
            found.append(ground)
        if len(found) == MOST:
            break
    return found


def with_text(game: Game, grounds: list[Ground], texts: Iterator[Ground], *, may_lead: bool) -> list[Ground]:
    """The first of *texts* may go before a general rule; not before a card's text, a setting, a reading or a window."""
    text = next(texts, None)
    if text is None or text in grounds[:1]:
        return grounds
    rules = game.book.rules
    is_general = grounds and grounds[0].rule in rules and grounds[0] == of_rule(game, grounds[0].rule)
    place = 0 if may_lead and is_general and not rules[grounds[0].rule].effects else 1
    return first(game, [*grounds[:place], text, *grounds[place:]])


class Grounds:
    """Each method gives the most decisive first."""

    def __init__(self, ruling: Ruling) -> None:
        assert ruling.game and ruling.duel
        self.ruling, self.game, self.duel = ruling, ruling.game, ruling.duel

    def cited(self, kinds: Iterable[str], point: str | None = None, within: str | None = None) -> Iterator[Ground]:
        """A setting or a reading goes first, since it is what another ruleset would change."""
        names = self.game.ruleset.cite(list(kinds), point, within, self.duel.readings)
        written = self.game.book.rules
        options = [name for name in names if (written[name].effects if name in written else "window." not in name)]
        return (of_rule(self.game, name) for name in dict.fromkeys((*options, *names)))

    def of_act(self, act: Act | None) -> Iterator[Ground]:
        """The text of the effect, unless it is a stand-in's, which nobody could be shown."""
        if act and act.card and act.card.face.rule:
            yield from self.of_card(act.card)
        elif act and act.card and act.effect and act.source.name in self.game.ruleset.cards:
            known = act.effect in act.source.face.effects
            yield from (
                [of_effect(self.game, act.source.face, act.effect, self.duel.readings)]
                if known
                else self.of_card(act.source)
            )

    def of_card(self, card: Card, *, lasting: bool = False) -> Iterator[Ground]:
        """The effects that a card used in this duel. With *lasting*, rather those that stay in force."""
        effects = [each for each in card.face.effects if each.steps or each.grants or each.kind == "procedure"]
        used = [each for each in effects if each in self.duel.exercised] or effects
        used = [each for each in used if lasting and (each.grants or each.pledges or "apply" in each.words)] or used
        if card.face.rule:
            yield of_rule(self.game, card.face.rule)
        elif card.name in self.game.ruleset.cards:
            yield from (of_effect(self.game, card.face, each, self.duel.readings) for each in used[:2])

    def of_deed(self, card: Card, word: str) -> Iterator[Ground]:
        """First the effects by which *card* might have done what is asked with *word*."""
        for each in card.face.effects:
            is_awaited = word == "activates" and each.kind == "trigger"
            if is_awaited or any(word.startswith(own.removesuffix("e")) for own in each.words):
                yield from self.of_part(card, each)
        yield from self.of_card(card)

    def of_part(self, card: Card, effect: Effect | None) -> Iterator[Ground]:
        """That effect, if it is printed on the card; else those that stay in force."""
        if effect and effect in card.face.effects and card.name in self.game.ruleset.cards:
            yield of_effect(self.game, card.face, effect, self.duel.readings)
        else:
            yield from self.of_card(card, lasting=True)

    def of_figures(self, battle: Step, cards: Iterable[Card] | None = None) -> Iterator[Ground]:
        """The effects by which the fighters, or those among *cards*, battle with other figures than the printed."""
        before = list(takewhile(lambda step: step is not battle, self.ruling.steps))
        for card, stat, figure in self._figures(battle):
            if figure == card.face.stats.get(stat) or (cards is not None and card not in cards):
                continue
            changes = [
                step.actor for step in before if step.kind == "stats-changed" and step.facts["card"].uid == card.uid
            ]
            yield from (ground for act in changes[-1:] for ground in self.of_act(act))
            modifiers = (each for key in self.game.layers.get(stat, ()) for each in self.duel.modifiers.get(key, ()))
            for each in modifiers:
                is_own = each.grant.to is not None and each.grant.to.is_self
                if each.effect in self.duel.exercised and (each.act.card is card or not is_own):
                    yield from self.of_part(each.act.source, each.effect)

    def _figures(self, battle: Step) -> Iterator[tuple[Card, str, int]]:
        facts = battle.facts
        yield self.duel.cards[facts["card"].uid], "atk" if facts["stat"] == "def" else facts["stat"], facts["power"]
        if facts["target"]:
            yield self.duel.cards[facts["target"].uid], facts["stat"], facts["against"]

    def _is_turned_by_figures(self, battle: Step) -> bool:
        """Whether the printed figures would give the battle another winner."""
        pairs = [(figure, card.face.stats.get(stat) or 0) for card, stat, figure in self._figures(battle)]
        (power, printed), (against, printed_against) = pairs[0], pairs[-1]
        return (power > against, power < against) != (printed > printed_against, printed < printed_against)

    def _of_cause(self, facts: dict[str, object]) -> Iterator[Ground]:
        for key in ("by", "instead"):
            if (uid := getattr(facts.get(key), "uid", None)) is not None:
                yield from self.of_card(self.duel.cards[uid], lasting=True)

    def _of_ban(self, card: Card) -> Iterator[Ground]:
        """Its effects that have forbidden something, which go before its other lasting ones."""
        for each in card.face.effects:
            if each in self.duel.exercised and any(grant.key.startswith("cannot") for grant in each.grants):
                yield from self.of_part(card, each)

    def of_refusal(self, why: Refusal, card: Card | None, effect: Effect | None, point: str | None) -> Iterator[Ground]:
        by = self.duel.cards[uid] if (uid := getattr(why.facts.get("by"), "uid", None)) is not None else None
        yield from self._of_ban(by) if by else ()
        yield from self._of_cause(why.facts)
        if by and by.face.rule:
            return
        if rights := attack_rights(why):  # the rule of one attack does not hold for this card
            yield from (ground for each in rights for ground in self.of_part(each.act.source, each.effect))
            yield from self.cited(["further-attack"])
            return
        if charge := charger(why):
            yield from self.of_part(charge.act.source, charge.effect)
        limited = self.duel.cards[why.facts["limited"].uid] if why.facts.get("limited") else None
        for each in filter(None, [card if why.kind == "summon-limit" else limited]):
            if texts := cardtext.limits(each.face):
                yield of_text(self.game, each.face, " ".join(texts))
        if any(each in self.game.ruleset.options for each in why.cites):
            yield next(self.cited(why.cites, point))
        if card and why.kind in ("must-be-set", "not-from-hand") and (leave := leave_from_hand(card)):
            yield of_effect(self.game, card.face, leave, self.duel.readings)
        if card and effect and why.kind in _BY_OWN_TEXT and card.name in self.game.ruleset.cards:
            yield of_effect(self.game, card.face, effect, self.duel.readings)
        if why.facts.get("arriving"):
            yield from self.cited(["negates-summon"])
        windows = [each for each in why.cites if each.startswith("window")]
        yield from self.cited([*windows, why.kind, *why.cites], why.facts.get("point") or point)

    def of_step(self, step: Step) -> Iterator[Ground]:
        facts, why = step.facts, step.facts.get("why")
        if isinstance(why, Refusal):
            act: Act | None = why.facts.get("act")
            card = act.card if act else self.duel.cards[facts["card"].uid] if "card" in facts else None
            yield from self.of_refusal(why, card, act.effect if act else facts.get("effect"), step.point)
            return
        link: Act | None = facts.get("link") or step.actor
        specific = [each for each in step.cites[1:] if each not in ("point", "outer", "window")]
        rules = list(self.cited([*specific, step.kind, *step.cites], step.point, step.within))
        yield from self._of_cause(facts)
        if facts.get("cause") == "battle":
            yield from self._of_battle(step)
        if step.kind == "activated":
            yield from self._of_activation(step)
        if step.kind == "summoning" and "own-summon" in step.cites:
            card = self.duel.cards[facts["cards"][0].uid]
            ways = [each for each in card.face.effects if each.kind == "procedure"]
            for way in ([each for each in ways if each in self.duel.exercised] or ways)[:2]:
                yield from self.of_part(card, way)
        if step.kind in _RULE_BEFORE_TEXT or any(each in self.game.ruleset.options for each in specific):
            yield rules[0]
        yield from self.of_act(link)
        yield from rules

    def _of_battle(self, result: Step) -> Iterator[Ground]:
        """The rule by which the battle was worked out, after any that turned it into damage."""
        before = list(takewhile(lambda step: step is not result, self.ruling.steps))
        for step in reversed(before):
            if step.kind == "compared" and (result.kind == "damage" or self._is_turned_by_figures(step)):
                yield from islice(self.of_figures(step), 2)
            if step.kind == "compared" or (step.kind in ("piercing", "berserk") and result.kind == "damage"):
                yield next(self.of_step(step))
            if step.kind == "compared":
                return

    def _of_activation(self, step: Step) -> Iterator[Ground]:
        """Where few things may be activated, or this one only by a privilege, it is the window that decides."""
        node, effect = self.game.nodes.get(step.point or ""), step.facts["effect"]
        if any(each in self.game.ruleset.options for each in step.cites):
            return
        link: Act = step.facts["link"]
        if node and not node.point.within and sum(each.index == effect.index for each in link.source.face.effects) > 1:
            yield from self.of_act(link)  # which of its options is used matters more
        if node and effect.kind != "trigger" and not effect.when:
            is_privileged = node.admits & effect.classes and not node.point.rests
            if is_privileged or (step.facts["after"] is None and not effect.answers and not node.point.rests):
                yield from self.cited(["window"], step.point)
            elif step.facts["after"] and not effect.answers:
                yield next(self.cited(["too-slow"], step.point))
