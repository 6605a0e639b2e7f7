import os
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

import judge as package

HERE = Path(__file__).parent
RELEASE = "f0462bb"


def _without_ids(fact):
    """The id of a board that a search found is a digest of that board, and no key of the format."""
    return re.sub(r"\bfound-[0-9a-f]{8}\b", "found-ID", fact)


@pytest.fixture
def pinned():
    """`pinned(name, facts)` fails if a line of `frozen/NAME.txt` is not among the facts."""

    def hold(name, facts):
        file, facts = HERE / "frozen" / f"{name}.txt", set(facts)
        if os.environ.get("FREEZE"):
            commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=package.__path__[0], text=True)
            assert commit.startswith(RELEASE), f"freeze from a checkout of {RELEASE} only"
            file.write_text("".join(f"{fact}\n" for fact in sorted(facts)), "utf-8")
        released = set(map(_without_ids, file.read_text("utf-8").splitlines()))
        facts = set(map(_without_ids, facts))
        assert released
        assert not released - facts, "released, and now gone or changed:\n" + "\n".join(sorted(released - facts))

    return hold


@pytest.fixture
def shape():
    """The key paths in some JSON, and the type of each value that is not null."""

    def paths(value, path=""):
        yield path or "."
        if value is not None:
            yield f"{path or '.'} is {type(value).__name__}"
        if isinstance(value, dict):
            for key, each in value.items():
                yield from paths(each, f"{path}.{key}")
        elif isinstance(value, list):
            for each in value:
                yield from paths(each, f"{path}[]")

    return paths


@pytest.fixture
def files(judge, few_rulings, tmp_path):
    """The command line's folder, with a copy of the frozen files."""
    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    return tmp_path


@pytest.fixture
def release(judge, tmp_path):
    """The command line's folder, with the release's `rules/`, `scenarios/` and `judge/games/plain/` under `old/`."""
    with tarfile.open(HERE / f"{RELEASE}.tar.xz") as archive:
        for member in (each for each in archive if each.isfile()):
            path = tmp_path / "old" / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.extractfile(member).read())
    return tmp_path / "old"
