"""Which rulesets and scenarios a command is to work on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from judge import games
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError
from judge.rulebook.files import built_in, known_rulesets, read_layer, rulesets_in
from judge.scenario.reader import Scenario, read


def default_rulesets() -> list[str]:
    """Those in `./rules`, or else the built-in ones. One that cannot be read is listed, so that its fault is shown."""
    found = rulesets_in(Path("rules")) or rulesets_in(built_in("rules"))
    return [name for name, path in found.items() if not _layer(path).get("abstract")]


def _layer(path: Path) -> dict[str, object]:
    try:
        return read_layer(path)
    except InputError:
        return {}


def _is_ruleset(argument: str) -> bool:
    if argument == "-" or not Path(argument).exists():
        return argument in known_rulesets()
    return bool({"extends", "timing"} & set(_layer(Path(argument))))


def games_and_scenarios(arguments: Sequence[str], rulesets: Sequence[str]) -> tuple[list[Game], list[Scenario]]:
    """Each of *arguments* is a ruleset, or else holds scenarios."""
    named = list(filter(_is_ruleset, arguments))
    loaded = [games.load(name) for name in [*named, *rulesets] or default_rulesets()]
    return list(dict.fromkeys(loaded)), list(read([each for each in arguments if each not in named]))


def scenarios_if_any(paths: Sequence[str], *, may_be_empty: bool) -> Iterator[Scenario]:
    for scenario in read(paths):
        if not (may_be_empty and scenario.error and scenario.error.cause.startswith("there is no scenario")):
            yield scenario
