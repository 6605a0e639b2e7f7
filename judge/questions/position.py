"""The exact moment at which a line of play stands, as data for a link.

A scenario says which plays were made, but not how often the players have passed since, nor which choice is open. A
position adds that. It holds the moves that were made, each under a key made from its words, so that a change to a card
can never turn one move into another. Where they no longer fit, under another era say, its windows are passed again.
"""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.questions.moves import Move
from judge.questions.session import Session
from judge.rulebook.errors import InputError

MAX_MOVES = 1000
PASS_ON = "pass-on"
"""In place of a move: both players pass until the game is at rest, or someone has to choose."""
_MOST_PASSES = 60


class Position(NamedTuple):
    """`moves` were made after the plays `given`. `windows` are those passed since the last play, then the present."""

    given: list[Any]
    moves: list[str]
    windows: list[str]

    @classmethod
    def read(cls, data: Any) -> Position | None:
        if data is None:
            return None
        parts = [data.get(key) for key in cls._fields] if isinstance(data, Mapping) else [None]
        lists = [each for each in parts if isinstance(each, list) and len(each) <= MAX_MOVES]
        if len(lists) < len(cls._fields) or not all(isinstance(each, str) for each in (*lists[1], *lists[2])):
            raise InputError(None, "the position is damaged.")
        return cls(*lists)


class Later(NamedTuple):
    """A move that is offered once the players have passed. `keys` are those of the passes, and then its own."""

    move: Move
    keys: list[str]


def keys_of(moves: Sequence[Move]) -> list[str]:
    keys, seen = [], Counter[str]()
    for move in moves:
        key = f"{zlib.crc32(f'{move.point} {move.text}'.encode(errors='replace')):08x}"
        keys.append(f"{key}.{seen[key]}" if seen[key] else key)
        seen[key] += 1
    return keys


def _window(move: Move) -> str:
    return f"{move.player} {move.where}"


class Line:
    """A session that remembers the key of each move, so that a tap costs one move and not the whole line."""

    def __init__(self, game: Game, data: Mapping[str, Any], *, every_window: bool = False) -> None:
        self.session = Session(game, data, every_window=every_window)
        self.keys: list[str] = []
        self._scripts = [self.session.position]

    @property
    def is_broken(self) -> bool:
        """Whether an error left the session half way through a move."""
        return self.session.position != self._scripts[-1]

    @property
    def passing(self) -> Move | None:
        """The pass, unless the game is at rest or someone has to act."""
        moves = () if self.session.at_rest else self.session.moves
        return next((move for move in moves if move.kind == "pass"), None)

    def position(self) -> Position:
        session = self.session
        since = takewhile(lambda move: move.kind not in ("play", "phase"), reversed(session.position))
        passed = [_window(move) for move in since if move.kind == "pass"][::-1][-_MOST_PASSES:]
        now = _window(session.moves[0]) if session.moves and not session.at_rest else "at rest"
        given = session.data.get("play")
        return Position(given if isinstance(given, list) else [given] * bool(given), list(self.keys), [*passed, now])

    def make(self, move: int | str) -> bool:
        """Make the move with this key or number, or `PASS_ON`, if it is offered."""
        moves = self.session.moves
        keys = keys_of(moves)
        if move == PASS_ON:
            for _ in self._passes():
                pass
        elif move in keys or move in range(len(moves)):
            index = keys.index(move) if isinstance(move, str) else move
            self.session.take(moves[index])
            self.keys.append(keys[index])
            self._scripts.append(self.session.position)
        else:
            return False
        return True

    def keep(self, count: int) -> None:
        """Take back all but the first *count* moves."""
        if count < len(self.keys):
            del self.keys[count:], self._scripts[count + 1 :]
            self.session.go_to(self._scripts[-1])

    def follow(self, keys: Sequence[str]) -> bool:
        """Stand after these moves and no others, if each is offered."""
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(self.keys, keys, strict=False))))
        self.keep(shared)
        return all(map(self.make, keys[shared:]))

    def pass_through(self, windows: Sequence[str]) -> None:
        """From the scenario's own plays, pass to the last of *windows*; if it never comes, to just after the others."""
        self.keep(0)
        left, count = list(windows), 0
        for passing in self._passes() if left else ():
            if (here := _window(passing)) in left:
                del left[: left.index(here) + 1]
                count = len(self.keys) + bool(left)
            if not left:
                break
        self.keep(len(self.keys) if left[-1:] == ["at rest"] else count)

    def later(self) -> list[Later]:
        """What is not offered now, but would be if the players passed: each at its first chance."""
        start, seen, found = len(self.keys), {move.text for move in self.session.moves}, []

        def look() -> None:
            moves = self.session.moves
            for key, move in zip(keys_of(moves), moves, strict=True):
                if move.kind in ("play", "phase") and move.text not in seen:
                    seen.add(move.text)
                    found.append(Later(move, [*self.keys[start:], key]))

        for _ in self._passes():
            look()
        look()
        self.keep(start)
        return found

    def _passes(self) -> Iterator[Move]:
        """Each pass, just before it is made."""
        for _ in range(MAX_MOVES):
            if (passing := self.passing) is None:
                return
            yield passing
            self.make(self.session.moves.index(passing))
