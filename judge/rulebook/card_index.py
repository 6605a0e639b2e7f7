"""The index of a folder of card files: which cards there are, what they are called, and their printed facts.

It holds nothing of what a card does, so that is always read from the card's own file.
"""

from __future__ import annotations

import os
import time
from array import array
from pathlib import Path
from typing import Any, TypedDict

from judge.rulebook import cache
from judge.rulebook.card_file import file_of, read_card
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.files import is_installed
from judge.rulebook.names import fold, squeeze
from judge.rulebook.pool import read_rows
from judge.rulebook.yamlfile import Map, entries, listed

_SETTLED_NS = 2_000_000_000
"""A file that is younger may change again within one tick of its clock, so its time proves nothing."""
_HAS_CTIME = os.name != "nt"
_SUFFIXES = (".yaml", ".yml", ".YAML", ".YML")
_NOT_TRAITS = ("name", "passcode", "other-passcodes", "page", "effects")


class Index(TypedDict):
    """`files` has every card, and whether it has a file. `rows` has its table, line and cells.

    `names` and `squeezed` lead from spellings to cards. A file that only says why its card is not modelled is in
    `reasons` and nowhere else, so that the card stays one that is known by its printed facts alone.
    """

    files: dict[str, bool]
    columns: list[list[str]]
    rows: dict[str, str]
    nicknames: dict[str, list[str]]
    names: dict[str, str]
    squeezed: dict[str, str]
    traits: dict[str, list[str]]
    unmodelled: list[str]
    reasons: dict[str, str]
    dated: list[str]


def stamps(folder: Path) -> dict[str, int]:
    """For each card file, a number that changes when it does. One flat loop, since a checkout pays at every start."""
    found, pending = {}, [("", str(folder))]
    try:
        for prefix, path in pending:
            with os.scandir(path) as listing:
                for entry in listing:
                    if (name := entry.name)[0] == ".":
                        continue
                    if name.endswith(_SUFFIXES):
                        status = entry.stat()  # the change time moves even if the modification time is set back
                        found[prefix + name] = (
                            status.st_ctime_ns if _HAS_CTIME else status.st_mtime_ns
                        ) + status.st_size
                    elif entry.is_dir(follow_symlinks=False):
                        pending.append((f"{prefix}{name}/", entry.path))
    except OSError as error:
        cause = f"cannot be read: {(error.strerror or 'unknown fault').lower()}."
        raise InputError(Place(str(error.filename or folder)), cause) from None
    return found


def version_of(stamped: dict[str, int]) -> str:
    return cache.digest(os.fsencode("\n".join(stamped)) + array("q", stamped.values()).tobytes())


def _key(tables: list[Path], spec: Map) -> list[Any]:
    return [list(map(cache.content, tables)), listed(spec.get("familiar"))]


def shipped_index(folder: Path, tables: list[Path], spec: Map) -> Index | None:
    """The index of an installed package's cards, for which no card's file is looked at."""
    if cache.is_shipping():
        heads = {file: _head(folder, file) for file in sorted(stamps(folder))}
        cache.keep("cards", folder, _key(tables, spec), index := _build(folder, tables, spec, heads))
        return index
    found: Index | None = cache.shipped("cards", folder, _key(tables, spec)) if is_installed(folder) else None
    return found


def cached_index(folder: Path, tables: list[Path], spec: Map, stamped: dict[str, int]) -> Index:
    """Only the files that have changed since the last run are read."""
    began, key = time.time_ns(), [_key(tables, spec), version_of(stamped)]
    index: Index | None = cache.recall("cards", folder, key)
    if index:
        return index
    earlier = cache.recall("card-names", folder, None) or {}
    heads: dict[str, list[Any]] = {
        file: earlier[file] if earlier.get(file, [None])[0] == stamp else [stamp, _head(folder, file)]
        for file, stamp in sorted(stamped.items())
    }
    index = _build(folder, tables, spec, {file: head for file, (_, head) in heads.items()})
    settled = {file: head for file, head in heads.items() if head[0] < began - _SETTLED_NS}
    cache.keep("card-names", folder, None, settled)
    if len(settled) == len(heads):
        cache.keep("cards", folder, key, index)
    return index


