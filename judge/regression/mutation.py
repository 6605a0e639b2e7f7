"""Finds, for each mutant, a scenario that passes under the ruleset and fails under the mutant."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.engine.state.game import Game
from judge.regression.coverage import percent
from judge.regression.mutants import KINDS, Mutant
from judge.regression.suite import Suite
from judge.rulebook.errors import InputError
from judge.scenario.expect import compare, expectation
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Ruling, play_out, rule


@dataclass
class Fate:
    """`status` is `killed` (`by` a scenario), `survived`, `inert`, or `invalid` if the mutant is no ruleset."""

    mutant: Mutant
    status: str
    by: str | None = None
    proposal: dict[str, Any] | None = None

    def to_json(self) -> dict[str, Any]:
        why = self.mutant.inert if self.status == "inert" else None
        return {**vars(self), "mutant": self.mutant.name, "kind": self.mutant.kind, "why": why}


def _touched(ruling: Ruling) -> Counter[str]:
    """The points, settings and cards of a ruling, each with a guess at how much the ruling turns on it."""
    assert ruling.duel
    duel = ruling.duel
    weights = Counter({*(node.id for node, _, _ in duel.trail), *duel.consulted, *(card.name for card in duel.cards)})
    weights.update(name for step in ruling.steps for name in (step.point, *step.cites) if name and name in weights)
    weights.update({play.at: 20 for play in ruling.plays if play.at})
    return weights


class Hunter:
    """Called with a mutant, it gives that mutant's fate. A ruling that never met what was changed is not tried."""

    def __init__(self, suite: Suite) -> None:
        self.game = suite.game
        self._cases: list[tuple[Scenario, Counter[str], bool]] = [
            (ruling.scenario, _touched(ruling), "depends_on" in expectation(ruling)) for ruling in suite.passing()
        ]

    def __len__(self) -> int:
        return len(self._cases)

    def __call__(self, mutant: Mutant) -> Fate:
        try:
            game = mutant.applied(self.game)
        except InputError:
            return Fate(mutant, "invalid")
        weighed = [(sum(met[name] for name in mutant.touches), each, whole) for each, met, whole in self._cases]
        for weight, scenario, whole in sorted(weighed, key=lambda case: -case[0]):
            if (weight or whole) and _fails(scenario, game, with_readings=whole):
                return Fate(mutant, "killed", scenario.id or scenario.title)
        return Fate(mutant, "inert" if mutant.inert else "survived")


def _fails(scenario: Scenario, game: Game, *, with_readings: bool) -> bool:
    try:
        return bool(compare(rule(scenario, game) if with_readings else play_out(scenario, game)))
    except InputError:
        return True


@dataclass
class Mutation:
    suite: Suite
    passed: int
    fates: list[Fate] = field(default_factory=list)

    def having(self, status: str) -> list[Fate]:
        return [fate for fate in self.fates if fate.status == status]

    def score(self, kinds: Sequence[str] = KINDS) -> tuple[int, int]:
        """How many mutants of these kinds were killed, and how many could have been."""
        counts = Counter(fate.status for fate in self.fates if fate.mutant.kind in kinds)
        return counts["killed"], counts["killed"] + counts["survived"]

    @property
    def percent(self) -> float:
        return percent(*self.score())

    def to_json(self) -> dict[str, Any]:
        return {
            "percent": self.percent,
            "scenarios": self.passed,
            "failed": self.suite.failed,
            **dict(zip(("killed", "total"), self.score(), strict=True)),
            "kinds": {kind: dict(zip(("killed", "total"), self.score([kind]), strict=True)) for kind in KINDS},
            "survivors": [fate.mutant.name for fate in self.having("survived")],
            "mutants": [fate.to_json() for fate in self.fates],
        }
