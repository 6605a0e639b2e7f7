"""What a ruling is about, told from what happens in it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.engine.state.acts import Refusal
from judge.engine.state.game import Game
from judge.scenario.reader import Scenario
from judge.scenario.ruling import Ruling

ERAS = "eras"


class Topic(NamedTuple):
    """A ruling is on it if it shows one of the `signs`, or if its title has the `words`.

    The words bring in the cases that go the other way, in which a trigger does not miss the timing, say.
    """

    title: str
    signs: str
    words: str

    def is_named_in(self, scenario: Scenario) -> bool:
        return bool(self.words and re.search(self.words, scenario.text("title") or "", re.IGNORECASE))


_TOPICS = {
    "missing-the-timing": Topic("Missing the timing", "missed-timing", r"\btiming\b"),
    "damage-step": Topic("The damage step", "damage-step", r"damage (step|calculation)"),
    "triggers": Topic("Triggers", "simultaneous does-not-activate not-triggered", r"\btriggers?\b"),
    "negation": Topic("Negation", "negates-activation negates-effect negates-summon effect-negated", r"\bnegat"),
    "targets": Topic("Targets", "target-gone no-target untargetable", r"\btarget"),
    "costs": Topic("Costs", "cannot-pay no-cost", r"\bcosts?\b"),
    "chains": Topic("Chains", "too-slow wrong-link unanswerable chain-resolves", r"\bchain"),
    "stats": Topic("Changing stats", "stats-changed", ""),
    "battle": Topic("Attacks and battles", "attack-declared attack", ""),
    "summons": Topic("Summons", "summoning summoned summon special_summon flip_summon", ""),
    "turn": Topic("The turn and its phases", "phase turn-begins", ""),
    ERAS: Topic("Where the eras differ", "", ""),
    "effects": Topic("Card effects", "start", ""),
}
"""The most special first."""


def topics_of(game: Game, family: Sequence[Game]) -> dict[str, Topic]:
    """Those for which *game* has a rule or a step. *family* are all the rulesets of its game."""
    known = game.spans.union(*(rule.explains for rule in game.ruleset.rules.values()), [ERAS] * (len(family) > 1))
    known |= {name.partition(".")[0] for name in game.ruleset.rules}
    return {name: topic for name, topic in _TOPICS.items() if known & {name, *topic.signs.split()}}


def topics_in(ruling: Ruling) -> list[str]:
    """The last of them, which takes whatever is left, only if there is no other. That eras differ is not seen here."""
    signs = set(_signs(ruling))
    found = [
        name
        for name, topic in _TOPICS.items()
        if signs.intersection(topic.signs.split()) or topic.is_named_in(ruling.scenario)
    ]
    return found[:-1] or found


def _signs(ruling: Ruling) -> Iterator[str]:
    assert ruling.game
    after_long_chain = False
    for step in ruling.steps:
        yield step.kind
        effect = step.facts["effect"] if step.kind == "activated" else None
        if effect and after_long_chain and effect.kind == "trigger" and not effect.mandatory:
            yield "missed-timing"  # it might have
        after_long_chain = step.kind == "chain-resolves" or (after_long_chain and not effect)
        if isinstance(why := step.facts.get("why"), Refusal):
            yield why.kind
            yield getattr(why.facts.get("act"), "verb", "")
        point = getattr(why, "facts", {}).get("point") or step.point
        if step.kind in ("activated", "illegal") and point in ruling.game.nodes:
            yield from ruling.game.nodes[point].spans
