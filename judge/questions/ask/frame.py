"""One thing that can be said of a played board with a verb."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from judge.questions.ask.record import Use

Who: TypeAlias = int | str
"""A card by its `uid`, or a player by their letter."""
PLAY, DONE, STATE, MEANT, ABLE, FATE, PAST = "play", "done", "state", "meant", "able", "fate", "past"
"""A play; what came of one; what the engine must be asked; what a play was meant to do; what an effect that was not
used would do; what might befall anyone; and what the starting board implies."""


class Frame(NamedTuple):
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
        circumstances = self.use, self.step, self.aims, self.means, self.marks.union(marks), self.amount
        return Frame(kind, frozenset(does), frozenset(own), self.by, frozenset(to), asks, *circumstances)
