"""The index of a site's rulings. That of the built-in ones is taken from the one that `judge ask` keeps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from judge.engine.state.game import Game
from judge.questions.references import name_of, written_for
from judge.questions.replies.stored import Collection, Stored, index
from judge.rulebook.files import built_in, is_built_in
from judge.scenario.reader import Scenario


def are_built_in(games: Iterable[Game], scenarios: Iterable[Scenario]) -> bool:
    """Whether there are rulings, and both they and the rules came with judge."""
    folders = {Path(file).parent for file in {each.place.file for each in scenarios}}
    shipped = {folder.resolve().is_relative_to(built_in("scenarios")) for folder in folders}
    return shipped == {True} and all(is_built_in(path) for game in games for path in game.ruleset.paths)


def site_index(games: Sequence[Game], scenarios: Iterable[Scenario], *, reusing: bool) -> Iterator[Stored]:
    """As `index`. When *reusing*, only a ruling that the kept index lacks, or has in another form, is worked out."""
    kept = {entry.name: entry for entry in Collection.around([]).entries} if reusing else {}
    for scenario in scenarios:
        entry = kept.get(name_of(scenario))
        if entry is None or entry.data != scenario.data:
            yield from index(games, [scenario])
        elif own := [game.name for game in games if written_for(scenario, game)]:
            yield entry._replace(kept=scenario.data, rulesets=own)
