"""Mends what word processors, web pages and YAML's own rules do to typed text. Every line keeps its number."""

from __future__ import annotations

import re

GLUE = "\xa0"
"""Stands for the space before a `#` that is part of a name, which YAML would take for a comment."""

_SPACES = re.compile("[\xa0\x85\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_BULLET = re.compile("^( *)[\u2010-\u2015\u2212\u2022](?= )", re.MULTILINE)
_CURLY = re.compile(
    r"(^ *|- +|[\[{,:] *)"  # where a value begins
    r"""(?:[“„”]([^“”„"\\\n]*)[”“]|[‘’]([^‘"\\\n]{0,200}?)’)"""
    r"(?= *(?:[,:\]}]| #|$))",
    re.MULTILINE,
)
_NUMBERED = re.compile(r"(?<=\w) #[0-9]")
_ENDS_NAME = re.compile(r"[0-9]{0,3} *([,\]}]|$| #|: *[{&]|: *$)")
_KEYWORD = re.compile(r"(^|[-:,\[{] +)([a-z0-9_-]+|[AB]|True|False)\Z")
_PROSE = re.compile(r"[ -]*(title|question|note|statement|description): ", re.IGNORECASE)
_SURROGATES = re.compile(r"(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


def mended(text: str) -> str:
    """*text* with plain spaces, list dashes and quotes around values, and with `GLUE` in names that hold a `#`."""
    if not text.isascii():
        text = _BULLET.sub(r"\1-", _SPACES.sub(" ", _INVISIBLE.sub("", text)))
        text = _CURLY.sub(lambda found: f'{found[1]}"{found[2] or found[3] or ""}"', text)
    if " #" in text and _NUMBERED.search(text):
        text = "\n".join(_NUMBERED.sub(_glued, line) for line in text.split("\n"))
    if text.lstrip()[:1] in ("{", "["):  # JSON allows tabs, and escapes that YAML does not
        text = _SURROGATES.sub(_one_character, text.replace("\t", " "))
    return text


def _glued(found: re.Match[str]) -> str:
    """A number is a comment if more words follow it, or if it follows a keyword, as in `phase: battle #2`."""
    line, start = found.string, found.start()
    in_name = _ENDS_NAME.match(line, found.end()) and not _KEYWORD.search(line, max(0, start - 40), start)
    return GLUE + found[0][1:] if in_name or _PROSE.match(line) else found[0]


def _one_character(found: re.Match[str]) -> str:
    return bytes.fromhex(found[1] + found[2]).decode("utf-16-be")
