"""One line of a deck list as a person types it: a heading, or a name with its count."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_LONGEST = 200
_HEADINGS = {
    "main": "main( ?deck)?|deck",
    "extra": "(extra|fusion)( ?deck)|extra|extras|ed",
    "side": "side( ?deck| ?board)?",
    "main kind": r"((normal|effect|tuner|ritual) )?monsters?|tuners|(spells?|magics?)(( and | ?[/&] ?)traps?)?|traps?",
    "extra kind": "(fusions?|synchros?|xyz|links?)( monsters?)?",
}
_HEADING = {
    name: re.compile(rf"[\W_]*([0-9]{{1,2}} )?({words})( cards?)?[\W_]*(x?[0-9]{{1,2}}x?( cards?)?[\W_]*)?", re.I)
    for name, words in _HEADINGS.items()
}
_BULLET = re.compile(r"\A([-*+•·>]\s+)+")
_COUNT = "(?P<count>[1-9][0-9]?)"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT} ?[x×*] (?P<name>.+)",
        rf"{_COUNT}[,;]? (- )?(?P<name>.+)",
        rf"[x×] ?{_COUNT} (?P<name>.+)",
        rf"[(\[][x×]?{_COUNT}[x×]?[)\]] ?(?P<name>.+)",
        rf"(?P<name>.+?)( -)? [x×*] ?{_COUNT}",
        rf"(?P<name>.+?)( -)? {_COUNT}[x×]",
        rf"(?P<name>.+?) ?[(\[][x×]?{_COUNT}[x×]?[)\]]",
    )
]
_DOUBTFUL = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (rf"{_COUNT}[x×,;](?P<name>.+)", r"(?P<name>.+?)( - |[:,;] ?| |[x×])(?P<count>[1-9])")
]


class Reading(NamedTuple):
    """`copies` is None if the line gives none. One that `is_doubtful` holds only if `name` is exactly a card's."""

    name: str
    copies: int | None
    is_doubtful: bool = False


def heading(line: str) -> str | None:
    """The section that *line* opens, or `main kind` or `extra kind` for a heading such as "Traps (9)"."""
    line = " ".join(line.split())
    return next((name for name, each in _HEADING.items() if len(line) < _LONGEST and each.fullmatch(line)), None)


def counted(line: str) -> Iterator[Reading]:
    """Each way to read *line*. The whole of it comes first, since a name may begin or end with a number."""
    line = _BULLET.sub("", " ".join(line[:_LONGEST].replace("**", "").split()))
    found = [(each.fullmatch(line), each in _DOUBTFUL) for each in (*_COUNTED, *_DOUBTFUL)]
    yield Reading(line, None, any(match and not is_doubtful for match, is_doubtful in found))
    yield from (Reading(match["name"], int(match["count"]), is_doubtful) for match, is_doubtful in found if match)
