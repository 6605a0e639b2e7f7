"""Reads deck lists: `.ydk` files, `ydke://` strings, DuelingBook's XML, and names as people paste them."""

from __future__ import annotations

import base64
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from judge.questions.deck_lines import counted, heading
from judge.rulebook import text as text_files
from judge.rulebook.errors import InputError, Place

SECTIONS = ("main", "extra", "side")
SCHEME = "ydke://"
MAX_SIZE = 200_000
MAX_NAMED = 1000
MAX_UNREAD = 100
MAX_PASSCODE = 2**32 - 1

_UNSEEN = re.compile(r"\ufeff|\x1b\[[0-9;]*m")
_FENCE = re.compile(r"\A(```|~~~)[a-z]*\Z|\A`+|`+\Z")
_BROKEN_PASSCODE = re.compile(r"-?[0-9]+|[0-9]{3,}\S[0-9]+")
_PASSCODE = re.compile(r"0*([0-9]{1,10})(\s*(#|--|//).*)?")
_EMPTY_SLOT = re.compile(r"none|null|undefined|0+", re.IGNORECASE)
_LINK = re.compile(r"""["'<]?ydke://(.*?)["'>]?""", re.IGNORECASE)


class Found(NamedTuple):
    """The card that a name means. It `is_exact` if that was its whole name or a nickname."""

    name: str
    passcode: int
    is_exact: bool


Find = Callable[[str], Found | None]


@dataclass
class DeckList:
    """Each section has a passcode for each copy, or what was typed for a card that is not known.

    `empty` are the lines where a program wrote no card. `unread` has each line that names no known card, its words,
    and whether it was counted; `guessed` each that gave a part of a name, that part, and the card. A list of names
    with no extra deck of its own is not `is_sorted`.
    """

    sections: dict[str, list[int | str]] = field(default_factory=lambda: {name: [] for name in SECTIONS})
    empty: list[int] = field(default_factory=list)
    title: str | None = None
    unread: list[tuple[int, str, bool]] = field(default_factory=list)
    guessed: list[tuple[int, str, str]] = field(default_factory=list)
    is_sorted: bool = True


def read_text(path: str) -> str:
    """The text of a file, or of standard input for `-`. A damaged byte spoils only its own line."""
    found = text_files.read_text(path, MAX_SIZE + 1, errors="replace")
    if found.startswith("SQLite format"):
        raise InputError(Place(path), "this is a card database, not a deck list. Give it with --cards.")
    return found


def is_link(argument: str) -> bool:
    """Whether *argument* is a `ydke://` string. cmd.exe passes single quotes on."""
    return bool(_LINK.match(argument.strip()))


def _too_large(source: str) -> InputError:
    return InputError(Place(source), f"past the size limit of {MAX_SIZE:,} characters for a deck list.")


def parse(text: str, source: str, find: Find = lambda _: None) -> list[DeckList]:
    """The deck of a text, or one for each `ydke://` string in it. It is never none."""
    if len(text) > MAX_SIZE:
        raise _too_large(source)
    numbered = enumerate(re.split(r"\r*\n|\r", _UNSEEN.sub("", text)), 1)
    lines = [(number, line) for number, raw in numbered if (line := _FENCE.sub("", raw.strip()).strip())]
    if lines and lines[0][1].startswith(("<?xml", "<deck")):
        return [_xml(lines, source, find)]
    content = [(number, line) for number, line in lines if not line.startswith("#")]
    for start, (_, line) in enumerate(content[:2]):
        if _LINK.fullmatch(line) and not (start and _PASSCODE.fullmatch(content[0][1])):
            decks = _links(content[start:], source)
            decks[0].title = content[0][1] if start else None
            return decks
    deck = _Reader(source, find).read(lines)
    if not any(deck.sections.values()) and (deck.unread or not any(heading(line) for _, line in lines)):
        first = f' The first line reads "{content[0][1][:60]}".' if content else ""
        raise InputError(Place(source), f"there is no deck in it: no card names, passcodes or {SCHEME} string.{first}")
    return [deck]


