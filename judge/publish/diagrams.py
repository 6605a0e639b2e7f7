"""The timing graph as text, DOT, SVG, Mermaid and GraphML."""

from __future__ import annotations

import html
import re
import shutil
import subprocess
import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

import networkx as nx

from judge.rulebook.errors import InputError, Place
from judge.rulebook.graph import entry_of, exit_of, ways_on
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import Point
from judge.wording.phrases import printable

WINDOWS = {"any": "any number of chains", "one": "one chain", "triggers": "triggers only", "none": "no window"}
_GUARDS = {
    "attack-stopped": "the attack has been stopped",
    "cards-spent": "a card has been used up",
    "defenders-changed": "the defender's field has changed",
    "last-link": "that was the last link",
    "normal-summon": "it is a normal summon",
    "not-battle-forbidden": "a battle phase is possible",
    "not-first-turn": "it is not the first turn",
    "over-hand-limit": "the hand is over the limit",
    "summon-failed": "the summon has failed",
    "target-gone": "the target is gone",
}
_Edge = tuple[str, str, str, bool]
_MOST_PASSED = 400
_FONT = "fontname=Helvetica"
_FILLS = {"any": "#c8d0f8", "one": "#e7eafc", "triggers": "#f3f4f9", "none": "#ffffff"}


def window_of(point: Point) -> str:
    """How open a point is: a key of `WINDOWS`."""
    return "triggers" if point.chains == "none" and point.triggers != "wait" else point.chains


def guard_text(guards: Sequence[str]) -> str:
    """`if the turn player moves on to the battle phase and a battle phase is possible`"""
    return f"if {' and '.join(map(_guard, guards))}" if guards else ""


def _guard(guard: str) -> str:
    if guard in _GUARDS:
        return _GUARDS[guard]
    name, is_reading, answer = guard.replace("-", " ").partition("=")
    if name == "heading":
        return f"the turn player moves on to {'main phase 2' if answer == 'main2' else f'the {answer} phase'}"
    return f'"{name}" is read as "{answer}"' if is_reading else name


