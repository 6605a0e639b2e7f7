"""Lays one ruleset over the one that it extends. Only the keys given change; `null` removes an entry."""

from __future__ import annotations

from typing import Any

from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import SECTIONS
from judge.rulebook.names import fold
from judge.rulebook.schema import END
from judge.rulebook.yamlfile import Map, listed, located, mapping

_NOT_INHERITED = ("title", "description", "version", "date", "abstract")
_WINDOW_KEYS = ("chains", "admits", "answers", "triggers", "follow-ups")
_SAYS_NOTHING = ("title", "window", "also", "rules", "amended-by")
_TAKEN_FROM_NEIGHBOUR = ("track", "phase", "within", "admits", "answers", "triggers", "chains", "until")


def amend(base: Map, layer: Map) -> Map:
    """A new ruleset: *base* with *layer* applied. Neither is changed."""
    merged = Map(layer.file, layer.line)
    for source in (base, layer):
        for key, value in source.items():
            if key not in SECTIONS and key != "extends" and not (source is base and key in _NOT_INHERITED):
                merged.put(key, value, source.place(key))
    for section in SECTIONS:
        merged[section] = base[section].copy() if section in base else Map(layer.file, layer.line)
    author = str(layer["ruleset"]) if base else ""
    for section in SECTIONS:
        given = layer.get(section) or Map()
        for name, entry in given.items():
            place = given.place(name)
            if section in ("settings", "readings"):
                _option(merged, section, name, entry, place, author)
            elif section == "timing":
                _point(merged, name, entry, place, author)
            else:
                _entry(merged[section], section, name, entry, place, author)
    _reword_generated(merged)
    return merged


def _overlay(old: Map | None, new: Map) -> Map:
    merged = new.copy() if old is None else old.copy()
    for key, value in new.items():
        merged.put(key, value, new.place(key))
        if value is None:
            del merged[key]
    return merged


def _entry(target: Map, section: str, name: str, entry: Any, place: Place, author: str) -> None:
    if section == "cards" and author and name not in target:
        name = next((known for known in target if fold(known) == fold(name)), name)
        if name not in target and isinstance(entry, dict) and "kind" not in entry:
            error = unknown("card", name, target, place)
            raise InputError(place, f'{error.cause} A new card needs a "kind".')
    if entry is None:
        if name not in target:
            raise unknown(f'entry of "{section}" to remove:', name, target, place)
        del target[name]
        return
    if section == "classes":
        target.put(name, entry, place)
        return
    if isinstance(entry, str) and section in ("rules", "glossary"):
        entry = {"statement" if section == "rules" else "meaning": entry}
    given = mapping(entry, f'"{name}"', place)
    merged = _overlay(target.get(name), given)
    if section == "rules" and author and "statement" in given and "source" not in given:
        merged["source"] = f"The ruleset {author}"
    if section == "cards" and name in target:
        merged["amended-by"] = author
    target.put(name, merged, place)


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
    merged = _overlay(old, given)
    if old is not None and "value" in given and given["value"] != old.get("value"):
        if "wording" not in given:
            merged.pop("wording", None)
        if "source" not in given:
            _credit(merged, author, name in book["readings"])
    target.put(name, merged, place)


def _credit(entry: Map, author: str, is_reading: bool) -> None:
    entry["amended-by"] = author
    entry.pop("note", None)
    entry.update({"reason": f"The ruleset {author} chooses it."} if is_reading else {"basis": "stated"})
    entry["source"] = f"The ruleset {author}"


