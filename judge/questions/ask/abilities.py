"""What a card can do, read from its definition."""

from __future__ import annotations

from collections.abc import Iterator

from judge.engine.flow.activation import ACTIVATED
from judge.engine.flow.instructions import every
from judge.engine.state.definitions import Effect, Face, Instruction
from judge.engine.state.game import Game
from judge.questions.ask.story import Event, Thing
from judge.rulebook.yamlfile import listed

NEGATIONS = ("negate-activation", "negate-effect", "negate-summon", "negate-attack")
_WORDS = {
    "destroy": ("destroy",),
    "banish": ("banish",),
    "bounce": ("to-hand",),
    "search": ("to-hand",),
    "spin": ("to-deck",),
    "discard": ("discard",),
    "send": ("send",),
    "mill": ("mill",),
    "steal": ("take-control",),
    "draw": ("draw",),
    "damage": ("damage",),
    "heal": ("gain-life",),
    "summon": ("special-summon", "fusion-summon", "ritual-summon"),
    "finish": ("end-battle-phase",),
    "counter": ("add-counter",),
    "token": ("special-summon",),
    "boost": ("apply",),
    "equip": ("equip",),
    "transform": ("transform",),
    "position": ("change-position",),
    "negate": NEGATIONS,
}
"""For each thing that a question may say an effect does, the words of the effect language that do it."""


def face_of(game: Game, thing: Thing | None) -> Face | None:
    return game.face(thing.name) if thing and thing.name else None


def activated(face: Face | None) -> list[Effect]:
    return [effect for effect in face.effects if effect.kind in ACTIVATED] if face else []


def _does(step: Instruction, deed: str) -> bool:
    if deed == "banish" and step.data.get("to") == "banished":
        return True
    if step.word not in _WORDS.get(deed, ()):
        return False
    what = step.data.get(step.word)
    origins = listed(what.get("from")) if isinstance(what, dict) else []
    if deed in ("search", "bounce"):
        return (deed == "search") == any(origin in ("deck", "graveyard", "banished") for origin in origins)
    return deed != "token" or bool(step.data.get("tokens"))


def doing(effect: Effect, deed: str) -> list[Instruction]:
    return [step for step in every(effect.steps) if _does(step, deed)]


def is_meant(effect: Effect, aspect: str) -> bool:
    """Whether *effect* is the one that "its search" or "the flip effect" names."""
    if aspect == "flip":
        return any(when.moment == "flipped" for when in effect.when)
    if aspect == "graveyard":
        return aspect in (effect.zones or ())
    if aspect == "target":
        return targets(effect)
    if aspect in ACTIVATED[1:]:
        return effect.kind == aspect
    return aspect in ("effect", "activation") or effect.word == aspect or bool(doing(effect, aspect))


def able(face: Face | None, aspect: str) -> list[Effect]:
    return [effect for effect in activated(face) if is_meant(effect, aspect)]


def targets(effect: Effect) -> bool:
    return any(pick.role == "target" for pick in effect.picks)


def harms(effect: Effect) -> bool:
    """Whether it takes a card away from where it is, or turns it."""
    return any(doing(effect, deed) for deed in ("destroy", "banish", "bounce", "spin", "steal", "position", "send"))


def negates(effect: Effect) -> bool:
    return not effect.words.isdisjoint(NEGATIONS)


def only_negates(face: Face | None) -> bool:
    effects = [effect for effect in activated(face) if effect.steps]
    return bool(effects) and all(map(negates, effects)) and not is_standing(face)


def summons_itself(effect: Effect) -> bool:
    return any(
        step.action and step.action.selector and step.action.selector.is_self for step in doing(effect, "summon")
    )


def cost_words(face: Face | None) -> set[str]:
    return {cost.word for effect in activated(face) for cost in effect.costs}


def pays_itself(effect: Effect) -> bool:
    return any(cost.action and cost.action.selector and cost.action.selector.is_self for cost in effect.costs)


def procedures(face: Face | None) -> list[Effect]:
    return [effect for effect in face.effects if effect.kind == "procedure"] if face else []


def is_made_of_others(face: Face | None) -> bool:
    """Whether it has a way to be summoned that takes other cards."""
    return any(effect.costs for effect in procedures(face))


def is_shared(face: Face | None) -> bool:
    """Whether either player may use it."""
    return any(effect.either_player for effect in activated(face))


def takes_control(game: Game, event: Event) -> bool:
    return event.verb == "steal" or (event.verb == "use" and bool(able(face_of(game, event.agent), "steal")))


def is_standing(face: Face | None) -> bool:
    """Whether it has an effect that applies just by its being face-up."""
    return bool(face and any(effect.kind in ("continuous", "automatic") for effect in face.effects))


def diverts(face: Face | None) -> bool:
    """Whether cards that would go to the graveyard are banished while it is there."""
    effects = [effect for effect in face.effects if effect.kind == "continuous"] if face else []
    return any(key == "banish-instead" for effect in effects for key, _ in mappings(effect.data))


def lingers(face: Face | None) -> bool:
    """Whether using it leaves something in force."""
    return bool(face and (face.type.stays or any(effect.words & {"apply", "later"} for effect in face.effects)))


def mappings(data: object) -> Iterator[tuple[str, object]]:
    """Every key of a definition with its value, at any depth."""
    for each in listed(data):
        for key, value in each.items() if isinstance(each, dict) else ():
            yield key, value
            yield from mappings(value)
