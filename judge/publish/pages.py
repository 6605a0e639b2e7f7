"""The generated pages of a site. Each is made when it is asked for. Nothing here knows MkDocs, or writes a file."""

from __future__ import annotations

import re
import traceback
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import (
    BytecodeCache,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateError,
)
from jinja2.bccache import Bucket
from jinja2.loaders import split_template_path
from markdown_it import MarkdownIt
from markupsafe import Markup

from judge.engine.state.game import Game
from judge.publish import diagrams, tables
from judge.publish.addresses import Addresses
from judge.publish.catalogue import Catalogue
from judge.publish.links import fragment
from judge.publish.manual import EDITOR, PRACTICE, Manual
from judge.publish.markup import anchor, escaped, flat, tokens, with_addresses
from judge.publish.project import Project, family_of
from judge.rulebook.errors import InputError, Place
from judge.rulebook.graph import ways_on
from judge.rulebook.statements import option_id, window_id
from judge.rulebook.text import read_text
from judge.rulebook.yamlfile import listed
from judge.scenario.reader import Scenario
from judge.wording.phrases import capital, series

SOURCES = (
    ("rulings", "judge.publish.ruling_pages"),
    ("cards", "judge.publish.card_pages"),
    ("rulesets", "judge.publish.ruleset_pages"),
    ("rulesets", "judge.publish.edition_pages"),
    ("eras", "judge.publish.era_guide"),
    ("", "judge.publish.home"),
    ("assets", "judge.publish.finder"),
)
"""The first folder of some paths, and a module whose `pages(site)` lists them without making them."""

TEMPLATES = Path(__file__).parent / "templates"
FEW = 6
_HTML = "\x02"
"""Stands on both sides of a part of a page that is HTML already. No user's text can hold it."""


class Finding(NamedTuple):
    """What the box may find: a page, or a place in it. `names` are other words for it."""

    kind: str
    title: str
    text: str = ""
    fragment: str = ""
    names: Sequence[str] = ()


@dataclass(eq=False)
class Page:
    """It is about the one ruleset `game`, or has a part for each of `eras`, or else holds under all.

    One whose `path` does not end in `.md` is a plain file, and has only `text`. Neither that nor `html` is kept.
    """

    path: str
    title: str
    make: Callable[[], str]
    findings: Sequence[Finding] = ()
    game: Game | None = None
    eras: Sequence[str] = ()
    wide: bool = False

    @property
    def is_file(self) -> bool:
        return not self.path.endswith(".md")

    @property
    def text(self) -> str:
        return self.make().replace(_HTML, "\n")

    @property
    def html(self) -> str:
        parts = enumerate(self.make().split(_HTML))
        return "".join(part if n % 2 or not part.strip() else _commonmark().render(part) for n, part in parts)


@cache
def _commonmark() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table")


