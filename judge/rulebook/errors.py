"""Bad input: one line with the place, the cause and a way out."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class InputError(Exception):
    """A file or an argument cannot be used. The message is fit to show as it is."""

    def __init__(self, place: Place | None, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that *word* is most likely a slip for; a slip in one word of a long name counts."""
    names = {name.casefold(): name for name in known}
    word = word.casefold()[:200]
    if close := difflib.get_close_matches(word, names, n=1, cutoff=0.6):
        return names[close[0]]
    parts = {part.strip(","): name for folded, name in names.items() for part in folded.split()}
    close = difflib.get_close_matches(word, parts, n=1, cutoff=0.75)
    return parts[close[0]] if close else None


def unknown(what: str, word: object, known: Iterable[str], place: Place | None) -> InputError:
    """The error for a name that nothing defines, with the nearest valid one, or all of them if they are few."""
    names = list(known)
    if close := nearest(str(word), names):
        hint = f' Did you mean "{close}"?'
    else:
        hint = f" Use one of: {', '.join(names)}." if 0 < len(names) <= 20 else ""
    return InputError(place, f'no {what} "{str(word)[:200]}".{hint}')
