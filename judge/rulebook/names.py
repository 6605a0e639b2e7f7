"""Names as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_DROPPED = re.compile(r"['’‘`ʼ.\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_SPACED = re.compile(r"[\W_]+")
_SAME = {"defence": "defense", "def": "defense", "atk": "attack", "facedown": "set", "gy": "graveyard"}
_SAME |= {"lp": "life", "lifepoints": "life", "extradeck": "extra", "plays": "play", "rulesets": "ruleset"}


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """*name* without its case, accents and punctuation: `D.D. Crow` and `dd crow` fold alike."""
    plain = unicodedata.normalize("NFKD", name.replace("´", "'")).casefold()
    return _SPACED.sub(" ", _DROPPED.sub("", plain)).strip() or name


def squeeze(name: str) -> str:
    """*name* folded, and without its spaces too: `Man-Eater Bug` and `maneater bug` are squeezed alike."""
    return fold(name).replace(" ", "")


def spelt(word: object, known: Iterable[str]) -> str | None:
    """The one of *known* that *word* is, but for case, punctuation or a usual other spelling (`defence`, `DEF`)."""
    if not isinstance(word, str):
        return None
    typed, names = squeeze(word), list(known)
    fitting = [name for name in names if squeeze(name) == typed]
    fitting = fitting or [name for name in names if _usual(squeeze(name)) == _usual(typed)]
    return fitting[0] if len(set(fitting)) == 1 else word if word in fitting else None


def _usual(squeezed: str) -> str:
    return _SAME.get(squeezed, squeezed).replace("defence", "defense")
