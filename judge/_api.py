"""What the commands do, for Python. Each function but `play` returns what its command prints with `--json`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from judge.engine.state.game import Game
from judge.games import playable
from judge.questions import between as _between
from judge.questions import explore as _explore
from judge.questions import options as _options
from judge.questions import when as _when
from judge.questions.references import scenario_files, stored
from judge.questions.replies import reply
from judge.questions.replies.stored import Collection
from judge.questions.search import Index
from judge.questions.session import Session, plain
from judge.questions.show import Reference
from judge.questions.situations import games_for, pick, together
from judge.rulebook.errors import InputError
from judge.rulebook.files import FORMAT
from judge.scenario import reader
from judge.scenario.ruling import Library
from judge.wording.rulings import to_json

__all__ = ["InputError", "ask", "between", "explore", "options", "play", "run", "search", "show", "when"]

Source: TypeAlias = Mapping[str, Any] | str | os.PathLike[str]
"""A scenario as a mapping, or the path of a file of them."""
Rulesets: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None
"""The names or paths of one or more rulesets."""
Result: TypeAlias = dict[str, Any]


def _result(**keys: Any) -> Result:
    result: Result = plain({"format": FORMAT, **keys})
    return result


def _names(ruleset: Rulesets) -> list[str]:
    return [os.fspath(each) for each in ([ruleset] if isinstance(ruleset, str | os.PathLike) else ruleset or ())]


def _games(ruleset: Rulesets) -> list[Game]:
    return list(map(Library().game, dict.fromkeys(_names(ruleset) or playable())))


def _scenarios(source: Source) -> Iterable[reader.Scenario]:
    return [reader.from_data(dict(source))] if isinstance(source, Mapping) else reader.read([os.fspath(source)])


def _situation(source: Source, ruleset: Rulesets, id: str | None) -> tuple[Mapping[str, Any], list[Game]]:
    scenario = pick(_scenarios(source), id)
    return scenario.data, games_for(scenario, Library(), _names(ruleset))


def run(scenario: Source, ruleset: Rulesets = None) -> Result:
    """The `rulings` of each scenario under each ruleset. One that cannot be read has the verdict `error`."""
    library, names = Library(), _names(ruleset)
    return _result(
        rulings=[to_json(ruling) for each in _scenarios(scenario) for ruling in library.rulings(each, names)]
    )


def when(card: str, ruleset: Rulesets = None) -> Result:
    """The timing points at which *card* can ever be activated, under each ruleset that has it."""
    return _result(**_when.when(card, _games(ruleset)))


def between(cards: Sequence[str], ruleset: Rulesets = None, *, limit: int = _between.LISTED) -> Result:
    """The distinct ways in which one to four *cards* meet, the most asked first, as `rulings` with their scenarios."""
    return _result(**_between.between([cards] if isinstance(cards, str) else cards, _games(ruleset), limit))


def options(scenario: Source, ruleset: Rulesets = None, *, at: str | None = None, id: str | None = None) -> Result:
    """What each player can do at their next window after the scenario's plays, or at the point *at*, and why not."""
    data, games = _situation(scenario, ruleset, id)
    return _result(**together([_options.options(game, data, at) for game in games]))


def explore(
    scenario: Source,
    ruleset: Rulesets = None,
    *,
    limit: int = _explore.MAX_LINES,
    pending: bool = False,
    id: str | None = None,
) -> Result:
    """Every way that the scenario can go on from its plays until the game is at rest, within *limit* lines."""
    data, games = _situation(scenario, ruleset, id)
    return _result(**together([_explore.explore(game, data, limit, pending_only=pending).to_json() for game in games]))


def play(scenario: Source, ruleset: Rulesets = None, *, id: str | None = None) -> Session:
    """A session that has made the scenario's plays, under the first ruleset, and waits at the next decision."""
    data, games = _situation(scenario, ruleset, id)
    return Session(games[0], data)


def ask(question: str, ruleset: Rulesets = None) -> Result:
    """The `answer` to a question in plain words, or a decline; with its `cards`, and the `rulings` that fit it best."""
    games = _games(ruleset)
    return _result(**reply(question, games, lambda: Collection.around(games), unnamed=not ruleset))


def search(words: str, ruleset: Rulesets = None, *, limit: int = 10) -> Result:
    """The rules, timing points, terms, cards and rulings that fit *words*, best first."""
    found = Index(_games(ruleset), stored(scenario_files())).search(words, limit)
    hits = [hit.to_json() for hit in found.hits]
    return _result(query=words, complete=found.complete, corrected=found.corrected, results=hits)


def show(name: str, ruleset: Rulesets = None) -> Result:
    """The `entries` of that name, each with the rulings that bear on it."""
    reference, entries = Reference(_games(ruleset)), []
    for entry in reference.look_up(name):
        if entry.scenario:
            ruled = Library().rulings(entry.scenario, _names(ruleset))
            more = {"versions": [to_json(each) for each in ruled], "scenario": entry.scenario.data}
        else:
            more = {"versions": entry.versions, "rulings": reference.rulings(entry) or []}
        entries.append({"kind": entry.kind, "name": entry.name, **more})
    return _result(entries=entries)
