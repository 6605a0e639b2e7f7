"""The timing graph: a node for each timing point, an edge for each way on, and the calls between tracks."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from judge.rulebook.schema import END, Book, Edge, Point, Track

if TYPE_CHECKING:
    import networkx as nx

    Graph: TypeAlias = nx.MultiDiGraph[str]


def entry_of(track: str) -> str:
    return f"{track}:start"


def exit_of(track: str) -> str:
    return f"{track}:{END}"


Ways: TypeAlias = dict[str, list[tuple[str, tuple[str, ...]]]]


def next_edges(book: Book) -> Ways:
    """From each node but the ends, its successors with their guards, in the order in which they are tried."""
    starts = {entry_of(name): _onward(name, track.starts) for name, track in book.tracks.items()}
    return starts | {name: _onward(point.track, point.next) for name, point in book.timing.items()}


def _onward(track: str, edges: list[Edge]) -> list[tuple[str, tuple[str, ...]]]:
    ways = [(exit_of(track) if edge.to == END else edge.to, tuple(edge.if_)) for edge in edges]
    return [*ways, (exit_of(track), ())] if all(edge.if_ for edge in edges) else ways


def calling_plays(point: Point, track: Track) -> list[str]:
    """The plays by which *point* calls *track*."""
    return sorted({*point.admits, *(("activate",) if point.chains != "none" else ())}.intersection(track.called_by))


def build_graph(book: Book) -> Graph:
    """Nodes have `kind` (`point`, `start`, `end`), `track` and `title`, and a point has its `point`.

    Edges have `kind` (`next`, `call`), `guards` and `order`: of a node's `next` edges, the first in order whose guards
    all hold is taken.
    """
    import networkx as nx  # a ruling needs only `next_edges`, and is over sooner than this import

    graph: Graph = nx.MultiDiGraph(name=book.ruleset)
    for name, track in book.tracks.items():
        graph.add_node(entry_of(name), kind="start", track=name, title=track.title)
    for name, point in book.timing.items():
        graph.add_node(name, kind="point", track=point.track, title=point.title, point=point)
    for source, ways in next_edges(book).items():
        track_name = graph.nodes[source]["track"]
        for order, (target, guards) in enumerate(ways):
            if target == exit_of(track_name):
                graph.add_node(target, kind="end", track=track_name, title="End")
            graph.add_edge(source, target, kind="next", guards=guards, order=order)
        for called, track in book.tracks.items() if source in book.timing else ():
            if by := calling_plays(book.timing[source], track):
                graph.add_edge(source, entry_of(called), kind="call", guards=tuple(by), order=0)
    return graph


def ways_on(graph: Graph, node: str) -> list[tuple[str, tuple[str, ...]]]:
    """The successors of *node* with their guards, in the order in which they are tried."""
    edges = [edge for edge in graph.out_edges(node, data=True) if edge[2]["kind"] == "next"]
    return [(target, data["guards"]) for _, target, data in sorted(edges, key=lambda edge: edge[2]["order"])]


def points_in_order(book: Book, ways: Ways, track: str) -> list[str]:
    """A track's points as a reader would list them: each before those that it leads to, loops aside."""
    finished: list[str] = []
    seen: set[str] = set()

    def visit(node: str) -> None:
        seen.add(node)
        for target, _ in reversed(ways.get(node, ())):
            if target not in seen:
                visit(target)
        finished.append(node)

    visit(entry_of(track))
    unreached = [name for name, point in book.timing.items() if point.track == track and name not in seen]
    return [node for node in (*reversed(finished), *unreached) if node in book.timing]
