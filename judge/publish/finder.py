"""What the box searches, as two files: the names, which it needs at the first key, and the texts, which come later."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from judge.engine.state.game import Game
from judge.publish import tables
from judge.publish.card_pages import nicknames
from judge.publish.markup import flat, slug
from judge.publish.pages import Finding, Page, Site

_LATER = ("rule", "section")


def pages(site: Site) -> Iterator[Page]:
    if site.rich:
        yield site.file("assets/box/names.json", partial(_names, site))
        yield site.file("assets/box/texts.json", partial(_texts, site))


def findings(site: Site) -> Iterator[tuple[Finding, str, list[str]]]:
    """Each with its address and the rulesets that it is about. Cards and rulings are not among them."""
    assert site.to.url_of
    found = [(page.path, page.findings, [page.game.name] if page.game else page.eras) for page in site.pages()]
    for path, document in site.manual.documents.items():
        sections = (Finding("section", title, text, name) for title, name, text in document.sections())
        found.append((path, [Finding("page", document.title), *sections], []))
    for path, each_one, eras in found:
        for each in each_one:
            yield each, site.to.url_of(path) + f"#{each.fragment}" * bool(each.fragment), list(eras)


def _entries(site: Site, *, later: bool) -> list[Any]:
    """What several rulesets have alike is given once, with its address in each."""
    entries: dict[tuple[Any, ...], dict[str, str]] = {}
    for each, address, eras in findings(site):
        if (each.kind in _LATER) == later:
            key = each.kind, flat(each.title), flat(each.text), tuple(map(flat, each.names))
            entries.setdefault(key, {}).update(dict.fromkeys(eras or [""], address))
    return [[*key, addresses] for key, addresses in entries.items()]


def _cards(site: Site) -> list[tuple[str, str]]:
    return sorted((family, name) for family, names in site.catalogue.cards.items() for name in names)


def _names(site: Site) -> str:
    """A card is its name, its nicknames, its fame, and its page's name unless that follows from its own.

    Its fame says how likely it is to be the one that is meant, and is negative if it cannot be ruled.
    """
    games: dict[str, dict[str, Any]] = {}
    families = site.project.families
    gaps = {family: set.intersection(*map(_unplayable, eras)) for family, eras in families.items()}
    for family, name in _cards(site):
        eras, path = families[family], PurePosixPath(site.to.card(family, name))
        spoken = eras[0].book.spoken
        nicks = [*nicknames(eras, name), *spoken.nicknames.get(name, ())]
        fame = min(len(site.catalogue.with_card.get((family, name), ())), 40)
        fame += 50 * any(name in game.ruleset.cards.familiar for game in eras) + 30 * (name in spoken.much_played)
        fame = -1 if name in gaps[family] else fame
        is_plain = name.isascii() and path.stem == slug(name)
        cards = games.setdefault(family, {"family": family, "folder": path.parent.name, "cards": []})["cards"]
        cards.append([flat(name), list(dict.fromkeys(map(flat, nicks))), fame, *[path.stem] * (not is_plain)])
    return _dumped({"games": list(games.values()), "entries": _entries(site, later=False)})


def _unplayable(game: Game) -> set[str]:
    return {name for names in tables.unplayable(game).values() for name in names}


def _texts(site: Site) -> str:
    """A ruling is its page's name, its title, its question, its rulesets, and its cards by their place in the names."""
    numbers = {card: number for number, card in enumerate(_cards(site))}
    rulings = [
        [
            PurePosixPath(case.path).stem,
            flat(case.title),
            flat(case.scenario.text("question") or ""),
            case.eras,
            [numbers[card] for card in case.cards],
        ]
        for case in site.catalogue.general_first
    ]
    return _dumped({"rulings": rulings, "entries": _entries(site, later=True)})


def _dumped(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