def _head(folder: Path, file: str) -> dict[str, Any]:
    card = read_card(folder / file)
    name = str(card["name"])
    if file != file_of(name):
        raise InputError(card.place("name"), f'the file of "{name}" must be {folder.name}/{file_of(name)}.')
    nicknames = [[str(each), place.line] for each, place in entries(card, "nicknames")]
    passcodes = [str(each).lstrip("0") for each in listed(card.get("passcode"))]
    head: dict[str, Any] = {
        "name": name,
        "line": card.place("name").line,
        "nicknames": nicknames,
        "passcodes": passcodes,
    }
    versions = [card, *listed(card.get("errata"))]
    head["archetypes"] = [str(each) for each in listed(card.get("archetypes"))]
    head["reason"] = "; ".join(map(str, listed(card["unmodelled"]))) if set(card) == {"name", "unmodelled"} else ""
    head["dated"] = len(versions) > 1
    return head | {"kind": "kind" in card, "unmodelled": any("unmodelled" in each for each in versions)}


def _build(folder: Path, tables: list[Path], spec: Map, heads: dict[str, dict[str, Any]]) -> Index:
    index = Index(
        files={},
        columns=[],
        rows={},
        nicknames={},
        names={},
        squeezed={},
        traits={},
        unmodelled=[],
        reasons={},
        dated=[],
    )
    rows: dict[str, tuple[int, int, dict[str, str]]] = {}
    for number, table in enumerate(tables):
        columns, lines = read_rows(table, spec.place("tables"))
        index["columns"].append(columns)
        for line, cells in lines.items():
            row = dict(zip(columns, cells, strict=True))
            rows.setdefault(row["name"], (number, line, row))
    waiting = {name for name, (table, _, row) in rows.items() if not table and row.get("effects") != "none"}
    waiting -= set(listed(spec.get("familiar")))
    index["reasons"] = {
        head["name"]: head["reason"] for head in heads.values() if head["reason"] and head["name"] in waiting
    }
    heads = {file: head for file, head in heads.items() if head["name"] not in index["reasons"]}
    files = {head["name"]: file for file, head in heads.items()}
    for file, head in heads.items():
        if head["name"] not in rows and not head["kind"]:
            error = unknown("card in the table is called", head["name"], rows, Place(str(folder / file), head["line"]))
            raise InputError(error.place, f'{error.cause} A card that it lacks gives its own "kind" and other facts.')
    for name, place in entries(spec, "familiar"):
        if name not in files and (name not in rows or rows[name][2].get("effects") != "none"):
            raise InputError(place, f'"{name}" needs a file, or a row in the table that says it has no effect.')
    index["unmodelled"] = [head["name"] for head in heads.values() if head["unmodelled"]]
    index["dated"] = [head["name"] for head in heads.values() if head["dated"]]
    tokens = [name for name, (number, _, _) in rows.items() if number]
    traits: dict[str, set[str]] = {}
    for name in (*listed(spec.get("familiar")), *files, *tokens):
        index["files"][name] = name in files
        index["names"].setdefault(fold(name), name)
        index["squeezed"].setdefault(squeeze(name), name)
        if name in files:
            index["names"].update(dict.fromkeys(heads[files[name]]["passcodes"], name))
            traits.setdefault("archetypes", set()).update(heads[files[name]]["archetypes"])
        if name in rows:
            number, line, row = rows[name]
            index["rows"][name] = "\t".join((str(number), str(line), *row.values()))
            if code := row.get("passcode", "").lstrip("0"):
                index["names"].setdefault(code, name)
            for column in row.keys() - _NOT_TRAITS:
                traits.setdefault(column, set()).update(filter(None, map(str.strip, row[column].split(";"))))
    index["traits"] = {column: sorted(values) for column, values in sorted(traits.items())}
    _add_nicknames(index, folder, heads, listed(spec.get("familiar")), {fold(name): name for name in (*rows, *files)})
    return index


def _add_nicknames(
    index: Index, folder: Path, heads: dict[str, dict[str, Any]], familiar: list[str], full: dict[str, str]
) -> None:
    """A nickname has one card. A card that is not familiar cannot take a word that already means another."""
    claimed: dict[str, tuple[str, Place]] = {}
    folded = {name: fold(name) for name in familiar}
    files = {head["name"]: file for file, head in heads.items()}
    for name in index["files"]:
        file = files.get(name, "")
        for nickname, line in heads[file]["nicknames"] if file else ():
            key, place = fold(nickname), Place(str(folder / file), line)
            other, first = claimed.setdefault(key, (name, place))
            if other != name:
                raise InputError(place, f'the nickname "{nickname}" is already that of "{other}" ({first}).')
            if name not in folded and key != fold(name):
                fitting = [each for each, text in folded.items() if key in text]
                if meant := full.get(key) or (fitting[0] if len(fitting) == 1 else None):
                    raise InputError(place, f'the nickname "{nickname}" already means "{meant}". Choose another.')
            if index["names"].get(key) not in folded:
                index["names"][key] = name
            index["nicknames"].setdefault(name, []).append(nickname)
