"""JSON Schemas for editors, made from the same tables that the readers use.

They describe the usual spelling. The readers forgive more, and `judge lint` checks what a schema cannot.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any

from judge.engine.state.game import Game
from judge.language.schema import card_definitions
from judge.rulebook.entry import model_of
from judge.rulebook.files import DERIVED, FORMAT, RULES_FORMAT, SECTIONS
from judge.rulebook.schema import Book
from judge.scenario import asks, board, expect, past, plays, reader

Schema = dict[str, Any]
_DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_NUMBER: Schema = {"type": "integer"}
_FLAG: Schema = {"enum": [True, False, "yes", "no"]}
_TEXT: Schema = {"type": ["string", "number"]}
_PLAYER: Schema = {"enum": ["A", "B"]}
_NULL: Schema = {"type": "null"}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _some(item: Schema) -> Schema:
    """One, or a list."""
    return _any_of(item, {"type": "array", "items": item}, _NULL)


def _keys(keys: Iterable[str], **known: Schema) -> Schema:
    """A mapping with no other keys than *keys* and those of *known*, which says what stands under each."""
    properties: Schema = {key: {} for key in keys}
    return {"type": "object", "properties": properties | known, "additionalProperties": False}


def _map_of(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _suggest(words: Iterable[str]) -> Schema:
    """Any word will do, since a file may define more, but an editor offers these."""
    return {**_TEXT, "examples": list(words)}


def _all(games: Sequence[Game], names: Callable[[Game], Iterable[str]]) -> list[str]:
    return sorted({name for game in games for name in names(game)})


def scenario_schema(games: Sequence[Game]) -> Schema:
    rulesets = _suggest(game.name for game in games)
    name, phase = _ref("card-name"), {"enum": _all(games, lambda game: game.book.phases)}
    position = {"enum": _all(games, lambda game: (p for zone in game.book.zones.values() for p in zone.positions))}
    printed = _all(games, lambda game: (*game.book.stats, *game.book.properties))
    moment = {"enum": _all(games, past.moments)}
    happened = _some(_any_of(moment, _keys((*moment["enum"], *past.DETAILS), by=_PLAYER)))
    known = dict.fromkeys(("this_turn", "proper", "attacked"), _FLAG)
    known |= {"summoned": {"enum": past.STATED_SUMMONS}, "past": happened}
    card = _keys(
        (*board.CARD_KEYS, "define", "effects", *printed), card=name, position=position, owner=_PLAYER, **known
    )
    side = dict.fromkeys(_all(games, lambda game: game.book.zones), _some(_any_of(name, _ref("board-card"))))
    side |= dict.fromkeys(["life", *_all(games, lambda game: game.book.resources)], _NUMBER)
    side["past"] = happened

    verbs = {word: verb for game in games for word, verb in game.words.verbs.items()}
    play = {word: {"enum": list(verb.modes)} if verb.modes else _some(name) for word, verb in verbs.items()}
    further = _all(games, lambda game: (key for verb in game.words.verbs.values() for key in verb.keys))
    play |= dict.fromkeys(("target", "cost", "tribute", "discard", "order"), _some(name))
    play |= {"for": name, "die": _some(_NUMBER), "window": _NUMBER}
    play |= {"phase": phase, "position": _some(position), "by": _PLAYER, "toss": _some({"enum": list(plays.TOSSES)})}
    play |= {"choose": _some(_some(_any_of(name, _FLAG))), "at": {"enum": _all(games, lambda game: game.point_names)}}

    readings = {
        key: {"enum": _all(games, lambda game, key=key: _answers(game, key)), "description": reading.question}  # type: ignore[misc]
        for game in games
        for key, reading in game.book.readings.items()
    }
    expected: dict[str, Schema] = {
        "answer": _any_of(_FLAG, _NULL),
        "verdict": {"enum": list(expect.VERDICTS)},
        "winner": {"enum": ["A", "B", "draw", None]},
        "chains": _some(_some(name)),
        "depends_on": _some(_suggest(readings)),
        "A": _ref("side"),
        "B": _ref("side"),
    }
    scenario = _keys(
        reader.KEYS,
        format={"const": FORMAT},
        ruleset=_some(rulesets),
        readings=_keys((), **readings),
        turn=_PLAYER,
        turn_number=_NUMBER,
        phase=phase,
        A=_ref("side"),
        B=_ref("side"),
        play=_some(_any_of({"const": "resolve"}, _keys((*further, "resolve"), **play))),
        asks=_any_of({"enum": [*asks.BARE_WORDS, None]}, _keys([*_all(games, asks.words), *asks.MODIFIERS])),
        expect=_keys(expect.KEYS, **expected, under=_map_of(_keys(expect.KEYS, **expected))),
    )
    definitions = {
        "scenario": scenario,
        "card-name": _suggest(_all(games, lambda game: game.ruleset.cards)),
        "board-card": card,
        "side": _any_of(_keys((), **side), _NULL),
    }
    return {**_DIALECT, "title": "A judge scenario", **_some(_ref("scenario")), "definitions": definitions}


def _answers(game: Game, name: str) -> Iterable[str]:
    return game.book.readings[name].answers if name in game.book.readings else ()


def ruleset_schema(games: Sequence[Game]) -> Schema:
    """Any one file of a ruleset or amendment, so no key is required and any entry may be `null`."""
    book = _loosened(model_of(Book).model_json_schema(ref_template="#/definitions/{model}"))
    definitions, top = book.pop("$defs"), book["properties"]
    definitions["Edge"] = _any_of(_suggest(_all(games, lambda game: game.book.timing)), definitions["Edge"])
    procedures = _some(_suggest(_all(games, lambda game: game.words.procedures)))
    definitions["Point"]["properties"] |= {
        "after": _suggest(_all(games, lambda game: game.book.timing)),
        "do": procedures,
        "finally": procedures,
        "until": _some(_suggest(_all(games, lambda game: game.words.guards))),
        "admits": _some(_suggest(_all(games, lambda game: game.book.classes))),
    }
    definitions["Moment"]["properties"]["about"] = _suggest(_all(games, lambda game: game.words.subjects))
    top["cards"]["additionalProperties"] = _ref("card")
    bare = {"rules": [_TEXT], "glossary": [_TEXT], "readings": [_TEXT], "settings": [_TEXT, _by_level()]}
    for section in SECTIONS:
        entry = _any_of(top[section]["additionalProperties"], *bare.get(section, ()), _NULL)
        definitions[f"{section}-entry"] = entry
        names = list(dict.fromkeys(name for game in games for name in game.ruleset.section(section)))
        each = _ref(f"{section}-entry")
        top[section] = _any_of({**_map_of(each), "properties": dict.fromkeys(names, each)}, _NULL)
    for key in DERIVED:
        del top[key]
    top |= {"format": {"enum": [1, RULES_FORMAT]}, "extends": _suggest(game.name for game in games)}
    return {**_DIALECT, **book, "title": "A judge ruleset", "definitions": definitions | _card_definitions(games)}


def _by_level() -> Schema:
    return {**_map_of(_NUMBER), "propertyNames": {"pattern": "^[0-9]+$"}}


def _loosened(schema: Schema) -> Schema:
    """Pydantic's schema of a merged ruleset, as one file may write it: one thing for a list, and keys left out."""
    made = {key: value for key, value in schema.items() if key not in ("required", "title", "default")}
    for key in made.keys() & {"properties", "$defs"}:
        made[key] = {name: _loosened(each) for name, each in made[key].items()}
    if "anyOf" in made:
        made["anyOf"] = [_loosened(each) for each in made["anyOf"]]
    if made.get("type") == "array":
        return _some(_loosened(made["items"]))
    if made.get("type") == "string" and "enum" not in made:
        return {"type": ["string", "number", "null"]}
    return made


