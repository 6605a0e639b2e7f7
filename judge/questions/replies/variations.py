"""A stored board, varied so that it holds a question's other cards as well. The engine rules it afresh."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import permutations
from typing import Any

from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.questions.replies.stored import Stored
from judge.scenario.board import Setup

Data = dict[str, Any]
_KEPT = ("turn", "turn_number", "phase", "readings", "A", "B", "play", "asks")
_NOT_NAMES = ("turn", "phase", "at", "position", "effect", "owner", "id", "of", "is", "count")
_MOST_SWAPS = 3
_PLAIN = 0.45
"""How like any monster one with no effect is: it is there only to be attacked, targeted or tributed."""


def board_of(data: Data) -> Data:
    return {key: data[key] for key in _KEPT if key in data}


def likeness(face: Face, other: Face) -> float:
    """From 0 to 1, by their type and by the kinds, moments and instructions of their effects."""
    if face.type.zone != other.type.zone or face.type.vanishes != other.type.vanishes:
        return 0
    mine, theirs = _traits(face), _traits(other)
    return len(mine & theirs) / len(mine | theirs)


def _traits(face: Face) -> set[object]:
    traits: set[object] = {face.kind, id(face.type), (face.type.deck, face.type.zone)}
    for effect in face.effects:
        traits |= {effect.kind, *effect.words, *((when.moment, when.about_self) for when in effect.when)}
        traits |= {pick.role for pick in effect.picks}
    return traits


def swapped(game: Game, entry: Stored, cards: Sequence[str], keeping: Sequence[str]) -> Iterator[Data]:
    """With *cards* in the places of those most like them, apart from any among *keeping*."""
    setup = Setup(game, entry.scenario().data)
    others = {name: face for name, face in setup.names.faces.items() if name not in keeping and face.kind}

    def fit(card: str, name: str) -> float:
        face, other = game.face(card), others[name]
        if not other.effects and face.type.zone == other.type.zone:
            return _PLAIN
        return likeness(face, other) * (face.type.deck == other.type.deck)

    ways = [(list(map(fit, cards, names)), names) for names in permutations(others, len(cards))]
    for fits, names in sorted(ways, key=lambda each: -sum(each[0]) * all(each[0]))[:_MOST_SWAPS]:
        board = board_of(entry.data)
        for card, name in zip(cards, names, strict=True):
            board = _replaced(board, name, card, setup)
        yield from [board] * all(fits)


def with_in_force(game: Game, entry: Stored, card: str) -> Iterator[Data]:
    """With *card* face-up on each side in turn, if it does anything just by being there."""
    face = game.face(card)
    if any(each.grants or each.mandatory for each in face.effects if each.zones and face.type.zone in each.zones):
        placed = card if face.type.zone == game.fighters else {"card": card, "position": "face-up"}
        for label in "BA":
            varied = deepcopy(board_of(entry.data))
            side = varied[label] = varied.get(label) or {}
            held = side.get(face.type.zone) or []
            side[face.type.zone] = [*(held if isinstance(held, list) else [held]), placed]
            yield varied


def _replaced(value: Any, old: str, new: str, setup: Setup, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _replaced(item, old, new, setup, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, old, new, setup, key) for item in value]
    is_name = isinstance(value, str) and key not in _NOT_NAMES and value not in ("A", "B")
    is_word = key in ("asks", "play", "by") and value in (
        "legal",
        "order",
        "outcome",
        "resolve",
        "battle",
        "effect",
        "cost",
    )
    return new if is_name and not is_word and setup.names.means(value, old) else value
