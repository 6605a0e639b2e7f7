"""When, with what and on what each play of a board was made."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from judge.questions.ask.deeds import does_strictly, verbs_of
from judge.questions.ask.frame import PLAY, Frame, Who
from judge.questions.ask.record import Record, Use

_HOW = {"normal": ("normal-summon",), "special": ("special-summon",), "flip": ("flip-summon", "flip")}
BY_HAND = {"summon": ["normal"], "peek": ["normal"], "special_summon": ["special"], "flip_summon": ["flip"]}


class Circumstances:
    """`bases` has what all the frames of each use share."""

    def __init__(self, record: Record) -> None:
        self.record, self.game, self.steps, self.cards = record, record.game, record.steps, record.cards
        self.bases = {use: self._base(use) for use in record.uses}

    def _times(self, index: int, point: str | None = None) -> set[object]:
        step, moment = self.record.step(index), self.record.before(index + 1)
        nodes = [e for e in self.game.nodes.values() if point in e.names] if point else []
        nodes = nodes or [self.game.nodes[each] for each in [step.point] if each]
        is_first = self.record.data.get("turn_number", 2) + moment.turn == 1
        return {
            f"turn={moment.player}",
            *(f"at={e}" for node in nodes for e in node.names | node.spans),
            is_first and "first-turn",
        }

    def has_reached(self, time: str) -> bool:
        return any(
            f"at={time}" in self._times(e) or self.steps[e].facts.get("phase") == time for e in range(len(self.steps))
        )

    def _parts(self, use: Use) -> set[object]:
        """What the use is to the cards in it: their attack, their summon, their search."""
        revives = does_strictly(self.cards[use.card].own_face, "revive")
        verbs = (verbs_of(each, strictly=revives) | verbs_of(each, paid=True) for each in use.effects)
        parts = {"effect"}.union(*verbs)
        if use.verb == "attack":
            parts = {"attack", "burn", *(() if use.targets else ("direct-attack",))}
        elif not use.is_effect:
            parts = self._hows(BY_HAND.get(use.verb, []), use.card)
        found: set[object] = {(use.card, each) for each in parts}
        for facts in (self.steps[each].facts for each in use.steps if self.steps[each].kind == "summoning"):
            found |= {(e.uid, how) for e in facts["cards"] for how in self._hows(facts["how"], e.uid)}
        return found

    def _hows(self, hows: Iterable[str], uid: int) -> set[str]:
        verbs = {"summon", *(verb for how in hows for verb in _HOW.get(how, ()))}
        return verbs | ({"synchro-summon"} if self._is_made(uid) and "special-summon" in verbs else set())

    def _is_made(self, uid: Who) -> bool:
        return uid in self.cards and self.game.role.get(self.cards[int(uid)].face.type.deck or "") == "reserve"

    def _base(self, use: Use) -> Frame:
        record, play = self.record, self.record.ruling.plays[use.number - 1] if use.number else None
        spot, earlier = record.before(use.at).spots.get(use.card), [e for e in record.uses if e.at < use.at]
        paid = self.record.touched(e for e in use.steps if self.steps[e].facts.get("cause") in ("cost", "summon"))
        paid |= use.picks.get("cost", set()) | use.picks.get("tribute", set())
        is_fusing = use.is_effect and any(each.words & {"fusion-summon", "ritual-summon"} for each in use.effects)
        paid |= use.picks.get("choose", set()) - self._summoned(use) if is_fusing else set()
        met = {uid for each in use.occasions for uid in (each.card, *self._summoned(each))}
        aims = use.targets
        is_waiting = use.is_refused or any(each.when or each.answers for each in use.effects)
        if use.is_effect and not aims:
            aims = (self.record.touched(use.steps) | use.picks.get("choose", set())) - paid - {use.card}
            fought = (e for each in use.occasions if each.verb == "attack" for e in each.targets)
            aims |= (
                {*met, *fought} if is_waiting or use.effects[:1] and use.effects[0].speed > 1 and not aims else set()
            )
        causes = {e.card for e in earlier if e is earlier[-1] or use.card in self.record.touched(e.steps)}
        is_trigger = any(each.kind in ("trigger", "automatic") for each in use.effects) and use.is_effect
        is_link = use.at < len(self.steps) and self.steps[use.at].facts.get("after")
        marks = self._times(use.at, play.at if play and use.is_refused else None) | self._parts(use)
        marks |= {part for each in use.occasions for part in self._parts(each)}
        again = [e for e in earlier if (e.verb, e.player, e.effects[:1]) == (use.verb, use.player, use.effects[:1])]
        is_new = any(use.card in self._summoned(e) or (e.verb, e.card) == ("set", use.card) for e in earlier)
        is_new = is_new and record.before(use.at).turn == record.before(earlier[-1].at + 1).turn
        flags = {
            "twice": any(e.card == use.card or not (spot and spot.role == "fighters") for e in again)
            or (use.verb == "summon" and any(e.verb == "summon" for e in earlier)),
            "chained": is_link
            or (use.occasions and not is_trigger and (use.is_refused or not (play and play.unchained))),
            "twice-chained": any(all(x.kind != "resolves" for x in self.steps[e.at : use.at]) for e in again),
            "priority": "at=summon-response" in marks and any(each.kind == "ignition" for each in use.effects),
            "effect": use.is_effect,
            "battle": use.verb == "attack",
            "direct": use.verb == "attack" and not use.targets,
            "must": use.is_effect and all(each.mandatory or each.kind == "automatic" for each in use.effects),
            "tagged": any(x.word == "to-deck" for each in use.effects for x in each.costs)
            or self.cards[use.card].name not in self.game.ruleset.cards
            and bool(self.cards[use.card].face.stats),
            "untributed": use.verb in ("summon", "set") and not paid,
            "material": (is_fusing or not use.is_effect) and (paid or use.is_refused),
            "just-arrived": is_new or use.card in self._news,
            f"from={spot and spot.role}": True,
            f"position={spot and spot.position}": True,
        }
        marks |= {flag for flag, holds in flags.items() if holds}
        answering = {each.card for each in record.uses if use in each.occasions and not use.is_effect}
        means = {use.card, *paid, *(causes | met if is_trigger else ())}
        by = frozenset[Who]((use.card, use.player))
        return Frame(
            PLAY,
            frozenset(),
            frozenset(),
            by,
            frozenset(paid),
            None,
            use,
            use.at,
            frozenset(aims | answering),
            frozenset(means),
            frozenset(marks),
        )

    @cached_property
    def _news(self) -> set[int]:
        """The cards that the starting board says came this turn."""
        entries = (
            e
            for side in "AB"
            for zone in (self.record.data.get(side) or {}).values()
            if type(zone) is list
            for e in zone
        )
        names = {each["card"] for each in entries if isinstance(each, dict) and each.get("this_turn")}
        return {uid for uid, card in self.cards.items() if card.name in names}

    def _summoned(self, use: Use) -> set[int]:
        return {
            e.uid
            for index in use.steps
            if self.steps[index].kind == "summoning"
            for e in self.steps[index].facts["cards"]
        }
