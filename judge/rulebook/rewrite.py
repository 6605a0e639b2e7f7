"""Changes the data of a YAML document, and keeps its comments and the way in which all the rest is written."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from judge.rulebook.errors import InputError
from judge.rulebook.mending import GLUE, mended
from judge.rulebook.yamlfile import parse

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_Edit = tuple[int, int, str]


@dataclass
class _Node:
    """`parts` are the items of a list, or the keys and values of a mapping in turn."""

    event: Any
    start: int
    end: int
    parts: list[_Node] = field(default_factory=list)

    def leaves(self) -> Iterator[_Node]:
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()


def rewritten(text: str, wanted: Any, *, as_json: bool = False) -> str:
    """The document *text*, changed as little as it takes to hold *wanted*. Keys that are new to it come first."""
    for source in dict.fromkeys((text, mended(text))):
        for keeps_aliases in (True, False):
            with suppress(yaml.YAMLError, InputError):
                result = _Editor(source, as_json, keeps_aliases).result(parse(text, ""), wanted)
                if parse(result, "") == wanted:
                    return result
    comments = "".join(f"{comment}\n" for comment in _COMMENT.findall(text) if not as_json)
    whole = json.dumps(wanted, indent=2) if as_json else yaml.safe_dump(_plain(wanted), sort_keys=False)
    return f"{text[: len(text) - len(text.lstrip(' '))]}\n{comments}{whole}"


def _plain(value: Any) -> Any:
    return json.loads(json.dumps(value))


def _tree(text: str) -> _Node:
    stack = [_Node(None, 0, 0)]
    for event in yaml.parse(text, yaml.BaseLoader):
        if isinstance(event, yaml.NodeEvent):
            stack[-1].parts.append(node := _Node(event, event.start_mark.index, event.end_mark.index))  # type: ignore[union-attr]
            stack += [node] * isinstance(event, yaml.CollectionStartEvent)
        elif isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            node.end = event.end_mark.index if node.event.flow_style else node.parts[-1].end  # type: ignore[union-attr]
    return stack[0].parts[0]


class _Editor:
    """With *keeps_aliases*, an alias is trusted to change as its anchor does."""

    def __init__(self, text: str, as_json: bool, keeps_aliases: bool) -> None:
        self.text, self.as_json, self.keeps_aliases = text, as_json, keeps_aliases
        self.root = _tree(text)

    def result(self, old: Any, new: Any) -> str:
        text = bare = self.text
        for leaf in self.root.leaves():
            bare = bare[: leaf.start] + "x" * (leaf.end - leaf.start) + bare[leaf.end :]
        edits = list(self._edits(self.root, old, new, is_root=True))
        for start, end, _ in list(edits):  # a comment within what is replaced goes on a line before it
            line = text.rfind("\n", 0, start) + 1
            indent = " " * (len(text[line:start]) - len(text[line:start].lstrip()))
            edits += [(line, line, f"{indent}{each}\n") for each in _COMMENT.findall(bare[start:end])]
        for start, end, written in sorted(edits, key=lambda edit: edit[:2])[::-1]:
            text = text[:start] + written + text[end:]
        return text.replace(GLUE, " ")

    def _flow(self, value: Any) -> str:
        if self.as_json:
            return json.dumps(value, ensure_ascii=False)
        style: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True, "width": 10**6}
        return str(yaml.safe_dump([_plain(value)], **style)).strip()[1:-1]

    def _edits(self, node: _Node, old: Any, new: Any, *, is_root: bool = False) -> Iterator[_Edit]:
        is_alias = isinstance(node.event, yaml.AliasEvent)
        if old == new or (is_alias and self.keeps_aliases):
            return
        if isinstance(old, list) and isinstance(new, list) and len(node.parts) == len(old) == len(new):
            for part, was, now in zip(node.parts, old, new, strict=True):
                yield from self._edits(part, was, now)
        elif isinstance(old, dict) and isinstance(new, dict) and old and self._keys(node) == list(old):
            yield from self._pair_edits(node, old, new, is_root)
        else:
            anchor = f"&{node.event.anchor} " if node.event.anchor and not is_alias else ""
            is_list_under_key = self.text[node.start] == "-" and node.parts
            yield node.start, node.end, "  " * bool(is_list_under_key) + anchor + self._flow(new)

    @staticmethod
    def _keys(node: _Node) -> list[Any]:
        return [getattr(key.event, "value", None) for key in node.parts[::2]]

    def _pair_edits(self, node: _Node, old: dict[str, Any], new: dict[str, Any], is_root: bool) -> Iterator[_Edit]:
        """New keys take the place of the first one that goes."""
        pairs = dict(zip(old, zip(node.parts[::2], node.parts[1::2], strict=True), strict=True))
        first = node.parts[0].start
        gap = ", " if node.event.flow_style else "\n" + " " * (first - self.text.rfind("\n", 0, first) - 1)
        added = [self._flow({key: value})[1:-1] for key, value in new.items() if key not in old]
        if added and (is_root or old.keys() <= new.keys()):
            yield first, first, gap.join(added) + gap
            added = []
        before = None
        for name, (key, value) in pairs.items():
            if name in new:
                yield from self._edits(value, old[name], new[name])
            elif added or before is None:
                yield key.start, value.end, gap.join(added)
                added = []
            else:
                yield before, value.end, ""
            before = value.end
