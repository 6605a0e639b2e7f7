"""The shapes that a value can have. Each reads what was written, and describes itself for the schema and the manual."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from judge.language.scope import Scope, Use
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import spelt
from judge.rulebook.yamlfile import Map, Seq, mapping, numeric

Schema: TypeAlias = dict[str, Any]


class Written(NamedTuple):
    """A value as it stands in a file."""

    value: Any
    place: Place

    def error(self, cause: str) -> InputError:
        return InputError(self.place, cause)

    def map(self) -> Map:
        return mapping(self.value, "this", self.place)

    def under(self, key: str) -> Written:
        data = self.map()
        return Written(data.get(key), data.place(key))

    def items(self) -> Iterator[Written]:
        """The items of a list. One thing is a list of one, and nothing a list of none."""
        if isinstance(self.value, list):
            for index, item in enumerate(self.value):
                yield Written(item, self.value.place(index) if isinstance(self.value, Seq) else self.place)
        elif self.value is not None:
            yield self


class Shape:
    """`label` is what the manual calls it. `absent` is what a key of this shape comes to when it is not given."""

    label = ""
    absent: Any = None
    has_default = False  # one that is not given is parsed all the same

    def parse(self, written: Written, scope: Scope) -> Any:
        raise NotImplementedError

    def optional(self, written: Written, scope: Scope) -> Any:
        return self.absent if written.value is None and not self.has_default else self.parse(written, scope)

    def schema(self, scope: Scope) -> Schema:
        return {}


class _Flag(Shape):
    label, absent = "true or false", False

    def parse(self, written: Written, scope: Scope) -> bool:
        if written.value not in (True, False, None, "yes", "no"):
            raise written.error("true or false is needed here.")
        return written.value in (True, "yes")

    def schema(self, scope: Scope) -> Schema:
        return {"enum": [True, False, "yes", "no", None]}


class _Nothing(_Flag):
    """Under a word that stands by itself."""

    label = ""

    def parse(self, written: Written, scope: Scope) -> bool:
        if written.value is not None and not scope.lenient and not super().parse(written, scope):
            raise written.error("this word takes no value but true. Leave it out instead.")
        return True


class _Number(Shape):
    label = "a number"

    def parse(self, written: Written, scope: Scope) -> int:
        if type(value := numeric(written.value)) is not int:
            raise written.error(f'a whole number is needed here, not "{written.value}".')
        return value

    def schema(self, scope: Scope) -> Schema:
        return {"type": "integer"}


class _Text(Shape):
    label = "a word"

    def parse(self, written: Written, scope: Scope) -> str:
        if isinstance(written.value, list | dict | bool) or written.value is None:
            raise written.error("a word or a name is needed here.")
        return str(written.value)

    def schema(self, scope: Scope) -> Schema:
        return {"type": ["string", "number"]}


FLAG, NOTHING, NUMBER, TEXT = _Flag(), _Nothing(), _Number(), _Text()


@dataclass
class OneOf(Shape):
    """One of a closed set, which is fixed or else given by the ruleset. With `or_bound`, a name from `as` will do."""

    what: str
    known: Collection[str] | Callable[[Scope], Collection[str]]
    or_bound: bool = False

    def __post_init__(self) -> None:
        self.label = self.what.upper() if callable(self.known) else " or ".join(f"`{each}`" for each in self.known)

    def among(self, scope: Scope) -> Collection[str]:
        return self.known(scope) if callable(self.known) else self.known

    def parse(self, written: Written, scope: Scope) -> str:
        value, known = written.value, self.among(scope)
        if isinstance(value, str) and (value in known or (self.or_bound and value in scope.names)):
            return value
        if found := spelt(value, known):
            return found
        raise unknown(self.what, value, [*known, *(sorted(scope.names) if self.or_bound else ())], written.place)

    def schema(self, scope: Scope) -> Schema:
        if callable(self.known) or self.or_bound:  # a file may define more
            return {"type": "string", "examples": sorted(self.among(scope))}
        return {"enum": list(self.known)}


@dataclass
class Value(Shape):
    """One of a set that rulesets and cards may add to, such as names or counters. Here a card uses or `defines` it."""

    kind: str
    defines: bool = False

    def __post_init__(self) -> None:
        self.label = self.kind.upper()

    def parse(self, written: Written, scope: Scope) -> str:
        value = TEXT.parse(written, scope)
        if self.defines:
            scope.defined.add((self.kind, value))
        elif value not in scope.names:
            scope.used.append(Use(self.kind, value, written.place))
        return value

    def schema(self, scope: Scope) -> Schema:
        return {"type": ["string", "number"], "examples": scope.declared(self.kind)}


@dataclass
class Many(Shape):
    """One or a list, as a tuple."""

    item: Shape
    absent = ()

    def __post_init__(self) -> None:
        self.label = self.item.label

    def parse(self, written: Written, scope: Scope) -> tuple[Any, ...]:
        return tuple(self.item.parse(each, scope) for each in written.items())

    def schema(self, scope: Scope) -> Schema:
        item = self.item.schema(scope)
        return {"anyOf": [item, {"type": "array", "items": item}, {"type": "null"}]}


@dataclass
class Keys(Shape):
    """A mapping with these keys, each of its own shape. One that is not `required` may be left out."""

    shapes: Mapping[str, Shape]
    required: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.label = "{" + ", ".join(f"{key}: {shape.label}" for key, shape in self.shapes.items()) + "}"

    def parse(self, written: Written, scope: Scope) -> Mapping[str, Any]:
        data = written.map()
        data.allow(self.shapes)
        if missing := next((key for key in self.required if data.get(key) is None), None):
            raise written.error(f'this needs "{missing}".')
        return parse_keys(self.shapes, data, scope)

    def schema(self, scope: Scope) -> Schema:
        return object_schema({key: shape.schema(scope) for key, shape in self.shapes.items()})


@dataclass
class Each(Shape):
    """A mapping from any of a closed set to values, such as `{atk: 500}`. The value's shape may depend on its key."""

    key: OneOf | Value
    value: Shape | Callable[[str], Shape]

    def __post_init__(self) -> None:
        self.label = f"{{{self.key.label}: {self._shape('value').label}}}"

    def _shape(self, key: str) -> Shape:
        return self.value if isinstance(self.value, Shape) else self.value(key)

    def parse(self, written: Written, scope: Scope) -> Mapping[str, Any]:
        data = written.map()
        if isinstance(self.key, OneOf):
            data.allow(self.key.among(scope), self.key.what)
        keys = [self.key.parse(Written(key, data.place(key)), scope) for key in data]
        return MappingProxyType(
            {key: self._shape(key).parse(Written(data[key], data.place(key)), scope) for key in keys}
        )

    def schema(self, scope: Scope) -> Schema:
        known = self.key.among(scope) if isinstance(self.key, OneOf) else ()
        return {"type": "object", "properties": {key: self._shape(key).schema(scope) for key in known}}


