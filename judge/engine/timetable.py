"""At which timing points an effect can ever be activated. It needs no board, and asks `timing_refusal` and the graph."""

from __future__ import annotations

from judge.engine.activation import timing_refusal
from judge.engine.acts import Ground, Refusal
from judge.engine.definitions import Effect, Face, Node
from judge.engine.game import Game


def outer_points(game: Game) -> list[Node]:
    """The points in reading order, but for those of the effect track, which lie inside a chain."""
    inner = {name for name, track in game.book.tracks.items() if "activate" in track.called_by}
    return [game.nodes[name] for track, names in game.ruleset.order.items() if track not in inner for name in names]


def timetable(game: Game, face: Face, effect: Effect) -> dict[str, Refusal | None]:
    """For each point, why *effect* cannot be activated there, or None if on some board it can."""
    homes = _homes(game, effect)
    held = _held(game, effect)
    speed = max(effect.speed, face.type.set_speed or 0) if effect.kind == "activation" else effect.speed
    table: dict[str, Refusal | None] = {}
    for node in outer_points(game):
        found = _trigger_refusal(node, effect) if effect.kind == "trigger" else _choice_refusal(node, effect, speed)
        if found is None and node.id in held:
            found = Refusal("trigger-waits", Ground.TIMING, {"effect": effect})
        if found is None and homes is not None and node.id not in homes:
            found = Refusal(
                "moment-not-now", Ground.TIMING, {"effect": effect}, tuple(when.moment for when in effect.when)
            )
        table[node.id] = found
    return table


def _trigger_refusal(node: Node, effect: Effect) -> Refusal | None:
    if effect.during and not effect.during & node.spans:
        return Refusal("wrong-stage", Ground.TIMING, {"during": sorted(effect.during)})
    if node.point.triggers == "wait":
        return Refusal("trigger-waits", Ground.TIMING, {"effect": effect}, ("window",))
    if node.point.triggers == "mandatory" and not effect.mandatory:
        return Refusal("mandatory-only", Ground.TIMING, cites=("window",))
    return None


def _choice_refusal(node: Node, effect: Effect, speed: int) -> Refusal | None:
    starting = timing_refusal(node, effect, speed, answering=False)
    has_chains = node.point.chains != "none" or node.point.triggers != "wait"
    if starting is None or not has_chains or speed < 2:
        return starting
    return None if effect.mandatory else timing_refusal(node, effect, speed, answering=True)


def _homes(game: Game, effect: Effect) -> set[str] | None:
    """The points at which the effect's moments can be acted on; None if one of them can come anywhere."""
    homes: set[str] = set()
    for when in effect.when:
        moment = game.book.moments[when.moment]
        if moment.about is None or moment.lingers:
            return None
        for node in game.nodes.values():
            if when.moment in node.point.announces:
                if node not in outer_points(game):
                    return None
                homes |= _first_with_triggers(node) if effect.kind == "trigger" else {node.id}
    return homes if effect.when else None


def _first_with_triggers(start: Node) -> set[str]:
    found, seen, queue = set(), {start}, [start]
    while queue:
        node = queue.pop()
        if node.point.triggers != "wait":
            found.add(node.id)
            continue
        usual = node.ways[-1].to
        if usual and usual not in seen:
            seen.add(usual)
            queue.append(usual)
    return found


def _held(game: Game, effect: Effect) -> set[str]:
    """The points, from one that `holds` the effect's moments to one that `releases` them, where it must wait."""
    moments = {when.moment for when in effect.when}
    held: set[str] = set()
    for start in game.nodes.values():
        node: Node | None = start if moments and moments <= set(start.point.holds) else None
        while node and node.id not in held and not moments & set(node.point.releases):
            held.add(node.id)
            node = node.ways[-1].to
    return held
