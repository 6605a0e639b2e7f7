"""Loads a ruleset as it was at a git revision."""

from __future__ import annotations

import atexit
import os
import shutil
import subprocess
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import mkdtemp

from judge import games
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError
from judge.rulebook.files import SUFFIXES, find, read_layer, rulesets_in
from judge.rulebook.yamlfile import MAX_DOCUMENT


class NotThere(InputError):
    """The revision exists, but lacks the ruleset `name`."""

    name: str


def is_revision(side: str) -> bool:
    return ":" in side and not (os.path.lexists(side) or Path(side).drive)


def load(side: str) -> Game:
    """The ruleset with this name or path, or at `REVISION:PATH`. What that extends is taken from the revision too."""
    if not is_revision(side):
        return games.load(side)
    revision, _, name = side.partition(":")
    tree = _git(side, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
    here = os.fsdecode(_git(side, "rev-parse", "--show-prefix")).rstrip("\n")
    root = Path(mkdtemp(prefix="judge-")).resolve()
    atexit.register(shutil.rmtree, root, ignore_errors=True)  # a card's file is read only when the card is used
    _extract(side, tree, root)
    (root / here).mkdir(parents=True, exist_ok=True)
    candidates = [(folder / name).resolve() for folder in (root / here, root, root / here / "rules")]
    path = next((each for each in candidates if name and each.is_relative_to(root) and each.exists()), None)
    if not (path := path or rulesets_in(root / here / "rules").get(name)):
        missing = NotThere(None, f'the revision "{revision}" has no ruleset file or folder "{name}".')
        missing.name = name
        raise missing
    try:
        with chdir(root / here):
            return games.load(str(path))
    except InputError as error:
        raise InputError(None, str(error).replace(f"{root}{os.sep}", f"{revision}:")) from None


def before(side: str, new: Game) -> Game | None:
    """OLD, as `load` gives it. If it is *new* at a revision that lacks it: the edition before *new*, if it has one."""
    try:
        return load(side)
    except NotThere as missing:
        with suppress(InputError):
            if find(missing.name).resolve() == new.ruleset.paths[-1].resolve():
                return edition_before(new)
        raise


def edition_before(game: Game) -> Game | None:
    """The ruleset that *game* `replaces`, or else the one that it extends, if that can be played."""
    paths = game.ruleset.paths
    if game.book.replaces:
        place = game.ruleset.data.place("replaces")
        return games.load(game.book.replaces, Path(place.file).parent, place)
    if len(paths) < 2 or read_layer(paths[-2]).get("abstract"):
        return None
    return games.load(str(paths[-2].resolve()))


def _git(side: str, *arguments: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], input=given, capture_output=True, check=False)
    except (OSError, ValueError):
        raise InputError(None, f'"{side}" is no file, and git cannot be run to look for it.') from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise InputError(None, f'"{side}" is neither a file nor a git revision of one (git: {said}).')
    return done.stdout


def _extract(side: str, tree: str, root: Path) -> None:
    """Only the YAML, JSON and CSV files, and no links. The user's index and working tree are not touched."""
    wanted = []
    for entry in filter(None, _git(side, "ls-tree", "-rlz", "--full-tree", tree).split(b"\0")):
        facts, _, name = entry.partition(b"\t")
        mode, _, blob, size = facts.split()
        path = (root / os.fsdecode(name)).resolve()
        is_data = (
            mode.startswith(b"100") and path.suffix.lower() in (*SUFFIXES, ".csv") and int(size) <= 20 * MAX_DOCUMENT
        )
        if is_data and path.is_relative_to(root):
            wanted.append((path, blob, int(size)))
    contents, at = _git(side, "cat-file", "--batch", given=b"".join(blob + b"\n" for _, blob, _ in wanted)), 0
    for path, _, length in wanted:
        at = contents.index(b"\n", at) + 1
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents[at : at + length])
        at += length + 1
