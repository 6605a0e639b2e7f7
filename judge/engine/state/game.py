"""A ruleset as the engine runs it: its zones by role, its timing points as plain tables, and its cards."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from judge.engine.state.definitions import BLANK, NO_ZONE, Face, Guard, Node, Way
from judge.engine.state.vocabulary import Vocabulary
from judge.language.scope import Scope
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import CardType, Moment
from judge.rulebook.yamlfile import Map, located

_ON_THE_SPOT, _MOST_DEFINED = Place("scenario"), 2000
LAYERS = ("original", "base", "resets", "gain", "fix", "halves", "last")
"""The grants that change a stat."""
ANSWERS = {
    "chain-order": ("last-first", "first-first"),
    "trigger-order": ("never", "within-groups", "across-groups"),
    "moved-trigger": ("lapses", "activates"),
    "negated-phase-trigger": ("is-spent", "activates-again"),
    "first-turn-draw": ("draws", "no-draw"),
    "first-turn-attack": ("allowed", "forbidden"),
    "doomed-effects": ("continue", "stop"),
    "paying-last-life": ("forbidden", "allowed"),
    "short-draw": ("draws-the-rest", "loses", "loses-by-choice"),
    "negated-attack": ("counts", "does-not-count"),
    "skipped-occasion": ("does-not-count", "is-lost"),
    "replaced-card": ("sent", "destroyed"),
    "second-slot": ("kept", "freed"),
    "control-without-room": ("fails", "destroys"),
    "ignition-priority": ("after-any-chain", "after-summons"),
    "empty-search": ("forbidden", "allowed"),
    "verifying": ("not-shown", "shown", "unless-evident"),
    "equip-without-host": ("sent", "stays"),
    "unturned-effects": ("at-once", "later-link", "next-chain"),
    "new-fighter-position": ("fixed", "fixed-for-summoner"),
    "victory-after-absence": ("forgotten", "remembered"),
    "waiting-destruction": ("any-card", "fighters"),
    "endless-play": ("unruled", "illegal"),
}
DEFAULTS: dict[str, Any] = {"starting-life": 8000, "hand-limit": 6, "opening-hand": 0}
DEFAULTS |= {name: answers[0] for name, answers in ANSWERS.items()}
"""The settings that the engine consults, with the value that each has in a ruleset that does not give it."""


def check_answers(ruleset: Ruleset, answers: Mapping[str, Sequence[str]], numbers: Collection[str]) -> None:
    """Refuse an answer that no code knows, rather than rule as though it were one of the others."""
    for name, option in ruleset.options.items():
        place = ruleset.place("readings" if name in ruleset.book.readings else "settings", name, "value")
        if name in numbers and option.answers:
            raise InputError(place, f'the setting "{name}" must be a whole number.')
        for answer in (option.value, *option.answers) if name in answers else ():
            if answer not in answers[name]:
                raise unknown(f'answer to "{name}":', answer, answers[name], place)


class Game(ABC):
    """`fighters`, `supports`, `hand`, `graveyard` and `banished` name the ruleset's zones with those roles.

    A game need have no supports and no banished zone; these are then `NO_ZONE`.
    """

    __slots__ = (  # the attributes that the engine reads all the time, since slots are read faster
        *("ruleset", "book", "words", "role", "fighters", "supports", "hand", "graveyard", "banished", "field_zones"),
        *("decks", "draw_deck", "layers", "checks", "blank", "nodes", "__dict__", "__weakref__"),
    )
    nodes: dict[str, Node]
    starts: dict[str, tuple[Way, ...]]
    phase_guards: dict[str, list[tuple[str, Guard]]]
    _called: dict[str, tuple[Way, ...]]

    def __init__(self, ruleset: Ruleset, words: Vocabulary) -> None:
        self.ruleset, self.book, self.words, self.name = ruleset, ruleset.book, words, ruleset.name
        check_answers(ruleset, ANSWERS, DEFAULTS.keys() - ANSWERS.keys())
        self.role: dict[str, str] = {name: zone.role for name, zone in self.book.zones.items()}
        self.fighters, self.supports, self.hand = self._zone("fighters"), self._zone("supports"), self._zone("hand")
        self.graveyard, self.banished = self._zone("graveyard"), self._zone("banished")
        self.field_zones = tuple(name for name, role in self.role.items() if role in ("fighters", "supports"))
        self.decks = tuple(name for name, role in self.role.items() if role == "deck")
        self.draw_deck = next((name for name, zone in self.book.zones.items() if zone.draws), "") or self._zone("deck")
        self.layers = {stat: tuple(f"{layer} {stat}" for layer in LAYERS) for stat in self.book.stats}
        self.checks = tuple(words.checks.values())
        self.card_type = cache(self._card_type)
        self.blank = Face(BLANK, None, frozenset(), CardType(), None)
        self._defined: dict[tuple[str, str], Face] = {}
        self._faces: dict[str, Face] = {BLANK: self.blank}
        self._spelt: dict[str, dict[str, str]] = {}
        self.texts: dict[Hashable, str] = {}  # what has been worded of its cards

    def value(self, name: str) -> Any:
        option = self.ruleset.options.get(name)
        if option is None and name not in DEFAULTS:
            raise InputError(self.ruleset.data.place(), f'the ruleset {self.name} needs the setting "{name}".')
        return DEFAULTS[name] if option is None else option.value

    def face(self, name: str) -> Face:
        """The card of exactly this name."""
        if name not in self._faces:
            cards = self.ruleset.cards
            self._faces[name] = self.compile(name, cards[name], cards.place(name))
        return self._faces[name]

    def has(self, face: Face) -> bool:
        """Whether it is one that `face` has given."""
        return self._faces.get(face.name) is face

    def moment(self, name: str) -> Moment:
        """One of the ruleset's, or one that the engine raises by itself."""
        return self.book.moments.get(name) or Moment(text=self.words.moments[name])

    def called(self, play: str) -> Sequence[Way]:
        if play not in self._called:
            raise InputError(self.ruleset.data.place(), f'no track of {self.name} is called by "{play}".')
        return self._called[play]

    @cached_property
    def point_names(self) -> list[str]:
        """Every name that `at` accepts."""
        return list(dict.fromkeys(name for node in self.nodes.values() for name in (node.id, *node.point.also)))

    @cached_property
    def positions(self) -> list[str]:
        return list(dict.fromkeys(each for zone in self.book.zones.values() for each in zone.positions))

    @cached_property
    def spans(self) -> set[str]:
        return {span for node in self.nodes.values() for span in node.spans}

    @cached_property
    @abstractmethod
    def rule_faces(self) -> list[tuple[Face, Face]]:
        """For each rule that carries effects, what each player has of it."""

    @abstractmethod
    def compile(self, name: str, data: Map, place: Place) -> Face:
        """The card that *data* defines."""

    def defined(self, name: str, definition: Mapping[str, Any], place: Place = _ON_THE_SPOT) -> Face:
        """A card that a board defines in full. Searches put the same few on thousands of boards, so they are kept."""
        key = name, json.dumps(definition, default=str)
        if key not in self._defined:
            if len(self._defined) >= _MOST_DEFINED:
                self._defined.clear()
            self._defined[key] = self.compile(name, located(dict(definition), place), place)
        return self._defined[key]

    @abstractmethod
    def without_effects(self, face: Face) -> Face:
        """That card with nothing but its printed facts."""

    def scope(self, place: Place) -> Scope:
        """For parsing the card that is written at *place*."""
        trusted, lenient = self.ruleset.is_trusted(place), self.ruleset.is_format_1(place)
        return Scope(self.ruleset, self.words, self.spans, self.guard, trusted, lenient, self._spelt)

    @abstractmethod
    def guard(self, text: str, place: Place) -> Guard:
        """`NAME`, `not-NAME`, `heading=PHASE` or `OPTION=VALUE`."""

    def _card_type(self, names: tuple[str, ...]) -> CardType:
        """A kind with its subtypes laid over it."""
        merged: dict[str, Any] = {}
        for name in names:
            for key, value in self.book.types[name]:
                if value is not None:
                    merged[key] = [*merged.get(key, ()), *value] if isinstance(value, list) else value
        return CardType(**merged)

    def _zone(self, role: str) -> str:
        for name, each in self.role.items():
            if each == role:
                return name
        if role in ("supports", "banished"):
            return NO_ZONE
        raise InputError(self.ruleset.data.place("zones"), f'a ruleset needs a zone with the role "{role}".')
