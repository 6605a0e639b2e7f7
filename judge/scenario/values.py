"""Single values of a scenario, read as people type them."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import spelt
from judge.rulebook.yamlfile import Map, numeric


def whole_number(data: Map, key: str, default: int, least: int = 0, most: int | None = None) -> int:
    value = data.get(key)
    if value is None:
        return default
    value = value if type(value) is int else numeric(value)
    if type(value) is not int or value < least or (most is not None and value > most):
        wanted = f"from {least} to {most}" if most is not None else f"from {least} up"
        raise InputError(data.place(key), f'"{key}" must be a whole number {wanted}, not "{value!s:.200}".')
    return value


def one_of(data: Map, key: str, what: str, known: Collection[str], default: Any = None) -> Any:
    """The word under *key*, as *known* spells it."""
    if (value := data.get(key)) is None:
        return default
    return value if type(value) is str and value in known else word_of(value, what, known, data.place(key))


def word_of(value: Any, what: str, known: Collection[str], place: Place) -> str:
    if isinstance(value, str) and value in known:
        return value
    if word := spelt(value, known):
        return word
    raise unknown(what, value, known, place)


def flag(data: Map, key: str, *, default: bool = False) -> bool:
    if (given := data.get(key)) is None:
        return default
    if (value := truth(given)) is None:
        raise InputError(data.place(key), f'"{key}" must be true or false.')
    return value


def truth(value: Any) -> bool | None:
    """True or false for a word that says so, and otherwise None."""
    if isinstance(value, bool):
        return value
    return {"yes": True, "true": True, "no": False, "false": False}.get(str(value).strip().casefold())
