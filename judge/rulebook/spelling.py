"""Respells a user's rule file before it is applied: ids in lower case, and names as they were first written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from judge.rulebook import schema
from judge.rulebook.cards import Cards
from judge.rulebook.entry import Entry
from judge.rulebook.errors import InputError
from judge.rulebook.files import SECTIONS
from judge.rulebook.names import fold, rejoined, spelt, squeeze
from judge.rulebook.schema import keys_of
from judge.rulebook.yamlfile import Map, Seq, entries, listed, located, numeric

_MODELS: dict[str, type[Entry]] = {
    "zones": schema.Zone,
    "resources": schema.Resource,
    "types": schema.CardType,
    "phases": schema.Phase,
    "tracks": schema.Track,
    "moments": schema.Moment,
    "timing": schema.Point,
    "settings": schema.Setting,
    "readings": schema.Reading,
    "rules": schema.Rule,
    "glossary": schema.Term,
}
_CARDS = ("cards", "stand-ins", "templates")
_KEPT = {
    *("title", "statement", "wording", "source", "note", "question", "reason", "meaning", "text", "formerly"),
    *("nicknames", "erratum", "unmodelled", "needs-history", "known-wrong", "remembers", "declare"),
}
_IN_CARD_LANGUAGE = ("effects", "cost")
"""Of a rule, and of a zone."""
_PROPER = {"name", "aliases", "archetype", "archetypes"}
_ID = re.compile(r"[a-z0-9.=-]*\Z")


def respelt(layer: Map, base: Map) -> Map:
    """*layer*, which amends *base*, as it would be had it been typed with care."""
    return _Speller(layer, base).tidy()


def _rebuilt(data: Map, change: Callable[[str, Any], tuple[str, Any]]) -> Map:
    made = Map(data.file, data.line)
    for typed, value in data.items():
        key, value = change(typed, value)
        if key in made:
            raise InputError(data.place(typed), f'the key "{key}" is given twice.')
        made.put(key, value, data.place(typed))
    return made


def _each(value: Any, change: Callable[[Any], Any]) -> Any:
    if not isinstance(value, Seq):
        return change(value)
    made = Seq(value.file, value.line)
    made.extend(_each(item, change) for item in value)
    made.lines = value.lines
    return made


def _lowered(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).strip().casefold().removesuffix(".")
    return re.sub(r"[ \u2010-\u2015]+", "-", re.sub(r" ?= ?", "=", plain))


def _index(names: Iterable[Any]) -> dict[str, str]:
    return {squeeze(str(name)): str(name) for name in reversed(list(names))}


class _Speller:
    def __init__(self, layer: Map, base: Map) -> None:
        self.layer, self.base = layer.copy(), base
        self.base_cards = Cards(base)
        self.ids: set[str] = set()
        self.squeezed: dict[str, str] = {}
        for key in ("game", "stats", "properties", "shown"):
            if key in layer:
                self.layer[key] = _each(layer[key], self.word)
        self.stats, self.properties = (
            [str(each) for each in listed(self.layer.get(key, base.get(key)))] for key in ("stats", "properties")
        )
        for section in SECTIONS:
            if section in layer:
                self.layer[section] = self._with_proper_names(section)
        ids = [name for section in SECTIONS if section not in (*_CARDS, "glossary") for name in self._names(section)]
        self.ids, self.squeezed = set(ids), _index(ids)
        self.cards = _index([*self.base_cards.familiar, *self.layer.get("cards", ())])
        traits = (*self.properties, "archetypes", "counter")
        self.traits = {
            key: _index([*self.base_cards.traits(key), *self._declared(key), *self._values(layer, key)])
            for key in traits
        }
        self.traits["archetype"] = self.traits["archetypes"]
        self.traits |= dict.fromkeys(("add-counter", "remove-counter"), self.traits["counter"])

    def _names(self, section: str) -> list[str]:
        return [*self.base.get(section, ()), *self.layer.get(section, ())]

    def _declared(self, key: str) -> list[Any]:
        values = (book.get("values") or {} for book in (self.base, self.layer))
        return [each for given in values for each in listed(given.get(key))]

    @staticmethod
    def _values(book: Map, key: str) -> list[Any]:
        cards = (card for card in book.get("cards", {}).values() if isinstance(card, dict))
        return [each for card in cards for each in listed(card.get(key)) if isinstance(each, str)]

    def word(self, typed: Any) -> Any:
        """An id, or a number."""
        if not isinstance(typed := numeric(typed), str) or typed in self.ids:
            return typed
        lowered, known = _lowered(typed), self.squeezed.get(squeeze(typed))
        if known and (known.casefold() == lowered or " " in typed or "_" in typed):
            return known
        return "defense" if lowered == "defence" and lowered not in self.ids else lowered

    def _with_proper_names(self, section: str) -> Map:
        base = self.base
        options = ("settings", "readings")
        old = [name for each in (options if section in options else (section,)) for name in base.get(each, ())]
        old = list(self.base_cards.familiar) if section == "cards" else old
        exact, known = set(old), _index(old)

        def proper(name: str, entry: Any) -> tuple[str, Any]:
            if name in exact:
                return name, entry
            is_new_card = isinstance(entry, dict) and any(squeeze(key) == "kind" for key in entry)
            found = known.get(squeeze(name)) or (
                self._card_meant(name) if section == "cards" and not is_new_card else None
            )
            return found or (name if section in (*_CARDS, "glossary", "rules") else str(self.word(name))), entry

        return _rebuilt(self.layer[section], proper)

    def _card_meant(self, typed: str) -> str | None:
        cards, key = self.base_cards, squeeze(typed)
        nicknamed = (name for name in cards.familiar if key in map(squeeze, cards.nicknames(name)))
        return cards.named(fold(typed).lstrip("0")) or next(nicknamed, None) or cards.squeezed(key)

    def tidy(self) -> Map:
        layer = self.layer
        for section in SECTIONS:
            for name, entry in layer.get(section, {}).items():
                if section in _CARDS:
                    layer[section][name] = self._card(entry)
                elif section in _MODELS:
                    layer[section][name] = self._entry(entry, section)
        if isinstance(deck := layer.get("deck"), Map):
            deck.respell(keys_of(schema.DeckRules))
            for key in {"forbidden", "limited", "semi-limited"} & set(deck):
                deck[key] = self._card_names(deck, key)
        return layer

    def _entry(self, entry: Any, section: str) -> Any:
        if not isinstance(entry, Map):
            return self.word(entry) if section in ("settings", "readings") else entry
        entry = entry.copy()
        entry.respell([*keys_of(_MODELS[section]), *(["after"] if section == "timing" else [])])
        return entry if section == "glossary" else _rebuilt(entry, self._field)

    def _field(self, typed: str, value: Any) -> tuple[str, Any]:
        key = str(self.word(typed))
        if key == "answers" and isinstance(value, Map):
            return key, _rebuilt(value, lambda answer, text: (str(self.word(answer)), text))
        if key in _KEPT:
            return key, value
        if key in _IN_CARD_LANGUAGE:
            return self._card_key(key, value)
        return key, _each(value, lambda item: _rebuilt(item, self._field) if isinstance(item, Map) else self.word(item))

    def _card(self, card: Any) -> Any:
        return _rebuilt(card, self._card_key) if isinstance(card, Map) else card

    def _card_key(self, typed: str, value: Any) -> tuple[str, Any]:
        """A key anywhere in a card, with its value. Only `attack: 1900` is a stat; `attack` alone is a word."""
        is_stat = type(numeric(value)) is int or value == "?" or squeeze(typed) == "defence"
        key = (spelt(typed, self.stats) if is_stat else None) or _lowered(typed)
        if key in _KEPT and (key != "source" or isinstance(value, str) and not value.isalpha()):
            return key, value
        if key == "name" and isinstance(value, Seq):
            holder = Map(value.file, value.line)
            holder[key] = value
            value = self._card_names(holder, key)
        return key, _each(value, lambda item: self._card_value(key, item))

    def _card_value(self, key: str, value: Any) -> Any:
        if not isinstance(value, str):
            return self._card(value)
        if key in self.traits:
            return self.traits[key].setdefault(squeeze(value), value)
        if key in _PROPER:
            return value if _ID.match(value) else self.cards.get(squeeze(value), value)
        shown = (self.traits[each].get(squeeze(value)) for each in self.properties)
        if (key == "that-were" or squeeze(value) not in self.squeezed and not _ID.match(value)) and (
            trait := next(filter(None, shown), None)
        ):
            return trait
        if value in self.ids or (_ID.match(value) and not value[:1].isdigit() and value != "defence"):
            return value
        if squeeze(value) in self.cards and squeeze(value) not in self.squeezed:
            return self.cards[squeeze(value)]
        is_prose = value.count(" ") > 1 and squeeze(value) not in self.squeezed
        return value if is_prose else self.word(value)

    def _card_names(self, parent: Map, key: str) -> Any:
        items = rejoined(entries(parent, key), lambda name: "," in self.cards.get(squeeze(name), ""))
        names = [self.cards.get(squeeze(name), name) if isinstance(name, str) else name for name, _ in items]
        return located(names, parent.place(key))
