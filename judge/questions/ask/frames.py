"""All that can be said of a played board with one verb: what was done, what was tried, and what was not done."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from judge.engine.state.acts import Step
from judge.engine.state.board import Mention
from judge.engine.state.definitions import Effect
from judge.questions.ask.circumstances import BY_HAND, Circumstances
from judge.questions.ask.deeds import (
    SUMMONS,
    Deed,
    deeds,
    deeds_of,
    is_held,
    is_spent,
    unmeant,
    verbs_of,
)
from judge.questions.ask.describing import FIELD
from judge.questions.ask.frame import ABLE, DONE, FATE, MEANT, PAST, PLAY, STATE, Frame, Who
from judge.questions.ask.record import Record, Use
from judge.questions.staging.sketch import other
from judge.scenario.answers import mentioned
from judge.scenario.happenings import HAPPENINGS

_NOTHING = Frame(FATE, frozenset(), frozenset(), frozenset(), frozenset())


def _of_a_deed(frame: Frame, deed: Deed) -> Frame:
    """A player whose card has the other draw does not draw, though one whose card deals damage does deal it."""
    is_suffered = HAPPENINGS[deed.happening].of_player and deed.happening != "damaged"
    return frame._replace(by=frame.by - set("AB" * is_suffered), marks=frame.marks | {f"loose={e}" for e in deed.loose})


class Frames(Circumstances):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.end = _NOTHING._replace(step=len(self.steps))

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

    @cached_property
    def _fielded(self) -> set[int]:
        """The fighters that never leave the field."""
        return set.intersection(
            *({k for k, e in each.spots.items() if e.role == "fighters"} for each in self.record.moments)
        )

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
        elif use.verb in BY_HAND:
            verbs = {
                *self._hows(BY_HAND[use.verb], card),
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
            itself = [card] * (use.is_effect and not base.to)
            yield base.but(PLAY, ways, ["pay"], [*base.to, *itself], legal, "cost")._replace(aims=base.aims | {card})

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
        yield base.but(STATE, ["save"], [], self.cards, {"where": None, "is": "field"})._replace(step=len(self.steps))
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
        base = base._replace(
            step=index, marks=frozenset(times | {cause}), by=base.by | {e for x in doers for e in x[1:]}
        )
        base = base._replace(means=base.means | {each.uid for each in doers}, amount=facts.get("amount"))
        if use and use.verb == "attack" and (cause == "battle" or step.kind == "doomed"):
            base = base._replace(by=frozenset([use.card, *use.targets, *"AB"]))
            base = base._replace(
                means=base.by,
                by=base.by
                - {
                    facts.get("player"),
                    *(e for e, at in self.record.before(use.at).spots.items() if at.side == facts.get("player")),
                },
            )
        base = base if use or step.kind != "moved" else base._replace(by=frozenset(e.player for e in facts["cards"]))
        source = {"by": self.record.called(use.card)} if use and step.actor and cause != "cost" else {}
        for each in facts["cards"] if step.kind == "doomed" else ():
            lost = base.but(DONE, ["beat", "destroy"], ["die", "lose"], [each.uid], {"destroyed": None, "by": "battle"})
            yield lost._replace(by=base.by - {each.uid, each.player})
        if step.kind == "equipped":
            yield base.but(DONE, ["equip"], [], [facts["host"].uid], {"equipped": "any"})._replace(
                means=base.means | {facts["card"].uid}
            )
            base = base._replace(aims=base.aims | {facts["host"].uid})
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
            base, does = base._replace(by=base.by - {*to, subjects[0].player}), does - {"hit"}
        if deed.happening == "to-hand" and HAPPENINGS["draws"].subjects(self.game, step):
            does = {"get", "draw"}
        does -= set() if origin in (None, "deck") else {"mill"}
        does |= {"discard"} if origin == "hand" and step.facts.get("cause") == "cost" else set()
        own -= set() if origin in (None, *FIELD) else {"leave"}
        position = step.facts.get("position") or self.record.moments[base.step].spots.get(to[0], "...")[2]
        marks = f"to={'deck' if role == 'reserve' else role}", f"from={origin}", f"position={position}"
        base = base._replace(marks=frozenset(e for e in base.marks if not str(e).startswith("position=")))
        amount = base.amount or len(to)
        return _of_a_deed(
            base.but(DONE, does, own, to, {deed.happening: None, **source}, *marks)._replace(amount=amount), deed
        )

    def _past(self) -> Iterator[Frame]:
        for uid, spot in self.record.moments[0].spots.items():
            base = _NOTHING._replace(
                by=frozenset([spot.side, uid]), means=frozenset([uid]), step=-(uid not in self._news)
            )
            base = base._replace(aims=frozenset([] if spot.host is None else [spot.host]))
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
            base = self.end._replace(
                by=frozenset([uid, *players]), aims=frozenset(self.cards), means=frozenset(self.cards)
            )
            for effect in (
                each
                for each in card.face.effects
                if (uid, each) not in used and each.kind not in ("procedure", "continuous")
            ):
                own = base._replace(
                    marks=frozenset({"effect", "tagged", *((uid, e) for e in ("effect", *verbs_of(effect)))})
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
        base = self.end._replace(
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
            yield base.but(STATE, ["keep"], [], [step.facts["card"].uid], asks)._replace(
                by=frozenset([step.facts["player"]])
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
            yield from [frame._replace(step=index)] * bool(fighting)
