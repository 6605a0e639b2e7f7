"""A board and its plays in the making. Nothing changes one: each step gives a new sketch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from judge.engine.state.definitions import Face
from judge.engine.state.game import Game
from judge.rulebook.errors import unknown
from judge.scenario import unmodelled

Data: TypeAlias = dict[str, Any]
BLANKS = 10
"""The unknown cards on top of a deck that has known ones in it."""


def other(side: str) -> str:
    return "B" if side == "A" else "A"


class Ref(NamedTuple):
    """A piece, where a play names it."""

    key: int


@dataclass(frozen=True)
class Piece:
    """One card. A filler has a `definition`, and a `role` that says why it is there, such as `target` or `foe`.

    `state` holds further keys of its entry on the board, such as `position`, and `wanted` what a filler was made to be.
    """

    key: int
    name: str
    side: str
    zone: str
    definition: Mapping[str, Any] | None = None
    role: str = ""
    state: Mapping[str, Any] = field(default_factory=dict)
    wanted: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ref(self) -> Ref:
        return Ref(self.key)

    @property
    def is_filler(self) -> bool:
        return bool(self.role)


@dataclass(frozen=True)
class Sketch:
    """`sides` holds what is stated of a player beside their cards, such as `life` or the size of a deck.

    `reached` is whose turn and which phase it is after the plays, where they have been played to find out.
    """

    game: Game
    turn: str = "A"
    phase: str | None = None
    pieces: tuple[Piece, ...] = ()
    plays: tuple[Mapping[str, Any] | str, ...] = ()
    sides: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    more: Mapping[str, Any] = field(default_factory=dict)
    reached: tuple[str, str] | None = None

    def put(
        self, name: str, side: str, zone: str, definition: Mapping[str, Any] | None = None, role: str = "", **state: Any
    ) -> tuple[Sketch, Piece]:
        piece = Piece(max((each.key for each in self.pieces), default=0) + 1, name, side, zone, definition, role, state)
        return replace(self, pieces=(*self.pieces, piece)), piece

    def __getitem__(self, ref: Ref | Piece) -> Piece:
        return next(each for each in self.pieces if each.key == ref.key)

    def changed(self, piece: Piece, **changes: Any) -> Sketch:
        return replace(self, pieces=tuple(replace(e, **changes) if e.key == piece.key else e for e in self.pieces))

    def stated(self, piece: Piece, **state: Any) -> Sketch:
        return self.changed(piece, state={**self[piece].state, **state})

    def without(self, piece: Piece) -> Sketch:
        """A play that is made with it goes too; one that only picks it no longer does."""
        plays = [
            play
            if isinstance(play, str)
            else {key: kept for key, value in play.items() if (kept := _dropped(value, piece.ref))}
            for play in self.plays
            if isinstance(play, str) or next(iter(play.values())) != piece.ref
        ]
        pieces = [each for each in self.pieces if piece.ref not in (each.ref, each.state.get("attached_to"))]
        return replace(self, pieces=tuple(pieces), plays=tuple(plays))

    def merged(self, filler: Piece, piece: Piece) -> Sketch:
        """*filler* goes, and the plays pick *piece* in its place."""
        plays = tuple(_written(each, {filler.key: piece.ref}) for each in self.plays)
        return replace(self, plays=plays).without(filler)

    def then(self, *plays: Mapping[str, Any] | str) -> Sketch:
        """An activation that follows one on the way to a phase is held to the same point, or it would wait for that."""
        made = list(self.plays)
        for play in plays:
            on_the_way = next((each for each in reversed(made) if isinstance(each, str) or "at" not in each), "")
            last = made[-1] if made and not isinstance(on_the_way, str) and "phase" in on_the_way else ""
            if not isinstance(play, str) and not isinstance(last, str) and "activate" in play and "at" in last:
                play = {**play, "at": play.get("at", last["at"])}
            made.append(play)
        return replace(self, plays=tuple(made))

    def has_played(self, piece: Piece) -> bool:
        """Whether a play names it, so that it may no longer be where it began."""
        return any(piece.ref in refs_in(play) for play in self.plays)

    @property
    def whose_turn(self) -> str:
        return self.reached[0] if self.reached else self.turn

    def in_phase(self, phase: str | None, turn: str | None = None) -> Sketch | None:
        """Play starts there or, after earlier plays, goes on to there: into a later turn only if `reached` is known."""
        if not self.plays:
            return replace(self, phase=phase or self.phase, turn=turn or self.turn)
        gone_to = (play["phase"] for play in reversed(self.plays) if isinstance(play, Mapping) and "phase" in play)
        now = self.reached[1] if self.reached else next(gone_to, None) or self.phase or main_phase(self.game)
        order, slow = list(self.game.book.phases), slow_phases(self.game)
        if turn not in (None, self.whose_turn):
            if not self.reached:
                return None
            begun = replace(self.then({"phase": order[0]}), reached=(other(self.whose_turn), order[0]))
            return begun.in_phase(phase or slow[0])
        ahead = [each for each in (slow if phase == slow[0] else [phase or now]) if each in order[order.index(now) :]]
        if not ahead:
            passed = self.in_phase(order[0], other(self.whose_turn))
            return passed and passed.in_phase(phase, self.whose_turn)
        reached = self.reached and (self.whose_turn, ahead[0])
        return self if ahead[0] == now else replace(self.then({"phase": ahead[0]}), reached=reached)

    def with_side(self, side: str, **stated: Any) -> Sketch:
        return replace(self, sides={**self.sides, side: {**self.sides.get(side, {}), **stated}})

    def named(self) -> Iterator[Piece]:
        return (each for each in self.pieces if not each.is_filler)

    def called(self) -> dict[int, str]:
        """By its key, what the scenario calls each piece."""
        copies = Counter(each.name for each in self.pieces)
        return {each.key: each.name if copies[each.name] == 1 else f"c{each.key}" for each in self.pieces}

    def written(self, value: Any) -> Any:
        """*value* with each `Ref` in it as the scenario names that card."""
        return _written(value, self.called())

    def data(self) -> Data:
        """The scenario. A card has an `id` only where its name would not tell it from another."""
        called = self.called()
        data: Data = {"ruleset": self.game.name, **self.more}
        data |= {"turn": self.turn} if self.turn != "A" else {}
        data |= {"phase": self.phase} if self.phase not in (None, main_phase(self.game)) else {}
        for side in "AB":
            zones: Data = {}
            for piece in (each for each in self.pieces if each.side == side):
                entry = {"card": piece.name, **_written(piece.state, called)}
                entry |= {"id": called[piece.key]} if called[piece.key] != piece.name else {}
                entry |= {"define": dict(piece.definition)} if piece.definition else {}
                zones.setdefault(piece.zone, []).append(entry if len(entry) > 1 else piece.name)
            stated = dict(self.sides.get(side, {}))
            for deck in zones.keys() & set(self.game.decks):
                blanks = max(0, stated.pop(deck) - len(zones[deck])) if deck in stated else BLANKS
                on_top = not self.game.book.zones[deck].draws  # such a deck is taken from, and not searched
                zones[deck] = [*zones[deck], blanks] if on_top else [blanks, *zones[deck]]
            data |= {side: stated | zones} if stated or zones else {}
        return data | {"play": [_written(play, called) for play in self.plays]}


@cache
def is_playable(game: Game, name: str) -> bool:
    """The card of that full name is defined, or needs no definition."""
    return name in game.ruleset.cards or bool((printed := game.ruleset.printed(name)) and printed.is_effectless)


def face_named(game: Game, name: str) -> Face:
    """A defined card, a stand-in, or one of the table that has no effects. Any other is refused."""
    ruleset = game.ruleset
    if known := ruleset.card_named(name) or ruleset.stand_in_named(name):
        return game.face(known)
    if not (printed := ruleset.printed(name)):
        raise unknown("card", name, ruleset.pool.near(name), None)
    if not printed.is_effectless:
        raise unmodelled.refusal(game, printed)
    return unmodelled.printed_face(game, printed)


@cache
def slow_phases(game: Game) -> list[str]:
    """Those in which slow cards are played."""
    phases = {node.point.phase for node in game.nodes.values() if "slow" in node.admits}
    return [each for each in game.book.phases if each in phases] or list(game.book.phases)


def main_phase(game: Game) -> str:
    return slow_phases(game)[0]


def attack_phase(game: Game) -> str | None:
    return next((node.point.phase for node in game.nodes.values() if "attack" in node.admits), None)


def refs_in(play: Mapping[str, Any] | str) -> list[Ref]:
    """The card that is played, and then those that are picked."""
    values = () if isinstance(play, str) else play.values()
    return [each for value in values for each in (value if type(value) is list else [value]) if type(each) is Ref]


def _dropped(value: Any, ref: Ref) -> Any:
    return [each for each in value if each != ref] if isinstance(value, list) else None if value == ref else value


def _written(value: Any, called: Mapping[int, Any]) -> Any:
    if isinstance(value, Ref):
        return called.get(value.key, value)
    if isinstance(value, Mapping):
        return {key: _written(item, called) for key, item in value.items()}
    if isinstance(value, list):
        items = [_written(each, called) for each in value]
        return items[0] if len(items) == 1 else items
    return value
