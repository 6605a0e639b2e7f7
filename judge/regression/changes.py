"""How two rulesets differ, entry by entry, and which of those changes can be applied only together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import networkx as nx

from judge.rulebook.amend import with_values
from judge.rulebook.entry import as_data
from judge.rulebook.files import SECTIONS
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import END, Point
from judge.rulebook.yamlfile import Map, listed

_KINDS = {"timing": "point", "glossary": "term", "classes": "class", "stand-ins": "card"}
_GAME_KEYS = ("game", "stats", "floors", "properties", "shown", "counter")
_PROSE = frozenset(
    (
        *("title", "text", "statement", "wording", "source", "basis", "note", "question", "reason", "window"),
        *("rules", "explains", "formerly", "erratum", "known-wrong", "remembers", "meaning"),
    )
)
_PROSE_SECTIONS = ("rules", "glossary", "classes")
_GROUNDWORK = ("rules", "classes", "moments", "types")
_OPTIONS = ("settings", "readings")
_EDGE_KEYS = ("next", "starts")
_MOVABLE = {"do": "procedure", "finally": "procedure", **{key: key for key in ("announces", "holds", "releases")}}


@dataclass(frozen=True, eq=False)
class Change:
    """An entry that was added or removed, or one `key` of an entry that both rulesets have.

    `old` and `new` are plain data, and None where there is none. A change that is `prose` cannot alter a ruling.
    """

    section: str
    name: str
    key: str | None
    old: Any
    new: Any
    prose: bool = False

    @property
    def kind(self) -> str:
        return "edge" if self.key in _EDGE_KEYS else _KINDS.get(self.section, self.section.removesuffix("s"))

    @property
    def action(self) -> str:
        return "changed" if self.key else "added" if self.old is None else "removed"


Cause = tuple[Change, ...]
"""Changes that do not separate, such as a new point and the edge that leads to it."""


def changes(old: Ruleset, new: Ruleset) -> list[Change]:
    before, after = (as_data(each.book) for each in (old, new))
    found = [Change("game", key, "value", before[key], after[key]) for key in _GAME_KEYS if before[key] != after[key]]
    is_same_base = old.cards.folder is new.cards.folder
    dated = old.cards.dated() if old.book.cards_as_of != new.book.cards_as_of else []
    rivals = [
        name
        for each in (old, new)
        for name in ((*dated, *each.cards.written, *each.book.removed_cards) if is_same_base else each.cards)
        if old.is_in_print(name) and new.is_in_print(name)  # no board with another can be ruled under both
    ]
    for book, ruleset in ((before, old), (after, new)):
        book["cards"] = {name: dict(ruleset.cards[name]) for name in rivals if name in ruleset.cards}
        for name, option in book.pop("readings").items():
            book["settings"][name] = {**option, "open": True}
    for section in SECTIONS:
        for name in {**before.get(section, {}), **after.get(section, {})}:
            is_reading = section == "settings" and name in (new if name in new.options else old).book.readings
            was, now = before[section].get(name), after[section].get(name)
            found += _entry("readings" if is_reading else section, name, was, now)
    found += _entry("deck", "list", before["deck"] or {}, after["deck"] or {})
    return found


def _entry(section: str, name: str, old: Any, new: Any) -> Iterator[Change]:
    prose = section in _PROSE_SECTIONS
    if old is None or new is None:
        yield Change(section, name, None, old, new, prose and not _has_effects(old or new))
        return
    old, new = (each if isinstance(each, dict) else {"text": each} for each in (old, new))
    for key in {**old, **new}:
        was, now = old.get(key), new.get(key)
        if key in ("admits", "answers") and isinstance(was, list) and isinstance(now, list) and set(was) == set(now):
            continue
        if was != now and key != "amended-by" and (was or now or key != "reason" and key != "question"):
            reworded = key == "answers" and isinstance(was, dict) and was.keys() == (now or {}).keys()
            yield Change(section, name, key, was, now, (prose and key != "effects") or reworded or key in _PROSE)


def _has_effects(entry: Any) -> bool:
    return isinstance(entry, dict) and bool(entry.get("effects"))


def causes(found: Iterable[Change]) -> list[Cause]:
    """The changes that can alter a ruling, in groups that can each be applied without the others."""
    real = [change for change in found if not (change.prose or _is_groundwork(change) or change.section == "deck")]
    ties: nx.Graph[int] = nx.empty_graph(len(real))
    moves = [_moves(change) for change in real]
    for one, other in combinations((index for index, change in enumerate(real) if change.section != "cards"), 2):
        (lost, gained), (other_lost, other_gained) = moves[one], moves[other]
        if lost & other_gained or gained & other_lost or _need_each_other(real[one], real[other]):
            ties.add_edge(one, other)
    firsts: dict[str, int] = {}
    for index, change in enumerate(real):
        if change.section in ("cards", *_OPTIONS):
            ties.add_edge(firsts.setdefault(f"{change.section} {change.name}", index), index)
        if change.section in _OPTIONS and change.key is None:  # it comes or goes with the guards and cards that name it
            naming = (
                other for other, each in enumerate(real) if each.section not in _OPTIONS and _names(each, change.name)
            )
            ties.add_edges_from((index, other) for other in naming)
    return [tuple(real[index] for index in group) for group in sorted(map(sorted, nx.connected_components(ties)))]


def _names(change: Change, option: str) -> bool:
    def within(value: Any) -> bool:
        if isinstance(value, dict):
            return value.get("setting") == option or any(map(within, (*value, *value.values())))
        if isinstance(value, list):
            return any(map(within, value))
        return isinstance(value, str) and value.startswith(f"{option}=")

    return within([change.old, change.new]) or option in (change.old, change.new)


def _is_groundwork(change: Change) -> bool:
    """A definition that comes or goes does nothing by itself: what matters is the change that uses it."""
    if change.section == "game":
        return change.name == "properties"
    return change.key is None and change.section in _GROUNDWORK and not _has_effects(change.old or change.new)


def _words(change: Change, value: Any) -> set[tuple[str, str]]:
    """The points that one side of a change leads to, and the procedures and moments that it places."""
    if change.section not in ("timing", "tracks", "phases") or value is None:
        return set()
    entry = {change.key: value} if change.key else value
    edges = [edge for key in _EDGE_KEYS for edge in entry.get(key, ()) if change.key or not edge["if"]]
    targets = [edge["to"] for edge in edges] + listed(entry.get("begins"))
    found = {("point", target) for target in targets if target != END}
    return found | {(what, word) for key, what in _MOVABLE.items() for word in entry.get(key, ())}


def _moves(change: Change) -> tuple[set[tuple[str, str]], set[tuple[str, str]]]:
    old, new = _words(change, change.old), _words(change, change.new)
    return old - new, new - old


def _need_each_other(one: Change, other: Change) -> bool:
    for whole, user in ((one, other), (other, one)):
        if whole.key is None and whole.section == "timing":
            if ("point", whole.name) in _words(user, user.old) | _words(user, user.new):
                return True
            if user.key == "pauses":  # a point put after one that pauses takes the pause over
                return bool((whole.old or whole.new)["pauses"])
    return False


def blend(old: Ruleset, new: Ruleset, applied: Iterable[Cause]) -> Ruleset:
    """*old* with some of the changes that lead to *new*. It raises `InputError` if they make no ruleset."""
    data = editable(old)
    data["properties"] = list(dict.fromkeys((*old.book.properties, *new.book.properties)))
    data["values"] = with_values(old.data.get("values"), new.data.get("values"))
    for section in _GROUNDWORK:
        for name, entry in new.data[section].items():
            if name not in data[section]:
                if _has_effects(entry):
                    del (entry := entry.copy())["effects"]
                data[section].put(name, entry, new.data[section].place(name))
    for change in (change for cause in applied for change in cause):
        if change.section == "cards":
            _apply_to_card(data, old, new, change)
        else:
            _apply(data, new.data, change)
    _mend_edges(data["timing"], {**old.book.timing, **new.book.timing})
    return Ruleset(data, old.lineage, old.paths)


def _mend_edges(timing: Map, known: Mapping[str, Point]) -> None:
    """An edge to a point that only the other ruleset has leads on to what follows that point."""

    def onward(name: str) -> str:
        for _ in known:
            if name == END or name in timing:
                break
            name = next((edge.to for edge in known[name].next if not edge.if_), END)
        return name

    for name, entry in timing.items():
        edges = edges_of(entry)
        if any(onward(edge["to"]) != edge["to"] for edge in edges):
            timing[name] = entry.copy()
            timing[name]["next"] = [{**edge, "to": onward(edge["to"])} for edge in edges]


def edges_of(entry: Map, key: str = "next") -> list[dict[str, Any]]:
    """The edges of a point or track as written, each as a mapping."""
    return [edge if isinstance(edge, dict) else {"to": edge} for edge in listed(entry.get(key))]


def editable(ruleset: Ruleset) -> Map:
    """A copy of a ruleset's data in which entries may be replaced. The entries themselves are shared."""
    data = ruleset.data.copy()
    data.update({section: data[section].copy() for section in SECTIONS})
    return data


def _apply_to_card(data: Map, old: Ruleset, new: Ruleset, change: Change) -> None:
    name, cards = change.name, data["cards"]
    if change.key:
        entry = cards[name] = (cards.get(name) or old.cards[name]).copy()
        _take(entry, new.cards[name], change.key)
    elif name in new.cards:
        cards[name] = new.cards[name]
    else:
        cards.pop(name, None)
        data["removed-cards"] = [*data.get("removed-cards", ()), name]


def _apply(data: Map, source: Map, change: Change) -> None:
    name = change.name
    if change.section == "game":
        _take(data, source, name)
    elif change.section in _OPTIONS:
        for section in _OPTIONS:
            _take(data[section], source[section], name)
    elif change.key is None:
        _take(data[change.section], source[change.section], name)
    else:
        entry = data[change.section][name] = data[change.section][name].copy()
        _take(entry, source[change.section][name], change.key)


def _take(target: Map, source: Mapping[str, Any], key: str) -> None:
    if key in source:
        target[key] = source[key]
    else:
        target.pop(key, None)
