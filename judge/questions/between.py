"""The distinct ways in which a few cards meet, the most asked first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from judge.engine.state.game import Game
from judge.questions.staging import meetings
from judge.questions.staging.meetings import Meeting
from judge.questions.staging.playing import Staged, play, smallest
from judge.questions.staging.sketch import Sketch, face_named
from judge.questions.staging.uses import own_effects, uses
from judge.questions.when import find_card
from judge.rulebook.errors import InputError
from judge.scenario.answers import answer, mentioned
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out
from judge.wording.headline import headline
from judge.wording.situation import situation

MAX_CARDS = 4
MAX_BOARDS = 400
"""How many boards are tried for one call."""
LISTED = 12
_BEAM = 8
"""With more than two cards, so many of the ways so far are taken further."""
_ASKED = {meetings.ANSWER: 3, meetings.IN_FORCE: 3, meetings.PART: 2, meetings.BESIDE: 2}
_SURPRISES = (
    "does-not-activate",
    "negates-activation",
    "negates-effect",
    "negates-summon",
    "effect-negated",
    "target-gone",
    "no-result",
    "replay",
)
_STAGING_FAULTS = (
    *("no-cost", "no-target", "pick-count", "not-yours", "wrong-zone", "no-direct-attack", "point-never-came"),
    *(
        "too-few-tributes",
        "nothing-to-answer",
        "duel-over",
        "no-effect",
        "already-activated",
        "not-triggered",
        "no-room",
    ),
)


@dataclass
class Way:
    meeting: Meeting
    staged: Staged

    @cached_property
    def is_unchained(self) -> bool:
        """It was meant as a link of the chain, and could only be used later."""
        to, plays = self.meeting.to, self.staged.ruling.plays
        last = next((each for each in reversed(plays) if each.card and each.card.name == self.meeting.card.name), None)
        chained = any(
            to and to.name in chain[:-1] and self.meeting.card.name in chain[1:] for chain in self.staged.ruling.chains
        )
        return bool(to and last and last.unchained and not chained and self.staged.ruling.verdict == "legal")

    @cached_property
    def interest(self) -> float:
        """How likely a player is to ask: they ask about answers, surprises and refusals, on boards with little else."""
        ruling, cards = self.staged.ruling, self.staged.cards
        shared = [step for step in ruling.steps if len(_cards_in(step) & cards) > 1]
        in_one_chain = any(len(cards & set(chain)) > 1 for chain in ruling.chains)
        why = ruling.reason
        score = _ASKED[self.meeting.way] + 2 * bool(shared) + 2 * in_one_chain - 2 * self.is_unchained
        score += (
            any(step.kind in _SURPRISES for step in ruling.steps)
            + 2 * any(each.why.facts.get("by") for each in ruling.duel.omissions if ruling.duel)
            if ruling.duel
            else 0
        )
        score -= 3 * bool(
            why
            and why.kind in ("pick-unfit", "moment-not-now", "condition-unmet", "wrong-turn")
            and not why.facts.get("by")
        )
        is_own_side = self.meeting.to is not None and self.meeting.to.side == self.meeting.card.side
        return score - 1.5 * is_own_side - 0.3 * len(ruling.plays) - 0.1 * len(self.staged.sketch.pieces)

    @cached_property
    def key(self) -> object:
        """A refusal is one way, whatever went before it; so is an answer that came too late."""
        why = self.staged.ruling.reason
        if self.is_unchained:
            return "unchained", self.meeting.card.name, self.meeting.to and self.meeting.to.name
        return (
            (why.kind, why.facts.get("act") and why.facts["act"].effect, why.facts.get("named"))
            if why
            else self.staged.story
        )

    @property
    def data(self) -> dict[str, Any]:
        return self.staged.data

    @property
    def ruling(self) -> Ruling:
        return self.staged.ruling

    def scenario(self) -> dict[str, Any]:
        """The smallest board for it, with what it asks."""
        data, card, to = smallest(self.staged).data, self.meeting.card.name, self.meeting.to
        if self.is_unchained and to:
            return {
                "question": f"May {card} be chained to {to.name}?",
                "asks": {"chained": card, "to": to.name},
                **data,
            }
        return {"question": "Is that legal?", "asks": "legal", **data} if self.staged.ruling.reason else data


def _cards_in(step: Any) -> set[str]:
    acts = [step.actor, step.facts.get("link"), getattr(step.facts.get("why"), "facts", {}).get("act")]
    return {*(each.name for each in mentioned(step)), *(act.card.name for act in acts if act and act.card)}


def _is_sound(staged: Staged, base: int) -> bool:
    """It is ruled to the end, or stops at a play for a reason that is the cards' and not the staging's."""
    ruling, why = staged.ruling, staged.ruling.reason
    if ruling.verdict != "illegal" or why is None:
        return ruling.verdict == "legal"
    is_caused = bool(why.facts.get("by") or why.facts.get("limited"))
    is_lack = (
        why.kind in _STAGING_FAULTS
        or why.kind in ("cannot-pay", "no-materials")
        or why.facts.get("named")
        and why.facts["named"] not in staged.cards
    )
    return is_caused or not is_lack


class Search:
    """`complete` is false once so many `boards` have been tried and others were left."""

    def __init__(self, game: Game, boards: int = MAX_BOARDS) -> None:
        self.game, self.boards, self.tried, self.complete = game, boards, 0, True

    def starts(self, name: str) -> list[Sketch]:
        """The card's own effects at work, and what it does as any card of its kind."""
        face = face_named(self.game, name)
        own = [
            use.staged.sketch
            for effect in own_effects(face)
            if effect.kind != "continuous"
            for use in uses(self.game, name, effect, 2)
        ]
        found = [*own, *meetings.openings(Sketch(self.game), name)]
        return [each for each in {repr(each.data()): each for each in found}.values() if each.plays]

    def ways(self, names: Sequence[str]) -> Iterator[Way]:
        starts = {name: self.starts(name) for name in dict.fromkeys(names)}
        if len(names) == 1:
            alone = (Way(Meeting(each, meetings.PART, next(each.named())), play(each)) for each in starts[names[0]])
            yield from _distinct(each for each in alone if each.staged.ruling.verdict == "legal")
            return
        orders = (
            dict.fromkeys(permutations(names))
            if len(names) == 2
            else [[name, *names[:index], *names[index + 1 :]] for index, name in enumerate(names)]
        )
        found: list[Way] = []
        for first, *others in orders:
            sketches, ways = starts[first], []
            for name in others:
                ways = _distinct(self._extended(sketches, name))
                sketches = [each.staged.sketch for each in ways if each.staged.ruling.verdict == "legal"][:_BEAM]
            found += ways
        yield from _distinct(found)

    def _extended(self, sketches: Iterable[Sketch], name: str) -> Iterator[Way]:
        for sketch in sketches:
            for meeting in meetings.meetings(sketch, name):
                self.tried += 1
                if self.tried > self.boards:
                    self.complete = False
                    return
                if _is_sound(staged := play(meeting.sketch), len(sketch.plays)):
                    yield Way(meeting, staged)


