"""Amends timing points: changes, inserts, moves and removes them, and retires the rules that this makes doubtful."""

from __future__ import annotations

import re
from typing import Any

from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.schema import END, Point, keys_of, validate
from judge.rulebook.statements import CHAINS
from judge.rulebook.superseding import Amendment, as_source
from judge.rulebook.yamlfile import Map, listed, located, mapping

MAX_POINTS = 500

_WINDOW_KEYS = ("chains", "admits", "admits-if", "answers", "triggers", "follow-ups", "answerable-if")
_ON_CHAINS = r"\b(no|one|a single|any number of|several) chains?\b"
_ON_USES = r"\b(may|can|cannot)\b.*\b(used?|changed?|activated?|answer(ed)?|respond)\b|\blast chance\b"
_SAYS_NOTHING = ("title", "window", "also", "rules", "amended-by")
_RAISES_TRIGGERS = ("triggers", "announces", "releases", "do")
_SETTING = ("track", "phase", "within")
_TAKEN_FROM_NEIGHBOUR = (*_SETTING, "admits", "answers", "triggers", "chains", "until")


class Timing:
    """The points of *book*, which *author* is amending. The base ruleset has no author.

    `doubts` maps each rule that may have become false to the sentences that say what has changed. An era that
    `completes` an abstract ruleset, and gives a window its source, vouches for the rules of that point.
    """

    def __init__(self, book: Map, author: str, *, completes: bool) -> None:
        self.book, self.author, self.completes = book, author, completes
        self.points: Map = book["timing"]
        self.doubts: dict[str, list[Amendment]] = {}

    def amend(self, given: Map) -> None:
        """A point may come `after` one that is written further down."""
        if len({*self.points, *given}) > MAX_POINTS:
            raise InputError(given.place(), f"past the points limit of {MAX_POINTS} timing points.")
        waiting = list(given)
        while waiting:
            name = next((each for each in waiting if _after(given[each]) not in waiting), waiting[0])
            waiting.remove(name)
            if given[name] is None:
                self._remove(name, given.place(name))
            else:
                self._change(name, mapping(given[name], f'"{name}"', given.place(name)).copy(), given.place(name))

    def _title(self, name: str) -> str:
        return f'"{self.points[name].get("title", name)}"'

    def _naming(self, name: str) -> str:
        return rf"\b{re.escape(self._title(name)[1:-1])}\b"

    def _doubt(self, name: str, change: Amendment) -> None:
        for rule in listed(self.points[name].get("rules")):
            self.doubts.setdefault(rule, []).append(change)

    def _remove(self, name: str, place: Place) -> None:
        if name not in self.points:
            raise unknown("timing point", name, self.points, place)
        self._unlink(name, place, Amendment(f"There is no timing point {self._title(name)}.", self._naming(name)))
        del self.points[name]
        self.points.lines[name] = place

    def _change(self, name: str, given: Map, place: Place) -> None:
        old: Map | None = self.points.get(name)
        given.allow([*keys_of(Point), "after"])
        after = given.pop("after", None)
        if old is None and after is None and "track" not in given:
            raise InputError(
                place, f'{unknown("timing point", name, self.points, place).cause} A new point needs "after".'
            )
        if after is not None and (not isinstance(after, str) or after not in self.points or after == name):
            raise unknown("timing point", after, [each for each in self.points if each != name], given.place("after"))
        if self.author:
            _check_shape(given)
        if old is not None and after is not None and _default_of(self.points[after]) == name:
            after = None  # it is there already
        point = overlay(old, given)
        if old is None and after is not None:
            point.setdefault("title", name.replace("-", " ").capitalize())
        if after is not None:
            self._move(name, point, given, after, place)
        self.points.put(name, point, place if old is None or not self.completes else self.points.place(name))
        if self.author and not (self.completes and "window" in given):
            self._restate(name, old, given, after, place)

    def _move(self, name: str, point: Map, given: Map, after: str, place: Place) -> None:
        """The point follows *after* and goes on as that did. Ways out of the track stay open from both."""
        is_new = name not in self.points
        sentence = f'The timing point "{point.get("title", name)}" comes after {self._title(after)}.'
        change = Amendment(sentence, "" if is_new else self._naming(name))
        if not is_new:
            self._unlink(name, place, change)
        self._doubt(after, change)
        before = self.points[after] = self.points[after].copy()
        for key in _TAKEN_FROM_NEIGHBOUR if is_new else _SETTING:
            if key not in given:
                point.pop(key, None)
                if key in before:
                    point.put(key, before[key], place)
        following = self.points.get(_default_of(before), {})
        if is_new and "also" not in given:  # a name that spans both neighbours spans this point too
            point["also"] = [each for each in listed(before.get("also")) if each in listed(following.get("also"))]
        if is_new and point.get("chains", "none") == "none" and given.keys().isdisjoint(_RAISES_TRIGGERS):
            point["triggers"] = "wait"  # or it would take those that are meant for the next point
        if is_new and before.get("pauses"):
            before["pauses"], point["pauses"] = False, True
        edges = listed(before.get("next"))
        if "next" not in given:
            point["next"] = located(edges, place)
        exits = [edge for edge in edges if _is_exit(edge) and not before.get("rests")]
        before["next"] = located([*exits, name], place)

    def _unlink(self, name: str, place: Place, change: Amendment) -> None:
        """Whatever led to the point leads to its successor."""
        successor = _default_of(self.points[name])
        self._doubt(name, change)
        self.book["tracks"].lines[str(self.points[name].get("track"))] = place  # a fault in that track now lies here
        for section, key in (("timing", "next"), ("tracks", "starts")):
            for owner, entry in list(self.book[section].items()):
                edges = listed(entry.get(key))
                if any(_to(edge) == name for edge in edges):
                    entry = self.book[section][owner] = entry.copy()
                    led = [_led(edge, successor) if _to(edge) == name else edge for edge in edges]
                    entry.put(key, located(led, place), place)
                    if section == "timing":
                        self._doubt(owner, change)
        for phase, entry in list(self.book["phases"].items()):
            if entry.get("begins") == name:
                if self.points.get(successor, {}).get("phase") != phase or successor == name:
                    way_out = f'Give "{phase}" another "begins" under "phases", or remove that phase too.'
                    raise InputError(place, f'the phase "{phase}" begins at "{name}". {way_out}')
                entry = self.book["phases"][phase] = entry.copy()
                entry.put("begins", successor, place)

    def _restate(self, name: str, old: Map | None, given: Map, after: str | None, place: Place) -> None:
        point, source = self.points[name], {"source": as_source(self.book)}
        changed = [key for key in given if key not in _SAYS_NOTHING and _differs(old, point, key)]
        if "chains" in changed and point.get("chains", "none") != "none" and "admits" not in given:
            self._open(point)
        if old is None or any(key in _WINDOW_KEYS for key in changed):
            point["amended-by"] = self.author
            point.put("window", given.get("window") or located(source, place), place)
        if old is not None:
            for key in changed:
                for rule in listed(old.get("rules")) if "rules" not in given else ():
                    self.doubts.setdefault(rule, []).append(self._amendment(name, key))
        elif "rules" not in given:
            sentences = [f"The timing point {self._title(name)} comes after {self._title(after)}."] if after else []
            sentences += [self._sentence(name, key) for key in changed if key not in _WINDOW_KEYS]
            rule = f"{self.author}.point.{name}"
            self.book["rules"].put(rule, located({"statement": " ".join(sentences), **source}, place), place)
            point["rules"] = [rule]

    def _open(self, point: Map) -> None:
        """To open a point that admits nothing is to open it to fast effects."""
        if not point.get("admits") and "fast" in self.book["classes"]:
            point["admits"] = ["fast"]
            if point.get("answers") is not None:
                point["answers"] = list(dict.fromkeys(["fast", *listed(point["answers"])]))

    def _amendment(self, name: str, key: str) -> Amendment:
        """It repeals what an earlier one said of that key and, of a window, the words on what may be done there."""
        sentence = self._sentence(name, key)
        if key == "chains":
            return Amendment(sentence, _ON_CHAINS + f"|{_ON_USES}" * (self.points[name].get(key, "none") == "none"))
        words = {"admits": f"|{_ON_USES}", "answers": r"|\b(answer|respon)", "triggers": r"|\btrigger"}
        return Amendment(sentence, re.escape(sentence.rpartition(": ")[0]) + words.get(key, ""))

    def _sentence(self, name: str, key: str) -> str:
        value = self.points[name].get(key)
        if key == "chains":
            return f"At {self._title(name)}, {CHAINS[value or 'none']}."
        values = ", ".join(str(_to(each)) for each in listed(value))
        return f"The timing point {self._title(name)} has {key}: {values or 'nothing'}."


