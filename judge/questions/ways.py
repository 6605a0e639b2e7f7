"""One way in which cards meet: what tells it from another, and how likely a player is to ask about it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from judge.engine.state.acts import Refusal
from judge.questions.staging.meetings import AFTER, ANSWER, IN_FORCE, PART, REPLY, Meeting
from judge.questions.staging.playing import OF_THE_STAGING, Staged, smallest
from judge.questions.staging.sketch import Piece, face_named, refs_in
from judge.scenario.answers import mentioned
from judge.scenario.ruling import Ruling
from judge.wording.headline import headline

DULL = 6.0
"""The remoteness from which a way is not worth listing."""
_SURPRISES = (
    *("does-not-activate", "negates-activation", "negates-effect", "negates-summon", "effect-negated"),
    *("target-gone", "no-result", "replay", "unaffected"),
)
_UNTOLD = (
    "simultaneous",
    "chain-resolves",
    "expired",
    "trigger-held",
    "targeted",
    "picked",
    "attack-declared",
    "target-selected",
    "summoning",
)
_UNTELLING = (
    *OF_THE_STAGING,
    *("no-cost", "no-direct-attack", "too-few-tributes", "already-activated"),
    *("cannot-pay", "no-materials", "must-be-set"),
)
"""Refusals that tell of a board badly built, unless a card in force brought them about."""
_OF_THE_LINK = ("not-admitted", "too-slow", "unanswerable", "no-chain-here", "wrong-link", "untargetable", "forbidden")
"""Refusals of an answer that depend on what it answers."""
_BRINGS_ABOUT = {"summoned-cards": "summoning", "attacker": "attack-declared", "attack-target": "attack-declared"}
"""For what a moment is about, the step after which a player may think that it has come."""


class Deed(NamedTuple):
    """A step, with the named card whose effect it is and the named cards that it is about, each by its piece's key."""

    kind: str
    doer: int | None
    cards: frozenset[int]
    detail: Hashable

    @property
    def is_shared(self) -> bool:
        """Whether it is something that one named card does to another."""
        is_a_list = self.kind in ("activated", "simultaneous", "chain-resolves") or (self.kind, self.doer) == (
            "moved",
            None,
        )
        return not is_a_list and len({self.doer, *self.cards} - {None}) > 1


def deeds(staged: Staged) -> Iterator[Deed]:
    duel, called = staged.ruling.duel, staged.sketch.called()
    keys = {called[each.key]: each.key for each in staged.sketch.named()}
    named = {card.uid: keys[name] for card in (duel.cards if duel else ()) if (name := card.label or card.name) in keys}
    for step in staged.ruling.steps:
        facts, why = step.facts, step.facts.get("why")
        act = step.actor or facts.get("link") or getattr(why, "facts", {}).get("act")
        doer = named.get(act.card.uid) if act and act.card else None
        cards = frozenset(named[each.uid] for each in mentioned(step) if each.uid in named)
        effect = facts.get("effect") if step.kind == "activated" else None
        detail: Hashable = getattr(why, "kind", why), facts.get("zone")
        if effect:
            about = (each.card.card.uid for each in facts["link"].events if each.card)
            node = staged.sketch.game.nodes.get(step.point or "")
            steps = tuple(node.point.within) if node and facts["after"] else None
            detail = effect.word or effect.index, any(named.get(uid, doer) != doer for uid in about), steps
        if doer or cards:
            yield Deed(step.kind, doer, cards, detail)


