"""What is new in each edition, and the sheet of an event."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from judge.engine.state.game import Game
from judge.publish import tables
from judge.publish.event_sheet import sheet_of
from judge.publish.pages import Finding, Page, Site
from judge.publish.project import published
from judge.regression.diff import Degree, Overturned, diff
from judge.regression.inherited import inherited, inherited_folders
from judge.regression.overview import Item, headlines, overview
from judge.regression.revisions import edition_before

MOST_PLAYED = 400
"""How many inherited rulings are played for the page, which says so if there are more."""
_MOST_TOLD = 20
_HEADINGS = {"rule": "Rules", "timing": "Timing", "text": "Rules in words only", "card": "Cards", "deck": "Decks"}


class Entry(NamedTuple):
    """`others` are the overturned rulings besides the example, each with its headlines, and so many are `left`."""

    item: Item
    heading: str
    effect: str
    is_in_rulebook: bool
    others: list[tuple[Overturned, tuple[str, str]]]
    left: int


def pages(site: Site) -> Iterator[Page]:
    for game in site.project.games.values():
        for page, (title, _) in tables.edition_parts(game).items():
            values = partial(_sheet, game) if page == "sheet" else partial(_news, site, game)
            finding = Finding("page", title, names=["house rules", "changes"])
            whole = f"{title}: {site.project.labels[game.name]}"
            yield site.page(site.to.ruleset(game, page), f"{page}.md", whole, finding, values=values, game=game)


def _sheet(game: Game) -> dict[str, Any]:
    return {"sheet": sheet_of(game), "alone": False}


def _news(site: Site, game: Game) -> dict[str, Any]:
    before, project = edition_before(game), site.project
    assert before is not None
    own = [each for each in project.scenarios if not each.error]
    known = {(Path(each.place.file).resolve(), each.place.line) for each in own}
    folders = dict.fromkeys(each.resolve() for each in (*project.folders, *inherited_folders([game, before])))
    others = inherited([file for folder in folders for file in published(folder)], [game, before])
    others = (each for each in others if (Path(each.place.file), each.place.line) not in known)
    found = diff(before, game, own, others, most=MOST_PLAYED)
    entries = [_entry(item, game) for item in overview(found)]
    overturned = sum(each.degree != Degree.NEW for each in found.changed)
    return {"before": before, "diff": found, "entries": entries, "overturned": overturned}


def _entry(item: Item, game: Game) -> Entry:
    rest = [each for each in item.overturned if not item.example or each.scenario is not item.example.scenario]
    telling = sorted((each for each in rest if each.degree != Degree.START), key=lambda each: each.degree)
    others = [(each, headlines(each)) for each in telling[:_MOST_TOLD]]
    effect = item.effect if item.rulings else "It overturns none of the rulings compared." * bool(item.cause)
    return Entry(
        item, _HEADINGS[item.note.kind], effect, item.note.name in game.ruleset.rules, others, len(rest) - len(others)
    )
