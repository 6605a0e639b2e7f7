"""Effects that a family of cards shares. A card pulls them in with `use`, and they are expanded before it is parsed.

Whatever is filled in keeps the line that it was written on, so a slip is reported where it was made.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from judge.language.scope import Scope
from judge.language.shapes import OneOf, Written
from judge.rulebook.errors import InputError, unknown
from judge.rulebook.yamlfile import Map, Seq

USE = "use"
TEMPLATE = OneOf("template", lambda scope: scope.book.templates)
MOST_EFFECTS = 100
MOST_VALUES = 20_000


def overlaid(data: Map, changes: Map) -> Map:
    merged = data.copy()
    for key, value in changes.items():
        merged.put(key, value, changes.place(key))
    return merged


def expanded(effects: Written, keys: Collection[str], scope: Scope, within: tuple[str, ...] = ()) -> list[Written]:
    """The effects, with each `use` replaced by those of its template. Any of *keys* beside it is laid over each."""
    found: list[Written] = []
    for each in effects.items():
        is_use = isinstance(each.value, dict) and USE in each.value
        found += _used(each, keys, scope, within) if is_use else [each]
        if within and len(found) > MOST_EFFECTS:
            raise each.error(f"past the limit of {MOST_EFFECTS} effects from a template.")
    return found


def _used(use: Written, keys: Collection[str], scope: Scope, within: tuple[str, ...]) -> Iterator[Written]:
    name, data = TEMPLATE.parse(use.under(USE), scope), use.map()
    if name in within:
        raise use.error(f"templates go round in a cycle: {' uses '.join((*within, name))}.")
    template = Written(scope.ruleset.data["templates"][name], scope.ruleset.place("templates", name))
    needs, defaults = scope.book.templates[name].needs, template.under("defaults")
    data.allow([USE, *needs, *defaults.map(), *keys])
    if missing := next((each for each in needs if data.get(each) is None), None):
        raise use.error(f'the template "{name}" needs "{missing}".')
    given = {each: (use if each in data else defaults).under(each) for each in (*needs, *defaults.map())}
    changes = data.copy()
    for key in (USE, *given):
        changes.pop(key, None)
    effects = _Filler(given).filled(template.under("effects"))
    for each in expanded(effects, keys, scope, (*within, name)):
        yield Written(overlaid(each.map(), changes), use.place)


def blamed(error: InputError, effect: Written) -> InputError:
    """A fault in another file than the card's also says where that was pulled in."""
    if error.place is None or error.place.file == effect.place.file:
        return error
    return InputError(error.place, f"{error.cause} (It is used at {effect.place}.)")


def _is_parameter(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("$")


class _Filler:
    """`$name` stands for a value, in a list for any number of items, and as a key for the keys of a mapping."""

    def __init__(self, given: dict[str, Written]) -> None:
        self.given, self.size = given, 0

    def _value(self, name: str, at: Written) -> Written:
        if name[1:] not in self.given:
            raise unknown("parameter", name, [f"${each}" for each in self.given], at.place)
        self._weigh(self.given[name[1:]].value, at)
        return self.given[name[1:]]

    def _weigh(self, value: Any, at: Written) -> None:
        self.size += 1
        if self.size > MOST_VALUES:
            raise at.error(f"past the size limit of {MOST_VALUES:,} values in a template.")
        for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            self._weigh(each, at)

    def filled(self, written: Written) -> Written:
        if _is_parameter(written.value):
            return self._value(written.value, written)
        if isinstance(written.value, list):
            made = Seq(*written.place)
            for item in written.items():
                for each in self.filled(item).items() if _is_parameter(item.value) else [self.filled(item)]:
                    made.append(each.value)
                    made.lines.append(each.place)
            return written._replace(value=made)
        return written._replace(value=self._mapping(written)) if isinstance(written.value, dict) else written

    def _mapping(self, written: Written) -> Map:
        made = Map(*written.map().place())
        for key, value in written.map().items():
            if _is_parameter(key):
                made = overlaid(made, self._value(key, written.under(key)).map())
            elif (item := self.filled(written.under(key))).value is not None or not _is_parameter(value):
                made.put(key, item.value, item.place)
        return made
