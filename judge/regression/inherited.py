"""The rulings that a ruleset inherits, and which of them a change can reach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from judge.engine.state.game import Game
from judge.regression.changes import Cause
from judge.rulebook import yamlfile
from judge.rulebook.errors import InputError
from judge.rulebook.files import data_files, is_built_in
from judge.rulebook.names import fold
from judge.scenario.reader import Scenario, from_documents


def inherited_folders(games: Iterable[Game]) -> list[Path]:
    """The `scenarios` beside the `rules` folders of a user's rulesets and of all that they extend."""
    paths = (path for game in games if not is_built_in(game.ruleset.paths[-1]) for path in game.ruleset.paths)
    homes = (home.parent for path in paths if (home := path.resolve().parent).name == "rules")
    return [folder for home in dict.fromkeys(homes) if (folder := home / "scenarios").is_dir()]


def inherited(paths: Sequence[Path], games: Iterable[Game]) -> Iterator[Scenario]:
    """A document that names none of the rulesets is not parsed."""
    rulesets = [game.ruleset for game in games]
    names = {name for each in rulesets for name in (*each.lineage, *(path.name for path in each.paths))}
    for file in (file for path in paths for file in data_files(path)):
        try:
            documents = [each for each in yamlfile.read(file) if any(name in each[0] for name in names)]
        except InputError:
            continue  # it is for the project that it belongs to to mend
        yield from (each for each in from_documents(documents, str(file)) if not each.error)


class Reach:
    """Rules out the changes that cannot touch a scenario: to a card that it lacks, or a choice that it never meets."""

    def __init__(self, old: Game, new: Game, causes: Sequence[Cause]) -> None:
        self._sides, self._causes = (old, new), causes
        self._cards = {each[0].name: index for index, each in enumerate(causes) if self._is_of_a_card(each)}
        self.choices = {index: each[0].name for index, each in enumerate(causes) if self._is_of_a_choice(each)}
        self._wide = set(range(len(causes))) - {*self._cards.values(), *self.choices}
        self.is_narrow = not self._wide
        self._spellings = [(fold(name), index) for name, index in self._cards.items()]
        self._named_by = cache(self._cards_in)

    def _is_of_a_card(self, cause: Cause) -> bool:
        """A token comes onto boards that do not name it."""
        name = cause[0].name
        if not all(change.section == "cards" for change in cause):
            return False
        try:
            return not any(name in game.ruleset.cards and game.face(name).type.vanishes for game in self._sides)
        except InputError:
            return False

    def _is_of_a_choice(self, cause: Cause) -> bool:
        """A duel notes each choice that it consults. A number may be built into the game, as a zone's size is."""
        options = [game.ruleset.options.get(cause[0].name) for game in self._sides]
        is_value = all(change.section in ("settings", "readings") and change.key == "value" for change in cause)
        return is_value and all(option and option.answers for option in options)

    def _cards_in(self, text: str) -> set[int]:
        """Generously: a text may be a part of a name, or a list of names."""
        found = set()
        for part in {text, *map(str.strip, text.split(","))}:
            names = (game.ruleset.card_named(part) for game in self._sides)
            found |= {self._cards[name] for name in names if name and name in self._cards}
            if folded := fold(part):
                found |= {index for name, index in self._spellings if folded in name or name in folded}
        return found

    def cards_of(self, scenario: Scenario) -> set[int]:
        """The indexes of the changes to cards that *scenario* may hold."""
        texts = _texts([scenario.data.get(key) for key in ("A", "B", "play", "asks")]) if self._cards else ()
        return {index for text in texts if len(text) > 2 for index in self._named_by(text)}

    def of(self, scenario: Scenario, consulted: Iterable[str] | None = None) -> set[int]:
        """The indexes of those that may touch it, given the choices that its ruling is known to have *consulted*."""
        met = {index for index, name in self.choices.items() if consulted is None or name in consulted}
        return self._wide | met | self.cards_of(scenario)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif value is not None:
        yield str(value)
