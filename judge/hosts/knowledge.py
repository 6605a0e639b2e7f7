"""Rulesets and rulings as one JSON text, for an engine that has no files: in a browser, or behind the server."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from judge.engine.compile.game import CompiledGame
from judge.engine.state.game import Game
from judge.games import vocabulary
from judge.hosts.indexing import are_built_in, site_index
from judge.questions.replies.stored import Stored
from judge.rulebook import schema
from judge.rulebook.card_folder import CardFolder
from judge.rulebook.entry import Entry
from judge.rulebook.errors import Place, unknown
from judge.rulebook.pool import Pool
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.yamlfile import Map, Seq, located
from judge.scenario.reader import Scenario, from_data


def pack(games: Mapping[str, Game], scenarios: Iterable[Scenario], *, indexed: bool = False) -> str:
    """A table or a folder of cards is packed once, however many rulesets inherit it.

    If it is *indexed*, a first question need not wait for the index of the rulings, which a phone is slow to make.
    """
    tables = list(dict.fromkeys(game.ruleset.pool.text() for game in games.values()))
    folders = list(dict.fromkeys(game.ruleset.cards.folder for game in games.values()))
    rulesets = {
        name: {
            "lineage": ruleset.lineage,
            "data": ruleset.data,
            "book": _tagged(ruleset.book),
            "table": tables.index(ruleset.pool.text()),
            "folder": folders.index(ruleset.cards.folder),
        }
        for name, ruleset in ((name, game.ruleset) for name, game in games.items())
    }
    sound = [scenario for scenario in scenarios if not scenario.error]
    rulings, places = [each.data for each in sound], {id(each.data): place for place, each in enumerate(sound)}
    is_built_in = are_built_in(games.values(), sound)
    found = site_index(list(games.values()), sound, reusing=is_built_in) if indexed else ()
    listing = [(name, places[id(data)], *rest) for name, data, *rest in found]
    cards = [folder and folder.pack() for folder in folders]
    packed = {"rulesets": rulesets, "tables": tables, "folders": cards, "scenarios": rulings, "index": listing}
    return json.dumps(packed | {"reuses-index": is_built_in and not indexed}, separators=(",", ":"))


def _tagged(value: Any) -> Any:
    """A checked ruleset as JSON. To check it again takes pydantic, which is a third of what a browser would compile."""
    if isinstance(value, Map | Seq):
        return {"written": value}
    if isinstance(value, Entry):
        usual = value.FIELDS
        given = ((key, each) for key, each in value if type(each) is not type(usual[key]) or each != usual[key])
        return {type(value).__name__: {key: _tagged(each) for key, each in given}}
    if isinstance(value, dict):
        return {"dict": [[key, _tagged(each)] for key, each in value.items()]}
    return list(map(_tagged, value)) if isinstance(value, list) else value


def _revived(value: Any, place: Place) -> Any:
    if isinstance(value, list):
        return [_revived(each, place) for each in value]
    if not isinstance(value, dict):
        return value
    ((tag, parts),) = value.items()
    if tag == "written":
        return located(parts, place)
    if tag == "dict":
        return {key: _revived(each, place) for key, each in parts}
    return getattr(schema, tag)(**{key: _revived(each, place) for key, each in parts.items()})


class Knowledge(Mapping[str, Game]):
    """What `pack` wrote. Each ruleset is prepared when it is first asked for, by its name and never by a path."""

    def __init__(self, packed: str) -> None:
        self._packed: dict[str, Any] = json.loads(packed)
        self._games: dict[str, Game] = {}
        self.reuses_index: bool = self._packed["reuses-index"]
        """Whether `entries` come from the index that `judge ask` keeps on this machine."""

    def __iter__(self) -> Iterator[str]:
        yield from self._packed["rulesets"]

    def __contains__(self, name: object) -> bool:
        return name in self._packed["rulesets"]

    def __len__(self) -> int:
        return len(self._packed["rulesets"])

    def __getitem__(self, name: str) -> Game:
        if name not in self._games:
            entry = self._packed["rulesets"][name]
            data, cards = located(entry["data"], Place(name)), self._packed["folders"][entry["folder"]]
            folder = CardFolder(data["card-files"], cards) if cards else None
            ruleset = Ruleset(data, entry["lineage"], folder=folder, checked=_revived(entry["book"], Place(name)))
            if ruleset.book.pool:
                ruleset.pool = Pool(ruleset.book, Place(name), self._packed["tables"][entry["table"]])
            self._games[name] = CompiledGame(ruleset, vocabulary(ruleset.book.game))
        return self._games[name]

    def game(self, name: object) -> Game:
        if not isinstance(name, str) or name not in self:
            raise unknown("ruleset", name, self, None)
        return self[name]

    def entries(self) -> Iterator[Stored]:
        """The index of the rulings."""
        if not self._packed["index"]:
            yield from site_index(list(self.values()), self.scenarios, reusing=self.reuses_index)
        for name, place, *rest in self._packed["index"]:
            yield Stored(name, self._packed["scenarios"][place], *rest)

    @cached_property
    def usual(self) -> str:
        """The ruleset with the most rulings, not counting generated ones."""
        written = (each for each in self.scenarios if each.text("source") != "ocgcore")
        counts = Counter(name for each in written for name in each.rulesets)
        return max(self, key=lambda name: counts[name])

    @cached_property
    def scenarios(self) -> list[Scenario]:
        return [from_data(data) for data in self._packed["scenarios"]]
