"""A ruleset's cards: those of its `cards` sections, and those of its folder of card files."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from judge.rulebook.card_file import as_of
from judge.rulebook.card_folder import CardFolder, folder_of
from judge.rulebook.errors import Place
from judge.rulebook.names import fold, squeeze
from judge.rulebook.standins import StandIns
from judge.rulebook.yamlfile import Map, listed


def _first_word(name: str) -> str:
    return fold(name.partition(",")[0]).partition(" ")[0]


class Cards(Mapping[str, Any]):
    """From a card's name to its definition, with its printed facts and the errata of the ruleset's date.

    Only taking a definition reads a file, so never walk `values` or `items` on the way to a ruling.
    A stand-in can be looked up by its proper name, but is not listed. So can a card whose being in print is disputed.
    """

    def __init__(self, data: Map, stand_ins: StandIns | None = None, folder: CardFolder | None = None) -> None:
        self.written: Map = data.get("cards") or Map()
        self.folder, self.stand_ins = folder or folder_of(data), stand_ins
        self._day, self._author = str(data.get("cards-as-of") or ""), str(data.get("cards-dated-by") or "")
        self._index = self.folder.index if self.folder else None
        self._filed = self._index["files"] if self._index else {}
        self._squeezed = {squeeze(name): name for name in self.written}
        self._hidden = set(listed(data.get("removed-cards")))
        if self._index:
            self._hidden.update(filter(None, map(self._index["squeezed"].get, self._squeezed)))
        printed = data.get("in-print") or {}
        self.in_print = frozenset(map(str, listed(printed.get("cards")))) if printed else None
        self._disputed = printed.get("disputed") or {}
        if self._index and self.in_print is not None:
            self._hidden.update(self._index["rows"].keys() - self.in_print)
        self._read: dict[str, Map] = {}

    def __contains__(self, name: object) -> bool:
        return name in self.written or (name in self._filed and name not in self._hidden)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    @cached_property
    def _names(self) -> list[str]:
        return [name for name in {**self._filed, **self.written} if name in self]

    def __getitem__(self, name: str) -> Any:
        if name in self.written:
            return self.written[name]
        if self.folder and (name in self or (name in self._disputed and name in self._filed)):
            if name not in self._read:
                self._read[name] = as_of(self.folder.card(name), self._day, self._author)
            return self._read[name]
        found = self.stand_ins.find(name) if self.stand_ins else None
        if found is None or found[0] != name:
            raise KeyError(name)
        return found[1]

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(name) if name in self else default

    def place(self, name: str) -> Place:
        """Where the card was last changed."""
        if name in self.written or (name not in self and name not in self._disputed):
            return self.written.place(name)
        card: Map = self[name]
        changed = (key for key in ("erratum", "revise", "note") if key in card and "amended-by" in card)
        return card.place(next(changed, None))

    @cached_property
    def familiar(self) -> dict[str, None]:
        """The cards that a part of a name is tried on first. No new card file changes them."""
        return dict.fromkeys(
            name for name in (*(self.folder.familiar if self.folder else ()), *self.written) if name in self
        )

    @property
    def has_built_in_files(self) -> bool:
        return self.folder is not None and self.folder.is_built_in

    def dated(self) -> list[str]:
        """The cards that have `errata` in their files. No other file gives another card on another day."""
        return self._index["dated"] if self._index else []

    def facts(self, name: str) -> Map:
        """At least what is printed on the card. Its file is read only if the tables lack it."""
        is_filed = name not in self.written and self._index and name in self._index["rows"]
        card: Map = self.folder.facts(name) if self.folder and is_filed else self[name]
        return card

    def nicknames(self, name: str) -> list[str]:
        """They are known without reading the card's file."""
        if name in self.written or not self._index or name not in self:
            return [str(each) for each in listed(self[name].get("nicknames"))]
        return self._index["nicknames"].get(name, [])

    def unmodelled(self) -> dict[str, str]:
        """The cards that say why they cannot be ruled, each with that reason."""
        names = (*(self._index["unmodelled"] if self._index else ()), *self.written)
        own = {name: self[name]["unmodelled"] for name in names if name in self and self[name].get("unmodelled")}
        return {name: reason for name, reason in self.reasons.items() if name not in self} | own

    @property
    def reasons(self) -> dict[str, str]:
        """Why cards of the table have no definition, where a file says so."""
        reasons = self._index["reasons"] if self._index else {}
        return reasons if self.in_print is None else {name: reasons[name] for name in reasons if name in self.in_print}

    def have_passcodes(self) -> bool:
        return any("passcode" in self.facts(name) for name in self)

    def preferred(self, names: list[str]) -> list[str]:
        """Of the cards that a part of a name fits, the one that has a nickname, if just one has. Or else all."""
        nicknamed = [name for name in names if name in self and self.nicknames(name)]
        return nicknamed if len(nicknamed) == 1 else names

    @cached_property
    def _written_names(self) -> dict[str, str]:
        cards = self.written
        names = {fold(nickname): name for name in cards for nickname in self.nicknames(name)}
        names |= {str(card["passcode"]).lstrip("0"): name for name, card in cards.items() if "passcode" in card}
        return names | {fold(name): name for name in cards}

    def named(self, key: str) -> str | None:
        """The card with this folded name, nickname or passcode."""
        own, filed = self._written_names.get(key), self._index["names"].get(key) if self._index else None
        if filed is None or filed in self._hidden:
            return own
        return filed if own is None or (filed in self.familiar and fold(filed) == key) else own

    def later_named(self, key: str) -> str | None:
        """The card with this folded name or nickname, if it is not in print."""
        name = self._index["names"].get(key) if self._index else None
        return name if self.in_print is not None and name not in self.in_print else None

    def squeezed(self, key: str) -> str | None:
        """The card whose full name is *key* when squeezed."""
        name = self._squeezed.get(key) or (self._index["squeezed"].get(key) if self._index else None)
        return name if name in self else None

    @cached_property
    def _comma_starts(self) -> set[str]:
        return {_first_word(name) for name in (*self._filed, *self.written) if "," in name}

    def may_have_comma(self, typed: str) -> bool:
        """Whether *typed* starts as some name with a comma does. Every list of cards asks it of each run of names."""
        return _first_word(typed) in self._comma_starts

    def traits(self, key: str) -> list[str]:
        """The values that cards have under a key such as `attribute`."""
        own = (each for card in self.written.values() if isinstance(card, dict) for each in listed(card.get(key)))
        filed = self._index["traits"].get(key, []) if self._index else []
        return list(dict.fromkeys([*filed, *map(str, own)]))
