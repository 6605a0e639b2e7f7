"""The base of a ruleset's records. pydantic checks them, but a ruleset from the cache does without its import."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform, get_type_hints

if TYPE_CHECKING:
    from pydantic import BaseModel, GetCoreSchemaHandler
    from pydantic_core import CoreSchema

REQUIRED: Any = object()
_models: dict[type, type[BaseModel]] = {}


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Entry:
    """A frozen record, declared like a dataclass. `FIELDS` has each field's default, which its entries share."""

    FIELDS: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: vars(cls).get(name, cls.FIELDS.get(name, REQUIRED)) for name in cls.__annotations__}
        cls.FIELDS = cls.FIELDS | own
        for name in own.keys() & vars(cls).keys():
            delattr(cls, name)  # Python reads an attribute faster if the class has none of that name

    def __init__(self, **values: Any) -> None:
        object.__setattr__(self, "__dict__", self.FIELDS | values)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return iter(vars(self).items())

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self)})"

    def replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        from pydantic_core.core_schema import no_info_after_validator_function

        return no_info_after_validator_function(lambda fit: cls(**vars(fit)), handler.generate_schema(model_of(cls)))


class Before:
    """In `Annotated`: *convert* is given a value before it is checked."""

    def __init__(self, convert: Callable[[Any], Any]) -> None:
        self.convert = convert

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        from pydantic_core.core_schema import no_info_before_validator_function

        return no_info_before_validator_function(self.convert, handler(source))


class Matching:
    """In `Annotated`: the pattern that a string must have."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        from pydantic_core.core_schema import str_schema

        return str_schema(pattern=self.pattern)


def key_of(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def keys_of(kind: type[Entry]) -> list[str]:
    return list(map(key_of, kind.FIELDS))


def model_of(kind: type[Entry]) -> type[BaseModel]:
    """The pydantic model that has the same fields."""
    if kind not in _models:
        _models[kind] = _model(kind)
    return _models[kind]


def _model(kind: type[Entry]) -> type[BaseModel]:
    from pydantic import ConfigDict, Field, create_model

    def declared(default: Any) -> Any:
        is_entry = isinstance(default, Entry)
        return Field(default_factory=type(default)) if is_entry else ... if default is REQUIRED else default

    hints = get_type_hints(kind, include_extras=True)
    fields: dict[str, Any] = {name: (hints[name], declared(default)) for name, default in kind.FIELDS.items()}
    config = ConfigDict(extra="forbid", defer_build=True, alias_generator=key_of)
    return create_model(kind.__name__, __config__=config, __doc__=kind.__doc__, **fields)


def as_data(value: Any) -> Any:
    """*value* with each entry in it as a mapping under the keys of a rule file."""
    if isinstance(value, Entry):
        return {key_of(name): as_data(each) for name, each in value}
    if isinstance(value, dict):
        return {key: as_data(each) for key, each in value.items()}
    return list(map(as_data, value)) if isinstance(value, list) else value
