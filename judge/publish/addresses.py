"""Where each page lives, and the links that templates make between pages."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache

from markupsafe import Markup

from judge.engine.state.game import Game
from judge.publish.markup import Slugs, anchor, escaped, relative
from judge.publish.project import family_of


class Addresses:
    """Templates know it as `to`. Paths are those of Markdown files, from the site's root.

    *url_of* gives the address at which a path will be served. Without it, links lead to the Markdown files, and are
    themselves Markdown. *cards* has, for each game, the cards that have a page.
    """

    def __init__(
        self, url_of: Callable[[str], str] | None, cards: Mapping[str, Collection[str]], games: Iterable[Game] = ()
    ) -> None:
        self.url_of, self._cards = url_of, cards
        self.here = ""
        self._links: dict[object, Markup] = {}
        self._names: dict[str, Slugs] = defaultdict(Slugs)
        # Names that collide are numbered as they come, which must not depend on the page that is asked for first.
        for game in games:
            self.eras(family_of(game))
            for place, names in ((self.point, game.book.timing), (self.cited, game.ruleset.rules)):
                for name in names:
                    place(game, name)
        for family, titles in cards.items():
            for name in sorted(titles, key=lambda name: (name.casefold(), name)):
                self.card(family, name)

    def visit(self, path: str) -> None:
        """Links are now made from the page at *path*."""
        self.here = posixpath.dirname(self.url_of(path) if self.url_of else path)

    def _in(self, folder: str, name: str) -> str:
        return f"{folder}/{self._names[folder].of(name)}"

    def folder(self, game: Game) -> str:
        return self._names["rulesets"].of(game.name)

    def ruleset(self, game: Game, page: str = "index") -> str:
        return f"{self._in('rulesets', game.name)}/{page}.md"

    def _under(self, game: Game, folder: str, name: str) -> str:
        return self._in(f"{self._in('rulesets', game.name)}/{folder}", name)

    def point(self, game: Game, name: str) -> str:
        return f"{self._under(game, 'points', name)}.md"

    def cited(self, game: Game, rule: str) -> str:
        return f"{self._under(game, 'cited', rule)}.md"

    def diagram(self, game: Game, track: str) -> str:
        return f"{self._under(game, 'diagrams', track)}.svg"

    def card(self, family: str, name: str) -> str:
        return f"{self._in(self._in('cards', family), name)}.md"

    def eras(self, family: str) -> str:
        return f"{self._in('eras', family)}.md"

    def href(self, path: str, fragment: str = "") -> str:
        url = self.url_of(path) if self.url_of and path.endswith(".md") else path
        return relative(url, self.here) + f"#{fragment}" * bool(fragment)

    def link(self, text: object, path: str, fragment: str = "", title: str = "", kind: str = "") -> Markup:
        href = self.href(path, fragment)
        if not self.url_of:
            return Markup(f"[{escaped(text)}]({href}" + f' "{escaped(title)}"' * bool(title) + ")")
        more = f' class="{kind}"' * bool(kind) + f' title="{escaped(title)}"' * bool(title)
        return Markup(f'<a href="{href}"{more}>{escaped(text)}</a>')

    def rule_link(self, game: Game, rule: str) -> Markup:
        return self._once(game, rule, self._rule_link)

    def _rule_link(self, game: Game, rule: str) -> Markup:
        title = "" if self.url_of else game.ruleset.rules[rule].statement
        return self.link(rule, self.ruleset(game, "rules"), anchor(rule), title, "cite")

    def _once(self, game: Game, name: str, make: Callable[[Game, str], Markup]) -> Markup:
        if (key := (make, self.here, game, name)) not in self._links:
            self._links[key] = make(game, name)
        return self._links[key]

    def point_link(self, game: Game, name: str) -> Markup:
        return self._once(game, name, self._point_link)

    def _point_link(self, game: Game, name: str) -> Markup:
        point = game.book.timing.get(name)
        return self.link(point.title, self.point(game, name)) if point else escaped(name.capitalize())

    def card_link(self, game: Game, name: str) -> Markup:
        has_page = name in self._cards[family_of(game)]
        return self.link(name, self.card(family_of(game), name)) if has_page else escaped(name)

    def with_terms(self, game: Game, text: str) -> Markup:
        """*text*, with the first use of each term of the glossary linked to its meaning."""
        terms, pattern = _terms(game)
        parts, end, seen = [], 0, set()
        for found in pattern.finditer(text) if terms else ():
            term = terms.get(found[1].lower())
            if term and term not in seen:
                seen.add(term)
                meaning = game.book.glossary[term].meaning
                link = self.link(found[0], self.ruleset(game, "glossary"), anchor(term), meaning, "term")
                parts += [escaped(text[end : found.start()]), link]
                end = found.end()
        return Markup("".join([*parts, escaped(text[end:])]))


@lru_cache(maxsize=16)
def _terms(game: Game) -> tuple[dict[str, str], re.Pattern[str]]:
    terms = {word.lower(): name for name, term in game.book.glossary.items() for word in (*term.also, name) if word}
    words = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return terms, re.compile(rf"\b({words})s?\b", re.IGNORECASE)
