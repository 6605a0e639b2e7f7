"""The timing sheet of some cards: what acts at each point of a battle, and at the other points that cards wait for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from judge.engine.compile.timetable import outer_points, timetable
from judge.engine.flow.activation import ACTIVATED
from judge.engine.state.definitions import Effect, Face, Node
from judge.engine.state.duel import Duel
from judge.engine.state.game import Game
from judge.scenario.reader import from_data
from judge.scenario.ruling import play_out
from judge.wording.cardtext import effect_text

ANYWHERE = "Whenever its event happens"
_VICTOR = "a 5000 attacker"


def timing_sheet(game: Game, names: Iterable[str]) -> list[dict[str, Any]]:
    """The points of a battle and then the others, each with its cards. A last row, with no point, has the rest.

    `how` is `must` or `may` for an effect that waits for a moment, `applies` if it then starts no chain. At the
    points of a battle it is also `choice` for one that waits for nothing, and `answer` for one that needs a link.
    """
    nodes = outer_points(game)
    phases = {node.point.phase for node in nodes if "attack" in node.admits}
    battle = {node.id for node in nodes if phases & node.spans}
    order = sorted(nodes, key=lambda node: (node.id not in battle, "attack" not in node.admits, bool(node.point.phase)))
    rows: dict[str | None, list[dict[str, str]]] = {**{node.id: [] for node in order}, None: []}
    for face in map(game.face, names):
        for effect in face.effects:
            if effect.when:
                how = "applies" if effect.kind == "automatic" else "must" if effect.mandatory else "may"
                points: list[str | None] = [*dict.fromkeys(_homes(game, nodes, face, effect))] or [None]
            elif effect.kind in ACTIVATED:
                how = "answer" if effect.answers else "choice"
                points = [point for point in _allowed(game, face, effect) if point in battle]
            else:
                continue
            line = {"name": face.name, "how": how, "text": effect_text(game, effect)}
            for point in points:
                rows[point] += [line] * (line not in rows[point])
    return [
        {"point": point, "title": game.book.timing[point].title if point else ANYWHERE, "cards": cards}
        for point, cards in rows.items()
        if cards
    ]


def _allowed(game: Game, face: Face, effect: Effect) -> list[str]:
    return [point for point, refusal in timetable(game, face, effect).items() if refusal is None]


def _homes(game: Game, nodes: list[Node], face: Face, effect: Effect) -> Iterator[str]:
    """Where the effect's moments have their place, though some of them can come elsewhere too."""
    moments = {when.moment: game.moment(when.moment) for when in effect.when}
    announcing = [node.id for node in nodes if moments.keys() & set(node.point.announces)]
    if effect.kind == "automatic":
        yield from announcing
        return
    allowed = _allowed(game, face, effect)
    if all(moment.about and not moment.lingers for moment in moments.values()):
        yield from allowed
        return
    yield from (point for point in announcing if point in allowed)
    releasing = [node.id for node in nodes if moments.keys() & set(node.point.releases) and node.id in allowed]
    yield from releasing[:1]
    if not releasing and face.type.zone == game.fighters:
        yield from _in_battle(game, nodes, face, effect)


def _in_battle(game: Game, nodes: list[Node], face: Face, effect: Effect) -> list[str]:
    """Where the effect comes up, if it does, when its card loses a battle or is in the hand during a direct attack.

    The engine plays that battle to find out.
    """
    points: list[str] = []

    def watch(duel: Duel) -> None:
        passed_up = (why.kind for (_, each), why in duel.lapsed.items() if each is effect)
        came_up = any(link.effect is effect for link in duel.chain) or set(passed_up) - {"condition-unmet"}
        if came_up and duel.node and not duel.node.point.phase:  # a point of the attack, not of the turn
            points.append(duel.node.id)

    in_hand = effect.zones == frozenset([game.hand])
    board = {
        "phase": next((node.point.phase for node in nodes if "attack" in node.admits), None),
        "A": {game.fighters: [_VICTOR]},
        "B": {game.hand if in_hand else game.fighters: [face.name]},
        "play": [{"attack": _VICTOR} | ({} if in_hand else {"target": face.name})],
    }
    play_out(from_data(board), game, observer=watch)
    return points[:1]
