"""The stored rulings, each with the cards and words by which a question can find it."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, islice
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.games import load, playable
from judge.questions.cache import remembered, remembered_built_in
from judge.questions.card_names import find_cards
from judge.questions.references import (
    GENERATED,
    cards_in,
    name_of,
    scenario_files,
    scenario_folders,
    stored,
    written_for,
)
from judge.questions.replies.question import without_cards
from judge.questions.replies.words import terms
from judge.questions.session import plain
from judge.rulebook import cache
from judge.rulebook.errors import Place
from judge.rulebook.files import built_in, is_built_in, known_rulesets, rulesets_in
from judge.scenario.reader import Scenario, from_data

_OF_ONE_CARD = ("cards-", "pool-")
"""Files of generated cases that each prove one card. `between` shows as much of it."""
_NEAREST = 10
_OTHER_CARD = 4
"""What a card that only the ruling or only the question names weighs, against the terms that they share."""
_QUOTES = str.maketrans("\"'", "'\"")
"""JSON that is kept inside JSON has its two kinds of quote swapped, since escapes take three times as long to read."""


class Stored(NamedTuple):
    """`cards` are those on its board, and `named` those in its title and question, in order. JSON can hold it.

    `rulesets` are those that it was written for, of the ones asked about. A `generated` one was made by a program.
    In the cache `kept` is its data as text, since a question reads only a few of the thousands.
    """

    name: str
    kept: dict[str, Any] | str
    rulesets: list[str]
    cards: list[str]
    named: list[str]
    terms: list[str]
    generated: bool

    @property
    def data(self) -> dict[str, Any]:
        return dict(json.loads(self.kept.translate(_QUOTES))) if isinstance(self.kept, str) else self.kept

    def scenario(self) -> Scenario:
        return from_data(self.data, Place(self.name))


class Collection:
    """`cards` are those on any board of its *entries*, and `named` counts the rulings that are about each."""

    def __init__(self, entries: list[Stored]) -> None:
        self.entries = entries
        self.cards = set(chain.from_iterable(entry.cards for entry in entries))
        self.named = Counter(chain.from_iterable(entry.named for entry in entries if not entry.generated))
        counts = Counter(chain.from_iterable(entry.terms for entry in entries))
        self._weights = {term: min(math.log(1 + len(entries) / count), 6) for term, count in counts.items()}

    @classmethod
    def around(cls, games: Sequence[Game]) -> Collection:
        """The rulings in `./scenarios` and the built-in ones, of every ruleset: an era's boards run under another.

        The two are indexed apart, so that a project's edits do not cost it the index of the built-in ones.
        """
        folders, shipped = scenario_folders(), built_in("scenarios").resolve()
        entries = _built_in_entries(shipped) if shipped in folders else []
        if heirs := [game for game in games if not all(map(is_built_in, game.ruleset.paths))]:
            entries = [_inherited(each, heirs) for each in entries]
        if files := _files([each for each in folders if each != shipped]):
            own = _entries(list({game.name: game for game in (*_usual(), *games)}.values()), files)
            names = {each.name for each in own}
            entries = [*own, *(each for each in entries if each.name not in names)]
        return cls(entries)

    def having(self, names: Iterable[str], terms: Set[str] = frozenset()) -> list[dict[str, Any]]:
        """The data of a few rulings that have a `question` and all of *names* on the board.

        Those come first that are about just these cards, and have most of the *terms*.
        """
        wanted = set(names)

        def distance(entry: Stored) -> tuple[float, int]:
            shared = self.weight(each for each in entry.terms if each in terms)
            return _OTHER_CARD * len(wanted ^ set(entry.named)) - shared, len(entry.cards)

        nearest = (each.data for each in sorted((e for e in self.entries if wanted.issubset(e.cards)), key=distance))
        return list(islice((data for data in nearest if "question" in data), _NEAREST))

    def weight(self, terms: Iterable[str]) -> float:
        """Of all the *terms*. One weighs more the fewer rulings have it, and nothing if none does."""
        return sum(filter(None, map(self._weights.get, terms)))


def index(games: Sequence[Game], scenarios: Iterable[Scenario]) -> Iterator[Stored]:
    """An entry for each of *scenarios* that is sound and was written for one of *games*."""
    for scenario in scenarios:
        own = [game for game in games if written_for(scenario, game)]
        if own and not scenario.error:
            cards = cards_in(scenario, own[0])
            text = " ".join(filter(None, (scenario.title, scenario.text("question"))))
            mentions = find_cards(text, own[:1]) if cards else []
            generated = GENERATED in PurePath(scenario.place.file).parts[-2:] or scenario.text("source") == "ocgcore"
            named = [each.name for each in mentions if each.name in cards]
            is_worded = not generated or "question" in scenario.data
            words = sorted(terms(without_cards(text, mentions))) if is_worded else []
            yield Stored(name_of(scenario), scenario.data, [game.name for game in own], cards, named, words, generated)


def write_shipped_index(folder: Path) -> None:
    """Index the built-in rulings, and the names of cards under each ruleset and under all, for a wheel."""
    with cache.shipping(folder):
        every = _usual()
        for games in (every, *([each] for each in every)):
            find_cards("", games)
        Collection.around([])


def _usual() -> list[Game]:
    return list(map(load, playable(rulesets_in(built_in("rules")))))


def _built_in_entries(folder: Path) -> list[Stored]:
    """No ruleset is loaded for them, unless one in `./rules` takes the place of a built-in one."""
    known = known_rulesets()
    if not all(is_built_in(known[name]) for name in rulesets_in(built_in("rules"))):
        return _entries(_usual(), _files([folder]))
    return list(map(Stored._make, remembered_built_in("rulings", lambda: _kept(_usual(), _files([folder])))))


def _entries(games: Sequence[Game], files: Sequence[Path]) -> list[Stored]:
    return list(map(Stored._make, remembered("rulings", games, files, lambda: _kept(games, files))))


def _files(folders: Sequence[Path]) -> list[Path]:
    generated = (each for each in scenario_files(folders, generated=True) if not each.name.startswith(_OF_ONE_CARD))
    return [*scenario_files(folders), *generated]


def _kept(games: Sequence[Game], files: Sequence[Path]) -> list[Stored]:
    return [
        each._replace(kept=json.dumps(plain(each.data), separators=(",", ":")).translate(_QUOTES))
        for each in index(games, stored(files))
    ]


def _inherited(entry: Stored, games: Sequence[Game]) -> Stored:
    """It is also a ruling of each of *games* that extends one of its rulesets."""
    heirs = (game.name for game in games if any(map(entry.rulesets.__contains__, game.ruleset.lineage)))
    return entry._replace(rulesets=list(dict.fromkeys((*entry.rulesets, *heirs))))