def _point(book: Map, name: str, entry: Any, place: Place, author: str) -> None:
    timing: Map = book["timing"]
    old = timing.get(name)
    if entry is None:
        if old is None:
            raise unknown("timing point", name, timing, place)
        _unlink(book, name, place)
        del timing[name]
        return
    given = mapping(entry, f'"{name}"', place).copy()
    after = given.pop("after", None)
    if old is None and after is None and "track" not in given:
        error = unknown("timing point", name, timing, place)
        raise InputError(place, f'{error.cause} A new point needs "after".')
    if after is not None and (not isinstance(after, str) or after not in timing or after == name):
        raise unknown("timing point", after, [each for each in timing if each != name], given.place("after"))
    point = _overlay(old, given)
    if after is not None:
        if old is not None:
            _unlink(book, name, place)
        _insert(timing, name, point, given, after, is_new=old is None)
    timing.put(name, point, place if old is None else timing.place(name))
    if author and "window" not in given and (after or any(key in given for key in _WINDOW_KEYS)):
        point["amended-by"] = author
        point.put("window", located({"source": f"The ruleset {author}"}, place), place)
    changed = [key for key in given if key not in _WINDOW_KEYS + _SAYS_NOTHING]
    if author and "rules" not in given and "window" not in given and (after or changed):
        _state_change(book, name, point, after, changed, place, author)


def _default_of(point: Map) -> Any:
    return next((_to(edge) for edge in listed(point.get("next")) if not _guarded(edge)), END)


def _to(edge: Any) -> Any:
    return edge.get("to") if isinstance(edge, dict) else edge


def _guarded(edge: Any) -> bool:
    return isinstance(edge, dict) and bool(edge.get("if"))


def _insert(timing: Map, name: str, point: Map, given: Map, after: str, *, is_new: bool) -> None:
    """The point follows *after* and goes on as that did. Ways out of the track stay open from both."""
    before = timing[after] = timing[after].copy()
    if is_new:
        point.setdefault("title", name.replace("-", " ").capitalize())
        for key in _TAKEN_FROM_NEIGHBOUR:
            if key in before and key not in given:
                point[key] = before[key]
        if before.get("pauses"):
            before["pauses"], point["pauses"] = False, True
    edges = listed(before.get("next"))
    if "next" not in given:
        point["next"] = edges
    exits = [edge for edge in edges if _guarded(edge) and not before.get("rests")]
    before["next"] = located([*exits, name], timing.place(after))


def _unlink(book: Map, name: str, place: Place) -> None:
    """Whatever led to the point leads to its successor."""
    successor = _default_of(book["timing"][name])
    for section, key in (("timing", "next"), ("tracks", "starts")):
        for owner, entry in list(book[section].items()):
            edges = listed(entry.get(key))
            if any(_to(edge) == name for edge in edges):
                entry = book[section][owner] = entry.copy()
                entry[key] = located([_led(edge, successor) if _to(edge) == name else edge for edge in edges], place)


def _led(edge: Any, to: str) -> Any:
    return {**edge, "to": to} if isinstance(edge, dict) else to


def _state_change(
    book: Map, name: str, point: Map, after: str | None, changed: list[str], place: Place, author: str
) -> None:
    """The point's old rules may now be false, so it cites one made from the change."""
    parts = [f'comes after "{book["timing"][after].get("title", after)}"'] if after else []
    for key in changed:
        values = ", ".join(str(_to(value)) for value in listed(point.get(key)))
        parts.append(f"has {key}: {values or 'nothing'}")
    statement = f'The timing point "{point.get("title", name)}" {"; it ".join(parts)}.'
    rule = f"{author}.point.{name}"
    book["rules"].put(rule, located({"statement": statement, "source": f"The ruleset {author}"}, place), place)
    superseded, point["rules"] = listed(point.get("rules")), [rule]
    for old in superseded:
        users = [*book["timing"].values(), *book["glossary"].values()]
        unused = not any(old in listed(user.get("rules")) for user in users)
        if isinstance(old, str) and old in book["rules"] and unused:
            book["rules"][rule]["explains"] = listed(book["rules"].pop(old).get("explains"))


def _reword_generated(book: Map) -> None:
    """A rule written under the id of a setting's rule rewords that setting."""
    for rule in [rule for rule in book["rules"] if rule.removeprefix("setting.") in book["settings"]]:
        if rule.startswith("setting."):
            name, entry = rule.removeprefix("setting."), book["rules"].pop(rule).copy()
            entry["wording"] = entry.pop("statement", "")
            book["settings"][name] = _overlay(book["settings"][name], entry)
