"""Names as people type them."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_DROPPED = re.compile(r"['’‘`.]")
_SPACED = re.compile(r"[\W_]+")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """*name* without its case and punctuation: `D.D. Crow` and `dd crow` fold alike."""
    return _SPACED.sub(" ", _DROPPED.sub("", unicodedata.normalize("NFKC", name).casefold())).strip() or name
