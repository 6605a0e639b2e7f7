"""A ruleset's table of printed facts (CSV), for the cards that it does not define. It is read when first needed."""

from __future__ import annotations

import csv
import difflib
import io
import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from judge.rulebook import cache
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import MAX_RULESET
from judge.rulebook.names import fold, spelt, squeeze
from judge.rulebook.printed import Printed
from judge.rulebook.schema import Book
from judge.rulebook.text import read_text
from judge.rulebook.yamlfile import numeric

_COLUMNS = ("name", "kind", "subtype", "effects", "passcode", "other-passcodes", "archetypes", "aliases", "page")
_NONE = "none"
_PASSCODE = re.compile(r"[0-9]{1,18}")
_HEADER = re.compile(r'^(?=(.*[,;\t])?[" ]*name[" ]*([,;\t]|$))(?=(.*[,;\t])?[" ]*kind[" ]*([,;\t]|$))', re.I | re.M)
_WHOLE = re.compile(r"^([0-9]+)\.0$")
_NOT_IN_A_PAGE = re.compile(r"[^a-z0-9 -]")


class _Index(NamedTuple):
    """The cells of each row under its line, and that line under each spelling of its name and each passcode."""

    columns: list[str]
    rows: dict[int, list[str]]
    lines: dict[str | int, int]


class Pool:
    """*place* is where the ruleset names its table. *text* is the table itself, for an engine that has no files."""

    def __init__(self, book: Book, place: Place, text: str | None = None) -> None:
        self._book, self._place, self._text = book, place, text
        self._is_packed = text is not None
        self.path = (Path(place.file).parent / book.pool.table).absolute() if book.pool else None

    def check(self) -> None:
        """The table is read only when it is needed, which is too late to learn that it is missing."""
        if self.path:
            _check_table(self.path, self._place)

    def names(self) -> list[str]:
        index = self._index
        return [cells[index.columns.index("name")] for cells in index.rows.values()]

    def named(self, typed: str) -> Printed | None:
        """The card with this full name, in any case and punctuation, or with this among its passcodes."""
        line = self._line(typed)
        return self._card(line) if line else None

    def containing(self, typed: str) -> list[str]:
        """The names that hold *typed* as whole words."""
        part = f" {fold(typed)} "
        return [name for name in self.names() if part in f" {fold(name)} "]

    def near(self, typed: str) -> list[str]:
        """The few names that *typed* may be a slip for, or a part of. So many names need a close likeness."""
        names = {fold(name): name for name in self.names()}
        close = [names[each] for each in difflib.get_close_matches(fold(typed[:200]), names, cutoff=0.8)]
        return close + (holding if len(holding := self.containing(typed)) == 1 else [])

    def values(self, column: str) -> set[str]:
        """All that the cards have in that column."""
        index = self._index
        at = index.columns.index(column) if column in index.columns else None
        cells = set() if at is None else {row[at] for row in index.rows.values()}
        return {value for cell in cells for value in _several(cell)}

    def cards(self) -> Iterator[Printed]:
        """Every card, each checked as it comes."""
        return map(self._card, self._index.rows)

    def rulings_address(self, name: str) -> str:
        """The address of the card's public rulings. It is empty if the table lacks the card or its page."""
        line = self._line(name)
        return rulings_address(self._book.pool.rulings, self._row(line)) if self._book.pool and line else ""

    def text(self) -> str:
        """The table as it was written, or nothing if the ruleset has none."""
        if self._text is None:
            self._text = _read(self.path, self._place) if self.path else ""
        return self._text

    @cached_property
    def _file(self) -> str:
        return str(Path(self._place.file).parent / self._book.pool.table) if self._book.pool else ""

    @cached_property
    def _index(self) -> _Index:
        if self.path is None:
            return _Index([], {}, {})
        known = (*_COLUMNS, *self._book.stats, *self._book.properties)
        return (
            _indexed(self.text(), self._file, known)
            if self._is_packed
            else _kept(self.path, self.text(), self._file, known)
        )

    def _line(self, typed: str) -> int | None:
        lines, typed = self._index.lines, typed.strip()
        by_passcode = lines.get(int(typed)) if _PASSCODE.fullmatch(typed) else None
        return by_passcode or lines.get(fold(typed)) or lines.get(squeeze(typed))

    def _row(self, line: int) -> dict[str, str]:
        return {column: cell for column, cell in zip(self._index.columns, self._index.rows[line], strict=True) if cell}

    def _card(self, line: int) -> Printed:
        book, row, place = self._book, self._row(line), Place(self._file, line)
        kinds = [name for name, type_ in book.types.items() if type_.zone]
        subtypes = [name for name in book.types if name not in kinds]
        facts: dict[str, Any] = {"kind": _one_of("kind", row.get("kind", ""), kinds, place)}
        for column, cell in row.items():
            if column == "subtype":
                facts[column] = [_one_of(column, each, subtypes, place) for each in _several(cell)]
            elif column in book.stats:
                facts[column] = numeric(cell)
                if cell != "?" and (type(facts[column]) is not int or facts[column] < 0):
                    raise InputError(place, f'"{column}" must be a whole number from 0 up, or "?", not "{cell[:40]}".')
            elif column in ("archetypes", "aliases", *book.properties):
                facts[column] = _several(cell)
        is_effectless = "effects" in row and bool(_one_of('value of "effects":', row["effects"], [_NONE], place))
        return Printed(row["name"], int(row["passcode"]) if "passcode" in row else None, facts, is_effectless)


