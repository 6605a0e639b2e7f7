"""The scenarios that vouch for a ruleset: those that are written for it, or for one that it extends, and pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from judge.engine.state.game import Game
from judge.rulebook.errors import InputError
from judge.scenario.expect import compare
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Library, Ruling, rule


def written_for(scenario: Scenario, names: Iterable[str], library: Library) -> bool:
    """Whether *scenario* names one of these rulesets, by its name or by a path."""
    wanted = set(names)
    if wanted.intersection(scenario.rulesets):
        return True
    place = scenario.data.place("ruleset")
    return any(library.game(name, scenario.folder, place).name in wanted for name in scenario.rulesets)


@dataclass
class Suite:
    """`failed` and `errors` are filled as `passing` runs."""

    game: Game
    scenarios: Iterable[Scenario]
    failed: int = 0
    errors: list[InputError] = field(default_factory=list)

    def passing(self) -> Iterator[Ruling]:
        library = Library()
        for scenario in self.scenarios:
            try:
                if scenario.error or written_for(scenario, self.game.ruleset.lineage, library):
                    ruling = rule(scenario, self.game)
                    if compare(ruling):
                        self.failed += 1
                    else:
                        yield ruling
            except InputError as error:
                self.errors.append(error)
