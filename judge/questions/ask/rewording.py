"""Puts the many ways of saying a thing into the one that the grammar reads, by the table in `rewordings.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from judge.questions.ask.lexicon import Branch, Lexicon, table

_CLASS = re.compile(r"<([a-z-]+)>")


def _phrases(branch: Branch, kind: str, words: tuple[str, ...] = ()) -> Iterator[str]:
    """Longer phrases come before those that they begin with."""
    for word, onward in branch.onward.items():
        yield from _phrases(onward, kind, (*words, word))
    if branch.sense and branch.sense.kind == kind:
        yield " ".join(words)


@lru_cache(maxsize=512)
def _rules(cards: tuple[str, ...], times: tuple[str, ...]) -> list[tuple[re.Pattern[str], str]]:
    data = table("rewordings.yaml")
    classes = {"card": "|".join(cards) or "(?!)", "time": "|".join(times) or "(?!)", **data["classes"]}

    def expanded(pattern: str) -> str:
        return _CLASS.sub(lambda found: f"(?:{expanded(classes[found[1]])})", pattern)

    return [(re.compile(rf"(?<!\w)(?:{expanded(old)})(?!\w)"), new) for old, new in data["rewordings"]]


def reworded(words: list[str], lexicon: Lexicon) -> list[str]:
    text = " ".join(words)
    cards, times = (
        tuple(
            re.escape(form)
            for each in _phrases(lexicon.root, kind)
            for form in (f"{each}s", each)
            if f" {form} " in f" {text} "
        )
        for kind in ("card", "time")
    )
    for pattern, plainer in _rules(cards, times):
        text = " ".join(pattern.sub(plainer, text).split())
    return text.split()
