"""The timing graph: a node for each timing point, an edge for each way on, and the calls between tracks."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

import networkx as nx

from judge.rulebook.schema import END, Book, Edge

if TYPE_CHECKING:
    Graph: TypeAlias = nx.MultiDiGraph[str]


def entry_of(track: str) -> str:
    return f"{track}:start"


def exit_of(track: str) -> str:
    return f"{track}:{END}"


def build_graph(book: Book) -> Graph:
    """Nodes have `kind` (`point`, `start`, `end`), `track` and `title`, and a point has its `point`.

    Edges have `kind` (`next`, `call`), `guards` and `order`: of a node's `next` edges, the first in order whose guards
    all hold is taken.
    """
    graph: Graph = nx.MultiDiGraph(name=book.ruleset)
    for name, track in book.tracks.items():
        graph.add_node(entry_of(name), kind="start", track=name, title=track.title)
    for name, point in book.timing.items():
        graph.add_node(name, kind="point", track=point.track, title=point.title, point=point)
    for name, track in book.tracks.items():
        _connect(graph, entry_of(name), name, track.starts)
    for name, point in book.timing.items():
        _connect(graph, name, point.track, point.next)
        plays = {*point.admits, *(("activate",) if point.chains != "none" else ())}
        for called, track in book.tracks.items():
            if by := sorted(plays.intersection(track.called_by)):
                graph.add_edge(name, entry_of(called), kind="call", guards=tuple(by), order=0)
    return graph


def _connect(graph: Graph, source: str, track: str, edges: list[Edge]) -> None:
    if all(edge.if_ for edge in edges):
        edges = [*edges, Edge.model_construct(to=END)]
    for order, edge in enumerate(edges):
        if edge.to == END:
            graph.add_node(exit_of(track), kind="end", track=track, title="End")
        target = exit_of(track) if edge.to == END else edge.to
        graph.add_edge(source, target, kind="next", guards=tuple(edge.if_), order=order)


def ways_on(graph: Graph, node: str) -> list[tuple[str, tuple[str, ...]]]:
    """The successors of *node* with their guards, in the order in which they are tried."""
    edges = [edge for edge in graph.out_edges(node, data=True) if edge[2]["kind"] == "next"]
    return [(target, data["guards"]) for _, target, data in sorted(edges, key=lambda edge: edge[2]["order"])]


def points_in_order(graph: Graph, track: str) -> list[str]:
    """A track's points as a reader would list them: each before those that it leads to, loops aside."""
    finished: list[str] = []
    seen: set[str] = set()

    def visit(node: str) -> None:
        seen.add(node)
        for target, _ in reversed(ways_on(graph, node)):
            if target not in seen:
                visit(target)
        finished.append(node)

    visit(entry_of(track))
    unreached = [node for node in graph if graph.nodes[node]["track"] == track and node not in seen]
    return [node for node in (*reversed(finished), *unreached) if graph.nodes[node]["kind"] == "point"]
