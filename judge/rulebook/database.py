"""A user's own EDOPro card database (.cdb). It is only ever read, and gives names and printed values, not effects."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from judge.rulebook.errors import InputError, Place
from judge.rulebook.names import fold
from judge.rulebook.printed import Printed

MAX_ROWS = 200_000

_TYPES = {
    "monster": 0x1,
    "spell": 0x2,
    "trap": 0x4,
    "normal": 0x10,
    "effect": 0x20,
    "fusion": 0x40,
    "ritual": 0x80,
    "spirit": 0x200,
    "union": 0x400,
    "gemini": 0x800,
    "tuner": 0x1000,
    "synchro": 0x2000,
    "token": 0x4000,
    "quick-play": 0x10000,
    "continuous": 0x20000,
    "equip": 0x40000,
    "field": 0x80000,
    "counter": 0x100000,
    "flip": 0x200000,
    "toon": 0x400000,
    "xyz": 0x800000,
    "pendulum": 0x1000000,
    "link": 0x4000000,
}
_KINDS = ("trap", "spell", "monster")
_ATTRIBUTES = ("EARTH", "WATER", "FIRE", "WIND", "LIGHT", "DARK", "DIVINE")
_RACES = (
    *("Warrior", "Spellcaster", "Fairy", "Fiend", "Zombie", "Machine", "Aqua", "Pyro", "Rock", "Winged Beast", "Plant"),
    *("Insect", "Thunder", "Dragon", "Beast", "Beast-Warrior", "Dinosaur", "Fish", "Sea Serpent", "Reptile", "Psychic"),
    *("Divine-Beast", "Creator God", "Wyrm", "Cyberse", "Illusion"),
)
ERA = re.compile(r" \((pre-errata|goat|edison)\)\Z", re.IGNORECASE)
_NUMBERS = ("alias", "type", "atk", "def", "level", "race", "attribute")
_QUERY = (
    "SELECT CAST(datas.id AS INTEGER), substr(CAST(name AS TEXT), 1, 200), "
    + ", ".join(f"CAST(ifnull(datas.{column}, 0) AS INTEGER)" for column in _NUMBERS)
    + ", CAST(ifnull({setcode}, 0) AS INTEGER)"
    + f" FROM datas JOIN texts USING (id) WHERE name <> '' LIMIT {MAX_ROWS + 1}"
)


class _Row(NamedTuple):
    """`type`, `race` and `attribute` are sets of bits."""

    passcode: int
    name: str
    alias: int
    type: int
    atk: int
    def_: int
    level: int
    race: int
    attribute: int
    setcode: int

    @property
    def proper_name(self) -> str:
        """An era's version, such as "(Pre-Errata)", has the name of the real card."""
        return ERA.sub("", self.name) if self.alias else self.name

    def printed(self) -> Printed:
        types = [name for name, bit in _TYPES.items() if self.type & bit]
        kind = next((kind for kind in _KINDS if kind in types), "card")
        subtypes = [each for each in types if each not in (*_KINDS, "toon", "pendulum")]
        facts: dict[str, Any] = {"kind": kind, "subtype": subtypes or ["normal"] * (kind != "monster")}
        if kind == "monster":
            facts |= {name: "?" if value < 0 else value for name, value in (("atk", self.atk), ("def", self.def_))}
            facts["level"] = self.level & 0xFF
            facts["race"] = [name for bit, name in enumerate(_RACES) if self.race >> bit & 1]
            facts["attribute"] = [name for bit, name in enumerate(_ATTRIBUTES) if self.attribute >> bit & 1]
        is_normal = {"monster", "normal"} <= set(types) <= {"monster", "normal", "tuner", "token"}
        return Printed(self.proper_name, self.passcode, facts, is_normal, self.alias, self.setcode)


class CardDatabase:
    """The cards of one or more files; a later file overrides an earlier one."""

    def __init__(self, paths: Iterable[Path | str] = ()) -> None:
        self._rows = {row.passcode: row for path in paths for row in _read(Path(path))}

    def __len__(self) -> int:
        return len(self._rows)

    def card(self, passcode: int) -> Printed | None:
        row = self._rows.get(passcode)
        return row.printed() if row else None

    @cached_property
    def _by_name(self) -> dict[str, _Row]:
        found: dict[str, _Row] = {}
        for row in sorted(self._rows.values(), key=lambda row: not row.alias):
            found[fold(row.name)] = found[fold(row.proper_name)] = row
        return found

    def named(self, typed: str) -> Printed | None:
        """The card with this name or passcode."""
        if typed.isascii() and typed.isdigit() and len(typed) < 20:
            return self.card(int(typed))
        row = self._by_name.get(fold(typed))
        return row.printed() if row else None

    def names(self) -> list[str]:
        return [row.proper_name for row in self._by_name.values()]


def _read(path: Path) -> list[_Row]:
    import sqlite3  # a browser's Python comes without it

    place = Place(str(path))
    if not path.is_file():
        raise InputError(place, "there is no such card database file.")
    try:
        # `immutable` also keeps SQLite from writing a journal beside the file.
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
            connection.text_factory = lambda raw: raw.decode("utf-8", "replace")
            tables = {
                name.lower() for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type='table'")
            }
            if not {"datas", "texts"} <= tables:
                raise InputError(place, 'not a card database: it needs the tables "datas" and "texts".')
            columns = {column[1].lower() for column in connection.execute("PRAGMA table_info(datas)")}
            query = _QUERY.format(setcode="datas.setcode" if "setcode" in columns else 0)
            rows = [_Row(*row) for row in connection.execute(query)]
    except sqlite3.Error as error:
        raise InputError(place, f"cannot be read as a card database: {error}.") from None
    if len(rows) > MAX_ROWS:
        raise InputError(place, f"past the database limit of {MAX_ROWS:,} cards.")
    return rows