def _distinct(ways: Iterable[Way]) -> list[Way]:
    found: dict[object, Way] = {}
    for way in sorted(ways, key=lambda each: -each.interest):
        found.setdefault(way.key, way)
    return list(found.values())


def told(data: dict[str, Any], games: Sequence[Game]) -> dict[str, Any]:
    """One board as an entry of `rulings`. It is told under the first of *games*, and `eras` has those that differ."""
    groups: dict[object, list[Ruling]] = {}
    for game in games:
        ruling = play_out(from_data({**data, "ruleset": game.name}), game)
        if not ruling.error:
            groups.setdefault((ruling.outcome(), answer(ruling).holds), []).append(ruling)
    (first, *_), eras = next(iter(groups.values())), list(groups.values())
    return {
        "id": None,
        "situation": situation(first),
        **headline(first).to_json(),
        "rulesets": [each.ruleset for each in eras[0]],
        "eras": [{"rulesets": [each.ruleset for each in alike], **headline(alike[0]).to_json()} for alike in eras[1:]],
        "scenario": {**data, "ruleset": first.ruleset},
    }


def between(cards: Sequence[str], games: Iterable[Game], limit: int | None = LISTED) -> dict[str, Any]:
    """The boards are staged under the first of *games* that has all the *cards*, and ruled under each that has."""
    if not 0 < len(cards) <= MAX_CARDS:
        raise InputError(None, f"name from one to {MAX_CARDS} cards, not {len(cards)}.")
    known = list(games)
    faces = [find_card(card, known) for card in cards]
    having = [game for game in known if all(game in each for each in faces)]
    if not having:
        raise InputError(None, "no one ruleset has all of these cards.")
    names, search = [each[having[0]].name for each in faces], Search(having[0])
    ways = list(search.ways(names))
    rulings = [told(way.scenario(), having) for way in ways[:limit]]
    return {"cards": names, "complete": search.complete and len(rulings) == len(ways), "rulings": rulings}
