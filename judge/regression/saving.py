"""Writes a file whole or not at all."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from judge.rulebook.errors import InputError, Place


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of *path* when the block ends well. Links and permissions are kept."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".judge-{os.urandom(6).hex()}.tmp")
    try:
        if path.is_char_device() or path.is_fifo():
            with open(path, "wb") as stream:
                yield stream
            return
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(Place(str(path)), "cannot be written: it is read-only, or no ordinary file.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            Place(str(path)), f"cannot be written: {(error.strerror or 'unknown fault').lower()}."
        ) from None
    finally:
        if os.path.exists(draft):
            draft.unlink()
