"""The one scenario that a question is about, with the rulesets to answer under."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from judge.engine.state.game import Game
from judge.rulebook.errors import InputError, Place, unknown
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Library


def pick(scenarios: Iterable[Scenario], wanted: str | None = None) -> Scenario:
    """The only scenario, or else the one whose id, or whose number from 1, is *wanted*."""
    found = list(scenarios)
    if not found:
        raise InputError(None, "there is no scenario in it.")
    place = Place(found[0].place.file)
    if wanted is None and len(found) > 1:
        fault = next((each.error for each in found if each.error), None)
        raise fault or InputError(place, f"it holds {len(found)} scenarios. Name one with --id: its id, or its number.")
    names = {str(number): each for number, each in enumerate(found, 1)} | {each.id: each for each in found if each.id}
    scenario = names.get(wanted or "1")
    if scenario is None:
        raise (len(found) == 1 and found[0].error) or unknown("scenario", wanted, names, place)
    if scenario.error:
        raise scenario.error
    return scenario


def games_for(scenario: Scenario, library: Library, rulesets: Sequence[str] = ()) -> list[Game]:
    """The games of *rulesets*, or else of the scenario's own."""
    if rulesets:
        return [library.game(name) for name in dict.fromkeys(rulesets)]
    if not scenario.rulesets:
        raise InputError(scenario.place, 'the scenario needs a "ruleset", such as edison or starlight.')
    return [library.game(name, scenario.folder, scenario.data.place("ruleset")) for name in scenario.rulesets]


def together(results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The result under the first ruleset, with those under any further ones as `others`."""
    return results[0] | {"others": list(results[1:])}
