"""Results kept between runs, as JSON. A cache that is damaged, or cannot be read or written, only costs time."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def digest(value: object) -> str:
    return hashlib.sha256(value if isinstance(value, bytes) else ascii(value).encode()).hexdigest()[:32]


def _path(name: str) -> Path | None:
    if sys.platform == "emscripten":  # a browser has nowhere to keep it
        return None
    from platformdirs import user_cache_path

    return user_cache_path("tcg-judge", appauthor=False) / f"{name}.json"


def encoded(value: Any) -> bytes:
    """*value* with a checksum, so that damage shows even where it leaves valid JSON."""
    body = json.dumps(value, separators=(",", ":")).encode()
    return b'["%s",%s]' % (digest(body).encode(), body)


def read(path: Path | None) -> Any:
    """What `encoded` made of a value and *path* holds, or None."""
    with suppress(OSError, ValueError, RecursionError):
        content = path.read_bytes() if path and path.is_file() else b""
        if content[:36] == b'["%s",' % digest(body := content[36:-1]).encode():
            return json.loads(body)
    return None


def recall(name: str) -> Any:
    return read(_path(name))


def keep(name: str, value: Any) -> None:
    if (path := _path(name)) is None:
        return
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(encoded(value))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
