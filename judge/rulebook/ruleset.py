"""A ruleset: its merged and checked data, all its rules, and its graph."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.rulebook import cache, snapshot
from judge.rulebook.amend import amend
from judge.rulebook.card_folder import CardFolder
from judge.rulebook.cards import Cards
from judge.rulebook.database import CardDatabase
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import built_in, is_built_in, read_layers, rule_files, rulesets_in
from judge.rulebook.graph import build_graph, next_edges, points_in_order
from judge.rulebook.names import fold, spelt, squeeze
from judge.rulebook.pool import Pool
from judge.rulebook.printed import Printed
from judge.rulebook.schema import END, Book, Edge, Rule, Setting, validate
from judge.rulebook.spelling import respelt
from judge.rulebook.standins import StandIns
from judge.rulebook.statements import generated_rules, option_id, window_id
from judge.rulebook.yamlfile import Map, listed

if TYPE_CHECKING:
    from judge.rulebook.graph import Graph

_PASSCODE_DIGITS = 5
"""A shorter number on a board is a count, or life."""


Upgrade = Callable[[Map, Map], Map]


def merged(layers: Sequence[tuple[Path, Map]], upgrade: Upgrade | None) -> Map:
    """Each layer over the one before it. A user's is respelt and upgraded first."""
    data = Map()
    for path, layer in layers:
        if not is_built_in(path):
            layer = respelt(layer, data)
            layer = upgrade(layer, data) if upgrade else layer
        data = amend(data, layer)
    return data


