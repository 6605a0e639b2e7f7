"""The card that an answer holds in spite of. A dispute is often about it, and no step that decides names it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from judge.engine.state.acts import Act, Step
from judge.engine.state.board import Card
from judge.engine.state.definitions import Effect
from judge.engine.state.duel import Duel, Modifier
from judge.language.tree import Grants
from judge.scenario.answers import Answer, mentioned
from judge.scenario.asks import Asked
from judge.scenario.board import Setup
from judge.scenario.ruling import Ruling
from judge.wording.clauses import SURPRISE, Clause
from judge.wording.sentences import Narrator

_HINDRANCES = ("cannot", "immune", "instead", "silence", "negated", "attack-cost", "attack-targets", "toll", "only-one")
"""How the keys begin of the grants that a player may expect to stop something."""
_PLAYS = ("activated", "summoning", "summoned", "card-set", "attack-declared")
_STEM = re.compile(r"\b[a-z]{5}")
"""So much is shared by the words for one deed, such as `destroy`, `destroyed` and `destruction`."""
_NOT_STOPPED = ("replays", "misses-timing")
"""What a hindrance would bring about, and not stop."""


class Bystander(NamedTuple):
    """`effect` is the one that might have stopped the `step` with that index, or else have negated a card."""

    card: Card
    effect: Effect | None
    step: int | None = None

    def has_acted(self, clauses: list[Clause], steps: list[Step]) -> bool:
        """Whether it is the stated cause of some surprise."""
        facts = [steps[index].facts for each in clauses if each.weight >= SURPRISE for index in each.indexes]
        facts += [each.why.facts for each in clauses if each.why]
        return any(getattr(each.get(key), "uid", None) == self.card.uid for each in facts for key in ("by", "instead"))

    def clause(self, narrator: Narrator, told: list[Clause], duel: Duel) -> Clause | None:
        """It follows the clause that gives the answer. None if what is *told* says enough, or it would mislead."""
        name, steps = narrator.the(self.card.mention), duel.steps
        if self.step is None:
            is_idle = self.effect and self.effect.kind == "automatic" and self.effect not in duel.exercised
            text = f"the effect of {name} that negates does not apply"
            return Clause("", text, SURPRISE, position=len(steps) + 1) if is_idle else None
        naming = [each for each in told if self.card.name in each.text]
        is_in_vain = any(steps[index].kind in ("no-result", "effect-negated") for e in told for index in e.indexes)
        if not told or is_in_vain or any(self.card.uid not in each.displaces for each in naming):
            return None
        answer = next((each for each in told if self.step in each.indexes), told[0])
        last = max(each.position for each in told if each is answer or each.subject == answer.subject != "")
        return Clause("", f"{'the effect of ' * bool(naming)}{name} does not stop it", SURPRISE, position=last + 0.25)


def bystander(ruling: Ruling, found: Answer) -> Bystander | None:
    """For a yes, what might have stopped it. For a card that is not negated, what might have negated it."""
    for asked, part in found.parts:
        if part.holds and part.steps and asked.word not in _NOT_STOPPED:
            return _Search(ruling, asked, part.steps[-1]).best()
        if part.holds is False and asked.word == "negated":
            return _negator(ruling, asked)
    return None


def _negator(ruling: Ruling, asked: Asked) -> Bystander | None:
    duel = ruling.duel
    assert duel
    fought = {card.uid for step in duel.steps if step.kind == "compared" for card in mentioned(step)}
    for card in (each for each in duel.cards if each.showing or each.uid in fought):
        if card.name not in duel.game.ruleset.cards or (asked.card and asked.card.fits(card)):
            continue
        for effect in (each for each in card.face.effects if each.kind in ("automatic", "continuous")):
            if effect.node and any(effect.node.terms("grants", "negated", "silence")):
                return Bystander(card, effect)
    return None


class _Search:
    """`index` is the step that shows the answer, and `deed` that step, or all those of its play."""

    def __init__(self, ruling: Ruling, asked: Asked, index: int) -> None:
        assert ruling.duel
        self.ruling, self.duel, self.steps, self.index = ruling, ruling.duel, ruling.steps, index
        end = index + 1
        if asked.word == "legal":
            later = (each.taken_at for each in ruling.plays if each.taken_at and each.taken_at > index)
            end = min(later, default=len(self.steps))
        self.deed, self.link = self.steps[index:end], _act_of(self.steps[index])
        plays = (each for each in self.deed if each.kind in _PLAYS)
        self.played = {
            card.uid for step in list(plays)[:1] for card in step.facts.get("cards") or mentioned(step)[:1]
        } | ({self.link.card.uid} if self.link and self.link.card else set())

    def best(self) -> Bystander | None:
        """A card with another part to play counts only if what it hinders is akin to the deed."""
        found = [each for key, some in self.duel.modifiers.items() if key.startswith(_HINDRANCES) for each in some]
        if found := [each for each in found if self._may_hinder(each)]:
            stems = set(_STEM.findall(" ".join(self._words())))
            kinship = {each: len(stems.intersection(_STEM.findall(each.grant.key))) for each in found}
            for each in sorted(found, key=lambda each: -kinship[each]):
                if (kinship[each] or not self._takes_part(each.act.source)) and self._was_in_force(each):
                    return Bystander(each.act.source, each.effect or each.act.effect, self.index)
        return self._chained() or self._laid_on()

    def _words(self) -> Iterator[str]:
        for step in self.deed:
            yield from (step.kind, *step.cites, *(self.ruling.rules_of(step) if step.kind == "card-set" else ()))
        if self.link and self.link.effect:
            yield from (*self.link.effect.words, *(pick.role for pick in self.link.effect.picks))

    def _may_hinder(self, modifier: Modifier) -> bool:
        card, to = modifier.act.card, modifier.grant.to
        if not card or card.name not in self.duel.game.ruleset.cards or card.uid in self.played:
            return False
        is_its_own_affair = modifier.card is card or (to is not None and to.is_self)
        is_void = card.face.type.vanishes or card in self.duel.negations
        return not (is_its_own_affair or is_void or (modifier.effect is None and self._also_allows(modifier.act)))

    def _takes_part(self, card: Card) -> bool:
        """It fights, is summoned or targeted, does something to another card, or changes a figure in a battle."""
        for step in self.steps:
            named = {each.uid for each in mentioned(step)}
            if step.kind in ("attack-declared", "summoning") and card.uid in named:
                return True
            if step.kind == "targeted" and any(each.uid == card.uid for each in step.facts["targets"]):
                return True
            if step.kind in ("summoning", "turned", "control") and step.actor and step.actor.card is card:
                return True
        layers = {key for keys in self.duel.game.layers.values() for key in keys}
        return not self.link and any(grant.key in layers for effect in card.face.effects for grant in effect.grants)

    def _also_allows(self, act: Act) -> bool:
        """What lingers from it gives leave as well, and so may be why the deed is possible."""
        others = (some for key, some in self.duel.modifiers.items() if not key.startswith((*_HINDRANCES, "note")))
        return any(each.act is act and each.effect is None for some in others for each in some)

    def _was_in_force(self, modifier: Modifier) -> bool:
        """Whether its card was face-up at the step, or else its lingering effect had begun."""
        card, before = modifier.act.source, self.steps[: self.index]
        if modifier.effect is None:
            return any(step.kind == "resolves" and step.facts["link"] is modifier.act for step in before)
        changes = [(i, shows) for i, step in enumerate(self.steps) if (shows := self._shows(step, card)) is not None]
        if earlier := [shows for i, shows in changes if i < self.index]:
            return earlier[-1]
        if not changes:
            return card.showing
        return Setup(self.duel.game, self.ruling.scenario.data).duel.cards[card.uid].showing

    def _shows(self, step: Step, card: Card) -> bool | None:
        """Whether *step* leaves *card* face-up on the field, if it changes that."""
        if step.kind not in ("summoning", "turned", "moved", "resolves", "card-set", "placed"):
            return None
        if all(each.uid != card.uid for each in step.facts.get("cards") or mentioned(step)[:1]):
            return None
        if step.kind == "resolves":
            link: Act = step.facts["link"]
            return True if link.effect and link.effect.kind == "activation" else None
        return step.kind not in ("moved", "card-set") and step.facts.get("position") != "set"

    def _chained(self) -> Bystander | None:
        """A later link that has got at the deed's card or its target first."""
        link, before = self.link, self.steps[: self.index]
        if not (link and link.card and link.number):
            return None
        start = next((i for i, step in enumerate(before) if _act_of(step) is link), self.index)
        at_stake = {card.uid for card in (link.source, *link.cards("target"))}
        for step in before[start:]:
            other = step.actor
            if not (other and other.card and other.number > link.number and other.card is not link.card):
                continue
            if other.card.name in self.duel.game.ruleset.cards and any(e.uid in at_stake for e in mentioned(step)):
                return Bystander(other.card, other.effect, self.index)
        return None

    def _laid_on(self) -> Bystander | None:
        """An effect of this turn that forbade something of a card which the deed has since used up."""
        used = {card.uid for step in self.deed if step.kind == "moved" for card in mentioned(step)}
        for step in takewhile(lambda each: each.kind != "turn-begins", reversed(self.steps[: self.index])):
            link: Act | None = step.facts["link"] if step.kind == "resolves" else None
            if link and link.card and link.effect and link.effect.node and not link.effect_negated:
                is_ban = link is not self.link and any(
                    grants.to and any(grants.terms("grants", "cannot")) for grants in link.effect.node.find(Grants)
                )
                if is_ban and any(each.uid in used for each in link.cards("target")):
                    return Bystander(link.card, link.effect, self.index)
        return None


def _act_of(step: Step) -> Act | None:
    return step.facts.get("link") or step.actor
