"""The MkDocs plugin `judge`: a thin shell that adds the generated pages to a site."""

from __future__ import annotations

import gc
import html
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure import pages as mkdocs_pages
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.toc import get_toc

from judge.publish import language_reference
from judge.publish.linkcheck import broken_links
from judge.publish.markup import flat
from judge.publish.pages import EDITOR, Page, Site
from judge.publish.project import Project
from judge.rulebook.errors import InputError
from judge.rulebook.files import built_in

STYLES = ("assets/judge.css", "assets/board.css")
SCRIPT = "assets/judge.js"
TOOLS = (EDITOR, "deck-sheet.md")
PLACEHOLDER = "judge:pages"
"""The entry of `nav` that the generated pages replace. Without one, they come last."""

log = get_plugin_logger("judge")
_commonmark = MarkdownIt("commonmark").enable("table")
_HEADING = re.compile(r'<h2 id="([^"]*)">(.*?)</h2>')


class Options(Config):  # type: ignore[no-untyped-call]
    """Paths are relative to mkdocs.yml."""

    rulesets = options.Optional(options.ListOfItems(options.Type(str)))
    scenarios = options.Optional(options.ListOfItems(options.Type(str)))
    templates = options.Type(str, default="templates")
    all_cards = options.Type(bool, default=False)


class GeneratedPage(mkdocs_pages.Page):
    """Read as CommonMark, which is many times faster than MkDocs's own Markdown on pages that are mostly HTML."""

    def __init__(self, page: Page, file: File, config: MkDocsConfig, title: str | None) -> None:
        super().__init__(title, file, config)
        self._page = page

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = self._page.text
        self.meta = {"title": html.escape(self._page.title), "search": {"exclude": True}}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = _commonmark.render(self.markdown or "")
        headings = [(name, re.sub("<[^>]*>", "", text)) for name, text in _HEADING.findall(self.content)]
        self.toc = get_toc([{"level": 2, "id": name, "name": text, "children": []} for name, text in headings])
        self.meta["hide"] = [] if headings else ["toc"]
        self._title_from_render = self.meta["title"]
        self.present_anchor_ids = set(re.findall(r' id="([^"]*)"', self.content))


class JudgePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """A caller may set `project`; otherwise it is read anew for each build. `faults` are those of the last one."""

    project: Project | None = None

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._sources: list[Path] = []
        self._files = Files([])
        self._pages: dict[str, Page] = {}

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        config.extra_css[:0] = [style for style in STYLES if style not in config.extra_css]
        config.extra_javascript += [SCRIPT] * (SCRIPT not in config.extra_javascript)
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        def url_of(path: str) -> str:
            stem = path.removesuffix(".md")
            return f"{stem}.html" if not config.use_directory_urls else re.sub(r"(^|/)index/$", r"\1", f"{stem}/")

        def add(path: str, content: str | bytes) -> File | None:
            """A file of the site's own takes the place of a generated one."""
            if files.get_file_from_path(path) or (path == "index.md" and files.get_file_from_path("README.md")):
                return None
            files.append(file := File.generated(config, path, content=content, inclusion=InclusionLevel.NOT_IN_NAV))
            return file

        try:
            root = Path(config.config_file_path or "").parent
            with _fewer_collections():
                project = self.project or Project.find(root, **self.config)
                site = Site(project, url_of)
                pages, generated = list(site.pages()), site.files()
        except InputError as error:
            if self.project:
                raise
            raise PluginError(str(error)) from None
        self._sources = [*project.sources, *root.glob("rules")]
        self.faults, self._pages = list(site.catalogue.faults), {}
        for fault in self.faults:
            log.warning(flat(fault))

        shipped = built_in("site")
        nav = [*TOOLS, *_escaped(site.nav())]
        home = "README.md" if files.get_file_from_path("README.md") else "index.md"
        own = [file.src_uri for file in files.documentation_pages() if file.src_uri not in (home, *TOOLS)]
        given = config.nav or [home, PLACEHOLDER, *own]
        config.nav = _placed(given, nav) if PLACEHOLDER in _leaves(given) else [*given, *nav]
        titles = _leaves(config.nav)

        assets = (file for file in (shipped / "assets").rglob("*") if file.suffix in (".css", ".js", ".svg"))
        for path in (*TOOLS, *(file.relative_to(shipped).as_posix() for file in assets)):
            add(path, (shipped / path).read_bytes())
        for path, content in generated.items():
            add(path, content)
        for page in pages:
            if file := add(page.path, page.text):
                GeneratedPage(page, file, config, titles.get(page.path))
                self._pages[file.url] = page
        self._files = files
        return files

    def on_page_markdown(self, markdown: str, /, *, page: mkdocs_pages.Page, **_: Any) -> str:
        if isinstance(page, GeneratedPage) or language_reference.MARK not in markdown:
            return markdown
        return markdown.replace(language_reference.MARK, language_reference.reference())

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        contents = {file.url: file.page.content if file.page else None for file in self._files}
        for fault in broken_links(contents):
            log.warning(fault)
            self.faults.append(fault)
        index = Path(config.site_dir, "search", "search_index.json")
        if index.is_file():
            data = json.loads(index.read_text("utf-8"))
            data["docs"] = [doc for doc in data["docs"] if doc["location"].partition("#")[0] not in self._pages]
            data["docs"] += self._findings()
            index.write_text(json.dumps(data, separators=(",", ":")), "utf-8")

    def _findings(self) -> Iterator[dict[str, Any]]:
        def shown(text: str) -> str:
            return html.escape(flat(text), quote=False)

        for url, page in self._pages.items():
            for each in page.findings:
                location = url + f"#{each.fragment}" * bool(each.fragment)
                found = {"location": location, "title": shown(each.title), "text": shown(each.text)}
                yield {**found, "boost": each.boost, **({"tags": list(map(shown, each.names))} if each.names else {})}

    def on_serve(self, server: Any, /, *, config: MkDocsConfig, builder: Any) -> Any:
        for path in self._sources:
            server.watch(str(path.resolve()))
        return server


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """Every ruling is kept until its pages are made, and the garbage collector would walk them all again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _escaped(nav: Any) -> Any:
    """Themes print titles as they are."""
    if isinstance(nav, dict):
        return {html.escape(title): _escaped(item) for title, item in nav.items()}
    return [_escaped(item) for item in nav] if isinstance(nav, list) else nav


def _leaves(nav: Any, title: str | None = None) -> dict[str, str | None]:
    """Each path in *nav*, with its title."""
    if isinstance(nav, str):
        return {nav: title}
    items = nav.items() if isinstance(nav, dict) else ((None, item) for item in nav or ())
    return {path: name for key, item in items for path, name in _leaves(item, key).items()}


def _placed(nav: Any, ours: list[Any]) -> Any:
    if isinstance(nav, dict):
        return {title: ours if item == PLACEHOLDER else _placed(item, ours) for title, item in nav.items()}
    if isinstance(nav, list):
        return [each for item in nav for each in (ours if item == PLACEHOLDER else [_placed(item, ours)])]
    return nav
