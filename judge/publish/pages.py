"""Every generated page of a site, as text. Nothing here knows MkDocs, or writes a file."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined, TemplateError

from judge.engine.state.game import Game
from judge.publish import diagrams, tables
from judge.publish.addresses import Addresses
from judge.publish.catalogue import Case, Catalogue
from judge.publish.links import fragment
from judge.publish.markup import anchor, escaped, flat, with_addresses
from judge.publish.project import Project, family_of
from judge.regression.diff import diff
from judge.rulebook.errors import InputError, Place
from judge.rulebook.graph import ways_on
from judge.rulebook.names import fold
from judge.rulebook.statements import option_id, window_id
from judge.rulebook.yamlfile import listed
from judge.scenario.reader import Scenario
from judge.wording.cardtext import card_text, type_line
from judge.wording.phrases import series
from judge.wording.rulings import parting

TEMPLATES = Path(__file__).parent / "templates"
EDITOR = "editor.md"
FEW = 6
"""A rule lists this many of the rulings that cite it; more get a page of their own."""

Nav = list[dict[str, Any] | str]


class Finding(NamedTuple):
    """What a search may find: a page, or a place in it. `names` are other words for it, and count most."""

    title: str
    text: str
    fragment: str = ""
    names: Sequence[str] = ()
    boost: float = 1


@dataclass
class Page:
    path: str
    title: str
    text: str
    findings: list[Finding] = field(default_factory=list)


class Site:
    """With *url_of* (see `Addresses`), pages have boards, steppers and inline diagrams; without, they are plain."""

    def __init__(self, project: Project, url_of: Callable[[str], str] | None = None) -> None:
        self.project, self.catalogue = project, Catalogue(project)
        self.to = Addresses(url_of, self.catalogue.cards)
        self.eras = {family: games for family, games in project.families.items() if len(games) > 1}
        own = FileSystemLoader(TEMPLATES)
        self._environment = environment = Environment(
            loader=ChoiceLoader([FileSystemLoader(project.templates, "utf-8-sig"), own, PrefixLoader({"judge": own})]),
            autoescape=True,
            finalize=escaped,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=StrictUndefined,
            auto_reload=False,
        )
        environment.filters |= {"anchor": anchor, "addresses": with_addresses, "series": series, "listed": listed}
        helpers = (diagrams.window_of, diagrams.guard_text, family_of, window_id, option_id, ways_on, board_link)
        environment.globals |= {helper.__name__: helper for helper in helpers}
        environment.globals.update(project=project, catalogue=self.catalogue, eras=self.eras, to=self.to, svg=self._svg)
        environment.globals.update(tables=tables, rich=bool(url_of), FEW=FEW, EDITOR=EDITOR, WINDOWS=diagrams.WINDOWS)

    def nav(self) -> Nav:
        """In the form of `nav` in mkdocs.yml. It is kept short, since every page holds a copy."""
        nav: Nav = [{"Rulings": "rulings/index.md"}, {"Cards": "cards/index.md"}]
        nav += [{self._eras_title(family): self.to.eras(family)} for family in self.eras]
        for game in self.project.games.values():
            parts: Nav = [{title: self.to.ruleset(game, page)} for page, title in _parts(game).items()]
            nav.append({flat(game.ruleset.title): [{"Overview": self.to.ruleset(game)}, *parts]})
        return nav

    def _eras_title(self, family: str) -> str:
        return "Eras compared" + f": {flat(self.project.titles[family])}" * (len(self.eras) > 1)

    def files(self) -> dict[str, str]:
        """The diagram of each track."""
        return {
            self.to.diagram(game, track): diagrams.as_svg(game.ruleset, [track])
            for game in self.project.games.values()
            for track in game.book.tracks
        }

    def pages(self) -> Iterator[Page]:
        yield self._page("index.md", "home.md", "Home")
        for game in self.project.games.values():
            yield from self._ruleset(game)
        yield from self._cards()
        yield from self._rulings()
        for family, games in self.eras.items():
            yield self._eras(family, games)

    def _page(self, path: str, template: str, title: str, *findings: Finding, **values: Any) -> Page:
        self.to.visit(path)
        try:
            text = self._environment.get_template(template).render(title=title, **values)
        except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError, RecursionError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if Path(frame.filename).is_relative_to(self.project.templates)]
            if not self.project.templates.is_dir():
                raise
            place = Place(own[-1].filename, own[-1].lineno) if own else Place(str(self.project.templates))
            raise InputError(place, f"the template failed: {error}") from None
        return Page(path, flat(title), text.strip() + "\n", list(findings))

    def _svg(self, game: Game, track: str) -> str:
        return diagrams.as_svg(game.ruleset, [track], lambda point: self.to.href(self.to.point(game, point))).strip()

    def _ruleset(self, game: Game) -> Iterator[Page]:
        to, book, name = self.to, game.book, game.ruleset.title
        sections, parts = tables.rulebook(game), _parts(game)
        numbered = [each for section in sections.values() for each in section]
        within = {
            "rules": [Finding(each.id, each.rule.statement, anchor(each.id), each.rule.formerly) for each in numbered],
            "glossary": [Finding(key, term.meaning, anchor(key), term.also) for key, term in book.glossary.items()],
            "readings": [Finding(key, each.question, anchor(key)) for key, each in book.readings.items()],
        }
        yield self._page(
            to.ruleset(game), "ruleset.md", name, Finding(name, book.description), game=game, contents=parts
        )
        for page, title in parts.items():
            findings = Finding(f"{title}: {name}", ""), *within.get(page, ())
            yield self._page(to.ruleset(game, page), f"{page}.md", title, *findings, game=game, sections=sections)
        for each in numbered:
            if len(cases := self.catalogue.citing.get((game.name, each.id), ())) > FEW:
                title = f"Rulings that cite {each.id}"
                yield self._page(to.cited(game, each.id), "cited.md", title, game=game, entry=each, cases=cases)
        for key, point in book.timing.items():
            text = " ".join(game.ruleset.rules[rule].statement for rule in point.rules)
            finding = Finding(f"{point.title} ({name})", text, boost=2)
            yield self._page(to.point(game, key), "point.md", point.title, finding, game=game, id=key, point=point)

    def _cards(self) -> Iterator[Page]:
        index: dict[str, dict[str, dict[str, list[str]]]] = {}
        for family, eras in self.project.families.items():
            for name in sorted(self.catalogue.cards[family], key=lambda name: (name.casefold(), name)):
                games = [game for game in eras if name in game.ruleset.cards]
                texts: dict[tuple[str, ...], list[Game]] = {}
                for game in games:
                    face = game.face(name)
                    texts.setdefault((type_line(game, face), *card_text(game, face)), []).append(game)
                cards = [node for game in games if (node := game.face(name).node)]
                names = list(dict.fromkeys(nick for each in cards for nick in each.nicknames))
                index.setdefault(family, {}).setdefault(games[0].face(name).kind or "card", {})[name] = names
                words = " · ".join(map(str, [next(iter(texts))[0], *listed(cards[0].passcode)]))
                undotted = [fold(name)] if "." in name and fold(name) not in names else []
                finding = Finding(name, f"Card: {words}", "", [*names, *undotted], 10)
                values = {"family": family, "games": games, "texts": texts, "nicknames": names, "name": name}
                yield self._page(self.to.card(family, name), "card.md", name, finding, **values)
        gaps: dict[str, list[tuple[list[str], dict[str, dict[str, str]]]]] = {}
        for family, eras in self.project.families.items():
            lists = {game.name: tables.unplayable(game) for game in eras}
            for each in lists.values():
                alike = [name for name in lists if lists[name] == each]
                if each and (alike, each) not in gaps.get(family, ()):
                    gaps.setdefault(family, []).append((alike, each))
        yield self._page("cards/index.md", "cards.md", "Cards", index=index, has_gaps=bool(gaps))
        if gaps or self.project.built_in:
            title = "Cards that cannot be ruled"
            yield self._page("cards/unplayable.md", "unplayable.md", title, Finding(title, ""), gaps=gaps)

    def _rulings(self) -> Iterator[Page]:
        for path, title, is_listed in (("index", "Rulings", True), ("conformance", "Conformance cases", False)):
            groups = self.catalogue.groups(listed=is_listed)
            if groups or is_listed:
                yield self._page(f"rulings/{path}.md", "rulings.md", title, groups=groups, listed=is_listed)
        for topic in self.catalogue.topics.values():
            yield self._page(topic.path, "topic.md", topic.title, topic=topic)
        for case in self.catalogue.cases:
            findings = [Finding(case.title, case.scenario.text("question") or "")] * case.listed
            yield self._page(case.path, "ruling.md", case.title, *findings, case=case, parting=_parting(case))

    def _eras(self, family: str, games: list[Game]) -> Page:
        cases = {id(case.scenario): case for case in self.catalogue.cases if case.listed}
        scenarios = [case.scenario for case in cases.values()]
        by_name = {game.name: game for game in games}
        # An amendment is set against what it amends, and an era against the one before it.
        pairs = [(by_name.get(new.ruleset.lineage[-2:][0], old), new) for old, new in pairwise(games)]
        diffs = [(old, new, diff(old, new, scenarios)) for old, new in pairs]
        rows = tables.aligned(games, [tables.damage_step(game) or tables.attack_points(game) for game in games])
        title = self._eras_title(family)
        values = {"games": games, "rows": rows, "diffs": diffs, "case_of": lambda scenario: cases[id(scenario)]}
        return self._page(self.to.eras(family), "eras.md", title, Finding(title, "", boost=2), **values)


def _parts(game: Game) -> dict[str, str]:
    """The pages of a ruleset, with their titles."""
    parts = {
        "rules": "Rulebook",
        "timing": "Timing",
        "chart": tables.attack_points(game) and ("Damage step chart" if tables.damage_step(game) else "Attack chart"),
        "readings": game.book.readings and "Readings",
        "glossary": game.book.glossary and "Glossary",
    }
    return {page: title for page, title in parts.items() if isinstance(title, str)}


def _parting(case: Case) -> object:
    return parting([each.told for each in case.replays]) if case.differs else None


def board_link(scenario: Scenario, game: Game) -> str:
    """What the scenario says about its own result would be false of a changed board, so it is left out."""
    about = ("asks", "expect", "note", "source", "id", "tags")
    kept = {key: value for key, value in scenario.data.items() if key not in about}
    return fragment({**kept, "ruleset": game.name})