@dataclass(eq=False)
class Way:
    """`staged` is what came of a `meeting` with the cards of the way `before`, if there is more than one card."""

    meeting: Meeting
    staged: Staged
    before: Way | None = None

    @property
    def data(self) -> dict[str, Any]:
        return self.staged.data

    @property
    def ruling(self) -> Ruling:
        return self.staged.ruling

    @cached_property
    def deeds(self) -> list[Deed]:
        return list(deeds(self.staged))

    @cached_property
    def _refusal(self) -> Refusal | None:
        """Why a play is illegal, or why an answer could be used only once the chain was over."""
        to, ruling = self.meeting.to, self.ruling
        is_late = to and not to.is_filler and not self._is_chained and ruling.verdict == "legal"
        last = next(
            (each for each in ruling.plays[::-1] if each.card and each.card.name == self.meeting.card.name), None
        )
        return ruling.reason or (last.unchained if is_late and last else None)

    @cached_property
    def _is_chained(self) -> bool:
        """Whether the card that came in shares a chain with another named one."""
        name, names = self.meeting.card.name, [each.name for each in self.staged.sketch.named()]
        links = ([each for each in chain if each in names] for chain in self.ruling.chains)
        return any(
            name in chain and (len(set(chain)) > 1 or chain.count(name) == names.count(name) > 1) for chain in links
        )

    @cached_property
    def _is_standing(self) -> bool:
        """Whether the card is there from the start, with an effect that holds for more than itself."""
        face = face_named(self.staged.sketch.game, self.meeting.card.name)
        grants = (grant for each in face.effects if each.kind == "continuous" for grant in each.grants)
        return self.meeting.way == IN_FORCE and any(not (each.to and each.to.is_self) for each in grants)

    @cached_property
    def _changes_things(self) -> bool:
        """Whether the earlier cards now do, or undergo, other things than they did."""
        earlier = {each.key for each in self.before.staged.sketch.named()} if self.before else set()

        def theirs(way: Way) -> list[object]:
            told = (each for each in way.deeds if each.kind not in _UNTOLD and each.kind != "resolves")
            told = (
                each for each in told if each.doer in earlier or (each.cards & earlier and each.kind != "activated")
            )
            return [(each.kind, each.kind != "activated" and each.detail) for each in told]

        return self.before is not None and theirs(self) != theirs(self.before)

    @cached_property
    def _users(self) -> list[Piece]:
        """The other named cards that use an effect."""
        doers = {each.doer for each in self.deeds} - {self.meeting.card.key}
        return [each for each in self.staged.sketch.named() if each.key in doers]

    @cached_property
    def _active(self) -> set[int | None]:
        """The named cards whose effects are used, apply, or would be expected to."""
        assert self.ruling.duel
        applied = {effect.card for effect in self.ruling.duel.exercised}
        active = {each.doer for each in self.deeds} | {
            each.key for each in self.staged.sketch.named() if each.name in applied
        }
        active |= {key for each in self.deeds if each.kind == "does-not-activate" for key in each.cards}
        return active | ({self.meeting.card.key} if self._is_standing else set())

    @cached_property
    def _bears(self) -> bool:
        """Whether one card does something to another, is used for it, changes what it does, or vies with it."""
        card, plays = self.meeting.card, self.staged.sketch.plays
        is_used = any(card.ref in refs_in(each)[: 1 if "attack" in each else None] for each in plays)
        boosters = {each.doer for each in self.deeds if each.kind == "stats-changed"} - {None}
        return (
            (len(boosters) > 1 and any("attack" in each for each in plays))
            or any(each.is_shared and card.key in (each.doer, *each.cards) for each in self.deeds)
            or (self.meeting.way == PART and is_used and bool(self._users))
            or (self.meeting.way != AFTER and self._changes_things and card.key in self._active)
        )

    @cached_property
    def _is_surprising(self) -> bool:
        """Whether something fails that did not before, or that the card which came in has a part in."""
        before, key = self.before.deeds if self.before else [], self.meeting.card.key
        return any(each.kind in _SURPRISES and (each not in before or key in each.cards) for each in self.deeds)

    @cached_property
    def remoteness(self) -> float | None:
        """0 for what everybody asks: both cards use their effects, at one time, and one bears on the other.

        None if the board shows nothing about these cards.
        """
        ruling, way, sketch = self.ruling, self.meeting.way, self.staged.sketch
        if self.before is None or ruling.verdict not in ("legal", "illegal") or (way == REPLY and self._refusal):
            return None
        present = self._active.union(*(each.cards for each in self.deeds))
        is_early = way == AFTER and self.deeds[: len(self.before.deeds)] != self.before.deeds
        if is_early or any(each.key not in present for each in sketch.named()):
            return None
        idle = [face_named(sketch.game, each.name).effects for each in sketch.named() if each.key not in self._active]
        clutter = sum(1.5 if all(each.number for each in effects) else 0.7 for effects in idle if effects)
        clutter += 0.1 * len(ruling.plays) + 0.03 * len(sketch.pieces)
        clutter += 0.8 * sum(each.verb == "phase" for each in ruling.plays)
        clutter += 0.3 * sum(each.role == "tool" for each in sketch.pieces)
        if why := self._refusal:
            far = self._of_refusal(why)
            return None if far is None else far * (1 + self.meeting.oddity) + clutter
        together = self._is_chained or (self._is_standing and bool(self._users))
        if not (self._bears or together):
            return None if way == AFTER else DULL + clutter
        return (
            2 * (not self._bears) + (0 if self._bears and self._is_surprising else 0.5 if together else 2.5) + clutter
        )

    def _of_refusal(self, why: Refusal) -> float | None:
        """The earlier plays were legal by themselves, so if one is refused now, the card that came in is why."""
        way, sketch, to = self.meeting.way, self.staged.sketch, self.meeting.to
        names_one = why.facts.get("named") in self.staged.cards
        if why.facts.get("by") or why.facts.get("limited") or (self._is_standing and why.kind != "no-direct-attack"):
            return 0.5 if way != PART else 2.5
        if way in (AFTER, IN_FORCE) or why.kind in _UNTELLING or (why.facts.get("named") and not names_one):
            return None
        if way != ANSWER:
            return 1.0 if self._is_surprising else 4.0 if names_one else None
        effect = why.facts["act"].effect if "act" in why.facts else None
        awaited = {
            _BRINGS_ABOUT.get(sketch.game.moment(each.moment).about or "") for each in (effect.when if effect else ())
        }
        if awaited:
            has_come = any(each.kind in awaited for each in self.ruling.steps)
            return 2.5 if has_come and (why.kind != "not-admitted" or "summoning" in awaited) else DULL
        if why.kind in _OF_THE_LINK and to and not to.is_filler:
            return 2.5
        zones = effect.node.target.zones if effect and effect.node and effect.node.target else ()
        cards = self.ruling.duel.cards if self.ruling.duel else ()
        return (
            4.5
            if any((each.label or each.name) == why.facts.get("named") and each.zone in zones for each in cards)
            else DULL
        )

    @cached_property
    def key(self) -> Hashable:
        """Equal for ways that differ only in fillers, in who holds what, or in what led up to them."""
        names: dict[int | None, str] = {each.key: each.name for each in self.staged.sketch.named()}
        if why := self._refusal:
            act = why.facts.get("act")
            return why.kind, act and act.card and act.card.name
        told = [
            (each.kind, names.get(each.doer), frozenset(names[key] for key in each.cards), each.detail)
            for each in self.deeds
            if each.kind not in _UNTOLD
            and (each.kind in ("activated", *_SURPRISES) or each.is_shared or (self.before is None and each.doer))
        ]
        return tuple(dict.fromkeys(told)), frozenset(map(names.get, self._active - {None}))

    def scenario(self) -> dict[str, Any]:
        """The smallest board for it, with what it asks."""
        data, card, to = smallest(self.staged).data, self.meeting.card.name, self.meeting.to
        if self.ruling.reason:
            return {"question": "Is that legal?", "asks": "legal", **data}
        links = [each.facts["effect"] for each in self.ruling.steps if each.kind == "activated"]
        if self.before is None:
            return data
        if self._is_chained and all(each.kind == "trigger" for each in links if each.card in self.staged.cards):
            return {"asks": "order", **data}
        if (
            not self._refusal
            and self._users
            and any(each.steps for each in links if each.card == self._users[0].name)
            and self.meeting.card.key in self._active
            and card not in headline(self.ruling).text
        ):
            user = self._users[0].name  # the ruling is that the card makes no difference to it
            return {"question": f"Does {user} still work?", "asks": {"works": user}, **data}
        if to and (self._refusal or (self._is_chained and not self._bears and not to.is_filler)):
            return {"question": "May it be chained?", "asks": {"chained": card, "to": to.name}, **data}
        return data
