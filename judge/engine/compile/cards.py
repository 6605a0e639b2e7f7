"""Compiles a card: what is printed on it, and its effects."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from judge.engine.compile.effects import compile_effect
from judge.engine.compile.selectors import MANY
from judge.engine.compile.source import Source
from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.definitions import Effect, Face
from judge.rulebook.errors import Place
from judge.rulebook.yamlfile import Map, mapping

if TYPE_CHECKING:
    from judge.engine.state.game import Game

KEYS = (
    *(
        "kind",
        "subtype",
        "passcode",
        "aliases",
        "archetypes",
        "nicknames",
        "limits",
        "counter",
        "most-counters",
        "effects",
        "revise",
    ),
    *("source", "note", "erratum", "unmodelled", "needs-history", "amended-by"),
)
LIMITS = ("no-normal-summon", "no-special-summon", "own-way-first", "no-revival")


def compile_card(game: Game, name: str, data: Any, place: Place) -> Face:
    book, definition = game.book, mapping(data, f'"{name}"', place)
    definition.allow([*KEYS, *book.stats, *book.properties, *game.words.card_keys])
    source = Source(game, definition, place, Map(), set())
    if not source["kind"]:
        raise source.error(f'"{name}" needs a "kind".')
    kind = source["kind"].choice("kind", [each for each, type_ in book.types.items() if type_.zone])
    subtypes = [each.choice("subtype", book.types) for each in source["subtype"]]
    type_ = game.card_type((kind, *subtypes))
    face = Face(name, kind, frozenset((kind, *subtypes)), type_, definition)
    face.stats = {stat: _stat(source[stat]) for stat in book.stats if stat in definition}
    face.traits = {key: source[key].texts() for key in book.properties}
    face.traits |= {"name": frozenset((name,)), "kind": frozenset((kind,)), "subtype": frozenset(subtypes)}
    face.traits["archetype"] = source["archetypes"].texts()
    face.limits = source["limits"].choices("limit", LIMITS) | set(type_.limits)
    face.counter = source["counter"].text() if source["counter"] else None
    face.most_counters = source["most-counters"].number(MANY)

    groups = [compile_effect(each, face) for each in _revised(source["effects"], source["revise"])]
    if type_.zone == game.supports and not any(group[0].kind == "activation" for group in groups):
        plain = {"target": {"from": game.fighters, "face": "up"}, "do": {"equip": "self", "to": "target"}}
        groups.insert(0, compile_effect(source.of(plain if type_.attaches else {}), face))
    for key, build in game.words.card_keys.items():
        if key in definition:
            face.extras[key] = made = build(source[key], face)
            groups += [[made]] if isinstance(made, Effect) else []
    number = 0
    for index, group in enumerate(groups):
        for effect in group:
            number += effect.kind in ACTIVATED
            effect.index, effect.number = index, number if effect.kind in ACTIVATED else None
    face.effects = tuple(effect for group in groups for effect in group)
    face.recalls = frozenset({"discarded", "tributed"} if "that-were" in str(definition) else ())
    return face


def _revised(effects: Source, revisions: Source) -> list[Source]:
    """An erratum names an effect by its `name`, or by its place in the list from 1, and gives the keys that change.

    `null` removes a key or the effect. A new name adds an effect.
    """
    found = {str(place): each for place, each in enumerate(effects, 1)}
    for name in revisions.map:
        change = revisions[name]
        place = next((place for place, each in found.items() if name in (place, each.map.get("name"))), None)
        if place is None and (name.isdigit() or not change or change.map.keys().isdisjoint(("do", "continuous"))):
            raise change.error(f'there is no effect "{name}" to revise.')
        if not change and place:
            del found[place]
            continue
        data = found[place].map.copy() if place else Map(*change.place)
        for key, value in change.map.items():
            data.put(key, value, change.map.place(key))
        found[place or name] = change.of(data)
    return list(found.values())


def _stat(source: Source) -> int | None:
    if source.value == "?":
        return None
    if source.number() < 0:
        raise source.error("this cannot be less than 0.")
    return source.number()
