"""Results kept between runs, as JSON. A cache that is damaged, or cannot be read or written, only costs time.

Each is about one file or folder, and holds while its key does. A wheel comes with those of the built-in rules.
"""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from judge.rulebook.built_ins import built_in, is_installed

_shipping_to: list[Path] = []


def digest(value: object) -> str:
    return hashlib.sha256(value if isinstance(value, bytes) else ascii(value).encode()).hexdigest()[:32]


def content(path: Path) -> str:
    """A digest of the file, or nothing if it cannot be read."""
    try:
        return digest(path.read_bytes()) if path.is_file() else ""
    except OSError:
        return ""


@cache
def _code() -> str:
    """What is kept was worked out by this package, so a change to it ends all that is kept."""
    return digest([content(file) for file in sorted(Path(__file__).parent.glob("*.py"))])


def _own(kind: str, about: Path) -> Path | None:
    if sys.platform == "emscripten":  # a browser has nowhere to keep it
        return None
    from platformdirs import user_cache_path

    with suppress(OSError, RuntimeError, KeyError):  # there may be no home folder
        return user_cache_path("tcg-judge", appauthor=False) / f"{kind}-{digest(str(about.resolve()))}.json"
    return None


def _shipped_name(kind: str, about: Path) -> str:
    return "-".join((kind, *about.resolve().relative_to(built_in("rules")).parts)) + ".json"


def _read(path: Path | None, key: object, hook: Callable[[dict[str, Any]], Any] | None) -> Any:
    """The checksum covers the key too. It shows damage even where that leaves valid JSON."""
    with suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
        text = path.read_bytes() if path and path.is_file() else b""
        if text[:36] == _heading(key, body := text[36:-1]):
            return json.loads(body, object_hook=hook)
    return None


def _heading(key: object, body: bytes) -> bytes:
    return b'["%s",' % digest([_code(), key, digest(body)]).encode()


def shipped(kind: str, about: Path, key: object, hook: Callable[[dict[str, Any]], Any] | None = None) -> Any:
    """What came with the installed package, or None."""
    return _read(built_in("cache") / _shipped_name(kind, about), key, hook) if is_installed(about) else None


def recall(kind: str, about: Path, key: object, hook: Callable[[dict[str, Any]], Any] | None = None) -> Any:
    """What was kept under *key*, or None. *hook* is given each JSON object."""
    if _shipping_to:
        return None
    return shipped(kind, about, key, hook) or _read(_own(kind, about), key, hook)


def keep(kind: str, about: Path, key: object, value: Any) -> None:
    if (path := _shipping_to[0] / _shipped_name(kind, about) if _shipping_to else _own(kind, about)) is None:
        return
    draft, body = path.with_suffix(f".{os.getpid()}.tmp"), json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_heading(key, body) + body + b"]")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def is_shipping() -> bool:
    return bool(_shipping_to)


@contextmanager
def shipping(folder: Path) -> Iterator[None]:
    """Meanwhile all is worked out afresh, and kept in *folder* for a wheel to carry."""
    _shipping_to.append(folder)
    try:
        yield
    finally:
        _shipping_to.clear()
