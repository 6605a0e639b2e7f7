"""Rewrites a user's rule files from format 1 to format 2."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from judge import games
from judge.engine.compile.game import CompiledGame
from judge.language.parser import parse_card
from judge.language.scope import Use
from judge.language.upgrade import UPGRADED_SECTIONS, upgraded_layer
from judge.regression.saving import replacing
from judge.rulebook import yamlfile
from judge.rulebook.amend import with_values
from judge.rulebook.errors import InputError
from judge.rulebook.files import RULES_FORMAT, find, is_built_in, read_layers, rule_files, rulesets_in
from judge.rulebook.names import spelt
from judge.rulebook.rewrite import rewritten
from judge.rulebook.ruleset import Ruleset, merged
from judge.rulebook.spelling import respelt
from judge.rulebook.text import opened
from judge.rulebook.yamlfile import Map, listed

Values = dict[str, list[str]]


@dataclass
class Upgrade:
    """`declared` is what the file gains under `values`. `copy` is where the old file is, once `write` has run."""

    file: Path
    text: str
    declared: Values = field(default_factory=dict)
    copy: Path | None = None

    def write(self) -> None:
        names = (f"{self.file.name}.format-1{f'.{number}' * (number > 1)}" for number in count(1))
        self.copy = next(path for path in map(self.file.with_name, names) if not path.exists())
        old = self.file.read_bytes()
        with replacing(self.file) as new, replacing(self.copy) as copy:
            copy.write(old)
            new.write(self.text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode())


def plan(arguments: Sequence[str]) -> list[Upgrade]:
    """What each file of format 1 becomes. Nothing is written, and any fault in any ruleset is raised now."""
    paths = list({path.resolve(): path for argument in arguments or ["rules"] for path in _rulesets(argument)}.values())
    users = [_read(each) for each in dict.fromkeys(user for path in paths for user in _users(path))]
    declared: dict[Path, Values] = {}
    for ruleset in users:
        for use in _undeclared(ruleset):
            values = declared.setdefault(Path(use.place.file).resolve(), {}).setdefault(use.kind, [])
            # To declare one value of a property closes it, so those that are printed come too.
            is_open = use.kind in ruleset.book.properties and use.kind not in ruleset.book.values
            printed = sorted(ruleset.printed_values([use.kind])) if is_open else []
            values += [each for each in dict.fromkeys((*printed, use.value)) if each not in values]
    upgrades = [upgrade for path in paths for upgrade in _upgrades(path, declared)]
    for ruleset in users:
        _check_as_upgraded(ruleset, upgrades)
    return upgrades


def _read(path: Path) -> Ruleset:
    return Ruleset.read(path, upgraded_layer)


def _rulesets(argument: str) -> list[Path]:
    """A project or its `rules` folder stands for all its rulesets, and a file of a folder for that whole ruleset."""
    path = Path(argument)
    if argument == "rules" and not path.exists():
        raise InputError(None, "there is no folder ./rules here. Name the ruleset to upgrade.")
    path = path if path.exists() else find(argument)
    path = path / "rules" if (path / "rules").is_dir() and not (path / "ruleset.yaml").exists() else path
    if is_built_in(path):
        return []
    if path.is_dir() and path.resolve().name == "rules":
        return list(rulesets_in(path).values())
    return [next((each for each in path.parents[:2] if path.is_file() and (each / "ruleset.yaml").is_file()), path)]


def _users(path: Path) -> Iterator[Path]:
    """*path* and, since the cards of an abstract one may need what only an era has, the neighbours that extend it."""
    yield path
    if read_layers(path)[-1][1].get("abstract"):
        for other in rulesets_in(path.parent).values():
            try:
                is_user = any(each.resolve() == path.resolve() for each, _ in read_layers(other))
            except InputError:
                continue  # it may be no ruleset at all
            yield from [other] * is_user


def _undeclared(ruleset: Ruleset) -> Iterator[Use]:
    game = CompiledGame(ruleset, games.vocabulary(ruleset.book.game, ruleset.data.place("game")))
    stand_ins = filter(None, map(ruleset.stand_in_named, ruleset.stand_ins.examples()))
    for name in (*ruleset.cards.written, *stand_ins):
        scope = game.scope(place := ruleset.cards.place(name))
        try:
            parse_card(name, ruleset.cards[name], place, scope)
        except InputError:
            if not ruleset.book.abstract:
                raise
        yield from scope.undeclared


def _check_as_upgraded(ruleset: Ruleset, upgrades: list[Upgrade]) -> None:
    data = ruleset.data.copy()
    files = {file.resolve(): str(file) for file in ruleset.files()}
    for upgrade in (each for each in upgrades if each.file.resolve() in files):
        data["values"] = with_values(data.get("values"), upgrade.declared)
        data["format-2-files"] = [*data.get("format-2-files", ()), files[upgrade.file.resolve()]]
    try:
        list(_undeclared(Ruleset(data, ruleset.lineage, ruleset.paths)))
    except InputError as error:
        raise InputError(error.place, f"format 2 does not allow this, so no file was changed: {error.cause}") from None


def _upgrades(path: Path, declared: dict[Path, Values]) -> Iterator[Upgrade]:
    *bases, (_, layer) = read_layers(path)
    base = merged(bases, upgraded_layer)
    old = respelt(layer, base)
    new = upgraded_layer(old, base)
    for file in rule_files(path):
        if str(file) not in layer.get("format-2-files", ()):
            changes = {
                section: iter([
                    (entry, new[section][name])
                    for name, entry in old.get(section, {}).items()
                    if old[section].place(name).file == str(file)
                ])
                for section in UPGRADED_SECTIONS
            }  # fmt: skip
            values = declared.get(file.resolve(), {})
            if (text := _text(file, changes, values)) is not None:
                yield Upgrade(file, text, values)


def _text(file: Path, changes: dict[str, Iterator[tuple[Any, Any]]], values: Values) -> str | None:
    """The file in format 2, or None if it holds no data. *changes* has each entry before and after, in order."""
    with opened(file) as stream:
        lines = list(stream)
    pieces, is_first = [], True
    for text, line in yamlfile.split(lines):
        if not (data := yamlfile.parse(text, str(file), line)):
            continue
        keys = {spelt(key, ("format", "values", *changes)): key for key in data}
        wanted = dict(data)
        if is_first or "format" in keys:
            wanted[keys.get("format", "format")] = RULES_FORMAT
        if is_first and values:
            wanted[keys.get("values", "values")] = with_values(data.get(keys.get("values")), values)
        for section in (section for section in changes if data.get(keys.get(section))):
            entries = data[keys[section]].items()
            wanted[keys[section]] = {name: _as_typed(entry, *next(changes[section])) for name, entry in entries}
        is_first = False
        if wanted != data:
            pieces.append((line - 1, text, rewritten(text, wanted, as_json=file.suffix.lower() == ".json")))
    for start, text, result in reversed(pieces):
        marker = lines[start][: len(lines[start]) - len(text.partition("\n")[0].lstrip(" ")) - 1].rstrip()
        has_marker = text[:1] == " " and lines[start][:1] != " "
        lines[start : start + len(text.splitlines())] = [marker + result[len(marker) :] if has_marker else result]
    return None if is_first else "".join(lines)


def _as_typed(typed: Any, old: Any, new: Any) -> Any:
    """*new*, but spelt as *typed* wherever it is still *old*, which is *typed* respelt."""
    if old == new:
        return typed
    if all(isinstance(each, Map) for each in (typed, old, new)) and len(typed) == len(old):
        pairs = zip(typed, old, strict=True)
        kept = {key: _as_typed(typed[key], old[word], new[word]) for key, word in pairs if word in new}
        return kept | {key: value for key, value in new.items() if key not in old}
    if isinstance(typed, list) and len(typed) == len(listed(old)) == len(listed(new)):
        return [_as_typed(*each) for each in zip(typed, listed(old), listed(new), strict=True)]
    return new
