"""The pages of a site that are written by hand: the manual, and the pages that hold a tool."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from judge.rulebook.files import built_in

CONFIG = Path(__file__).parent / "mkdocs.yml"
EDITOR, PRACTICE, DECK_SHEET = "editor.md", "practice.md", "deck-sheet.md"
TOOLS = (EDITOR, PRACTICE, DECK_SHEET)
"""Every site has these."""

_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)
_LINK = re.compile(r'(<a [^<>]*?href="(?![a-z]+:)[^"#?]*)\.md(?=["#?])')


@cache
def settings() -> dict[str, Any]:
    return dict(yaml.safe_load(CONFIG.read_text("utf-8")))


@dataclass
class Document:
    source: str

    @cached_property
    def meta(self) -> dict[str, Any]:
        try:
            found = yaml.safe_load(match[1]) if (match := _FRONT_MATTER.match(self.source)) else None
        except yaml.YAMLError:
            found = None
        return found if isinstance(found, dict) else {}

    @property
    def body(self) -> str:
        return _FRONT_MATTER.sub("", self.source)

    @property
    def title(self) -> str:
        heading = re.search(r"^# (.*)", self.body, re.MULTILINE)
        return str(self.meta.get("title") or (heading[1].replace("`", "") if heading else "Untitled"))

    def sections(self) -> Iterator[tuple[str, str, str]]:
        """The title, anchor and words of each."""
        from markdown.extensions.toc import slugify

        prose = re.sub(r"```.*?```|<[^<>]*>|(?<=\])\([^()]*\)|[`*|\[\]]|-{3,}", "", self.body, flags=re.DOTALL)
        parts = re.split(r"^#{2,3} (.*)", prose, flags=re.MULTILINE)
        for title, text in zip(parts[1::2], parts[2::2], strict=True):
            yield f"{self.title}: {title}", slugify(title, "-"), text

    def html(self) -> str:
        """As MkDocs would give it in a site with flat addresses."""
        from markdown import markdown

        named = [each if isinstance(each, dict) else {each: {}} for each in settings()["markdown_extensions"]]
        options = {name: given for each in named for name, given in each.items()}
        made = markdown(expanded(self.body), extensions=list(options), extension_configs=options)
        return _LINK.sub(r"\1.html", made)


def expanded(markdown: str) -> str:
    """With the reference of the effect language in the place of its mark."""
    if "<!-- judge:" not in markdown:
        return markdown
    from judge.publish.language_reference import MARK, reference

    return markdown.replace(MARK, reference())


@dataclass
class Manual:
    """`documents` are by path, and `nav` is as in mkdocs.yml. `name` and `footer` are the site's, if it has its own."""

    documents: dict[str, Document]
    nav: list[Any] = field(default_factory=list)
    name: str = ""
    footer: str = ""

    @classmethod
    def shipped(cls, *, whole: bool) -> Manual:
        """The manual links to the built-in rulesets, so a site without them has only the tools."""
        files = (file for file in sorted(built_in("site").glob("*.md")) if whole or file.name in TOOLS)
        documents = {file.name: Document(file.read_text("utf-8")) for file in files}
        return cls(documents, *(settings()[key] for key in ("nav", "site_name", "copyright") if whole))

    @property
    def has_home(self) -> bool:
        return "index.md" in self.documents or "README.md" in self.documents

    @cached_property
    def menu(self) -> dict[str, dict[str, str]]:
        """By the top sections of `nav`, the path and title of each document but the tools."""
        found: dict[str, dict[str, str]] = {}
        for item in self.nav:
            named = item.items() if isinstance(item, dict) else ()
            section = next((title for title, inner in named if isinstance(inner, list)), "")
            for path, title in leaves(item).items():
                if path in self.documents and path not in TOOLS:
                    found.setdefault(section or "Pages", {})[path] = title or self.documents[path].title
        return found


def leaves(nav: Any, title: str | None = None) -> dict[str, str | None]:
    """Each path in *nav*, with its title."""
    if isinstance(nav, str):
        return {nav: title}
    items = nav.items() if isinstance(nav, dict) else ((None, item) for item in nav or ())
    return {path: name for key, item in items for path, name in leaves(item, key).items()}


def assets() -> dict[str, Path]:
    """The styles, scripts and pictures, by their paths in a site."""
    folder = built_in("site")
    return {file.relative_to(folder).as_posix(): file for file in (folder / "assets").rglob("*") if file.is_file()}
