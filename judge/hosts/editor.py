"""What the board editor shows, as plain data: a ruleset's parts, and a line of play with its next moves and ruling."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from judge.engine.state.decisions import Window
from judge.engine.state.game import Game
from judge.publish.markup import Slugs
from judge.publish.replay import frame
from judge.questions.moves import Move, Refused, exact_name
from judge.questions.session import Session, plain
from judge.regression.yamltext import document
from judge.rulebook.errors import InputError
from judge.rulebook.yamlfile import Map
from judge.scenario.board import Setup
from judge.scenario.reader import from_data
from judge.scenario.ruling import Ruling, play_out, rule
from judge.wording import plays
from judge.wording.phrases import stat_name
from judge.wording.rulings import account
from judge.wording.sentences import Narrator

MAX_MOVES = 1000
PASS_ON = "pass-on"
"""In place of a move's number: both players pass until the game is at rest, or someone has to choose."""


def catalogue(game: Game) -> dict[str, Any]:
    """What a board of this ruleset can hold."""
    book, ruleset = game.book, game.ruleset
    zones = [
        {"id": name, "title": _title(name), "role": zone.role, "positions": zone.positions, "holds": zone.holds}
        for name, zone in book.zones.items()
    ]
    readings = [
        {"id": name, "question": reading.question or name, "answers": list(reading.answers), "value": reading.value}
        for name, reading in book.readings.items()
    ]
    return {
        "name": game.name,
        "title": ruleset.title,
        "folder": Slugs().of(game.name),
        "family": ruleset.lineage[0],
        "has_passcodes": ruleset.cards.have_passcodes(),
        "phases": [(name, phase.title) for name, phase in book.phases.items()],
        "zones": zones,
        "resources": [(name, _title(name)) for name in book.resources],
        "stats": [(name, _title(stat_name(name))) for name in book.stats],
        "readings": readings,
        "cards": [_card(game, name) for name in (*ruleset.cards, *ruleset.stand_ins.examples())],
    }


