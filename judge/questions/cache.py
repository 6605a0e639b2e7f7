"""Keeps what takes seconds to work out from the stored scenarios, so that a judge waits for it only once."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.engine.state.game import Game


def remembered(label: str, games: Sequence[Game], files: Sequence[Path], work: Callable[[], list[Any]]) -> list[Any]:
    """The result of *work*, which JSON must be able to hold, until one of *files*, a rule or the code changes.

    A cache that cannot be read or written only costs time.
    """
    from platformdirs import user_cache_path  # a browser has no use for it

    rulesets = [path.resolve() for game in games for path in game.ruleset.paths]
    code = sorted(file for ending in ("py", "yaml") for file in Path(__file__).parents[1].glob(f"[!_]*/**/*.{ending}"))
    rules = dict.fromkeys(file.resolve() for game in games for file in game.ruleset.files() if file.exists())
    sources = [*rules, *files, *code]
    cards = [folder.version for game in games if (folder := game.ruleset.cards.folder)]
    state = _digest(
        [cards, [(file, status.st_mtime_ns, status.st_size) for file in sources if (status := file.stat())]]
    )
    path = user_cache_path("tcg-judge", appauthor=False) / f"{label}-{_digest([rulesets, files[:1]])}.json"
    with suppress(OSError, ValueError, TypeError, KeyError):
        return list(json.loads(path.read_text("utf-8"))[state])
    result = work()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({state: result}), "utf-8")
    return result


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
