"""A folder with one file for each card, and the tables that hold their printed facts. A card is read when named."""

from __future__ import annotations

import os
import time
from functools import cached_property
from pathlib import Path
from typing import Any

from judge.rulebook import cache
from judge.rulebook.card_file import file_of, read_card
from judge.rulebook.card_index import Index, cached_index, shipped_index, stamps, version_of
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import is_built_in, is_installed
from judge.rulebook.points import overlay
from judge.rulebook.pool import rulings_address
from judge.rulebook.yamlfile import Map, listed, located, mapping, numeric

_NOT_FACTS = ("name", "effects", "other-passcodes", "page")
RECHECK_SECONDS = 1.0
"""How long the built-in files of a checkout are taken to be unchanged, since looking takes many times a ruling."""


class CardFolder:
    """*spec* is a ruleset's `card-files`. *packed* is what `pack` gave, for an engine that has no files."""

    def __init__(self, spec: Map, packed: dict[str, Any] | None = None) -> None:
        self.spec, self._packed = spec, packed
        base = Path(spec.file).parent.absolute()
        self.path = base / str(spec["folder"])
        self.tables = [base / str(table) for table in listed(spec.get("tables"))]
        self.trust_file = self.path / "trust.tsv"
        self.familiar: list[str] = listed(spec.get("familiar"))
        self._is_fixed = packed is not None or is_installed(self.path)
        self.is_built_in = is_built_in(self.path)
        if not self._is_fixed and not os.path.isdir(self.path):
            raise InputError(spec.place("folder"), f'no folder of cards "{self.path}".')
        self._stamps, self._checked = self._stamped(), time.monotonic()
        self._cards: dict[str, Map] = {}

    def _stamped(self) -> tuple[dict[str, int], list[int]]:
        if self._is_fixed:
            return {}, []
        found = [table.stat() for table in self.tables if table.is_file()]
        return stamps(self.path), [each.st_ctime_ns + each.st_mtime_ns for each in found]  # Windows never moves ctime

    def is_current(self) -> bool:
        """Whether its files are as they were when it was opened."""
        if self.is_built_in and time.monotonic() < self._checked + RECHECK_SECONDS:
            return True
        if self._stamps != self._stamped():
            return False
        self._checked = time.monotonic()
        return True

    @cached_property
    def version(self) -> str:
        """Changes with any card or table, but for those of an installed package."""
        return cache.digest([version_of(self._stamps[0]), self._stamps[1]])

    @cached_property
    def index(self) -> Index:
        found: Index | None = self._packed["index"] if self._packed else None
        found = found or shipped_index(self.path, self.tables, self.spec)
        return found or cached_index(self.path, self.tables, self.spec, self._stamps[0] or stamps(self.path))

    @cached_property
    def trust_record(self) -> str:
        """How far each card has been checked, as `judge.scenario.trust` reads it. A user's folder has none."""
        if self._packed:
            return str(self._packed["trust"])
        return self.trust_file.read_text("utf-8") if self.is_built_in and self.trust_file.is_file() else ""

    def card(self, name: str) -> Map:
        """The card's file over its printed facts, with its `errata` not yet applied. Do not change it."""
        if name not in self._cards:
            card = self.facts(name)
            if written := self._written(name):
                card = overlay(card, written)
                card.file, card.line = written.file, written.line
                del card["name"]
            self._cards[name] = card
        return self._cards[name]

    def file(self, name: str) -> Path | None:
        return self.path / file_of(name) if self.index["files"][name] else None

    def _written(self, name: str) -> Map | None:
        if (file := self.file(name)) is None:
            return None
        return located(self._packed["cards"][name], Place(str(file))) if self._packed else read_card(file)

    def facts(self, name: str) -> Map:
        if name not in self.index["rows"]:
            return Map()
        table, line, *cells = self.index["rows"][name].split("\t")
        place = Place(str(self.tables[int(table)]), int(line))
        row = {column: cell for column, cell in zip(self.index["columns"][int(table)], cells, strict=False) if cell}
        facts = {column: _value(cell) for column, cell in row.items() if column not in _NOT_FACTS}
        if table == "0" and (address := rulings_address(str(self.spec.get("rulings", "")), row)):
            facts["source"] = address
        card: Map = located(facts, place)
        card.lines.update(dict.fromkeys(card, place))
        return card

    def pack(self) -> dict[str, Any]:
        cards = {name: self._written(name) for name in self.index["files"]}
        return {"index": self.index, "cards": cards, "trust": self.trust_record}


def _value(cell: str) -> Any:
    values = [numeric(each) for part in cell.split(";") if (each := part.strip())]
    return values[0] if len(values) == 1 else values


_opened: dict[tuple[Path, str], CardFolder] = {}


def folder_of(data: Map) -> CardFolder | None:
    """The cards that a ruleset keeps in files. Rulesets that inherit one folder share what was read of it."""
    if data.get("card-files") is None:
        return None
    spec = mapping(data["card-files"], '"card-files"', data.place("card-files"))
    key = Path(spec.file).absolute(), repr(spec)
    if key not in _opened or not _opened[key].is_current():
        _opened[key] = CardFolder(spec)
    return _opened[key]
