"""Why the rulings of one board under several rulesets part: a setting, an erratum, or else the timing."""

from __future__ import annotations

from collections.abc import Sequence

from judge.engine.state.acts import Step
from judge.scenario.ruling import Ruling, play_out


def deciding_options(rulings: Sequence[Ruling]) -> list[str]:
    """The settings and readings for which one ruleset's value, put into another, changes that other's ruling."""
    found: dict[str, None] = {}
    for ruling in rulings:
        assert ruling.game and ruling.duel
        for name in sorted(ruling.duel.consulted - set(ruling.duel.readings)):
            options = [each.game.ruleset.options.get(name) for each in rulings if each.game]
            values = [option.value for option in options if option and option.value != ruling.game.value(name)]
            again = (play_out(ruling.scenario, ruling.game, {name: value}) for value in values)
            if any(each.outcome() != ruling.outcome() for each in again):
                found[name] = None
    return list(found)


def errata(ruling: Ruling, rulings: Sequence[Ruling], told: str) -> list[str]:
    """What this ruleset says of each card named in *told* that another of the rulesets defines otherwise."""
    assert ruling.game and ruling.duel
    game, found = ruling.game, []
    for name in (name for name in ruling.duel.copies if name in game.ruleset.cards and name in told):
        rivals = [each.game.face(name) for each in rulings if each.game and name in each.game.ruleset.cards]
        for key in ("erratum", "note"):
            said = game.face(name).about(key)
            if said and any(rival.about(key) != said for rival in rivals):
                found.append(f"{name} differs here. {said}")
    return found


def timing_rules(ruling: Ruling, step: Step | None) -> list[str]:
    """What happens, and what may be activated, at the point of *step*; and the grounds of any refusal."""
    assert ruling.game
    refused = ruling.rules_of(ruling.steps[-1]) if ruling.verdict == "illegal" else ()
    at = step.point if step else None
    return [*refused, *(ruling.game.ruleset.cite(("outer", "window"), at, None, {}) if at and not refused else ())]
