"""One way in which the words of a question are true of a board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.questions.ask.clauses import Clause, Noun
from judge.questions.ask.frame import ABLE, DONE, FATE, MEANT, PAST, PLAY, STATE, Frame, Who

MARGIN = 0.55
"""Readings whose `cost` is this near to the best are its rivals."""
UNLIKELY, FAR_FETCHED = 0.7, 1.3
"""The first loses to any plain reading. The second is too much to answer on, even where there is no other."""
TOO_DEAR = 1.2
COSTS = {PLAY: 0, DONE: 0, STATE: 0.1, MEANT: 0.6, PAST: 0.1, ABLE: 1.2, FATE: 1.8}
OF_TIME = {"later", "apart", "this-turn", "last-turn", "next-turn", "first-of-all", "from-hand", "first"}


class State(NamedTuple):
    """What is to hold just before the event that the `clause` leads up to: `card` lies as said, or else a count."""

    clause: Clause
    noun: Noun
    card: int | None
    sides: str
    unsaid: Sequence[str] = ()


class Fit(NamedTuple):
    """The less its `cost`, the likelier it is meant. `oddity` is the part of that which is the board's.

    `said` has the cards of each clause so far, and `me` is the asker's letter.
    """

    me: str
    cost: float = 0
    bound: dict[Noun, tuple[Who, ...]] = {}
    frames: dict[Clause, Frame] = {}
    said: tuple[tuple[int, ...], ...] = ()
    states: tuple[State, ...] = ()
    oddity: float = 0

    def fair_cost(self, asked: Frame | None) -> float:
        """As much for a board that says no as for one that says yes."""
        return self.cost - (COSTS[asked.kind] if asked else 0)

    def dearer(self, cost: float) -> Fit:
        return self._replace(cost=self.cost + cost)

    def having(self, noun: Noun, cost: float, *who: Who) -> Fit:
        said = (*self.said[:-1], (*self.said[-1], *(each for each in who if isinstance(each, int))))
        return self._replace(cost=self.cost + cost, bound={**self.bound, noun: who}, said=said)

    def stating(self, *states: State) -> Fit:
        return self._replace(states=(*self.states, *states))

    def cards_of(self, *nouns: Noun) -> list[int]:
        return [each for noun in nouns for each in self.bound.get(noun, ()) if isinstance(each, int)]

    @property
    def cards(self) -> set[int]:
        return {uid for each in self.said for uid in each}
