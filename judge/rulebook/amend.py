"""Lays one ruleset over the one that it extends. Only the keys given change; `null` removes an entry."""

from __future__ import annotations

from typing import Any

from judge.rulebook.card_file import amended
from judge.rulebook.cards import Cards
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import SECTIONS
from judge.rulebook.points import Timing, overlay
from judge.rulebook.superseding import Amendment, as_source, supersede
from judge.rulebook.yamlfile import Map, listed, mapping

_NOT_INHERITED = ("title", "description", "version", "date", "abstract", "secondary", "event", "replaces")
_LISTS = ("forbidden", "limited", "semi-limited")


def amend(base: Map, layer: Map) -> Map:
    """A new ruleset: *base* with *layer* applied. Neither is changed."""
    merged = Map(layer.file, layer.line)
    for source in (base, layer):
        for key, value in source.items():
            if key not in SECTIONS and key != "extends" and not (source is base and key in _NOT_INHERITED):
                merged.put(key, value, source.place(key))
            if value is None:
                merged.pop(key, None)
    for section in SECTIONS:
        merged[section] = base[section].copy() if section in base else Map(layer.file, layer.line)
    author, completes = str(layer["ruleset"]) if base else "", bool(base.get("abstract"))
    if layer.get("values"):
        merged["values"] = with_values(base.get("values"), layer["values"])
    if "event" in layer:
        merged.setdefault("event", Map(*layer.place("event")))
        if isinstance(layer.get("deck"), Map):
            merged["deck"] = _event_deck(base.get("deck") or Map(), layer["deck"], str(layer.get("title", author)))
    if "format-2-files" in layer:
        merged["format-2-files"] = [*base.get("format-2-files", ()), *layer["format-2-files"]]
    if "cards-as-of" in layer:
        merged["cards-dated-by"] = str(layer["ruleset"])
    timing = Timing(merged, author, completes=completes)
    for section in SECTIONS:
        given = layer.get(section) or Map()
        if section == "cards" and given:
            _cards(merged, given, author, completes=completes)
        for name, entry in given.items() if section not in ("timing", "cards") else ():
            if section in ("settings", "readings") and entry is not None:
                _option(merged, section, name, entry, given.place(name), author)
            else:
                _entry(merged, section, name, entry, given.place(name), author, completes=completes)
    timing.amend(layer.get("timing") or Map())
    if base and not completes:
        _doubt_phases(base, merged, timing.doubts)
    for rule, changes in timing.doubts.items():
        reworded = (layer.get("rules") or {}).get(rule)
        if rule in base.get("rules", ()) and rule in merged["rules"] and not _has_statement(reworded):
            supersede(merged, rule, changes, author, layer.place("timing"))
    _reword_generated(merged)
    return merged


def with_values(old: Any, new: Any) -> dict[str, list[Any]]:
    """Declared values only ever add to those that there are."""
    old, new = old or {}, new or {}
    return {
        kind: [*listed(old.get(kind)), *(each for each in listed(new.get(kind)) if each not in listed(old.get(kind)))]
        for kind in {**old, **new}
    }


def _has_statement(entry: Any) -> bool:
    return isinstance(entry, str) or (isinstance(entry, dict) and "statement" in entry)


def _doubt_phases(base: Map, merged: Map, doubts: dict[str, list[Amendment]]) -> None:
    if list(base["phases"]) != list(merged["phases"]):
        titles = ", ".join(str(phase.get("title", name)) for name, phase in merged["phases"].items())
        for rule, entry in base["rules"].items():
            if "phase" in listed(entry.get("explains")):
                doubts.setdefault(rule, []).append(Amendment(f"The phases are: {titles}.", r"\bphases\b|phase,"))


def _event_deck(old: Map, given: Map, author: str) -> Map:
    """An event gives only what differs: a card that it lists leaves the other lists, and `unlimited` leaves all."""
    deck = overlay(old, given)
    moved = [*listed(deck.pop("unlimited", None)), *(name for key in _LISTS for name in listed(given.get(key)))]
    for key in _LISTS:
        deck[key] = [*(name for name in listed(old.get(key)) if name not in moved), *listed(given.get(key))]
    if isinstance(old.get("sizes"), Map) and isinstance(given.get("sizes"), Map):
        deck["sizes"] = overlay(old["sizes"], given["sizes"])
    if "title" not in given:
        deck["title"] = f"the list of {author}"
    return deck


