"""The media types of a site's files, the same on every machine."""

from __future__ import annotations

import mimetypes
from pathlib import PurePath

# `mimetypes.guess_type` takes the system's word, and on Windows the registry may call a script plain text, which a
# browser refuses to run. An instance has only Python's own table, which lacks some types before Python 3.14.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".map": "application/json",
    ".md": "text/markdown",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".yaml": "application/yaml",
}


def media_type(name: str | PurePath) -> str:
    return _TYPES.get(PurePath(name).suffix.lower(), "application/octet-stream")
