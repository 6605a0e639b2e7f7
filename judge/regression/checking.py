"""Checks a stream of scenarios. They are parsed where they are ruled, so that this too is shared between processes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from judge.regression.pool import in_order
from judge.rulebook import yamlfile
from judge.rulebook.database import CardDatabase
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import data_files
from judge.scenario.library import CardLibrary
from judge.scenario.reader import Scenario, default_paths, from_documents
from judge.wording.checks import Checked, check_ruling

_BATCH = 64


class _Batch(NamedTuple):
    """Unparsed documents of one `file` under the argument `path`. One with no file closes that argument."""

    path: str
    file: str | None = None
    documents: Sequence[tuple[str, int]] = ()
    error: InputError | None = None


@dataclass
class Checker:
    """A scenario is checked if its id or title holds one of the `keywords`, and it has one of the `tags`."""

    rulesets: list[str] | None = None
    cards: Sequence[Path] = ()
    keywords: Sequence[str] = ()
    tags: Sequence[str] = ()

    @cached_property
    def library(self) -> CardLibrary:
        return CardLibrary(CardDatabase(self.cards))

    def __getstate__(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key != "library"}

    def selects(self, scenario: Scenario) -> bool:
        if not scenario.data or not (self.keywords or self.tags):
            return True  # if it could not be read, it may be one of those meant
        text = f"{scenario.id or ''}\n{scenario.title}".casefold()
        named = not self.keywords or any(word.casefold() in text for word in self.keywords)
        tags = {tag.casefold() for tag in scenario.tags}
        return named and (not self.tags or any(tag.casefold() in tags for tag in self.tags))

    def check(self, scenario: Scenario) -> list[Checked]:
        results = []
        for ruling in self.library.rulings(scenario, self.rulesets):
            results.append(check_ruling(ruling))
            if ruling.duel:
                ruling.duel.close()
        return results

    def _check_batch(self, batch: _Batch) -> tuple[_Batch, bool, list[Checked]]:
        scenarios = list(from_documents(batch.documents, batch.file or ""))
        scenarios += [Scenario(Place(batch.file or ""), error=batch.error)] if batch.error else []
        results = [result for scenario in filter(self.selects, scenarios) for result in self.check(scenario)]
        return _Batch(batch.path, batch.file), bool(scenarios), results

    def results(self, paths: Sequence[Path | str] = (), jobs: int = 1) -> Iterator[Checked]:
        """In file order, however many *jobs* there are."""
        for name in self.rulesets or ():
            self.library.game(name)
        found = False
        for batch, held_some, results in in_order(self._check_batch, _batches(paths or default_paths()), jobs):
            yield from results
            if batch.file is None and not found:
                place = Place(batch.path)
                yield from self.check(Scenario(place, error=InputError(place, "there is no scenario in it.")))
            found = batch.file is not None and (found or held_some)


def _batches(paths: Sequence[Path | str]) -> Iterator[_Batch]:
    for path in map(str, paths):
        for file in data_files(Path(path)):
            name, documents = "<stdin>" if str(file) == "-" else str(file), yamlfile.read(file)
            try:
                while batch := list(islice(documents, _BATCH)):
                    yield _Batch(path, name, batch)
            except InputError as error:
                yield _Batch(path, name, error=error)
        yield _Batch(path)
