"""The words of a question or a ruling as terms that can be compared, and what kind of question they make."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any

from judge.rulebook import yamlfile
from judge.rulebook.names import fold

_LONGEST_PHRASE = 4
_ENDING = re.compile(r"(?<=\w\w\w)(ings?|ed|es|e|s)\Z")


@cache
def _table() -> dict[str, Any]:
    path = Path(__file__).with_name("words.yaml")
    table: dict[str, Any] = yamlfile.parse(path.read_text("utf-8"), str(path))
    return table


@cache
def _ideas() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for idea, phrases in _table()["ideas"].items():
        for phrase in (idea, *phrases.split(",")):
            found.setdefault(fold(phrase), []).append(_ENDING.sub("", idea))
    return found


@cache
def _ignored() -> set[str]:
    return set(_table()["ignored"].split())


def terms(text: str) -> set[str]:
    """The ideas that *text* speaks of, and the stems of its other words."""
    words, ideas, found = fold(text).split(), _ideas(), set[str]()
    for index, word in enumerate(words):
        for size in range(1, _LONGEST_PHRASE + 1):
            found.update(ideas.get(" ".join(words[index : index + size]), ()))
        if word not in ideas and word not in _ignored():
            found.add(_ENDING.sub("", word))
    return found


def asking(text: str) -> str:
    """The last sentence that ends in a question mark, or else all of it."""
    return str([text, *re.findall(r"[^.?!\n]+\?", text)][-1])


def kind_of(text: str) -> str | None:
    """`yes-no`, `number`, `order`, `outcome`, `when`, `why` or `rule`. The last sentence that asks counts most."""
    for part in (asking(text), text):
        if kind := next((kind for kind, pattern in _table()["kinds"].items() if re.search(pattern, fold(part))), None):
            return str(kind)
    return None


def not_rules(text: str) -> str | None:
    """What to say, if *text* asks about penalties, prices or deck building."""
    patterns = _table()["not-rules"].items()
    return next((said for said, pattern in patterns if re.search(pattern.replace(" |", "|"), fold(text))), None)
