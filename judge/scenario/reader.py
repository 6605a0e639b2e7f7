"""Scenario files. A scenario that cannot be read is still given, with its fault, so that it stops no other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from judge.rulebook import yamlfile
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import FORMAT, built_in, data_files
from judge.rulebook.yamlfile import Map, Seq, listed, mapping, numeric

MAX_RULESETS = 32
TEXTS = ("id", "title", "question", "note", "source")
KEYS = (
    *(*TEXTS, "tags", "format", "ruleset", "readings"),
    *("turn", "turn_number", "phase", "A", "B", "play", "asks", "expect"),
)


@dataclass(slots=True)
class Scenario:
    """`data` is the scenario as written. Its board and plays are read anew under each ruleset."""

    place: Place
    data: Map = field(default_factory=Map)
    error: InputError | None = None

    def text(self, key: str) -> str | None:
        """One of `TEXTS`."""
        value = self.data.get(key)
        return None if value is None else "; ".join(map(str, listed(value)))

    @property
    def id(self) -> str | None:
        return self.text("id")

    @property
    def title(self) -> str:
        return self.text("title") or self.id or str(self.place)

    @property
    def tags(self) -> list[str]:
        return [str(tag) for tag in listed(self.data.get("tags"))]

    @property
    def rulesets(self) -> list[str]:
        return list(dict.fromkeys(str(name) for name in listed(self.data.get("ruleset"))))

    @property
    def folder(self) -> Path:
        """What the paths of rulesets in it are relative to."""
        return _folder_of(self.place.file)


@lru_cache(maxsize=1)
def _folder_of(file: str) -> Path:
    return Path(file).parent


def from_data(data: Any, place: Place = Place("scenario")) -> Scenario:  # noqa: B008
    """A scenario from a mapping such as a file would hold."""
    scenario = Scenario(place)
    try:
        scenario.data = mapping(data, "a scenario", place)
        scenario.place = scenario.data.place()
        scenario.data.allow(KEYS)
        if numeric(scenario.data.get("format", FORMAT)) != FORMAT:
            raise InputError(scenario.data.place("format"), f"this version of judge reads format {FORMAT} only.")
        if len(listed(scenario.data.get("ruleset"))) > MAX_RULESETS:
            raise InputError(scenario.data.place("ruleset"), f"past the rulesets limit of {MAX_RULESETS} a scenario.")
    except InputError as error:
        scenario.error = error
    return scenario


def from_documents(documents: Iterable[tuple[str, int]], file: str) -> Iterator[Scenario]:
    """A document holds one scenario, or a list of them. Empty documents are passed over."""
    for text, line in documents:
        try:
            data = yamlfile.parse(text, file, line)
        except InputError as error:
            yield Scenario(Place(file, line), error=error)
            continue
        if isinstance(data, Seq) and not all(isinstance(each, dict) for each in data):
            data = [data]  # one fault, not one for each item
        for each in listed(data):
            yield from_data(each, Place(file, line))


def from_text(text: str, file: str = "scenario") -> list[Scenario]:
    return list(from_documents(yamlfile.split_text(text), file))


def default_paths() -> list[Path]:
    """`./scenarios`, or else the built-in ones."""
    return [Path("scenarios") if Path("scenarios").is_dir() else built_in("scenarios")]


def read(paths: Sequence[Path | str] = ()) -> Iterator[Scenario]:
    """Stream the scenarios in files, folders and `-`. A path that holds none is a fault too."""
    for path in paths or default_paths():
        found = False
        for file in data_files(Path(path)):
            name = "<stdin>" if str(file) == "-" else str(file)
            try:
                for scenario in from_documents(yamlfile.read(file), name):
                    found = True
                    yield scenario
            except InputError as error:
                found = True
                yield Scenario(Place(name), error=error)
        if not found:
            yield Scenario(Place(str(path)), error=InputError(Place(str(path)), "there is no scenario in it."))
