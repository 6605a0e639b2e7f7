"""Writes a site into a folder, as HTML or as Markdown."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from judge.publish.manual import CONFIG
from judge.publish.markup import escaped
from judge.publish.out_folder import publishing
from judge.publish.pages import Site
from judge.publish.project import Project
from judge.rulebook.files import built_in


def build_site(out: Path, project: Project | None = None, finish: Callable[[Path], None] | None = None) -> list[str]:
    """Build the site of *project*, by default that of this folder. Returns the faults of what was left out.

    *finish* may add to the new site before that takes the place of the old one.
    """
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    project = project or Project.find()
    faults: list[str] = []
    with (
        publishing(out, [*project.sources, built_in("site")], faults) as fresh,
        TemporaryDirectory() as empty,
        _quiet(),
    ):
        settings: dict[str, Any] = {"docs_dir": str(built_in("site"))}
        if not project.built_in:
            # The manual links to the built-in rulesets, so it is left out with them.
            settings = {"docs_dir": empty, "nav": [], "copyright": "", "site_name": str(escaped(project.name))}
        config = load_config(str(CONFIG), site_dir=str(fresh.resolve()), **settings)
        plugin: Any = config.plugins["judge"]
        plugin.project = project
        build(config)
        faults += plugin.faults
        if finish:
            finish(fresh)
    return faults


def write_markdown(out: Path, project: Project | None = None) -> list[str]:
    """The generated pages as plain Markdown with their diagrams, for another generator."""
    project = project or Project.find()
    faults: list[str] = []
    with publishing(out, [*project.sources, built_in("site")], faults) as fresh:
        site = Site(project)
        site.rule_all()
        pages = {
            page.path: f"---\ntitle: {json.dumps(str(escaped(page.title)))}\n---\n\n{page.text}"
            for page in site.pages()
        }
        for path, text in (pages | site.files()).items():
            (fresh / path).parent.mkdir(parents=True, exist_ok=True)
            (fresh / path).write_text(text, "utf-8")
        faults += site.catalogue.faults
    return faults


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
