"""Lays one ruleset over the one that it extends. Only the keys given change; `null` removes an entry."""

from __future__ import annotations

from typing import Any

from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import SECTIONS
from judge.rulebook.points import Timing, overlay
from judge.rulebook.yamlfile import Map, listed, located, mapping

_NOT_INHERITED = ("title", "description", "version", "date", "abstract")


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
    timing = Timing(merged, author, completes=completes)
    for section in SECTIONS:
        given = layer.get(section) or Map()
        for name, entry in given.items() if section != "timing" else ():
            if section in ("settings", "readings"):
                _option(merged, section, name, entry, given.place(name), author)
            else:
                _entry(merged[section], section, name, entry, given.place(name), author, completes=completes)
    timing.amend(layer.get("timing") or Map())
    if base and not completes:
        _doubt_phases(base, merged, timing.doubts)
    for rule, changes in timing.doubts.items():
        reworded = (layer.get("rules") or {}).get(rule)
        if rule in base.get("rules", ()) and rule in merged["rules"] and not _has_statement(reworded):
            _supersede(merged, rule, changes, str(base["ruleset"]), author, layer.place("timing"))
    _reword_generated(merged)
    return merged


def _has_statement(entry: Any) -> bool:
    return isinstance(entry, str) or (isinstance(entry, dict) and "statement" in entry)


def _doubt_phases(base: Map, merged: Map, doubts: dict[str, list[str]]) -> None:
    if list(base["phases"]) != list(merged["phases"]):
        titles = ", ".join(str(phase.get("title", name)) for name, phase in merged["phases"].items())
        for rule, entry in base["rules"].items():
            if "phase" in listed(entry.get("explains")):
                doubts.setdefault(rule, []).append(f"The phases are: {titles}.")


def _supersede(book: Map, old: str, changes: list[str], parent: str, author: str, place: Place) -> None:
    """A rule made from the changes stands wherever the old one stood, whose statement may now be false."""
    new, rules = f"{author}.{old}", book["rules"]
    statement = " ".join([*dict.fromkeys(changes), f"In all else, the rule {old} of {parent} holds."])
    made = {"statement": statement, "source": f"The ruleset {author}", "formerly": old}
    rules.put(new, located({**made, "explains": listed(rules.pop(old).get("explains"))}, place), place)
    for section in ("timing", "glossary"):
        for name, entry in book[section].items():
            if old in (cited := listed(entry.get("rules"))):
                book[section][name] = entry.copy()
                book[section][name]["rules"] = [new if each == old else each for each in cited]


def _entry(target: Map, section: str, name: str, entry: Any, place: Place, author: str, *, completes: bool) -> None:
    old = target.get(name)
    if section == "cards" and author and old is None and isinstance(entry, dict) and "kind" not in entry:
        raise InputError(place, f'{unknown("card", name, target, place).cause} A new card needs a "kind".')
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
            merged["source"] = f"The ruleset {author}"
    if section == "cards" and old is not None:
        _erratum(merged, old, given, author, completes=completes)
    target.put(name, merged, place)


def _erratum(card: Map, old: Map, given: Map, author: str, *, completes: bool) -> None:
    """Keys within a key are kept too, but new `effects` replace the old ones and whatever revised them."""
    card["amended-by"] = author
    for key, value in given.items() if not completes else ():
        if key != "effects" and isinstance(value, Map) and isinstance(old.get(key), Map):
            card[key] = overlay(old[key], value)
    earlier, later = old.get("revise"), given.get("revise")
    if "effects" in given:
        card.pop("revise", None)
        card.update({} if later is None else {"revise": later})
    elif isinstance(earlier, Map) and isinstance(later, Map):
        card["revise"] = revisions = overlay(earlier, later)
        for effect, keys in later.items():
            if isinstance(keys, Map) and isinstance(earlier.get(effect), Map):
                revisions[effect] = earlier[effect].copy()
                for key, value in keys.items():  # a null is kept, since it removes that key from the effect
                    revisions[effect].put(key, value, keys.place(key))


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
            _credit(merged, author, target is book["readings"])
    target.put(name, merged, place)


def _credit(entry: Map, author: str, is_reading: bool) -> None:
    entry["amended-by"] = author
    entry.pop("note", None)
    entry.update({"reason": f"The ruleset {author} chooses it."} if is_reading else {"basis": "stated"})
    entry["source"] = f"The ruleset {author}"


def _reword_generated(book: Map) -> None:
    """A rule written under the id of a setting's rule rewords that setting."""
    for rule in [rule for rule in book["rules"] if rule.removeprefix("setting.") in book["settings"]]:
        if rule.startswith("setting."):
            name, entry = rule.removeprefix("setting."), book["rules"].pop(rule).copy()
            entry["wording"] = entry.pop("statement", "")
            book["settings"][name] = overlay(book["settings"][name], entry)
