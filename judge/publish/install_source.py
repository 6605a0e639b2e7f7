"""Where a project's CI is to get judge from: the place that this copy came from."""

from __future__ import annotations

import json
import subprocess
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from judge import __version__
from judge.rulebook.errors import InputError, Place

DISTRIBUTION = "tcg-judge"
_ARCHIVES = (".whl", ".tar.gz")


class Source(NamedTuple):
    """A line for requirements.txt. An `archive` is to be copied to that path; one that `is_local` is on no network."""

    requirement: str
    archive: Path | None = None
    is_local: bool = False


def installed_from() -> Source:
    """An installer notes any source but an index in `direct_url.json`."""
    try:
        noted = metadata.distribution(DISTRIBUTION).read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return _on_disk(Path(__file__).parents[2])
    if not noted:
        return Source(f"{DISTRIBUTION}=={__version__}")
    origin = json.loads(noted)
    url, vcs = urlsplit(origin["url"]), origin.get("vcs_info")
    within = f"#subdirectory={origin['subdirectory']}" if origin.get("subdirectory") else ""
    if vcs:
        address = f"{vcs['vcs']}+{_public(origin['url'])}@{vcs['commit_id']}{within}"
        return Source(f"{DISTRIBUTION} @ {address}", is_local=url.scheme == "file")
    if url.scheme == "file":
        return _on_disk(Path(url2pathname(url.path)))
    return Source(f"{DISTRIBUTION} @ {_public(origin['url'])}{within}")


def given(text: str) -> Source:
    """A wheel or folder on disk, an address, or a requirement."""
    text = " ".join(text.split())
    if "://" in text:
        name, _, address = text.rpartition(" @ ")
        return Source(f"{name or DISTRIBUTION} @ {_public(address)}", is_local="file://" in text)
    if Path(text).expanduser().exists():
        return _on_disk(Path(text).expanduser().resolve())
    if not text.startswith(DISTRIBUTION):
        raise InputError(
            Place(text), f"no such file. Give a wheel, an address such as git+https://..., or {DISTRIBUTION}==N."
        )
    return Source(text)


def _on_disk(path: Path) -> Source:
    """A wheel goes into the project. A checkout stands for its remote, if that has its commit."""
    if path.is_file() and path.name.endswith(_ARCHIVES):
        return Source(f"./vendor/{path.name}", archive=path)
    remote, commit = _git(path, "remote", "get-url", "origin"), _git(path, "rev-parse", "HEAD")
    if remote.startswith("git@"):
        remote = "https://" + remote.removeprefix("git@").replace(":", "/", 1)
    if remote.startswith(("https://", "ssh://")) and _git(
        path, "branch", "-r", "--list", "origin/*", "--contains", "HEAD"
    ):
        return Source(f"{DISTRIBUTION} @ git+{_public(remote)}@{commit}")
    return Source(f"{DISTRIBUTION} @ {path.as_uri()}", is_local=True)


def _git(folder: Path, *arguments: str) -> str:
    """Nothing, unless *folder* is itself a checkout."""
    if not (folder / ".git").exists():
        return ""
    try:
        done = subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode(errors="replace").strip()


def _public(url: str) -> str:
    """Without a password or token, since the line will be committed."""
    parts = urlsplit(url)
    return url if parts.scheme.endswith("ssh") else url.replace(parts.netloc, parts.netloc.rpartition("@")[2], 1)
