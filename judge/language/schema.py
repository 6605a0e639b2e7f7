"""The JSON Schema of a card, from the shapes that parse it."""

from __future__ import annotations

from judge.language.grammar import NAMED
from judge.language.parser import CARD_KEYS, EFFECT_KEYS, OTHER_KEYS
from judge.language.scope import Scope
from judge.language.shapes import Many, Schema, Value, object_schema
from judge.language.templates import TEMPLATE, USE
from judge.language.terms import terms_schema


def card_definitions(scope: Scope) -> dict[str, Schema]:
    """The definitions `card` and `effect`, and those that they refer to."""
    effects = {
        "anyOf": [{"$ref": "#/definitions/effect"}, {"type": "array", "items": {"$ref": "#/definitions/effect"}}]
    }
    effect = {key: {**shape.schema(scope), "description": doc} for key, (shape, doc) in EFFECT_KEYS.items()}
    card = terms_schema(
        "card_keys", scope, {**CARD_KEYS, **{name: Many(Value(name)) for name in scope.book.properties}}
    )
    stats = dict.fromkeys(scope.book.stats, {"anyOf": [{"type": "integer"}, {"const": "?"}]})
    card["properties"] |= object_schema({**dict.fromkeys(OTHER_KEYS, {}), **stats, "effects": effects})["properties"]
    named = {shape.label.lower(): shape.definition(scope) for shape in NAMED}
    use = {"type": "object", "properties": {USE: TEMPLATE.schema(scope)}, "required": [USE]}
    plain = object_schema(effect | {"one-of": effects})
    return {"card": card, "effect": {"if": {"required": [USE]}, "then": use, "else": plain}, **named}