def _flat(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", " ".join(printable(text).split()))


def _nodes(ruleset: Ruleset, track: str) -> list[str]:
    return [node for node in (entry_of(track), *ruleset.order[track], exit_of(track)) if node in ruleset.graph]


def _edges(ruleset: Ruleset, tracks: Sequence[str]) -> Iterator[_Edge]:
    """Source, target, label and whether it is a call. Calls are those between *tracks*."""
    for track in tracks:
        for node in _nodes(ruleset, track):
            labels: dict[str, list[str]] = {}
            for target, guards in ways_on(ruleset.graph, node):
                labels.setdefault(target, []).append(guard_text(guards))
            for target, texts in labels.items():
                yield node, target, ", or ".join(texts) if all(texts) else "", False
            for _, target, data in ruleset.graph.out_edges(node, data=True):
                if data["kind"] == "call" and ruleset.graph.nodes[target]["track"] in tracks and len(tracks) > 1:
                    yield node, target, ", ".join(data["guards"]), True


def as_text(ruleset: Ruleset, tracks: Sequence[str]) -> str:
    lines = []
    for track in tracks:
        called = ruleset.book.tracks[track].called_by
        lines.append(
            f"{ruleset.book.tracks[track].title} ({track})" + f", called by {', '.join(called)}" * bool(called)
        )
        for node in _nodes(ruleset, track):
            if node == exit_of(track):
                continue
            point = ruleset.book.timing.get(node)
            lines.append(f"  {node}: {point.title} [{WINDOWS[window_of(point)]}]" if point else "  start")
            for target, guards in ways_on(ruleset.graph, node):
                lines.append(f"    -> {'end' if target == exit_of(track) else target} {guard_text(guards)}".rstrip())
        lines.append("")
    return printable("\n".join(lines))


def _quoted(text: str) -> str:
    return '"' + _flat(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def _wrapped(text: str, width: int) -> str:
    """As part of an HTML-like label, where Graphviz still reads a backslash."""
    lines = textwrap.wrap(_flat(text), width, break_on_hyphens=False)
    return "<br/>".join(html.escape(line, quote=False).replace("\\", "\\\\") for line in lines) or " "


def as_dot(
    ruleset: Ruleset, tracks: Sequence[str], link: Callable[[str], str] | None = None, *, all_arrows: bool = True
) -> str:
    """*link* gives the address of a point's page. A point's element id is `point-` and its place in the ruleset.

    A condition is written in the box that it leaves, since labels on the arrows make a diagram too wide for a phone.
    Unless *all_arrows*, so are calls, and the longest arrows are left out, which could take minutes to lay out.
    """
    numbers = {name: number for number, name in enumerate(ruleset.book.timing)}
    edges = list(_edges(ruleset, tracks))
    notes: dict[str, list[str]] = {}
    for source, target, label, is_call in edges:
        if label and not is_call:
            notes.setdefault(source, []).append(f"{label} → {ruleset.graph.nodes[target]['title']}")
        elif is_call and not all_arrows:
            called = ruleset.book.tracks[ruleset.graph.nodes[target]["track"]].title
            notes.setdefault(source, []).append(f"{label} ⇢ {called}" if label else f"⇢ {called}")
    edges = edges if all_arrows else _few(ruleset, edges)
    lines = [
        "digraph timing {",
        f'  graph [id="track-{list(ruleset.book.tracks).index(tracks[0])}", {_FONT}, nodesep=0.1, ranksep=0.25]',
        f'  node [shape=box, style="rounded,filled", {_FONT}, fontsize=12, color="#777777", margin="0.06,0.06"]',
        f'  edge [{_FONT}, fontsize=10, color="#777777", arrowsize=0.6]',
    ]
    lines += ["  newrank=true"] * (len(tracks) > 1)  # ranked box by box, some graphs are too much for Graphviz
    for number, track in enumerate(tracks):
        if len(tracks) > 1:
            lines.append(f"  subgraph cluster_{number} {{ label=<{_wrapped(ruleset.book.tracks[track].title, 60)}>")
        usual = _usual_way(ruleset, track)
        for node in _nodes(ruleset, track):
            label, width = "Start" if node == entry_of(track) else "End", 26 if node in usual else 15
            style = ['class="terminal"', "fillcolor=white", "height=0.3"]
            if point := ruleset.book.timing.get(node):
                window = window_of(point)
                label = f'<b>{_wrapped(point.title, width - 4)}</b><br/><font point-size="11">{WINDOWS[window]}</font>'
                style = [f'id="point-{numbers[node]}"', f'class="window-{window}"', f'fillcolor="{_FILLS[window]}"']
                style += [f"href={_quoted(link(node))}"] if link else []
                style += ["width=2.4"] * (node in usual)
            label += "".join(
                f'<br/><font point-size="10"><i>{_wrapped(note, width + 4)}</i></font>' for note in notes.get(node, ())
            )
            style += [f"group=track{number}"] * (node in usual)
            lines.append(f"  {_quoted(node)} [label=<{label}>, {', '.join(style)}]")
        lines += ["  }"] * (len(tracks) > 1)
    for source, target, label, is_call in edges:
        look = f"style=dotted, label=<{_wrapped(label, 14)}>" if is_call else "style=dashed" if label else "weight=20"
        lines.append(f"  {_quoted(source)} -> {_quoted(target)} [{look}]")
    return "\n".join([*lines, "}", ""])


def _few(ruleset: Ruleset, edges: list[_Edge]) -> list[_Edge]:
    """No calls, and of the arrows with a condition the shortest, until together they pass `_MOST_PASSED` points."""
    rows = {node: row for track in ruleset.order for row, node in enumerate(_nodes(ruleset, track))}
    lengths = {edge: abs(rows[edge[0]] - rows[edge[1]]) - 1 for edge in edges if edge[2] and not edge[3]}
    shortest = sorted(lengths, key=lengths.__getitem__)
    passed = accumulate(lengths[edge] for edge in shortest)
    left_out = {edge for edge, total in zip(shortest, passed, strict=True) if total > _MOST_PASSED}
    return [edge for edge in edges if not edge[3] and edge not in left_out]


def _usual_way(ruleset: Ruleset, track: str) -> set[str]:
    """The nodes that play passes when no condition holds."""
    way = [entry_of(track)]
    while (ways := ways_on(ruleset.graph, way[-1])) and ways[-1][0] not in way:
        way.append(ways[-1][0])
    return set(way)


def as_svg(ruleset: Ruleset, tracks: Sequence[str], link: Callable[[str], str] | None = None) -> str:
    """One `<svg>` element on one line, which may stand in a page or in a file of its own."""
    drawn = _drawn(as_dot(ruleset, tracks, link, all_arrows=False)).decode()
    drawn = drawn[drawn.index("<svg") :]
    drawn = re.sub(r'<!--.*?-->|<title>.*?</title>| xlink:title="[^"]*"', "", drawn, flags=re.DOTALL)
    return re.sub(r'class="node .*?</g>', _centred, re.sub(r"\s*\n\s*", " ", drawn)).strip() + "\n"


def _drawn(dot: str) -> bytes:
    """pygraphviz has no wheel for Windows on ARM, and is left out there."""
    try:
        import pygraphviz
    except ImportError:
        if not (program := shutil.which("dot")):
            raise InputError(
                None, 'drawing needs Graphviz. Install it from graphviz.org, with "dot" on the PATH.'
            ) from None
        done = subprocess.run([program, "-Tsvg"], input=dot.encode(), capture_output=True)
        if done.returncode:
            raise InputError(Place(program), f"it failed: {done.stderr.decode(errors='replace').strip()}") from None
        return done.stdout
    return bytes(pygraphviz.AGraph(string=dot).draw(format="svg", prog="dot"))


def _centred(node: re.Match[str]) -> str:
    """Graphviz centres a line by its width in this machine's font, which is not the reader's."""
    outline = re.search(r' d="([^"]*)"', node[0])
    across = [float(x) for x in re.findall(r"(-?[\d.]+),", outline[1])] if outline else [0.0]
    middle = (min(across) + max(across)) / 2
    return re.sub(r'text-anchor="start" x="[-\d.]+"', f'text-anchor="middle" x="{middle:.1f}"', node[0])


def as_mermaid(ruleset: Ruleset, tracks: Sequence[str]) -> str:
    def quoted(text: str) -> str:
        return '"' + re.sub(r"[^\w ,.']|_", lambda found: f"#{ord(found[0])};", _flat(text) or " ") + '"'

    names = {node: f"n{number}" for number, node in enumerate(ruleset.graph)}
    lines = ["flowchart TD"]
    for number, track in enumerate(tracks):
        lines.append(f"  subgraph t{number} [{quoted(ruleset.book.tracks[track].title)}]")
        for node in _nodes(ruleset, track):
            if point := ruleset.book.timing.get(node):
                lines.append(f"    {names[node]}[{quoted(point.title)}]:::window_{window_of(point)}")
            else:
                lines.append(f"    {names[node]}([{'Start' if node == entry_of(track) else 'End'}])")
        lines.append("  end")
    for source, target, label, is_call in _edges(ruleset, tracks):
        arrow = ("-.->" if is_call else "-->") + f"|{quoted(label)}|" * bool(label)
        lines.append(f"  {names[source]} {arrow} {names[target]}")
    lines += [f"  classDef window_{window} fill:{fill},color:#000" for window, fill in _FILLS.items()]
    return "\n".join([*lines, ""])


def plain_graph(ruleset: Ruleset, tracks: Sequence[str]) -> nx.MultiDiGraph[str]:
    """The graph of *tracks*, with only text and numbers for attributes."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(name=_flat(ruleset.name))
    for node in (node for track in tracks for node in _nodes(ruleset, track)):
        data = {key: _flat(ruleset.graph.nodes[node][key]) for key in ("kind", "track", "title")}
        if point := ruleset.book.timing.get(node):
            data |= {"chains": point.chains, "triggers": point.triggers, "admits": _flat(" ".join(point.admits))}
        graph.add_node(_flat(node), **data)
    for number, (source, target, edge) in enumerate(ruleset.graph.edges(data=True)):
        if _flat(source) in graph and _flat(target) in graph:
            guards = _flat(" ".join(edge["guards"]))
            graph.add_edge(_flat(source), _flat(target), number, kind=edge["kind"], guards=guards, order=edge["order"])
    return graph


def as_graphml(ruleset: Ruleset, tracks: Sequence[str]) -> str:
    return "\n".join([*nx.generate_graphml(plain_graph(ruleset, tracks)), ""])


FORMATS: dict[str, Callable[[Ruleset, Sequence[str]], str]] = {
    "text": as_text,
    "svg": as_svg,
    "dot": as_dot,
    "mermaid": as_mermaid,
    "graphml": as_graphml,
}
