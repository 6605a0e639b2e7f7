"""YAML with line numbers. Scalars stay as typed, but for whole numbers, `true`, `false` and `null`."""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.mending import GLUE, mended
from judge.rulebook.names import spelt
from judge.rulebook.text import opened

MAX_DOCUMENT = 1_000_000
MAX_VALUES = 150_000
MAX_NESTING = 64
MAX_ALIASED = 100_000

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {
    spelling: value
    for word, value in (("true", True), ("false", False), ("null", None), ("~", None), ("", None))
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5})\Z")
_MARKER = re.compile(r"(---|\.\.\.)(?=\s|\Z)|```[\w ]*$|-*[–—][-–—]* *$")
_BARE_WORD = re.compile(r"[a-z_-]+\Z")
_JSON_START = re.compile(r'\s*(/[/*]|[\[{][\s\[{]*("|/[/*]))')
_TEXT_OR_COMMENT = re.compile(
    r"""
    "(?:[^"\\]|\\.)*+"? | '[^']*+'? | \#.*
    | \b(?!true|false|null)[^\W\d][^,\]}"\n]*  # text without quotes, which YAML allows
    | (?P<comment>/[/*])
    """,
    re.VERBOSE,
)
_SKIPPED = 2 * MAX_DOCUMENT
_ADVICE = {
    "mapping values are not allowed": 'Check the indentation, and put text that holds ": " in quotes.',
    "expected ',' or": "Close the bracket, and put text that holds a bracket, a colon or a # in quotes.",
    "could not find expected ':'": 'Write "key: value", with a space after the colon.',
}
_new: Any = tuple.__new__  # twice as fast as a named tuple's own


class Map(dict[str, Any]):
    """A mapping that knows where each of its keys was written."""

    __slots__ = ("file", "line", "lines")

    def __init__(self, file: str = "", line: int | None = None) -> None:
        self.file, self.line = file, line
        self.lines: dict[str, int | Place] = {}

    def place(self, key: str | None = None) -> Place:
        found = self.line if key is None else self.lines.get(key, self.line)
        return found if type(found) is Place else _new(Place, (self.file, found))

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.lines[key] = value, place

    def copy(self) -> Map:
        twin = Map(self.file, self.line)
        twin.update(self)
        twin.lines.update(self.lines)
        return twin

    def respell(self, known: Collection[str]) -> None:
        """Spell each key as *known* does, if it differs only as `spelt` allows. The order is kept."""
        renamed = {key: word for key in self if key not in known and (word := spelt(key, known))}
        if not renamed:
            return
        items = [(renamed.get(key, key), value, self.place(key)) for key, value in self.items()]
        seen: set[str] = set()
        for key, _, place in items:
            if key in seen:
                raise InputError(place, f'the key "{key}" is given twice.')
            seen.add(key)
        self.clear()
        for item in items:
            self.put(*item)

    def allow(self, keys: Collection[str], what: str = "key") -> None:
        """Refuse any key that is not among *keys*, and respell those that nearly are."""
        if not all(map(keys.__contains__, self)):
            known = list(keys)
            for key in self:
                if key not in known and not spelt(key, known):
                    raise unknown(what, key, known, self.place(key))
            self.respell(known)


class Seq(list[Any]):
    """A list that knows where each of its items was written."""

    __slots__ = ("file", "line", "lines")

    def __init__(self, file: str = "", line: int | None = None) -> None:
        self.file, self.line = file, line
        self.lines: list[int | Place | None] = []

    def place(self, index: int | None = None) -> Place:
        found = self.lines[index] if index is not None and index < len(self.lines) else self.line
        return found if type(found) is Place else _new(Place, (self.file, found))


def located(value: Any, place: Place, depth: int = 0) -> Any:
    """Plain Python data as if it had been read at *place*."""
    if isinstance(value, Map | Seq):
        return value
    if depth > MAX_NESTING:
        raise _too_deep(place)
    if isinstance(value, dict):
        mapping = Map(*place)
        mapping.update((str(key), located(item, place, depth + 1)) for key, item in value.items())
        return mapping
    if isinstance(value, list | tuple):
        sequence = Seq(*place)
        sequence.extend(located(item, place, depth + 1) for item in value)
        return sequence
    return value


