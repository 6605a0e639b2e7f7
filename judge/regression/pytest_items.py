"""The tests that the pytest plugin makes: one for each scenario under each of its rulesets."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any

import pytest

from judge.rulebook.files import SUFFIXES
from judge.scenario.reader import Scenario, read
from judge.scenario.ruling import Library
from judge.wording.checks import check_ruling
from judge.wording.phrases import printable


class Collection:
    """Claims the scenario files under *roots*, and rules each in the nearest folder above that has `rules`."""

    def __init__(self, roots: list[Path], top: Path) -> None:
        self._projects = {
            root: next(
                (each for each in root.parents if each.is_relative_to(top) and (each / "rules").is_dir()), Path()
            )
            for root in roots
        }

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path.suffix.lower() in SUFFIXES and not file_path.name.startswith("."):
            for root, project in self._projects.items():
                if file_path.resolve().is_relative_to(root):
                    return ScenarioFile.from_parent(parent, path=file_path, project=project)
        return None


class ScenarioFile(pytest.File):
    def __init__(self, *, project: Path, **others: Any) -> None:
        super().__init__(**others)
        self.project = project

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
        assert isinstance(self.parent, ScenarioFile)
        with chdir(self.parent.project):
            rulings = list(self.library.rulings(self.scenario))
        result = check_ruling(rulings[min(self.index, len(rulings) - 1)])  # a broken scenario has one ruling
        if result.status != "passed":
            pytest.fail(printable(str(result)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.scenario.place.line or 1) - 1, self.name