def _title(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")


def _card(game: Game, name: str) -> dict[str, Any]:
    """`zone` is where the editor offers to put it. The definition is only read: compiling every card takes too long."""
    data = game.ruleset.cards.facts(name)
    kind = game.book.types.get(data.get("kind", ""))
    nicknames = game.ruleset.cards.nicknames(name)
    forms = [
        key for key, form in data.items() if isinstance(form, dict) and not form.keys().isdisjoint(game.book.stats)
    ]
    return {"name": name, "nicknames": nicknames, "kind": data.get("kind"), "zone": kind and kind.zone, "forms": forms}


class _Line:
    """A session that follows the moves of one request after another, so that a tap costs one move and not the line."""

    def __init__(self, game: Game, data: Map, every_window: bool) -> None:
        self.session = Session(game, data, every_window=every_window)
        self._moves: list[Any] = []
        self._positions = [self.session.position]

    def follow(self, moves: Sequence[Any]) -> None:
        shared = next(
            (index for index, (old, new) in enumerate(zip(self._moves, moves, strict=False)) if old != new),
            min(len(self._moves), len(moves)),
        )
        if shared < len(self._moves):
            del self._moves[shared:], self._positions[shared + 1 :]
            self.session.go_to(self._positions[-1])
        for move in moves[shared:]:
            self._make(move)
            self._moves.append(move)
            self._positions.append(self.session.position)

    def _make(self, move: Any) -> None:
        session = self.session
        if move == PASS_ON:
            while passing := _passing(session):
                session.take(passing)
        elif move in range(len(session.moves)):
            session.take(session.moves[move])
        else:
            raise InputError(None, f"move {len(self._moves) + 1} is not one of those that the engine offers there.")


def _passing(session: Session) -> Move | None:
    return None if session.at_rest else next((move for move in session.moves if move.kind == "pass"), None)


class Editor:
    def __init__(self, games: Mapping[str, Game]) -> None:
        self._games = games
        self._lines: dict[str, _Line] = {}

    def view(self, game: Game, data: Map, moves: Sequence[Any], *, every_window: bool) -> dict[str, Any]:
        """The scenario *data* after its own plays and then *moves*, each the number of one that was offered.

        A scenario with a fault is still given back, so that it can be mended: `start` is null if the board is at fault,
        and `now` if the board or a play is.
        """
        if len(moves) > MAX_MOVES or any(type(move) is not int and move != PASS_ON for move in moves):
            raise InputError(None, f'"moves" must be at most {MAX_MOVES:,} move numbers.')
        written = plain(data) | {"ruleset": game.name}
        start, now = None, None
        if moves:
            session = self._session(game, data, moves, every_window)
            written, now = session.scenario(), _now(session)
        ruling = rule(from_data(written), game)
        if not moves and not ruling.error:
            now = _now(self._session(game, data, moves, every_window))
        try:
            start = _plain(frame(Setup(game, data).duel))
        except InputError as error:
            ruling.error = error
        return {
            "scenario": written,
            "yaml": document(written),
            "start": start,
            "now": now,
            "ruling": _told(ruling),
            "eras": self._eras(game, ruling),
        }

    def _session(self, game: Game, data: Map, moves: Sequence[Any], every_window: bool) -> Session:
        key = json.dumps([game.name, data, every_window])
        line = self._lines.pop(key, None) or _Line(game, data, every_window)
        line.follow(moves)  # a line that fails half way is not kept
        self._lines = {key: line}
        return line.session

    def _eras(self, game: Game, ruling: Ruling) -> list[dict[str, Any]]:
        """How the same plays go under each ruleset of this game."""
        family = [each for each in self._games.values() if each.ruleset.lineage[0] == game.ruleset.lineage[0]]
        rulings = [
            ruling if each is game or ruling.scenario.error else play_out(ruling.scenario, each) for each in family
        ]
        return [
            {"name": era.name, "verdict": each.verdict, "differs": each.outcome() != ruling.outcome()}
            for era, each in zip(family, rulings, strict=True)
        ]


def _now(session: Session) -> dict[str, Any]:
    duel = session.duel
    narrator = Narrator(session.game, duel)
    return {
        "board": _plain(frame(duel)),
        "point": duel.node and {"id": duel.node.id, "title": duel.node.point.title},
        "player": session.player,
        "winner": duel.winner,
        "moves": [{"text": move.text, "kind": move.kind, "late": move.late} for move in session.moves],
        "may_pass_on": _passing(session) is not None,
        "refused": [_refused(session, narrator, each) for each in session.refusals()],
    }


def _refused(session: Session, narrator: Narrator, refused: Refused) -> dict[str, Any]:
    """`play` is the entry that a scenario would have for it, so that its ruling can be shown and shared."""
    assert type(session.decision) is Window
    (act, why), duel, point = refused, session.duel, session.decision.node.id
    play: dict[str, Any] = {act.verb: exact_name(duel, act.card) if act.card else act.mode}
    if act.verb == "activate" and act.effect and sum(bool(each.number) for each in act.source.face.effects) > 1:
        play["effect"] = act.effect_number
    return {
        "text": plays.cannot(act),
        "why": narrator.because(why),
        "rules": session.game.ruleset.cite([why.kind, *why.cites], point, None, duel.readings),
        "play": play | {"by": act.player.label, "at": point} if play[act.verb] else None,
    }


def _told(ruling: Ruling) -> dict[str, Any]:
    told = account(ruling)
    return {
        "verdict": "error" if ruling.error else ruling.verdict,
        "answer": ruling.error.cause if ruling.error else told.answer,
        "because": told.headline.to_json()["because"],
        "groups": [asdict(group) for group in told.groups if group.lines],
        "changes": told.changes,
        "depends_on": told.depends_on,
        "warnings": told.warnings + told.cautions,
    }


def _plain(value: Any) -> Any:
    """Named tuples as objects."""
    if hasattr(value, "_asdict"):
        return {key: _plain(item) for key, item in value._asdict().items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
