"""The vocabulary, and the classes of activation by which the eras tell what a timing point admits."""

from __future__ import annotations

from judge.engine.compile import game  # noqa: F401  (it defines the general words)
from judge.engine.compile.words.grants import stats_changed
from judge.engine.state.definitions import Effect, Face
from judge.engine.state.vocabulary import GENERAL
from judge.language.tree import Step

WORDS = GENERAL.copy()
WORDS.values["how"] += ("flip", "tribute", "synchro", "fusion", "ritual", "contact", "gemini")


WORDS.values["deed"] += ("fusion-summon", "ritual-summon", "synchro-summon")


def _is_preparation(step: Step) -> bool:
    if step.action and step.word == "apply":
        return all(each.word == "note" for each in step.action.value.all)
    return step.word in ("roll", "toss", "cases", "choose", "declare", "pick", "do", "for-each", "then")


def _changes_stats(effect: Effect) -> bool:
    """It changes ATK or DEF, and does nothing else but work out how, or leave something for later."""
    steps = effect.node.steps if effect.node else ()
    delayed = {inner for each in steps if each.word == "later" for inner in each.find(Step)}
    steps = tuple(each for each in steps if each not in delayed and not _is_preparation(each))
    changed = (stats_changed(each.action.value) if each.action and each.word == "apply" else () for each in steps)
    return bool(steps) and all({"atk", "def"}.intersection(each) for each in changed)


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


WORDS.settings.update(
    dict.fromkeys(("normal-summons", "one-tribute-level", "two-tribute-level", "zero-atk-tie", "field-spells"), ())
)
