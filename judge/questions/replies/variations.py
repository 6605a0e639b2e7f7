"""A stored board on one card, varied so that it holds another as well. The engine rules it afresh."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.questions.replies.stored import Stored
from judge.scenario.board import Setup

Data = dict[str, Any]
_KEPT = ("turn", "turn_number", "phase", "readings", "A", "B", "play")


def variations(game: Game, entry: Stored, card: str, keeping: list[str]) -> Iterator[Data]:
    """*card* in the place of each like card that is not among *keeping*, and in force on either side."""
    face, setup = game.face(card), Setup(game, entry.scenario().data)
    board = {key: entry.data[key] for key in _KEPT if key in entry.data}
    for name, other in setup.names.faces.items():
        if name not in keeping and other.kind and _is_like(face, other):
            yield _replaced(board, name, card, setup)
    if any(
        effect.grants or effect.mandatory for effect in face.effects if effect.zones and face.type.zone in effect.zones
    ):
        placed = card if face.type.zone == game.fighters else {"card": card, "position": "face-up"}
        for label in "BA":
            varied = deepcopy(board)
            side = varied[label] = varied.get(label) or {}
            held = side.get(face.type.zone) or []
            side[face.type.zone] = [*(held if isinstance(held, list) else [held]), placed]
            yield varied


def _is_like(face: Face, other: Face) -> bool:
    return (face.type.zone, face.type.deck, face.type.vanishes) == (
        other.type.zone,
        other.type.deck,
        other.type.vanishes,
    ) or (face.kind == other.kind and not other.effects)


def _replaced(value: Any, old: str, new: str, setup: Setup, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _replaced(item, old, new, setup, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, old, new, setup, key) for item in value]
    is_name = isinstance(value, str) and key not in ("turn", "phase", "at", "by", "position", "effect", "owner", "id")
    return new if is_name and setup.names.means(value, old) else value
