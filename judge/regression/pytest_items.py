"""The tests that the pytest plugin makes: one for each scenario under each of its rulesets."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from judge.rulebook.files import SUFFIXES
from judge.scenario.reader import Scenario, read
from judge.scenario.ruling import Library
from judge.wording.checks import check_ruling
from judge.wording.phrases import printable


def collector(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if path.suffix.lower() not in SUFFIXES or path.name.startswith("."):
        return None
    return ScenarioFile.from_parent(parent, path=path)


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        library, taken = Library(), set()
        for scenario in read([self.path]):
            for index, ruleset in enumerate(scenario.rulesets or ["no ruleset"]):
                name = printable(" ".join(f"{scenario.id or scenario.title}[{ruleset}]".split())).replace("::", ":")
                name += f"@{scenario.place.line}" * (name in taken)
                taken.add(name)
                yield ScenarioItem.from_parent(self, name=name, scenario=scenario, index=index, library=library)


class ScenarioItem(pytest.Item):
    """Its scenario's tags are keywords, for `-k`."""

    def __init__(self, *, scenario: Scenario, index: int, library: Library, **others: Any) -> None:
        super().__init__(**others)
        self.scenario, self.index, self.library = scenario, index, library
        self.extra_keyword_matches.update(scenario.tags)

    def runtest(self) -> None:
        rulings = list(self.library.rulings(self.scenario))
        result = check_ruling(rulings[min(self.index, len(rulings) - 1)])  # a broken scenario has one ruling
        if result.status != "passed":
            pytest.fail(printable(str(result)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.scenario.place.line or 1) - 1, self.name
