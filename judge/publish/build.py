"""Writes a site into a folder, as HTML or as Markdown."""

from __future__ import annotations

import json
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from judge.publish.manual import CONFIG
from judge.publish.markup import escaped
from judge.publish.pages import Site
from judge.publish.project import Project
from judge.rulebook.errors import InputError, Place
from judge.rulebook.files import built_in

MARK = ".judge-site"
"""The file by which a folder is known to hold a generated site, and so may be replaced."""


def build_site(out: Path, project: Project | None = None) -> list[str]:
    """Build the site of *project*, by default that of this folder. Returns the faults of what was left out."""
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    project = project or Project.find()
    with _replacing(out, project) as fresh, TemporaryDirectory() as empty, _quiet():
        settings: dict[str, Any] = {"docs_dir": str(built_in("site"))}
        if not project.built_in:
            # The manual links to the built-in rulesets, so it is left out with them.
            settings = {"docs_dir": empty, "nav": [], "copyright": "", "site_name": str(escaped(project.name))}
        config = load_config(str(CONFIG), site_dir=str(fresh.resolve()), **settings)
        plugin: Any = config.plugins["judge"]
        plugin.project = project
        build(config)
        return list(plugin.faults)


def write_markdown(out: Path, project: Project | None = None) -> list[str]:
    """The generated pages as plain Markdown with their diagrams, for another generator."""
    project = project or Project.find()
    with _replacing(out, project) as fresh:
        site = Site(project)
        site.rule_all()
        pages = {
            page.path: f"---\ntitle: {json.dumps(str(escaped(page.title)))}\n---\n\n{page.text}"
            for page in site.pages()
        }
        for path, text in (pages | site.files()).items():
            (fresh / path).parent.mkdir(parents=True, exist_ok=True)
            (fresh / path).write_text(text, "utf-8")
        return site.catalogue.faults


@contextmanager
def _replacing(out: Path, project: Project) -> Iterator[Path]:
    """A folder to build in, whose files take the place of the site in *out* once all has gone well.

    Hidden files there, such as `.git`, are kept.
    """
    place = Place(str(out))
    try:
        if out.exists() and not out.is_dir():
            raise InputError(place, "this is a file; give --out a folder.")
        if out.is_dir() and _visible(out) and not (out / MARK).is_file():
            raise InputError(
                place, "this folder holds files that judge did not put there; give --out a new or empty one."
            )
        for source in (*project.sources, built_in("site")):
            if source.resolve().is_relative_to(out.resolve()) or out.resolve().is_relative_to(source.resolve()):
                raise InputError(place, f"the site is made from {source}; give --out a folder apart from it.")
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".judge-", dir=out) as fresh:
            yield Path(fresh)
            (out / MARK).write_text("judge site replaces everything in this folder but hidden files.\n", "utf-8")
            for old in _visible(out):
                shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
            for new in _visible(Path(fresh)):
                new.rename(out / new.name)
    except OSError as error:
        raise InputError(place, f"the site cannot be written: {error.strerror or error}.") from None


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not path.name.startswith(".")]


@contextmanager
def _quiet() -> Iterator[None]:
    """Faults are returned, so MkDocs need not log them too."""
    logger = logging.getLogger("mkdocs")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
