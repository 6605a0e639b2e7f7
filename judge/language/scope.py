"""What the parser knows while it reads one card: the ruleset's closed sets, and the names bound so far."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from judge.language.words import Lexicon
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import Book

FIELD, ANYWHERE = "field", "anywhere"
_SLIP = 0.8
"""How like a known value an unknown one must be to count as a slip for it."""
_PRINTED_AS = {"archetype": ("archetypes",), "name": ("aliases",)}


class Use(NamedTuple):
    kind: str
    value: str
    place: Place


@dataclass
class Scope:
    """`spans` are the phases and steps. `check_guard` refuses a word that is no guard of the timing graph.

    An open value, such as a name or a kind of counter, is checked when its card has been read: it must be `defined` by
    that card or known to the ruleset. A `trusted` card, which is a built-in one outside `lint`, is not checked so.
    A `lenient` one, from a file of format 1, may use values that nothing declares, which are then `undeclared`.
    One that is close to a known value is refused if it is a property's, and else left in `slips` for `lint`.
    All the scopes of one game share `spelt`, where the keys of each table of words are kept once they are worked out.
    """

    ruleset: Ruleset
    words: Lexicon
    spans: Collection[str]
    check_guard: Callable[[str, Place], object]
    trusted: bool = False
    lenient: bool = False
    spelt: dict[str, dict[str, str]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    used: list[Use] = field(default_factory=list)
    defined: set[tuple[str, str]] = field(default_factory=set)
    undeclared: list[Use] = field(default_factory=list)
    slips: list[InputError] = field(default_factory=list)

    @property
    def book(self) -> Book:
        return self.ruleset.book

    def zone(self, role: str) -> str | None:
        """The zone with that role. That of `deck` is the one that is drawn from."""
        zones = [name for name, zone in self.book.zones.items() if zone.role == role]
        return min(zones, key=lambda name: not self.book.zones[name].draws, default=None)

    @cached_property
    def field_zones(self) -> list[str]:
        return [name for name, zone in self.book.zones.items() if zone.role in ("fighters", "supports")]

    def declared(self, kind: str) -> list[str]:
        return [*self.book.values.get(kind, ()), *self.words.values.get(kind, ())]

    def check_values(self) -> None:
        for use in () if self.trusted else self.used:
            if use.value in self.declared(use.kind) or use[:2] in self.defined:
                continue
            if use.kind == "name" and use.value in self.ruleset.cards:
                continue
            known = [*self.declared(use.kind), *(value for kind, value in self.defined if kind == use.kind)]
            known += self._printed(use.kind)
            if use.value in known:
                continue
            is_slip = get_close_matches(use.value.casefold(), [each.casefold() for each in known], 1, _SLIP)
            is_closed = use.kind in self.book.properties and use.kind in self.book.values
            if not (self.lenient or self.ruleset.is_format_1(use.place)) or (is_slip and is_closed):
                raise self._unknown(use, known)
            self.slips += [self._unknown(use, known)] if is_slip else []
            self.undeclared.append(use)

    def _printed(self, kind: str) -> list[str]:
        """The values on the ruleset's cards. A property whose values are declared has no others, but in format 1."""
        ruleset = self.ruleset
        if (
            kind not in (*_PRINTED_AS, *self.book.properties)
            or kind in self.book.values
            and kind in self.book.properties
        ):
            return []
        return [
            *ruleset.printed_values(_PRINTED_AS.get(kind, (kind,))),
            *((*ruleset.all_names(), *self._further_names()) if kind == "name" else ()),
        ]

    def _further_names(self) -> list[str]:
        """Those that cards have under a key of their game's, such as that of another form."""
        cards = (each for each in self.ruleset.cards.written.values() if isinstance(each, dict))
        parts = (card.get(key) for card in cards for key in self.words.card_keys)
        return [str(each["name"]) for each in parts if isinstance(each, dict) and "name" in each]

    def _unknown(self, use: Use, known: list[str]) -> InputError:
        error = unknown("card" if use.kind == "name" else use.kind, use.value, dict.fromkeys(known), use.place)
        return InputError(use.place, f'{error.cause} A new one is declared under "values: {{{use.kind}: [...]}}".')
