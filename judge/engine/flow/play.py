"""Plays a duel: the walker, with the players' windows open."""

from __future__ import annotations

from judge.engine.flow.walker import next_point, walk, walk_track
from judge.engine.flow.windows import open_windows
from judge.engine.state.acts import DuelOver
from judge.engine.state.definitions import Flow, Node
from judge.engine.state.duel import Duel


def play(duel: Duel) -> Flow[None]:
    """The duel from when `duel.phase` has begun, until it is won. Its caller may stop at any decision."""
    try:
        start = duel.game.nodes[duel.game.book.phases[duel.phase].begins]
        node: Node | None = start
        while node:
            yield from walk(duel, node, open_windows, begun=node is start and not duel.trail)
            node = next_point(duel, duel.game.starts[start.point.track])
            duel.tick()
    except DuelOver:
        return


def call(duel: Duel, play: str) -> Flow[Node | None]:
    """Walk the track that *play* calls, such as an attack's or a summon's, and come back."""
    return walk_track(duel, play, open_windows)
