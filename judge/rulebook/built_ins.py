"""Where the data that comes with judge lies."""

from __future__ import annotations

from functools import cache
from pathlib import Path


@cache
def built_in(folder: str) -> Path:
    """`rules`, `scenarios` or `site`: the copy in an installed package, or else the checkout's own."""
    package = Path(__file__).resolve().parent.parent
    return package / "_data" / folder if (package / "_data").is_dir() else package.parent / folder


def is_built_in(path: Path) -> bool:
    is_surely = path.is_absolute() and path.parts[: len(root := built_in("rules").parts)] == root
    return (is_surely and ".." not in path.parts) or path.resolve().is_relative_to(built_in("rules"))


def is_installed(path: Path) -> bool:
    """Whether *path* came in a wheel, and so never changes."""
    return built_in("rules").parent.name == "_data" and is_built_in(path)