class _Compiled(BytecodeCache):
    """Templates are compiled once for all the builds of a process, as under `mkdocs serve`. Jinja sees an edit."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def flat_url(path: str) -> str:
    return re.sub(r"\.md$", ".html", path)


class Site:
    """With *url_of* (see `Addresses`), pages have boards, steppers and inline diagrams; without, they are plain.

    *manual* has the pages that were written by hand. One of them takes the place of a generated one at its path.
    """

    def __init__(
        self, project: Project, url_of: Callable[[str], str] | None = None, manual: Manual | None = None
    ) -> None:
        self.project, self.catalogue, self.rich = project, Catalogue(project), bool(url_of)
        self.manual = manual or Manual.shipped(whole=project.built_in and self.rich)
        self.to = Addresses(url_of, self.catalogue.cards, project.games.values())
        self.eras = {family: games for family, games in project.families.items() if len(games) > 1}
        self.home = "ask.md" if self.manual.has_home else "index.md"
        self._listed: dict[str, dict[str, Page]] = {}
        self._parts: dict[Hashable, Markup] = {}

    def page(
        self,
        path: str,
        template: str,
        title: str,
        *findings: Finding,
        values: Callable[[], Mapping[str, Any]] = dict,
        game: Game | None = None,
        eras: Sequence[str] = (),
        wide: bool = False,
    ) -> Page:
        """*values* gives what the template is to know besides `title` and *game*."""

        def make() -> str:
            given = {"title": title, **({"game": game} if game else {}), **values()}
            return self.render(path, template, given).strip() + "\n"

        return Page(path, flat(title), make, findings, game, eras, wide)

    def file(self, path: str, make: Callable[[], str]) -> Page:
        return Page(path, "", make)

    def under(self, folder: str) -> dict[str, Page]:
        """By path, the pages and files in one of the folders of `SOURCES`."""
        if folder not in self._listed:
            modules = (import_module(module) for first, module in SOURCES if first == folder)
            pages = (page for module in modules for page in module.pages(self))
            self._listed[folder] = {page.path: page for page in pages if page.path not in self.manual.documents}
        return self._listed[folder]

    def get(self, path: str) -> Page | None:
        folder = path.partition("/")[0] * ("/" in path)
        return self.under(folder).get(path) if folder in self._folders else None

    @property
    def _folders(self) -> list[str]:
        return list(dict.fromkeys(first for first, _ in SOURCES))

    def everything(self) -> Iterator[Page]:
        for folder in self._folders:
            yield from self.under(folder).values()

    def pages(self) -> Iterator[Page]:
        return (page for page in self.everything() if not page.is_file)

    def files(self) -> dict[str, str]:
        return {page.path: page.text for page in self.everything() if page.is_file}

    def rule_all(self) -> None:
        """Before a whole build: make each ruling's page now, so that one which cannot be ruled is in no list."""
        made = {case.path: page.make() for case in self.catalogue.cases if (page := self.get(case.path))}
        self.catalogue.drop_faulty()
        self._listed.clear()
        for path, text in made.items():
            if page := self.get(path):
                page.make = text.__str__

    def nav(self) -> list[dict[str, Any]]:
        """In the form of `nav` in mkdocs.yml."""
        nav: list[dict[str, Any]] = [{"Rulings": "rulings/index.md"}, {"Cards": "cards/index.md"}]
        nav += [{self.eras_title(family): self.to.eras(family)} for family in self.eras]
        for game in self.project.games.values():
            titles = {page: title for page, (title, _) in tables.edition_parts(game).items()} | tables.parts(game)
            parts = [{title: self.to.ruleset(game, page)} for page, title in titles.items()]
            nav.append({flat(game.ruleset.title): [{"Overview": self.to.ruleset(game)}, *parts]})
        return nav

    def eras_title(self, family: str) -> str:
        return "Eras compared" + f": {flat(self.project.titles[family])}" * (len(self.eras) > 1)

    def render(self, path: str, template: str, values: Mapping[str, Any]) -> str:
        self.to.visit(path)
        try:
            return self._environment.get_template(template).render(values)
        except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError, RecursionError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if Path(frame.filename).is_relative_to(self.project.templates)]
            if not self.project.templates.is_dir():
                raise
            place = Place(own[-1].filename, own[-1].lineno) if own else Place(str(self.project.templates))
            raise InputError(place, f"the template failed: {error}") from None

    @cached_property
    def _environment(self) -> Environment:
        own, project = FileSystemLoader(TEMPLATES), self.project
        environment = Environment(
            loader=ChoiceLoader(
                [FunctionLoader(partial(_users_template, project.templates)), own, PrefixLoader({"judge": own})]
            ),
            autoescape=True,
            finalize=escaped,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=StrictUndefined,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        environment.filters |= {"anchor": anchor, "addresses": with_addresses, "series": series, "listed": listed}
        environment.filters |= {"html": _as_html, "tokens": tokens, "capital": capital, "labels": project.labelled}
        helpers = (diagrams.window_of, diagrams.guard_text, family_of, window_id, option_id, ways_on, board_link)
        environment.globals |= {helper.__name__: helper for helper in helpers}
        environment.globals.update(site=self, project=project, catalogue=self.catalogue, eras=self.eras, to=self.to)
        environment.globals.update(tables=tables, rich=self.rich, FEW=FEW, WINDOWS=diagrams.WINDOWS, svg=self._svg)
        environment.globals.update(EDITOR=EDITOR, PRACTICE=PRACTICE, once=self._once)
        return environment

    def _once(self, macro: Callable[..., Markup], *values: Hashable) -> Markup:
        """What *macro* gives, kept for the next page in this folder: most parts of a board or a step come again."""
        if (key := (macro, self.to.here, values)) not in self._parts:
            if len(self._parts) > 20_000:
                self._parts.clear()
            self._parts[key] = macro(*values)
        return self._parts[key]

    def _svg(self, game: Game, track: str) -> str:
        return diagrams.as_svg(game.ruleset, [track], lambda point: self.to.href(self.to.point(game, point))).strip()


def _as_html(text: str) -> Markup:
    """It is then passed over by the Markdown parser, which takes longer over a page than the engine does."""
    return Markup(f"{_HTML}{text.replace(_HTML, '')}{_HTML}")


def board_link(scenario: Scenario, game: Game) -> str:
    """What the scenario says about its own result would be false of a changed board, so it is left out."""
    about = ("asks", "expect", "note", "source", "id", "tags")
    kept = {key: value for key, value in scenario.data.items() if key not in about}
    return fragment({**kept, "ruleset": game.name}, game.name)


def _users_template(folder: Path, name: str) -> tuple[str, str, None] | None:
    path = folder.joinpath(*split_template_path(name))
    return (read_text(path), str(path), None) if path.is_file() else None