def _too_deep(place: Place) -> InputError:
    return InputError(place, f"past the nesting limit of {MAX_NESTING} levels.")


def numeric(value: Any) -> Any:
    """A whole number that was written as text, such as `"8,000"` or `8000.0`, as that number. Else as it is."""
    if not isinstance(value, str):
        return value
    text = re.sub(r"[ '’_](?=[0-9]{3})", ",", value.strip().removesuffix(".0"))
    return int(text.replace(",", "")) if _NUMBER.match(text) else value


def listed(value: Any) -> list[Any]:
    """One thing may stand where a list could."""
    return value if isinstance(value, list) else [] if value is None else [value]


def entries(parent: Map, key: str) -> list[tuple[Any, Place]]:
    """The items under *key*, each with its place."""
    value = parent.get(key)
    if value is None or value == []:
        return []
    if isinstance(value, Seq):
        return [(item, value.place(index)) for index, item in enumerate(value)]
    place = parent.place(key)
    return [(item, place) for item in value] if isinstance(value, list) else [(value, place)]


def mapping(value: Any, what: str, place: Place) -> Map:
    if isinstance(value, Map):
        return value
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
    if "/" in text and _JSON_START.match(text):
        _refuse_comments(text, Place(file, first_line))
    faults = []
    for attempt in dict.fromkeys((mended(text), text)):
        try:
            return _build(attempt, file, first_line)
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            faults.append(_syntax_error(error, attempt, file, first_line))
    raise faults[0]


def _refuse_comments(text: str, place: Place) -> None:
    """YAML takes a comment of JavaScript's kind for part of a key or a value, or else blames what follows it."""
    for found in _TEXT_OR_COMMENT.finditer(text):
        if found["comment"]:
            line = (place.line or 1) + text.count("\n", 0, found.start())
            cause = f'JSON has no "{found["comment"]}" comments. Remove this one, or begin it with # instead.'
            raise InputError(Place(place.file, line), cause)


