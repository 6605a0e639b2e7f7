"""Every way that a situation can end: a search over a session's moves, shortest lines first."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from judge.engine.state.decisions import Choice, Window
from judge.engine.state.game import Game
from judge.questions.moves import Move
from judge.questions.session import Session
from judge.scenario.board import board_key
from judge.scenario.choices import BY_CHANCE, Stop
from judge.wording.sentences import Narrator

MAX_LINES = 5000
"""The lines that a search tries unless it is told otherwise."""
_MOST_WAYS = 3
"""Most windows of a line are passed, so the ways to make a play are listed only once it is made."""
_CHANCE = "chance"
_OTHER = {"A": "B", "B": "A"}


@dataclass(slots=True)
class Outcome:
    """A final board, with the shortest line that gives it. `run` has ruled `play` to be legal and to give `final`."""

    play: list[Any]
    final: dict[str, Any]
    moves: list[dict[str, Any]]


@dataclass(slots=True)
class Exploration:
    """`complete` is False if some ending may be missing, and `reason` then says why.

    `survives` says for each player whether they can stay in the duel whatever the other does, with all cards in view;
    None if that hangs on chance or on lines that were not tried.
    """

    ruleset: str
    limit: int
    start: dict[str, Any]
    outcomes: list[Outcome] = field(default_factory=list)
    complete: bool = True
    verdict: str = "legal"
    reason: str | None = None
    lines: int = 0
    survives: dict[str, bool | None] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        keys = ("ruleset", "verdict", "complete", "reason", "limit", "lines", "survives")
        outcomes = [{"play": each.play, "final": each.final, "moves": each.moves} for each in self.outcomes]
        return {**{key: getattr(self, key) for key in keys}, "outcomes": outcomes}


@dataclass(slots=True, eq=False)
class _Fork:
    """A decision of `player`, with a place for each way on: another fork, the winner, or None while that is unknown."""

    player: str
    ways: list[_Fork | str | None]


def explore(
    game: Game,
    data: Mapping[str, Any],
    limit: int = MAX_LINES,
    *,
    pending_only: bool = False,
    merge: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> Exploration:
    """Go on from the plays of the scenario *data* in every way, until the game is at rest or over, for *limit* lines.

    With *pending_only* a line ends as soon as no chain, summon or attack is under way. Lines that meet in the same
    state are followed once if *merge*. *progress* is told how many lines have been tried and how many are waiting.
    """
    return _Search(Session(game, data, on_the_way=True, most_ways=_MOST_WAYS), limit, pending_only, merge).run(progress)


class _Search:
    def __init__(self, session: Session, limit: int, pending_only: bool, merge: bool) -> None:
        self.session, self.pending_only, self.merge = session, pending_only, merge
        self.result = Exploration(session.game.name, limit, session.opening)
        self.root = _Fork(_CHANCE, [None])
        self.forks = [self.root]
        self.queue: deque[tuple[tuple[Move, ...], _Fork, int]] = deque([(session.position, self.root, 0)])
        self.met: dict[Hashable, dict[Hashable, _Fork]] = {}  # by the two parts of a session's key
        self.found: dict[object, Outcome] = {}
        self.unwritten: set[object] = set()
        self.stop: Stop | None = None
        self.stopped_as = ""
        self.gap: str | None = None

    def run(self, progress: Callable[[int, int], None] | None) -> Exploration:
        result = self.result
        while self.queue and result.lines < result.limit:
            # Once more lines are waiting than the limit has room for, those that branch off later are never tried.
            self.session.briefly = result.lines + len(self.queue) > result.limit
            position, fork, index = self.queue.popleft()
            self.session.go_to(position)
            self._follow(fork, index)
            result.lines += 1
            if progress:
                progress(result.lines, len(self.queue))
        result.outcomes = list(self.found.values())
        if self.queue:
            self.gap = f"The search stopped at its limit of {result.limit:,} lines."
        elif missing := len(self.unwritten - set(self.found)):
            self.gap = f"{missing} more final board(s) can come about, by choices that no play of a scenario can state."
        result.complete, result.reason = self.gap is None, self.gap
        if self.stop and not self.found and not self.queue:
            result.verdict, result.reason = self.stop.verdict, self.stopped_as
        result.survives = {player: self._survives(player) for player in _OTHER}
        return result

    def _follow(self, fork: _Fork, index: int) -> None:
        """Go on by passing, or by the first answer where nobody may pass, and leave the other ways for later."""
        session = self.session
        while session.moves and not session.at_rest:
            key = session.key() if self.merge else None
            met = self.met.setdefault(key[0], {}) if key else {}
            if key and met and (session.briefly or key[1] in met):
                fork.ways[index] = met.get(key[1]) or next(iter(met.values()))
                return
            moves = self._moves()
            decision = session.decision
            by_chance = type(decision) is Choice and decision.kind in BY_CHANCE
            self.forks.append(_Fork(_CHANCE if by_chance else moves[0].player, [None] * len(moves)))
            fork.ways[index] = self.forks[-1]
            fork = self.forks[-1]
            if key:
                met[key[1]] = fork
            index, position = len(moves) - 1 if moves[-1].kind == "pass" else 0, session.position
            self.queue += [((*position, move), fork, at) for at, move in enumerate(moves) if at != index]
            session.take(moves[index])
        fork.ways[index] = self._end()

    def _moves(self) -> list[Move]:
        session, decision = self.session, self.session.decision
        may_pass = session.moves[-1].kind == "pass"
        if self.pending_only and may_pass and type(decision) is Window and self._is_settled(decision):
            return session.moves[-1:]
        return [move for move in session.moves if not move.late] or session.moves

    def _is_settled(self, window: Window) -> bool:
        """Nothing is under way, and nothing has just happened that a card could answer."""
        return window.node.point.rests and not (window.duel.chain or window.duel.recent or window.offered)

    def _end(self) -> str | None:
        """Record the board where the line has ended, and give its winner: "" for nobody, None if it is no ending."""
        session = self.session
        if stop := session.stop:
            if stop.verdict == "incomplete":
                self.gap = self._told(stop)
            if self.stop is None:
                self.stop, self.stopped_as = stop, self._told(stop)
            return None
        key = board_key(session.board())
        if key not in self.found:
            ruling = session.ruling()
            if ruling.verdict == "legal" and ruling.final and board_key(ruling.final) == key:
                made = (move for move in session.position if (move.chosen or move.summary) and not move.unfinished)
                moves = [
                    {"point": each.point, "text": each.summary or each.text} for each in made if each.kind != "pass"
                ]
                self.found[key] = Outcome(session.plays(), ruling.final, moves)
            else:
                self.unwritten.add(key)
        return session.duel.winner or ""

    def _told(self, stop: Stop) -> str:
        return Narrator(self.session.game, self.session.duel).stopped(stop.why, stop.play)

    def _survives(self, player: str) -> bool | None:
        if self._can_force(_OTHER[player], {_OTHER[player], "draw"}):
            return False
        return True if self._can_force(player, {player, ""}) else None

    def _can_force(self, player: str, endings: set[str]) -> bool:
        """Whether *player* can bring about one of *endings* against both the other player and chance."""
        won: set[_Fork | str | None] = set(endings)
        count = -1
        while count != len(won):
            count = len(won)
            for fork in reversed(self.forks):
                if fork not in won and (any if fork.player == player else all)(way in won for way in fork.ways):
                    won.add(fork)
        return self.root in won
