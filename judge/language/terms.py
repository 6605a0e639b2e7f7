"""Reads the words of a table out of a mapping, each by the shape that it declares."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import attrgetter
from types import MappingProxyType
from typing import Any

from judge.language import tree
from judge.language.hints import allow_words, unknown_word
from judge.language.scope import Scope
from judge.language.shapes import (
    Many,
    Schema,
    Shape,
    Value,
    Written,
    object_schema,
    parse_keys,
)
from judge.language.words import Word, Words
from judge.rulebook.yamlfile import Map


class Named(Shape):
    """A shape that others refer to, and may be part of. The schema and the manual give it once, under its label."""

    def schema(self, scope: Scope) -> Schema:
        return {"$ref": f"#/definitions/{self.label.lower()}"}

    def definition(self, scope: Scope) -> Schema:
        raise NotImplementedError


def spellings(table: str, scope: Scope) -> dict[str, str]:
    """Each key that may be written for a word of *table*, with that word."""
    if table in scope.spelt:
        return scope.spelt[table]
    words: Words[Any] = getattr(scope.words, table)
    found = dict(zip(words, words, strict=True))
    for word in filter(attrgetter("family"), words.declared.values()):
        assert word.family
        found.pop(word.name, None)
        found.update(dict.fromkeys(word.family(scope.book), word.name))
    scope.spelt[table] = found
    return found


def declared_word(table: str, word: str, scope: Scope) -> Word | None:
    found: Word | None = getattr(scope.words, table).declared.get(word)
    return found


def _meanings(table: str, scope: Scope) -> dict[str, str]:
    declared = {name: declared_word(table, word, scope) for name, word in spellings(table, scope).items()}
    return {name: word.doc if word else "" for name, word in declared.items()}


def keys_of(table: str, word: str, scope: Scope) -> Collection[str]:
    declared = declared_word(table, word, scope)
    return declared.keys if declared else getattr(scope.words, table).options.get(word, ())


def term(table: str, word: str, name: str, data: Map, scope: Scope) -> tree.Term:
    """The word under the key *name* of *data*. One with no shape keeps what was written, with the names then bound."""
    declared, place = declared_word(table, word, scope), data.place(name)
    if declared is None:
        unread = Unread(data, name, frozenset(scope.names))
        return tree.Term(place=place, table=table, word=word, name=name, value=unread, keys=MappingProxyType({}))
    scope.names.update(declared.binds)
    shape = declared.value.named(name) if isinstance(declared.value, OfFamily) else declared.value
    value, keys = shape.parse(Written(data[name], place), scope), parse_keys(declared.keys, data, scope)
    return tree.Term(place=place, table=table, word=word, name=name, value=value, keys=keys)


@dataclass(frozen=True)
class Unread:
    """What was written for a word that a package defined without a shape."""

    parent: Map
    key: str
    names: frozenset[str]


class OfFamily(Shape):
    """The values of whichever property the word was written as."""

    label = "VALUE"

    def named(self, name: str) -> Shape:
        return Many(Value(name))


def one_term(
    table: str, what: str, written: Written, scope: Scope, around: Collection[str] = ()
) -> tuple[Map, str, str]:
    """The mapping, the one word of *table* in it, and its key. A bare word counts as a mapping of that one key."""
    known = spellings(table, scope)
    if isinstance(written.value, str):
        data = Map(*written.place)
        data[written.value] = None
    else:
        data = written.map()
    if len(data) == 1 and (only := next(iter(data))) in known and only not in keys_of(table, known[only], scope):
        return data, known[only], only
    if not any(key in known for key in data):
        data.respell(known)
    # A word such as `do` or `count` may also be a key beside another, which then is the word that is meant.
    given = [key for key in data if key in known]
    name = next((key for key in given if not any(key in keys_of(table, known[each], scope) for each in given)), None)
    if name is None:
        stray = next((key for key in data if key not in around), "")
        raise unknown_word(what, stray, _meanings(table, scope), (), data.place(stray))
    data.allow([name, *around, *keys_of(table, known[name], scope)])
    return data, known[name], name


def all_terms(table: str, data: Map, scope: Scope, around: Collection[str] = ()) -> tuple[tree.Term, ...]:
    known = spellings(table, scope)
    beside = {each for key in data if key in known for each in keys_of(table, known[key], scope) if each not in known}
    if any(key not in known and key not in around and key not in beside for key in data):
        allow_words(data, table.replace("_", " ").removesuffix("s"), _meanings(table, scope), [*around, *beside])
    return tuple(term(table, known[key], key, data, scope) for key in data if key not in around and key not in beside)


def terms_schema(table: str, scope: Scope, around: Mapping[str, Shape]) -> Schema:
    """Any words of *table*, with any keys that may stand beside one."""
    properties: dict[str, list[Schema]] = {key: [shape.schema(scope)] for key, shape in around.items()}
    for name, word in spellings(table, scope).items():
        declared = declared_word(table, word, scope)
        described = {**declared.value.schema(scope), "description": declared.doc} if declared else {}
        properties.setdefault(name, []).append(described)
        for key in keys_of(table, word, scope):
            properties.setdefault(key, []).append(declared.keys[key].schema(scope) if declared else {})
    return object_schema({key: each[0] if len(each) == 1 else {"anyOf": each} for key, each in properties.items()})


def word_or_terms(table: str, scope: Scope, around: Mapping[str, Shape]) -> Schema:
    return {
        "anyOf": [{"type": "string", "examples": list(spellings(table, scope))}, terms_schema(table, scope, around)]
    }
