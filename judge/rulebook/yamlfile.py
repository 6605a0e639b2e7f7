"""YAML with line numbers. Scalars stay as typed, but for whole numbers, `true`, `false` and `null`."""

from __future__ import annotations

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import yaml

from judge.rulebook.errors import InputError, Place, unknown

MAX_DOCUMENT = 1_000_000
MAX_NESTING = 64
MAX_ALIASED = 100_000

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {
    spelling: value
    for word, value in (("true", True), ("false", False), ("null", None), ("~", None), ("", None))
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})\Z")
_MARKER = re.compile(r"(---|\.\.\.)(\s|\Z)")


class Map(dict[str, Any]):
    """A mapping that knows where each of its keys was written."""

    __slots__ = ("file", "line", "lines")

    def __init__(self, file: str = "", line: int | None = None) -> None:
        self.file, self.line = file, line
        self.lines: dict[str, int | Place] = {}

    def place(self, key: str | None = None) -> Place:
        found = self.line if key is None else self.lines.get(key, self.line)
        return found if isinstance(found, Place) else Place(self.file, found)

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.lines[key] = value, place

    def copy(self) -> Map:
        twin = Map(self.file, self.line)
        twin.update(self)
        twin.lines.update(self.lines)
        return twin

    def allow(self, keys: Iterable[str], what: str = "key") -> None:
        """Refuse any key that is not among *keys*."""
        known = list(keys)
        for key in self:
            if key not in known:
                raise unknown(what, key, known, self.place(key))


class Seq(list[Any]):
    """A list that knows where each of its items was written."""

    __slots__ = ("file", "line", "lines")

    def __init__(self, file: str = "", line: int | None = None) -> None:
        self.file, self.line = file, line
        self.lines: list[int | None] = []

    def place(self, index: int | None = None) -> Place:
        return Place(self.file, self.lines[index] if index is not None and index < len(self.lines) else self.line)


def located(value: Any, place: Place) -> Any:
    """Plain Python data as if it had been read at *place*."""
    if isinstance(value, Map | Seq):
        return value
    if isinstance(value, dict):
        mapping = Map(*place)
        mapping.update((str(key), located(item, place)) for key, item in value.items())
        return mapping
    if isinstance(value, list | tuple):
        sequence = Seq(*place)
        sequence.extend(located(item, place) for item in value)
        return sequence
    return value


def listed(value: Any) -> list[Any]:
    """One thing may stand where a list could."""
    return value if isinstance(value, list) else [] if value is None else [value]


def entries(parent: Map, key: str) -> list[tuple[Any, Place]]:
    """The items under *key*, each with its place."""
    value = parent.get(key)
    if isinstance(value, Seq):
        return [(item, value.place(index)) for index, item in enumerate(value)]
    return [(item, parent.place(key)) for item in listed(value)]


def mapping(value: Any, what: str, place: Place) -> Map:
    if value is None:
        return Map(*place)
    if not isinstance(value, dict):
        raise InputError(place, f"{what} must be a mapping of keys to values, such as {{key: value}}.")
    found: Map = located(value, place)
    return found


def parse(text: str, file: str, first_line: int = 1) -> Any:
    """One document as `Map`, `Seq` and scalars."""
    if len(text) > MAX_DOCUMENT:
        raise InputError(Place(file, first_line), f"past the size limit of {MAX_DOCUMENT:,} characters a document.")
    try:
        return _build(_Parser(text), file, first_line)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if error.context_mark and ("flow" in (error.context or "") or "quoted" in (error.context or "")):
            mark = error.context_mark  # an unclosed bracket or quote is noticed only lines later
        cause = " ".join(filter(None, (error.problem, error.context)))
        raise InputError(Place(file, first_line + (mark.line if mark else 0)), f"not valid YAML: {cause}.") from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = first_line + text.count("\n", 0, odd.start() if odd else 0)
        raise InputError(
            Place(file, line), "not valid text: a control character, or bytes that are not UTF-8."
        ) from None


def _build(parser: Any, file: str, first_line: int) -> Any:
    root = Seq(file, first_line)
    top: Any = root
    key: str | None = None
    stack: list[tuple[Any, str | None, int]] = []
    anchors: dict[str, tuple[Any, int]] = {}
    nodes = aliased = 0
    value: Any
    while (event := parser.get_event()) is not None:
        kind = type(event)
        line = event.start_mark.line + first_line
        if kind is yaml.ScalarEvent:
            value = event.value
            if key is None and type(top) is Map:
                if value in top.lines:
                    raise InputError(Place(file, line), f'the key "{value}" is given twice.')
                key, top.lines[value] = value, line
                continue
            if not event.style:
                value = _WORDS[value] if value in _WORDS else int(value) if _NUMBER.match(value) else value
            if event.anchor:
                anchors[event.anchor] = value, 1
        elif kind is yaml.MappingStartEvent:
            value = Map(file, line)
        elif kind is yaml.SequenceStartEvent:
            value = Seq(file, line)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parent, anchor, start = stack.pop()
            if type(top) is Map and "<<" in top:
                _merge(top)
            if anchor:
                anchors[anchor] = top, nodes - start + 1
            top = parent
            continue
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise InputError(Place(file, line), f'the alias "*{event.anchor}" has no anchor before it.')
            value, size = anchors[event.anchor]
            nodes, aliased = nodes + size, aliased + size
            if aliased > MAX_ALIASED:
                raise InputError(Place(file, line), f"past the alias limit of {MAX_ALIASED:,} repeated values.")
        else:
            continue
        nodes += 1
        if type(top) is Seq:
            top.append(value)
            top.lines.append(line)
        elif key is None:
            raise InputError(Place(file, line), "a key must be plain text.")
        else:
            top[key], key = value, None
        if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append((top, event.anchor, nodes))
            top = value
            if len(stack) > MAX_NESTING:
                raise InputError(Place(file, line), f"past the nesting limit of {MAX_NESTING} levels.")
    return root[0] if root else None


def _merge(target: Map) -> None:
    for source in listed(target.pop("<<")):
        for key, value in mapping(source, "what << merges", target.place("<<")).items():
            target.setdefault(key, value)


def split(lines: Iterable[str]) -> Iterator[tuple[str, int]]:
    """The text and first line of each document. They are parsed apart, so that a broken one spoils no other."""
    held: list[str] = []
    first, size = 1, 0
    for number, line in enumerate(lines, 1):
        if line[:1] in "-." and _MARKER.match(line):
            yield "".join(held), first
            held, first, size = [" " * 3 + line[3:]], number, 0
        elif size <= MAX_DOCUMENT and not line.startswith("%YAML"):
            held.append(line)
            size += len(line)
    yield "".join(held), first


def read(path: Path | str) -> Iterator[tuple[str, int]]:
    """Stream the documents of a file, or of standard input for `-`, as `split` gives them."""
    try:
        if str(path) == "-":
            yield from split(_lines(sys.stdin.buffer))
        else:
            with open(path, "rb") as stream:
                yield from split(_lines(stream))
    except OSError as error:
        raise InputError(Place(str(path)), f"cannot be read: {(error.strerror or 'unknown fault').lower()}.") from None
    except UnicodeError:
        raise InputError(Place(str(path)), "not valid text: save it as UTF-8.") from None


def _lines(stream: BinaryIO) -> Iterator[str]:
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(io.BytesIO(stream.read()))
    wide = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(buffered, "utf-16" if wide else "utf-8-sig", "strict" if wide else "surrogateescape")
    while line := text.readline(MAX_DOCUMENT + 1):
        yield line
