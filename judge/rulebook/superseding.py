"""Rewrites a rule that an amendment has put in doubt, so that it is whole and says nothing that is repealed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.rulebook.errors import Place
from judge.rulebook.yamlfile import Map, listed

_REST = "In all else: "


class Amendment(NamedTuple):
    """The `sentence` says what now holds. Sentences that match `repeals` no longer do. Without it, it only adds."""

    sentence: str
    repeals: str = ""


def as_source(book: Map) -> str:
    """What a ruleset is called where it is the source of its own rule: its title, if it has one."""
    return str(book.get("title") or f"The ruleset {book.get('ruleset')}")


def supersede(book: Map, old: str, amendments: Sequence[Amendment], author: str, place: Place) -> None:
    """A new rule stands wherever *old* stood.

    Prose cannot be proved, so where anything is repealed, what is left of the old text is a note and never cited.
    """
    new, rules = f"{author}.{old}", book["rules"]
    rule: Map = rules[old].copy()
    said, note = str(rule.get("statement", "")), str(rule.get("note", ""))
    sentences = " ".join(dict.fromkeys(each.sentence for each in amendments))
    if repeals := "|".join(each.repeals for each in amendments if each.repeals):
        earlier = re.split(r"(?<=\.)\s+", f"{said} {note.removeprefix(_REST) * note.startswith(_REST)}".strip())
        rest = " ".join(each for each in earlier if not re.search(repeals, each, re.IGNORECASE))
        said, note = "", rest and _REST + rest
    source = f"{rule['source']}, as the ruleset {author} amends it" if rule.get("source") else as_source(book)
    made = {"statement": f"{said} {sentences}".strip(), "note": note, "source": source}
    for key, value in {**made, "formerly": [old, *listed(rule.get("formerly"))]}.items():
        rule.put(key, value, place)
    for name in list(rules):  # it keeps the old one's place in the book
        at, entry = rules.place(name), rules.pop(name)
        rules.put(*((new, rule, place) if name == old else (name, entry, at)))
    for section in ("timing", "glossary"):
        for name, entry in book[section].items():
            if old in (cited := listed(entry.get("rules"))):
                book[section][name] = entry.copy()
                book[section][name]["rules"] = [new if each == old else each for each in cited]
