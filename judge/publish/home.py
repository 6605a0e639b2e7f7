"""The pages at a site's root: the box, the list of everything else, and offline use."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import partial

from judge.publish.manual import assets
from judge.publish.pages import Finding, Page, Site

CONTENTS = "contents.md"


def pages(site: Site) -> Iterator[Page]:
    yield site.page(site.home, "home.md", "Ask" if site.rich else "Home")
    if site.rich:
        yield site.page(CONTENTS, "contents.md", "Contents")
        yield site.page("offline.md", "offline.md", "Offline use", Finding("page", "Offline use", names=["install"]))
        yield site.file("manifest.json", partial(_manifest, site))
        yield site.file("sw.js", lambda: assets()["assets/service-worker.js"].read_text("utf-8"))


def _manifest(site: Site) -> str:
    """What a phone needs to put the site on its home screen."""
    icons = [
        {"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    assert site.to.url_of
    start = {"start_url": f"./{site.to.url_of(site.home)}", "display": "minimal-ui"}
    colours = {"theme_color": "#1b2150", "background_color": "#1b2150"}
    return json.dumps({"name": site.manual.name or site.project.name, **start, **colours, "icons": icons})
