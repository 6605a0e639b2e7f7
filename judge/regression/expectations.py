"""Makes a scenario's `expect` from its rulings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from judge.engine.state.definitions import BLANK
from judge.questions.session import plain
from judge.rulebook.yamlfile import listed
from judge.scenario.answers import answer
from judge.scenario.board import Setup, snapshot
from judge.scenario.expect import compare, expectation
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling


def _counted(value: Any) -> Any:
    """Blank cards as their number."""
    if not isinstance(value, list) or BLANK not in value:
        return value
    return [*(card for card in value if card != BLANK), value.count(BLANK)]


def whole(ruling: Ruling) -> dict[str, Any]:
    """All of a ruling, but for the zones that are empty both before and after."""
    assert ruling.final and ruling.game
    stated = {"stopped_at": ruling.stopped_at, "winner": ruling.final["winner"], "depends_on": ruling.depends_on}
    found = answer(ruling)
    answered = {key: value for key, value in (("answer", found.yes_or_no), ("value", found.value)) if value is not None}
    expect = {**answered, "verdict": ruling.verdict, **{key: value for key, value in stated.items() if value}}
    before = snapshot(Setup(ruling.game, ruling.scenario.data).duel)
    for label in "AB":
        side = ruling.final[label].items()
        expect[label] = {key: _counted(value) for key, value in side if value != [] or before[label][key]}
    return {**expect, "chains": ruling.chains}


def _with(ruling: Ruling, expect: dict[str, Any]) -> Ruling:
    return replace(ruling, scenario=from_data({**ruling.scenario.data, "expect": expect}, ruling.scenario.place))


def _corrected(ruling: Ruling) -> dict[str, Any]:
    """The expectation that holds for *ruling*, with each unmet value replaced, in as much detail as it had."""
    fixed = {key: plain(value) for key, value in expectation(ruling).items() if key != "under"}
    for mismatch in compare(ruling):
        label, _, key = mismatch.what.rpartition(".")
        actual = mismatch.actual
        if label and isinstance(actual, list):
            details = {name for card in listed(mismatch.expected) if isinstance(card, dict) for name in card}
            actual = _counted([_narrowed(card, details) for card in actual])
        (fixed[label] if label else fixed)[key] = actual
    return fixed


def _narrowed(card: Any, details: set[str]) -> Any:
    if not isinstance(card, dict):
        return card
    kept = {key: value for key, value in card.items() if key in details}
    return kept if len(kept) > 1 else card["card"]


def updated(rulings: Sequence[Ruling]) -> dict[str, Any]:
    """The `expect` that all the rulings of one scenario meet. A ruleset that parts from the others goes `under`."""
    given = rulings[0].scenario.data.get("expect")
    expect: dict[str, Any] = plain(given) if given else whole(rulings[0])
    bases_first = sorted(rulings, key=lambda ruling: len(ruling.game.ruleset.lineage) if ruling.game else 0)
    for ruling in bases_first * 2:
        now = _with(ruling, expect)
        if not compare(now):
            continue
        fixed = _corrected(now) if given else whole(ruling)
        under = now.scenario.data["expect"].get("under") or {}
        own = next((name for name, each in under.items() if each is expectation(now)), None)
        in_place = _under(expect, own, fixed) if own else expect | fixed
        spoils = any(compare(_with(other, in_place)) and not compare(_with(other, expect)) for other in rulings)
        expect = _under(expect, ruling.ruleset or "", fixed) if spoils or not given else in_place
    return expect


def _under(expect: dict[str, Any], name: str, inner: dict[str, Any]) -> dict[str, Any]:
    return {**expect, "under": {**(expect.get("under") or {}), name: inner}}
