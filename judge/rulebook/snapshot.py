"""A checked ruleset as JSON, with the file and line of each value, so that it need not be read and checked again."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from judge.rulebook import cache, schema
from judge.rulebook.entry import Entry
from judge.rulebook.errors import Place
from judge.rulebook.files import is_built_in, rule_files
from judge.rulebook.schema import Book
from judge.rulebook.yamlfile import Map, Seq

_MODELS = {name: each for name, each in vars(schema).items() if isinstance(each, type) and issubclass(each, Entry)}


class Snapshot(NamedTuple):
    data: Map
    book: Book
    lineage: list[str]
    paths: list[Path]


def _is_given(entry: Entry, name: str, value: object) -> bool:
    default = entry.FIELDS[name]
    return type(value) is not type(default) or value != default


def _contents(paths: list[Path]) -> list[str]:
    return [
        f"{file.relative_to(path.parent).as_posix()} {cache.content(file)}"
        for path in paths
        for file in rule_files(path)
    ]


def recall(path: Path) -> Snapshot | None:
    """Only for a built-in ruleset: what a user's one extends depends on where judge is run."""
    if not is_built_in(path):
        return None
    root = path.parent
    prefix = str(root / "_")[:-1]

    def revive(node: dict[str, Any]) -> Any:
        ((tag, parts),) = node.items()
        if tag == "place":
            return Place(prefix + parts[0], parts[1])
        if tag == "dict":
            return dict(parts)
        if tag == "map":
            mapping = Map(prefix + parts[0], parts[1])
            mapping.update(parts[2])
            mapping.lines.update(parts[3])
            return mapping
        if tag == "seq":
            sequence = Seq(prefix + parts[0], parts[1])
            sequence.extend(parts[2])
            sequence.lines = parts[3]
            return sequence
        return _MODELS[tag](**dict(parts))

    if not (kept := cache.recall("ruleset", path, None, revive)):
        return None
    data, book, lineage, names, contents = kept
    paths = [root / name for name in names]
    return Snapshot(data, book, lineage, paths) if contents == _contents(paths) else None


def contents_now(path: Path) -> list[str]:
    """Of every ruleset beside *path*. It is taken before reading, so that an edit made meanwhile is not missed."""
    return _contents(sorted(path.parent.iterdir())) if is_built_in(path) else []


def keep(path: Path, snapshot: Snapshot, before: list[str]) -> None:
    root = path.parent
    if not before or any(each.parent != root for each in snapshot.paths):
        return
    prefix = str(root / "_")[:-1]

    def plain(value: Any) -> Any:
        if isinstance(value, Place):
            return {"place": [value.file.removeprefix(prefix), value.line]}
        if isinstance(value, Map):
            return {"map": [value.file.removeprefix(prefix), value.line, pairs(value), pairs(value.lines)]}
        if isinstance(value, Seq):
            return {"seq": [value.file.removeprefix(prefix), value.line, list(map(plain, value)), value.lines]}
        if isinstance(value, Entry):
            return {type(value).__name__: pairs({key: each for key, each in value if _is_given(value, key, each)})}
        if isinstance(value, dict):
            return {"dict": pairs(value)}
        return list(map(plain, value)) if isinstance(value, list) else value

    def pairs(mapping: dict[str, Any]) -> list[Any]:
        return [[key, plain(value)] for key, value in mapping.items()]

    if set(contents := _contents(snapshot.paths)) <= set(before):
        names = [each.name for each in snapshot.paths]
        cache.keep(
            "ruleset", path, None, [plain(snapshot.data), plain(snapshot.book), snapshot.lineage, names, contents]
        )