def rulings_address(pattern: str, row: dict[str, str]) -> str:
    if row.get("page") == _NONE:
        return ""
    plain = _NOT_IN_A_PAGE.sub("", unicodedata.normalize("NFKD", row.get("page") or row["name"]).lower())
    page = "-".join(plain.replace("-", " ").split())
    return pattern.replace("{initial}", page[:1] if page[:1].isalpha() else "0-9").replace("{page}", page)


def read_rows(path: Path, named_at: Place) -> tuple[list[str], dict[int, list[str]]]:
    """The columns of a table, whatever they are, and the cells of each line."""
    index = _indexed(_read(path, named_at), str(path), None)
    return index.columns, index.rows


def _one_of(what: str, typed: str, known: list[str], place: Place) -> str:
    if found := typed if typed in known else spelt(typed, known):
        return found
    raise unknown(what, typed, known, place)


def _several(cell: str) -> list[str]:
    return [each for part in cell.split(";") if (each := part.strip())]


def _check_table(path: Path, named_at: Place) -> None:
    if path.suffix.lower() != ".csv":
        raise InputError(named_at, f'the table of cards must be a .csv file, and "{path.name}" is not.')
    if not os.path.isfile(path):
        raise InputError(named_at, f'no table of cards "{path}".')


def _read(path: Path, named_at: Place) -> str:
    _check_table(path, named_at)
    if path.stat().st_size > MAX_RULESET:
        raise InputError(Place(str(path)), f"past the size limit of {MAX_RULESET:,} bytes a table.")
    return read_text(path)


def _records(text: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, each with its line, from the one that names the columns. Titles may precede it."""
    start = found.start() if (found := _HEADER.search(text, 0, 10_000)) else 0
    skipped, text = text.count("\n", 0, start), text[start:].replace("\xa0", " ")
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for cells in reader:
            if any(cells := [_WHOLE.sub(r"\1", cell) if cell.endswith(".0") else cell.strip() for cell in cells]):
                yield line, cells
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise InputError(Place(file, line), f"not valid CSV: {error}.") from None


@lru_cache(maxsize=4)
def _kept(path: Path, text: str, file: str, known: tuple[str, ...]) -> _Index:
    key = cache.digest(text.encode(errors="replace")), known
    if kept := cache.recall("table", path, key):
        return _Index(kept[0], dict(kept[1]), dict(kept[2]))
    index = _indexed(text, file, known)
    cache.keep("table", path, key, [index.columns, list(index.rows.items()), list(index.lines.items())])
    return index


@lru_cache(maxsize=4)
def _indexed(text: str, file: str, known: tuple[str, ...] | None) -> _Index:
    """Rulesets that inherit one table share its index."""
    records = _records(text, file)
    first, header = next(records, (1, []))
    allowed = list(known or (spelt(cell, _COLUMNS) or cell for cell in header))
    columns = [cell and _one_of("column", cell, allowed, Place(file, first)) for cell in header]
    if twice := next((column for column in columns if column and columns.count(column) > 1), None):
        raise InputError(Place(file, first), f'the column "{twice}" is given twice.')
    if not {"name", "kind"} <= set(columns):
        raise InputError(Place(file, first), 'the first row must name the columns, "name" and "kind" among them.')
    index = _Index(columns, {}, {})
    for line, cells in records:
        row = dict(zip(columns, cells, strict=False))
        if len(cells) != len(columns) or row.get(""):
            cause = f"the cells of this row do not match the {len(columns)} columns."
            raise InputError(Place(file, line), f"{cause} Put a name that holds a comma in quotes.")
        if not row["name"].isprintable() or not row["name"]:
            raise InputError(Place(file, line), "a card needs a name: one line of text, saved as UTF-8.")
        codes = [*filter(None, [row.get("passcode")]), *_several(row.get("other-passcodes", ""))]
        if odd := next((code for code in codes if not _PASSCODE.fullmatch(code)), None):
            raise InputError(Place(file, line), f'a passcode is a whole number, not "{odd[:40]}".')
        index.rows[line] = cells
        keys: list[str | int] = [fold(row["name"]), *map(int, codes)]
        for key in keys:
            if index.lines.setdefault(key, line) != line:
                what = f"the passcode {key}" if isinstance(key, int) else f'"{row["name"]}"'
                raise InputError(Place(file, line), f"{what} is already at line {index.lines[key]}.")
    for key, line in list(index.lines.items()):  # last, since two names may differ by a space alone
        if isinstance(key, str):
            index.lines.setdefault(key.replace(" ", ""), line)
    return index
