"""One card's file: where it lies, and which of its dated versions holds on a day."""

from __future__ import annotations

import re
from pathlib import Path

from judge.rulebook import yamlfile
from judge.rulebook.errors import InputError, Place
from judge.rulebook.names import fold
from judge.rulebook.points import overlay
from judge.rulebook.yamlfile import Map, entries, mapping

TODAY = "today"
_UNKNOWN = "unknown"
_DAY = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])")
_FIXED = ("name", "nicknames", "errata")


def file_of(name: str) -> str:
    """`s/sangan.yaml`. A name that begins with no letter from a to z lies in `0-9`."""
    stem = fold(name).replace(" ", "-")
    return f"{stem[0] if 'a' <= stem[0] <= 'z' else '0-9'}/{stem}.yaml"


def read_card(path: Path) -> Map:
    found = [(yamlfile.parse(text, str(path), line), line) for text, line in yamlfile.read(path)]
    documents = [(document, line) for document, line in found if document is not None]
    if len(documents) > 1:
        raise InputError(Place(str(path), documents[1][1]), "a card's file holds one card.")
    card = mapping(documents[0][0] if documents else None, "a card", Place(str(path), 1))
    if not isinstance(card.get("name"), str | int) or not str(card["name"]).strip():
        raise InputError(card.place("name"), "a card's file needs the card's \"name\".")
    for version, place in entries(card, "errata"):
        _check_version(mapping(version, 'each of "errata"', place))
    return card


def check_day(data: Map, key: str, word: str | None = None) -> None:
    if key in data and not (word and data[key] == word) and not _DAY.fullmatch(str(data[key])):
        also = f', or "{word}"' if word else ""
        raise InputError(data.place(key), f'"{key}" takes a date such as 2010-04-24{also}.')


def _check_version(version: Map) -> None:
    if "from" not in version and "until" not in version:
        raise InputError(version.place(), 'a version of a card needs "from" or "until", such as {from: 2017-03-30}.')
    check_day(version, "from", _UNKNOWN)
    check_day(version, "until")
    if "until" in version and version.get("from", "") > version["until"]:
        raise InputError(version.place("until"), '"until" needs a "from" that is an earlier date, or none.')
    if fixed := next((key for key in _FIXED if key in version), None):
        raise InputError(version.place(fixed), f'a version of a card cannot change its "{fixed}".')


def _holds(version: Map, day: str) -> bool:
    """Both ends count. A change whose date is not known holds only today."""
    if day == TODAY:
        return "until" not in version
    return bool(version.get("from", "") <= day <= version.get("until", day))


def as_of(card: Map, day: str, author: str) -> Map:
    """*card* with those of its `errata` that hold on *day* laid over it, in the order in which they are written."""
    card = card.copy()
    versions = entries(card, "errata")
    card.pop("errata", None)
    for version, _ in versions:
        if day and _holds(version, day):
            given = version.copy()
            given.pop("from", None)
            given.pop("until", None)
            card = amended(card, given, author, whole_keys=True)
    return card


def amended(old: Map, given: Map, author: str, *, whole_keys: bool) -> Map:
    """New `effects` replace the old ones and whatever revised them. Unless *whole_keys*, keys within a key are kept."""
    card = overlay(old, given)
    card["amended-by"] = author
    for key, value in given.items() if not whole_keys else ():
        if key != "effects" and isinstance(value, Map) and isinstance(old.get(key), Map):
            card[key] = overlay(old[key], value)
    earlier, later = old.get("revise"), given.get("revise")
    if "effects" in given:
        card.pop("revise", None)
        card.update({} if later is None else {"revise": later})
    elif isinstance(earlier, Map) and isinstance(later, Map):
        card["revise"] = revisions = overlay(earlier, later)
        for effect, keys in later.items():
            if keys is None:
                revisions.put(effect, None, later.place(effect))
            elif isinstance(keys, Map) and isinstance(earlier.get(effect), Map):
                revisions[effect] = earlier[effect].copy()
                for key, value in keys.items():  # a null is kept, since it removes that key from the effect
                    revisions[effect].put(key, value, keys.place(key))
    return card
