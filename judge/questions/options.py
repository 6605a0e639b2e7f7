"""What each player can do at their next window, and why not the rest."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from judge.engine.state.acts import Ground
from judge.engine.state.decisions import Window
from judge.engine.state.definitions import Node
from judge.engine.state.game import Game
from judge.questions.moves import Move, Refused
from judge.questions.session import Session
from judge.rulebook.errors import InputError, unknown
from judge.scenario.plays import PHASE, RESOLVE
from judge.wording import plays as wording
from judge.wording.sentences import Narrator


@dataclass
class _Side:
    """One player's windows at one point. They follow one another as the players pass, with nothing in between."""

    scope: Hashable
    heading: dict[str, Any]
    can: dict[tuple[Hashable, str], dict[str, Any]] = field(default_factory=dict)
    cannot: dict[Hashable, tuple[Ground, dict[str, Any]]] = field(default_factory=dict)

    def foresee(self, what: Hashable, node: Node) -> None:
        if (refused := self.cannot.get(what)) and refused[1]["later"] is None:
            refused[1]["later"] = {"point": node.id, "title": node.point.title}

    def to_json(self) -> dict[str, Any]:
        allowed = {what for what, _ in self.can}
        refused = [row for key, (_, row) in self.cannot.items() if key not in allowed]
        distinct = {(row["text"], row["reason"]): row for row in refused}
        return self.heading | {"can": list(self.can.values()), "cannot": list(distinct.values())}


def options(game: Game, data: Mapping[str, Any], at: str | None = None) -> dict[str, Any]:
    """After the plays of the scenario *data*, and after passing on to the point *at*, each player's next window.

    A player's `can` lists the legal plays, each with the whole `line` that `run` accepts. `cannot` gives the reason
    and the rules for each other play that their cards have, and under `later` the point at which it becomes legal if
    everyone passes. A player who gets no window is None. Choices that had to be made on the way are under `assumed`.
    """
    if at is not None and at not in game.point_names:
        raise unknown(f"timing point of {game.name}:", at, game.point_names, None)
    session = Session(game, data, every_window=True, on_the_way=at is not None)
    result: dict[str, Any] = {"ruleset": game.name, "at": at, "verdict": "legal", "reason": None, "assumed": []}
    if at:
        _pass_on_to(session, at, result["assumed"])
    sides: dict[str, _Side] = {}
    result["board"], guesses = session.board(), list[str]()
    told = len(session.duel.steps)
    while session.moves and not session.at_rest:
        window = session.decision
        if type(window) is Window and _look(session, window, sides, at):
            result["assumed"] += guesses
            guesses.clear()
        _pass(session, guesses)
    for step in (step for step in session.duel.steps[told:] if step.kind == "activated" and step.point):
        what = "activate", step.facts["card"].uid, step.facts["effect"].number, None
        for side in sides.values():
            side.foresee(what, game.nodes[str(step.point)])
    if session.stop and not sides:
        narrator = Narrator(game, session.duel)
        result |= {"verdict": session.stop.verdict, "reason": narrator.stopped(session.stop.why, session.stop.play)}
    elif not sides:
        result["reason"] = "The duel is over." if session.over and not at else "Neither player has a window there."
    return result | {
        "players": {label: sides[label].to_json() if label in sides else None for label in (*sides, *"AB")}
    }


def _pass(session: Session, assumed: list[str]) -> None:
    move = session.moves[-1] if session.moves[-1].kind == "pass" else session.moves[0]
    if move.kind != "pass":
        assumed.append(move.text)
    session.take(move)


def _pass_on_to(session: Session, at: str, assumed: list[str]) -> None:
    """Stop at the first decision at or after the point. A point of the turn may lie in a later phase."""
    duel, seen = session.duel, len(session.duel.trail)
    phases = [node.point.phase for node in session.game.nodes.values() if at in node.names and node.point.phase]
    tries = 2 if phases else 0
    while session.moves:
        here = type(session.decision) is Window and at in session.decision.node.names
        if here or any(at in node.names and not nested for node, _, nested in duel.trail[seen:]):
            return
        if not session.at_rest:
            _pass(session, assumed)
            continue
        onward = [move for move in session.moves if move.kind == PHASE]
        wanted = [move for move in onward if move.play[PHASE] in phases and duel.phase not in phases]
        if not tries or not onward:
            break
        session.take((wanted or onward)[0])
        tries -= 1
    if not session.stop:
        why = "the duel is over first" if session.over else "passing does not lead there"
        raise InputError(session.data.place(), f'play never reaches "{at}" under {session.game.name}: {why}.')


def _look(session: Session, window: Window, sides: dict[str, _Side], at: str | None) -> bool:
    """Add what the window allows to its player's side, and say whether it is one of their next windows."""
    duel, player = window.duel, window.player.label
    scope = at or window.node.id, len(duel.chain), len(duel.chains)
    is_there = at is None or at in window.node.names
    heading = {
        "point": window.node.id,
        "title": window.node.point.title,
        "chain": [link.source.name for link in duel.chain],
        "must": bool(window.forced),
    }
    side = sides.setdefault(player, _Side(scope, heading)) if is_there else sides.get(player)
    if side is None:
        return False
    plays = [move for move in session.moves if move.kind == "play"]
    if side.scope != scope or not is_there:
        for move in plays:
            side.foresee(_what(move), window.node)
        return False
    for move in plays:
        if not move.late:
            side.can.setdefault((_what(move), move.text), _allowed(session, window, move))
    for each in session.refusals():
        key = _key(each)
        if key not in side.cannot or each.why.ground >= side.cannot[key][0]:
            side.cannot[key] = each.why.ground, _refused(session, window, each)
    return True


def _what(move: Move) -> Hashable:
    return move.verb, move.uid, move.effect, move.mode


def _key(refused: Refused) -> Hashable:
    act = refused.act
    return act.verb, act.card and act.card.uid, act.effect_number, act.mode


def _allowed(session: Session, window: Window, move: Move) -> dict[str, Any]:
    return {
        "verb": move.verb,
        "card": move.card,
        "effect": move.effect,
        "text": move.text,
        "point": window.node.id,
        "play": move.play,
        "line": [*session.plays(), *[RESOLVE] * move.after_chain, move.play],
        "rules": list(session.game.ruleset.cite(["window"], window.node.id, None, window.duel.readings)),
    }


def _refused(session: Session, window: Window, refused: Refused) -> dict[str, Any]:
    act, why = refused
    return {
        "verb": act.verb,
        "card": act.card and act.card.name,
        "effect": act.effect_number,
        "text": wording.cannot(act),
        "reason": Narrator(session.game, window.duel).because(why),
        "rules": list(session.game.ruleset.cite([why.kind, *why.cites], window.node.id, None, window.duel.readings)),
        "later": None,
    }
