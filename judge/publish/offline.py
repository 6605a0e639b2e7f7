"""Packs a built site into the parts that a browser stores for offline use. `assets/service-worker.js` reads them.

A part is gzipped as a whole, since neighbouring pages have most of their text in common. Its first line is JSON that
says where in the rest each file lies.
"""

from __future__ import annotations

import gzip
import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

FOLDER = "offline-store"
_PART = 1_000_000
"""Bytes before compression. To show one page, a phone unpacks one part."""
_UNNEEDED = (".map", ".gz", ".xml")


def pack_site(site_dir: Path) -> None:
    files = (file for file in site_dir.rglob("*") if file.is_file() and file.suffix not in _UNNEEDED)
    names = (file.relative_to(site_dir).as_posix() for file in files)
    (site_dir / FOLDER / "index.json").unlink(missing_ok=True)
    add_files(site_dir, [name for name in names if not name.startswith((".", f"{FOLDER}/"))])


def add_files(site_dir: Path, names: Iterable[str]) -> None:
    """They take the place of any that were packed under those names. A part is named after its content."""
    (folder := site_dir / FOLDER).mkdir(exist_ok=True)
    index = folder / "index.json"
    parts = json.loads(index.read_bytes()) if index.is_file() else []
    for files in _batches(site_dir, sorted(names)):
        places, end = {}, 0
        for name, content in files.items():
            places[name] = end, (end := end + len(content))
        packed = gzip.compress(b"".join([json.dumps(places).encode(), b"\n", *files.values()]), 6, mtime=0)
        (folder / (file := f"{hashlib.sha256(packed).hexdigest()[:16]}.bin")).write_bytes(packed)
        parts.append({"file": file, "size": len(packed), "first": min(files), "last": max(files)})
    index.write_text(json.dumps(parts), "utf-8")


def _batches(site_dir: Path, names: list[str]) -> Iterator[dict[str, bytes]]:
    batch: dict[str, bytes] = {}
    size = 0
    for name in names:
        content = (site_dir / name).read_bytes()
        if batch and size + len(content) > _PART:
            yield batch
            batch, size = {}, 0
        batch[name], size = content, size + len(content)
    if batch:
        yield batch
