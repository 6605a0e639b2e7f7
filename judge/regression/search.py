"""Plays random legal lines on generated boards, and keeps those on which two rulesets disagree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from judge.engine.game import Game
from judge.questions.session import Session
from judge.regression.boards import Dealer
from judge.regression.diff import Comparison, result
from judge.regression.pool import in_order
from judge.regression.shrinking import Data, named_cards, shrink
from judge.rulebook.errors import InputError, Place
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

PLACE = Place("<search>")
KEPT = 3
"""How many boards are kept for one cause."""
_ROUND = 40
_LINES = 2
_PLAINNESS = {"legal": 0, "illegal": 1, "incomplete": 2}


class Find(NamedTuple):
    """`causes` are indexes into the comparison's. Finds sort with the plainest first."""

    rank: tuple[int, ...]
    causes: tuple[int, ...]
    data: Data


@dataclass
class Searcher:
    """Called with the number of a round and its count of boards. A round depends on nothing but that and the seed."""

    comparison: Comparison
    seed: int

    def __call__(self, task: tuple[int, int]) -> list[Find]:
        number, boards = task
        comparison, chance = self.comparison, Random(f"{self.seed} {number}")
        dealer = Dealer(comparison.old, comparison.new, comparison.causes[number % len(comparison.causes)])
        finds, seen = [], Counter[tuple[int, ...]]()
        for _ in range(boards):
            for data in self._lines(dealer.deal(chance), chance):
                if rulings := self._disagreement(data):
                    blamed = self._blame(rulings)
                    seen[blamed] += 1
                    finds += self._shrunk(data, rulings) if seen[blamed] <= KEPT else []
        return finds

    def _lines(self, board: Data, chance: Random) -> Iterator[Data]:
        """A line is legal under one of the two. Its `at` is left out as often as not, since points may differ."""
        sides = self.comparison.old, self.comparison.new
        for game in sides * (_LINES // 2):
            try:
                session = Session(game, board)
                session.play_at_random(chance, chance.randint(1, 6), phases=chance.random() < 0.6)
            except InputError:
                return
            yield {**board, "play": [_for_both(play, game, sides) for play in session.plays()]}

    def _disagreement(self, data: Data) -> tuple[Ruling, Ruling] | None:
        scenario = from_data(data, PLACE)
        old = play_out(scenario, self.comparison.old)
        if old.error:
            return None
        new = play_out(scenario, self.comparison.new)
        return None if new.error or result(old) == result(new) else (old, new)

    def _blame(self, rulings: tuple[Ruling, Ruling]) -> tuple[int, ...]:
        return tuple(map(self.comparison.causes.index, self.comparison.blame(*rulings)))

    def _shrunk(self, data: Data, rulings: tuple[Ruling, Ruling]) -> list[Find]:
        """First while the verdicts grow no murkier, so that the board keeps its point; then as far as it will go."""
        limit = _murkiness(rulings)
        data = shrink(data, lambda each: (found := self._disagreement(each)) is not None and _murkiness(found) <= limit)
        data = shrink(data, lambda each: self._disagreement(each) is not None)
        last = self._disagreement(data)
        if last is None or all(ruling.verdict != "legal" for ruling in last):
            return []
        rank = _murkiness(last), len(named_cards(data)), len(data.get("play", ()))
        return [Find(rank, self._blame(last), data)]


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

    The changes share the *boards* equally. The result is the same however many *jobs* there are.
    """
    if not comparison.causes or not boards:
        return []
    count = len(comparison.causes)
    rounds = min(boards, count * -(-boards // (count * _ROUND)))
    sizes = [boards // rounds + (number < boards % rounds) for number in range(rounds)]
    groups: dict[tuple[int, ...], dict[tuple[str, ...], Find]] = {}
    for size, finds in zip(sizes, in_order(Searcher(comparison, seed), enumerate(sizes), jobs), strict=True):
        for find in finds:
            group, cards = groups.setdefault(find.causes, {}), tuple(named_cards(find.data))
            group[cards] = min(group.get(cards, find), find, key=lambda each: each.rank)
        if progress:
            progress(size)
    news = [key for key in sorted(groups) if len(key) < 2 or any((index,) not in groups for index in key)]
    return [find.data for key in news for find in sorted(groups[key].values(), key=lambda each: each.rank)[:KEPT]]
