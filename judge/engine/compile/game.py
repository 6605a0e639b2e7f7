"""Makes a ruleset ready to run: its graph as plain tables now, and each card when it is first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from judge.engine.compile import words as _general_words  # noqa: F401
from judge.engine.compile.compiler import Compiler
from judge.engine.compile.rule_effects import compile_rule
from judge.engine.mechanics import (
    combat,  # noqa: F401  (they define the general words)
    summons,  # noqa: F401  (they define the general words)
    turns,  # noqa: F401  (they define the general words)
)
from judge.engine.state.definitions import Announcement, Face, Guard, Node, Way
from judge.engine.state.game import Game
from judge.engine.state.vocabulary import Vocabulary
from judge.language.parser import parse_card, without_effects
from judge.rulebook.errors import InputError, Place, unknown
from judge.rulebook.graph import calling_plays, entry_of
from judge.rulebook.ruleset import Ruleset
from judge.rulebook.schema import Point
from judge.rulebook.statements import is_before_pause
from judge.rulebook.yamlfile import Map


class CompiledGame(Game):
    def __init__(self, ruleset: Ruleset, words: Vocabulary) -> None:
        super().__init__(ruleset, words)
        self.nodes = {name: self._node(name, point) for name, point in self.book.timing.items()}
        for name, node in self.nodes.items():
            node.ways = self._ways(name, ruleset.place("timing", name, "next"))
            for text, admits in node.point.admits_if.items():
                variant = self._node(name, node.point.replace(admits=admits))
                node.variants += ((self.guard(text, ruleset.place("timing", name, "admits-if")), variant),)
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

    @cached_property
    def rule_faces(self) -> list[tuple[Face, Face]]:
        return [compile_rule(self, name) for name, rule in self.book.rules.items() if rule.effects]

    def compile(self, name: str, data: Map, place: Place) -> Face:
        return Compiler(self).card(parse_card(name, data, place, self.scope(place)))

    def check(self, name: str) -> tuple[Face, list[InputError]]:
        """The card, read anew and not trusted even if it is built in, with the slips that format 1 lets pass."""
        cards = self.ruleset.cards
        scope = replace(self.scope(place := cards.place(name)), trusted=False)
        self._faces[name] = Compiler(self).card(parse_card(name, cards[name], place, scope))
        return self._faces[name], scope.slips

    def without_effects(self, face: Face) -> Face:
        return Compiler(self).card(without_effects(face.node, self.scope(face.node.place))) if face.node else face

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

    def _ways(self, node: str, place: Place) -> tuple[Way, ...]:
        return tuple(
            Way(self.nodes.get(target), self._all_of(guards, place), (node, target, guards))
            for target, guards in self.ruleset.ways[node]
        )

    def _node(self, name: str, point: Point) -> Node:
        ruleset, procedures = self.ruleset, self.words.procedures
        ruleset.need("procedure", point.do, procedures, "timing", name, "do")
        ruleset.need("procedure", point.finally_, procedures, "timing", name, "finally")
        announces = [(self._announcement(moment), self.book.moments[moment].lasting) for moment in point.announces]
        until = [self.guard(text, ruleset.place("timing", name, "until")) for text in point.until]
        phases = [point.phase] if point.phase else self._calling_phases(point.track)
        is_in_link = "activate" in self.book.tracks[point.track].called_by
        return Node(
            *(name, point, frozenset((name, *point.also)), frozenset((*phases, *point.within))),
            admits=frozenset(point.admits),
            answers=frozenset(point.admits if point.answers is None else point.answers),
            do=tuple(procedures[each] for each in point.do),
            last=tuple(procedures[each] for each in point.finally_),
            announces=tuple(each for each, lasts in announces if not lasts),
            lasting=tuple(each for each, lasts in announces if lasts),
            until=(lambda duel: any(guard(duel) for guard in until)) if until else None,
            stays=tuple(
                (text, self.guard(text, ruleset.place("timing", name, "stays-while"))) for text in point.stays_while
            ),
            answerable=self._all_of(point.answerable_if, ruleset.place("timing", name, "answerable-if")),
            in_link=("activating" if is_before_pause(self.book, point) else "resolving") if is_in_link else "",
        )

    def _calling_phases(self, track: str) -> list[str]:
        called = self.book.tracks[track]
        return [point.phase for point in self.book.timing.values() if point.phase and calling_plays(point, called)]

    def _announcement(self, name: str) -> Announcement:
        moment, ruleset = self.book.moments[name], self.ruleset
        ruleset.need("subject", moment.about or "", self.words.subjects, "moments", name, "about")
        events = partial(_events, self.words.subjects[moment.about or ""], name)
        return Announcement(
            name, events, self._all_of(moment.if_, ruleset.place("moments", name, "if")), moment.lingers
        )


def _events(subject: Any, moment: str, duel: Any) -> Any:
    return subject(duel, moment)