def overlay(old: Map | None, new: Map) -> Map:
    """*old* with the keys of *new*; `null` removes one."""
    merged = new.copy() if old is None else old.copy()
    for key, value in new.items():
        merged.put(key, value, new.place(key))
        if value is None:
            del merged[key]
    return merged


def _check_shape(given: Map) -> None:
    whole = overlay(None, given)
    whole.setdefault("title", "")
    whole.setdefault("track", "")
    validate(Point, whole)


def _differs(old: Map | None, point: Map, key: str) -> bool:
    default = list(Point.FIELDS.values())[keys_of(Point).index(key)]
    return listed((old or Map()).get(key, default)) != listed(point.get(key, default))


def _after(entry: Any) -> Any:
    return entry.get("after") if isinstance(entry, dict) else None


def _default_of(point: Map) -> str:
    return next((str(_to(edge)) for edge in listed(point.get("next")) if not _guards(edge)), END)


def _to(edge: Any) -> Any:
    return edge.get("to") if isinstance(edge, dict) else edge


def _guards(edge: Any) -> list[str]:
    return [str(guard) for guard in listed(edge.get("if"))] if isinstance(edge, dict) else []


def _is_exit(edge: Any) -> bool:
    """Whether it is taken because something has happened. One that hangs on a reading, or on a lack, is a way on."""
    return any("=" not in guard and not guard.startswith("not-") for guard in _guards(edge))


def _led(edge: Any, to: str) -> Any:
    return {**edge, "to": to} if isinstance(edge, dict) else to