@dataclass
class Either(Shape):
    """`if_mapping` for a mapping, and `otherwise` for anything else. Any of `words` stands for itself."""

    otherwise: Shape
    if_mapping: Shape | None = None
    words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        labels = [
            *(f"`{each}`" for each in self.words),
            self.otherwise.label,
            self.if_mapping.label if self.if_mapping else "",
        ]
        self.label = ", or ".join(filter(None, labels))

    def parse(self, written: Written, scope: Scope) -> Any:
        if isinstance(written.value, str) and written.value in self.words:
            return written.value
        shape = self.if_mapping if self.if_mapping and isinstance(written.value, dict) else self.otherwise
        return shape.parse(written, scope)

    def schema(self, scope: Scope) -> Schema:
        shapes = [each.schema(scope) for each in (self.otherwise, self.if_mapping) if each]
        return {"anyOf": [*shapes, *([{"enum": list(self.words)}] if self.words else [])]}


@dataclass
class OrBare(Shape):
    """*shape*, or true for the word by itself."""

    shape: Shape

    def __post_init__(self) -> None:
        self.label = f"`true`, or {self.shape.label}"

    def parse(self, written: Written, scope: Scope) -> Any:
        is_bare = written.value is None or written.value is True or written.value == "yes"
        return True if is_bare else self.shape.parse(written, scope)

    def schema(self, scope: Scope) -> Schema:
        return {"anyOf": [{"enum": [True, None]}, self.shape.schema(scope)]}


@dataclass
class Default(Shape):
    """*shape*, with *value* read in its place where nothing is written."""

    shape: Shape
    value: Any
    has_default = True

    def __post_init__(self) -> None:
        self.label = f"{self.shape.label} (by default `{self.value}`)"

    def parse(self, written: Written, scope: Scope) -> Any:
        return self.shape.parse(written if written.value is not None else written._replace(value=self.value), scope)

    def schema(self, scope: Scope) -> Schema:
        return {"anyOf": [self.shape.schema(scope), {"type": "null"}]}


@dataclass
class Described(Shape):
    """*shape* under a key, with what the schema and the manual say of that key."""

    shape: Shape
    doc: str

    def __post_init__(self) -> None:
        self.label, self.absent, self.has_default = self.shape.label, self.shape.absent, self.shape.has_default

    def parse(self, written: Written, scope: Scope) -> Any:
        return self.shape.parse(written, scope)

    def schema(self, scope: Scope) -> Schema:
        return {**self.shape.schema(scope), "description": self.doc}


def parse_keys(shapes: Mapping[str, Shape], data: Map, scope: Scope) -> Mapping[str, Any]:
    """Every key of *shapes*, in their order, so that one may use a name that an earlier one binds."""
    parsed = {
        key: shape.optional(Written(data.get(key), data.place(key)), scope)
        if key in data or shape.has_default
        else shape.absent
        for key, shape in shapes.items()
    }
    return MappingProxyType(parsed)


def object_schema(properties: Mapping[str, Schema]) -> Schema:
    """`null` may stand under any key, since an erratum removes a key so."""
    nullable = {key: {"anyOf": [each, {"type": "null"}]} for key, each in properties.items()}
    return {"type": "object", "properties": nullable, "additionalProperties": False}
