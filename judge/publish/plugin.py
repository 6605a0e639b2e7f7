"""The MkDocs plugin `judge`: a thin shell that adds the generated pages to a site."""

from __future__ import annotations

import atexit
import gc
import html
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure import pages as mkdocs_pages
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.toc import get_toc

from judge.publish import finder, manual, offline
from judge.publish.card_pages import nicknames
from judge.publish.layout import Layout
from judge.publish.linkcheck import broken_links
from judge.publish.manual import TOOLS, Document, Manual, leaves
from judge.publish.markup import flat
from judge.publish.pages import Page, Site, flat_url
from judge.publish.project import Project
from judge.rulebook.errors import InputError

PLACEHOLDER = "judge:pages"
"""The entry of `nav` that the generated pages replace. Without one, they come last."""
_TEMPLATE = "judge-page.html"
"""The generated pages and the tools keep their own layout, whatever theme the other pages have."""

log = get_plugin_logger("judge")


class Options(Config):  # type: ignore[no-untyped-call]
    """Paths are relative to mkdocs.yml."""

    rulesets = options.Optional(options.ListOfItems(options.Type(str)))
    scenarios = options.Optional(options.ListOfItems(options.Type(str)))
    templates = options.Type(str, default="templates")
    all_cards = options.Type(bool, default=False)


class GeneratedPage(mkdocs_pages.Page):
    """Its content is made already: MkDocs's own Markdown is many times slower on pages that are mostly HTML."""

    def __init__(self, page: Page, content: str, file: File, config: MkDocsConfig, title: str | None) -> None:
        super().__init__(title, file, config)
        self.source, self._made = page, content

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""
        self.meta = {"title": html.escape(self.source.title), "search": {"exclude": True}, "template": _TEMPLATE}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content, self.toc = self._made, get_toc([])
        self._title_from_render = self.meta["title"]
        self.present_anchor_ids = set(re.findall(r' id="([^"]*)"', self.content))


class JudgePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """A caller may set `project`; otherwise it is read anew for each build. `faults` are those of the last one."""

    project: Project | None = None

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._sources: list[Path] = []
        self._files = Files([])

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        def url_of(path: str) -> str:
            stem = re.sub(r"(^|/)README$", r"\1index", path.removesuffix(".md"))
            return re.sub(r"(^|/)index/$", r"\1", f"{stem}/") if config.use_directory_urls else flat_url(f"{stem}.md")

        def add(path: str, content: str | bytes) -> File | None:
            """A file of the site's own takes the place of a generated one."""
            if files.get_file_from_path(path):
                return None
            files.append(file := File.generated(config, path, content=content, inclusion=InclusionLevel.NOT_IN_NAV))
            return file

        for path, document in Manual.shipped(whole=False).documents.items():
            add(path, document.source)
        for path, file in manual.assets().items():
            add(path, file.read_bytes())
        written = {file.src_uri: Document(file.content_string) for file in files.documentation_pages()}
        home = "README.md" if "README.md" in written else "index.md"
        given = config.nav or [home, PLACEHOLDER, *(path for path in written if path not in (home, *TOOLS))]
        root = Path(config.config_file_path or "").parent
        with self._reporting(), _fewer_collections():
            project = self.project or Project.find(root, **self.config)
            footer = re.sub("<[^>]*>", "", config.copyright or "")
            own = Manual(written, given, html.unescape(config.site_name), html.unescape(footer))
            self._site = site = Site(project, url_of, own)
            site.rule_all()
            made = [(page, page.text if page.is_file else page.html) for page in site.everything()]
        self._sources, self._layout = [*project.sources, *root.glob("rules")], Layout(site)
        self.faults = site.catalogue.faults
        for fault in self.faults:
            log.warning(flat(fault))

        nav = [
            *([{"Ask": site.home}] * own.has_home),
            *(each for each in TOOLS if each in written),
            *_escaped(site.nav()),
        ]
        config.nav = _placed(given, nav) if PLACEHOLDER in leaves(given) else [*given, *nav]
        titles = leaves(config.nav)
        for page, content in made:
            if (added := add(page.path, content if page.is_file else "")) and not page.is_file:
                GeneratedPage(page, content, added, config, titles.get(page.path))
        self._files = files
        return files

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.project:
                raise
            raise PluginError(str(error)) from None

    def on_page_markdown(self, markdown: str, /, *, page: mkdocs_pages.Page, **_: Any) -> str:
        if page.file.src_uri in TOOLS:
            page.meta["template"] = _TEMPLATE
        return manual.expanded(markdown)

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        assert env.loader
        env.loader = ChoiceLoader([env.loader, DictLoader({_TEMPLATE: "{{ judge_page(page) }}"})])
        env.globals.update(judge_page=self._framed, judge_missing=self._layout.missing)
        return env

    def _framed(self, page: mkdocs_pages.Page) -> str:
        with self._reporting():
            if isinstance(page, GeneratedPage):
                return self._layout.generated(page.source, page.content or "")
            return self._layout.document(page.file.src_uri, page.content or "")

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        contents = {file.url: file.page.content if file.page else None for file in self._files}
        for fault in broken_links(contents):
            log.warning(fault)
            self.faults.append(fault)
        index = Path(config.site_dir, "search", "search_index.json")
        if index.is_file():  # a site with a theme of its own has that theme's search too
            ours = {file.url for file in self._files if isinstance(file.page, GeneratedPage)}
            data = json.loads(index.read_text("utf-8"))
            data["docs"] = [doc for doc in data["docs"] if doc["location"].partition("#")[0] not in ours]
            data["docs"] += [doc for doc in _searched(self._site) if doc["location"].partition("#")[0] in ours]
            index.write_text(json.dumps(data, separators=(",", ":")), "utf-8")
        offline.pack_site(Path(config.site_dir))

    def on_serve(self, server: Any, /, *, config: MkDocsConfig, builder: Any) -> Any:
        for path in self._sources:
            server.watch(str(path.resolve()))
        return server


def _searched(site: Site) -> Iterator[dict[str, Any]]:
    def entry(address: str, title: str, text: str, names: Any = ()) -> dict[str, Any]:
        title, text, *tags = (html.escape(flat(each), quote=False) for each in (title, text, *names))
        return {"location": address, "title": title, "text": text, **({"tags": tags} if tags else {})}

    url_of = site.to.url_of or flat_url
    for each, address, _ in finder.findings(site):
        yield entry(address, each.title, each.text, each.names)
    for family, eras in site.project.families.items():
        for name in sorted(site.catalogue.cards[family]):
            yield entry(url_of(site.to.card(family, name)), name, "Card", nicknames(eras, name)) | {"boost": 10}
    for case in site.catalogue.general_first:
        yield entry(url_of(case.path), case.title, case.scenario.text("question") or "")


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """Every card is kept once it is compiled, and the garbage collector would walk them all again and again."""
    atexit.register(gc.freeze)  # the last collection of the process would take a tenth as long as the build
    usual = gc.get_threshold()
    gc.set_threshold(100_000, 50)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _escaped(nav: Any) -> Any:
    """Themes print titles as they are."""
    if isinstance(nav, dict):
        return {html.escape(title): _escaped(item) for title, item in nav.items()}
    return [_escaped(item) for item in nav] if isinstance(nav, list) else nav


def _placed(nav: Any, ours: list[Any]) -> Any:
    if isinstance(nav, dict):
        return {title: ours if item == PLACEHOLDER else _placed(item, ours) for title, item in nav.items()}
    if isinstance(nav, list):
        return [each for item in nav for each in (ours if item == PLACEHOLDER else [_placed(item, ours)])]
    return nav
