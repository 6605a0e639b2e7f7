"""A played line as a scenario file, with what it should give."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import yaml

from judge.engine.game import Game
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import known_rulesets
from judge.scenario.reader import TEXTS
from judge.scenario.ruling import Ruling


def with_expect(ruling: Ruling, data: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The scenario *data*, for a file in *folder*, expecting *ruling*. Its texts told of another line, and are left out."""
    if ruling.error:
        raise ruling.error
    assert ruling.game and ruling.final
    stopped = {"stopped_at": ruling.stopped_at} if ruling.stopped_at is not None else {}
    expect = {"verdict": ruling.verdict, **stopped, "chains": ruling.chains, **ruling.final}
    kept = {key: value for key, value in data.items() if key not in (*TEXTS, "tags", "ruleset")}
    return {"ruleset": _ruleset(ruling.game, folder), **kept, "expect": expect}


def _ruleset(game: Game, folder: Path) -> str:
    path = Path(game.ruleset.paths[-1]).resolve()
    known = known_rulesets().get(game.name)
    if known and known.resolve() == path:
        return game.name
    return "./" + Path(os.path.relpath(path, folder.resolve())).as_posix()


def as_yaml(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)


def save(data: dict[str, Any], path: Path, *, replace: bool = False) -> None:
    """Write a scenario. An existing file is kept unless *replace*."""
    text = as_yaml(data)
    try:
        with path.open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(Place(str(path)), "it exists already. Give another name.") from None
    except (OSError, ValueError) as error:
        raise InputError(Place(str(path)), f"cannot be written: {getattr(error, 'strerror', error)}.") from None