def _entry(book: Map, section: str, name: str, entry: Any, place: Place, author: str, *, completes: bool) -> None:
    target = book[section]
    old = target.get(name)
    if entry is None:
        if name not in target:
            raise unknown(f'entry of "{section}" to remove:', name, target, place)
        del target[name]
        target.lines[name] = place  # for the fault, if something still needs it
        return
    if section == "classes":
        target.put(name, entry, place)
        return
    if isinstance(entry, str) and section in ("rules", "glossary"):
        entry = {"statement" if section == "rules" else "meaning": entry}
    given = mapping(entry, f'"{name}"', place)
    merged = overlay(old, given)
    if section == "rules" and author and "statement" in given:
        for key in {"basis", "note"} - set(given) if not completes else ():
            merged.pop(key, None)
        if "source" not in given:
            merged["source"] = as_source(book)
    target.put(name, merged, place)


def _cards(book: Map, given: Map, author: str, *, completes: bool) -> None:
    """A card from a file that is amended joins the `cards` section. A `kind` defines anew one that is not familiar."""
    cards, target = Cards(book), book["cards"]
    for name, entry in given.items():
        place, is_whole = given.place(name), isinstance(entry, dict) and "kind" in entry
        old = None if is_whole and name not in cards.familiar else cards.get(name)
        if author and old is None and isinstance(entry, dict) and not is_whole:
            raise InputError(place, f'{unknown("card", name, cards, place).cause} A new card needs a "kind".')
        if entry is None:
            if old is None:
                raise unknown('entry of "cards" to remove:', name, cards, place)
            target.pop(name, None)
            target.lines[name] = place
            book["removed-cards"] = [*book.get("removed-cards", ()), name]
        else:
            new = mapping(entry, f'"{name}"', place)
            card = overlay(None, new) if old is None else amended(old, new, author, whole_keys=completes)
            target.put(name, card, place)


def _option(book: Map, section: str, name: str, entry: Any, place: Place, author: str) -> None:
    """A bare value amends; a mapping with `value` or a source defines. An era may turn a setting into a reading."""
    other = book["readings" if section == "settings" else "settings"]
    defines = isinstance(entry, dict) and bool(
        {"value", "source", "statement", "answers", "basis", "note"} & set(entry)
    )
    if not defines:
        target = other if name in other else book[section]
        if name not in target:
            raise unknown(section[:-1], name, [*book[section], *other], place)
        entry = {"value": entry}
    else:
        target = book[section]
        if name in other:
            moved = other.pop(name).copy()
            for key in ("question", "reason", "basis"):
                moved.pop(key, None)
            target[name] = moved
    given = mapping(entry, f'"{name}"', place)
    old = target.get(name)
    merged = overlay(old, given)
    is_changed = old is not None and "value" in given and given["value"] != old.get("value")
    if old is not None and "wording" not in given and (is_changed or "statement" in given):
        merged.pop("wording", None)
        if "statement" in given and merged.get("answers") and section == "settings":
            merged["wording"] = given["statement"]
    if is_changed:
        if "statement" not in given and "{value}" not in str(merged.get("statement")):
            merged.pop("statement", None)
        if "source" in given:
            merged.pop("amended-by", None)
        else:
            _credit(merged, author, as_source(book), target is book["readings"])
    target.put(name, merged, place)


def _credit(entry: Map, author: str, source: str, is_reading: bool) -> None:
    entry["amended-by"] = author
    entry.pop("note", None)
    entry.update({"reason": f"The ruleset {author} chooses it."} if is_reading else {"basis": "stated"})
    entry["source"] = source


def _reword_generated(book: Map) -> None:
    """A rule written under the id of a setting's rule rewords that setting."""
    for rule in [rule for rule in book["rules"] if rule.removeprefix("setting.") in book["settings"]]:
        if rule.startswith("setting."):
            name, entry = rule.removeprefix("setting."), book["rules"].pop(rule).copy()
            entry["wording"] = entry.pop("statement", "")
            book["settings"][name] = overlay(book["settings"][name], entry)
