"""The ways in which a line plays out, by the choices that nobody told."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from judge.questions.ask.lines import TOLD, Line
from judge.questions.ask.story import Story, Thing, able, does
from judge.questions.moves import Move
from judge.questions.staging.filler_cards import without
from judge.questions.staging.playing import completions, decided_in, picks_of
from judge.questions.staging.sketch import Data, Piece
from judge.rulebook.yamlfile import listed
from judge.scenario.answers import Answer, answer_to, mentioned
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out

MAX_BOARDS = 300
"""How many boards are played for one question, under one ruleset."""
_MOST_WAYS = 8
_HARMS = ("destroy", "banish", "bounce", "spin")
_CHANCES = ("won", "lost", "heads", "tails", *"123456")


class OutOfBoards(Exception):  # noqa: N818
    pass


class Played(NamedTuple):
    """`choices` are the moves that were made where there were several."""

    line: Line
    data: Data
    ruling: Ruling
    choices: tuple[Move, ...] = ()

    def answer(self, asks: Any) -> Answer:
        return answer_to(self.ruling, self.line.sketch.written(asks))

    def touches(self, doer: Thing, thing: Thing) -> bool:
        """Whether the *doer* picks the other card, is chained to it, or does anything to it."""
        if thing not in self.line.pieces:
            return False
        name, other = self.line.piece(doer).name, self.line.piece(thing).name
        for step in self.ruling.steps:
            is_own = name in (step.actor and step.actor.source.name, getattr(step.facts.get("card"), "name", None))
            if is_own and any(card.name == other for card in mentioned(step)):
                return True
        return False


class Player:
    """Plays the lines of one `story`, and counts them."""

    def __init__(self, story: Story, boards: int = 0) -> None:
        self.story, self.game, self.boards = story, story.game, boards

    def ways(self, line: Line, willing: Thing | None = None) -> Iterator[Played]:
        """Those that fit what was told. A trigger may be used or not, but that of the *willing* card is used."""
        line = line.whole(self.story)
        while (ruling := self.ruled(line.data())) and (sketch := decided_in(line.sketch, ruling)):
            line = line.on(sketch)
        first = line.data()
        for data, choices in self._completions(line, willing) if line.is_as_told(self.story) else ():
            played = Played(line, data, ruling if data == first else self.ruled(data), choices)
            is_ruled = played.ruling.verdict in ("legal", "illegal")
            if is_ruled and all(played.answer(each).holds is not False for each in (*line.checks, *line.hoped)):
                yield played

    def ruled(self, data: Data) -> Ruling:
        self.boards += 1
        if self.boards > MAX_BOARDS:
            raise OutOfBoards(f"the search reached its bound of {MAX_BOARDS} boards")
        return play_out(from_data(data), self.game)

    def smallest(self, way: Played, holds: Callable[[Played], bool], willing: Thing | None) -> Played:
        """With every filler gone that it can do without."""
        for piece in reversed([each for each in way.line.sketch.pieces if each.role not in ("", TOLD, "tool")]):
            if not way.line.sketch.has_played(piece) and self.boards < MAX_BOARDS - 2 * _MOST_WAYS:
                smaller = self.ways(way.line.on(without(way.line.sketch, piece)), willing)
                way = next(filter(holds, smaller), way)
        return way

    def _completions(self, line: Line, willing: Thing | None) -> Iterator[tuple[Data, tuple[Move, ...]]]:
        aims = (
            each for each in self.story.claims if each.verb == "use" and {each.doer, each.patient} <= line.pieces.keys()
        )
        meant = [(line.piece(each.doer).name, line.piece(each.patient)) for each in aims if each.doer and each.patient]
        ways = completions(line.sketch, line.data(), lambda moves: _worth_trying(moves, line, willing, meant))
        return islice(ways, _MOST_WAYS)


def _worth_trying(moves: list[Move], line: Line, willing: Thing | None, meant: list[tuple[str, Piece]]) -> list[Move]:
    """One move for each set of told cards that can be picked, and none that harms one's own unless that is *meant*."""
    told = {str(line.sketch.written(each.ref)): each for each in line.sketch.pieces if each.role in ("", TOLD)}
    told |= {each.name: each for each in line.sketch.named()}
    harmful = {e.face.name for e in line.pieces if e.face and any(does(x, deed) for x in able(e) for deed in _HARMS)}

    def is_idle(move: Move) -> bool:
        return move.kind == "pass" or "no" in move.names or (move.kind == "choice" and not move.names)

    def harms_own(move: Move) -> bool:
        aims = (told.get(str(each)) for each in (*move.names, *listed(move.play.get("target"))))
        own = [each for each in aims if each and each.side == move.player and (move.card, each) not in meant]
        return move.card in harmful and any(
            each.name == move.card or each.zone in line.sketch.game.field_zones for each in own
        )

    is_sure = bool(willing and willing.face and any(each.card == willing.face.name for each in moves))
    acts = sorted((each for each in moves if not is_idle(each)), key=lambda each: is_sure and not picks_of(each))
    kept = [each for each in acts if not harms_own(each)] or acts
    found: dict[object, Move] = {}
    for move in (*kept, *(each for each in moves if is_idle(each) and not (is_sure and kept))):
        named = frozenset(each for each in picks_of(move) if each in told or each in _CHANCES)
        found.setdefault((is_idle(move), move.card, move.effect, named), move)
    return list(found.values())
