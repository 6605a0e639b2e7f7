"""Plays random legal lines on generated boards, and keeps those on which two rulesets disagree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from judge.engine.state.game import Game
from judge.questions.session import Session
from judge.regression.changes import Cause
from judge.regression.dealing import Dealer
from judge.regression.diff import Comparison
from judge.regression.lines import play_towards
from judge.regression.pool import in_order
from judge.regression.shrinking import Data, named_cards, shrink
from judge.rulebook.errors import InputError, Place
from judge.rulebook.yamlfile import Map
from judge.scenario.board import Setup, snapshot
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

PLACE = Place("<search>")
KEPT = 3
"""How many boards are kept for one cause."""
_STAGES = 4
_RULE_WEIGHT = 4
_PLAINNESS = {"legal": 0, "illegal": 1, "incomplete": 2}


class Find(NamedTuple):
    """`causes` are indexes into the comparison's. Finds sort with the plainest first."""

    rank: tuple[int, ...]
    causes: tuple[int, ...]
    data: Data


class Round(NamedTuple):
    """Some `boards` dealt for one `cause`. Differences whose causes are `known` are passed over."""

    stage: int
    cause: int
    boards: int
    known: frozenset[tuple[int, ...]]


@dataclass
class Searcher:
    """What it finds in a round depends on nothing but that round and the seed. If `quick`, it deals familiar cards."""

    comparison: Comparison
    seed: int
    quick: bool = False

    def __call__(self, task: Round) -> list[Find]:
        comparison, chance = self.comparison, Random(f"{self.seed} {task.stage} {task.cause}")
        dealer = Dealer(comparison.old, comparison.new, comparison.causes[task.cause], familiar=self.quick)
        starts = _differing_starts(comparison, comparison.causes[task.cause])
        finds, seen = [], Counter[tuple[int, ...]]()
        for _ in range(task.boards):
            for data in self._lines(dealer, starts, chance):
                if rulings := self._disagreement(data):
                    blamed = self._blame(rulings)
                    seen[blamed] += 1
                    wanted = KEPT if blamed == (task.cause,) else int(blamed not in task.known)
                    old_news = len(blamed) > 1 and all((index,) in task.known for index in blamed)
                    finds += self._shrunk(data, rulings, starts) if seen[blamed] <= wanted and not old_news else []
            if self.quick and any(task.cause in find.causes and find.rank[0] < 2 for find in finds):
                break
        return finds

    def _lines(self, dealer: Dealer, starts: Data, chance: Random) -> Iterator[Data]:
        """On one board, the plays that it was staged for, and two lines by chance, each legal under one ruleset."""
        sides = self.comparison.old, self.comparison.new
        try:
            board = dealer.deal(chance)
        except InputError:  # its card needs another that the ruleset refuses
            return
        board |= {label: starts | board.get(label, {}) for label in "AB"}
        tried: list[list[object]] = []
        openings: list[list[object] | None] = [None, *chance.sample([board["play"][:0], board["play"][:1]], 2)]
        if len(board["play"]) > 1 and dealer.leads:  # they are what leads to the change
            openings[chance.randint(1, 2)] = board["play"][: chance.randint(2, len(board["play"]))]
        for game, given in zip((sides[0], *sides), openings, strict=True):
            plays = board["play"]
            if given is not None:
                try:
                    session = Session(game, {**board, "play": given}, on_the_way=bool(dealer.points))
                    play_towards(session, dealer.cause, chance)
                except InputError:
                    return
                plays = session.plays()
            if (plays := [_for_both(play, game, sides) for play in plays]) not in tried:
                tried.append(plays)
                yield {**board, "play": plays}

    def _disagreement(self, data: Data) -> tuple[Ruling, Ruling] | None:
        scenario = from_data(data, PLACE)
        old = play_out(scenario, self.comparison.old)
        if old.error:
            return None
        new = play_out(scenario, self.comparison.new)
        return None if new.error or self.comparison.result(old) == self.comparison.result(new) else (old, new)

    def _blame(self, rulings: tuple[Ruling, Ruling]) -> tuple[int, ...]:
        return tuple(map(self.comparison.causes.index, self.comparison.blame(*rulings)))

    def _shrunk(self, data: Data, rulings: tuple[Ruling, Ruling], starts: Data) -> list[Find]:
        """First while the verdicts grow no murkier, so that the board keeps its point; then as far as it will go.

        It still states its phase, as every board that is found does.
        """

        def holds(each: Data, limit: int) -> bool:
            found = all(starts.keys() <= each.get(label, {}).keys() for label in "AB") and self._disagreement(each)
            return bool(found and _murkiness(found) <= limit)

        for limit in (_murkiness(rulings), 2 * max(_PLAINNESS.values())):
            data = shrink(data, partial(holds, limit=limit))
        last = self._disagreement(data)
        if last is None or all(ruling.verdict != "legal" for ruling in last):
            return []
        plays = data.get("play", ())
        rank = _murkiness(last), sum("phase" in play for play in plays), len(named_cards(data)), len(plays)
        phase = Setup(self.comparison.old, Map()).duel.phase
        is_shared = phase == Setup(self.comparison.new, Map()).duel.phase
        return [Find(rank, self._blame(last), {"phase": phase, **data} if is_shared else data)]


