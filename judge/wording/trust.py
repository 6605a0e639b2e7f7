"""What is said of how far a card has been checked."""

from __future__ import annotations

from typing import Any

from judge.engine.state.game import Game
from judge.scenario.ruling import Ruling
from judge.scenario.trust import WEAK, known_wrong, trust_of, weak_cards
from judge.wording.phrases import series

CHECKED = {
    "rulings": "against public rulings",
    "ocgcore": "against ocgcore",
    "text": "by its text alone",
    "none": "by no scenario",
}


def checked(game: Game, name: str) -> dict[str, Any] | None:
    """The card's `level`, its `text`, and a `scenario` that earns it."""
    found = trust_of(game, name)
    return {**found._asdict(), "text": f"checked {CHECKED[found.level]}"} if found else None


def cautions(ruling: Ruling) -> list[str]:
    """They are kept out of `Ruling.warnings`, which is about the scenario and which searches read."""
    said = [f"This may be wrong for {name}. {sentence}" for name, sentence in known_wrong(ruling)]
    weak = weak_cards(ruling)
    for level in WEAK:
        if names := [name for name in weak if weak[name] == level]:
            each = "which is" if len(names) == 1 else "each"
            said.append(f"This rests on {series(names)}, {each} checked {CHECKED[level]}.")
    return said


def with_those_under(ruleset: str | None, own: list[str], others: list[str]) -> list[str]:
    """The cautions of a ruling that is told once for several rulesets, which may not define a card alike."""
    new = (each[0].lower() + each[1:] for each in others if each not in own)
    return own + [f"Under {ruleset}, {each}" for each in new]
