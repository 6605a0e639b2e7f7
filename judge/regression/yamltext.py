"""Writes YAML in the manner of the scenario files, and edits it in place with its comments and layout kept."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

_WIDTH = 116
_PLAIN = re.compile(r"[^\W\d][\w .'/&!()-]*(?<! )\Z")
_NOT_TEXT = ("true", "false", "null", "yes", "no", "on", "off")


def inline(value: Any) -> str:
    """*value* on one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{inline(key)}: {inline(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.match(value) and value.lower() not in _NOT_TEXT:
        return value
    return str(yaml.dump(value, default_style='"', allow_unicode=True, width=sys.maxsize)).strip()


def block(data: Mapping[str, Any], indent: int = 0) -> Iterator[str]:
    """The lines of *data*. A value stays on its key's line if it fits; plays and expectations never do."""
    margin = " " * indent
    for key, value in data.items():
        line = f"{margin}{inline(key)}: {inline(value)}"
        if not (value and isinstance(value, dict | list)) or (len(line) <= _WIDTH and key not in ("play", "expect")):
            yield line
            continue
        yield f"{margin}{inline(key)}:"
        yield from block(value, indent + 2) if isinstance(value, dict) else (f"{margin}  - {inline(v)}" for v in value)


def document(data: Mapping[str, Any]) -> str:
    return "\n".join(block(data)) + "\n"


@dataclass
class Node:
    """Where a value stands in the text. A block ends with its last value. Keys and values alternate in `parts`."""

    start: int
    end: int
    column: int
    text: str | None = None
    is_mapping: bool = False
    is_flow: bool = False
    parts: list[Node] = field(default_factory=list)


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Editor:
    """One document. What it writes *as_json* is JSON too."""

    def __init__(self, text: str, *, as_json: bool) -> None:
        self.text, self.as_json = text, as_json
        stack = [Node(0, 0, 0)]
        for event in yaml.parse(text, yaml.BaseLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                done = stack.pop()
                done.end = _index(event.end_mark) if done.is_flow else done.parts[-1].end
            elif isinstance(event, yaml.NodeEvent):
                start, end = _index(event.start_mark), _index(event.end_mark)
                column = start - max(text.rfind("\n", 0, start), text.rfind("\r", 0, start)) - 1
                node = Node(start, start + len(text[start:end].rstrip()), column, getattr(event, "value", None))
                stack[-1].parts.append(node)
                if isinstance(event, yaml.CollectionStartEvent):
                    node.is_mapping, node.is_flow = isinstance(event, yaml.MappingStartEvent), bool(event.flow_style)
                    stack.append(node)
        self.root = stack[0].parts[0]

    def edits(self, node: Node, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[Edit]:
        """What turns the mapping at *node* from *old* into *new*, which has all its keys."""
        pairs = list(zip(node.parts[::2], node.parts[1::2], strict=True))
        names = [key.text for key, _ in pairs]
        # The keys of *old* may have been respelt, which keeps their order.
        written = dict(zip(old if len(old) == len(names) and "<<" not in names else names, pairs, strict=True))
        changed = {name: value for name, value in new.items() if name not in old or old[name] != value}
        for name, (key, value) in written.items():
            if name in changed and value.is_mapping and isinstance(new[name], dict):
                yield from self.edits(value, old[name], new[name])
            elif name in changed:
                yield self._replace(key, value, new[name])
        if added := {name: value for name, value in changed.items() if name not in written}:
            yield self._append(node, added)

    def _inline(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self.as_json else inline(value)

    def _replace(self, key: Node, value: Node, new: Any) -> Edit:
        """Comments inside the old value come to stand before the new one."""
        edges = [Node(key.end, key.end, 0), *_scalars(value), Node(value.end, value.end, 0)]
        gaps = (self.text[before.end : after.start] for before, after in pairwise(edges))
        comments = [comment for gap in gaps for comment in re.findall(r"#[^\r\n]*", gap)]
        onward = "\n" + " " * (key.column + 2)
        return Edit(key.end, value.end, f": {''.join(each + onward for each in comments)}{self._inline(new)}")

    def _append(self, node: Node, added: dict[str, Any]) -> Edit:
        if node.is_flow:
            at = node.parts[-1].end if node.parts else node.end - 1
            return Edit(at, at, ", " * bool(node.parts) + self._inline(added)[1:-1])
        line_end = re.compile(r"[\r\n]|\Z").search(self.text, node.end)
        at = line_end.start() if line_end else node.end
        return Edit(at, at, "".join("\n" + line for line in block(added, node.parts[0].column)))

    def applied(self, edits: list[Edit]) -> str:
        """Of two insertions at one place, that which was made first, the inner one, comes first."""
        pieces, done = [], 0
        for edit in sorted(edits, key=lambda edit: edit.start):
            pieces += [self.text[done : edit.start], edit.text]
            done = edit.end
        return "".join(pieces) + self.text[done:]


def _index(mark: Any) -> int:
    return int(mark.index)


def _scalars(node: Node) -> list[Node]:
    if node.text is not None:
        return [node]
    return [scalar for part in node.parts for scalar in _scalars(part)]