def _differing_starts(comparison: Comparison, cause: Cause) -> Data:
    """Another starting life, say, makes every board differ, so boards dealt for other changes state their own."""
    sides = comparison.old, comparison.between([cause]) or comparison.old, comparison.new
    old, alone, new = (snapshot(Setup(game, Map()).duel)["A"] for game in sides)
    differing = (
        key for key in old if isinstance(old[key], int) and old[key] == alone.get(key) != new.get(key, old[key])
    )
    return {key: min(old[key], new[key]) for key in differing}


def _murkiness(rulings: tuple[Ruling, Ruling]) -> int:
    return sum(_PLAINNESS[ruling.verdict] for ruling in rulings)


def _for_both(play: object, game: Game, sides: tuple[Game, Game]) -> object:
    """*play* with an `at` that both rulesets know, or else with none."""
    if not isinstance(play, dict) or play.get("at") not in game.nodes:
        return play
    names = (play["at"], *game.nodes[play["at"]].point.also)
    shared = next((name for name in names if all(name in side.point_names for side in sides)), None)
    return {**play, "at": shared} if shared else {key: value for key, value in play.items() if key != "at"}


def search(
    comparison: Comparison, boards: int, seed: int = 0, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> list[Data]:
    """Scenarios, without a ruleset, on which the two disagree: the plainest few for each cause, each shrunk.

    The *boards* are dealt in stages, each for the changes that have shown no clear difference yet. The result is the
    same however many *jobs* there are.
    """
    groups: dict[tuple[int, ...], dict[tuple[str, ...], Find]] = {}
    searcher = Searcher(comparison, seed)
    for stage, size in enumerate(_shares(boards, [1] * _STAGES) if comparison.causes else ()):
        known = frozenset(key for key, group in groups.items() if any(find.rank[0] < 2 for find in group.values()))
        rounds = _rounds(comparison, stage, size, known, Random(f"{seed} {stage}"))
        for task, finds in zip(rounds, in_order(searcher, rounds, jobs), strict=True):
            for find in finds:
                group, cards = groups.setdefault(find.causes, {}), tuple(named_cards(find.data))
                group[cards] = min(group.get(cards, find), find, key=lambda each: each.rank)
            if progress:
                progress(task.boards)
    news = [key for key in sorted(groups) if len(key) < 2 or any((index,) not in groups for index in key)]
    return [find.data for key in news for find in sorted(groups[key].values(), key=lambda each: each.rank)[:KEPT]]


def _rounds(
    comparison: Comparison, stage: int, boards: int, known: frozenset[tuple[int, ...]], chance: Random
) -> list[Round]:
    """A change to the rules reaches more boards than one to a card, so it is dealt more."""
    every = range(len(comparison.causes))
    open_ = [index for index in every if (index,) not in known] or list(every)
    chance.shuffle(open_)
    weights = [1 if comparison.causes[index][0].section == "cards" else _RULE_WEIGHT for index in open_]
    shares = zip(open_, _shares(boards, weights), strict=True)
    return [Round(stage, index, share, known) for index, share in shares if share]


def _shares(total: int, weights: list[int]) -> list[int]:
    marks = [total * part // sum(weights) for part in accumulate(weights, initial=0)]
    return [later - earlier for earlier, later in pairwise(marks)]
