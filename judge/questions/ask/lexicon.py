"""Every phrase that a question may use under one ruleset: English from `words.yaml`, and the ruleset's own names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from judge.engine.compile.timetable import outer_points
from judge.engine.state.game import Game
from judge.rulebook import yamlfile
from judge.rulebook.names import fold
from judge.rulebook.yamlfile import listed

INFLECTED = ("verb", "noun", "card", "kind", "aspect", "zone", "term", "mark")
"""The kinds of phrase that take endings."""
SKIPPED = ("the", "a")
"""Inside a phrase these may be left out or put in."""
_NUMBERED = re.compile(r"\{")


class Sense(NamedTuple):
    kind: str
    value: str


@dataclass
class Branch:
    """A tree of phrases, by word."""

    sense: Sense | None = None
    onward: dict[str, Branch] = field(default_factory=dict)


@cache
def table(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name(name)
    data: dict[str, Any] = yamlfile.parse(path.read_text("utf-8"), str(path))
    return data


def english() -> dict[str, Any]:
    return table("words.yaml")


class Lexicon:
    """Of two senses of one phrase the first added holds: a card's full name, then English, then the rest."""

    def __init__(self, game: Game) -> None:
        self.root = Branch()
        self.words: set[str] = set()
        self.card_words: set[str] = set()
        self.cards: dict[str, str] = {}
        """Each name of a card without its spaces."""
        for name in game.ruleset.cards:
            self._add_card(name, name)
            self._add_card(name.removeprefix("The "), name)
        for kind, meanings in english().items():
            for value, phrases in meanings.items() if kind != "irregular" else ():
                known = kind != "time" or value in (*game.spans, *game.point_names)
                for phrase in str(phrases).split(","):
                    if known:
                        self.add(phrase, Sense(kind, value))
        for phrase, name in (*game.ruleset.card_names.items(), *_short_names(game)):
            if not phrase.isdigit():
                self._add_card(phrase, name)
        for phrase, sense in _terms(game):
            is_english = phrase.endswith("ing") and any(self.sense(phrase[:-3] + end) for end in ("", "e"))
            if not (is_english and sense.kind == "time"):
                self.add(phrase, sense)
        for name, term in game.book.glossary.items():
            sense = self.sense(name) or Sense("term", name)
            for phrase in (name, *term.also):
                self.add(phrase, sense)
        for name in game.book.printings:
            self.add(name, Sense("unread", ""))

    def add(self, phrase: str, sense: Sense) -> None:
        branch = self.root
        for word in fold(phrase).split():
            branch = branch.onward.setdefault(word, Branch())
            self.words.add(word)
        branch.sense = branch.sense or sense

    def sense(self, phrase: str) -> Sense | None:
        branch = self.root
        for word in fold(phrase).split():
            branch = branch.onward.get(word) or Branch()
        return branch.sense

    def _add_card(self, phrase: str, name: str) -> None:
        self.add(phrase, Sense("card", name))
        if self.sense(phrase) == Sense("card", name):
            squeezed = fold(phrase).replace(" ", "")
            self.add(squeezed, Sense("card", name))
            self.cards[squeezed] = name
            self.card_words.update(fold(phrase).split())


@lru_cache(maxsize=16)
def lexicon(game: Game) -> Lexicon:
    return Lexicon(game)


def _short_names(game: Game) -> list[tuple[str, str]]:
    """What a fighter's name is without its archetype or its epithet, where that is part of no other name."""
    cards = game.ruleset.cards
    every_name = [f" {fold(name)} " for name in {*cards, *game.book.printings}]
    found = []
    for name, card in cards.items():
        kind = game.book.types.get(card.get("kind"))
        if kind is None or kind.zone != game.fighters:
            continue
        proper = fold(re.split(r", | the | of ", name.split(" - ")[-1])[0])
        parts = {proper, proper.split()[-1]} if " of " not in name or proper.count(" ") else set()
        parts |= {proper.partition(fold(str(each)))[2].strip() for each in listed(card.get("archetypes"))}
        parts.add(fold(name.split(" - ")[-1]))
        found += [
            (part, name) for part in parts if len(part) > 3 and sum(f" {part} " in each for each in every_name) == 1
        ]
    counts = Counter(part for part, _ in found)
    return [each for each in found if counts[each[0]] == 1]


def _terms(game: Game) -> Iterator[tuple[str, Sense]]:
    """The ruleset's kinds of card, stand-ins, properties, stats, timing points and name."""
    book = game.book
    for name, kind in book.types.items():
        if kind.zone:
            for phrase in (name, f"{name} card"):
                yield phrase, Sense("noun", "fighter") if kind.zone == game.fighters else Sense("kind", name)
    for name, entry in game.ruleset.stand_ins.entries.items():
        for phrase in (name, *map(str, listed(entry.get("nicknames")))):
            if not _NUMBERED.search(phrase):
                yield phrase.partition(" ")[2], Sense("card", name)
    for card in game.ruleset.cards.values():
        for key in book.properties:
            yield from ((str(value), Sense("mark", f"{key}={value}")) for value in listed(card.get(key)))
        for key in ("archetypes", "subtype"):
            yield from ((str(value), Sense("mark", f"{key}={value}")) for value in listed(card.get(key)))
    yield from ((name, Sense("stat", name)) for name in book.stats)
    yield from ((name, Sense("resource", name)) for name in book.resources)
    for name, phase in book.phases.items():
        yield from (
            (phrase, Sense("time", name)) for phrase in (f"{name} phase", fold(phase.title).removeprefix("the "))
        )
    for node in outer_points(game):
        yield from (
            (phrase, Sense("time", node.id)) for phrase in (node.id, fold(node.point.title).removeprefix("the "))
        )
    for name in book.phases:
        for end, verb in (("start", "starts"), ("start", "begins"), ("end", "ends")):
            if f"{name}-{end}" in book.timing:
                yield f"as {name} phase {verb}", Sense("time", f"{name}-{end}")
                yield f"{end} of {name} phase", Sense("time", f"{name}-{end}")
    yield from ((name, Sense("zone", zone.role)) for name, zone in book.zones.items() if "_" in name and not zone.draws)
    yield from ((name, Sense("era", name)) for name in game.ruleset.lineage[-1:])
