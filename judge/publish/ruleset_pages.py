"""The pages of each ruleset: its rulebook, timing, chart, readings and glossary."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from judge.engine.state.game import Game
from judge.publish import diagrams, tables
from judge.publish.markup import anchor
from judge.publish.pages import Finding, Page, Site
from judge.wording.phrases import capital


def pages(site: Site) -> Iterator[Page]:
    for game in site.project.games.values():
        yield from _pages(site, game)


def _pages(site: Site, game: Game) -> Iterator[Page]:
    to, book, era = site.to, game.book, site.project.labels[game.name]
    sections, parts = tables.rulebook(game), tables.parts(game)
    numbered = {each.id: each for section in sections.values() for each in section}
    within = {
        "rules": [
            Finding("rule", name, each.rule.statement, anchor(name), each.rule.formerly)
            for name, each in numbered.items()
        ],
        "glossary": [
            Finding("term", capital(name), term.meaning, anchor(name), term.also)
            for name, term in book.glossary.items()
        ],
        "readings": [
            Finding("reading", each.question or name, each.answers.get(each.value, ""), anchor(name), [name])
            for name, each in book.readings.items()
        ],
    }
    name, values = game.ruleset.title, partial(dict[str, Any], contents=parts, sections=sections)
    yield site.page(to.ruleset(game), "ruleset.md", name, Finding("ruleset", name), values=values, game=game)
    for page, title in parts.items():
        findings = Finding("page", title), *within.get(page, ())
        yield site.page(to.ruleset(game, page), f"{page}.md", f"{title}: {era}", *findings, values=values, game=game)
    for key, rule in game.ruleset.rules.items():
        cited = partial(_cited, site, game, numbered.get(key) or tables.Numbered("", key, rule))
        yield site.page(to.cited(game, key), "cited.md", f"Rulings that cite {key}: {era}", values=cited, game=game)
    for key, point in book.timing.items():
        finding = Finding("point", point.title, " ".join(game.ruleset.rules[rule].statement for rule in point.rules))
        values = partial(dict[str, Any], id=key, point=point)
        yield site.page(to.point(game, key), "point.md", f"{point.title}: {era}", finding, values=values, game=game)
    for track in book.tracks:
        yield site.file(to.diagram(game, track), partial(diagrams.as_svg, game.ruleset, [track]))


def _cited(site: Site, game: Game, entry: tables.Numbered) -> dict[str, Any]:
    found = site.catalogue.having(game, "rules", entry.id)
    return {"entry": entry, "found": found, "cases": found.cases}
