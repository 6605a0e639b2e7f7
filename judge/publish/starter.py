"""The small working project that `judge init` writes, from the templates in `starters/`."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from judge import games
from judge.engine.state.game import Game
from judge.publish.install_source import Source, installed_from
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import built_in, rulesets_in

_TEMPLATES = Path(__file__).parent / "starters"
_CARD = "Signal Archer"


@dataclass
class Project:
    """`kept` are the files round the rules, such as a README, that were there already and are left as they were."""

    ruleset: str
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)


def create(
    folder: Path,
    extends: str | None = None,
    name: str | None = None,
    starter: str = "game",
    source: Source | None = None,
) -> Project:
    """Write a project into *folder*. If one of its rule or scenario files is there already, nothing is written."""
    try:
        return _create(folder, extends, name, starter, source or installed_from())
    except OSError as error:
        raise InputError(Place(str(error.filename or folder)), f"cannot be written: {error.strerror}.") from None


def _create(folder: Path, extends: str | None, name: str | None, starter: str, source: Source) -> Project:
    base = None if extends is None else games.load(extends)
    name = _ruleset_name(folder, name, {*rulesets_in(built_in("rules")), *(base.ruleset.lineage if base else ())})
    values = {"name": name, "title": name.replace("-", " ").capitalize(), "requirement": source.requirement}
    if base:
        values |= _amendment(base, folder / "rules" / name)
    own = dict(_render("amendment" if base else starter, folder, values))
    if taken := next(
        (path for path in (*own, rulesets_in(folder / "rules").get(name)) if path and _exists(path)), None
    ):
        raise InputError(Place(str(taken)), "this is there already, so nothing was written. Name another folder.")
    files = {path: text.encode() for path, text in (*own.items(), *_render("common", folder, values))}
    if source.archive and not _exists(folder / "requirements.txt"):
        files[folder / source.requirement] = source.archive.read_bytes()
    for path in files:
        if blocker := next((each for each in path.parents if _exists(each) and not each.is_dir()), None):
            raise InputError(Place(str(blocker)), "this is not a folder, so nothing was written.")
    project = Project(name)
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(content)
        except FileExistsError:
            project.kept.append(path)
        else:
            project.written.append(path)
    return project


def _exists(path: Path) -> bool:
    return os.path.lexists(path)


def _ruleset_name(folder: Path, given: str | None, taken: set[str]) -> str:
    """The folder's name, in a form that needs no quoting in a shell and hides no ruleset that it builds on."""
    name = "-".join(re.findall(r"[^\W_]+", (folder.resolve().name if given is None else given).lower()))[:60]
    if given is None:
        return name if name and name not in taken and not name.isdigit() else f"my-{name or 'game'}"
    if name != given or name.isdigit():
        raise InputError(
            None, f'"{given}" will not do as a name: use small letters, digits and hyphens, as in my-game.'
        )
    if name in taken:
        raise InputError(None, f'there is a ruleset "{name}" already. Give another --name.')
    return name


def _amendment(base: Game, home: Path) -> dict[str, str]:
    """A change of starting life and a new card, in the terms of the game that is extended."""
    path = base.ruleset.paths[-1].resolve()
    shipped = path.is_relative_to(built_in("rules"))
    life = base.value("starting-life")
    life = max(1, (min(life.values()) if isinstance(life, dict) else life) // 2)
    damage = max(1, life // 10)
    kind = next((kind for kind, type_ in base.book.types.items() if type_.zone == base.fighters), None)
    phase = next((point.phase for point in base.book.timing.values() if point.rests and "slow" in point.admits), None)
    if kind is None or phase is None:
        raise InputError(None, f"the example card needs a kind of fighter and a phase that admits slow in {base.name}.")
    card = _CARD
    while base.ruleset.card_named(card):
        card = f"New {card}"
    stats = {stat: 1 if stat == "level" or stat in base.book.resources else 2 * damage for stat in base.book.stats}
    printed = {"subtype": "effect"} if "effect" in base.book.types else {}
    return {
        "base": " ".join(base.name.split()),
        "extends": base.name if shipped else json.dumps(Path(os.path.relpath(path, home.resolve())).as_posix()),
        "life": str(life),
        "damage": str(damage),
        "before": str(5 * damage),
        "after": str(4 * damage),
        "card": card,
        "kind": kind,
        "phase": phase,
        "fighters": base.fighters,
        "printed": "".join(f"    {key}: {value}\n" for key, value in (printed | stats).items()),
    }


def _render(starter: str, folder: Path, values: dict[str, str]) -> Iterator[tuple[Path, str]]:
    """In a template's path, `NAME` stands for the ruleset and `dot.` for a leading dot."""
    root = _TEMPLATES / starter
    for template in sorted(path for path in root.rglob("*") if path.is_file()):
        path = template.relative_to(root).as_posix().replace("dot.", ".").replace("NAME", values["name"])
        yield folder / path, Template(template.read_text("utf-8")).substitute(values)
