"""Puts the content of a page into the frame that all share: the name mark, the era and the main links."""

from __future__ import annotations

import html
import json
import re
from pathlib import PurePosixPath
from typing import Any

from markupsafe import Markup

from judge.publish.home import CONTENTS
from judge.publish.manual import EDITOR, TOOLS
from judge.publish.pages import Page, Site
from judge.publish.project import family_of

_SECTIONS = {"cards": "cards", "rulesets": "rules", "eras": "rules"}
_HEADING = re.compile(r'<h2 id="([^"]*)">(.*?)</h2>')


class Layout:
    def __init__(self, site: Site) -> None:
        self._site, project = site, site.project
        self._eras = [
            {"name": name, "label": project.labels[name], "family": family_of(game), "folder": site.to.folder(game)}
            for name, game in project.games.items()
        ]
        self._ways = {
            "ask": ("Ask", site.home),
            "cards": ("Cards", "cards/index.md"),
            "editor": ("Board", EDITOR),
            "rules": ("Rules", site.to.ruleset(project.usual)),
            "more": ("More", CONTENTS),
        }

    def generated(self, page: Page, content: str) -> str:
        about: dict[str, Any] = {"under": list(page.eras)} if page.eras else {}
        if page.game:
            about = {"under": [page.game.name], "siblings": self._siblings(page)}
        return self._framed(page.path, page.title, content, about, wide=page.wide)

    def document(self, path: str, content: str) -> str:
        document = self._site.manual.documents[path]
        if path in TOOLS:
            return self._framed(path, document.title, content, {}, wide=bool(document.meta.get("wide")))
        content = content.replace("<table>", '<div class="scrolls"><table>').replace("</table>", "</table></div>")
        if len(headings := _HEADING.findall(content)) > 3:
            links = "".join(f'<li><a href="#{name}">{re.sub("<[^>]*>", "", text)}</a></li>' for name, text in headings)
            contents = f'<details><summary>On this page</summary><ul class="links">{links}</ul></details>'
            content = content.replace("</h1>", f"</h1>{contents}", 1)
        return self._framed(path, document.title, content, {}, is_manual=True)

    def missing(self, root: str = "/") -> str:
        """It is served at any address, so its links start from *root*."""
        content = self._site.render("404.md", "missing.html", {})
        return self._framed("404.md", "No such page", content, {}, base=root)

    def _siblings(self, page: Page) -> dict[str, str]:
        """The address of the same page under each ruleset, or else of the nearest that it has."""
        assert page.game
        site, to, found = self._site, self._site.to, {}
        to.visit(page.path)
        for name, game in site.project.games.items():
            same = page.path.replace(f"/{to.folder(page.game)}/", f"/{to.folder(game)}/", 1)
            nearest = {"points": "timing", "cited": "rules"}.get(PurePosixPath(page.path).parent.name, "index")
            is_there = site.get(same) and (same != page.path or game is page.game)
            found[name] = to.href(same if is_there else to.ruleset(game, nearest))
        return found

    def _framed(self, path: str, title: str, content: str, about: dict[str, Any], **options: Any) -> str:
        site = self._site
        data = json.dumps({"eras": self._eras, "usual": site.project.usual.name, **about}, separators=(",", ":"))
        current = next((key for key, (_, its) in self._ways.items() if its == path), None)
        values = {
            "path": path,
            "title": title,
            "name": site.manual.name or site.project.name,
            "content": Markup(content),
            "data": Markup(html.escape(data, quote=False).replace("'", "&#39;")),
            "ways": self._ways,
            "current": current or _SECTIONS.get(path.partition("/")[0]),
        }
        return site.render(path, "layout.html", {"wide": False, "is_manual": False, "base": "", **values, **options})
