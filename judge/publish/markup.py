"""Text, links and addresses in pages. Pages are CommonMark, with HTML for what that cannot draw."""

from __future__ import annotations

import hashlib
import posixpath
import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from judge.wording.phrases import printable

_SPECIAL = re.compile(r"""[\\`*_\[\]<>&"|{}#~$]|^[-+=:]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|^\d(?=\d\d+[.)])|!$""")
_ADDRESS = re.compile(r"https?://[^\s<>\"]*[^\s<>\".,;:)]")
_RESERVED = ("index", "readme", "con", "prn", "aux", "nul")


def flat(text: object) -> str:
    return " ".join(printable(str(text)).split())


@lru_cache(maxsize=1 << 16)
def _escaped(text: str) -> Markup:
    line = _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", flat(text))
    return Markup(" " * text[:1].isspace() + line + " " * (bool(line) and text[-1:].isspace()))


def escaped(value: object) -> Markup:
    """*value* on one line, showing as typed in Markdown, in HTML and in an attribute alike."""
    return value if isinstance(value, Markup) else _escaped(str(value))


def tokens(names: Iterable[str]) -> str:
    """As the words of an attribute, such as `data-eras`."""
    return " ".join(re.sub(r"\s", "_", name) for name in names)


def with_addresses(text: str) -> Markup:
    """*text*, with each web address in it made a link."""
    parts, end = [], 0
    for found in _ADDRESS.finditer(text):
        address = quote(printable(found[0]), safe="/:?#&=%+@,;~")
        shown = escaped(found[0].partition("://")[2].removeprefix("www."))
        parts += [escaped(text[end : found.start()]), Markup(f'<a href="{escaped(address)}">{shown}</a>')]
        end = found.end()
    return Markup("".join([*parts, escaped(text[end:])]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


@lru_cache(maxsize=1 << 14)
def anchor(name: str) -> str:
    """An id as it is, if it is fit for an address; otherwise a lasting stand-in that no other id gets."""
    return name if re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", name) else f"{slug(name)}-{_digest(name)}"


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", re.sub("['.]", lambda found: "-" * (found[0] == "."), letters))[:80].strip("-")


class Slugs:
    """File names for the things in one folder. No two get the same, whatever they are called."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {*_RESERVED, *taken}
        self._given: dict[Hashable, str] = {}

    def of(self, text: str, key: Hashable = None) -> str:
        key = text if key is None else key
        if key not in self._given:
            name = stem = slug(text) or _digest(text)
            number = 1
            while name in self._taken:
                number += 1
                name = f"{stem}-{number}"
            self._taken.add(name)
            self._given[key] = name
        return self._given[key]


@lru_cache(maxsize=1 << 16)
def relative(target: str, folder: str) -> str:
    """The address *target*, given from the site's root, as seen from *folder*."""
    path = posixpath.relpath(f"/{target}", f"/{folder}")
    return f"{path}/" if target.endswith("/") else path
