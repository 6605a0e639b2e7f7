"""Finds a ruleset by name or path and reads its files, and those of the rulesets that it extends."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from judge.rulebook import yamlfile
from judge.rulebook.built_ins import built_in as built_in
from judge.rulebook.built_ins import is_built_in as is_built_in
from judge.rulebook.built_ins import is_installed as is_installed
from judge.rulebook.card_file import TODAY, check_day
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.names import spelt
from judge.rulebook.schema import Book, CardFiles, keys_of, validate
from judge.rulebook.yamlfile import Map, listed, mapping, numeric

FORMAT = 1
"""Of scenarios and of JSON results."""
RULES_FORMAT = 2
MAX_EXTENDS = 32
MAX_RULESET = 10_000_000
SUFFIXES = (".yaml", ".yml", ".json")
SECTIONS = (
    *("zones", "resources", "types", "classes", "phases", "tracks", "moments", "timing"),
    *("settings", "readings", "rules", "glossary", "templates", "cards", "stand-ins"),
)
DERIVED = ("cards-dated-by", "removed-cards", "format-2-files")
"""Keys that `amend` works out, and no file gives."""
_KEYS = (*(key for key in keys_of(Book) if key not in DERIVED), "extends", "format")


def data_files(path: Path) -> list[Path]:
    """*path* itself, or the YAML and JSON files under it, in order."""
    return sorted(_files_under(path)) if path.is_dir() else [path]


def _files_under(folder: Path, but: Path | None = None) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if Path(parent, name) != but]
        found = (Path(parent, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] != ".")
        yield from (file for file in found if file.is_file())


def rule_files(path: Path) -> list[Path]:
    """The files of the ruleset at *path*, but for those of single cards."""
    if not path.is_dir():
        return [path]
    cards = None
    for file in (file for file in path.iterdir() if file.suffix.lower() in SUFFIXES and file.is_file()):
        try:
            if file.stat().st_size <= MAX_RULESET and b"card-files" in (content := file.read_bytes()):
                cards = _card_folder(file, content) or cards
        except (OSError, InputError):
            return [file]  # to read it reports its fault, where the cards' files would be taken for faulty rule files
    return sorted(_files_under(path, cards))


@lru_cache(maxsize=16)
def _card_folder(file: Path, _content: bytes) -> Path | None:
    specs = (part.get("card-files") for part in _documents([file], file))
    return next((file.parent / str(spec.get("folder")) for spec in specs if isinstance(spec, dict)), None)


def rulesets_in(folder: Path) -> dict[str, Path]:
    """The rulesets directly in *folder*, by the name of their file or folder, and by the name that a file declares."""
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.is_dir() and not path.name.startswith(".") and any(_files_under(path)):
            found[path.name] = path
        elif path.suffix.lower() in SUFFIXES:
            found[_declared_name(path) or path.stem] = path
    return found


def _declared_name(path: Path) -> str | None:
    try:
        return next((str(part["ruleset"]) for part in _documents([path], path) if part.get("ruleset")), None)
    except InputError:
        return None  # the fault is reported when this ruleset is asked for


def known_rulesets() -> dict[str, Path]:
    """The built-in rulesets, overlaid by those in `./rules`."""
    return rulesets_in(built_in("rules")) | rulesets_in(Path("rules"))


def find(name: str, beside: Path | None = None, place: Place | None = None, *, other_than: Path | None = None) -> Path:
    """The file or folder of the ruleset *name*, which may be a path relative to the folder *beside*."""
    base = beside or Path()
    try:
        path = base / Path(name).expanduser()
        is_path = path.suffix.lower() in SUFFIXES or "/" in name or "\\" in name or name.startswith(".")
        if is_path and (path.is_file() or path.is_dir()):
            return path
        siblings = rulesets_in(base) if other_than and base.resolve().name == "rules" else {}
        for known in (siblings, rulesets_in(Path("rules")), rulesets_in(built_in("rules"))):
            found = known.get(name) or (None if is_path else known.get(spelt(name, known) or ""))
            if found and not (other_than and found.resolve() == other_than.resolve()):
                return found
        for candidate in (path, *(path.with_name(path.name + suffix) for suffix in SUFFIXES)) if name else ():
            if candidate.is_file() or (candidate.is_dir() and data_files(candidate)):
                return candidate
    except (OSError, ValueError, RuntimeError):
        is_path = False
    if is_path:
        raise InputError(place, f'no ruleset file or folder "{path}".')
    raise unknown("ruleset", name, known_rulesets(), place)


def _documents(files: list[Path], path: Path) -> Iterator[Map]:
    if sum(file.stat().st_size for file in files if file.is_file()) > MAX_RULESET:
        raise InputError(Place(str(path)), f"past the size limit of {MAX_RULESET:,} bytes a ruleset.")
    for file in files:
        for text, line in yamlfile.read(file):
            part = mapping(yamlfile.parse(text, str(file), line), "a rule file", Place(str(file), line))
            part.respell(_KEYS)
            yield part


def read_layer(path: Path) -> Map:
    """All that one ruleset says itself, from however many files. A built-in one is shared, so do not change it."""
    if not is_built_in(path):
        return _read_layer(path)
    return _kept_layer(path, tuple((file, file.stat().st_mtime_ns) for file in rule_files(path)))


@lru_cache(maxsize=16)
def _kept_layer(path: Path, _as_of: object) -> Map:
    return _read_layer(path)


def _read_layer(path: Path) -> Map:
    layer = Map(str(path), None if path.is_dir() else 1)
    for part in _documents(rule_files(path), path):
        part.allow(_KEYS)
        if (stated := numeric(part.pop("format", 1))) not in (1, RULES_FORMAT):
            raise InputError(part.place("format"), "this version of judge reads formats 1 and 2 only; upgrade it.")
        if stated == RULES_FORMAT and not is_built_in(path):
            layer.setdefault("format-2-files", []).append(part.file)
        for key, value in part.items():
            if key in SECTIONS:
                section = layer.setdefault(key, Map(*part.place(key)))
                given = mapping(value, f'"{key}"', part.place(key))
                for name, entry in given.items():
                    _add(section, name, entry, given.place(name))
            elif key == "values":  # each file may declare those that it needs
                values = layer.setdefault(key, Map(*part.place(key)))
                for kind, given_values in mapping(value, '"values"', part.place(key)).items():
                    values.put(kind, [*values.get(kind, ()), *listed(given_values)], part.place(key))
                layer.lines.setdefault(key, part.place(key))
            else:
                _add(layer, key, value, part.place(key))
    if layer.get("ruleset") is None:
        layer["ruleset"] = path.resolve().name if path.is_dir() else path.stem
    if layer.get("card-files") is not None:
        validate(CardFiles, mapping(layer["card-files"], '"card-files"', layer.place("card-files")))
    check_day(layer, "cards-as-of", TODAY)
    for key in ("ruleset", "extends"):
        if isinstance(layer.get(key), list | dict | bool):
            raise InputError(layer.place(key), f'"{key}" takes one name.')
    return layer


def _add(target: Map, key: str, value: object, place: Place) -> None:
    if key in target:
        raise InputError(place, f'"{key}" is already defined at {target.place(key)}.')
    target.put(key, value, place)


def read_layers(path: Path) -> list[tuple[Path, Map]]:
    """The ruleset at *path* and those that it extends, the base first."""
    layers: list[tuple[Path, Map]] = []
    while True:
        layer = read_layer(path)
        layers.append((path, layer))
        if layer.get("extends") is None:
            return layers[::-1]
        place = layer.place("extends")
        folder = Path(place.file).parent
        name = str(layer["extends"])
        # A bare name in a folder ruleset means a neighbour of that folder; a path is relative to the file.
        bare = path.is_dir() and not os.path.exists(folder / name)
        path = find(name, path.parent if bare else folder, place, other_than=path)
        if any(path.resolve() == seen.resolve() for seen, _ in layers):
            names = " extends ".join(str(each["ruleset"]) for _, each in layers)
            raise InputError(place, f"extends goes round in a cycle: {names} extends {name}.")
        if len(layers) >= MAX_EXTENDS:
            raise InputError(place, f"past the extends limit of {MAX_EXTENDS} rulesets.")
