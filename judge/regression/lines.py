"""Plays a legal line by chance, with a liking for the cards and timing points that a change touches."""

from __future__ import annotations

from random import Random

from judge.engine.state.decisions import Window
from judge.questions.moves import Move
from judge.questions.session import Session
from judge.regression.changes import Cause

_MOST_PLAYS = 7
_VERBS = {"set": 0.2, "change_position": 0.2, "attack": 2.0}


def play_towards(session: Session, cause: Cause, chance: Random) -> None:
    """Where the change is to a timing point, players mostly hold their fast effects until they get there.

    A window whose plays depend on a changed setting is seldom passed, and a play made there is tied to it.
    """
    names = {change.name for change in cause}
    points = names & session.game.nodes.keys()
    choices = {change.name for change in cause if change.section in ("settings", "readings")}
    left, phases = chance.randint(2, _MOST_PLAYS), chance.choice((0, 0, 1, 2))
    while session.moves:
        moves = [move for move in session.moves if not move.late] or session.moves
        window = session.decision
        is_response = type(window) is Window and window.kind == "response"
        is_decided = is_response and not session.duel.chain and not choices.isdisjoint(session.duel.consulted)
        if session.at_rest:
            if len(moves) < 2 or left <= 0 or not (phases > 0 or (phases == 0 and not session.plays())):
                return
            phases -= 1
            move = moves[0] if chance.random() < 0.75 else chance.choice(moves[:-1])
        elif left <= 0 and moves[-1].kind == "pass":
            move = moves[-1]
        else:
            plays = [(move.verb, move.uid, move.effect) for move in moves]
            passing = 0.2 if is_decided else _passing(session, points)
            weights = [
                passing if move.kind == "pass" else _playing(move, names) / plays.count(play)
                for move, play in zip(moves, plays, strict=True)
            ]
            move = chance.choices(moves, weights)[0]
        move.late |= is_decided and move.kind == "play"
        if move.verb == "activate" and move.kind == "play" and type(window) is Window and window.node.id in points:
            move.play.setdefault("at", window.node.id)  # or the other ruleset may just take the play later
        left -= move.kind == "play"
        session.duel.consulted -= choices
        session.take(move)


def _playing(move: Move, names: set[str]) -> float:
    return _VERBS.get(move.verb or "", 1.0) * (3 if move.card in names else 1)


def _passing(session: Session, points: set[str]) -> float:
    window = session.decision
    if type(window) is not Window or window.kind != "response":
        return 0.1
    if window.node.id in points:
        return 0.2
    return 12.0 if points else 0.7 if window.duel.chain else 2.5
