"""Names as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

_T = TypeVar("_T")

_DROPPED = re.compile(r"['’‘`ʼ.\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_SPACED = re.compile(r"[\W_]+")
_SAME = {"defence": "defense", "def": "defense", "atk": "attack", "facedown": "set", "gy": "graveyard"}
_SAME |= {
    "main1": "main",
    "lp": "life",
    "lifepoints": "life",
    "extradeck": "extra",
    "plays": "play",
    "rulesets": "ruleset",
}


def fold(name: str) -> str:
    """*name* without its case, accents and punctuation: `R.K. Café` and `rk cafe` fold alike."""
    return _fold(name) if len(name) < 200 else _fold.__wrapped__(name)


@lru_cache(maxsize=1 << 15)
def _fold(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.replace("´", "'")).casefold()
    return _SPACED.sub(" ", _DROPPED.sub("", plain)).strip() or name


def squeeze(name: str) -> str:
    """*name* folded, and without its spaces too: `Night-Owl` and `nightowl` are squeezed alike."""
    return fold(name).replace(" ", "")


def spelt(word: object, known: Iterable[str]) -> str | None:
    """The one of *known* that *word* is, but for case, punctuation or a usual other spelling (`defence`, `DEF`)."""
    if not isinstance(word, str):
        return None
    if word in (names := list(known)):
        return word
    typed = squeeze(word)
    fitting = [name for name in names if squeeze(name) == typed]
    fitting = fitting or [name for name in names if _usual(squeeze(name)) == _usual(typed)]
    return fitting[0] if len(set(fitting)) == 1 else None


def _usual(squeezed: str) -> str:
    word = re.sub(r"(?<=.)(phase|position|zone)(?=[12]?\Z)", "", squeezed)
    return _SAME.get(word, word).replace("defence", "defense")


def rejoined(items: list[tuple[Any, _T]], is_name: Callable[[str], bool]) -> list[tuple[Any, _T]]:
    """*items*, each with its place, and with the names that YAML cut at their commas put together again."""
    found, index = [], 0
    while index < len(items):
        (item, place), taken = items[index], 1
        name = item
        for count, (piece, _) in enumerate(items[index + 1 : index + 4] if type(item) is str else (), 2):
            if type(piece) is not str:
                break
            name = f"{name}, {piece}"
            if is_name(name):
                item, taken = name, count
        found.append((item, place))
        index += taken
    return found