def _card_definitions(games: Sequence[Game]) -> dict[str, Schema]:
    """What fits the cards of any of *games*."""
    found = [card_definitions(game.scope(game.ruleset.data.place())) for game in games]
    return {name: reduce(_merged, (each[name] for each in found)) for name in found[0]}


def _merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        merged = {key: _merged(first[key], second[key]) for key in first.keys() & second.keys() - {"anyOf"}}
        if "anyOf" in first and "anyOf" in second and len(first["anyOf"]) == len(second["anyOf"]):
            merged["anyOf"] = list(map(_merged, first["anyOf"], second["anyOf"]))
        elif ("anyOf" in first or "anyOf" in second) and first != second:
            return _any_of(first, second)
        return first | second | merged
    return (
        [*first, *(each for each in second if each not in first)]
        if isinstance(first, list) and isinstance(second, list)
        else first
    )


def either(schemas: dict[str, Schema]) -> Schema:
    """One schema that takes a file of any of these kinds."""
    shared = ("$schema", "definitions")
    definitions = {name: each for schema in schemas.values() for name, each in schema["definitions"].items()}
    kinds = ({key: value for key, value in schema.items() if key not in shared} for schema in schemas.values())
    return {**_DIALECT, "title": "A judge scenario or ruleset", **_any_of(*kinds), "definitions": definitions}


BY_KIND = {"scenario": scenario_schema, "ruleset": ruleset_schema}
