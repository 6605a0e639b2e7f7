"""Finds the links between a site's pages that lead nowhere. MkDocs checks only those that it reads as Markdown."""

from __future__ import annotations

import html
import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cache
from urllib.parse import unquote

_HREF = re.compile(r'<a [^<>]*?href="(?![a-z]+:|/)([^"]*)"')


def broken_links(contents: Mapping[str, str | None]) -> Iterator[str]:
    """*contents* has the HTML of each page, and None for any other file, by its address from the site's root."""
    known = {posixpath.normpath(unquote(url)): content for url, content in contents.items()}

    @cache
    def anchors(page: str) -> set[str]:
        return set(map(html.unescape, re.findall(r' (?:id|name)="([^"]*)"', known[page] or "")))

    @cache
    def resolved(folder: str, path: str) -> str:
        return posixpath.normpath(posixpath.join(folder, unquote(path.partition("?")[0])))

    for url, content in contents.items():
        folder = posixpath.dirname(unquote(url))
        for href in dict.fromkeys(_HREF.findall(content or "")):
            path, _, fragment = html.unescape(href).partition("#")
            target = resolved(folder, path or posixpath.basename(url))
            if target not in known:
                yield f"{url}: the link {href} leads to no page."
            # A fragment with "=" is a script's input, not an anchor.
            elif fragment and "=" not in fragment and known[target] and unquote(fragment) not in anchors(target):
                yield f"{url}: the link {href} leads to no anchor."
