"""A ruleset made ready to run: its graph compiled to plain tables, and its cards compiled as they are asked for."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from judge.engine import combat, summons, turns  # noqa: F401  (they define the general words)
from judge.engine.definitions import BLANK, NO_ZONE, Announcement, Face, Guard, Node, Way
from judge.engine.language import actions, amounts, conditions, filters, lasting, links, moves, references  # noqa: F401
from judge.engine.language.cards import card_type, compile_card
from judge.engine.vocabulary import Vocabulary
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.graph import entry_of, ways_on
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import CardType, Point
from judge.rulebook.yamlfile import Map

ANSWERS = {
    "chain-order": ("last-first", "first-first"),
    "trigger-order": ("never", "within-groups", "across-groups"),
    "moved-trigger": ("lapses", "activates"),
    "negated-phase-trigger": ("is-spent", "activates-again"),
    "first-turn-draw": ("draws", "no-draw"),
    "first-turn-attack": ("allowed", "forbidden"),
    "doomed-effects": ("continue", "stop"),
    "paying-last-life": ("forbidden", "allowed"),
    "short-draw": ("draws-the-rest", "loses"),
    "negated-attack": ("counts", "does-not-count"),
    "control-without-room": ("fails", "destroys"),
}
DEFAULTS = {"starting-life": 8000, "hand-limit": 6, **{name: answers[0] for name, answers in ANSWERS.items()}}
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


class Game:
    """`fighters`, `supports`, `hand`, `graveyard` and `banished` name the ruleset's zones with those roles.

    A game need have no supports and no banished zone; these are then `NO_ZONE`.
    """

    def __init__(self, ruleset: Ruleset, words: Vocabulary) -> None:
        self.ruleset, self.book, self.words, self.name = ruleset, ruleset.book, words, ruleset.name
        check_answers(ruleset, ANSWERS, DEFAULTS.keys() - ANSWERS.keys())
        self.role: dict[str, str] = {name: zone.role for name, zone in self.book.zones.items()}
        self.fighters, self.supports, self.hand = self._zone("fighters"), self._zone("supports"), self._zone("hand")
        self.graveyard, self.banished = self._zone("graveyard"), self._zone("banished")
        self.field_zones = tuple(name for name, role in self.role.items() if role in ("fighters", "supports"))
        self.decks = tuple(name for name, role in self.role.items() if role == "deck")
        self.draw_deck = next((name for name, zone in self.book.zones.items() if zone.draws), "") or self._zone("deck")
        self.layers = {stat: (f"original {stat}", f"gain {stat}", f"fix {stat}") for stat in self.book.stats}
        self.checks = tuple(words.checks.values())
        self.card_type = cache(partial(card_type, self))
        self.blank = Face(BLANK, None, frozenset(), CardType(), Map())
        self._faces: dict[str, Face] = {BLANK: self.blank}

        self.nodes = {name: self._node(name, point) for name, point in self.book.timing.items()}
        for name, node in self.nodes.items():
            node.ways = self._ways(name, ruleset.place("timing", name, "next"))
        self.starts = {name: self._ways(entry_of(name), ruleset.place("tracks", name)) for name in self.book.tracks}
        self._called = {play: self.starts[name] for name, track in self.book.tracks.items() for play in track.called_by}
        for name, track in self.book.tracks.items():
            if "activate" in track.called_by and not any(self.book.timing[each].pauses for each in ruleset.order[name]):
                cause = f'the track "{name}" needs a point with "pauses: true", where a link waits to be answered.'
                raise InputError(ruleset.place("tracks", name), cause)
        self.phase_guards = {
            name: [(text, self.guard(text, ruleset.place("phases", name, "if"))) for text in phase.if_]
            for name, phase in self.book.phases.items()
        }

    def value(self, name: str) -> Any:
        option = self.ruleset.options.get(name)
        if option is None and name not in DEFAULTS:
            raise InputError(self.ruleset.data.place(), f'the ruleset {self.name} needs the setting "{name}".')
        return DEFAULTS[name] if option is None else option.value

    def face(self, name: str) -> Face:
        """The card of exactly this name."""
        if name not in self._faces:
            cards = self.ruleset.cards
            self._faces[name] = compile_card(self, name, cards[name], cards.place(name))
        return self._faces[name]

    def called(self, play: str) -> Sequence[Way]:
        if play not in self._called:
            raise InputError(self.ruleset.data.place(), f'no track of {self.name} is called by "{play}".')
        return self._called[play]

    @cached_property
    def point_names(self) -> list[str]:
        """Every name that `at` accepts."""
        return list(dict.fromkeys(name for node in self.nodes.values() for name in (node.id, *node.point.also)))

    @cached_property
    def spans(self) -> set[str]:
        return {span for node in self.nodes.values() for span in node.spans}

    def guard(self, text: str, place: Place) -> Guard:
        """`NAME`, `not-NAME`, `heading=PHASE` or `OPTION=VALUE`."""
        name, is_comparison, value = text.partition("=")
        if is_comparison and name == "heading":
            if value not in self.book.phases:
                raise unknown("phase", value, self.book.phases, place)
            return lambda duel: duel.heading == value
        if is_comparison:
            if name not in self.ruleset.options:
                raise unknown("setting or reading", name, self.ruleset.options, place)
            if (answers := self.ruleset.options[name].answers) and value not in answers:
                raise unknown(f'answer to "{name}":', value, answers, place)
            return lambda duel: str(duel.option(name)) == value
        if guard := self.words.guards.get(name):
            return guard
        if opposite := self.words.guards.get(name.removeprefix("not-")):
            return lambda duel: not opposite(duel)
        raise unknown("guard", name, self.words.guards, place)

    def _all_of(self, texts: Sequence[str], place: Place) -> Guard | None:
        guards = [self.guard(text, place) for text in texts]
        if len(guards) > 1:
            return lambda duel: all(guard(duel) for guard in guards)
        return guards[0] if guards else None

    def _zone(self, role: str) -> str:
        for name, each in self.role.items():
            if each == role:
                return name
        if role in ("supports", "banished"):
            return NO_ZONE
        raise InputError(self.ruleset.data.place("zones"), f'a ruleset needs a zone with the role "{role}".')

    def _ways(self, node: str, place: Place) -> tuple[Way, ...]:
        return tuple(
            Way(self.nodes.get(target), self._all_of(guards, place), (node, target, guards))
            for target, guards in ways_on(self.ruleset.graph, node)
        )

    def _node(self, name: str, point: Point) -> Node:
        ruleset, procedures = self.ruleset, self.words.procedures
        ruleset.need("procedure", point.do, procedures, "timing", name, "do")
        ruleset.need("procedure", point.finally_, procedures, "timing", name, "finally")
        announces = [(self._announcement(moment), self.book.moments[moment].lasting) for moment in point.announces]
        until = [self.guard(text, ruleset.place("timing", name, "until")) for text in point.until]
        phases = [point.phase] if point.phase else self._calling_phases(point.track)
        return Node(
            *(name, point, frozenset((name, *point.also)), frozenset((*phases, *point.within))),
            admits=frozenset(point.admits),
            answers=frozenset(point.admits if point.answers is None else point.answers),
            do=tuple(procedures[each] for each in point.do),
            last=tuple(procedures[each] for each in point.finally_),
            announces=tuple(each for each, lasts in announces if not lasts),
            lasting=tuple(each for each, lasts in announces if lasts),
            until=(lambda duel: any(guard(duel) for guard in until)) if until else None,
        )

    def _calling_phases(self, track: str) -> list[str]:
        callers = self.ruleset.graph.predecessors(entry_of(track))
        return [phase for caller in callers if (phase := self.book.timing[caller].phase)]

    def _announcement(self, name: str) -> Announcement:
        moment, ruleset = self.book.moments[name], self.ruleset
        ruleset.need("subject", moment.about or "", self.words.subjects, "moments", name, "about")
        events = partial(_events, self.words.subjects[moment.about or ""], name)
        return Announcement(
            name, events, self._all_of(moment.if_, ruleset.place("moments", name, "if")), moment.lingers
        )


def _events(subject: Any, moment: str, duel: Any) -> Any:
    return subject(duel, moment)
