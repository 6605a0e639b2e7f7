"""Tells words by their neighbours, by the tables of `phrasings.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge.rulebook import yamlfile

_CLASSES = {"CARD": "NOUN", "KIND": "NOUN", "VERB": "ACT", "DONE": "ACT", "DOING": "ACT", "LINK": "JOIN", "AND": "JOIN"}
_Pattern = tuple[tuple[bool, frozenset[str], str], ...]
"""For each word: whether it must lack the tags, the tags, and `?` or `*` if it may be missing or repeated."""


class Word(NamedTuple):
    terminal: str
    meaning: str
    typed: str


def _pattern(text: str) -> _Pattern:
    parts = re.findall(r"(!?)([^\s?*]+)([?*]?)", text)
    return tuple((bool(lacks), frozenset(tags.split("|")), times) for lacks, tags, times in parts)


@cache
def _tables() -> dict[str, list[tuple[_Pattern, _Pattern, _Pattern, list[str]]]]:
    path = Path(__file__).with_name("phrasings.yaml")
    tables = yamlfile.parse(path.read_text("utf-8"), str(path)).items()
    rows = {name: (re.split(r"\[|\]|->", row) for row in table) for name, table in tables}
    return {
        name: [(_pattern(left)[::-1], _pattern(own), _pattern(right), to.split()) for left, own, right, to in table]
        for name, table in rows.items()
    }


def _tags(word: Word) -> set[str]:
    terminal, meaning, typed = word
    kind = "FIGURE" if terminal == "NUMBER" and int(meaning) > 12 else _CLASSES.get(terminal, "")
    third = "THIRD" * (terminal == "VERB" and typed.partition(" ")[0].endswith("s") and not typed.endswith("ss"))
    return {"ANY", kind, third, terminal, f"={meaning}", f"{terminal}={meaning}", typed.replace(" ", "_")}


def _ends(pattern: _Pattern, tags: Sequence[set[str]], at: int, step: int = 1) -> Iterator[int]:
    """Where the pattern can end if it begins *at* that word, the farthest first."""
    if not pattern:
        yield at
        return
    lacks, wanted, times = pattern[0]
    if 0 <= at < len(tags) and wanted.isdisjoint(tags[at]) == lacks:
        yield from _ends(pattern[times != "*" :], tags, at + step, step)
    if times:
        yield from _ends(pattern[1:], tags, at, step)


def _written(parts: list[str], found: list[Word]) -> Iterator[Word]:
    for index, part in enumerate(parts):
        terminal, _, meaning = part.partition("=")
        meaning = {"": found[0].meaning, "last": found[-1].meaning, "typed": found[0].typed}.get(meaning, meaning)
        if part == "PASSED":
            yield from (each._replace(terminal=part) for each in found if each.terminal == "CARD")
        elif part.lstrip("-").isdecimal():
            yield found[int(part) - (part[0] != "-")]
        else:
            yield Word(terminal, meaning, found[0].typed * (not index))


def retold(table: str, words: list[Word], asks: bool) -> list[Word]:
    """One pass from left to right. Each row sees the words as they were before it."""
    tags, told, at = [{"^"}, *map(_tags, words), {"$", "ASKED" * asks}], list[Word](), 1
    while at <= len(words):
        fitting = (
            (end, parts)
            for left, own, right, parts in _tables()[table]
            if own[0][0] or own[0][2] or not own[0][1].isdisjoint(tags[at])
            for end in _ends(own, tags, at)
            if at < end < len(tags) and list(_ends(right, tags, end)) and list(_ends(left, tags, at - 1, -1))
        )
        end, parts = next(fitting, (at + 1, ["1"]))
        told += _written(parts, words[at - 1 : end - 1])
        at = end
    return told
