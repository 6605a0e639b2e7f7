"""The distinct ways in which a few cards meet, the most asked first."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.questions.staging import meetings
from judge.questions.staging.meetings import Meeting
from judge.questions.staging.playing import play, smallest
from judge.questions.staging.sketch import Sketch, face_named
from judge.questions.staging.uses import own_effects, uses
from judge.questions.ways import DULL, Way
from judge.questions.when import find_card
from judge.rulebook.errors import InputError
from judge.scenario.answers import answer
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.headline import headline
from judge.wording.situation import situation
from judge.wording.trust import cautions, with_those_under

__all__ = ["LISTED", "MAX_BOARDS", "MAX_CARDS", "Search", "Way", "between", "told"]

MAX_CARDS = 4
MAX_BOARDS = 500
"""How many meetings are played in one search."""
LISTED = 12
_PLAIN = 0.3
"""How far a board is put back on which a card only does what any card of its kind can."""
_A_CARD_TO_COME = 5.0
"""What a card that has yet to come in is expected to add to a rank. It is high, so that the search goes deep first."""


@lru_cache(maxsize=256)
def starts(game: Game, name: str) -> tuple[tuple[float, Way], ...]:
    """The card's own effects at work, and what it does as any card of its kind; each with its rank."""
    effects = [each for each in own_effects(face_named(game, name)) if each.kind != "continuous"]
    own = [
        (0.2 * index + 2 * meetings.is_bare(game, each), smallest(use.staged))
        for each in effects
        for index, use in enumerate(uses(game, name, each, 2 if each.when else 1))
    ]
    plain = [(_PLAIN, play(each)) for each in meetings.openings(Sketch(game), name)]
    found: dict[str, tuple[float, Way]] = {}
    for setback, staged in (
        each for each in (*own, *plain) if each[1].ruling.verdict == "legal" and each[1].sketch.plays
    ):
        meeting = Meeting(staged.sketch, meetings.PART, next(staged.sketch.named()))
        found.setdefault(repr(staged.data), (setback, Way(meeting, staged)))
    return tuple(found.values())


class _Lead(NamedTuple):
    """A `way`, or a `meeting` with it that is still to be played; the cards `left` have yet to come in.

    With no card left, `rank` only grows as a meeting is played, so a way that is next in line is the best.
    """

    rank: float
    order: int
    way: Way
    left: tuple[str, ...]
    meeting: Meeting | None = None


class Search:
    """`complete` is false once so many `boards` have been played with others left. `rank` is the last way's."""

    def __init__(self, game: Game, boards: int = MAX_BOARDS) -> None:
        self.game, self.boards, self.tried, self.complete, self.rank = game, boards, 0, True, 0.0

    def ways(self, names: Sequence[str]) -> Iterator[Way]:
        """The best first. For one or two cards, boards are played only as they are needed."""
        found = self._ranked(names)
        for rank, way in found if len(names) < 3 else sorted(found, key=lambda each: each[0]):
            self.rank = rank
            yield way

    def _ranked(self, names: Sequence[str]) -> Iterator[tuple[float, Way]]:
        order, leads, seen = count(), list[_Lead](), set[Hashable]()

        def add(rank: float, way: Way, left: tuple[str, ...], meeting: Meeting | None = None) -> None:
            heappush(leads, _Lead(rank, next(order), way, left, meeting))

        for name in dict.fromkeys(names):
            left = _without(tuple(names), name)
            for setback, way in starts(self.game, name):
                add(setback + _A_CARD_TO_COME * max(0, len(left) - 1), way, left)
        while leads:
            rank, _, way, left, meeting = heappop(leads)
            if meeting and self.tried >= self.boards:
                self.complete = False
            elif meeting:
                self.tried += 1
                new = Way(meeting, meetings.played(meeting), way)
                if new.remoteness is not None:
                    add(rank + new.remoteness, new, left)
                if meeting.way != meetings.REPLY and new.ruling.verdict == "legal":
                    for reply in meetings.replies(new.staged.sketch):
                        add(rank + reply.oddity, way, left, reply)
            elif (key := (way.key if way.before or not left else id(way), left)) not in seen:
                seen.add(key)
                if not left:
                    yield rank, way
                nearer = _A_CARD_TO_COME * bool(way.before)
                for name in dict.fromkeys(left) if way.ruling.verdict == "legal" else ():
                    for each in meetings.meetings(way.staged, name):
                        add(rank - nearer + each.oddity, way, _without(left, name), each)


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    index = names.index(name)
    return names[:index] + names[index + 1 :]


def told(data: dict[str, Any], games: Sequence[Game]) -> dict[str, Any]:
    """One board as an entry of `rulings`. It is told under the first of *games*, and `eras` has those that differ.

    One under which the board cannot be ruled to the end is left out.
    """
    rulings = [play_out(from_data({**data, "ruleset": game.name}), game) for game in games]
    by_outcome: dict[object, dict[str, Any]] = {}
    by_words: dict[object, dict[str, Any]] = {}
    for ruling in [rulings[0], *(each for each in rulings[1:] if each.verdict in ("legal", "illegal"))]:
        if (outcome := (ruling.outcome(), answer(ruling).holds)) not in by_outcome:
            said = headline(ruling).to_json()
            by_outcome[outcome] = by_words.setdefault(said["headline"], {**said, "rulesets": []})
        era = by_outcome[outcome]
        era["rulesets"].append(ruling.ruleset)
        era["cautions"] = with_those_under(ruling.ruleset, era["cautions"], cautions(ruling))
    first, *eras = by_words.values()
    scenario = {**data, "ruleset": games[0].name}
    return {"id": None, "situation": situation(rulings[0]), **first, "eras": eras, "scenario": scenario}


def between(cards: Sequence[str], games: Iterable[Game], limit: int = LISTED) -> dict[str, Any]:
    """The boards are staged under the first of *games* that has all the *cards*, and ruled under each that has.

    It is not `complete` if the search was `bounded`, or if more than *limit* ways are worth listing.
    """
    if not 0 < len(cards) <= MAX_CARDS:
        raise InputError(None, f"name from one to {MAX_CARDS} cards, not {len(cards)}.")
    if limit < 1:
        raise InputError(None, f"the limit must be 1 or more, not {limit}.")
    known = list(games)
    faces = [find_card(card, known) for card in cards]
    having = [game for game in known if all(game in each for each in faces)]
    if not having:
        raise InputError(None, "no one ruleset has all of these cards.")
    names, search = [each[having[0]].name for each in faces], Search(having[0])
    rulings: dict[object, dict[str, Any]] = {}
    is_cut = False
    for way in search.ways(names):
        if rulings and search.rank >= DULL * max(1, len(names) - 1):
            break
        if is_cut := len(rulings) == limit:
            break
        entry = told(way.scenario(), having)
        used = {name for chain in way.ruling.chains for name in chain if name in names}
        if rulings and "asks" not in entry["scenario"] and not all(name in entry["headline"] for name in used):
            continue  # a card was used to no effect worth telling
        others = tuple(
            each.verb for each in way.ruling.plays if each.card and each.card.name in names and each.verb != "activate"
        )
        rulings.setdefault((entry["headline"], repr(way.ruling.chains), others), entry)
    return {
        "cards": names,
        "rulesets": [game.name for game in having],
        "complete": search.complete and not is_cut,
        "bounded": not search.complete,
        "rulings": list(rulings.values()),
    }
