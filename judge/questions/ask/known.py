"""The stored rulings as boards for a question."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from judge.questions.ask.cases import Case, cases_on
from judge.questions.ask.record import Record, renamed
from judge.questions.ask.telling import Telling
from judge.questions.card_names.english import stems
from judge.questions.references import cards_in
from judge.questions.staging.sketch import Data, face_named
from judge.rulebook.names import fold
from judge.scenario.reader import from_data

_BOARD = ("A", "B", "turn", "turn_number", "phase", "play")
_MOST_RECAST = 12
Stored = Callable[[set[str]], Iterable[Data]]
"""Gives the stored scenarios that have all those cards, the likeliest first."""


def known_cases(telling: Telling, scenarios: Iterable[Data]) -> Iterator[list[Case]]:
    """The cases on each that fits, the likeliest first.

    A word that the lexicon lacks is accounted for only by a ruling whose own wording has it.
    """
    for scenario in scenarios:
        wording = fold(f"{scenario.get('title', '')} {scenario.get('question', '')}").split()
        words = {form for each in wording for form in (each, *stems(each))}
        if "readings" in scenario or any(
            words.isdisjoint((e, *stems(e))) for said in telling.unknown for e in said.split() or [""]
        ):
            continue
        data = {"ruleset": telling.game.name, **{key: scenario[key] for key in _BOARD if key in scenario}}
        record = Record(telling.game, data)
        found = cases_on(telling, record)
        if not found and (stop := record.ruling.stopped_at):
            cut = Record(telling.game, {**data, "play": data["play"][: stop - 1]})
            found = [each._replace(is_cut=True) for each in cases_on(telling, cut)]
        if found:
            yield [each._replace(authored={"asks": "outcome", **scenario}) for each in found]


def recast(telling: Telling, case: Case, stored: Stored) -> Iterator[Data]:
    """Stored rulings on all the cards but one, with that in the place of another. It is a fighter that only suffers."""
    doers = {case.record.cards[each.card].name for each in case.record.uses if each.is_effect}
    for name in sorted(telling.names - doers) if len(telling.names) > 1 else ():
        if (face := face_named(telling.game, name)).stats and all(each.kind != "continuous" for each in face.effects):
            yield from islice(_with(name, telling, stored(telling.names - {name})), _MOST_RECAST)


def _with(name: str, telling: Telling, scenarios: Iterable[Data]) -> Iterator[Data]:
    game = telling.game
    for scenario in scenarios:
        cards, texts = cards_in(from_data(scenario), game), set(_texts([scenario.get(e) for e in (*_BOARD, "asks")]))
        for stranger in (each for each in cards if each not in telling.names and name not in cards):
            if face_named(game, stranger).stats:
                meant = (e for e in texts if game.ruleset.card_named(e) == stranger or (len(e) > 2 and e in stranger))
                yield renamed(scenario, dict.fromkeys((e for e in meant if not e.islower()), name))


def _texts(value: Any) -> Iterator[str]:
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from [each] if isinstance(each, str) else _texts(each)
