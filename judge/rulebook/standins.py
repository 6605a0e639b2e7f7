"""Stand-ins: cards such as "a flip monster" or "a 1900 attacker", for a card that the ruleset lacks."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from judge.rulebook.errors import InputError, unknown
from judge.rulebook.names import fold
from judge.rulebook.yamlfile import Map, listed

_BLANK = re.compile(r"\{([\w-]+)\}")
_NUMBER = re.compile(r"\b[0-9]{1,6}\b")
_ARTICLE = re.compile(r"\A(an?|the|any|some) ")
_TAKES_AN = re.compile(r"\Aa (?=8|1[18]([0-9]{2})?\b)")


def _shape(name: str) -> tuple[str, list[str]]:
    """*name* without its article and with 0 for each number, and those numbers."""
    folded = _ARTICLE.sub("", fold(re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", name)))
    return _NUMBER.sub("0", folded).replace(" ", ""), _NUMBER.findall(folded)


class StandIns:
    """A name may hold `{STAT}`, which any number fills."""

    def __init__(self, entries: Map, stats: list[str]) -> None:
        self.entries = entries
        self._shapes: dict[str, tuple[str, list[str]]] = {}
        for name, entry in entries.items():
            for spelling in (*map(str, listed(entry.get("nicknames"))), name):
                blanks = _BLANK.findall(spelling)
                if stray := next((blank for blank in blanks if blank not in stats), None):
                    raise unknown("stat", stray, stats, entries.place(name))
                if sorted(blanks) != sorted(_BLANK.findall(name)):
                    cause = f'the nickname "{spelling}" must have the same blanks as "{name}".'
                    raise InputError(entries.place(name), cause)
                self._shapes[_shape(_BLANK.sub("0", spelling))[0]] = name, blanks

    def find(self, typed: str) -> tuple[str, Map] | None:
        """The proper name and the definition of the stand-in that *typed* means, with or without its article."""
        shape, numbers = _shape(typed[:200])
        if shape not in self._shapes:
            return None
        name, blanks = self._shapes[shape]
        values = dict(zip(blanks, map(int, numbers), strict=False))
        definition: Map = self.entries[name].copy()
        definition.pop("nicknames", None)
        definition.update(values)
        return _TAKES_AN.sub("an ", _BLANK.sub(lambda blank: str(values.get(blank[1], 0)), name)), definition

    def nearest(self, card: Mapping[str, Any]) -> str | None:
        """The first stand-in of the kind of *card* that shares most of its subtypes, and adds fewest."""
        subtypes = set(listed(card.get("subtype")))

        def distance(name: str) -> tuple[int, int]:
            own = set(listed(self.entries[name].get("subtype")))
            return -len(own & subtypes), len(own - subtypes)

        fitting = [
            name
            for name, entry in self.entries.items()
            if entry.get("kind") == card["kind"] and all(type(card.get(each)) is int for each in _BLANK.findall(name))
        ]
        if not fitting:
            return None
        return _TAKES_AN.sub("an ", _BLANK.sub(lambda blank: str(card[blank[1]]), min(fitting, key=distance)))

    def examples(self) -> list[str]:
        """Each stand-in's name, with 1000 in its blanks."""
        return [_BLANK.sub("1000", name) for name in self.entries]
