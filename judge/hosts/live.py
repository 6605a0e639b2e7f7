"""A site whose pages are made as they are asked for."""

from __future__ import annotations

import re
import threading
import time
from functools import lru_cache
from pathlib import Path

from judge.publish import manual
from judge.publish.layout import Layout
from judge.publish.pages import Site, flat_url
from judge.publish.project import Project

_PATIENCE = 1.5


class LiveSite:
    """It gives what `judge site` would write. Any thread may ask; pages are made one at a time."""

    def __init__(self, project: Project) -> None:
        self._site = Site(project, flat_url)
        self._layout, self._assets = Layout(self._site), manual.assets()
        self._turn = threading.Lock()
        self.player: threading.Thread | None = None
        """Plays the rulings that a page could not wait for, once there has been such a page."""
        self._waiting: set[object] = set()
        self._quiet = threading.Condition()
        self._kept = lru_cache(maxsize=256)(self._make)

    @property
    def faults(self) -> list[str]:
        return self._site.catalogue.faults

    def get(self, address: str) -> tuple[str, bytes | Path] | None:
        """The name of the file at *address*, which is given from the site's root, and its content or its place."""
        name = re.sub(r"(^|/)$", r"\1index.html", address)
        if name in self._assets:
            return name, self._assets[name]
        self._waiting.add(ticket := object())
        try:
            with self._turn:
                catalogue = self._site.catalogue
                catalogue.deadline, catalogue.was_hurried = time.monotonic() + _PATIENCE, False
                text = self._kept(name)
                if catalogue.was_hurried:
                    self._kept.cache_clear()
                    self._rule_the_rest()
        finally:
            with self._quiet:
                self._waiting.remove(ticket)
                self._quiet.notify()
        return None if text is None else (name, text)

    def missing(self) -> bytes:
        with self._turn:
            return self._layout.missing().encode()

    def _make(self, name: str) -> bytes | None:
        path = re.sub(r"\.html$", ".md", name)
        if name.endswith(".md"):
            return None
        if document := self._site.manual.documents.get(path):
            return self._layout.document(path, document.html()).encode()
        if not (page := self._site.get(path)):
            return None
        return (page.text if page.is_file else self._layout.generated(page, page.html)).encode(errors="replace")

    def _rule_the_rest(self) -> None:
        """A page could not wait for all the rulings that it lists, so they are played while nothing else is asked."""

        def work() -> None:
            for case in self._site.catalogue.general_first:
                with self._quiet:
                    self._quiet.wait_for(lambda: not self._waiting)
                with self._turn:
                    case.gists  # noqa: B018

        if not self.player:
            self.player = threading.Thread(target=work, daemon=True)
            self.player.start()
