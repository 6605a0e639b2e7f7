"""A rulings knowledge base and judge tool for card duels.

The functions in `__all__` are the public API. They are imported on first use, so that `judge --help` stays quick.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from judge import _released

if TYPE_CHECKING:
    from judge._api import InputError, ask, between, explore, options, play, run, search, show, when

__version__ = "0.1.0"
__all__ = ["InputError", "ask", "between", "explore", "options", "play", "run", "search", "show", "when"]

_released.install()


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    return getattr(import_module("judge._api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
