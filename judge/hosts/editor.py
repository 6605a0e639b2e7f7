"""What the board editor shows, as plain data: a line of play with its next moves, its refusals and its ruling."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from judge.engine.state.decisions import Window
from judge.engine.state.game import Game
from judge.publish.replay import frame
from judge.questions.moves import Move, refusals
from judge.questions.position import MAX_MOVES, Line, Position, keys_of
from judge.questions.session import Session, plain
from judge.regression.yamltext import document
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import Map, listed
from judge.scenario.answers import answer
from judge.scenario.board import Setup
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out, rule
from judge.wording import plays
from judge.wording.changes import changes
from judge.wording.headline import headline
from judge.wording.rulings import account
from judge.wording.sentences import Narrator

BACK = "back"
"""As the only move: the last one is taken back, or else the scenario's last play."""
_CLAIMS = ("asks", "expect", "question")


class Editor:
    def __init__(self, games: Mapping[str, Game]) -> None:
        self._games = games
        self._lines: dict[str, Line] = {}

    def view(
        self,
        game: Game,
        data: Map,
        moves: Sequence[Any],
        *,
        every_window: bool,
        position: Position | None = None,
        why_not: bool = False,
    ) -> dict[str, Any]:
        """The scenario *data* at *position*, or else after its own plays, and then after *moves*.

        The `scenario` and `position` of the answer lead to the same view again. With *why_not*, `now.earlier` has the
        activations that were refused in the windows since the last play.

        A scenario with a fault is still given back, so that it can be mended: `start` is null if the board is at fault,
        and `now` if the board or a play is.
        """
        if len(moves) > MAX_MOVES or any(type(move) not in (int, str) for move in moves):
            raise InputError(None, f'"moves" must be at most {MAX_MOVES:,} move numbers or keys.')
        written = plain(data) | {"ruleset": game.name}
        ruling = rule(from_data(written), game)
        is_back = list(moves) == [BACK]
        line = None if ruling.error and (is_back or not moves) else self._line(game, written, position, every_window)
        if is_back and not (line and line.keys):
            shorter = from_data(_with_plays(written, listed(written.get("play"))[:-1])).data
            return self.view(game, shorter, [], every_window=every_window, position=position, why_not=why_not)
        if line and moves:
            _make(line, moves)
            written, position = _with_plays(written, line.session.plays()), line.position()
            ruling = rule(from_data(written), game)
        start = None
        try:
            start = as_objects(frame(Setup(game, data).duel))
        except InputError as error:
            ruling.error = error
        return {
            "scenario": written,
            "position": position and plain(position._asdict()),
            "yaml": document(written),
            "start": start,
            "now": line and _now(line, why_not),
            "ruling": told(ruling),
            "eras": self._eras(game, ruling),
        }

    def _line(self, game: Game, written: dict[str, Any], position: Position | None, every_window: bool) -> Line:
        if position:
            try:
                line = self._kept(game, _with_plays(written, position.given), every_window)
                is_there = line.follow(position.moves) and line.position().windows[-1:] == position.windows[-1:]
                if is_there and line.session.plays() == listed(written.get("play")):
                    return line
            except InputError:
                pass  # its plays name a card that has since been taken off the board
        line = self._kept(game, written, every_window)
        line.pass_through(position.windows if position else ())
        return line

    def _kept(self, game: Game, written: dict[str, Any], every_window: bool) -> Line:
        data = {key: value for key, value in written.items() if key not in _CLAIMS}
        key = json.dumps([data, every_window])
        line = self._lines.get(key)
        if line is None or line.is_broken:
            line = Line(game, data, every_window=every_window)
        self._lines = dict([*self._lines.items()][-1:]) | {key: line}
        return line

    def _eras(self, game: Game, ruling: Ruling) -> list[dict[str, Any]]:
        """How the same plays go under each ruleset of this game. One that `differs` has what it `says`."""
        found = []
        for era in self._games.values():
            if era.ruleset.lineage[0] == game.ruleset.lineage[0]:
                other = ruling if era is game or ruling.scenario.error else play_out(ruling.scenario, era)
                differs = (other.outcome(), answer(other).holds) != (ruling.outcome(), answer(ruling).holds)
                says = _difference(other, ruling) if differs else None
                found.append({"name": era.name, "verdict": other.verdict, "differs": differs, "says": says})
        return found