class _Reader:
    """Reads a list line by line. Passcodes and names may be mixed."""

    def __init__(self, source: str, find: Find) -> None:
        self.source, self.find, self.deck, self.section = source, cache(find), DeckList(is_sorted=False), "main"
        self.named = 0

    def read(self, lines: list[tuple[int, str]]) -> DeckList:
        for index, (number, line) in enumerate(lines):
            if found := heading(line):
                self._enter(found)
            elif line.startswith("!"):
                self.section = "side"  # as in EDOPro
            elif _EMPTY_SLOT.fullmatch(line):
                self.deck.empty.append(number)
            elif (code := _PASSCODE.fullmatch(line)) and int(code[1]) <= MAX_PASSCODE:
                self.deck.sections[self.section].append(int(code[1]))
            elif _BROKEN_PASSCODE.fullmatch(line):
                cause = f'"{line[:60]}" is not a passcode. A .ydk file has one number of up to 10 digits for each card.'
                raise InputError(Place(self.source, number), cause)
            elif not line.startswith(("#", "//")) and any(map(str.isalnum, line)):
                self._by_name(number, line, lines[1][1] if not index and len(lines) > 1 else None)
        self.deck.is_sorted |= not self.named
        return self.deck

    def _enter(self, found: str) -> None:
        """A side deck may have headings of its own, such as "Monsters"."""
        if found in SECTIONS or self.section != "side":
            self.section = {"main kind": "main", "extra kind": "extra"}.get(found, found)
        self.deck.is_sorted |= self.section == "extra"

    def _by_name(self, number: int, line: str, after_first: str | None) -> None:
        deck, readings = self.deck, list(counted(line))
        self.named += 1
        if self.named > MAX_NAMED or len(deck.unread) >= MAX_UNREAD:
            limit = f"{MAX_NAMED:,} lines of names, of which {MAX_UNREAD} may be unknown"
            raise InputError(Place(self.source, number), f"past the deck limit of {limit}. Is this a deck list?")
        fitting = [(each, card) for each in readings if (card := self.find(each.name))]
        fitting = [(each, card) for each, card in fitting if card.is_exact or not each.is_doubtful]
        reading, card = min(fitting, key=lambda each: not each[1].is_exact, default=(None, None))
        reading = reading or next((each for each in readings if each.copies and not each.is_doubtful), readings[0])
        if after_first and not reading.copies and self._is_title(card, after_first):
            deck.title, self.named = line, 0
        elif card:
            deck.sections[self.section] += [card.passcode] * (reading.copies or 1)
            deck.guessed += [(number, reading.name, card.name)] * (not card.is_exact)
        else:
            deck.sections[self.section] += [reading.name] * (reading.copies or 0)
            deck.unread.append((number, reading.name, bool(reading.copies)))

    def _is_title(self, card: Found | None, following: str) -> bool:
        """A deck is often called after a card. A first line with no count is a card only if the next is like it."""
        if card is None or heading(following) in ("main", "main kind") or _PASSCODE.fullmatch(following):
            return True
        is_counted = any(each.copies and not each.is_doubtful for each in counted(following))
        return is_counted and not card.is_exact


def _xml(lines: list[tuple[int, str]], source: str, find: Find) -> DeckList:
    from xml.etree import ElementTree

    text, deck = "\n".join(line for _, line in lines), DeckList()
    if "<!DOCTYPE" in text:
        raise InputError(Place(source), "a deck's XML has no DOCTYPE.")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        place = Place(source, lines[error.position[0] - 1][0])
        raise InputError(place, f"not valid XML: {str(error).partition(':')[0]}.") from None
    deck.title = root.get("name")
    for section in SECTIONS:
        for card in root.iterfind(f"{section}/card"):
            code, name = _PASSCODE.fullmatch(card.get("passcode", "")), (card.text or "").strip()[:200]
            found = find(name) if not code and len(deck.sections[section]) < MAX_UNREAD else None
            deck.sections[section].append(
                found.passcode if found and found.is_exact else int(code[1]) if code else name
            )
    if not any(deck.sections.values()):
        raise InputError(Place(source), "there is no deck in it: no <card> under <main>, <extra> or <side>.")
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
