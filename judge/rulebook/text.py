"""The one way from a user's bytes to text. chardet names the encoding, and Python decodes it."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from judge.rulebook import cache
from judge.rulebook.built_ins import is_built_in
from judge.rulebook.errors import InputError, Place

ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "gb18030", "cp932", "cp949"),
)
"""Among all that chardet knows, it takes one curly quote in an English file for some other alphabet's letter."""
SAMPLE = 2_000_000
_MOST_KEPT = 32
_asked = count()


def _detected(start: bytes) -> str:
    import chardet

    found = chardet.detect(start, max_bytes=SAMPLE, include_encodings=ENCODINGS, compat_names=False)["encoding"]
    return "utf-8" if found in ("ascii", None) else str(found)  # so that any character can be written back


def decoded(content: bytes) -> str:
    """The text of a file that was sent whole. A damaged byte spoils only its own character."""
    return content.decode(_detected(content), "replace")


def encoding_of(start: bytes, path: Path) -> str:
    """chardet's answer for the file that begins so.

    To load chardet takes a hundred times as long as a ruling, so its answers for a command's first files are kept.
    """
    key = (cache.digest(start), ENCODINGS) if next(_asked) < _MOST_KEPT and not cache.is_shipping() else None
    if key and (kept := cache.recall("encoding", path, key)):
        return str(kept)
    name = _detected(start)
    if key:
        cache.keep("encoding", path, key, name)
    return name


class _Rewound(io.RawIOBase):
    """A stream again from its *start*, which has been read. A pipe cannot seek."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self._start, self._rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        piece = self._start.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(piece)] = piece
        return len(piece)


@contextmanager
def opened(path: Path | str, *, newline: str | None = None, errors: str = "strict") -> Iterator[io.TextIOWrapper]:
    """A file as text, or standard input for `-`. What goes wrong in reading it is an `InputError`."""
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else open(path, "rb") as stream:
            start = stream.read(SAMPLE + 1)
            encoding = "utf-8-sig" if is_built_in(Path(path)) else encoding_of(start, Path(path))
            whole = io.BufferedReader(_Rewound(start, stream)) if len(start) > SAMPLE else io.BytesIO(start)
            yield io.TextIOWrapper(whole, encoding, errors, newline)
    except OSError as error:
        raise InputError(Place(str(path)), f"cannot be read: {(error.strerror or 'unknown fault').lower()}.") from None
    except UnicodeError:
        raise InputError(Place(str(path)), "not valid text: save it as UTF-8.") from None


def read_text(path: Path | str, most: int = -1, *, errors: str = "strict") -> str:
    """The text of a file, or its first *most* characters."""
    with opened(path, errors=errors) as stream:
        return stream.read(most)