def _with_plays(written: dict[str, Any], line: list[Any]) -> dict[str, Any]:
    """What a scenario asks and expects was written for its own plays."""
    if line == listed(written.get("play")):
        return written
    kept = {key: value for key, value in written.items() if key not in (*_CLAIMS, "play")}
    return kept | ({"play": line} if line else {})


def _make(line: Line, moves: Sequence[Any]) -> None:
    if list(moves) == [BACK]:
        line.keep(len(line.keys) - 1)
        return
    for number, move in enumerate(moves, 1):
        if not line.make(move):
            raise InputError(None, f"move {number} is not one of those that the engine offers there.")
    if len(line.keys) > MAX_MOVES:
        raise InputError(None, f"past the limit of {MAX_MOVES:,} moves in a line.")


def _difference(other: Ruling, own: Ruling) -> str:
    """Its headline; and if that is the same, what else it changes on the board."""
    said = headline(other).text
    if other.error or own.error or said != headline(own).text:
        return said
    shared = changes(own)
    rest = [each for each in changes(other) if each not in shared]
    chains = "; ".join(", then ".join(chain) for chain in other.chains) or "none"
    return f"{said} {'; '.join(rest) if rest else f'Its chains: {chains}'}."


def _now(line: Line, why_not: bool) -> dict[str, Any]:
    session, timing = line.session, line.session.game.book.timing

    def offered(move: Move, keys: list[str]) -> dict[str, Any]:
        return {"text": move.text, "kind": move.kind, "late": move.late, "player": move.player, "keys": keys}

    later = [offered(move, keys) | {"at": move.point and timing[move.point].title} for move, keys in line.later()]
    earlier: list[dict[str, Any]] = []
    if why_not:
        session.revisit(lambda window: earlier.extend(_refused(session, window, only="activate")))
    duel, decision = session.duel, session.decision
    return {
        "board": as_objects(frame(duel)),
        "point": duel.node and {"id": duel.node.id, "title": duel.node.point.title},
        "player": session.player,
        "winner": duel.winner,
        "at_rest": session.at_rest,
        "made": len(line.keys),
        "moves": [offered(move, [key]) for move, key in zip(session.moves, keys_of(session.moves), strict=True)],
        "later": later,
        "may_pass_on": line.passing is not None,
        "refused": _refused(session, decision) if type(decision) is Window else [],
        "earlier": earlier,
    }


def _refused(session: Session, window: Window, only: str | None = None) -> list[dict[str, Any]]:
    """`plays` is the line with this `play` tried in this very window, so that its ruling can be shown and shared."""
    narrator, found = Narrator(session.game, session.duel), []
    for act, why in refusals(window):
        if only in (None, act.verb):
            tried = session.plays_trying(act)
            found.append(
                {
                    "text": plays.cannot(act),
                    "why": narrator.because(why),
                    "at": window.node.point.title,
                    "rules": session.game.ruleset.cite([why.kind, *why.cites], window.node.id, None, act.duel.readings),
                    "play": tried and tried[-1],
                    "plays": tried,
                }
            )
    return found


def told(ruling: Ruling) -> dict[str, Any]:
    """`tone` is the verdict whose colour it takes: `none` for an outcome that is no yes, no or depends."""
    said = account(ruling)
    is_plain = said.tone == "legal" and not said.headline.answer
    return {
        "verdict": "error" if ruling.error else ruling.verdict,
        "tone": "none" if ruling.error else "incomplete" if said.depends_on else "none" if is_plain else said.tone,
        "answer": ruling.error.cause if ruling.error else said.answer,
        "lead": "" if ruling.error else said.headline.lead,
        "because": said.headline.to_json()["because"],
        "groups": [asdict(group) for group in said.groups if group.lines],
        "changes": said.changes,
        "depends_on": said.depends_on,
        "warnings": said.warnings + said.cautions,
    }


def as_objects(value: Any) -> Any:
    """Named tuples as JSON objects."""
    if hasattr(value, "_asdict"):
        return {key: as_objects(item) for key, item in value._asdict().items()}
    return [as_objects(item) for item in value] if isinstance(value, tuple) else value