class Ruleset:
    """*data* is the ruleset with `extends` applied; *lineage* names what it extends, the base first, and itself."""

    def __init__(
        self,
        data: Map,
        lineage: Sequence[str] = (),
        paths: Sequence[Path] = (),
        folder: CardFolder | None = None,
        checked: Book | None = None,
    ) -> None:
        self.data, self.paths = data, tuple(paths)
        self.book = book = checked or validate(Book, data)
        self.name = book.ruleset
        self.title = book.title or book.ruleset
        self.lineage = tuple(lineage) or (self.name,)
        self.stand_ins = StandIns(data.get("stand-ins") or Map(), book.stats)
        self.cards = Cards(data, self.stand_ins, folder)
        self.database = CardDatabase()
        self._printed_values: dict[str, set[str]] = {}
        self._own_files: dict[str, bool] = {}
        self.pool = Pool(book, data.place("pool"))
        self.options: dict[str, Setting] = {**book.settings, **book.readings}
        self.rules: dict[str, Rule] = {**generated_rules(book), **book.rules}
        if not checked:
            self._check_references()
            self._check_options()
        self.ways = next_edges(book)

    @cached_property
    def graph(self) -> Graph:
        return build_graph(self.book)

    @classmethod
    def read(cls, path: Path, upgrade: Upgrade | None = None) -> Ruleset:
        """*upgrade* rewrites the words of format 1, which only the effect language knows."""
        if kept := snapshot.recall(path):
            return cls(kept.data, kept.lineage, kept.paths, checked=kept.book)
        before = snapshot.contents_now(path)
        layers = read_layers(path)
        data = merged(layers, upgrade)
        lineage, paths = [str(layer["ruleset"]) for _, layer in layers], [path for path, _ in layers]
        ruleset = cls(data, lineage, paths)
        ruleset.pool.check()
        snapshot.keep(path, snapshot.Snapshot(data, ruleset.book, lineage, paths), before)
        return ruleset

    def files(self) -> list[Path]:
        """All that it was read from, and its table of cards. The files of single cards are left to `cards.folder`."""
        return [*(file for path in self.paths for file in rule_files(path)), *filter(None, [self.pool.path])]

    def section(self, name: str) -> Map | Cards:
        entries: Map | Cards = self.cards if name == "cards" else self.data[name]
        return entries

    def place(self, section: str, name: str, key: str | None = None) -> Place:
        """Where an entry, or one of its keys, was last written."""
        entries = self.section(section)
        entry = entries.get(name)
        return entry.place(key) if key and isinstance(entry, Map) and key in entry else entries.place(name)

    @cached_property
    def order(self) -> dict[str, list[str]]:
        """The points of each track, in reading order."""
        return {track: points_in_order(self.book, self.ways, track) for track in self.book.tracks}

    @cached_property
    def card_names(self) -> dict[str, str]:
        """Each familiar card under its folded name and its nicknames."""
        cards = self.cards
        names = {fold(nickname): name for name in cards.familiar for nickname in cards.nicknames(name)}
        return names | {fold(name): name for name in cards.familiar}

    @cached_property
    def property_terms(self) -> list[tuple[str, str]]:
        """Each property that the glossary lists under another term, with that term."""
        book = self.book
        return [(name, term) for term, entry in book.glossary.items() for name in entry.also if name in book.properties]

    @cached_property
    def _printings(self) -> dict[str, str]:
        return {str(code): name for name, codes in self.book.printings.items() if name in self.cards for code in codes}

    def card_named(self, typed: str) -> str | None:
        """The proper name of a card, or of a stand-in that is given with its "a" or "an".

        The full name of a card in the user's database is never taken as a nickname for another. The table of
        cards only adds passcodes: it takes no name from a defined card.
        """
        if typed in self.cards.familiar:
            return typed
        key = fold(typed)
        name = self.cards.named(key.lstrip("0") if key.isdigit() else key) or self._printings.get(key.lstrip("0"))
        if typed in self.cards and name not in self.cards.written:
            return typed
        if not name and key.isdigit() and len(key) >= _PASSCODE_DIGITS and (row := self.pool.named(key)):
            name = self.cards.squeezed(squeeze(row.name))
        if not (name and key.isdigit()) and (printed := self.database.named(typed)):
            return self.cards.squeezed(squeeze(printed.name))
        name = name or self.cards.squeezed(squeeze(typed))
        return name or (self.stand_in_named(typed) if key.startswith(("a ", "an ")) else None)

    def containing(self, typed: str) -> list[str]:
        """The cards of the table whose names hold *typed* as whole words, or the one of them that has a nickname."""
        return self.cards.preferred(self.pool.containing(typed))

    def printed(self, typed: str) -> Printed | None:
        """The facts of a card by full name or passcode, from the user's database or else from the table.

        A database's card has the archetypes of its `setcode`, and any that the table gives it.
        """
        own, row = self.database.named(typed), self.pool.named(typed)
        if own is None and row is None and (later := self.cards.later_named(fold(typed))):
            row = self.pool.named(later)
        if own is None:
            return row
        archetypes = {name for name, code in self.book.setcodes.items() if own.is_in_set(int(code, 16))}
        if row is None or row.passcode not in (own.passcode, own.alias):
            return own._replace(facts=own.facts | {"archetypes": sorted(archetypes)})
        facts = own.facts | {"archetypes": sorted(archetypes.union(row.facts.get("archetypes", ())))}
        is_effectless = own.is_effectless or (row.is_effectless and set(own.types) < set(row.types))
        return own._replace(facts=facts, is_effectless=is_effectless)

    def is_in_print(self, name: str) -> bool:
        """Whether the card with this proper name, defined or not, may be played under the ruleset as it is read."""
        return self.cards.in_print is None or name in self.cards.in_print or name in self.cards.written

    def has_reason(self, typed: str) -> bool:
        """Whether it is the full name of a card whose file says why it is not modelled: never a part of another's."""
        return bool(self.cards.reasons and (row := self.pool.named(typed)) and row.name in self.cards.reasons)

    def is_one_name(self, typed: str) -> bool:
        """Whether *typed*, commas and all, is the full name of one card that is defined or in the user's database."""
        name = self.cards.squeezed(squeeze(typed)) if self.cards.may_have_comma(typed) else None
        if name and "," in name and fold(name) == fold(typed):
            return True
        printed = self.database.named(typed) if self.database else None
        return printed is not None and "," in printed.name

    def trait(self, key: str, typed: Any) -> list[Any]:
        """The values of a property such as `attribute`, spelt as the cards spell them."""
        known = self.cards.traits(key)
        return [spelt(each, known) or each for each in listed(typed)]

    def printed_values(self, keys: Sequence[str]) -> set[str]:
        """What any card has under those keys, such as `archetypes`. No card's file is read."""
        for key in set(keys) - self._printed_values.keys():
            self._printed_values[key] = {*self.cards.traits(key), *self.pool.values(key)}
        return {value for key in keys for value in self._printed_values[key]}

    def all_names(self) -> list[str]:
        return [*self.cards, *self.pool.names()]

    @cached_property
    def summoners(self) -> list[str]:
        """Those that the ruleset names, and a user's own cards, any of which may be one."""
        own = (name for name in self.cards.written if self.is_own(self.cards.place(name)))
        return [*(name for name in self.book.summoners if name in self.cards), *own]

    def stand_in_named(self, typed: str) -> str | None:
        """The proper name of a stand-in, with or without its article."""
        found = self.stand_ins.find(typed)
        return found[0] if found else None

    @cached_property
    def _explainers(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        entries: list[tuple[str, Rule | Setting]] = [*self.book.rules.items(), *self.options.items()]
        for name, entry in entries:
            for kind in entry.explains:
                found.setdefault(kind, []).append(name)
        return found

    def cite(
        self, kinds: Sequence[str], point: str | None, within: str | None, readings: Mapping[str, Any]
    ) -> tuple[str, ...]:
        """The ids of the rules behind a step at *point*, or at *within* in a chain there. It is never none.

        Each of *kinds* is a kind of step, a setting or reading, `point` for the rules of the innermost point, `outer`
        for those of *point*, or `window` for its rule on what may be activated (`window ID` for that of another).
        `rule ID` is that very rule.
        """
        timing, found = self.book.timing, []
        inner = timing.get(within or point or "")
        for kind in kinds:
            word, _, named = kind.partition(" ")
            if word == "rule" and named:
                found.append(named)
            elif word == "window" and (name := named or point or "") in timing:
                found.append(window_id(name, timing[name]))
            elif at := inner if word == "point" else timing.get(point or "") if word == "outer" else None:
                found += at.rules
            for name in (*([kind] if kind in self.options else ()), *self._explainers.get(kind, ())):
                option = None if name in self.book.rules else self.options[name]
                found.append(option_id(name, option, readings.get(name, option.value)) if option else name)
        if not found:
            found = (inner.rules or [window_id(within or point or "", inner)]) if inner else [next(iter(self.rules))]
        return tuple(dict.fromkeys(found))

    def need(self, what: str, words: Any, known: Collection[str], section: str, name: str, key: str) -> None:
        """Refuse any of *words*, written under *key* of an entry, that is not *known*."""
        for word in listed(words):
            if word not in known:
                place = self.place(section, name, key)
                if self.is_own(place) or not self.is_own(self.data.place()):
                    raise unknown(what, word, known, place)
                raise InputError(self._removal(word), f'no {what} "{word}", which "{name}" still needs ({place}).')

    def is_own(self, place: Place) -> bool:
        """Whether *place* is in a user's file."""
        if place.file not in self._own_files:
            self._own_files[place.file] = not is_built_in(Path(place.file))
        return self._own_files[place.file]

    def is_trusted(self, place: Place) -> bool:
        """Whether what is written at *place* was checked before it came here: it is built in, or was packed."""
        is_packed = not self.paths and (place.file == self.data.file or self._is_card_file(place))
        return is_packed or not self.is_own(place)

    def is_format_1(self, place: Place) -> bool:
        """Whether *place* is in a user's rule file of format 1, or in a scenario."""
        return self.is_own(place) and place.file not in self.book.format_2_files and not self._is_card_file(place)

    def _is_card_file(self, place: Place) -> bool:
        return self.cards.folder is not None and Path(place.file).is_relative_to(self.cards.folder.path)

    def _removal(self, name: str) -> Place:
        sections = (section for section in self.data.values() if isinstance(section, Map))
        places = (each.place(name) for each in sections if name in each.lines and name not in each)
        return next(places, self.data.place())

    def _check_references(self) -> None:
        book = self.book
        if not book.tracks or not book.phases or not book.zones:
            raise InputError(self.data.place(), 'a ruleset needs "extends", or else its own zones, phases and tracks.')
        for name in (*book.timing, *book.tracks):
            if name == END or ":" in name:
                section = "timing" if name in book.timing else "tracks"
                raise InputError(self.place(section, name), f'an id cannot be "{END}" or hold a colon.')
        for name, point in book.timing.items():
            self.need("track", point.track, book.tracks, "timing", name, "track")
            self.need("phase", point.phase, book.phases, "timing", name, "phase")
            self.need("rule", point.rules, self.rules, "timing", name, "rules")
            self.need("moment", point.announces, book.moments, "timing", name, "announces")
            self.need("class of play", point.admits, book.classes, "timing", name, "admits")
            self.need("class of play", point.answers, book.classes, "timing", name, "answers")
            for classes in point.admits_if.values():
                self.need("class of play", classes, book.classes, "timing", name, "admits-if")
            self._check_edges(point.next, point.track, "timing", name, "next")
        for name, track in book.tracks.items():
            self._check_edges(track.starts, name, "tracks", name, "starts")
        for name, moment in book.moments.items():
            self.need("moment", moment.sooner, book.moments, "moments", name, "sooner")
        for name, phase in book.phases.items():
            self.need("timing point", phase.begins, book.timing, "phases", name, "begins")
        for name, term in book.glossary.items():
            self.need("rule", term.rules, self.rules, "glossary", name, "rules")
        for name, kind in book.types.items():
            self.need("zone", kind.zone, book.zones, "types", name, "zone")
            self.need("zone", kind.deck, book.zones, "types", name, "deck")
        for name, zone in book.zones.items():
            self.need("setting", zone.size if isinstance(zone.size, str) else None, self.options, "zones", name, "size")
        for name, resource in book.resources.items():
            for key, value in (("start", resource.start), ("most", resource.most)):
                self.need("setting", value if isinstance(value, str) else None, self.options, "resources", name, key)

    def _check_edges(self, edges: list[Edge], track: str, section: str, name: str, key: str) -> None:
        points = [each for each, point in self.book.timing.items() if point.track == track]
        self.need(f'point of the track "{track}":', [edge.to for edge in edges], [*points, END], section, name, key)

    def _check_options(self) -> None:
        for name, option in self.options.items():
            section = "readings" if name in self.book.readings else "settings"
            place, value = self.place(section, name, "value"), option.value
            if option.answers or section == "readings":
                if not isinstance(value, str) or value not in option.answers:
                    raise unknown(f'answer to "{name}":', value, option.answers, place)
                continue
            by_level = name == "starting-life" and isinstance(value, dict) and value and all(map(_is_level, value))
            least = 1 if name == "starting-life" else 0
            if not all(type(each) is int and each >= least for each in (value.values() if by_level else [value])):
                raise InputError(place, f'the setting "{name}" must be a whole number from {least} up.')


def write_shipped_cache(folder: Path) -> None:
    """Check the built-in rulesets and index their cards, for a wheel."""
    with cache.shipping(folder):
        for path in rulesets_in(built_in("rules")).values():
            Ruleset.read(path).pool.names()


def _is_level(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) < 10
