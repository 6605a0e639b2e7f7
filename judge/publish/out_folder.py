"""Puts a finished site in the place of the last one. Files that judge did not write are never touched."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from judge.regression.saving import replacing
from judge.rulebook.errors import InputError, Place

MARK = ".judge-site"
"""Lists the files of the site in its folder."""
_HEADING = "judge site wrote these files, and replaces them. It keeps all others."
_FOR_THE_HOST = ("cname", "robots", "readme", "license", "favicon", "_headers", "_redirects", "humans", "sitemap")
"""A folder that holds only files with such stems is waiting for a site."""
_GENERATED = ("rulings", "cards", "rulesets", "eras", "engine", "search", "sw.js", "offline.bin")


@contextmanager
def publishing(out: Path, sources: Iterable[Path], faults: list[str]) -> Iterator[Path]:
    """A folder to build in, whose files take the place of the site in *out* once all has gone well.

    Where another's file stands in the place of one of them, it stays, and *faults* is told.
    """
    try:
        _check(out, sources)
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".judge-", dir=out) as temporary:
            (fresh := Path(temporary, "new")).mkdir()
            yield fresh
            faults += _swap(out, fresh, Path(temporary, "old"))
    except OSError as error:
        raise InputError(Place(str(out)), f"the site cannot be written: {error.strerror or error}.") from None


def _check(out: Path, sources: Iterable[Path]) -> None:
    place = Place(str(out))
    if out.exists() and not out.is_dir():
        raise InputError(place, "this is a file; give --out a folder.")
    if out.is_dir() and not (out / MARK).is_file():
        stems = (path.name.partition(".")[0].lower() for path in out.iterdir())
        if any(stem and stem not in _FOR_THE_HOST for stem in stems):
            way_out = f"give --out a new or empty one, or put an empty file {MARK} in it to have the site beside them"
            raise InputError(place, f"this folder holds files that judge did not put there; {way_out}.")
    for source in sources:
        if source.resolve().is_relative_to(out.resolve()) or out.resolve().is_relative_to(source.resolve()):
            raise InputError(place, f"the site is made from {source}; give --out a folder apart from it.")


def _files(folder: Path) -> set[str]:
    walked = ((Path(parent).relative_to(folder), names) for parent, _, names in os.walk(folder))
    return {(parent / name).as_posix() for parent, names in walked for name in names}


def _written(out: Path, new: set[str]) -> set[str]:
    """The files of the last site. A mark of an earlier version lists none, so they are known by their places."""
    lines = (out / MARK).read_text("utf-8", "replace").splitlines() if (out / MARK).is_file() else []
    if lines[:1] == [_HEADING]:
        return set(lines[1:]) & _files(out)
    is_earlier = bool(lines) and lines[0].startswith("judge site replaces")
    return {name for name in _files(out) if is_earlier and (name in new or name.partition("/")[0] in _GENERATED)}


def _mark(out: Path, names: set[str]) -> None:
    with replacing(out / MARK) as stream:
        stream.write("\n".join([_HEADING, *sorted(names), ""]).encode())


def _swap(out: Path, fresh: Path, aside: Path) -> list[str]:
    """Each move is undone if a later one fails. The mark lists both sites meanwhile, in case of a kill."""
    new = _files(fresh)
    old = _written(out, new)
    taken = {name: other for name in new - old if (other := _in_the_way(out, name, old))}
    new -= taken.keys()
    moves = [(out / name, aside / name) for name in old] + [(fresh / name, out / name) for name in new]
    done = []
    _mark(out, old | new)
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            os.replace(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            os.replace(target, source)
        _mark(out, old)
        _prune(out, new - old)
        raise
    _mark(out, new)
    _prune(out, old - new)
    kept = "judge did not write this, so it is kept in the place of the site's own. Move it to get that."
    return [f"{out / other}: {kept}" for other in sorted(set(taken.values()))]


def _in_the_way(out: Path, name: str, old: set[str]) -> str | None:
    """Another's file at that path, or one that stands where its folder would."""
    for folder in map(str, PurePosixPath(name).parents[:-1]):
        if folder not in old and ((out / folder).is_file() or (out / folder).is_symlink()):
            return folder
    return name if os.path.lexists(out / name) else None


def _prune(out: Path, gone: set[str]) -> None:
    """Remove the folders that these files leave empty."""
    for folder in sorted({folder for name in gone for folder in PurePosixPath(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()
