"""Reads deck lists: `.ydk` files and `ydke://` strings."""

from __future__ import annotations

import base64
import codecs
import re
import struct
import sys
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from judge.rulebook.errors import InputError, Place

SECTIONS = ("main", "extra", "side")
SCHEME = "ydke://"
MAX_SIZE = 200_000
MAX_PASSCODE = 2**32 - 1

_HEADER = re.compile(r"[#!]\s*(main|extra|side)(\s*deck)?\s*:?", re.IGNORECASE)
_PASSCODE = re.compile(r"0*([0-9]{1,10})(\s*(#|--|//).*)?")
_EMPTY_SLOT = re.compile(r"none|null|undefined|0+", re.IGNORECASE)
_LINK = re.compile(r"""["'<]?ydke://(.*?)["'>]?""", re.IGNORECASE)


@dataclass
class DeckList:
    """The passcodes of each section, one for each copy. `empty` are the lines where a program wrote no card."""

    sections: dict[str, list[int]] = field(default_factory=lambda: {name: [] for name in SECTIONS})
    empty: list[int] = field(default_factory=list)


def read_text(path: str) -> str:
    """The text of a file, or of standard input for `-`. Only comments can hold bytes that are not UTF-8."""
    try:
        if path == "-":
            raw = sys.stdin.buffer.read(MAX_SIZE + 1)
        else:
            with Path(path).open("rb") as stream:
                raw = stream.read(MAX_SIZE + 1)
    except OSError as error:
        raise InputError(Place(path), f"cannot be read: {(error.strerror or 'unknown fault').lower()}.") from None
    if raw.startswith(b"SQLite format"):
        raise InputError(Place(path), "this is a card database, not a deck list. Give it with --cards.")
    if len(raw) > MAX_SIZE:
        raise _too_large(path)
    return raw.decode("utf-16" if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8", "replace")


def _too_large(source: str) -> InputError:
    return InputError(Place(source), f"past the size limit of {MAX_SIZE:,} bytes for a deck list.")


def parse(text: str, source: str) -> list[DeckList]:
    """The deck of a `.ydk` text, or one for each `ydke://` string in it. It is never none."""
    if len(text) > MAX_SIZE:
        raise _too_large(source)
    numbered = enumerate(re.split(r"\r*\n|\r", text), 1)
    lines = [(number, line) for number, raw in numbered if (line := raw.replace("\ufeff", "").strip())]
    content = [(number, line) for number, line in lines if not line.startswith("#")]
    if content and _LINK.fullmatch(content[0][1]):
        return _links(content, source)
    if not content and not any(_HEADER.fullmatch(line) for _, line in lines):
        raise InputError(Place(source), f"there is no deck in it: no passcodes, and no {SCHEME} string.")
    return [_ydk(lines, source)]


def _ydk(lines: list[tuple[int, str]], source: str) -> DeckList:
    deck, section = DeckList(), "main"
    for number, line in lines:
        if header := _HEADER.fullmatch(line):
            section = header[1].lower()
        elif line.startswith("!"):
            section = "side"  # as in EDOPro
        elif _EMPTY_SLOT.fullmatch(line):
            deck.empty.append(number)
        elif (found := _PASSCODE.fullmatch(line)) and int(found[1]) <= MAX_PASSCODE:
            deck.sections[section].append(int(found[1]))
        elif not line.startswith("#"):
            cause = f'"{line[:60]}" is not a passcode. A .ydk file has one number of up to 10 digits for each card.'
            raise InputError(Place(source, number), cause)
    return deck


def _links(lines: list[tuple[int, str]], source: str) -> list[DeckList]:
    """A link that a mail program has wrapped goes on in the next lines."""
    links: list[tuple[int, str]] = []
    for number, line in lines:
        if found := _LINK.fullmatch(line):
            links.append((number, found[1]))
        elif links[-1][1].count("!") < len(SECTIONS):
            links[-1] = links[-1][0], links[-1][1] + line
        else:
            raise InputError(Place(source, number), f'"{line[:60]}" is not a {SCHEME} string.')
    return [_ydke(link, Place(source, number)) for number, link in links]


def _ydke(link: str, place: Place) -> DeckList:
    parts = re.sub(r"\s", "", unquote(link)).split("!")
    if len(parts) < len(SECTIONS) or (len(parts) == len(SECTIONS) and not parts[-1]):
        raise InputError(place, f"the string is cut short: it must be {SCHEME}MAIN!EXTRA!SIDE!, in single quotes.")
    deck = DeckList()
    for section, part in zip(SECTIONS, parts, strict=False):  # what follows the last "!" is the deck's name
        digits = part.rstrip("=")
        try:
            raw = base64.b64decode(digits + "=" * (-len(digits) % 4), altchars=b"-_", validate=True)
        except ValueError:
            raise InputError(place, f"the {section} part of the {SCHEME} string is not base64.") from None
        if len(raw) % 4:
            raise InputError(place, f"the {section} part of the {SCHEME} string ends in the middle of a passcode.")
        deck.sections[section] = [passcode for (passcode,) in struct.iter_unpack("<I", raw)]
    return deck
