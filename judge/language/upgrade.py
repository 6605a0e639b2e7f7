"""Rewrites the words of format 1 that format 2 has replaced with general ones."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.rulebook.amend import with_values
from judge.rulebook.cards import Cards
from judge.rulebook.yamlfile import Map, Seq, listed, located

UPGRADED_SECTIONS = ("cards", "stand-ins", "zones")
_YES = (True, "yes")
Keys = dict[str, Any]


def _filter_if(flag: Any, filters: Keys) -> Keys:
    return filters if flag in _YES else {"not": filters}


def _this_turn(data: Map, properties: dict[str, list[str]]) -> Keys:
    had = {
        name: value for value in listed(data.pop("that-were", None)) for name in properties if value in properties[name]
    }
    deeds = listed(data["this-turn"])
    return {"how-often": [{deed: "any", "by" if deed == "tributed" else "player": "you", **had} for deed in deeds]}


def _unlike_field(name: Any, **more: Any) -> Keys:
    return {"differs": {name: {"kind": "monster", "side": "acting-player", "face": "up", **more}}}


def _tokens(data: Map) -> Keys:
    return {"summon-token": data.pop("special-summon", None), "count": data["tokens"]}


def _triggers(given: Any) -> Keys:
    pairs = given.items() if isinstance(given, dict) else ()
    return {"in-answer-to": [{moment: "any", "how": how} for moment, how in pairs] or given}


def _against(filters: Any) -> Keys:
    return {"cause": "battle", **({"other": filters} if isinstance(filters, dict) else {})}


def _substitute(given: Any) -> Keys:
    given = dict(given) if isinstance(given, dict) else {}
    cards = given.pop("with", None)
    return {"of": "destruction", **given, "do": {"send" if given.get("optional") in _YES else "destroy": cards}}


_GRANTS: dict[str, Callable[[Any], Keys]] = {
    "banish-instead": lambda _: {"instead": {"of": "going-to-graveyard", "goes": "banished"}},
    "banish-on-leaving": lambda _: {"instead": {"of": "leaving-the-field", "goes": "banished"}},
    "no-battle-damage": lambda value: {"instead": {"of": "damage", **_against(value)}},
    "substitute": lambda value: {"instead": _substitute(value)},
    "survives-battle": lambda value: {"immune": {"against": "destruction", **_against(value)}},
    "survives-one-battle": lambda value: {"instead": {"of": "destruction", **_against(value), "per-turn": 1}},
}
"""The retired grants. Several may stand side by side, so each is added to a list."""

RETIRED: dict[str, Callable[[Map, dict[str, list[str]]], Keys]] = {
    "attacked-unnegated": lambda data, _: _filter_if(
        data["attacked-unnegated"], {"past": "attack-declared", "not": {"past": "attack-negated"}}
    ),
    "banishes-itself": lambda data, _: _filter_if(data["banishes-itself"], {"granted": "instead-of-leaving-the-field"}),
    "banishable": lambda data, _: _filter_if(data["banishable"], {"can-go-to": "banished"}),
    "searchable": lambda data, _: _filter_if(data["searchable"], {"can-go-to": "hand"}),
    "sendable": lambda data, _: _filter_if(data["sendable"], {"can-go-to": "graveyard"}),
    "destroys": lambda data, _: {"would": {"destroy": data["destroys"]}},
    "moves-from": lambda data, _: {"would": {"take-from": data["moves-from"]}},
    "triggered-by": lambda data, _: _triggers(data["triggered-by"]),
    "last-strength": lambda data, _: {"that-much": data["last-strength"]},
    "names-a-material-in": lambda data, _: {
        "where": {"exists": {"from": data["names-a-material-in"], "material-of": "candidate", "can-go-to": "graveyard"}}
    },
    "needs-no-tribute": lambda *_: {"tributes": {"count": 0, "or-set": True}},
    "this-turn": _this_turn,
    "tokens": lambda data, _: _tokens(data),
    "unlike-field": lambda data, _: _unlike_field(data["unlike-field"]),
    "unlike-field-after-tributes": lambda data, _: _unlike_field(
        data["unlike-field-after-tributes"], **{"being-tributed": False}
    ),
}
"""For each retired key, what takes its place in the mapping that holds it."""
_AS_TRIBUTE = {"tribute-as-yours": "as-yours", "must-tribute": "must"}
_BARE = {"last-strength": "that-much"}
_TEXTS = ("name", "note", "known-wrong", "source", "erratum", "nicknames", "as", "noted")


def upgraded(value: Any, properties: dict[str, list[str]]) -> Any:
    """A card, or any part of one, in format 2. *properties* has each property's values. Places are kept."""
    if isinstance(value, list):
        items = Seq(value.file, value.line) if isinstance(value, Seq) else Seq()
        items.extend(upgraded(each, properties) for each in value)
        items.lines = list(value.lines) if isinstance(value, Seq) else []
        return items
    if not isinstance(value, Map):
        return _BARE.get(value, value) if isinstance(value, str) else value
    data = value.copy()
    for key, item in value.items():
        data[key] = item if key in _TEXTS else upgraded(item, properties)
    if isinstance(targets := data.get("targets"), Map) and "only" in targets and targets.pop("only") in _YES:
        data.put("target-count", 1, data.place("targets"))
    if data.get("toss") == "coin":  # format 1 passed over what stood there
        data["toss"] = True
    if lent := [key for key in data if key in _AS_TRIBUTE]:
        place, role = data.place(lent[0]), {"for": "tribute", **{_AS_TRIBUTE[key]: True for key in lent}}
        for key in lent:
            del data[key]
        data.put("as-material", located(role, place), place)
    for key in [key for key in data if key in _GRANTS]:
        place = data.place(key)
        ((name, item),) = _GRANTS[key](data.pop(key)).items()
        data.put(name, located([*listed(data[name]), item] if name in data else item, place), place)
    for key in [key for key in data if key in RETIRED]:
        place, keys = data.place(key), RETIRED[key](data, properties)
        del data[key]
        if any(each in data for each in keys):  # both must hold, and a mapping has a key only once
            others = listed(data.get("not"))
            keys = {"not": [*others, {"not": keys}]}
        for name, item in keys.items():
            data.put(name, located(item, place), place)
    return data


def upgraded_layer(layer: Map, base: Map) -> Map:
    """The one step by which format 1 is read: *layer*, which amends *base*, with its files of format 1 upgraded."""
    layer, inherited = layer.copy(), Cards(base)
    cards = [card for card in layer.get("cards", {}).values() if isinstance(card, dict)]
    declared = with_values(base.get("values"), layer.get("values"))
    properties = {
        key: [
            *declared.get(key, ()),
            *inherited.traits(key),
            *(each for card in cards for each in listed(card.get(key))),
        ]
        for key in map(str, listed(layer.get("properties", base.get("properties"))))
    }
    for section in (section for section in UPGRADED_SECTIONS if section in layer):
        entries = layer[section] = layer[section].copy()
        for name, entry in entries.items():
            if entries.place(name).file not in layer.get("format-2-files", ()):
                entries[name] = upgraded(entry, properties)
    return layer
