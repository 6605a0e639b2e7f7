"""All that can be said of a played board with one verb: what was done, what was tried, and what was not done."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from judge.engine.state.acts import Step
from judge.engine.state.board import Mention
from judge.engine.state.definitions import Effect
from judge.questions.ask.deeds import (
    SUMMONS,
    Deed,
    deeds,
    deeds_of,
    does_strictly,
    is_held,
    is_spent,
    unmeant,
    verbs_of,
)
from judge.questions.ask.describing import FIELD
from judge.questions.ask.record import Record, Use
from judge.questions.staging.sketch import other
from judge.scenario.answers import mentioned
from judge.scenario.happenings import HAPPENINGS

Who: TypeAlias = int | str
"""A card by its `uid`, or a player by their letter."""
PLAY, DONE, STATE, MEANT, ABLE, FATE, PAST = "play", "done", "state", "meant", "able", "fate", "past"
"""A play; what came of one; what the engine must be asked; what a play was meant to do; what an effect that was not
used would do; what might befall anyone; and what the starting board implies."""
_HOW = {"normal": ("normal-summon",), "special": ("special-summon",), "flip": ("flip-summon", "flip")}
_BY_HAND = {"summon": ["normal"], "peek": ["normal"], "special_summon": ["special"], "flip_summon": ["flip"]}


@dataclass(frozen=True)
class Frame:
    """One of `by` is the subject of a verb in `does`, and of `to` its object. One of `to` is the subject of `own`.

    `aims` may follow "on" and `means` "with". `marks` are the flags and times that are true of it, and pairs of a card
    and its part, such as `attack`. `asks` shows whether it is so, with None for the card or player that it befalls.
    """

    kind: str
    does: frozenset[str]
    own: frozenset[str]
    by: frozenset[Who]
    to: frozenset[Who]
    asks: Any = None
    use: Use | None = None
    step: int = 0
    aims: frozenset[Who] = frozenset()
    means: frozenset[Who] = frozenset()
    marks: frozenset[object] = frozenset()
    amount: int | None = None

    @property
    def at(self) -> int:
        return self.use.at if self.use else self.step

    @property
    def destinations(self) -> set[str]:
        return {e[3:] for e in self.marks if isinstance(e, str) and e.startswith("to=")} - {"None"}

    def but(
        self, kind: str, does: Iterable[str], own: Iterable[str], to: Iterable[Who], asks: Any, *marks: object
    ) -> Frame:
        verbs = {"does": frozenset(does), "own": frozenset(own)}
        return replace(self, kind=kind, to=frozenset(to), asks=asks, marks=self.marks.union(marks), **verbs)  # type: ignore[arg-type]


_NOTHING = Frame(FATE, frozenset(), frozenset(), frozenset(), frozenset())


def _of_a_deed(frame: Frame, deed: Deed) -> Frame:
    """A player whose card has the other draw does not draw, though one whose card deals damage does deal it."""
    is_suffered = HAPPENINGS[deed.happening].of_player and deed.happening != "damaged"
    return replace(frame, by=frame.by - set("AB" * is_suffered), marks=frame.marks | {f"loose={e}" for e in deed.loose})


class Frames:
    def __init__(self, record: Record) -> None:
        self.record, self.game, self.steps, self.cards = record, record.game, record.steps, record.cards
        self.bases = {use: self._base(use) for use in record.uses}
        self.end = replace(_NOTHING, step=len(self.steps))

    @cached_property
    def told(self) -> list[Frame]:
        """Those that a statement can be about."""
        found = [frame for use in self.bases for frame in self._of_use(use)]
        owners = {index: use for use in self.bases for index in use.steps}
        found += [frame for index in range(len(self.steps)) for frame in self._of_step(index, owners.get(index))]
        return [*found, *self._past()]

    @cached_property
    def asked(self) -> list[Frame]:
        return [*(each for each in self.told if each.kind != PAST), *self._unused(), *self._fates()]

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
        parts = {
            "effect",
            *(
                verb
                for each in use.effects
                for verb in verbs_of(
                    each, strictly=any(does_strictly(face, "revive") for face in [self.cards[use.card].own_face])
                )
                | verbs_of(each, paid=True)
            ),
        }
        if use.verb == "attack":
            parts = {"attack", "burn", *(() if use.targets else ("direct-attack",))}
        elif not use.is_effect:
            parts = self._hows(_BY_HAND.get(use.verb, []), use.card)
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
        """What all the frames of one use share."""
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

    @cached_property
    def _fielded(self) -> set[int]:
        """The fighters that never leave the field."""
        return set.intersection(
            *({k for k, e in each.spots.items() if e.role == "fighters"} for each in self.record.moments)
        )

    def _summoned(self, use: Use) -> set[int]:
        return {
            e.uid
            for index in use.steps
            if self.steps[index].kind == "summoning"
            for e in self.steps[index].facts["cards"]
        }

    def _of_use(self, use: Use) -> Iterator[Frame]:
        base, card, name = self.bases[use], use.card, self.record.called(use.card)
        legal = {"legal": use.number} if use.number else {"activates": name}
        if use.verb == "attack":
            target: set[Who] = {*use.targets} or {other(use.player)}
            yield base.but(PLAY, ["attack", "hit", "send" * ("direct" in base.marks)], ["attack"], target, legal)
            yield base.but(PLAY, [], ["attack"], {card, *target}, legal)
            yield base.but(STATE, [], ["connect"], [card], {"battles": name})
            yield base.but(MEANT, ["beat", "destroy"], [], use.targets, {"destroyed": None, "by": "battle"}, "aimed")
            yield base.but(MEANT, ["burn"], ["take"], [other(use.player)], {"damaged": None})
        elif use.verb in _BY_HAND:
            verbs = {
                *self._hows(_BY_HAND[use.verb], card),
                "use" * (not is_held(self.cards[card].own_face)),
                "revive" * ("from=graveyard" in base.marks),
            }
            yield base.but(PLAY, verbs, {*verbs, "usable"}, [card], legal)
            yield base.but(STATE, [], ["arrive"], [card], {"summoned": name})
        elif not use.is_effect:
            verb = {"change_position": "turn", "release": "tribute"}.get(use.verb, use.verb)
            yield base.but(PLAY, [verb], [verb], [card], legal)
        else:
            yield from self._of_effect(base, use, legal)
        ways = {verb for each in use.effects for verb in verbs_of(each, paid=True) if use.is_effect} - {
            "hit",
            "get",
            "take",
        }
        ways |= {"tribute"} if use.verb in ("summon", "set") else {"use"}
        ways |= (
            {"discard"}
            if any(self.record.before(use.at).spots.get(e, "..")[1] == "hand" for e in base.to if isinstance(e, int))
            else set()
        )
        ways -= (
            {"mill"}
            if any(
                self.record.before(use.at).spots.get(e, "..")[1] in ("hand", *FIELD)
                for e in base.to
                if isinstance(e, int)
            )
            else set()
        )
        if use.verb == "special_summon":
            own = (each for each in self.cards[card].face.effects if each.kind == "procedure")
            ways |= {"synchro-summon", *(verb for each in own for verb in verbs_of(each, paid=True))} - {"hit"}
        if use.number and (base.to or use.is_refused or ways - {"use", "tribute"}):
            itself = [card] * (use.is_effect and (use.is_refused or not base.to))
            yield replace(base.but(PLAY, ways, ["pay"], [*base.to, *itself], legal, "cost"), aims=base.aims | {card})

    def _of_effect(self, base: Frame, use: Use, legal: Any) -> Iterator[Frame]:
        card, name = use.card, self.record.called(use.card)
        first, spot = self.record.step(use.at), self.record.before(use.at).spots.get(use.card)
        is_set = bool(spot and spot.position == "set")
        verbs = {
            "use",
            "activate",
            "chain" * ("chained" in base.marks),
            "flip" * is_set,
            *(["equip", "put"] if self.cards[card].face.type.attaches else []),
        }
        if use.number or first.kind == "activated":
            yield base.but(PLAY, verbs, {*verbs, "usable", "trigger"}, [card], legal)
            ends = {f"to={deed.to}" for effect in use.effects for deed in deeds_of(effect)}
            ends |= {"to=deck"} if "to=hand" in ends and any(map(self._is_made, base.aims)) else set()
            yield base.but(PLAY, [self.cards[card].name], [], base.aims, legal, *ends)
            yield base.but(PLAY, ["target"], [], use.targets, legal)
        else:
            yield base.but(STATE, [], ["trigger", "activate"], [card], {"works": name})
        yield base.but(MEANT, ["hit"], [], base.aims, {"works": name})
        if "chained" not in base.marks and (link := next((e for e in use.occasions if e.is_effect), None)):
            asks = {"chained": name, "to": self.record.called(link.card)}
            yield base.but(
                MEANT,
                [*verbs, "chain", self.cards[card].name],
                ["chain", "usable"],
                [card, *base.aims],
                asks,
                "chained",
            )
        yield base.but(STATE, ["get", "resolve"], ["work", "resolve"], [card], {"works": name})
        is_bare = not any(each.steps for each in use.effects) and not self.record.is_negated(use)
        yield base.but(STATE, [], ["succeed"], [card], {"where": name, "is": "field"} if is_bare else {"works": name})
        yield replace(base.but(STATE, ["save"], [], self.cards, {"where": None, "is": "field"}), step=len(self.steps))
        for effect in use.effects:
            yield from self._would_do(base, effect, MEANT, name)

    def _would_do(self, base: Frame, effect: Effect, kind: str, name: str) -> Iterator[Frame]:
        use = base.use
        picked = use and effect.node and effect.node.target and use.targets
        for deed in deeds_of(effect):
            steps = [each for each in (effect.node.steps if effect.node else ()) if each.word in deed.words]
            is_picked = picked and steps and all(each.cards and "target" in each.cards.of for each in steps)
            is_own = steps and all(each.cards and each.cards.of == ("self",) for each in steps)
            cards: Iterable[Who] = (
                picked if picked and is_picked else [e for e in base.by if is_own and e in self.cards] or self.cards
            )
            cards = base.aims if use and deed.happening.endswith("negated") else cards
            to = "AB" if HAPPENINGS[deed.happening].of_player else cards
            is_aimed = to is not self.cards
            to = [each for each in to if each not in self._fielded] if deed.happening == "summoned" else to
            by = {} if deed.happening.endswith("negated") else {"by": name}
            marks = f"to={deed.to}", *(["aimed"] if is_aimed else [])
            yield _of_a_deed(
                base.but(
                    kind,
                    set(deed.does) - unmeant(effect),
                    deed.own * is_aimed,
                    to,
                    {deed.happening: None, **by},
                    *marks,
                ),
                deed,
            )
        if "boost" in verbs_of(effect):
            yield base.but(kind, ["boost", "halve"], [], base.aims | base.by, {"works": name})

    def _of_step(self, index: int, use: Use | None) -> Iterator[Frame]:
        step = self.steps[index]
        base = self.bases[use] if use else _NOTHING
        facts, cause = step.facts, step.facts.get("cause")
        doers = [
            each
            for each in (facts.get("by"), facts.get("instead"))
            if isinstance(each, Mention) and each.uid in self.cards
        ]
        times = {e for e in base.marks if not isinstance(e, str) or not e.startswith(("at=", "turn="))} | self._times(
            index
        )
        order = [each.id for each in self.game.nodes.values() if "damage-step" in each.spans]
        times |= (
            {f"at=before-{each}" for each in order[order.index(step.point) + 1 :]} if step.point in order else set()
        )
        base = replace(
            base, step=index, marks=frozenset(times | {cause}), by=base.by | {e for x in doers for e in x[1:]}
        )
        base = replace(base, means=base.means | {each.uid for each in doers}, amount=facts.get("amount"))
        if use and use.verb == "attack" and (cause == "battle" or step.kind == "doomed"):
            base = replace(base, by=frozenset([use.card, *use.targets, *"AB"]))
            base = replace(
                base,
                means=base.by,
                by=base.by
                - {
                    facts.get("player"),
                    *(e for e, at in self.record.before(use.at).spots.items() if at.side == facts.get("player")),
                },
            )
        base = base if use or step.kind != "moved" else replace(base, by=frozenset(e.player for e in facts["cards"]))
        source = {"by": self.record.called(use.card)} if use and step.actor and cause != "cost" else {}
        for each in facts["cards"] if step.kind == "doomed" else ():
            lost = base.but(DONE, ["beat", "destroy"], ["die", "lose"], [each.uid], {"destroyed": None, "by": "battle"})
            yield replace(lost, by=base.by - {each.uid, each.player})
        if step.kind == "equipped":
            yield replace(
                base.but(DONE, ["equip"], [], [facts["host"].uid], {"equipped": "any"}),
                means=base.means | {facts["card"].uid},
            )
            base = replace(base, aims=base.aims | {facts["host"].uid})
        if step.kind == "stats-changed":
            is_more = any(
                new > (self.cards[facts["card"].uid].own_face.stats.get(k) or 0) for k, new in facts["values"].items()
            )
            yield base.but(
                DONE,
                ["boost" if is_more else "halve", "hit"],
                [],
                [facts["card"].uid],
                {"works": source.get("by", "any")},
            )
        for deed in deeds().values():
            subjects = HAPPENINGS[deed.happening].subjects(self.game, step)
            if subjects and (cause != "rule" or not is_spent(self._face(step))):
                yield self._done(base, deed, step, subjects, {} if deed.happening.endswith("negated") else source)

    def _face(self, step: Step) -> Any:
        return next((self.cards[e.uid].face for e in mentioned(step) if e.uid in self.cards), None)

    def _done(self, base: Frame, deed: Deed, step: Step, subjects: Any, source: dict[str, str]) -> Frame:
        to = [each.uid if isinstance(each, Mention) else each for each in subjects]
        does, own, role = set(deed.does), set(deed.own), self.game.role.get(step.facts.get("zone") or "", deed.to)
        origin = self.game.role.get(step.facts.get("origin") or "")
        if deed.happening == "summoned":
            hows = next(e.facts["how"] for e in self.steps[base.step :: -1] if e.kind == "summoning")
            verbs = self._hows(hows, to[0])
            does, own = (does - set(SUMMONS) | verbs, own - set(SUMMONS) | verbs) if step.actor else (verbs, verbs)
        if step.facts.get("cause") == "battle" and to[0] in self.cards:
            base, does = replace(base, by=base.by - {*to, subjects[0].player}), does - {"hit"}
        if deed.happening == "to-hand" and HAPPENINGS["draws"].subjects(self.game, step):
            does = {"get", "draw"}
        does -= set() if origin in (None, "deck") else {"mill"}
        does |= {"discard"} if origin == "hand" and step.facts.get("cause") == "cost" else set()
        own -= set() if origin in (None, *FIELD) else {"leave"}
        position = step.facts.get("position") or self.record.moments[base.step].spots.get(to[0], "...")[2]
        marks = f"to={'deck' if role == 'reserve' else role}", f"from={origin}", f"position={position}"
        base = replace(base, marks=frozenset(e for e in base.marks if not str(e).startswith("position=")))
        amount = base.amount or len(to)
        return _of_a_deed(
            replace(base.but(DONE, does, own, to, {deed.happening: None, **source}, *marks), amount=amount), deed
        )

    def _past(self) -> Iterator[Frame]:
        for uid, spot in self.record.moments[0].spots.items():
            base = replace(
                _NOTHING, by=frozenset([spot.side, uid]), means=frozenset([uid]), step=-(uid not in self._news)
            )
            base = replace(base, aims=frozenset([] if spot.host is None else [spot.host]))
            verbs = (
                ["set"]
                if spot.position == "set"
                else SUMMONS
                if spot.role == "fighters"
                else ("use", "activate", "flip", "equip")
            )
            if spot.role in FIELD and uid in self.cards:
                yield base.but(PAST, verbs, verbs, [uid], None)
            if spot.role == "banished" and uid in self.cards:
                yield base.but(PAST, ["banish"], [], [uid], None)
            if spot.host is not None:
                yield base.but(PAST, ["equip"], [], [spot.host], None)

    def _unused(self) -> Iterator[Frame]:
        used = {(use.card, effect) for use in self.bases for effect in use.effects if use.is_effect}
        for uid, card in self.cards.items():
            name, players = self.record.called(uid), {e.spots[uid].side for e in self.record.moments if uid in e.spots}
            base = replace(
                self.end, by=frozenset([uid, *players]), aims=frozenset(self.cards), means=frozenset(self.cards)
            )
            for effect in (
                each
                for each in card.face.effects
                if (uid, each) not in used and each.kind not in ("procedure", "continuous")
            ):
                own = replace(
                    base, marks=frozenset({"effect", "tagged", *((uid, e) for e in ("effect", *verbs_of(effect)))})
                )
                is_link = effect.kind != "automatic"
                yield own.but(
                    ABLE,
                    ["use", "activate", "get"],
                    ["trigger", "activate", "work", "usable", "succeed"],
                    [uid],
                    {"activates" if is_link else "works": name},
                )
                yield from self._would_do(own, effect, ABLE, name)
            if any(each.kind == "continuous" for each in card.face.effects) and all(e[0] != uid for e in used):
                yield base.but(STATE, [], ["work", "succeed"], [uid], {"works": name}, (uid, "effect"))

    def _fates(self) -> Iterator[Frame]:
        parts = {part for each in self.bases.values() for part in each.marks if isinstance(part, tuple)}
        base = replace(
            self.end,
            by=frozenset(),
            means=frozenset(self.cards),
            marks=frozenset({"effect", "battle", *parts, *({"first-turn"} & self._times(len(self.steps)))}),
        )
        for deed in deeds().values():
            to: Iterable[Who] = "AB" if HAPPENINGS[deed.happening].of_player else self.cards
            yield _of_a_deed(base.but(FATE, deed.does, deed.own, to, {deed.happening: None}, f"to={deed.to}"), deed)
        last = self.record.moments[-1].spots
        fighters = [
            uid
            for uid in self.cards
            if any(uid in e.spots and e.spots[uid].role in FIELD for e in self.record.moments)
            and not is_spent(self.cards[uid].own_face)
        ]
        for step in (each for each in self.steps if each.kind == "control"):
            asks = {"not": {"changes-sides": self.record.called(step.facts["card"].uid), "times": 2}}
            yield replace(
                base.but(STATE, ["keep"], [], [step.facts["card"].uid], asks), by=frozenset([step.facts["player"]])
            )
        yield base.but(STATE, ["save"], ["survive"], fighters, {"where": None, "is": "field"})
        for stat in (*self.game.book.stats, "counters"):
            yield base.but(
                STATE,
                [],
                [stat],
                [e for e in last if last[e].role == "fighters" or (last[e].role, stat) == ("supports", "counters")],
                {stat: None},
            )
        for word in ("life", *self.game.book.resources):
            yield base.but(STATE, [], [word], "AB", {word: None})
        for index, step in enumerate(self.steps):
            fighting = [each.uid for each in mentioned(step) if step.kind == "compared"]
            frame = base.but(DONE, [], self.game.book.stats[:1], fighting, {"battles-with": None}, *self._times(index))
            yield from [replace(frame, step=index)] * bool(fighting)