def _syntax_error(error: Exception, text: str, file: str, first_line: int) -> InputError:
    if not isinstance(error, yaml.MarkedYAMLError):
        odd = re.search(r"[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = first_line + text.count("\n", 0, odd.start() if odd else 0)
        return InputError(Place(file, line), "not valid text: a control character, or bytes that are not UTF-8.")
    mark, context, lines = error.problem_mark, error.context or "", text.split("\n")
    if error.context_mark and any(word in context for word in ("flow", "quoted", "simple key")):
        mark = error.context_mark  # an unclosed bracket or quote is noticed only lines later
    line = min(mark.line if mark else 0, len(lines) - 1)
    cause = " ".join(filter(None, (error.problem, context)))
    if "nesting depth" in cause:  # the C parser reads ahead, and may meet its own bound first
        return _too_deep(Place(file, first_line + line))
    advice = next((f" {advice}" for words, advice in _ADVICE.items() if words in cause), "")
    if lines[line].lstrip(" ").startswith("\t"):
        cause, advice = "this line is indented with a tab", " Use spaces."
    return InputError(Place(file, first_line + line), f"not valid YAML: {cause}.{advice}")


def _build(text: str, file: str, first_line: int) -> Any:
    """One flat loop over the parser's events, since every scenario pays for it."""
    parser, glued = _Parser(text), GLUE in text
    root = Seq(file, first_line)
    top: Any = root
    key: str | None = None
    stack: list[tuple[Any, str | None, int, int]] = []
    anchors: dict[str, tuple[Any, int, int]] = {}
    commas = _Commas(text)
    nodes = aliased = deepest = key_line = 0
    value: Any
    for event in iter(parser.get_event, None):
        kind = type(event)
        line = event.start_mark.line + first_line
        if kind is yaml.ScalarEvent:
            value = event.value.replace(GLUE, " ") if glued else event.value
            if key is None and type(top) is Map:
                key, key_line = commas.key(top, value) if commas.head else value, line
                continue
            size = len(value) >> 5  # a long text weighs more towards the alias limit
            nodes += size
            if not event.style:
                if not value and key is not None and commas.rejoin(top, key, event.start_mark):
                    key = None
                    continue
                if value in _WORDS:
                    value = _WORDS[value]
                elif value[0] <= "9" and _NUMBER.match(value):
                    value = int(value.replace(",", ""))
            if event.anchor:
                anchors[event.anchor] = value, size + 1, 0
        elif kind is yaml.MappingStartEvent:
            value = Map(file, line)
        elif kind is yaml.SequenceStartEvent:
            value = Seq(file, line)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parent, anchor, start, outside = stack.pop()
            if commas.head:
                top[commas.head], commas.head = None, ""
            if type(top) is Map and "<<" in top:
                _merge(top)
            if anchor:
                anchors[anchor] = top, nodes - start + 1, deepest - len(stack)
            top, deepest = parent, max(deepest, outside)
            continue
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise InputError(Place(file, line), f'the alias "*{event.anchor}" has no anchor before it.')
            value, size, depth = anchors[event.anchor]
            nodes, aliased, deepest = nodes + size, aliased + size, max(deepest, len(stack) + depth)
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
        elif key in top:
            raise InputError(Place(file, key_line), f'the key "{key}" is given twice.')
        else:
            top[key], top.lines[key], key = value, key_line, None
        if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append((top, event.anchor, nodes, deepest))
            top, deepest = value, len(stack)
        if deepest > MAX_NESTING:
            raise _too_deep(Place(file, line))
        if nodes > MAX_VALUES and nodes - aliased > MAX_VALUES:
            raise InputError(Place(file, line), f"past the size limit of {MAX_VALUES:,} values a document.")
    return root[0] if root else None


class _Commas:
    """Between braces YAML cuts text at a comma, and makes a key with no colon of one piece. This puts it back."""

    def __init__(self, text: str) -> None:
        self.text, self.head = text, ""
        self.lines: list[str] = []

    def rejoin(self, top: Map, piece: str, mark: Any) -> bool:
        """Add *piece* to the value before it, or keep it as the `head` of the next key. False if it is a real key."""
        self.lines = self.lines or self.text.split("\n")
        line = self.lines[mark.line] if mark.line < len(self.lines) else ":"
        if line[max(0, mark.column - 80) : mark.column].rstrip().endswith(":") or piece in ("", "<<"):
            return False
        last = next(reversed(top), "")
        before = top.get(last)
        if type(before) is int and re.fullmatch("[0-9]{3}", piece):
            top[last] = numeric(f"{before:,},{piece}")
        elif isinstance(before, str) and len(before) < 2000 and not _BARE_WORD.match(piece):
            top[last] = f"{before}, {piece}"
        elif len(piece) < 200 and piece not in top:
            self.head = piece
        else:
            return False
        return True

    def key(self, top: Map, piece: str) -> str:
        head, self.head = self.head, ""
        if _BARE_WORD.match(piece):
            top[head] = None
            return piece
        return f"{head}, {piece}"


def _merge(target: Map) -> None:
    for source in listed(target.pop("<<")):
        for key, value in mapping(source, "what << merges", target.place("<<")).items():
            target.setdefault(key, value)


def split(lines: Iterable[str]) -> Iterator[tuple[str, int]]:
    """The text and first line of each document. They are parsed apart, so that a broken one spoils no other.

    One that is past the size limit is cut short there. If no other begins soon after it, the rest is not read.
    """
    held: list[str] = []
    first, number, size = 1, 0, 0
    for line in lines:
        number += 1
        if line[:1] in "-.`–—\ufeff%":
            line = "\n" if line.startswith("%YAML") else line.lstrip("\ufeff")
            if marker := _MARKER.match(line):
                yield "".join(held), first
                held, first, size = [], number, 0
                line = " " * marker.end() + line[marker.end() :]
        if size <= MAX_DOCUMENT:
            held.append(line)
        elif size > _SKIPPED:
            break
        size += len(line)
        number -= len(line) > MAX_DOCUMENT and not line.endswith("\n")
    yield "".join(held), first


def split_text(text: str) -> Iterator[tuple[str, int]]:
    return split(io.StringIO(text, newline=None))


def read(path: Path | str) -> Iterator[tuple[str, int]]:
    """Stream the documents of a file, or of standard input for `-`, as `split` gives them."""
    with opened(path) as stream:
        yield from split(iter(lambda: stream.readline(MAX_DOCUMENT + 1), ""))
