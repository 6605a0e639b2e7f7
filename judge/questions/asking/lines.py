"""A board that fits a story so far, and the ways in which it plays out, by the choices that nobody told."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from judge.engine.state.decisions import Window
from judge.questions.asking.story import Story, Thing
from judge.questions.moves import Move
from judge.questions.session import Session
from judge.questions.staging.filler_cards import STRONG, WEAK, fill, strength
from judge.questions.staging.meetings import ready_to_trigger
from judge.questions.staging.sketch import Data, Piece, Ref, Sketch
from judge.rulebook.errors import InputError
from judge.scenario.answers import Answer, answer_to
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

MAX_BOARDS = 300
"""How many boards are played for one question, under one ruleset."""
_MOST_WAYS, _MOST_MOVES = 8, 60


class OutOfBoards(Exception):  # noqa: N818
    pass


@dataclass(frozen=True)
class Line:
    """`checks` are what was told, as `asks`. What is `hoped` was told too, but an answer to the last play may undo it.

    `cases` name what the question left open and this line takes for granted. `point` is where the last thing happened.
    """

    sketch: Sketch
    pieces: Mapping[Thing, Ref] = field(default_factory=dict)
    checks: tuple[Any, ...] = ()
    hoped: tuple[Any, ...] = ()
    cases: tuple[str, ...] = ()
    acted: tuple[Thing, ...] = ()
    point: str | None = None

    def piece(self, thing: Thing) -> Piece:
        return self.sketch[self.pieces[thing]]

    def on(self, sketch: Sketch, **changes: Any) -> Line:
        return replace(self, sketch=sketch, **changes)

    def having(self, thing: Thing, sketch: Sketch, piece: Piece) -> Line:
        """The *piece* is that thing, and is as it was said to be."""
        game, piece = sketch.game, sketch[piece]
        zone = zone_of(sketch, thing) if thing.zone else piece.zone
        state = {**piece.state, **thing.state} if zone in game.field_zones else {}
        if state.get("position") not in game.book.zones[zone].positions:
            state.pop("position", None)
        sketch = sketch.changed(piece, zone=zone, state=state, side=thing.side or piece.side, role="" if thing.face else "told")
        return self.on(sketch, pieces={**self.pieces, thing: piece.ref})

    def placed(self, thing: Thing, side: str = "B", wanted: Mapping[str, Any] | None = None) -> Line:
        """With the thing on the board: where it was said to be, or else on the field."""
        if thing in self.pieces:
            return self
        game, side, zone = self.sketch.game, thing.side or side, zone_of(self.sketch, thing)
        if thing.face is None:
            size = strength(game, STRONG if thing.size == "bigger" else WEAK) if thing.size else {}
            return self.having(thing, *fill(self.sketch, {**(wanted or {}), **size, **thing.wanted}, side, zone, "told"))
        state = {"position": "face-up"} if zone == game.supports and thing.face.type.stays else {}
        line = self.having(thing, *self.sketch.put(thing.face.name, side, zone, **state))
        return line.on(ready_to_trigger(line.sketch, line.piece(thing)))


def zone_of(sketch: Sketch, thing: Thing) -> str:
    game = sketch.game
    if thing.zone == "deck":
        return (thing.face and thing.face.type.deck) or game.draw_deck
    if thing.zone in (None, "field"):
        return game.supports if thing.is_fighter is False else game.fighters
    return next(zone for zone, role in game.role.items() if role == thing.zone)


class Played(NamedTuple):
    """`choices` are those that were made where there were several."""

    line: Line
    data: Data
    ruling: Ruling
    choices: tuple[str, ...] = ()

    def answer(self, asks: Any) -> Answer:
        return answer_to(self.ruling, self.line.sketch.written(asks))


class Player:
    """Plays the lines of one story, and counts them."""

    def __init__(self, story: Story) -> None:
        self.story, self.game, self.boards = story, story.game, 0

    def whole(self, line: Line) -> Line:
        """With all that was said to be there, and nothing else where that was said."""
        acting = {thing for each in self.story.claims for thing in (each.doer, each.patient, each.to, *each.using)}
        for thing in self.story.things:
            line = line if thing in acting else line.placed(thing)
        sketch = line.sketch
        for piece in (each for each in sketch.pieces if each.role not in ("", "told", "tool")):
            roles = {self.game.role[piece.zone], *(["field"] if piece.zone in self.game.field_zones else [])}
            sketch = sketch.without(piece) if any((piece.side, each) in self.story.closed for each in roles) else sketch
        for side, stated in self.story.sides.items():
            sketch = sketch.with_side(side, **stated)
        return line.on(replace(sketch, more={**sketch.more, "turn_number": 1}) if self.story.is_first_turn and not sketch.more else sketch)

    def ways(self, line: Line, willing: Thing | None = None) -> list[Played]:
        """Those that fit what was told. A trigger may be used or not, but that of the *willing* card is used."""
        line = self.whole(line)
        sure = {willing.face.name} if willing and willing.face else set()
        found = []
        for data, choices in self._completions(line, sure):
            played = Played(line, data, self.ruled(data), choices)
            is_ruled = played.ruling.verdict in ("legal", "illegal")
            if is_ruled and all(played.answer(each).holds is not False for each in (*line.checks, *line.hoped)):
                found.append(played)
        return found

    def ruled(self, data: Data) -> Ruling:
        self.boards += 1
        if self.boards > MAX_BOARDS:
            raise OutOfBoards
        return play_out(from_data(data), self.game)

    def _completions(self, line: Line, sure: set[str]) -> Iterator[tuple[Data, tuple[str, ...]]]:
        cards = {each.name for each in line.sketch.pieces if each.role in ("", "told")}

        def is_offer(window: Window) -> bool:
            return window.kind == "triggers" and any(act.source.name in cards for act in window.offered)

        data = line.sketch.data()
        try:
            session = Session(self.game, data, stops_at=is_offer)
        except InputError:
            return
        waiting: list[tuple[tuple[Move, ...], Move | None, tuple[str, ...]]] = [((), None, ())]
        for _ in range(_MOST_WAYS):
            if not waiting:
                return
            position, move, choices = waiting.pop(0)
            if move:
                session.go_to([*position, move])
            is_open = bool(move)
            for _ in range(_MOST_MOVES):
                if not session.moves or session.at_rest:
                    break
                decision = session.decision
                is_passed = isinstance(decision, Window) and not (is_offer(decision) or decision.forced or session.is_busy)
                moves = _worth_trying(session.moves, cards, sure, is_passed)
                is_open |= not is_passed
                if len(moves) > 1:
                    waiting += [(session.position, each, (*choices, each.text)) for each in moves[1:]]
                    choices = (*choices, moves[0].text)
                session.take(moves[0])
            yield session.scenario() if is_open else data, choices


def _worth_trying(moves: list[Move], cards: set[str], sure: set[str], is_passed: bool) -> list[Move]:
    """One move for each set of told cards that can be picked. Doing something comes before doing nothing."""
    passes = [each for each in moves if each.kind == "pass"]
    if is_passed and passes:
        return passes

    def is_idle(move: Move) -> bool:
        return move.kind == "pass" or "no" in move.names or (move.kind == "choice" and not move.names)

    found: dict[object, Move] = {}
    is_sure = any(each.card in sure for each in moves)
    for move in sorted(moves, key=is_idle):
        picks = str([*move.names, *(value for key, value in move.play.items() if key in ("target", "choose", "cost"))])
        named = frozenset(card for card in cards if card in picks)
        is_chance = any(each in picks for each in ("'won'", "'lost'", "'heads'", "'tails'")) or picks.strip("[]").isdigit()
        if not (is_idle(move) and is_sure and found):
            found.setdefault((is_idle(move), move.card, move.effect, named, picks if is_chance else ""), move)
    return list(found.values())
