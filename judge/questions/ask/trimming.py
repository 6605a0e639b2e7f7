"""The same case on a plainer board."""

from __future__ import annotations

from judge.questions.ask.cases import Case, cases_on
from judge.questions.ask.fit import MARGIN
from judge.questions.ask.obstacles import obstacle
from judge.questions.ask.record import Record, renamed
from judge.questions.ask.shaking import neighbours
from judge.questions.ask.telling import Telling
from judge.wording.grammar import article


def plainer(telling: Telling, case: Case) -> Case:
    """Without any untold play, state or stranger that it can do without."""
    needed: set[tuple[str, str | None]] = {("play", each) for each in telling.names}
    while True:
        less = (each for each in neighbours(case.record, telling.names) if each.change in ("play", "state", "stranger"))
        for each in (each for each in less if (each.change, each.card) not in needed):
            found = cases_on(telling, Record(telling.game, each.data))
            if [_gist(e) for e in found] == [_gist(case)] and found[0].cost <= case.cost + 0.05:
                case = found[0]._replace(said=case.said, is_cut=case.is_cut)
                break
            needed.add((each.change, each.card))
        else:
            return case


def _gist(case: Case) -> object:
    return case.result, case.frame and (case.frame.kind, obstacle(case))


def smallest(telling: Telling, case: Case) -> Case:
    """The same headline, with no unnamed card that it can do without."""
    game, needed, told = telling.game, telling.names, case.headline()
    while True:
        less = (each for each in neighbours(case.record, telling.names) if each.change in ("card", "stranger"))
        if not (spare := next((each for each in less if each.card not in needed), None)):
            break
        found = cases_on(telling, Record(game, spare.data)) if case.headline(spare.data) == told else []
        if [each.result for each in found] == [case.result] and found[0].cost <= case.cost:
            case = case._replace(record=found[0].record)
        else:
            needed.add(spare.card or "")
    names = {each.name for each in case.record.cards.values()}
    plain = {each: article(each.removeprefix("a spare ")) for each in names if each.startswith("a spare ")}
    if not (plain := {spare: name for spare, name in plain.items() if name not in names}):
        return case
    return case._replace(record=Record(game, renamed(case.record.data, plain)), asks=renamed(case.asks, plain))


def on_the_other_side(telling: Telling, case: Case) -> Case | None:
    """Nobody names a card that is on a side where it makes no difference."""
    for neighbour in (each for each in neighbours(case.record, telling.names) if each.change == "side"):
        found = cases_on(telling, Record(telling.game, neighbour.data))
        if len(found) == 1 and found[0].result != case.result and found[0].cost <= case.cost + MARGIN:
            return found[0]._replace(said=case.said)
    return None
