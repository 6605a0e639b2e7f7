"""What a card's effects do, in the verbs of a question."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge.engine.state.definitions import Effect, Face
from judge.language import tree
from judge.questions.staging.uses import own_effects
from judge.rulebook import yamlfile

SUMMONS = ("summon", "normal-summon", "special-summon", "synchro-summon", "flip-summon")
USES = ("use", "activate", "chain", "usable", "trigger", "work", "resolve", "pay", "flip", "get", "succeed")
"""Verbs that say no more than that a card is used."""
OF_A_CARD = ("miss", "link", "mandatory", "optional", "cost", "speed", "once")
"""Verbs that are asked of a card's text, with no board."""


class Deed(NamedTuple):
    """A row of `deeds.yaml`."""

    happening: str
    words: list[str]
    does: list[str]
    own: list[str]
    loose: list[str]
    to: str | None


@cache
def deeds() -> dict[str, Deed]:
    path = Path(__file__).with_name("deeds.yaml")
    rows = yamlfile.parse(path.read_text("utf-8"), str(path)).items()
    lists = {name: {key: row.get(key, "").split() for key in ("words", "does", "own", "loose")} for name, row in rows}
    return {name: Deed(name, to=row.get("to"), **lists[name]) for name, row in rows}


@cache
def deeds_of(effect: Effect, *, paid: bool = False) -> list[Deed]:
    """Those of the effect itself, or else of its cost."""
    parts = (effect.node.cost if paid else effect.node.do) if effect.node else ()
    words = {each.word for each in tree.nodes_in(parts) if isinstance(each, tree.Step)}
    return [each for each in deeds().values() if words.intersection(each.words)]


def unmeant(effect: Effect) -> set[str]:
    """The ways to summon that are not the effect's."""
    words = effect.words | ({"synchro-summon"} if "fusion-summon" in effect.words else set())
    return set(SUMMONS[1:]) - words - (set() if "normal-summon" in words else {"special-summon"})


@cache
def verbs_of(effect: Effect, *, paid: bool = False, strictly: bool = False) -> frozenset[str]:
    found = {
        e for each in deeds_of(effect, paid=paid) for e in each.does if not (strictly and e in each.loose)
    } - unmeant(effect)
    if effect.node and not paid:
        found |= {"target"} if effect.node.target else set()
        found |= {"boost", "halve"} if any(effect.node.terms("grants")) else set()
    return frozenset(found)


def able(face: Face | None, verb: str | None = None) -> list[Effect]:
    """The card's effects that are used or set off, as opposed to being in force, and that do as *verb* says."""
    used = [each for each in (own_effects(face) if face else ()) if each.kind not in ("continuous", "procedure")]
    return [each for each in used if verb is None or verb in verbs_of(each)]


def does_strictly(face: Face, verb: str) -> bool:
    return any(verb in verbs_of(each, strictly=True) for each in able(face))


def pays(face: Face | None, verb: str | None) -> list[Effect]:
    return [each for each in able(face) if verb in verbs_of(each, paid=True)]


def is_passive(effect: Effect) -> bool:
    """It is set off by what happens, and is not a play that a player thinks of."""
    return effect.kind in ("trigger", "automatic") or (effect.mandatory and effect.kind == "quick")


def is_for_ones_own(effect: Effect) -> bool:
    """It can target only its user's cards, so what it does to them is no harm."""
    side = effect.node and effect.node.target and effect.node.target.side
    return bool(side and side.word == "you")


def is_standing(face: Face) -> bool:
    """It does something by being there."""
    return any(each.kind == "continuous" or is_passive(each) for each in face.effects)


def is_held(face: Face | None) -> bool:
    """It is kept in the hand to answer with."""
    return any("hand" in (each.zones or ()) and each.kind != "ignition" for each in able(face))


def has_ignition(face: Face | None) -> bool:
    return any(each.kind == "ignition" for each in able(face))


def is_spent(face: Face | None) -> bool:
    """It leaves the field once it has been used."""
    return bool(face and not (face.stats or face.type.stays))


def summons_itself(effect: Effect) -> bool:
    steps = (each for each in tree.nodes_in(effect.node.do if effect.node else ()) if isinstance(each, tree.Step))
    return any(each.word == "special-summon" and each.cards and each.cards.of == ("self",) for each in steps)
