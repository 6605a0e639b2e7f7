"""Turns what a search found into scenarios that can be run, and into files."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from judge.engine.state.game import Game
from judge.regression import yamltext
from judge.regression.diff import Comparison, Overturned
from judge.regression.expectations import whole
from judge.regression.mutants import Mutant
from judge.regression.saving import replacing
from judge.regression.search import PLACE, search
from judge.regression.shrinking import Data, named_cards
from judge.rulebook.files import known_rulesets
from judge.scenario.expect import compare
from judge.scenario.reader import from_data
from judge.scenario.ruling import rule
from judge.wording.phrases import series

_UNCHECKED = "Found by search. The expectation is the engine's own ruling; check it against the rules."


def reference(game: Game) -> str | None:
    """How a scenario anywhere can name the ruleset; None if it was read from a revision."""
    path = game.ruleset.paths[-1].resolve()
    known = known_rulesets().get(game.name)
    return game.name if known and known.resolve() == path else str(path) if path.exists() else None


def _scenario(data: Data, rulesets: Sequence[str], note: str) -> Data:
    title = series(list(dict.fromkeys(named_cards(data)))) or "An empty board"
    return {
        "id": f"found-{hashlib.sha256(repr(data).encode()).hexdigest()[:8]}",
        "title": title,
        "note": f"{note} {_UNCHECKED}",
        "ruleset": rulesets[0] if len(rulesets) == 1 else list(rulesets),
        **data,
    }


def counterexample(comparison: Comparison, data: Data) -> tuple[Data, Overturned]:
    """A scenario for each of the two that can be named. It expects NEW's ruling, and OLD's `under` that name."""
    found = comparison.overturned(from_data(data, PLACE))
    assert found is not None
    old, new = reference(comparison.old), reference(comparison.new)
    both = [old, new] if old and new else []
    if both and comparison.old.name != comparison.new.name:
        rulings = {comparison.old.name: whole(found.old), comparison.new.name: whole(found.new)}
        base = comparison.new.name if comparison.new.name in comparison.old.ruleset.lineage else comparison.old.name
        expect = {**rulings.pop(base), "under": rulings}
    else:
        both, expect = [], whole(found.old if old and not new else found.new)
    scenario = _scenario(data, both or [new or old or comparison.new.name], f"The cause: {found.cause}.")
    scenario["expect"] = expect
    found.scenario = found.old.scenario = found.new.scenario = from_data(scenario, PLACE)
    return scenario, found


def proposal(game: Game, mutant: Mutant, boards: int, seed: int) -> Data | None:
    """A scenario that passes under *game* and fails under the mutant, if the search finds one."""
    mutated = mutant.applied(game)
    for data in search(Comparison(game, mutated), boards, seed):
        scenario = _scenario(data, [reference(game) or game.name], f"It fails if {mutant.name}.")
        scenario["expect"] = whole(rule(from_data(data, PLACE), game))
        if compare(rule(from_data(scenario, PLACE), mutated)):
            return scenario
    return None


def save_ruled(data: Data, game: Game, path: Path) -> None:
    """One scenario as a file that expects its ruling under *game*, and names that so that it is found from there."""
    ruleset = reference(game) or game.name
    if ruleset != game.name:
        ruleset = "./" + Path(os.path.relpath(ruleset, path.parent.resolve())).as_posix()
    expect = whole(rule(from_data(data), game))
    with replacing(path) as stream:
        stream.write(yamltext.document({**data, "ruleset": ruleset, "expect": expect}).encode())


def save(scenarios: Iterable[Data], folder: Path) -> list[Path]:
    """A file for each, named by its id. A file that is there already is never replaced."""
    written = []
    for scenario in scenarios:
        names = scenario["ruleset"] if isinstance(scenario["ruleset"], list) else [scenario["ruleset"]]
        nearby = [os.path.relpath(name, folder.resolve()) if Path(name).is_absolute() else name for name in names]
        path = folder / f"{scenario['id']}.yaml"
        if not os.path.lexists(path):
            with replacing(path) as stream:
                stream.write(yamltext.document({**scenario, "ruleset": nearby if nearby[1:] else nearby[0]}).encode())
            written.append(path)
    return written
