"""The vocabulary, and the classes of activation by which the eras tell what a timing point admits."""

from __future__ import annotations

from judge.engine.compile import game  # noqa: F401  (it defines the general words)
from judge.engine.flow.instructions import every
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.vocabulary import GENERAL
from judge.rulebook.yamlfile import Map

WORDS = GENERAL.copy()


def _changes_stats(effect: Effect) -> bool:
    """It does nothing but change ATK or DEF."""
    grants: list[Map] = [each.data["apply"] if each.word == "apply" else Map() for each in every(effect.steps)]
    layers = [[grant.get(layer) or {} for layer in ("gain", "original", "fix")] for grant in grants]
    return bool(layers) and all(any({"atk", "def"} & set(stats) for stats in each) for each in layers)


def _is_monster(face: Face, effect: Effect) -> bool:
    """Whether the effect is a monster's. That of a monster used as an equip is a spell's."""
    return face.kind == "monster" and effect.zones != frozenset({"spells"})


def _is_ignition(face: Face, effect: Effect) -> bool:
    return effect.kind == "ignition" and _is_monster(face, effect)


WORDS.classes.update(
    {
        "monster-ignition": _is_ignition,
        "field-ignition": lambda face, effect: _is_ignition(face, effect) and "monsters" in (effect.zones or ()),
        "monster-stats": lambda face, effect: effect.speed > 1 and _is_monster(face, effect) and _changes_stats(effect),
        "spell-stats": lambda face, effect: (
            effect.speed > 1 and not _is_monster(face, effect) and _changes_stats(effect)
        ),
        "monster-negation": lambda face, effect: _is_monster(face, effect) and "negate-activation" in effect.words,
        "spell-negation": lambda face, effect: not _is_monster(face, effect) and "negate-activation" in effect.words,
    }
)
